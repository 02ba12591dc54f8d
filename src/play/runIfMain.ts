/** @file The `main` of every game. */
import { isMain } from "../terminal/commandLine.js";
import type { GameClass } from "./History.js";
import { runProgram, type Extensions } from "./program.js";
import type { Session } from "./Session.js";

/**
 * Starts the game when its file is run with `node`, but not when another file imports it.
 * `moduleUrl` says which file is asking: always pass `import.meta.url`.
 */
export function runIfMain(moduleUrl: string, Game: GameClass, extensions: Extensions = {}): void {
  if (isMain(moduleUrl)) runProgram(extensions, (session) => main(Game, session));
}

/**
 * Plays one game. The session knows which file and which wording the player chose, and it adds
 * saving, recovery and `back`.
 */
function main(Game: GameClass, session: Session): void {
  const tree = session.readTree(); // With a GameTreeReader.
  const dialogue = session.makeDialogue();
  const game = new Game(tree, dialogue);
  session.play(game); // Calls game.play().
}
