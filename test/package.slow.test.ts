/** The package as another project gets it. It is packed from a copy, since packing rebuilds dist/. */
import fs from "node:fs";
import { expect, test } from "vitest";
import { folderWith, ROOT } from "./helpers/folder.js";
import { run, shell, TEACH_BAT, WITH_CERTIFICATES } from "./helpers/programs.js";

const INSTALL = "npm install --prefer-offline --no-audit --no-fund";
const PLAY = "printf 'y\\ny\\ny\\ny\\nn\\n' |";

function succeed(folder, command) {
  const { status, stdout, stderr } = shell(folder, `${WITH_CERTIFICATES} ${command}`);
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

function copyOfCheckout() {
  const folder = folderWith();
  const names = [
    "src",
    "data",
    "docs",
    "README.md",
    "assignment-notes.md",
    "package.json",
    "package-lock.json",
    "tsconfig.json",
    ".gitignore",
    ".npmrc",
    ".ready.cjs",
  ];
  for (const name of names) fs.cpSync(`${ROOT}/${name}`, folder.path(name), { recursive: true });
  return folder;
}

test("installed from a tarball, its programs, types and the docs' examples all work", () => {
  const checkout = copyOfCheckout();
  fs.symlinkSync(`${ROOT}/node_modules`, checkout.path("node_modules"));
  const stale = ["dist/play/runIfMain.js", "dist/Gone.js", "dist/support/text/gone.js"];
  for (const file of stale) checkout.write(file, "// Built from a file that has gone.");
  succeed(checkout, "npm pack");
  expect(stale.filter((file) => fs.existsSync(checkout.path(file)))).toEqual([]);
  expect(succeed(checkout, "tar tf *.tgz")).not.toMatch(/dist\/(play|labs)|gone\.js|standIns/i);
  const project = folderWith({ "package.json": "{}" });
  succeed(project, `${INSTALL} ${checkout.dir}/*.tgz`);

  const installed = project.path("node_modules/twenty-questions");
  const links = fs.readFileSync(`${installed}/README.md`, "utf8").match(/(?<=\]\()(?!http)[^)#]+/g);
  expect(links.filter((link) => !fs.existsSync(`${installed}/${link}`))).toEqual([]);

  for (const bin of ["guessing-game", "unrestricted-guessing-game"]) {
    expect(succeed(project, `${PLAY} node_modules/.bin/${bin} tree.txt`)).toContain(
      "Is it an elephant? y",
    );
  }
  expect(succeed(project, "node_modules/.bin/game-tree draw tree.txt --format svg")).toContain(
    "<svg",
  );

  fs.cpSync(`${ROOT}/docs/examples`, project.dir, { recursive: true });
  run(project, ["game.mjs", "csc236.dat"], "n, back, y, n, y, bat, Is it furry?, y");
  const recovery = project.list().find((name) => name.includes("recovery"));
  expect(project.read(recovery)).toContain("#Q:Is it furry?\nbat\nhamster");
  expect(run(project, ["dialogue.mjs", "csc236.dat"], "y, y, n").stdout).toMatch(/Ahoy[^]*Yo ho/);
  run(project, ["format.mjs", "query.txt"], `${TEACH_BAT}, n,`);
  expect(project.read("query.txt")).toBe("? Does it fly?\n? Is it furry?\nbat\nparrot\ncat\n");

  project.write(
    "typed.mts",
    `import { GameTreeReader } from "twenty-questions";
     export const things: string[] = new GameTreeReader("tree.txt").getTree().things();
     // @ts-expect-error A file name is a string.
     new GameTreeReader(1);`,
  );
  succeed(project, `${ROOT}/node_modules/.bin/tsc --strict --noEmit --module nodenext typed.mts`);
});

test("installed from a git URL, it builds itself and plays tree.txt", () => {
  const checkout = copyOfCheckout();
  const commit =
    "git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit";
  succeed(checkout, `git init -q && git add . && ${commit} -qm Test`);
  const project = folderWith({ "package.json": "{}" });
  succeed(project, `${INSTALL} git+file://${checkout.dir}`);
  expect(succeed(project, `${PLAY} node_modules/.bin/guessing-game tree.txt`)).toContain(
    "I got it",
  );
});
