"""A solution to three courses, in other words and another language, for testing the grader.

Usage: python3 oracle.py [FILE]

The file "quirks" names the course, and then any harmless habits and mistakes. Search for `has(`
to see them all.
"""
import os
import sys
import time

COURSE, *QUIRKS = open("quirks").read().split()
WINS = []


def has(quirk):
    return quirk in QUIRKS


class Node:
    def __init__(self, text, yes=None, no=None):
        self.text, self.yes, self.no = text, yes, no

    def nodes(self):
        return [self] + (self.yes.nodes() + self.no.nodes() if self.yes else [])


def read_line(prompt):
    if has("buffers"):
        sys.stdout.write(prompt)
        return sys.stdin.readline().strip()
    return input(prompt).strip()


def read_text(prompt):
    text = read_line(prompt)
    while has("confirms") and not confirm(f"You said {text}, is that right?"):
        text = read_line(prompt)
    return text


def confirm(prompt, letters=False):
    yes, no = ("y", "n") if letters or has("letters") else ("yes", "no")
    if has("digits"):
        yes, no, prompt = "1", "0", prompt + " Enter 1 for yes, 0 for no."
    if has("untrue-hints"):
        prompt += " (Yes/No)"
    answer = read_line(prompt + ("\nPut it here: " if has("labels-replies") else " > "))
    while answer not in (yes, no) and not has("lenient"):
        answer = read_line("" if has("loops-silently") else "Eh? That is no word.\n" + prompt + " > " if has("scolds") else prompt + " Speak plainly! > ")
    return answer == yes


def load(name):
    with open(name, newline="\n" if has("stray-cr") else None) as file:
        lines = [line[:-1] if has("chops") else line.rstrip("\n") for line in file]

    def subtree():
        line = lines.pop(0)
        if COURSE == "cps100":
            is_question = line.startswith("#Q:")
            text = line[3:] if is_question else line
        else:
            is_question = lines and lines[0].count("\t") > line.count("\t")
            text = line.lstrip("\t")
        return Node(text, subtree(), subtree()) if is_question else Node(text)

    return subtree()


def save(root):
    if has("offers-to-save") and not confirm("Shall I write that down?"):
        return
    with open("copy.dat" if has("saves-copy") else read_line("Name the scroll: "), "a" if has("appends") else "w") as file:
        for node in root.nodes():
            print(("#Q:" if node.yes and not has("drops-markers") else "") + node.text, file=file)


def learn(leaf):
    if has("asks-to-learn") and not confirm("Will you enlighten me?"):
        return leaf
    if has("question-first"):
        question = read_text(f"Give me a question that rules out {leaf.text}: ")
        new = Node(read_text("Name it: "))
    elif has("riddles"):
        question = read_text("First the clue: ")
        new = Node(read_text("Then the beast: "))
    elif has("false-friends"):
        new = Node(read_text("Quel est l'animal en question ? "))
        question = read_text("Que demander pour cet animal ? ")
    elif has("no-in-french"):
        new = Node(read_text("Lequel ? "))
        return Node(read_text(f"Une question fausse pour {new.text} : "), leaf, new)
    elif has("no-for-new"):
        new = Node(read_text("Name it: "))
        return Node(read_text(f"Type a question that is false for {new.text}: "), leaf, new)
    else:
        new = Node(read_text("Name it: "))
        question = read_text(f"What sets {new.text} apart from {leaf.text}? ")
    if has("asks-about-old"):
        is_yes = not confirm(f"What would the answer be for {leaf.text}?")
    else:
        is_yes = COURSE != "comsc205" or confirm(f"And for {new.text}, '{question}'") or has("ignores-side")
    old = new if has("loses-old") or (has("loses-old-on-no") and not is_yes) else leaf
    return Node(question, new, old) if is_yes != has("wrong-side") else Node(question, old, new)


def play_round(root):
    """Returns the root afterwards, and whether there was a lesson."""
    parent, node = None, WINS[-1] if has("stays-at-guess") and WINS else root
    if has("crashes-on-one-thing"):
        root.yes.text
    while node.yes:
        answer = confirm(node.text)
        while has("confirms-answers") and not confirm(f"You said {answer} to '{node.text}', is that right?"):
            answer = confirm(node.text)
        parent, node = node, node.yes if answer != has("mirrored") else node.no
        if has("shows-remaining"):
            print("Still possible:", ", ".join(left.text for left in node.nodes() if not left.yes))
    print("The mists part:", node.text.upper() if has("shouts") else node.text)
    if has("pauses"):
        read_line("Drum roll...")
    verdict = "Have I won again?" if has("wins-again") else "Have I seen truly?"
    if has("asks-guess-twice") or has("scolds"):
        verdict = f"Is it {node.text}?"
    if has("asks-guess-twice"):
        confirm(verdict)
    if has("asks-if-wrong"):
        verdict = "Am I wrong?"
    if has("never-checks") or confirm(verdict) != has("asks-if-wrong") or has("never-learns"):
        WINS.append(node)
        return root, False
    if has("crashes-after-win") and WINS:
        raise IndexError("a path from the last round")
    grown = learn(node)
    if parent is None:
        return (root if has("forgets-root") else grown), True
    if parent.yes is node and not has("always-no"):
        parent.yes = grown
    else:
        parent.no = grown
    return root, True


def show(root):
    if COURSE == "comsc205" and not has("never-lists"):
        lines = [node.text for node in root.nodes() if has("lists-questions") or not node.yes]
        if has("shuffles"):
            lines.sort(key=lambda _: os.urandom(4))
        print(*lines, sep="\n")


def main():
    if has("starts-slowly"):
        print("Waking up. Are you sitting comfortably?", flush=True)
        time.sleep(0.3)
    if has("asks-name"):
        print("Hello,", read_text("What is your name? "))
    if has("one-thing"):
        root = Node("snake")
    elif has("own-tree"):
        root = load("tree")
    elif COURSE == "csc236":
        root = Node("Are you a mammal?", Node("hamster"), Node("snake"))
    elif COURSE == "cps100":
        if has("offers-to-load") and not confirm("Load a tree?"):
            return
        root = load("beasts.dat" if has("hard-codes") else read_line("Which scroll? "))
    elif has("hard-codes-above"):
        root = load("../beasts.txt")
    elif has("hard-codes-in-pieces"):
        root = load(os.path.join("trees", "herd" + ".txt"))
    else:
        root = load("my data/beasts.txt" if has("hard-codes") else sys.argv[1])
    if has("welcome") and not confirm("Do you want to play?"):
        return
    show(root)
    rounds = int(read_line("Wieviele Runden? ")) if has("asks-rounds") else None
    while True:
        if has("shows-tree"):
            print(*[node.text for node in root.nodes()], sep="\n")
            if not confirm("Have you one in mind?"):
                break
        elif COURSE == "csc236":
            read_line("Press return.")
        while has("ready") and not confirm("Are you ready?"):
            pass
        if has("saves-before-round"):
            save(root)
        root, learned = play_round(root)
        if has("lesson-ends-it" if learned else "win-ends-it"):
            break
        if has("offers-tree") and confirm("See my tree?"):
            while read_line("Pick 'wide' or 'tall': ") not in ("wide", "tall"):
                pass
            print(*[node.text for node in root.nodes()], sep="\n")
        if has("plays-once") or rounds == 1:
            break
        if rounds:
            rounds -= 1
            continue
        if has("starts-over"):
            continue
        if has("asks-to-stop"):
            if confirm("Had enough? Do you want to quit?"):
                break
        elif has("menu"):
            if read_line("1) again 2) about 3) leave: ") == "3":
                break
        elif has("one-key"):
            if read_line("Press 1 to play again: ") != "1":
                break
        elif has("letter-menu"):
            if read_line("(P)lay again or (Q)uit? ").lower() == "q":
                break
        elif not (learned and has("restarts")):
            if learned and has("asks-twice-after-lesson") and confirm("Once more?"):
                continue
            is_deaf = has("never-quits") or (learned and has("stays-after-lesson"))
            if not confirm("Once more?", has("mixed")) and not is_deaf:
                if not has("double-checks") or confirm("Truly?"):
                    break
        if not has("lists-once"):
            show(root)
    if COURSE == "cps100" and not has("never-saves") and not has("saves-before-round"):
        save(root)
    if has("crashes-at-end") or (learned and has("crashes-after-lesson")):
        root.goodbye()
    if has("needs-library"):
        import a_library_of_the_students


main()
