/** @file Lab 7, maybe. Run it: `node dist/labs/MaybeNode.js docs/labs/maybe.txt` */
import {
  askChoice,
  LeafNode,
  QuestionNode,
  runIfMain,
  UnrestrictedGuessingGame,
  type BinaryTree,
  type Dialogue,
  type Lines,
  type TreeFormat,
  type TreeNode,
  type TreeVisitor,
  type WrongGuessHook,
} from "../index.js";

/** A question with a third answer, for when neither yes nor no is quite right. */
export class MaybeNode extends QuestionNode {
  /** Pictures and messages call the third answer "maybe" because that is its field's name. */
  constructor(
    question: string,
    yes: TreeNode,
    no: TreeNode,
    public maybe: TreeNode,
  ) {
    super(question, yes, no);
  }

  /** Offers yes, no and maybe, lets that child play on, and stores whatever it returns. */
  override ask(dialogue: Dialogue, onWrongGuess: WrongGuessHook): TreeNode {
    const answer = askChoice(dialogue, this.text, ["yes", "no", "maybe"]);
    if (answer === "yes") this.yes = this.yes.ask(dialogue, onWrongGuess);
    else if (answer === "no") this.no = this.no.ask(dialogue, onWrongGuess);
    else this.maybe = this.maybe.ask(dialogue, onWrongGuess);
    return this;
  }

  /** Visits the question, then its yes side, its no side and its maybe side. */
  override walk(visitor: TreeVisitor, depth: number): void {
    super.walk(visitor, depth);
    this.maybe.walk(visitor, depth + 1);
  }
}

/** Pre-order. Each line starts with how many children its node has: 3, 2, or 0 for a thing. */
export class MaybeFormat implements TreeFormat {
  readonly name: string = "maybe";

  /** Every line has a marker, so all of the first few must. */
  recognises(firstLine: string, nextLines: readonly string[]): boolean {
    return [firstLine, ...nextLines].every((line) => /^[023]: /.test(line));
  }

  /** Reads one node and everything beneath it. */
  read(lines: Lines, depth: number = 0): TreeNode {
    const line = lines.take() ?? "";
    if (!/^[023]: /.test(line))
      throw lines.error(
        'a line is missing, or has no marker. Start each with "3: ", "2: " or "0: ".',
      );
    const text = lines.textOf(line, 2);
    if (line.startsWith("0")) return new LeafNode(text);

    lines.checkDepth(depth);
    const yes = this.read(lines, depth + 1);
    const no = this.read(lines, depth + 1);
    if (line.startsWith("2")) return new QuestionNode(text, yes, no);
    return new MaybeNode(text, yes, no, this.read(lines, depth + 1));
  }

  /** One line for each node. */
  write(tree: BinaryTree): string[] {
    const lines: string[] = [];
    tree.walk({
      question: (node) => lines.push(`${node instanceof MaybeNode ? 3 : 2}: ${node.text}`),
      leaf: (node) => lines.push(`0: ${node.text}`),
    });
    return lines;
  }
}

runIfMain(import.meta.url, UnrestrictedGuessingGame, { formats: [new MaybeFormat()] });
