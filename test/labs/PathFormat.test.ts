import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMATS } from "../../src/formats/formats.js";
import { parse } from "../../src/formats/parse.js";
import { PathFormat } from "../../src/labs/PathFormat.js";
import { formatContract } from "../formats/contract.js";
import { PETS, shapeOf, treeOf } from "../support/trees.js";

const LINES = [" Does it fly?", "Y parrot", "N Does it bark?", "NY dog", "NN cat"];
const read = (lines) => parse(lines.join("\n"), "f", [new PathFormat(), ...FORMATS]);

describe("Reads and writes", () => {
  test("the lines may come in any order", () => {
    const property = fc.property(fc.shuffledSubarray(LINES, { minLength: 5 }), (lines) => {
      expect(shapeOf(read(lines).tree)).toEqual(PETS);
    });
    fc.assert(property, { seed: 4, includeErrorInReport: true });
  });

  test("each node is written with its path", () => {
    expect(new PathFormat().write(treeOf(PETS)).sort()).toEqual([...LINES].sort());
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

formatContract(new PathFormat());
