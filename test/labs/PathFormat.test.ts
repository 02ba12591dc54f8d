import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMATS } from "../../src/builtInFormats.js";
import { PathFormat } from "../../src/formats/PathFormat.js";
import { formatContract } from "../formats/contract.js";
import { readFrom } from "../support/files.js";
import { PETS, shapeOf, treeOf } from "../support/trees.js";

const LINES = [" Does it fly?", "Y parrot", "N Does it bark?", "NY dog", "NN cat"];
const read = (lines) => readFrom(lines.join("\n"));

describe("Reads and writes", () => {
  test("the lines may come in any order", () => {
    const property = fc.property(fc.shuffledSubarray(LINES, { minLength: 5 }), (lines) => {
      expect(shapeOf(read(lines).tree)).toEqual(PETS);
    });
    fc.assert(property, { seed: 4, includeErrorInReport: true });
  });

  test("each node is written with its path, level by level", () => {
    const lines = new PathFormat().write(treeOf(["Big?", ["Wet?", "eel", "ox"], "ant"]));
    expect(lines).toEqual([" Big?", "Y Wet?", "N ant", "YY eel", "YN ox"]);
  });

  test("a file in another format is left to that format", () => {
    expect(read(["Big?", "\tox", "\tant"]).style.format.name).toBe("indented");
  });
});

describe("Refuses a bad file", () => {
  test("a path that comes twice, naming the second line", () => {
    expect(() => read([...LINES, "NY fox"])).toThrow(/^f:6: /);
  });

  test("a line that no question leads to, naming that line", () => {
    expect(() => read(["YYY bat", ...LINES])).toThrow(/^f:1: /);
  });

  test("a question with one answer, naming the missing path", () => {
    expect(() => read(LINES.slice(0, -1))).toThrow(/^f:\d+: .*\bNN\b/);
  });
});

formatContract(FORMATS.find((format) => format instanceof PathFormat));
