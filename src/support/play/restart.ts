/**
 * @file `--trace` rewrites modules as Node loads them. By the time that any code can look at the
 * command line, they are all loaded. So the program is started again, with the tracer first.
 */

const TRACER = new URL("../trace/preload.js", import.meta.url).href;

/** The program and its arguments as they were typed, before the program could change them. */
const COMMAND = process.argv.slice(1);

/** If the command line asks for a trace page, runs the program in a new Node, and never returns. */
export function restartForTrace(): void {
  if (!namesPage(process.argv) || process.execArgv.includes(TRACER)) return;

  // Node warns that its way to read TypeScript is new, which is no concern of a player's.
  const options = [
    ...process.execArgv,
    "--disable-warning=ExperimentalWarning",
    "--import",
    TRACER,
  ];
  const args = [...options, ...COMMAND];
  const { spawnSync } = process.getBuiltinModule("node:child_process"); // Other games start sooner.
  const { status, signal, error } = spawnSync(process.execPath, args, { stdio: descriptors() });
  if (error) throw error;
  if (signal) process.kill(process.pid, signal);
  process.exit(status ?? 1);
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
