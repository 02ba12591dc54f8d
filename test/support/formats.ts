/** Ways to try one method of a file format by itself. */
import { Lines } from "../../src/formats/Lines.js";
import { attempt } from "./attempt.js";

/** Has `format` read a file of these `lines`, which is called tree.txt in messages. */
export function readWith(format, lines) {
  const file = lines.join("\n");
  const call = `${format.constructor.name}.read(lines)`;
  return attempt({ file, call }, () => format.read(new Lines(file, "tree.txt")));
}

/** Has `format` write `tree`. */
export function writeWith(format, tree) {
  return attempt({ tree, call: `${format.constructor.name}.write(tree)` }, () =>
    format.write(tree),
  );
}
