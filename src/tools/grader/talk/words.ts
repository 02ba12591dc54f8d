/** @file Finds the words of a tree in what a program printed, in any alphabet. */
import { withoutAccents } from "../../../support/text/names.js";

/** The words of the tree being played, by which the grader tells where a program is. */
export interface Vocabulary {
  readonly things: readonly string[];
  readonly questions: readonly string[];
}

/** A word with more letters than this is unlikely to be a part of another by chance. */
const SHORT_WORD = 5;

/** Each word's pattern is made once, since every sentence of every screen is searched for it. */
const patterns = new Map<string, RegExp>();

/** `text` in the one form in which words are compared: small letters, without the accents that many leave out. */
export function comparable(text: string): string {
  // Only alphabets with capitals lose their marks. In Hindi or Thai, those are the vowels.
  return text
    .toLowerCase()
    .normalize("NFC")
    .replace(/\p{LC}+/gu, withoutAccents);
}

/** Whether `text` has `word`. Both must be `comparable`. */
export function mentions(text: string, word: string): boolean {
  return text.search(patternFor(word)) >= 0;
}

/**
 * The words of `known` that `text` has, in the order in which each last appears. The longest are
 * taken out first, so "an elephant seal" does not count as "elephant" too.
 */
export function wordsIn(text: string, known: readonly string[]): string[] {
  const positions = new Map<string, number>();
  let rest = text;
  for (const word of longestIn(text, known)) {
    rest = rest.replace(patternFor(word), (found: string, position: number) => {
      positions.set(word, position);
      return " ".repeat(found.length);
    });
  }
  return [...positions].sort(([, a], [, b]) => a - b).map(([word]) => word);
}

/** What comes after the last of the words of `known` in `text`. */
export function afterWords(text: string, known: readonly string[]): string {
  const last = wordsIn(text, known).at(-1);
  return last === undefined ? text : (text.split(patternFor(last)).at(-1) ?? "");
}

/** `text` with the words of `known` taken out. */
export function withoutWords(text: string, known: readonly string[]): string {
  return longestIn(text, known).reduce((rest, word) => rest.replace(patternFor(word), ""), text);
}

/** The words of `known` that `text` mentions, the longest first. */
function longestIn(text: string, known: readonly string[]): string[] {
  return known.filter((word) => mentions(text, word)).sort((a, b) => b.length - a.length);
}

/**
 * A long word may lack its last letter, which some readers chop off. A short one must stand alone,
 * so that "cat" is not found in "category". Only letters that have capitals count as neighbours,
 * because Chinese, Japanese and Thai put no spaces between words.
 */
function patternFor(word: string): RegExp {
  let pattern = patterns.get(word);
  if (pattern === undefined) {
    const literal = word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
    const alone = String.raw`(?<![\p{LC}\d])${literal}(?![\p{LC}\d])`;
    pattern = new RegExp(word.length > SHORT_WORD ? `${literal}?` : alone, "gu");
    patterns.set(word, pattern);
  }
  return pattern;
}
