/** @file Multiple-choice questions, for a node that has more answers than yes and no. */
import type { Dialogue } from "../../Dialogue.js";
import { withQuestionMark } from "../text/names.js";
import type { Terminal } from "./Terminal.js";

/** A dialogue may have its own way to ask, so that it can number the question or take note of it. */
interface ChoiceDialogue extends Dialogue {
  askChoice?(question: string, choices: readonly string[]): string;
}

/**
 * Asks `question` until the player picks one of `choices`, and returns that choice. It works with
 * any dialogue, and in a game the player can type `back`, `quit` and `help` as usual.
 */
export function askChoice(
  dialogue: Dialogue,
  question: string,
  choices: readonly string[],
): string {
  const own = (dialogue as ChoiceDialogue).askChoice?.(question, choices);
  return own ?? askChoiceOn(dialogue.terminal, question, choices);
}

/** Asks on `terminal` until the player picks a choice. It uses `askLine` if it has to. */
export function askChoiceOn(
  terminal: Terminal,
  question: string,
  choices: readonly string[],
): string {
  const prompt = `${withQuestionMark(question)} (${choices.join("/")}) `;
  if (terminal.askChoice !== undefined) return terminal.askChoice(prompt, choices);
  for (;;) {
    const choice = chosen(terminal.askLine(prompt), choices);
    if (choice !== undefined) return choice;
    terminal.say(`Please type one of: ${choices.join(", ")}.`, "warning");
  }
}

/** Returns the choice that `line` names, ignoring case. A first letter works if it is unique. */
export function chosen(line: string, choices: readonly string[]): string | undefined {
  const forms = [line.toLowerCase(), line.toLowerCase().replace(/\s*[.!]$/, "")];
  const byLetter = choices.filter((choice) => choice.toLowerCase()[0] === forms[1]);
  const exact = choices.find((choice) => forms.includes(choice.toLowerCase()));
  return exact ?? (byLetter.length === 1 ? byLetter[0] : undefined);
}
