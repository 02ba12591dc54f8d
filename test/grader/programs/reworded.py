"""A correct solution whose every prompt comes from the file "wording", for testing the grader."""
import json

W = json.load(open("wording"))
YES = "y" if "y/n" in W["hint"] else "yes"


def line(prompt, **words):
    return input(prompt.format(**words) + W["ending"]).strip()


def agrees(prompt, **words):
    return line(prompt + W["hint"], **words) == YES


def load(file):
    marker, text = file.readline().strip(), file.readline().strip()
    return [text, load(file), load(file)] if marker == "Q:" else [text]


def spell(node):
    return ("Q:\n" if node[1:] else "A:\n") + node[0] + "\n" + "".join(map(spell, node[1:]))


def things(node):
    return things(node[1]) + things(node[2]) if node[1:] else node


print(W["greeting"])
root = load(open(line(W["file"]))) if not W["load"] or agrees(W["load"]) else ["a kettle"]
while True:
    print("Pick one of these:", W["between"].join(things(root)))
    if W["gate"] and not agrees(W["gate"]):
        break
    node = root
    while node[1:]:
        node = node[1] if agrees(W["ask"], text=node[0]) else node[2]
    old = node[0]
    if agrees(W["guess"], old=old):
        print(W["win"].format(old=old))
    elif not W["offer"] or agrees(W["offer"]):
        new = line(W["thing"], old=old)
        text = line(W["question"], old=old, new=new)
        prompt, is_about_new = W["side"]
        is_yes = agrees(prompt, old=old, new=new, text=text) == is_about_new
        node[:] = [text, [new], [old]] if is_yes else [text, [old], [new]]
        print(W["thanks"].format(old=old, new=new, text=text))
    prompt, yes_plays = W["again"]
    if agrees(prompt) != yes_plays:
        break
if not W["save"] or agrees(W["save"]):
    with open(line(W["saveAs"]), "w") as file:
        file.write(spell(root))
