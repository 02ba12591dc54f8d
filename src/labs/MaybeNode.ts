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

/** A regular expression that matches a line that starts with "0: ", "2: " or "3: ". */
const MARKER = /^[023]: /;

/** A question with a third answer, for when neither yes nor no is quite right. */
export class MaybeNode extends QuestionNode {
  /** Keep the name `maybe`: the full game labels a child with the name of its field. */
  constructor(
    question: string,
    yes: TreeNode,
    no: TreeNode,
    public maybe: TreeNode,
  ) {
    super(question, yes, no);
  }

  /** Asks for yes, no or maybe, and lets that child play on. What the child returns replaces it. */
  override ask(dialogue: Dialogue, hook: WrongGuessHook): TreeNode {
    const answer = askChoice(dialogue, this.text, ["yes", "no", "maybe"]);
    if (answer === "yes") this.yes = this.yes.ask(dialogue, hook);
    else if (answer === "no") this.no = this.no.ask(dialogue, hook);
    else this.maybe = this.maybe.ask(dialogue, hook);
    return this;
  }

  /** Visits the question, then its yes side, its no side and its maybe side. */
  override walk(visitor: TreeVisitor, depth: number): void {
    super.walk(visitor, depth);
    this.maybe.walk(visitor, depth + 1);
  }
}

/**
 * Each line starts with the number of children that its node has: "3: ", "2: ", or "0: " for a
 * thing. After a question come the lines of its yes side, its no side and any maybe side.
 */
export class MaybeFormat implements TreeFormat {
  readonly name: string = "maybe";

  /** True if each of these lines starts with one of the three markers. */
  recognises(firstLine: string, nextLines: readonly string[]): boolean {
    return [firstLine, ...nextLines].every((line) => MARKER.test(line));
  }

  /** Reads one node and everything beneath it. A missing line or marker is an error. */
  read(lines: Lines, depth: number = 0): TreeNode {
    const line = lines.take() ?? "";
    if (!MARKER.test(line)) {
      throw lines.error(
        'a line is missing, or has no marker. Start each with "3: ", "2: " or "0: ".',
      );
    }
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
