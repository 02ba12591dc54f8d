/**
 * @file What a prompt seems to want, going by its shape and by English clues. Any of these tests
 * can be wrong, so they only choose what to try first. None may rule a reply out.
 */
import { CLUES, LABELS } from "./clues.js";
import type { Screen } from "./Screen.js";

/** A prompt, with what is known about it. */
export interface Prompt {
  readonly screen: Screen;
  /** The words of its request, in small letters. */
  readonly wording: string;
  /** The spellings of yes and no, the likeliest first. */
  readonly spellings: readonly string[];
  /** The reply that has led on to a round from this same request. */
  readonly worked: string | undefined;
}

/** As in "Zork? (y/n)", or "Shall we go on?", which starts with its verb. */
export function wantsYesOrNo({ screen, wording }: Prompt): boolean {
  return screen.isYesNo || (CLUES.closed.test(wording) && !CLUES.open.test(wording));
}

/** As in "Ready?" or "¿Listo?", but not "Which file?" or "File:". It is weaker than `wantsYesOrNo`. */
export function isClosedQuestion({ wording }: Prompt): boolean {
  return wording.includes("?") && !CLUES.open.test(wording);
}

/** As in "Press return." */
export function isPause({ screen, wording }: Prompt): boolean {
  return !screen.isYesNo && CLUES.pause.test(wording);
}

/** As in "Are you sure?" or "You typed owl. Is that right?" */
export function isConfirmation({ wording }: Prompt): boolean {
  return CLUES.confirm.test(wording);
}

/** As in "1) Play 2) Quit", where the labels say that it stands between rounds. */
export function isMainMenu({ screen }: Prompt): boolean {
  const has = (label: RegExp): boolean => screen.choices.some((one) => label.test(one.label));
  return !screen.isYesNo && has(LABELS.play) && has(LABELS.quit);
}

/** True for "Play again?" and false for "Do you want to quit?". For anything less plain, undefined. */
export function yesPlaysAgain(prompt: Prompt): boolean | undefined {
  const { wording } = prompt;
  const { again, stop, open, negation, save, file } = CLUES;
  if (isMainMenu(prompt) || [open, negation, save, file].some((clue) => clue.test(wording))) {
    return undefined;
  }
  return again.test(wording) === stop.test(wording) ? undefined : again.test(wording);
}

/** As in "Play again?" or a main menu. Whatever the round had to ask, it has asked by now. */
export function endsRound(prompt: Prompt): boolean {
  return isMainMenu(prompt) || yesPlaysAgain(prompt) !== undefined;
}
