/** @file The game that should learn. So far it is the first game under another name. */
import { GuessingGame } from "./GuessingGame.js";
import { runIfMain } from "./support/runIfMain.js";

/** Plays like `GuessingGame`, but learns from a wrong guess. It should need very little code. */
export class UnrestrictedGuessingGame extends GuessingGame {}

// Starts the game when this file is run with `node`, but not when another file imports it.
runIfMain(import.meta.url, UnrestrictedGuessingGame);
