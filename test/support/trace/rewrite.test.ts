/** Rewritten code must do just what it did before, however it is written. */
import { expect, test } from "vitest";
import { enter, runningCall } from "../../../src/support/trace/watch/calls.js";
import { addPrivateFields } from "../../../src/support/trace/watch/privateFields.js";
import { rewrite } from "../../../src/support/trace/watch/rewrite.js";
import { SourceFile } from "../../../src/support/trace/watch/SourceFile.js";

/** The result of the script `code`, or the message of its error. */
function outcomeOf(code) {
  try {
    return new Function("$twentyQuestionsTrace", `${code}\nreturn main();`)({
      enter,
      addPrivateFields,
    });
  } catch (error) {
    return error.message;
  }
}

test.each([
  [
    "no semicolons",
    "let a = 1\nconst b = () => a\nif (a) a++\nelse a--\ndo a++\nwhile (a < 5)\nreturn b()",
  ],
  ["no spaces", 'if(1)return"a"+new Map().size;else return[]'],
  ["a directive", '"use strict"; return this === undefined'],
  [
    "a label",
    "let n = 0; outer: for (;;) { for (const x of [1]) if (n++ < 3) continue outer; break } return n",
  ],
  ["a switch", "switch (2) { case 1: return 1; case 2: default: return 3 }"],
  ["a comma and an object", "const f = () => ({ a: 1 }); return f(), f().a"],
  ["a trailing comma", "return Math.max(1, 2,) + ((...all) => all.length)()"],
  ["optional calls", "const a = undefined; return [a?.b().c(), {}.f?.(1)]"],
  ["names of functions", "const f = () => {}; let g; g = class {}; return [f.name, g.name]"],
  ["a default parameter", "const f = (a = new Set([1]), b = () => a.size) => b(); return f()"],
  [
    "the order of an assignment",
    "const log = []; const at = (n) => (log.push(n), {}); at(1)[at(2)] = at(3).x ??= at(4); return log",
  ],
  ["new without brackets", "return [new Map, new (new Function('this.a = 1'))().a]"],
  ["eval", "const a = 5; return eval('a')"],
  ["a finally that returns", "try { throw 1 } catch { return 2 } finally { return 3 }"],
  ["a generator", "function* g() { yield new Set([1]).size } return [...g()]"],
  [
    "classes",
    `class A { #p = new Map(); static s = String(1); get p() { return this.#p.size } }
     class B extends A { constructor(f = () => 1) { const g = () => f(); super(g()); super.x = 2 } }
     return [new B().p, B.s, new B().x]`,
  ],
  ["a missing method", "const node = { yes: {} }; node.yes.ask(1)"],
  ["a missing result", "const askLesson = () => {}; const { thing } = askLesson()"],
  [
    "a function in brackets",
    "const f = (() => 1); let g; g = ((class {})); return [f.name, g.name]",
  ],
  ["a missing method of a new object", 'class Leaf {} new Leaf("owl").guess()'],
  ["a missing method further on", "class Leaf { a = {} } new Leaf().a.guess()"],
  ["a new object that is called", "class Leaf {} new Leaf()()"],
  ["a new object that is no list", "class Leaf {} for (const one of new Leaf());"],
  ["a new object that is unpacked", "class Leaf {} const [one] = new Leaf()"],
  ["a missing class", "const core = {}; new core.Leaf(1)"],
  ["a missing method of what is assigned", "let next; (next = { a: 1 }).ask()"],
  ["a missing method of what is stored", "const node = {}; (node.yes = { a: 1 }).ask()"],
  ["a result that is no list", "const f = () => 1; for (const one of f());"],
  ["a variable that does not exist", '"use strict"; let n = 0; nxet = n++'],
  ["a variable that is used too soon", "next = 1; let next"],
  ["a missing holder", "const node = {}; node.yes.no = 1"],
])("%s", (_name, body) => {
  const code = `function main() {${body}}`;
  const rewritten = rewrite(code, new SourceFile("file:///main.js", code), false);
  expect(outcomeOf(rewritten)).toEqual(outcomeOf(code));
  expect(rewritten.split("\n")).toHaveLength(code.split("\n").length);
  expect(runningCall()).toBeUndefined();
});

test("code that the additions would make invalid is refused, so that it can run unseen", () => {
  const code = "function main() { var a; function a() {} }";
  expect(() => rewrite(code, new SourceFile("file:///main.js", code), true)).toThrow("declared");
});
