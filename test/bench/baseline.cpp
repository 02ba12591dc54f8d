// The yardstick for load time: the least that a C++ program must do to hold a "#Q:" file as a
// tree on the heap. It checks nothing and frees nothing.
#include <fstream>
#include <iostream>
#include <string>

struct Tree {
  std::string line;
  Tree* child[2] = {};

  explicit Tree(std::istream& file) {
    std::getline(file, line);
    if (line.compare(0, 3, "#Q:") != 0) return;
    line.erase(0, 3);
    for (Tree*& side : child) side = new Tree(file);
  }
};

int main(int count, char** arguments) {
  if (count != 2) return 2;
  std::ifstream file(arguments[1]);
  std::cout << Tree(file).line << std::endl;
}
