/**
 * @file `--trace` rewrites modules as Node loads them. By the time that any code can look at the
 * command line, they are all loaded. So the program is started again, with the tracer first.
 */
import { isMain as isMainModule } from "../terminal/commandLine.js";

const TRACER = new URL("../trace/preload.js", import.meta.url).href;
const TRACER_FOR_OWN_MAIN = new URL("../trace/starter.js", import.meta.url).href;

/** The variable in which the second Node is given the first one's process id. */
const FIRST_NODE = "TWENTY_QUESTIONS_FIRST_NODE";

/** The code of a thread that stops its process, once that has lost the parent `workerData`. */
const WATCHDOG = `
  const { workerData } = require("node:worker_threads");
  setInterval(() => process.ppid === workerData || process.kill(process.pid, "SIGTERM"), 10);
`;

/** The program and its arguments as they were typed, before the program could change them. */
const COMMAND = process.argv.slice(1);

endWithFirstNode();

/** If the command line asks for a trace page, runs the program in a new Node, and never returns. */
export function restartForTrace(): void {
  if (namesPage(process.argv) && !process.execArgv.includes(TRACER)) restart(TRACER);
}

/**
 * `isMain` for a program that has a `main` of its own, such as BinTree. If it was run with `--trace`
 * or `--show-tree`, it starts again as a starter would, with a tracer that takes those options off.
 */
export function isMain(moduleUrl: string): boolean {
  if (!isMainModule(moduleUrl)) return false;
  if (process.argv.some((arg) => /^--(trace|show-tree)/.test(arg))) restart(TRACER_FOR_OWN_MAIN);
  return true;
}

/** Runs the program in a new Node that loads `tracer` first, and ends as that does. */
function restart(tracer: string): never {
  // Node warns that its way to read TypeScript is new, which is no concern of a player's.
  const options = [
    ...process.execArgv,
    "--disable-warning=ExperimentalWarning",
    "--import",
    tracer,
  ];
  const args = [...options, ...COMMAND];
  const { spawnSync } = process.getBuiltinModule("node:child_process"); // Other games start sooner.
  const env = { ...process.env, [FIRST_NODE]: String(process.pid) };
  const { status, signal, error } = spawnSync(process.execPath, args, {
    env,
    stdio: descriptors(),
  });
  if (error) throw error;
  if (signal) process.kill(process.pid, signal);
  process.exit(status ?? 1);
}

/**
 * An editor's Stop button signals only the first Node, which is blocked and cannot pass that on. So
 * the second watches for its end. That takes a thread, since the game may be reading or in a loop.
 */
function endWithFirstNode(): void {
  const parent = process.env[FIRST_NODE];
  if (parent === undefined) return;
  Reflect.deleteProperty(process.env, FIRST_NODE); // A process that the game starts has another parent.
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  new Worker(WATCHDOG, { eval: true, execArgv: [], workerData: Number(parent) }).unref();
}

/** Whether `args` have `--trace round.html` or `--trace=round.html`, with any name before ".html". */
function namesPage(args: readonly string[]): boolean {
  return args.some((arg, index) => {
    const isPage = arg.startsWith("--trace=") || args[index - 1] === "--trace";
    return isPage && /\.html?$/i.test(arg);
  });
}

/** The open files that the new Node needs: the usual three, and a pipe that is named as /dev/fd/63. */
function descriptors(): (number | "ignore")[] {
  const named = COMMAND.flatMap((arg) => /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(arg)?.[1] ?? []);
  const needed = [0, 1, 2, ...named.map(Number)];
  const all = Array.from({ length: Math.max(...needed) + 1 }, (_, number) => number);
  return all.map((number) => (needed.includes(number) ? number : "ignore"));
}
