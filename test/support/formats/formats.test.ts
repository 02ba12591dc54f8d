import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMATS, TreeFileError } from "../../../src/index.js";
import { readFrom as read, written } from "../../helpers/files.js";
import { chain, shapeOf, treeOf } from "../../helpers/trees.js";
import { formatContract } from "./contract.js";

FORMATS.forEach(formatContract);

const SHAPE = ["Is it Zoë’s?", ["Is it big?", "ox", "ant"], "café"];

/** Files as released versions save them. These must open, whole, for ever. */
const SAVED = {
  indented: "Is it Zoë’s?\n\tIs it big?\n\t\tox\n\t\tant\n\tcafé\n",
  "hash-q": "#Q:Is it Zoë’s?\n#Q:Is it big?\nox\nant\ncafé\n",
  "hash-qa": "#Q Is it Zoë’s?\n#Q Is it big?\n#A ox\n#A ant\n#A café\n",
  "yn-paths": " Is it Zoë’s?\nY Is it big?\nN café\nYY ox\nYN ant\n",
  qa: "Q:Is it Zoë’s?\nQ:Is it big?\nA:ox\nA:ant\nA:café\n",
  "qa-two-line": "Q:\nIs it Zoë’s?\nQ:\nIs it big?\nA:\nox\nA:\nant\nA:\ncafé\n",
};

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

const HABITS = {
  "as saved": (text) => text,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "mixed line ends": (text) => text.replace("\n", "\r\n").replace(/\n$/, "\r"),
  "no final newline": (text) => text.trimEnd(),
  "blank lines": (text) => `\n${text.replaceAll("\n", "\n \t\n\n")}`,
  "trailing white space": (text) => text.replaceAll("\n", " \t\n"),
  "a space after the marker": (text) => text.replace(/^(#?[QA][: ])/gm, "$1 "),
  "lower-case markers": (text) => text.replace(/^#?[QA][: ]/gm, (marker) => marker.toLowerCase()),
  "a margin": (text) => text.replace(/^/gm, "   "),
  "spaces for tabs": (text) => text.replaceAll("\t", "   "),
  "no-break spaces for tabs": (text) => text.replaceAll("\t", "\u00a0 "),
  "a description": (text) => `#c: About\n${text}`,
  "colour codes": (text) => text.replace("ox", "\x1b[1mox\x1b[0m"),
  "a DOS end mark": (text) => `${text}\x1a`,
  "a UTF-8 BOM": (text) => `\ufeff${text}`,
  "UTF-16LE": utf16,
  "UTF-16BE": (text) => utf16(text).swap16(),
  "Windows-1252": (text) => Buffer.from(text.replace("’", "\x92"), "latin1"),
};

describe.each(Object.entries(SAVED))("a %s file", (name, text) => {
  test.each(Object.entries(HABITS))("reads the same with %s", (_habit, change) => {
    const { tree, style } = read(change(text));
    expect([shapeOf(tree), style.format.name]).toEqual([SHAPE, name]);
  });

  test.each(["\n", "\r\n", "\r"])("is written back as it was, with line ends %j", (lineEnd) => {
    const file = `#C:About\n${text}`.replaceAll("\n", lineEnd);
    const { tree, style } = read(file);
    expect(written(tree, style)).toBe(file);
  });

  test("gives a tree that can be saved, or a clear refusal, however it is damaged", () => {
    const byte = fc.oneof(fc.constantFrom(9, 10, 13, 32, 35, 58, 65, 81), fc.nat(255));
    const edit = fc.tuple(fc.nat(text.length), fc.nat(8), fc.array(byte, { maxLength: 3 }));
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const bytes = [...Buffer.from(text)];
      for (const [at, removed, added] of edits) bytes.splice(at, removed, ...added);
      let file;
      try {
        file = read(bytes);
      } catch (error) {
        expect(error).toBeInstanceOf(TreeFileError);
        expect(error.message).toMatch(/^f:\d+: \S.*[.?] [A-Z].*\.$/);
        return;
      }
      expect(
        shapeOf(read(written(file.tree, { ...file.style, encoding: undefined })).tree),
      ).toEqual(shapeOf(file.tree));
    });
    fc.assert(property, { seed: 3, numRuns: 1000 });
  });
});

test("a marked file may be indented for looks", () => {
  expect(shapeOf(read("#Q:Big?\n  ox\n\t#Q:Wet?\n eel\nant").tree)).toEqual([
    "Big?",
    "ox",
    ["Wet?", "eel", "ant"],
  ]);
});

test("two-line markers go by position, so a thing may be called Q:", () => {
  expect(shapeOf(read("Q:\nA:\nA:\nQ:\nA:\ncat\n").tree)).toEqual(["A:", "Q:", "cat"]);
});

test("a root that starts like a path in small letters is still the root", () => {
  expect(shapeOf(read(" ny resident?\nY ox\nN ant\n").tree)).toEqual(["ny resident?", "ox", "ant"]);
});

test("a lone thing is hash-q if it has a description, and otherwise indented", () => {
  expect(read("#C:Pets\ncat\n").style.format.name).toBe("hash-q");
  expect(read("cat\n").style.format.name).toBe("indented");
});

test.each([
  ["one answer", "Big?\n\tWet?\n\t\teel\n\tant\n", /^f:2: the question "Wet\?" has only one/],
  ["three answers", "Big?\n\tox\n\tant\n\tbee\n", /^f:4: this is a third answer to "Big\?"/],
  ["a skipped level", "Big?\n\tox\n\t\t\tant\n", /^f:3: this line skips a level/],
  ["a skipped first level", "Big?\n\t\tox\n\t\tant\n", /^f:2: this line skips a level/],
  ["tabs and spaces", "Big?\n\tox\n    ant\n", /^f:3: .*mixes tabs and spaces/],
  ["uneven spaces", "Big?\n    ox\n   ant\n", /^f:3: .*3 spaces, but a level in this file is 4/],
  ["an uneven margin", " Big?\nox\nant\n", /^f:2: .*same margin/],
  ["an indented file cut short", "Big?\n\tox\n", /^f:1: the file ends too soon.*"Big\?"/],
  ["a marked file cut short", "#Q:Big?\nox\n\n#Q:Wet?\neel\n", /^f:4: the file ends.*"Wet\?"/],
  [
    "lost markers",
    "Big?\nox\nant\n",
    /^f:2: the tree is already complete.*no indentation and no markers/,
  ],
  ["a title", "My pets\n#Q:Big?\nox\nant\n", /^f:2: .*start it with "#C:"/],
  ["an extra line", "#Q:Big?\nox\nant\nbee\n", /^f:4: the tree is already complete before "bee"/],
  ["one lost marker", "Q:Big?\nA:ox\nant\n", /^f:3: "ant" has no marker/],
  ["an empty text", "#Q:\nox\nant\n", /^f:1: the text after the marker is empty/],
  ["an empty two-line text", "Q:\nBig?\nA:\n\nA:\nant\n", /^f:6: .*empty text just above/],
  ["two descriptions", "#C:One\n#C:Two\nox\n", /^f:2: this is a second "#C:"/],
  ["a path twice", " Big?\nY ox\nN ant\nY eel\n", /^f:4: .*second line for Y. Correct its path/],
  [
    "a lesson added at the end",
    " Big?\nY ox\nN ant\nY Wet?\nYY eel\nYN ox\n",
    /^f:4: .*looks like a lesson.* Remove line 2,/,
  ],
  ["an empty file", " \n", /^f:1: the file is empty/],
  ["only a description", "#C:Pets\n", /^f:1: the file is empty/],
  ["binary data", [0x89, 0x50, 0x4e, 0x47, 0, 0], /^f:1: this is a binary file/],
  ["a zero byte", "Big?\n\to\0x\n\tant\n", /^f:2: .*zero bytes/],
  ["UTF-16 without a BOM", Buffer.from("cat", "utf16le"), /^f:1: .*in UTF-8/],
  ["a damaged character", [...Buffer.from("\ufeffCafé?\n\tox\n\t"), 0xe9], /^f:3: .*does not fit/],
  ["RTF", "{\\rtf1\\ansi cat}", /^f:1: this is an RTF document/],
  ["Word", "PK\x03\x04", /^f:1: this is a Word document/],
  ["JSON on one line", '{"question": "Big?", "yes": "ox", "no": "ant"}', /^f:1: this is JSON/],
  ["a JSON array", '[\n  "ox",\n  "ant"\n]', /^f:1: this is JSON/],
  ["XML on one line", "<tree><thing>ox</thing></tree>", /^f:1: this is XML/],
  [
    "braces that are not JSON",
    "{\n  big\n  {\n    ox\n  }\n}\n",
    /^f:1: this is text in nested brackets/,
  ],
  ["one line of brackets", "Big?(ox,ant)", /^f:1: this is a whole tree on one line, in brackets/],
  ["one line like Lisp", "(big (wet eel ox) ant)", /^f:1: this is a whole tree on one line/],
  ["one line of commas", "Big?, ox, ant", /^f:1: this is a whole tree on one line, as a list/],
  ["one line with no question mark", "big,ox,ant", /^f:1: this is a whole tree on one line/],
  ["PDF", "%PDF-1.4\n1 0 obj\n", /^f:1: this is a PDF/],
  ["control codes", "\x01\x02\x03\x04ox\x05\x06", /^f:1: this is a binary file/],
  [
    "an unknown encoding",
    [0x81, 0xff, 0xa8, 0xb8, 0xff, 0xfe, 0xfd, 0x98],
    /^f:1: .*does not fit that encoding/,
  ],
  [
    "indentation too deep",
    Array.from({ length: 1002 }, (_, i) => `${"\t".repeat(i)}Big?\n`).join(""),
    /^f:1001: .*1,000 questions deep/,
  ],
  ["a line too long", `#Q:Big?\n${"x".repeat(4001)}\nant`, /^f:2: .*4,000 characters/],
  ["a tree too deep", "#Q:Big?\n".repeat(50_000), /^f:1001: .*1,000 questions deep/],
])("%s is refused with the line, the cause and the fix", (_fault, content, message) => {
  expect(() => read(content)).toThrow(message);
});

test.each([
  ["Big?\n\tY chromosome\n\tN pole\n", ["Big?", "Y chromosome", "N pole"]],
  ["Y axis?\n  Y\n  N pole\n", ["Y axis?", "Y", "N pole"]],
  ["Q\ttip?\n\tox\n\tant\n", ["Q\ttip?", "ox", "ant"]],
  ["%PDF-1.4?\n\tox\n\tant\n", ["%PDF-1.4?", "ox", "ant"]],
  ["{\\rtf1?\n\tox\n\tant\n", ["{\\rtf1?", "ox", "ant"]],
  ["red, white and blue flag (cloth, large)\n", "red, white and blue flag (cloth, large)"],
  ["Is it red, white, and blue?\n", "Is it red, white, and blue?"],
])("%j only looks like something else, and opens as an indented file", (content, shape) => {
  const { tree, style } = read(content);
  expect([shapeOf(tree), style.format.name]).toEqual([shape, "indented"]);
});

test("the writer refuses what the reader would not read back", () => {
  const write = (shape) => () => written(treeOf(shape), { format: FORMATS[0] });
  expect(write(["Big?", "#Q:x", "ant"])).toThrow('the thing "#Q:x" would not read back');
  expect(write(["Big?", "two\nlines", "ant"])).toThrow("would not read back");
  expect(write("#C:x")).toThrow("would not read back");
  expect(() => written(treeOf("%PDF-1.4"), { format: FORMATS[0] })).toThrow("would not read back");
  expect(() => written(treeOf("ox", " padded"), { format: FORMATS[0] })).toThrow("description");
  expect(write(chain(1001))).toThrow("1,000 questions deep");
});

test("the writer refuses a format that reads the same texts back in another shape", () => {
  const [x, deep] = ["x", ["x", "x", "x"]];
  const read = (lines) => (lines.take(), treeOf([x, deep, x]).root);
  const format = { name: "mine", recognises: () => true, write: () => ["tree"], read };
  expect(() => written(treeOf([x, x, deep]), { format })).toThrow("would not read back");
});
