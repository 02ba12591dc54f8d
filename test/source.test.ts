import ts from "typescript";
import { expect, test } from "vitest";
import { declarationsIn, filesIn, findDeclaration, parseFile } from "../src/starter/source.js";

test("every source file, class, method and function has a doc comment", () => {
  const undocumented = filesIn("src", ".ts").flatMap((file) => {
    const source = parseFile(file);
    const isDocumented = ({ node }) => ts.getJSDocCommentsAndTags(node).some((doc) => doc.comment);
    const names = declarationsIn(source)
      .filter((d) => !isDocumented(d))
      .map(({ name }) => name);
    return /^(#!.*\n)?\/\*\*[\s*]+@file \S/.test(source.text) ? names : [file, ...names];
  });
  expect(undocumented).toEqual([]);
});

test("each of the assignment's classes has its own file", () => {
  const names =
    "BinaryTree TreeNode QuestionNode LeafNode GameTreeReader GameTreeWriter GuessingGame UnrestrictedGuessingGame";
  for (const name of names.split(" ")) {
    const classes = parseFile(`src/${name}.ts`).statements.filter(ts.isClassDeclaration);
    expect(classes.map((node) => node.name.text)).toEqual([name]);
  }
});

test("the BinTree lab plays a round by recursion, with no loop", () => {
  const { node } = findDeclaration("playRound", declarationsIn(parseFile("src/labs/BinTree.ts")));
  expect(node.body.getText()).toContain("playRound(");
  expect(node.body.getText()).not.toMatch(/\b(while|for)\b/);
});

test("BinTree is one class, and everything in it is public", () => {
  const classes = parseFile("src/labs/BinTree.ts").statements.filter(ts.isClassDeclaration);
  expect(classes.map((node) => node.getText().match(/(public|private|protected) \w+/g))).toEqual([
    ["public item", "public left", "public right"],
  ]);
});
