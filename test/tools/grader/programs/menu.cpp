// A csci262 solution for testing the grader: a menu, saving from it, and `cin >> char`.
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Node {
  string text;
  Node *yes = nullptr, *no = nullptr;
};

Node *load(istream &in) {
  string line;
  getline(in, line);
  Node *node = new Node{line.substr(3)};
  if (line[1] == 'Q') {
    node->yes = load(in);
    node->no = load(in);
  }
  return node;
}

void save(Node *node, ostream &&out) {
  out << (node->yes ? "#Q " : "#A ") << node->text << '\n';
  if (!node->yes) return;
  save(node->yes, move(out));
  save(node->no, move(out));
}

char key(const string &prompt) {
  char typed;
  cout << prompt << ' ';
  cin >> typed;
  return typed;
}

void play(Node *node) {
  vector<string> asked;
  for (; node->yes; node = key(node->text) == 'y' ? node->yes : node->no) asked.push_back(node->text);
  if (key(node->text) == 'y' || key("Care to grow my tree?") != 'y') return;
  cout << "So far I have asked:\n";
  for (const string &question : asked) cout << "  " << question << '\n';
  node->no = new Node{node->text};
  node->yes = new Node;
  cout << "Your creature, as a question: ";
  getline(cin >> ws, node->yes->text);
  cout << "And a question that is true of it alone: ";
  getline(cin, node->text);
}

int main() {
  ifstream file("zoo.txt");
  Node *root = load(file);
  for (char choice; (choice = key("a. Quit\nb. Save\nc. Play\nPick one:")) != 'a';) {
    if (choice == 'b') save(root, ofstream("zoo.txt"));
    if (choice == 'c') play(root);
  }
}
