/** @file Multiple-choice questions, for a node that has more answers than yes and no. */
import type { Dialogue } from "../../../Dialogue.js";

/** Asks until the player types one of `choices`, or its first letter, and returns that choice. */
export function askChoice(
  dialogue: Dialogue,
  question: string,
  choices: readonly string[],
): string {
  for (;;) {
    const typed = dialogue.terminal.askLine(`${question} (${choices.join("/")}) `).toLowerCase();
    const choice = choices.find((one) => typed === one || typed === one[0]);
    if (choice !== undefined) return choice;
    dialogue.terminal.say(`Please type one of: ${choices.join(", ")}.`);
  }
}
