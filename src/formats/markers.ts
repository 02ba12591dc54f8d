/** @file What the formats that mark their questions have in common. */
import { quoted } from "../text/plainText.js";
import type { Lines } from "./Lines.js";
import type { NodeSource, NodeText } from "./Spelling.js";
import type { FileStyle } from "./TreeFormat.js";

/** Makes a `NodeSource` from `takeNode`. It throws if the file ends too soon or goes too deep. */
export function markedNodes(lines: Lines, takeNode: () => NodeText | undefined): NodeSource {
  const above: { text: string; lineNumber: number }[] = [];
  return {
    next(depth: number): NodeText {
      const node = takeNode();
      if (node?.isQuestion) {
        lines.checkDepth(depth);
        above[depth] = { text: node.text, lineNumber: lines.number };
      }
      if (node !== undefined) return node;

      const question = above[depth - 1];
      if (question === undefined) throw lines.error("the file ends at a marker. Add its text.");
      throw lines.error(
        `the file ends before the question ${quoted(question.text)} has both of its answers. ` +
          "Add the missing answer, or look for one that was left out further up.",
        question.lineNumber,
      );
    },
  };
}

/** `text` after its marker, with the marker written as the file's owner writes it. */
export function marked(marker: string, text: string, { markers }: FileStyle): string {
  return (markers?.get(marker + text) ?? markers?.get(marker) ?? marker) + text;
}
