/** Ways to try one method of a file format by itself. */
import { Lines } from "../../src/support/formats/Lines.js";
import { attempt } from "./attempt.js";
import { notationOf } from "./notation.js";

/** Has `format` read a file of these `lines`, which is called tree.txt in messages. */
export function readWith(format, lines) {
  const file = lines.join("\n");
  const call = `${format.constructor.name}.read(lines)`;
  const source = new Lines(file, "tree.txt");
  // The subtrees that `read` has returned, and that no later one holds.
  const built = new Set();
  const read = format.read;
  format.read = (...args) => {
    const node = read.apply(format, args);
    for (const child of Object.values(node ?? {})) built.delete(child);
    built.add(node);
    return node;
  };
  const progress = () => ({
    Taken: `${source.number} of its ${lines.length} lines`,
    Built: [...built].map((node) => notationOf(node)).join("\n") || "no subtree yet",
  });
  return attempt({ file, call, progress }, () => format.read(source));
}

/** Has `format` write `tree`. */
export function writeWith(format, tree) {
  return attempt({ tree, call: `${format.constructor.name}.write(tree)` }, () =>
    format.write(tree),
  );
}
