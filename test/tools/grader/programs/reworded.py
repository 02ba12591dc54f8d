"""A solution whose every prompt and habit comes from the file "wording", for testing the grader.

It is correct unless the wording names a "fault".
"""
import json

W = json.load(open("wording"))
HINT, YES, NO = W["spelling"]
FAULT = W.get("fault")


def line(prompt, **words):
    return input(prompt.format(**words) + W["ending"]).strip()


def agrees(prompt, **words):
    answer = line(prompt + HINT, **words)
    while W.get("complaint") and answer not in (YES, NO):
        answer = line(W["complaint"].format(yes=YES, no=NO, prompt=prompt), **words)
    return answer == YES


def load(file):
    marker, text = file.readline().strip(), file.readline().strip()
    return [text, load(file), load(file)] if marker == "Q:" else [text]


def spell(node):
    return ("Q:\n" if node[1:] else "A:\n") + node[0] + "\n" + "".join(map(spell, node[1:]))


def things(node):
    return things(node[1]) + things(node[2]) if node[1:] else node


def learn(node):
    old = node[0]
    if W.get("isQuestionFirst"):
        text = line(W["question"], old=old, new="")
        new = line(W["thing"], old=old)
    else:
        new = line(W["thing"], old=old)
        text = line(W["question"], old=old, new=new)
    prompt, is_about_new = W["side"]
    is_yes = agrees(prompt, old=old, new=new, text=text) == is_about_new
    if FAULT != "drops lessons":
        node[:] = [text, [new], [old]] if is_yes != (FAULT == "swaps sides") else [text, [old], [new]]
    print(W["thanks"].format(old=old, new=new, text=text))


def save(root):
    with open(line(W["saveAs"]), "w") as file:
        file.write(spell(root))


def plays_again(root):
    """`again` is a yes/no prompt with what its yes means, or a menu with its keys."""
    prompt, meaning = W["again"]
    if meaning in (True, False):
        is_again = agrees(prompt) == meaning
        if not is_again and (not W["save"] or agrees(W["save"])):
            save(root)
        return is_again
    while (key := line(prompt)) not in (meaning["play"], meaning["quit"]):
        if key == meaning["save"]:
            save(root)
    return key == meaning["play"]


print(W["greeting"])
root = load(open(line(W["file"]))) if not W["load"] or agrees(W["load"]) else ["a kettle"]
while True:
    print(W["list"], W["between"].join(things(root)))
    if W["gate"] and not agrees(W["gate"]):
        break
    node = root
    while node[1:]:
        node = node[1] if agrees(W["ask"], text=node[0]) != (FAULT == "mirrored") else node[2]
    if agrees(W["guess"], old=node[0]):
        print(W["win"].format(old=node[0]))
    elif not W["offer"] or agrees(W["offer"]):
        learn(node)
    if not plays_again(root):
        break
