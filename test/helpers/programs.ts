/** Runs the built programs as real processes: through pipes, or on a pseudo-terminal. */
import { spawn, spawnSync } from "node:child_process";
import path from "node:path";
import pty from "@lydell/node-pty";
import { onTestFinished } from "vitest";
import { ROOT } from "./folder.js";

export const GAME = path.join(ROOT, "dist/GuessingGame.js");
export const LEARNER = path.join(ROOT, "dist/UnrestrictedGuessingGame.js");
export const GAME_TREE = path.join(ROOT, "dist/tools/gameTree.js");

export const PETS_FILE = "#C:Pets\n#Q:Does it fly?\nparrot\n#Q:Does it bark?\ndog\ncat\n";
export const TEACH_BAT = "y, n, bat, Is it furry?, y";
export const PETS_WITH_BAT = PETS_FILE.replace("parrot", "#Q:Is it furry?\nbat\nparrot");

/** Put this before a shell command that installs packages. vitest.config.ts says why. */
export const WITH_CERTIFICATES = 'export NODE_EXTRA_CA_CERTS="$CERTIFICATES_FOR_NPM";';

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

/** Starts a program on a pseudo-terminal of 80 by 24, or of another `size`. */
export function startInTerminal(folder, args, variables = { NO_COLOR: "1" }, size = {}) {
  const options = { cwd: folder.dir, env: { ...env, ...variables }, cols: 80, rows: 24, ...size };
  return watchTerminal(pty.spawn(process.execPath, args, options));
}

/** Follows a program that runs on a pseudo-terminal. */
export function watchTerminal(child) {
  const program = watch(child, (keys) => child.write(keys));
  child.onData(program.hear);
  child.onExit(({ exitCode }) => program.end(exitCode));
  return program;
}

/** Starts a program on pipes that stay open. */
export function start(folder, args) {
  const child = spawn(process.execPath, args, { cwd: folder.dir, env });
  const program = watch(child, (keys) => child.stdin.write(keys));
  child.stdout.setEncoding("utf8").on("data", program.hear);
  child.stderr.setEncoding("utf8").on("data", program.hear);
  child.on("close", program.end);
  return program;
}

function watch(child, type) {
  let seen = 0;
  let hasEnded = false;
  let wake = () => {};
  let finish;
  onTestFinished(() => void (hasEnded || child.kill()));
  const program = {
    child,
    type,
    output: "",
    ended: new Promise((resolve) => (finish = resolve)),
    hear(text) {
      program.output += text;
      wake();
    },
    end(status) {
      hasEnded = true;
      finish(status);
      wake();
    },
    /** Waits for `text` to appear after whatever was waited for last. */
    async sees(text) {
      while (!program.output.includes(text, seen)) {
        if (hasEnded) throw new Error(`Ended without "${text}":\n${program.output}`);
        await new Promise((resolve) => (wake = resolve));
      }
      seen = program.output.indexOf(text, seen) + text.length;
    },
  };
  return program;
}
