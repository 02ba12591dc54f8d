/** @file Runs a stranger's program once, with a cap on its time and its output. */
import { spawn, spawnSync } from "node:child_process";
import fs from "node:fs";

/** Far more than any game prints. Only a loop gets here. */
const MOST_OUTPUT_BYTES = 256 * 1024;

/** The largest file that the program may write, in the shell's blocks of 512 bytes. */
const MOST_FILE_BLOCKS = 200_000;

/** The process groups now running, so that an interrupted grader can end them. */
const running = new Set<number>();

/** What a program printed, and how it stopped: "failed" is any exit status but 0. */
export interface Run {
  readonly stdout: string;
  readonly stderr: string;
  readonly end: "finished" | "failed" | "crashed" | "timed out" | "printed without end";
}

/**
 * Runs `command` in a shell, with the file `input` as its standard input. All the input is there
 * from the start, so nothing depends on when the program reads or when it flushes its output.
 */
export function runProgram(
  command: string,
  cwd: string,
  input: string,
  seconds: number,
): Promise<Run> {
  const stdin = fs.openSync(input, "r");
  const child = spawn(
    "sh",
    ["-c", `ulimit -c 0; ulimit -f ${MOST_FILE_BLOCKS} 2>/dev/null\n${command}`],
    {
      cwd,
      stdio: [stdin, "pipe", "pipe"],
      detached: true, // A process group of its own, which can be ended as one.
      env: { ...process.env, NO_COLOR: "1", PYTHONHASHSEED: "0", PYTHONUTF8: "1" },
    },
  );
  fs.closeSync(stdin);
  const group = child.pid;
  if (group !== undefined) running.add(group);

  let end: Run["end"] | undefined;
  const stop = (reason: Run["end"]): void => {
    end ??= reason;
    endGroup(group);
    child.stdout?.destroy();
    child.stderr?.destroy();
  };
  const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
    const chunks: Buffer[] = [];
    let size = 0;
    stream?.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MOST_OUTPUT_BYTES) stop("printed without end");
    });
    return chunks;
  });
  const timer = setTimeout(stop, seconds * 1000, "timed out");
  child.on("exit", () => endGroup(group));
  child.on("error", (error) => stderr?.push(Buffer.from(error.message)));

  return new Promise((resolve) => {
    child.on("close", (status) => {
      clearTimeout(timer);
      // A shell reports a program that a signal killed as 128 plus the signal's number.
      const isSignal = status === null || (status > 128 && status < 160);
      end ??= status === 0 ? "finished" : isSignal ? "crashed" : "failed";
      resolve({ stdout: textOf(stdout), stderr: textOf(stderr), end });
    });
  });
}

/** Ends every program that is still running. */
export function endAllPrograms(): void {
  for (const group of running) endGroup(group);
}

/** Kills a program and whatever it started. */
function endGroup(group: number | undefined): void {
  if (group === undefined || !running.delete(group)) return;
  try {
    process.kill(-group, "SIGKILL");
  } catch {
    // They have all ended by themselves.
  }
}

/** Cut at the cap exactly, so that the text does not depend on how it was split into chunks. */
function textOf(chunks: Buffer[] = []): string {
  return Buffer.concat(chunks).toString("utf8", 0, MOST_OUTPUT_BYTES);
}

/**
 * `command`, with a leading "python3" replaced by the interpreter that it starts. Version managers
 * put a script in front of Python that takes several times longer than a whole game.
 */
export function withRealPython(command: string): string {
  return command.replace(/^python[\d.]*(?= )/, (name) => {
    const found = spawnSync(name, ["-c", "import sys; print(sys.executable)"], {
      encoding: "utf8",
    });
    return found.status === 0 && /^\/[\w./-]+\n$/.test(found.stdout) ? found.stdout.trim() : name;
  });
}
