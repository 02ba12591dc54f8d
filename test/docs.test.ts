import { expect, test } from "vitest";
import { refreshPage } from "../docs/maintainers/refresh/refreshPage.js";
import { folderWith, ROOT } from "./helpers/folder.js";
import { startInTerminal } from "./helpers/programs.js";

test("a refresh replaces a stale block, fills in a missing one and draws a picture", () => {
  const page = [
    "<!-- code: LeafNode.walk -->\n\n```ts\nstale\n```",
    "<!-- run: node -e process.stdin.pipe(process.stdout) <<< a, b -->",
    "<!-- picture: node -p 'drawn' -->\n\n![A picture](p.svg)",
  ];
  const { files, faults } = refreshPage("docs/page.md", page.join("\n\n"));
  expect(files.get("docs/page.md")).toMatch(
    /```ts\n\/\*\*.*\noverride walk[^]*```text\n\$ node .*\na\nb\n```/,
  );
  expect(files.get("docs/page.md")).not.toContain("stale");
  expect([files.get("docs/p.svg"), faults]).toEqual(["drawn\n", []]);
});

test.each([
  ["<!-- code: LeafNode.grow -->", 'no "LeafNode.grow"'],
  ["<!-- run: node gone.js -->", "failed"],
  ["<!-- run: cat -->", 'start with "node"'],
  ["```sh\nnpm ci && npm test\n```", "every shell"],
  ["```sh\nnpx game-tree stats zoo\n```", "without npx"],
  ["```ts\nlet byHand;\n```", "let byHand"],
  ["[a page](gone.md)", "no such file"],
  ["[a part](playing.md#gone)", "no such heading"],
  ['["a test that is gone"](../test/core.test.ts)', "no test"],
])("%j is a fault", (text, fault) => {
  expect(refreshPage("docs/page.md", text).faults).toEqual([expect.stringContaining(fault)]);
});

test("the guide's keyboard waits for a yes or a no", async () => {
  const program = startInTerminal(folderWith(), [`${ROOT}/docs/examples/keyboard.mjs`]);
  await program.sees("Does it fly?");
  program.type("perhaps\r");
  await program.sees("Please answer yes or no.");
  await program.sees("Does it fly?");
  program.type("Yes\r");
  await program.ended;
  expect(program.output).toContain("Is it an owl?");
});
