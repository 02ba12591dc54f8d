/** Runs the autograder for real, from an unpacked zip, as Gradescope's documentation describes. */
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { filesOf } from "../exercise/project.js";
import { folderWith } from "../../helpers/folder.js";
import { shell } from "../../helpers/programs.js";
import { gameTree, program } from "../grader/support.js";

const isRoot = process.getuid?.() === 0;

/** In a container, root lacks the right to look into another user's processes. */
const AS_IN_A_CONTAINER = isRoot ? "setpriv --bounding-set -sys_ptrace" : "";

function autograder(course, options = ["--course", "our course.json"]) {
  const root = folderWith({ "our course.json": JSON.stringify(course) });
  expect(gameTree(root, ["gradescope", ...options, "-o", "a.zip"]).status).toBe(0);
  expect(shell(root, "unzip -q a.zip -d source").status).toBe(0);
  return root;
}

function submit(root, files) {
  fs.rmSync(root.path("submission"), { recursive: true, force: true });
  for (const [name, text] of Object.entries(files)) root.write(`submission/${name}`, text);
  const command = `AUTOGRADER="$PWD" ${AS_IN_A_CONTAINER} source/run_autograder`;
  expect(shell(root, command).status).toBe(0);
  return JSON.parse(root.read("results/results.json"));
}

test("run_autograder always writes results, and never shows a doubt as a zero", () => {
  const root = autograder({ extends: "comsc205", points: { quits: 11 } });
  const shown = ({ tests }) => tests.filter(({ visibility }) => visibility !== "hidden");
  expect(fs.readdirSync(root.path("source/grader/dist"))).not.toContain("labs");

  const python = submit(root, {
    "oracle.py": program("oracle.py"),
    quirks: "comsc205 never-lists",
  });
  expect([python.score, shown(python).length]).toEqual([37, 14]);
  const key = submit(root, filesOf("comsc205", "key"));
  expect([key.score, key.tests.filter(({ output }) => output !== "")]).toEqual([40, []]);

  const broken = submit(root, { "game.py": "print(1 / 0)" });
  expect(broken.output).toMatch(/no total yet[^]*not zeros[^]*ZeroDivisionError/);
  expect(shown(broken).filter((one) => one.score < one.max_score)).toEqual([]);

  // Advice on the grader's options is for the instructor, so the student's text has none.
  expect(submit(root, { "essay.pdf": "" }).output).toMatch(/No main program .* was found\.$/);

  fs.rmSync(root.path("source/grader/dist"), { recursive: true });
  const lastResort = submit(root, { "game.py": "" });
  expect([lastResort.output, shown(lastResort)]).toEqual([
    expect.stringContaining("not a zero"),
    [],
  ]);
});

describe.runIf(isRoot)("a student's code can open neither the answers nor the results", () => {
  const openable = (root, files) => files.map((file) => `test -r ${root.path(file)}`).join(" || ");
  const SECRETS = ["results/results.json", "source/grader/dist/QuestionNode.js"];

  test("in a course", () => {
    const root = autograder({ extends: "csc236" });
    const guard = `import os\nassert os.system("${openable(root, SECRETS)}") != 0\n`;
    const files = { "oracle.py": guard + program("oracle.py"), quirks: "csc236" };
    expect(submit(root, files).score).toBe(10);
  });

  test("in an exercise, whose setup.sh needs no compiler", () => {
    const root = autograder({}, ["--exercise", "keep-score"]);
    const key = filesOf("keep-score", "key");
    const secrets = [...SECRETS, "source/exercise/exercise.json", "source/grader/src/LeafNode.ts"];
    expect(secrets.slice(1).filter((file) => !fs.existsSync(root.path(file)))).toEqual([]);
    const guard = `import { spawnSync } from "node:child_process";
      if (spawnSync("sh", ["-c", "${openable(root, secrets)}"]).status !== 1) throw new Error();`;
    const GAME = "src/ScoreKeepingGame.ts";
    const { tests } = submit(root, { ...key, [GAME]: guard + key[GAME] });
    expect(tests.map(({ score, max_score }) => score / max_score)).toEqual([1, 1]);

    shell(
      root,
      'mkdir bin; for tool in bash dirname node; do ln -s "$(command -v $tool)" bin; done',
    );
    const setUp = () => shell(root, 'PATH="$PWD/bin" source/setup.sh');
    expect(setUp().stderr).toContain("needs Ubuntu");
    shell(root, "ln -s /bin/false bin/apt-get");
    expect(setUp().status).toBe(0);
  });
});

test("setup.sh installs only what is missing", () => {
  const root = autograder({ extends: "csc236" });
  const standIn = (name, script) =>
    fs.writeFileSync(root.path(`bin/${name}`), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const setUp = () => {
    root.write("log", "");
    const { status, stderr } = shell(root, 'PATH="$PWD/bin" source/setup.sh');
    expect(status, stderr).toBe(0);
    return root.read("log");
  };
  // The only programs that it can find are these stand-ins and a few plain tools.
  const tools = "bash dirname uname mkdir grep cat sha256sum tar gzip rm";
  shell(root, `mkdir bin; for tool in ${tools}; do ln -s "$(command -v $tool)" bin; done`);
  for (const name of ["python3", "g++", "apt-cache"]) standIn(name, "");
  standIn("javac", "echo javac 17.0.2");
  standIn("npm", `echo "npm $1" >> ${root.path("log")}`);
  standIn("apt-get", `echo "$@" >> ${root.path("log")}`);
  standIn("curl", `echo "\${2##*/}" >> ${root.path("log")}; cat ${root.dir}/site/"\${2##*/}"`);
  fs.symlinkSync(process.execPath, root.path("bin/node"));
  expect(setUp()).toBe("");

  // A zip that was made on another system has no terminal library for this one.
  shell(root, "rm -r source/grader/node_modules/@lydell/node-pty-*");
  expect(setUp()).toBe("npm install\n");

  fs.rmSync(root.path("bin/node"));
  standIn("node", "exit 1"); // Too old.
  standIn("javac", "echo javac 11.0.20");
  const archive = `node-linux-${process.arch}.tar.gz`;
  root.write("site/node/bin/node", "the new one");
  shell(root, `cd site; tar -czf ${archive} node; sha256sum ${archive} > SHASUMS256.txt`);
  expect(setUp()).toBe(
    `update\ninstall -y --no-install-recommends openjdk-21-jdk-headless\nSHASUMS256.txt\n${archive}\nnpm install\n`,
  );
  expect(root.read("source/node/bin/node")).toBe("the new one");
});
