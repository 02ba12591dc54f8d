/** @file Lab 6, count guesses. Run it: `node dist/labs/CountingLeaf.js docs/labs/counts.txt` */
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

/** A leaf that knows how often it has been guessed. */
export class CountingLeaf extends LeafNode {
  /** Leave out `guesses` for a new thing, which has not been guessed yet. */
  constructor(
    thing: string,
    public guesses: number = 0,
  ) {
    super(thing);
  }

  /**
   * Counts this guess and says so, as in "This is guess 3 for this thing."
   * Then it guesses as any leaf does, and returns what any leaf would.
   */
  override ask(dialogue: Dialogue, hook: WrongGuessHook): TreeNode {
    this.guesses++;
    dialogue.terminal.say(`This is guess ${this.guesses} for this thing.`);
    return super.ask(dialogue, hook);
  }
}

/** The learning game, except that the things it learns can count too. */
export class CountingGame extends UnrestrictedGuessingGame {
  /** Learns as before, but with a `CountingLeaf` for the new thing. The old leaf keeps its count. */
  protected override onWrongGuess(leaf: LeafNode): TreeNode {
    const node = super.onWrongGuess(leaf);
    if (!(node instanceof QuestionNode)) return node; // There was no lesson.
    if (node.yes === leaf) node.no = new CountingLeaf(node.no.text);
    else node.yes = new CountingLeaf(node.yes.text);
    return node;
  }
}

/**
 * A question is written as "? Does it fly?", and a thing with its count, as "2 parrot".
 * After a question come all the lines of its yes side, and then all the lines of its no side.
 */
export class CountsFormat implements TreeFormat {
  readonly name: string = "counts";

  /** A file starts with a question, or is one thing with its count. */
  recognises(firstLine: string, nextLines: readonly string[]): boolean {
    return nextLines.length > 0 ? firstLine.startsWith("? ") : /^\d+ /.test(firstLine);
  }

  /** Reads one node and everything beneath it. Every leaf is a `CountingLeaf`. */
  read(lines: Lines, depth: number = 0): TreeNode {
    const line = lines.take() ?? "";
    const marker = /^(\?|\d+) /.exec(line)?.[1];
    if (marker === undefined) {
      throw lines.error('a line is missing, or has no marker. Start each with "? " or a count.');
    }
    const text = lines.textOf(line, marker.length);
    if (marker !== "?") return new CountingLeaf(text, Number(marker));

    lines.checkDepth(depth);
    const yes = this.read(lines, depth + 1);
    const no = this.read(lines, depth + 1);
    return new QuestionNode(text, yes, no);
  }

  /** One line for each node. A plain `LeafNode` has no count, so it is written with 0. */
  write(tree: BinaryTree): string[] {
    const lines: string[] = [];
    tree.walk({
      question: (node) => lines.push(`? ${node.text}`),
      leaf: (node) => lines.push(`${node instanceof CountingLeaf ? node.guesses : 0} ${node.text}`),
    });
    return lines;
  }
}

runIfMain(import.meta.url, CountingGame, { formats: [new CountsFormat()] });
