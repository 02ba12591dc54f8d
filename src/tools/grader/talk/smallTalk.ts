/**
 * @file Lists the replies that are worth trying at "small talk": a prompt that is no part of the
 * tree or of a lesson, such as "Ready?", "File name:" or a menu. There is a function for each aim.
 */
import { CLUES, LABELS } from "./clues.js";
import { reversed, spell } from "./offers.js";
import { isClosedQuestion, isConfirmation, isMainMenu, isPause } from "./prompts.js";
import { wantsYesOrNo, yesPlaysAgain, type Prompt } from "./prompts.js";
import { COUNT, FILE, ranked, RETURN, type Options } from "./replies.js";

/** At "Play again?", this many spellings are tried before the wording itself is doubted. */
const LIKELY_SPELLINGS = 3;

/** How to rank the replies for each aim of small talk. "within" is to get on with the same round. */
export const SMALL_TALK = {
  open: forOpening,
  within: (prompt: Prompt) => forGoingOn(prompt, keysOf(prompt)),
  again: (prompt: Prompt) => forGoingOn(prompt, keysOf(prompt, LABELS.teach, LABELS.play)),
  leave: forLeaving,
  save: forSaving,
};

/** What the grader is trying to do with small talk. */
export type Errand = keyof typeof SMALL_TALK;

/** To reach the first question. Nothing is known yet, and a yes is surer than its spelling. */
function forOpening(prompt: Prompt): Options {
  const guesses = [...familiar(prompt), ...openingOrder(prompt), ...longShots(prompt, true)];
  return ranked(askedFor(prompt, true), guesses);
}

/** The likely replies before the first question, with a list for each kind of prompt. */
function openingOrder(prompt: Prompt): string[] {
  const [yes = "", secondYes = "", thirdYes = ""] = saying(prompt, true);
  const [no = ""] = saying(prompt, false);
  const keys = keysOf(prompt, LABELS.load, LABELS.teach, LABELS.play);
  const [bestKey = ""] = keys;

  // "Load a tree? (y/n)"
  if (prompt.screen.isYesNo) return [yes, no, FILE, ...keys];
  // "Shall we start?" Numbered rules look just like a menu, so after a question the keys can wait.
  if (wantsYesOrNo(prompt)) return [yes, secondYes, thirdYes, no, ...keys, FILE];
  // "¿Listo?"
  if (isClosedQuestion(prompt)) return [yes, FILE, secondYes, thirdYes, ...keys, no];
  // "1) Jugar 2) Salir"
  if (hasMenu(prompt)) return [bestKey, FILE, yes, ...keys, secondYes, thirdYes, no];
  // "Archivo:"
  return [FILE, yes, ...keys, secondYes, thirdYes, no];
}

/** To reach the next round, or the next word of this one. */
function forGoingOn(prompt: Prompt, keys: readonly string[]): Options {
  const isYes = yesPlaysAgain(prompt);
  if (isYes !== undefined) return forPlainOffer(prompt, isYes, keys, []);
  return ranked(askedFor(prompt, true), [...familiar(prompt), ...usualOrder(prompt, true, keys)]);
}

/** To end the program without saving. With no clue from its label, a menu's last key is the way out. */
function forLeaving(prompt: Prompt): Options {
  const keys = [...labelled(prompt, LABELS.quit), ...unusedKeys(prompt).toReversed()];
  const playsAgain = yesPlaysAgain(prompt);
  if (playsAgain !== undefined) return forPlainOffer(prompt, !playsAgain, keys, undoing(prompt));
  const isYes = isConfirmation(prompt) || CLUES.stop.test(prompt.wording);
  return ranked(askedOnLeaving(prompt, isYes), usualOrder(prompt, isYes, keys));
}

/** To save, and then to end the program. An unknown prompt may offer to save, or want a name. */
function forSaving(prompt: Prompt): Options {
  const keys = [...labelled(prompt, LABELS.save, LABELS.quit), ...unusedKeys(prompt)];
  const playsAgain = yesPlaysAgain(prompt);
  if (playsAgain !== undefined) return forPlainOffer(prompt, !playsAgain, keys, undoing(prompt));
  const isNameFirst = !isClosedQuestion(prompt);
  return ranked(askedOnLeaving(prompt, true), usualOrder(prompt, true, keys, isNameFirst));
}

/**
 * For "Play again?" or "Quit?", where the spelling is nearly all that is in doubt. The wording may
 * have been misread, so the opposite answer is tried too, once the likely spellings have failed.
 */
function forPlainOffer(
  prompt: Prompt,
  isYes: boolean,
  keys: readonly string[],
  known: readonly string[],
): Options {
  const answers = saying(prompt, isYes);
  const opposites = saying(prompt, !isYes);
  const [contrary = ""] = opposites;
  const understood = [...new Set([...known, ...answers])];
  const otherKeys = keys.filter((key) => !opposites.includes(key));
  const replies = [...understood.slice(0, LIKELY_SPELLINGS), contrary, ...understood, ...otherKeys];
  return { replies: [...new Set(replies)], understood, contrary };
}

/** The order at a prompt that gives no clue, when the answer `isYes` is the more likely one. */
function usualOrder(
  prompt: Prompt,
  isYes: boolean,
  keys: readonly string[],
  isNameFirst: boolean = false,
): string[] {
  const [answer = ""] = saying(prompt, isYes);
  const [opposite = ""] = saying(prompt, !isYes);
  const rest = longShots(prompt, isYes);
  if (wantsYesOrNo(prompt)) return [answer, opposite, ...keys, FILE, ...rest];
  const likely = isNameFirst ? [FILE, answer] : [answer, FILE];
  const first = hasMenu(prompt) ? [...keys, ...likely] : [...likely, ...keys];
  return [...first, opposite, ...rest];
}

/** What is left when the likely replies have failed: other spellings, return, and a number. */
function longShots(prompt: Prompt, isYes: boolean): string[] {
  const [, secondAnswer = "", ...answers] = saying(prompt, isYes);
  const [, secondOpposite = "", ...opposites] = saying(prompt, !isYes);
  return [secondAnswer, RETURN, COUNT, secondOpposite, ...answers, ...opposites];
}

/** What the wording asks for: an answer to "Save?" or "Sure?", a number, a file's name, or return. */
function askedFor(prompt: Prompt, isYes: boolean): string[] {
  if (wantsYesOrNo(prompt)) return wantsConsent(prompt) ? saying(prompt, isYes).slice(0, 1) : [];
  const replies = CLUES.count.test(prompt.wording) ? [COUNT] : [];
  // A menu's last line may speak of a file or of return, and still want a key.
  if (isMainMenu(prompt)) return replies;
  if (CLUES.file.test(prompt.wording)) replies.push(FILE);
  if (isPause(prompt)) replies.push(RETURN);
  return replies;
}

/** `askedFor`, after the opposite of whatever leads on to a round from here. */
function askedOnLeaving(prompt: Prompt, isYes: boolean): string[] {
  const asked = askedFor(prompt, isYes);
  return wantsConsent(prompt) ? asked : [...undoing(prompt), ...asked];
}

/** As in "Save? (y/n)" or "Are you sure?" */
function wantsConsent(prompt: Prompt): boolean {
  return wantsYesOrNo(prompt) && (isConfirmation(prompt) || CLUES.save.test(prompt.wording));
}

/** As in "1) Jugar 2) Salir", but not in numbered rules that end with "Shall we start?" */
function hasMenu(prompt: Prompt): boolean {
  return prompt.screen.isMenu && !wantsYesOrNo(prompt);
}

/** The ways to type a yes, or a no, the likeliest first. */
function saying({ spellings }: Prompt, isYes: boolean): string[] {
  return spellings.map((one) => spell(one, isYes));
}

/** The reply that has led on to a round from this same request, if one has. */
function familiar({ worked }: Prompt): string[] {
  return worked === undefined ? [] : [worked];
}

/** The opposite of the yes or the no that leads on to a round, if one does. */
function undoing({ spellings, worked }: Prompt): string[] {
  const pairs = [...spellings, ...spellings.map(reversed)];
  const pair = pairs.find((one) => spell(one, true) === worked);
  return pair === undefined ? [] : [spell(pair, false)];
}

/** All the prompt's keys, starting with those that have one of the `labels`. */
function keysOf(prompt: Prompt, ...labels: RegExp[]): string[] {
  return [...labelled(prompt, ...labels), ...prompt.screen.choices.map(({ key }) => key)];
}

/** The keys that have one of the `labels`, in the order of those. */
function labelled({ screen }: Prompt, ...labels: RegExp[]): string[] {
  const choices = labels.flatMap((one) => screen.choices.filter(({ label }) => one.test(label)));
  return choices.map(({ key }) => key);
}

/** The keys that are not known to start a round. */
function unusedKeys(prompt: Prompt): string[] {
  return keysOf(prompt).filter((key) => key !== prompt.worked);
}
