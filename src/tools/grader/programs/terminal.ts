/** @file Gives a program a terminal. The library for that is loaded late, as it may be missing. */
import { createRequire } from "node:module";
import type * as pty from "@lydell/node-pty";
import { UsageError } from "../../../support/terminal/commandLine.js";
import { STUDENT_USER } from "../../studentUser.js";

const require = createRequire(import.meta.url);

/** A terminal, with the members that its library leaves out of the types. */
export interface Terminal extends pty.IPty {
  readonly fd: number;
  readonly ptsName: string;
  on(event: "close", listener: () => void): void;
}

/** The library. Throws a `UsageError` that says what to install, so call it before any marking. */
export function terminalLibrary(): typeof pty {
  try {
    return require("@lydell/node-pty") as typeof pty;
  } catch (cause) {
    const name = `@lydell/node-pty-${process.platform}-${process.arch}`;
    throw new UsageError(
      `--course needs the package ${name}, which could not be loaded. npm leaves it out under ` +
        "--omit=optional. Repeat your npm install command on this machine, with --include=optional.",
      { cause },
    );
  }
}

/** Starts a shell with `args` on a new terminal, which is too wide for any prompt to be wrapped. */
export function startShell(args: string[], cwd: string, env: NodeJS.ProcessEnv): Terminal {
  const options = { cwd, env, name: "dumb", cols: 500, encoding: null, ...STUDENT_USER };
  return terminalLibrary().spawn("/bin/sh", args, options) as Terminal;
}
