import { expect, test } from "vitest";
import { folderWith, ROOT } from "./helpers/folder.js";
import { run, shell } from "./helpers/programs.js";

test("no code, transcript or picture in the docs is stale, and no link is broken", () => {
  const check = run(folderWith(), [`${ROOT}/docs/maintainers/refresh/main.js`, "--check"]);
  expect(check).toMatchObject({ stderr: "", status: 0 });
});

test("the guide's Java and Python both store what the hook returns", () => {
  const folder = folderWith({
    "Main.java": `class Main { public static void main(String[] args) {
      QuestionNode root = new QuestionNode();
      root.no = new LeafNode();
      root.ask(question -> false, leaf -> { LeafNode ox = new LeafNode(); ox.text = "ox"; return ox; });
      System.out.println(root.no.text); } }`,
    "main.py": `from nodes import *
root, root.no = QuestionNode(), LeafNode()
root.text = root.no.text = "?"
print(root.ask(lambda question: False, lambda leaf: "ox").no)`,
  });
  const examples = `${ROOT}/docs/examples`;
  const { stdout } = shell(
    folder,
    `javac -d . Main.java '${examples}/Nodes.java' && java Main; PYTHONPATH='${examples}' python3 -B main.py`,
  );
  expect(stdout).toBe("ox\nox\n");
});
