// `npm run bench:grader`: marks classes of correct programs, each handed in as a Canvas download.
// Name classes to run only those: `npm run bench:grader -- exercise python java large`.
import { Buffer } from "node:buffer";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import yazl from "yazl";
import { loadExercise } from "../../dist/tools/exercise/Exercise.js";
import { generate } from "../../dist/tools/exercise/generate.js";

const ROOT = path.join(import.meta.dirname, "..", "..");
const program = (name) =>
  fs.readFileSync(path.join(ROOT, "test/tools/grader/programs", name), "utf8");

const PYTHON = { "oracle.py": program("oracle.py"), quirks: "comsc205 welcome ready" };
const JAVA = { "Quiz.java": program("Quiz.java"), "Branch.java": program("Branch.java") };
const KEY = [...generate(loadExercise("comsc205"), "key")].filter(([file]) =>
  /^(src\/\w+\.ts|data\/tree\.txt)$/.test(file),
);
const SOLVED = Object.fromEntries(KEY.map(([file, text]) => [path.basename(file), text]));
const CLASSES = {
  exercise: { size: 30, marking: ["--exercise", "comsc205"], files: SOLVED },
  python: { size: 30, marking: ["--course", "comsc205"], files: PYTHON },
  java: { size: 30, marking: ["--course", "cse143"], files: JAVA },
  large: { size: 300, marking: ["--course", "comsc205"], files: PYTHON },
};

/** A download in which each of `size` students handed in `files`. */
function download(size, files) {
  const zip = new yazl.ZipFile();
  for (let id = 1; id <= size; id++) {
    for (const [name, text] of Object.entries(files)) {
      zip.addBuffer(Buffer.from(text), `student${id}_${id}_1_${name}`);
    }
  }
  zip.end();
  return buffer(zip.outputStream);
}

const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "twenty-questions-bench-"));
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CLASSES);
for (const name of names) {
  const { size, marking, files } = CLASSES[name];
  fs.rmSync(path.join(cwd, "d.txt"), { force: true });
  fs.writeFileSync(path.join(cwd, "class.zip"), await download(size, files));
  const grader = ["-r", `${ROOT}/test/bench/peakMemory.cjs`, `${ROOT}/dist/tools/gameTree.js`];
  const args = [
    process.execPath,
    ...grader,
    "grade",
    "class.zip",
    ...marking,
    "--details",
    "d.txt",
  ];
  // Bash's `time` counts the processor time of the grader and of every program that it starts.
  const script = 'TIMEFORMAT="%R %U %S"; time "$@"';
  const load = os.loadavg()[0].toFixed(1);
  const { stderr, output } = spawnSync("bash", ["-c", script, "bash", ...args], {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  const details = fs.readFileSync(path.join(cwd, "d.txt"), "utf8");
  // A line that is marked by hand may wait. Every other line must have passed.
  if (/^ {2}(LOST|LOOK)/m.test(details) || !/^ {2}ok/m.test(details)) {
    throw new Error(`A correct program did not pass:\n${details.slice(0, 2000)}`);
  }
  const [wall, user, system] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  const starts = Math.max(0, ...(details.match(/(?<=Starts: )\d+/g) ?? []).map(Number));
  console.log(
    `${name}: ${size} students in ${wall.toFixed(1)} s (${(user + system).toFixed(1)} s of processor time), ` +
      `${starts} starts each, peak memory ${Math.round(output[3] / 1024)} MB, load before ${load}`,
  );
}
fs.rmSync(cwd, { recursive: true });
