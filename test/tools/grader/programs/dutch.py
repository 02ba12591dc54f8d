"""A plain, correct game for `qa` files, in Dutch. A test makes one edit to give it a fault."""
import sys


class Node:
    def __init__(self, text, yes=None, no=None):
        self.text, self.yes, self.no = text, yes, no


def read_tree(file):
    line = file.readline().strip()
    if line.startswith("A:"):
        return Node(line[2:])
    return Node(line[2:], read_tree(file), read_tree(file))


def says_yes(prompt):
    return input(f"{prompt} (ja/nee) ") == "ja"


def learn(leaf):
    question = input("Welke vraag helpt mij? ")
    old, new = Node(leaf.text), Node(input("Hoe heet jouw dier? "))
    leaf.text = question
    leaf.yes, leaf.no = (new, old) if says_yes(f"En voor {new.text}?") else (old, new)


def play(node):
    """Plays one round, and returns whether the guess was right."""
    if node.yes:
        return play(node.yes if says_yes(node.text) else node.no)
    if says_yes(f"Bedoel je {node.text}?"):
        return True
    learn(node)
    return False


root = read_tree(open(sys.argv[1]))
while True:
    has_won = play(root)
    if not says_yes("Nog een keer?"):
        break
