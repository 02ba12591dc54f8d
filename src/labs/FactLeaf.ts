/** @file A leaf that holds a fact. Run it: `node dist/labs/FactLeaf.js animal.dat` */
import {
  LeafNode,
  QuestionNode,
  runIfMain,
  UnrestrictedGuessingGame,
  type BinaryTree,
  type Dialogue,
  type Lines,
  type TreeFormat,
  type TreeNode,
  type WrongGuessHook,
} from "../index.js";

/** A leaf that tells a fact before it guesses. */
export class FactLeaf extends LeafNode {
  /** `fact` is this node's own data, which no built-in format can hold. */
  constructor(
    thing: string,
    readonly fact: string,
  ) {
    super(thing);
  }

  /** Says the fact, and then guesses as any leaf does. */
  override ask(dialogue: Dialogue, hook: WrongGuessHook): TreeNode {
    dialogue.terminal.say(`A hint: ${this.fact}`);
    return super.ask(dialogue, hook);
  }
}

/** The learning game, except that it may learn a fact about each new thing. */
export class FactGame extends UnrestrictedGuessingGame {
  /** Learns as before, and then swaps the new leaf for one that holds the fact. */
  protected override onWrongGuess(leaf: LeafNode): TreeNode {
    const node = super.onWrongGuess(leaf);
    if (!(node instanceof QuestionNode)) return node; // There was no lesson.
    const fact = this.dialogue.terminal.askLine("Tell me a fact about it: ");
    if (fact === "") return node;
    if (node.yes === leaf) node.no = new FactLeaf(node.no.text, fact);
    else node.yes = new FactLeaf(node.yes.text, fact);
    return node;
  }
}

/** Pre-order. A question is written as "? Does it fly?", and a leaf as "owl" or "owl | It hoots." */
export class FactFormat implements TreeFormat {
  readonly name: string = "facts";

  /** The root is a question, or else the only leaf. */
  recognises(firstLine: string, nextLines: readonly string[]): boolean {
    return nextLines.length > 0 ? firstLine.startsWith("? ") : firstLine.includes(" | ");
  }

  /** Reads one node and everything beneath it. */
  read(lines: Lines, depth: number = 0): TreeNode {
    const line = lines.takeAt(depth);
    if (line.startsWith("? ")) {
      const question = lines.textAfter("? ", line);
      const yes = this.read(lines, depth + 1);
      const no = this.read(lines, depth + 1);
      return new QuestionNode(question, yes, no);
    }
    // Only the first bar ends the thing, so a fact may hold bars of its own.
    const bar = line.indexOf(" | ");
    if (bar < 0) return new LeafNode(lines.textOf(line));
    return new FactLeaf(line.slice(0, bar), line.slice(bar + " | ".length));
  }

  /** One line for each node. */
  write(tree: BinaryTree): string[] {
    const lines: string[] = [];
    tree.walk({
      question: (node) => lines.push(`? ${node.text}`),
      leaf: (node) => {
        lines.push(node instanceof FactLeaf ? `${node.text} | ${node.fact}` : node.text);
      },
    });
    return lines;
  }
}

runIfMain(import.meta.url, FactGame, { formats: [new FactFormat()] });
