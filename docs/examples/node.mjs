import { askChoice, LeafNode, runIfMain, UnrestrictedGuessingGame } from "twenty-questions";

/** A leaf that lets the player say "nearly". */
class ForgivingLeaf extends LeafNode {
  ask(dialogue, hook) {
    const answer = askChoice(dialogue, `Is it "${this.text}"?`, ["yes", "no", "nearly"]);
    if (answer === "no") return hook(this);
    dialogue.terminal.say(answer === "yes" ? "I win!" : "Half a point for me!");
    return this;
  }
}

/** Swaps each leaf of a subtree for a forgiving one, and returns what belongs in its place. */
function forgiving(node) {
  if (node instanceof LeafNode) return new ForgivingLeaf(node.text);
  node.yes = forgiving(node.yes);
  node.no = forgiving(node.no);
  return node;
}

class ForgivingGame extends UnrestrictedGuessingGame {
  playRound() {
    this.tree.root = forgiving(this.tree.root);
    super.playRound();
  }
}

runIfMain(import.meta.url, ForgivingGame);
