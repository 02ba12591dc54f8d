/* A csc236 solution for testing the grader. It never flushes what printf holds back. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Node {
  char *text;
  struct Node *yes, *no;
} Node;

static Node *make(char *text, Node *yes, Node *no) {
  Node *node = malloc(sizeof *node);
  *node = (Node){text, yes, no};
  return node;
}

static char *ask(const char *format, const char *text) {
  char line[200] = "";
  printf(format, text);
  if (!fgets(line, sizeof line, stdin)) exit(1);
  return strndup(line, strcspn(line, "\n"));
}

int main(void) {
  Node *root = make("Are you a mammal?", make("hamster", NULL, NULL), make("snake", NULL, NULL));
  do {
    Node *node = root;
    while (node->yes) node = *ask("%s ", node->text) == 'y' ? node->yes : node->no;
    if (*ask("A %s, perhaps? ", node->text) == 'y') continue;
    node->no = make(node->text, NULL, NULL);
    node->yes = make(ask("%s", "Animal: "), NULL, NULL);
    node->text = ask("%s", "Question: ");
  } while (*ask("%s", "Again? ") == 'y');
}
