// `npm run bench`: measures the built programs on generated trees, as ratios within one run.
// Name sections to run only those: `npm run bench -- start load scale tools grade`.
import { spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const ROOT = path.join(import.meta.dirname, "..", "..");
const LEARNER = path.join(ROOT, "dist/UnrestrictedGuessingGame.js");
const GAME_TREE = path.join(ROOT, "dist/tools/gameTree.js");
const NODE = process.execPath;
const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "twenty-questions-bench-"));

// Extra certificates slow every start of Node, which would flatter the ratios.
delete process.env.NODE_EXTRA_CA_CERTS;

/** Writes a balanced hash-q file of 64 bytes a leaf. Returns it, and how deep its last leaf is. */
function generate(leaves) {
  const lines = [];
  const id = (number) => String(number).padStart(7, "0");
  let things = 0;
  const add = (count) => {
    if (count === 1) return lines.push(`specimen number ${id(things++)}`);
    lines.push(`#Q:Does it have feature number ${id(lines.length)}?`);
    add(Math.ceil(count / 2));
    add(Math.floor(count / 2));
  };
  add(leaves);
  const file = `${leaves}.dat`;
  fs.writeFileSync(path.join(cwd, file), `${lines.join("\n")}\n`);
  return { file, depth: Math.floor(Math.log2(leaves)) };
}

/** Milliseconds that a whole process takes. */
function time(command, args, input = "") {
  const start = performance.now();
  const result = spawnSync(command, args, { cwd, input, stdio: ["pipe", "ignore", "pipe"] });
  if (result.status !== 0) throw new Error(`${args.join(" ")} failed: ${result.stderr}`);
  return performance.now() - start;
}

/** Megabytes that a Node program takes at its peak. */
function memory(args, input = "") {
  const preload = ["--require", path.join(import.meta.dirname, "peakMemory.cjs")];
  const stdio = ["pipe", "ignore", "ignore", "pipe"];
  return spawnSync(NODE, [...preload, ...args], { cwd, input, stdio }).output[3] / 1024;
}

/** Takes every measure in turn, `runs` times over, so that all see the same load. Gives medians. */
async function medians(runs, measure) {
  const rows = [];
  for (let run = 0; run < runs; run++) rows.push(await measure());
  return rows[0].map((_, i) => rows.map((row) => row[i]).sort((a, b) => a - b)[runs >> 1]);
}

function report(work, value, unit, base, target) {
  const ratio = base === undefined ? value : value / base;
  const figures = base === undefined ? "" : `/ ${base.toFixed(0)} = ${ratio.toFixed(2)}`;
  const verdict = `target ${target}${ratio <= target ? "" : "  MISSED"}`;
  console.log(work.padEnd(48), `${value.toFixed(0)} ${unit} ${figures}`.padEnd(26), verdict);
}

/** Times the first question, and the prompt that follows a lesson. */
async function playOneLesson({ file, depth }) {
  const started = performance.now();
  const child = spawn(NODE, [LEARNER, file], { cwd });
  const output = child.stdout.setEncoding("utf8")[Symbol.asyncIterator]();
  const when = async (text, typed) => {
    child.stdin.write(typed);
    for (let seen = ""; !seen.includes(text);) {
      const { value, done } = await output.next();
      if (done) throw new Error(`The game ended before "${text}".`);
      seen += value;
    }
    return performance.now();
  };
  const firstQuestion = await when("1. ", "");
  const lastAnswer = await when("Is the answer", `${"n\n".repeat(depth + 1)}yeti\nIs it shy?\n`);
  const nextPrompt = await when("Play again?", "y\n");
  child.stdin.end("n\nno\n");
  await new Promise((resolve) => child.on("exit", resolve));
  return [firstQuestion - started, nextPrompt - lastAnswer];
}

const bareNode = () => time(NODE, ["-e", "0"]);

const SECTIONS = {
  async start() {
    const tree = generate(10_000);
    for (const file of ["hash-q", "indented", "qa-two-line"]) {
      time(NODE, [GAME_TREE, "convert", tree.file, file, "--to", file, "--force"]);
      const measure = async () => [bareNode(), ...(await playOneLesson({ ...tree, file }))];
      const [bare, start, lesson] = await medians(31, measure);
      report(`First question, 10,000 ${file} / node -e 0`, start, "ms", bare, 2.5);
      report(`Lesson to next prompt, ${file} / node -e 0`, lesson, "ms", bare, 1);
    }
  },

  async load() {
    const { file } = generate(1_000_000);
    const args = [LEARNER, file, "--course", "cps100"];
    const source = path.join(import.meta.dirname, "baseline.cpp");
    if (spawnSync("g++", ["-O2", "-o", "baseline", source], { cwd }).status === 0) {
      const [ours, theirs] = await medians(7, () => [time(NODE, args), time("./baseline", [file])]);
      report("Load 1,000,000 leaves / C++", ours, "ms", theirs, 2);
    } else {
      console.log("Load time was not compared: the C++ yardstick needs g++.");
    }
    report("Load 1,000,000 leaves, peak memory", memory(args), "MB", undefined, 400);
  },

  async scale() {
    const runs = [1_000_000, 100_000].map(generate).map(({ file, depth }) => {
      const input = `${"n\n".repeat(depth + 1)}yeti\nIs it shy?\ny\nn\nsaved.dat\ny\n`;
      return [[LEARNER, file], input];
    });
    const [large, small] = await medians(3, () => runs.map((run) => time(NODE, ...run)));
    report("Load, list, learn, save: 10 x leaves, time", large, "ms", small, 12);
    report(
      "Load, list, learn, save: 10 x leaves, memory",
      memory(...runs[0]),
      "MB",
      memory(...runs[1]),
      12,
    );
  },

  async tools() {
    const [base, small, large] = [10_000, 100_000, 1_000_000].map((n) => generate(n).file);
    const thing = "specimen number 0009999";
    for (const [name, ...rest] of [
      ["check"],
      ["stats"],
      ["things"],
      ["path", thing],
      ["convert", "-", "--to", "qa"],
      ["draw"],
    ]) {
      const run = (file) => time(NODE, [GAME_TREE, name, file, ...rest]);
      const [ours, bare] = await medians(11, () => [run(base), bareNode()]);
      report(`game-tree ${name}, 10,000 leaves / node -e 0`, ours, "ms", bare, 5);
      const [largeTime, smallTime] = await medians(3, () => [run(large), run(small)]);
      report(`game-tree ${name}: 10 x leaves, time`, largeTime, "ms", smallTime, 12);
    }
  },

  async grade() {
    const folders = Array.from({ length: 30 }, (_, i) => `student${i}`);
    for (const folder of folders) {
      fs.cpSync(path.join(ROOT, "test/grader/solution"), path.join(cwd, folder), {
        recursive: true,
      });
    }
    const command = "python3 oracle.py comsc205 {} welcome ready letters";
    const ms = time(NODE, [
      GAME_TREE,
      "grade",
      ...folders,
      "--course",
      "comsc205",
      "--run",
      command,
    ]);
    report("Grade 30 correct Python submissions", ms / 1000, "s", undefined, 60);
  },
};

try {
  console.log(`Node ${process.version}, ${os.availableParallelism()} x ${os.cpus()[0].model}\n`);
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
  for (const name of names) {
    if (name in SECTIONS) await SECTIONS[name]();
    else
      console.log(
        `There is no section "${name}". Choose from: ${Object.keys(SECTIONS).join(", ")}.`,
      );
  }
} finally {
  fs.rmSync(cwd, { recursive: true });
}
