/** Runs the built programs as real processes: through pipes, or on a pseudo-terminal. */
import { spawn, spawnSync } from "node:child_process";
import path from "node:path";
import { onTestFinished } from "vitest";
import { ROOT } from "./folder.js";

export const GAME = path.join(ROOT, "dist/GuessingGame.js");
export const LEARNER = path.join(ROOT, "dist/UnrestrictedGuessingGame.js");
export const GAME_TREE = path.join(ROOT, "dist/tools/gameTree.js");

export const PETS_FILE = "#C:Pets\n#Q:Does it fly?\nparrot\n#Q:Does it bark?\ndog\ncat\n";
export const TEACH_BAT = "y, n, bat, Is it furry?, y";
export const PETS_WITH_BAT = PETS_FILE.replace("parrot", "#Q:Is it furry?\nbat\nparrot");

const env = { ...process.env, NO_COLOR: "", TERM: "xterm" };

/** "y, n" as the lines that a player would type. */
export function typed(answers) {
  return answers === "" ? "" : `${answers.split(/, ?/).join("\n")}\n`;
}

/** Runs a program to its end in `folder`, with `answers` piped in. */
export function run(folder, args, answers = "") {
  const options = { cwd: folder.dir, env, input: typed(answers), maxBuffer: 2 ** 28 };
  return spawnSync(process.execPath, args, { ...options, encoding: "utf8" });
}

/** Runs a shell command in `folder`. */
export function shell(folder, command) {
  return spawnSync("bash", ["-c", command], { cwd: folder.dir, env, encoding: "utf8" });
}

const ON_A_PTY =
  "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";

/** Starts a program on a pseudo-terminal. Node has none of its own, so Python supplies it. */
export function startInTerminal(folder, args, variables = { NO_COLOR: "1" }) {
  const command = ["-c", ON_A_PTY, process.execPath, ...args];
  return watch(spawn("python3", command, { cwd: folder.dir, env: { ...env, ...variables } }));
}

/** Starts a program on pipes that stay open. */
export function start(folder, args) {
  return watch(spawn(process.execPath, args, { cwd: folder.dir, env }));
}

function watch(child) {
  onTestFinished(() => void child.kill("SIGKILL"));
  let seen = 0;
  let hasEnded = false;
  let wake = () => {};
  const program = {
    child,
    output: "",
    ended: new Promise((resolve) => child.on("close", resolve)),
    type: (keys) => child.stdin.write(keys),
    /** Waits for `text` to appear after whatever was waited for last. */
    async sees(text) {
      while (!program.output.includes(text, seen)) {
        if (hasEnded) throw new Error(`Ended without "${text}":\n${program.output}`);
        await new Promise((resolve) => (wake = resolve));
      }
      seen = program.output.indexOf(text, seen) + text.length;
    },
  };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      program.output += text;
      wake();
    });
  }
  child.on("close", () => {
    hasEnded = true;
    wake();
  });
  return program;
}
