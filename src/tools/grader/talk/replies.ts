/** @file Lists the replies that are worth trying within a round, the likeliest first. */
import { CLUES } from "./clues.js";
import { reversed, spell } from "./offers.js";
import { isConfirmation, isPause, wantsYesOrNo, type Prompt } from "./prompts.js";
import type { Screen } from "./Screen.js";
import { mentions } from "./words.js";

/** Replies that stand for a text. Any other is a spelling such as "y/n", or is typed as it is. */
export const FILE = "{file}";
export const COUNT = "{count}";
export const THING = "{thing}";
export const QUESTION = "{question}";

/** The reply that is only the return key. */
export const RETURN = "";

/** What may be typed at one prompt. */
export interface Options {
  /** All of them, the likeliest first. */
  readonly replies: readonly string[];
  /** Those that the prompt plainly asks for. Any other is a guess until it has been seen to work. */
  readonly understood: readonly string[];
  /** The one that says the opposite of what the prompt seems to ask for, if there is one. */
  readonly contrary?: string;
}

/** Options with `understood` first, and no reply twice. */
export function ranked(understood: readonly string[], guesses: readonly string[]): Options {
  return { replies: [...new Set([...understood, ...guesses])], understood };
}

/** For a question of the tree. Only the spelling is in doubt. */
export function forQuestion({ spellings }: Prompt): Options {
  return ranked(spellings.slice(0, 1), spellings);
}

/** For the prompt after a guess. It may be a pause, or take a yes to mean that the guess is wrong. */
export function forGuess(prompt: Prompt): Options {
  const { screen, wording, spellings } = prompt;
  const [first = "", second = "", ...rest] = spellings;
  const guesses = [first, second, reversed(first), RETURN, reversed(second), ...rest];
  if (isPause(prompt)) return ranked([], [RETURN, ...guesses]);
  const namesGuess = screen.words.some((word) => mentions(wording, word));
  const isPlain = (namesGuess || wantsYesOrNo(prompt)) && !CLUES.negation.test(wording);
  return ranked(isPlain ? [first] : [], guesses);
}

/**
 * For a prompt in a lesson. `missing` has the texts that are still to be typed. A whole spelling,
 * such as "y/n", gives the answer to the new question, while a bare yes agrees to something.
 */
export function forLesson(prompt: Prompt, missing: readonly string[], isFirst: boolean): Options {
  const { screen, wording, spellings } = prompt;
  const [side = "", ...otherSides] = spellings;
  const [yes, no] = [spell(side, true), spell(side, false)];
  const wanted = textWanted(screen);
  const texts = wanted === QUESTION ? missing.toReversed() : missing;
  const [likeliest = side] = texts;
  // Only the first prompt of a lesson is likely to be an offer to learn, which takes a yes.
  const likely = isFirst ? [likeliest, yes, ...texts] : [likeliest, ...texts, yes];
  const guesses = [...likely, side, ...otherSides.slice(0, 2), RETURN, no, FILE];

  // "Type a question, then press enter" is no pause.
  if (isPause(prompt) && !/type|question/.test(wording)) return ranked([], [RETURN, ...guesses]);
  if (isConfirmation(prompt)) return ranked([], [yes, ...guesses]);
  if (missing.length === 0) return ranked(wording.includes("answer") ? [side] : [], guesses);
  if (wantsYesOrNo(prompt)) {
    return ranked([], [missing.includes(QUESTION) ? yes : side, ...guesses]);
  }
  return ranked(likeliest === wanted ? [likeliest] : [], guesses);
}

/** The text that a lesson's request asks for. The last sentence with a clue decides, if one has. */
export function textWanted({ sentences }: Screen): string | undefined {
  const { thing, question } = CLUES;
  const clue = sentences.findLast(({ text }) => thing.test(text) || question.test(text));
  return clue && (question.test(clue.text) ? QUESTION : THING);
}
