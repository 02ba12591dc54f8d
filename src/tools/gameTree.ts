#!/usr/bin/env node
/** @file The `game-tree` program. */
import { stderr, stdout } from "../support/terminal/output.js";
import { runCommand } from "./runCommand.js";

process.exitCode = await runCommand(process.argv.slice(2));

// EPIPE only means that a program like `head` stopped reading. Other failures are real.
if (stdout.failure !== undefined && stdout.failure !== "EPIPE") {
  stderr.say(`The output could not be written (${stdout.failure}). Send it somewhere else.`);
  process.exitCode = 1;
}
