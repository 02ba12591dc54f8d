// `npm run bench`: measures the built programs on generated trees, as ratios within one run.
// Name sections to run only those: `npm run bench -- start load scale tools back trace`.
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

/** Copies a file as people save it: with CRLF, stray spaces, and a few letters beyond ASCII. */
function makeUntidy(from, to) {
  const lines = fs.readFileSync(path.join(cwd, from), "utf8").trimEnd().split("\n");
  const untidy = lines.map((line, at) => {
    if (at % 1000 === 1) return `${line} (café’s)`;
    return at % 14 === 3 ? ` ${line} ` : line;
  });
  fs.writeFileSync(path.join(cwd, to), `${untidy.join("\r\n")}\r\n`);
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

function report(work, value, unit, base) {
  const figures = base === undefined ? "" : `/ ${base.toFixed(0)} = ${(value / base).toFixed(2)}`;
  console.log(work.padEnd(48), `${value.toFixed(0)} ${unit} ${figures}`);
}

/** Starts a game. `when` types something, and gives the time at which `text` then appears. */
function startGame(file) {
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
  const end = () => new Promise((resolve) => child.on("exit", resolve).stdin.end("quit\nno\n"));
  return { when, end };
}

/** Times the first question, and the prompt that follows a lesson. */
async function playOneLesson({ file, depth }) {
  const started = performance.now();
  const { when, end } = startGame(file);
  const firstQuestion = await when("1. ", "");
  const lastAnswer = await when("Is the answer", `${"n\n".repeat(depth + 1)}yeti\nIs it shy?\n`);
  const nextPrompt = await when("Play again?", "y\n");
  await end();
  return [firstQuestion - started, nextPrompt - lastAnswer];
}

/** Teaches `count` things, each at another leaf, and then times one `back`. */
async function backAfterLessons({ file, depth }, count) {
  const { when, end } = startGame(file);
  for (let lesson = 0; lesson < count; lesson++) {
    const route = lesson
      .toString(2)
      .padStart(depth, "0")
      .replaceAll("0", "n\n")
      .replaceAll("1", "y\n");
    await when(
      "Play again?",
      `${lesson > 0 ? "y\n" : ""}${route}n\nyeti ${lesson}\nIs it shy?\ny\n`,
    );
  }
  const before = await when("2. ", "y\nn\n");
  const after = await when("1. ", "back\n");
  await end();
  return [after - before];
}

const bareNode = () => time(NODE, ["-e", "0"]);

const SECTIONS = {
  async start() {
    const tree = generate(10_000);
    const tidy = ["hash-q", "indented", "qa-two-line"];
    for (const file of tidy) time(NODE, [GAME_TREE, "convert", tree.file, file, "--to", file]);
    makeUntidy("qa-two-line", "untidy");
    for (const file of [...tidy, "untidy"]) {
      const measure = async () => [bareNode(), ...(await playOneLesson({ ...tree, file }))];
      const [bare, start, lesson] = await medians(31, measure);
      report(`First question, 10,000 ${file} / node -e 0`, start, "ms", bare);
      report(`Lesson to next prompt, ${file}`, lesson, "ms");
    }
  },

  async load() {
    const { file } = generate(1_000_000);
    const args = [LEARNER, file, "--course", "cps100"];
    const source = path.join(import.meta.dirname, "baseline.cpp");
    if (spawnSync("g++", ["-O2", "-o", "baseline", source], { cwd }).status === 0) {
      const [ours, theirs] = await medians(7, () => [time(NODE, args), time("./baseline", [file])]);
      report("Load 1,000,000 leaves / C++", ours, "ms", theirs);
    } else {
      console.log("Load time was not compared: the C++ yardstick needs g++.");
    }
    report("Load 1,000,000 leaves, peak memory", memory(args), "MB");
  },

  async scale() {
    const runs = [1_000_000, 100_000].map(generate).map(({ file, depth }) => {
      // Each size saves to its own file, because the game reads a file before replacing it.
      const input = `${"n\n".repeat(depth + 1)}yeti\nIs it shy?\ny\nn\nsaved-${file}\ny\n`;
      return [[LEARNER, file], input];
    });
    const [large, small] = await medians(3, () => runs.map((run) => time(NODE, ...run)));
    report("Load, list, learn, save: 10 x leaves, time", large, "ms", small);
    report(
      "Load, list, learn, save: 10 x leaves, memory",
      memory(...runs[0]),
      "MB",
      memory(...runs[1]),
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
      report(`game-tree ${name}, 10,000 leaves / node -e 0`, ours, "ms", bare);
      const [largeTime, smallTime] = await medians(3, () => [run(large), run(small)]);
      report(`game-tree ${name}: 10 x leaves, time`, largeTime, "ms", smallTime);
    }
  },

  async back() {
    const small = generate(32);
    const play = (mistake) => {
      const round = `${mistake}${"n\n".repeat(small.depth)}y\ny\n`;
      return time(NODE, [LEARNER, small.file], round.repeat(600));
    };
    const [slow, plain] = await medians(7, () => [play("y\nback\n"), play("")]);
    report("600 rounds with a back in each / without", slow, "ms", plain);

    const [pause] = await medians(3, () => backAfterLessons(generate(8192), 200));
    report("One back after 200 lessons on 8,192 leaves", pause, "ms");
  },

  async trace() {
    const questions = Array.from({ length: 52 }, (_, at) => `#Q:Is it ${at}?\nthing ${at}\n`);
    fs.writeFileSync(path.join(cwd, "deep.dat"), `${questions.join("")}last\n`);
    const input = `${"n\n".repeat(53)}yeti\nIs it shy?\ny\nn\n`;
    const play = (...options) => time(NODE, [LEARNER, "deep.dat", "--no-save", ...options], input);
    const [traced, plain] = await medians(11, () => [play("--trace", "round.html"), play()]);
    report("What --trace adds to a round 52 deep", traced - plain, "ms");
  },
};

try {
  console.log(`Node ${process.version}, ${os.availableParallelism()} x ${os.cpus()[0].model}\n`);
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
  for (const name of names) {
    if (name in SECTIONS) await SECTIONS[name]();
    else {
      console.log(
        `There is no section "${name}". Choose from: ${Object.keys(SECTIONS).join(", ")}.`,
      );
    }
  }
} finally {
  fs.rmSync(cwd, { recursive: true });
}
