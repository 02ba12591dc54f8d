import { LeafNode, QuestionNode, runIfMain, UnrestrictedGuessingGame } from "twenty-questions";

/** Pre-order, with "? " before each question. */
export class QueryFormat {
  name = "query";

  recognises(firstLine) {
    return firstLine.startsWith("? ");
  }

  read(lines, depth = 0) {
    const line = lines.takeAt(depth);
    if (!line.startsWith("? ")) return new LeafNode(lines.textOf(line));
    const question = lines.textOf(line, 2);
    const yes = this.read(lines, depth + 1);
    const no = this.read(lines, depth + 1);
    return new QuestionNode(question, yes, no);
  }

  write(tree) {
    const lines = [];
    tree.walk({
      question: (node) => lines.push(`? ${node.text}`),
      leaf: (node) => lines.push(node.text),
    });
    return lines;
  }
}

runIfMain(import.meta.url, UnrestrictedGuessingGame, { formats: [new QueryFormat()] });
