import path from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { filesIn } from "../src/tools/exercise/checkout.js";
import { declarationsIn, findDeclaration, parse } from "../src/tools/exercise/source.js";

test("every source file, class, method and function has a doc comment", () => {
  const undocumented = filesIn("src", ".ts").flatMap((file) => {
    const source = parse(file);
    const isDocumented = ({ node }) => ts.getJSDocCommentsAndTags(node).some((doc) => doc.comment);
    const names = declarationsIn(source)
      .filter(({ node }) => !ts.isPropertyDeclaration(node) && !ts.isVariableStatement(node))
      .filter((declaration) => !isDocumented(declaration))
      .map(({ name }) => name);
    return /^(#!.*\n)?\/\*\*[\s*]+@file \S/.test(source.text) ? names : [file, ...names];
  });
  expect(undocumented).toEqual([]);
});

test("no files import each other in a circle, apart from the types of the core", () => {
  const isCore = (file) => path.posix.dirname(file) === "src";
  const importsOf = (file) =>
    parse(file)
      .statements.filter((node) => node.moduleSpecifier?.text.startsWith("."))
      .map((node) => ({
        target: path.posix.join(file, "..", node.moduleSpecifier.text.replace(/js$/, "ts")),
        isType: ts.isTypeOnlyImportDeclaration(node.importClause ?? node),
      }))
      .filter(({ target, isType }) => !(isType && isCore(file) && isCore(target)))
      .map(({ target }) => target);

  // Peel off each file whose imports have all gone. Only a circle, and what leads to it, stays.
  const left = new Map(filesIn("src", ".ts").map((file) => [file, importsOf(file)]));
  for (let size; size !== left.size;) {
    size = left.size;
    for (const [file, imports] of left) {
      if (!imports.some((one) => left.has(one))) left.delete(file);
    }
  }
  expect([...left.keys()]).toEqual([]);
});

test("each of the assignment's classes has its own file", () => {
  const names =
    "BinaryTree TreeNode QuestionNode LeafNode GameTreeReader GameTreeWriter GuessingGame UnrestrictedGuessingGame";
  for (const name of names.split(" ")) {
    const classes = parse(`src/${name}.ts`).statements.filter(ts.isClassDeclaration);
    expect(classes.map((node) => node.name.text)).toEqual([name]);
  }
});

test("the BinTree lab plays a round by recursion, with no loop", () => {
  const { node } = findDeclaration("playRound", declarationsIn(parse("src/labs/BinTree.ts")));
  expect(node.body.getText()).toContain("playRound(");
  expect(node.body.getText()).not.toMatch(/\b(while|for)\b/);
});

test("BinTree is one class, and everything in it is public", () => {
  const classes = parse("src/labs/BinTree.ts").statements.filter(ts.isClassDeclaration);
  expect(classes.map((node) => node.getText().match(/(public|private|protected) \w+/g))).toEqual([
    ["public item", "public left", "public right"],
  ]);
});
