/** What every format must do. Call `formatContract` from a test file to hold a format to it. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMATS } from "../../../src/support/formats/builtInFormats.js";
import { objection } from "../../../src/support/formats/readBack.js";
import { TreeFileError } from "../../../src/support/files/TreeFileError.js";
import { readFrom, written } from "../../helpers/files.js";
import { chain, PETS, shapeOf, treeOf } from "../../helpers/trees.js";

const AWKWARD = ["#Q:", "#C:", "#A ", "#q", "Q:", "a:", "Y", "N ", "\t", " ", "{", "<b>", "$<cwd>"];
const PIECES = [...AWKWARD, "!!", "cat", "?", "é", "猫", "🐈", '"', "\\"];

const textFrom = (pieces) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 }).map((some) => some.join(""));

function shapesOf(question, thing) {
  return fc.letrec((tie) => ({
    shape: fc.oneof({ maxDepth: 5 }, thing, fc.tuple(question, tie("shape"), tie("shape"))),
  })).shape;
}

export function formatContract(format) {
  const formats = FORMATS.includes(format) ? FORMATS : [format, ...FORMATS];
  const write = (shape, description = "") => written(treeOf(shape, description), { format });
  const read = (text) => readFrom(text, formats);
  const readShape = (text) => shapeOf(read(text).tree);

  describe(`The contract of a format: ${format.name}`, () => {
    test("its files are recognised, and read back with their description", () => {
      const { tree, style } = read(write(PETS, "My pets"));
      expect([shapeOf(tree), tree.description, style.format]).toEqual([PETS, "My pets", format]);
    });

    test("a tree may be one leaf", () => {
      expect(readShape(write("cat"))).toBe("cat");
    });

    test("a tree may be 1,000 questions deep, with 4,000 characters on a line", () => {
      const shape = ["?".repeat(4000), "🐈".repeat(4000), chain(999)];
      expect(readShape(write(shape))).toEqual(shape);
    });

    test("a file that is cut short is refused", () => {
      const cut = write(PETS).replace(/.*\n$/, "");
      expect(() => read(cut)).toThrow(TreeFileError);
    });

    test("any tree of texts that the prompts accept reads back the same", () => {
      const accepted = (role) => textFrom(PIECES).filter((text) => !objection(text, role, format));
      const thing = accepted("thing");
      const shapes = fc.tuple(accepted("question"), thing, shapesOf(accepted("question"), thing));
      const property = fc.property(shapes, (shape) => {
        expect(readShape(write(shape))).toEqual(shape);
      });
      fc.assert(property, { seed: 1 });
    });

    test("any other tree reads back the same, or is not written", () => {
      const text = textFrom([...PIECES, "\n", "\r", "\x1b[31m", "\0", "\ud800"]);
      const property = fc.property(shapesOf(text, text), (shape) => {
        let text;
        try {
          text = write(shape);
        } catch (error) {
          if (error instanceof TreeFileError) return;
          throw error;
        }
        expect(readShape(text)).toEqual(shape);
      });
      fc.assert(property, { seed: 2, numRuns: 300 });
    });
  });
}
