/** Runs one of a starter's programs as `npm start` does, with its answers coming from a file. */
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const MARKING = process.env.MARKING && JSON.parse(process.env.MARKING);
const SECONDS_AT_HOME = 10;
const MOST_BYTES_PRINTED = 1_000_000;
const MOST_ERROR_LINES = 8;

/** What a program has no use for in the folder that it runs in. */
const NOT_COPIED = /^(\..*|node_modules|dist|test|.*\.zip)$/;

/** The programs of the starter in `root`, by the names of their npm scripts. */
export function programsOf(root) {
  const manifest = JSON.parse(fs.readFileSync(path.join(root, "package.json"), "utf8"));
  return manifest.starter?.programs ?? {};
}

/** What a student types to run the program of `script`. */
export function commandFor(script) {
  return script === "start" ? "npm start" : `npm run ${script}`;
}

/**
 * Runs the built program of `script` until it ends. It runs in a copy of the project, so that it
 * cannot spoil a file, and `files` are added to that copy. Returns:
 *
 * - `screen`: what it printed, with the answers that it took.
 * - `trouble`: how it failed, if it did.
 * - `hasAsked`: whether it read any of its `input`.
 * - `saved`: the text of saved.txt, if it wrote that.
 */
export function runProgram(root, script, input, files = {}) {
  const { file, args } = programsOf(root)[script];
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "program-"));
  const folder = path.join(scratch, "project");
  fs.writeFileSync(path.join(scratch, "answers"), input);
  const answers = fs.openSync(path.join(scratch, "answers"));
  try {
    copyProject(root, folder, files);
    const ended = runNode([path.join(root, file), ...args], folder, answers);
    const trouble = troubleOf(ended);
    const saved = path.join(folder, "saved.txt");
    return {
      screen: ended.stdout.replaceAll("\r\n", "\n"),
      trouble,
      // The program shared our place in the file, so what we can still read is what it left.
      hasAsked: fs.readFileSync(answers, "utf8") !== input,
      saved: fs.existsSync(saved) ? fs.readFileSync(saved, "utf8") : undefined,
    };
  } finally {
    fs.closeSync(answers);
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

function copyProject(root, folder, files) {
  fs.mkdirSync(folder);
  for (const name of fs.readdirSync(root).filter((one) => !NOT_COPIED.test(one))) {
    fs.cpSync(path.join(root, name), path.join(folder, name), {
      recursive: true,
      filter: (source) => !fs.lstatSync(source).isSymbolicLink(),
    });
  }
  fs.rmSync(path.join(folder, "saved.txt"), { force: true });
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
}

/** When work is marked, the limit is on processor time, so that a busy machine costs no points. */
function runNode(args, cwd, stdin) {
  const node = ["--enable-source-maps", ...args];
  const options = { cwd, stdio: [stdin], encoding: "utf8", maxBuffer: MOST_BYTES_PRINTED };
  if (!MARKING || process.platform === "win32") {
    return spawnSync(process.execPath, node, { ...options, timeout: 1000 * SECONDS_AT_HOME });
  }
  const limited = `ulimit -c 0; ulimit -t ${Math.ceil(MARKING.patience / 1000) + 1}; exec "$@"`;
  const command = [process.execPath, `--max-old-space-size=${MARKING.megabytes}`, ...node];
  return spawnSync("/bin/sh", ["-c", limited, "sh", ...command], options);
}

/** Why a program did not end well, or undefined if it did. */
function troubleOf({ status, signal, stderr, error }) {
  if (error && !["ENOBUFS", "ETIMEDOUT"].includes(error.code)) throw error;
  if (error || signal) return "it never finished.\nLook for a loop whose condition never changes.";
  if (status === 0) return undefined;
  const withoutFolders = stderr.replace(/[^\s('"]*[\\/](?=(src|dist)[\\/])/g, "");
  const lines = withoutFolders.split(/\r?\n/).filter(isWorthShowing);
  return ["it stopped with an error:", ...lines.slice(0, MOST_ERROR_LINES)].join("\n");
}

/** Of the calls that an error passed through, only those in the student's own files are shown. */
function isWorthShowing(line) {
  if (/^\s+at /.test(line)) return /src[\\/](?!support[\\/])/.test(line);
  return line.trim() !== "";
}
