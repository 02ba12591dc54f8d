/** One set of tests for each real part and for its stand-in, which may do less but never otherwise. */
import fc from "fast-check";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import ts from "typescript";
import { afterAll, describe, expect, test } from "vitest";
import { writeFiles } from "../../../src/tools/exercise/checkout.js";
import { folderWith, ROOT, unixTest } from "../../helpers/folder.js";
import { shell } from "../../helpers/programs.js";
import { filesOf } from "./project.js";

const starters = fs.mkdtempSync(path.join(os.tmpdir(), "twenty-questions-"));
fs.symlinkSync(`${ROOT}/node_modules`, `${starters}/node_modules`, "junction");
afterAll(() => fs.rmSync(starters, { recursive: true }));

/** Compiles a solved starter, and imports its classes. */
async function partsOf(name) {
  const options = { compilerOptions: { target: "es2023", module: "esnext" } };
  const compiled = Object.entries(filesOf(name, "key"))
    .filter(([file]) => file.startsWith("src/"))
    .map(([file, text]) => [
      file.replace(/ts$/, "js"),
      ts.transpileModule(text, options).outputText,
    ]);
  writeFiles(`${starters}/${name}`, new Map([...compiled, ["package.json", '{"type":"module"}']]));
  const modules = await Promise.all(
    compiled.map(([file]) => import(`${starters}/${name}/${file}`)),
  );
  const terminalFile = `${starters}/${name}/src/support/PlainTerminal.js`;
  return Object.assign({ terminalFile }, ...modules);
}

const real = {
  ...(await import("../../../src/index.js")),
  ...(await import("../../../src/support/formats/Lines.js")),
  ...(await import("../../../src/HashQFormat.js")),
  terminalFile: `${ROOT}/dist/support/terminal/PlainTerminal.js`,
};
const standIns = { "hash-q": await partsOf("cps100"), indented: await partsOf("comsc205") };
const BOTH = [
  ["real", real],
  ["stand-in", standIns["hash-q"]],
];

/** What `parts` make of a file: its description and nodes, or the message that refuses it. */
function reading(parts, folder, content) {
  folder.write("f", content);
  try {
    const tree = new parts.GameTreeReader(folder.path("f")).getTree();
    const nodes = [];
    const add = (node, depth) => nodes.push(`${depth} ${node.text}`);
    tree.walk({ question: add, leaf: add });
    return { description: tree.description, nodes };
  } catch (error) {
    if (!(error instanceof parts.TreeFileError)) throw error;
    return { refusal: error.reason };
  }
}

describe.each([
  ["hash-q", "#C:Pets\n#Q:Big?\nox\nélan\n"],
  ["indented", "#C:Pets\nBig?\n\tox\n\télan\n"],
])("the readers, on %s files", (format, clean) => {
  const both = (content, folder = folderWith({})) =>
    [real, standIns[format]].map((parts) => reading(parts, folder, content));

  test.each([
    ["clean", clean],
    ["with CRLF", clean.replaceAll("\n", "\r\n")],
    ["with CR", clean.replaceAll("\n", "\r")],
    ["with mixed line ends", clean.replace("\n", "\r\n").replace("ox\n", "ox\r")],
    ["with a byte-order mark", `\ufeff${clean}`],
    ["with no last line end", clean.trimEnd()],
    ["with blank lines and trailing spaces", `\n${clean.replaceAll("\n", " \t\n \n")}`],
    ["with small markers", clean.replace("#C:", "#c:").replace("#Q:", "#q: ")],
  ])("agree on one %s", (_how, content) => {
    const tree = { description: "Pets", nodes: ["0 Big?", "1 ox", "1 élan"] };
    expect(both(content)).toEqual([tree, tree]);
  });

  test.each([
    ["in UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le"), "not UTF-8"],
    ["in Windows-1252", Buffer.from(clean, "latin1"), "not UTF-8"],
    ["with a colour code", clean.replace("ox", "\x1b[31mox"), "control code"],
    ["with DOS's end mark", `${clean}\x1a`, "control code"],
    ["in a third format", "Q:Big?\n\tA:ox\n\tA:ant\n", `not a "${format}" file`],
  ])("the stand-in names the cause of one %s, which the real one reads", (_how, content, cause) => {
    const [whole, less] = both(content);
    expect([whole.nodes.length, less.refusal]).toEqual([3, expect.stringContaining(cause)]);
  });

  test.each([
    ["that is empty", " \n"],
    ["with two descriptions", `#C:One\n${clean}`],
    ["that ends too soon", clean.replace(/.*élan\n/, "")],
    ["with a line left over", `${clean}yak\n`],
    ["with a very long line", clean.replace("ox", "o".repeat(4001))],
    ["with a whole tree on one line", "Big? (ox, ant)\n"],
    ["in JSON", '{"question": "Big", "yes": "ox", "no": "ant"}'],
    ["in RTF", "{\\rtf1\\ansi Big?\\par ox\\par ant}"],
  ])("both refuse one %s", (_how, content) => {
    expect(both(content)).toEqual([
      { refusal: expect.any(String) },
      { refusal: expect.any(String) },
    ]);
  });

  test("never disagree, whatever the lines", () => {
    const line = fc.tuple(
      fc.constantFrom("", "", "\t", "\t", "\t\t", " ", "\u00a0"),
      fc.constantFrom("", "", "", "#Q:", "#Q:", "#q:", "#C:", "Q:", "A:", "#A ", "Y "),
      fc.constantFrom("Big?", "ox", "ox", "a, b", ""),
      fc.constantFrom("\n", "\n", "\r\n", "\r"),
    );
    const folder = folderWith({});
    const lines = fc.array(line, { maxLength: 5 }).map((all) => all.flat().join(""));
    const agree = (content) => {
      const [whole, less] = both(content, folder);
      if (less.refusal === undefined) expect(less).toEqual(whole);
    };
    fc.assert(fc.property(lines, agree), { seed: 1, numRuns: 1500 });
  });
});

describe.each(BOTH)("the %s Lines", (_kind, { Lines }) => {
  test("steps through trimmed lines, and counts the blank ones", () => {
    const lines = new Lines("a \n\n\t b\nc\n", "f");
    expect([lines.peek(), lines.peekSeveral(5), lines.number]).toEqual(["a", ["a", "b", "c"], 1]);
    expect([lines.take(), lines.peekIndent(), lines.take()]).toEqual(["a", "\t ", "b"]);
    expect([lines.error("no.").message, lines.errorAtNext("no.").line]).toEqual(["f:3: no.", 4]);
    expect([lines.take(), lines.take(), lines.peek(), lines.number]).toEqual([
      "c",
      undefined,
      undefined,
      4,
    ]);
  });

  test("takes off a marker, and refuses what is then empty or too deep", () => {
    const lines = new Lines("x\n", "f");
    expect([lines.textAfter("#Q:", "#Q: Big?"), lines.textOf("2 ox", 1)]).toEqual(["Big?", "ox"]);
    expect(() => lines.textAfter("#Q:", "#Q:")).toThrow("Add the question or thing.");
    lines.checkDepth(999);
    expect(() => lines.checkDepth(1000)).toThrow("Shorten this branch.");
  });

  test("blames the question that lacks an answer", () => {
    const lines = new Lines("Big?\nWet?\neel\nox\n", "f");
    for (const depth of [0, 1, 2, 2]) lines.takeAt(depth);
    expect(() => lines.takeAt(1)).toThrow(/^f:1: .*"Big\?"/);
  });
});

describe.each(BOTH)("the %s writer", (_kind, parts) => {
  const { BinaryTree, GameTreeReader, GameTreeWriter, HashQFormat, LeafNode, QuestionNode } = parts;
  const treeWith = (leaf) => new BinaryTree(new QuestionNode("Big?", leaf, new LeafNode("ant")));
  const save = (file, tree, format = new HashQFormat()) =>
    new GameTreeWriter(file, { format }).write(tree);

  test.each(["\n", "\r\n", "\r"])("saves a file as it was, with %j after each line", (end) => {
    const folder = folderWith({ f: ["#C:Pets", "#Q:Big?", "ox", "élan", ""].join(end) });
    const reader = new GameTreeReader(folder.path("f"));
    new GameTreeWriter(folder.path("g"), reader.getStyle()).write(reader.getTree());
    expect([folder.list(), folder.read("g")]).toEqual([["f", "g"], folder.read("f")]);
  });

  test.each(["#Q:ox", "two\nlines", " ox"])(
    "will not save the thing %j, which would change",
    (thing) => {
      const folder = folderWith({ f: "old" });
      expect(() => save(folder.path("f"), treeWith(new LeafNode(thing)))).toThrow("not read back");
      expect(folder.read("f")).toBe("old");
    },
  );

  test("will not save a node's own data that the format cannot read again", () => {
    class Forgetful extends HashQFormat {
      write = (tree) =>
        super.write(tree).map((line) => line + " ".repeat(tree.root.yes.count ?? 0));
    }
    const tree = treeWith(Object.assign(new LeafNode("ox"), { count: 2 }));
    const file = folderWith({}).path("f");
    expect(() => save(file, tree, new Forgetful())).toThrow(/read and write.* agree/);
  });

  unixTest("keeps a link and the file's permissions, and refuses a folder", () => {
    const folder = folderWith({ "dir/f": "old" });
    fs.chmodSync(folder.path("dir/f"), 0o600);
    fs.symlinkSync("dir/f", folder.path("link"));
    save(folder.path("link"), treeWith(new LeafNode("ox")));
    expect(folder.read("dir/f")).toBe("#Q:Big?\nox\nant\n");
    expect(fs.statSync(folder.path("dir/f")).mode & 0o777).toBe(0o600);
    expect(() => save(folder.path("dir"), treeWith(new LeafNode("ox")))).toThrow("is a folder");
  });
});

describe.each(BOTH)("the %s terminal", (_kind, { terminalFile }) => {
  /** What a program prints that runs `code` with `input` piped in. */
  function talk(code, input) {
    const main = `import { EndOfInput, PlainTerminal } from "${terminalFile}";
      const terminal = new PlainTerminal();
      try { for (;;) console.log("=", ${code}); }
      catch (error) { console.log(error instanceof EndOfInput ? "ended" : error); }`;
    return shell(folderWith({ "main.mjs": main, input }), "node main.mjs < input").stdout;
  }

  unixTest("takes yes and no as people type them, and asks again after anything else", () => {
    const output = talk('terminal.askYesNo("Big? ")', "\ufeff Y \r\nNo.\nnot sure\nyes!");
    expect(output).toBe(
      "Big? Y\n= true\nBig? No.\n= false\nBig? not sure\nPlease answer yes or no.\n" +
        "Big? yes!\n= true\nBig? \nended\n",
    );
  });

  unixTest("takes text without its control codes, unless it is blank or too long", () => {
    const input = `\n\x1b[Dcr\x07ème 猫\n${"o".repeat(4001)}\n!!\n`;
    const output = talk('terminal.askText("What? ", "thing")', input);
    expect(output.match(/^= .*/gm)).toEqual(["= crème 猫", "= !!"]);
    expect(output).toMatch(/That was blank\. Please type the thing\.[^]*Please type less\./);
  });
});
