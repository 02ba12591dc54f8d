/** @file Lists the replies that are worth trying at a prompt, the likeliest first. */
import { CLUES, LABELS } from "./clues.js";
import { reversed, spell } from "./offers.js";
import { mentions, type Screen } from "./Screen.js";

/** What the grader is trying to do. "within" is to get on to the next word of the same round. */
export type Aim = "open" | "question" | "within" | "guess" | "lesson" | "again" | "leave" | "save";

/** Replies that stand for a text. Any other is a spelling such as "y/n", or is typed as it is. */
export const FILE = "{file}";
export const COUNT = "{count}";
export const THING = "{thing}";
export const QUESTION = "{question}";

/** A prompt, with what is known about it. */
export interface Situation {
  readonly screen: Screen;
  /** The words of its request. */
  readonly wording: string;
  /** The spellings of yes and no, the likeliest first. */
  readonly spellings: readonly string[];
  /** The reply that has led on to a round from this same request. */
  readonly worked: string | undefined;
}

/** The first `understood` of the `replies` are what the wording plainly asks for. */
export interface Options {
  readonly replies: readonly string[];
  readonly understood: number;
}

/** The kinds of menu choice that each aim tries, in order. */
const ERRANDS: Partial<Record<Aim, readonly RegExp[]>> = {
  open: [LABELS.load, LABELS.teach, LABELS.play],
  again: [LABELS.teach, LABELS.play],
  leave: [LABELS.quit],
  save: [LABELS.save, LABELS.quit],
};

/** Whether a yes to this prompt plainly means another round, or plainly means none. */
export function yesPlaysAgain({ wording }: Situation): boolean | undefined {
  const { again, stop, open, negation, save, file } = CLUES;
  if ([open, negation, save, file].some((clue) => clue.test(wording))) return undefined;
  return again.test(wording) === stop.test(wording) ? undefined : again.test(wording);
}

/** Whether a prompt offers keys, and one of them is labelled as a way to play or to quit. */
export function isMenu({ screen }: Situation): boolean {
  const has = (label: RegExp): boolean => screen.choices.some((one) => label.test(one.label));
  return !screen.isYesNo && has(LABELS.play) && has(LABELS.quit);
}

/** For a prompt that is no part of the tree or of a lesson. */
export function forSmallTalk(situation: Situation, aim: Aim): Options {
  const { screen, wording, spellings, worked } = situation;
  const isLeaving = aim === "leave" || aim === "save";
  const keys = keysFor(situation, aim);
  const saying = (isYes: boolean): string[] => spellings.map((one) => spell(one, isYes));

  // Only the spelling is in doubt here. To try the other answer would excuse a fault.
  const playsAgain = aim === "open" || isMenu(situation) ? undefined : yesPlaysAgain(situation);
  if (playsAgain !== undefined) {
    const replies = saying(playsAgain !== isLeaving);
    const others = keys.filter((key) => !saying(playsAgain === isLeaving).includes(key));
    return ranked(isLeaving ? [...undoing(situation), ...replies] : replies, others);
  }

  const isConsent = CLUES.confirm.test(wording) || (aim === "save" && CLUES.save.test(wording));
  const isYes = aim !== "leave" || isConsent || CLUES.stop.test(wording);
  const [answer = "", ...respelled] = saying(isYes);
  const [contrary = "", ...contraries] = saying(!isYes);

  const isYesNo = isYesNoIn(situation);
  const clued = [];
  if (isYesNo && (isConsent || CLUES.save.test(wording))) clued.push(answer);
  else if (isLeaving) clued.push(...undoing(situation));
  if (!isYesNo && CLUES.count.test(wording)) clued.push(COUNT);
  if (!isYesNo && CLUES.file.test(wording) && !isMenu(situation)) clued.push(FILE);
  if (!isYesNo && CLUES.pause.test(wording) && !isMenu(situation)) clued.push("");

  const familiar = worked === undefined || isLeaving ? [] : [worked];
  const isClosed = wording.includes("?") && !CLUES.open.test(wording);
  const mayWantFile = !isClosed && (aim === "open" || aim === "save");
  const [one, two] = mayWantFile ? [FILE, answer] : [answer, FILE];
  const likely = isYesNo ? [answer, contrary, FILE] : [one, two, contrary];
  // Before the first question, the spelling is less certain than the answer.
  if (aim === "open" && !screen.isYesNo) {
    likely.splice(isYesNo ? 1 : 2, 0, ...respelled.slice(0, 2));
  }
  likely.push(...respelled.slice(0, 1), "", COUNT, ...contraries.slice(0, 1));
  // At the start, numbered rules look just like a menu.
  const isDoubtful = aim === "open" && isClosed;
  const hasMenu = !isYesNo && !isDoubtful && screen.choices.length > 1;
  const menu = hasMenu ? keys.slice(0, aim === "open" ? 1 : undefined) : [];
  const others = [
    ...menu,
    ...likely.slice(0, isDoubtful ? 4 : 2),
    ...keys,
    ...likely,
    ...respelled,
    ...contraries,
  ];
  return ranked(clued, [...familiar, ...others]);
}

/** For a question of the tree. Only the spelling is in doubt. */
export function forQuestion({ spellings }: Situation): Options {
  return { replies: spellings, understood: 1 };
}

/** For the prompt after a guess. It may be a pause, or take a yes to mean that the guess is wrong. */
export function forGuess(situation: Situation): Options {
  const { screen, wording, spellings } = situation;
  const [first = "", second = "", ...rest] = spellings;
  const others = [first, second, reversed(first), "", reversed(second), ...rest];
  if (CLUES.pause.test(wording) && !screen.isYesNo) return ranked([], ["", ...others]);
  const isAsked = isYesNoIn(situation) || screen.words.some((word) => mentions(wording, word));
  return ranked(isAsked && !CLUES.negation.test(wording) ? [first] : [], others);
}

/** For a prompt in a lesson. `missing` has the texts that are still to be typed. */
export function forLesson(
  situation: Situation,
  missing: readonly string[],
  isFirst: boolean,
): Options {
  const { screen, wording, spellings } = situation;
  const [side = "", ...respelled] = spellings;
  const [yes, no] = [spell(side, true), spell(side, false)];
  const wanted = textWanted(screen);
  const texts = wanted === QUESTION ? missing.toReversed() : missing;
  // Only the first prompt of a lesson is likely to be an offer to learn.
  const others = [
    ...texts.slice(0, isFirst ? 1 : 2),
    texts[0] ?? side,
    yes,
    ...texts,
    side,
    ...respelled.slice(0, 2),
    "",
    no,
    FILE,
  ];

  if (!screen.isYesNo && CLUES.pause.test(wording) && !/type|question/.test(wording)) {
    return ranked([], ["", ...others]);
  }
  if (CLUES.confirm.test(wording)) return ranked([], [yes, ...others]);
  if (missing.length === 0) return ranked(/answer/.test(wording) ? [side] : [], others);
  if (isYesNoIn(situation)) return ranked([], [missing.includes(QUESTION) ? yes : side, ...others]);
  return ranked(texts[0] === wanted ? texts.slice(0, 1) : [], others);
}

/** The text that a lesson's request asks for. The last sentence with a clue decides, if one has. */
export function textWanted({ sentences }: Screen): string | undefined {
  const { thing, question } = CLUES;
  const clue = sentences.findLast(({ text }) => thing.test(text) || question.test(text));
  return clue && (question.test(clue.text) ? QUESTION : THING);
}

/** Whether a prompt looks as if it takes a yes or a no. */
function isYesNoIn({ screen, wording }: Situation): boolean {
  return screen.isYesNo || (CLUES.closed.test(wording) && !CLUES.open.test(wording));
}

/** The opposite of the yes or the no that leads on to a round, if one does. */
function undoing({ spellings, worked }: Situation): string[] {
  const pair = [...spellings, ...spellings.map(reversed)].find(
    (one) => spell(one, true) === worked,
  );
  return pair === undefined ? [] : [spell(pair, false)];
}

/** The prompt's own keys. With no clue from their labels, playing comes first and quitting last. */
function keysFor({ screen, worked }: Situation, aim: Aim): string[] {
  const labelled = (ERRANDS[aim] ?? []).flatMap((errand) =>
    screen.choices.filter(({ label }) => errand.test(label)),
  );
  const keys = screen.choices.map(({ key }) => key);
  const rest = aim === "leave" ? keys.toReversed() : keys;
  const isLeaving = aim === "leave" || aim === "save";
  return [...labelled.map(({ key }) => key), ...rest.filter((key) => !isLeaving || key !== worked)];
}

/** Options with no reply twice. */
function ranked(understood: readonly string[], others: readonly string[]): Options {
  return {
    replies: [...new Set([...understood, ...others])],
    understood: new Set(understood).size,
  };
}
