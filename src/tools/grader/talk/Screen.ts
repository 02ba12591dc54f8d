/** @file Takes apart what a program has printed. It goes by shape, and knows no language. */
import { plainText } from "../../../support/text/plainText.js";
import { choicesIn, HINT, spellingsIn, type Choice } from "./offers.js";

/** The words of the tree being played, by which the grader tells where a program is. */
export interface Vocabulary {
  readonly things: readonly string[];
  readonly questions: readonly string[];
}

/** One sentence, in small letters and without a hint such as "(y/n)". */
export interface Sentence {
  readonly text: string;
  /** Its letters, without the tree's words. It is the same each time that the prompt comes. */
  readonly frame: string;
}

/** All that a program printed between one line that was typed and the next. */
export class Screen {
  readonly sentences: readonly Sentence[];
  /** The tree's words in it, in order, leaving out lists of things. */
  readonly words: readonly string[];
  /** The ways to type yes and no that it suggests, the last first. */
  readonly spellings: readonly string[];
  /** Two keys with unknown labels that come with a question. The first is likely to be yes. */
  readonly keyPair: string | undefined;
  /** Whether it ends by suggesting a spelling. "Type a yes/no question:" does not. */
  readonly isYesNo: boolean;
  readonly choices: readonly Choice[];

  /** Only the end of a long `text` is read, since that is where the prompt is. */
  constructor(
    readonly text: string,
    vocabulary: Vocabulary,
  ) {
    const plain = plainText(text.slice(-8000));
    const lower = plain.toLowerCase();
    const known = [...vocabulary.things, ...vocabulary.questions];
    // The "1." of a menu ends no sentence.
    const parts = lower.split(/\n|(?<=[.?!]['"]?)(?<!\b\d\.) +/);
    // In "Ready? Type y or n.", the request is the question.
    const isAdvice = (part: string): boolean =>
      part.search(HINT) >= 0 && !part.includes("?") && lower.includes(`? ${part}`);
    this.sentences = parts
      .filter((part) => !isAdvice(part))
      .map((part) => part.replace(HINT, "").trim())
      .filter((part) => /\p{L}/u.test(part))
      .map((part) => ({ text: part, frame: frameOf(part, known) }));
    this.words = wordsOutsideLists(this.sentences, vocabulary);
    this.choices = choicesIn(plain).filter(
      ({ label }) => !known.some((word) => mentions(label, word)),
    );
    const named = spellingsIn(plain, this.choices);
    const keys = this.choices.map(({ key }) => key);
    const isPair = named.length === 0 && this.words.length > 0 && keys.length === 2;
    this.keyPair = isPair ? keys.join("/") : undefined;
    this.spellings = this.keyPair === undefined ? named : [this.keyPair];
    const ending = parts.findLast((part) => /[\p{L}\d]/u.test(part)) ?? "";
    const afterHint = ending.split(HINT).at(-1) ?? "";
    const isInHint = afterHint !== ending && !/\p{L}{3}/u.test(afterHint);
    this.isYesNo = isInHint || spellingsIn("", this.choices).length > 0;
  }

  /** The last of the tree's words: the question or the guess, if this screen has one. */
  get word(): string | undefined {
    return this.words.at(-1);
  }

  /** The frames from the sentence with `word` to the end. They show a question from a mention of it. */
  get manner(): string {
    const start = this.sentences.findLastIndex(({ text }) => mentions(text, this.word ?? ""));
    return framesOf(this.sentences.slice(start));
  }

  /** Whether both end in the same three sentences. */
  endsLike(other: Screen): boolean {
    return framesOf(this.sentences.slice(-3)) === framesOf(other.sentences.slice(-3));
  }

  /** Whether it only asks `earlier`'s request again, perhaps after a complaint. A menu does not count. */
  repeats(earlier: Screen): boolean {
    const isEnding = (some: readonly Sentence[]): boolean =>
      some.length > 0 && framesOf(some) === framesOf(earlier.sentences.slice(-some.length));
    const [, ...rest] = this.sentences;
    const isMenu = this.choices.length > 1 && !this.isYesNo;
    const asks = rest.some(({ text }) => text.includes("?"));
    return !isMenu && (isEnding(this.sentences) || (asks && isEnding(rest)));
  }

  /** Its sentences up to the request. `labels` are the frames of endings such as "Your reply:". */
  upToRequest(labels: readonly string[]): readonly Sentence[] {
    const last = this.sentences.findLastIndex(({ frame }) => !labels.includes(frame));
    return last < 0 ? this.sentences : this.sentences.slice(0, last + 1);
  }
}

/** The frames of some sentences, as one text to compare. */
function framesOf(sentences: readonly Sentence[]): string {
  return sentences.map(({ frame }) => frame).join();
}

/** Whether `text` has `word`. A long word may lack its last letter, which some readers chop off. */
export function mentions(text: string, word: string): boolean {
  return positionOf(word, text) >= 0;
}

/** Where `word` last starts in `text`, or -1. A short word must stand alone. */
function positionOf(word: string, text: string): number {
  if (word.length > 5) return text.lastIndexOf(word.slice(0, -1));
  return text.search(new RegExp(`\\b${word}\\b`));
}

/** The letters of `sentence`, less the words of `known` and whatever changes with them. */
function frameOf(sentence: string, known: readonly string[]): string {
  const present = known.filter((word) => mentions(sentence, word));
  const changing = [...present.map((word) => `${word}?`), String.raw`\b(an?|yes|no)\b|\P{L}`];
  return sentence.replace(new RegExp(changing.join("|"), "gu"), "");
}

/** A list is several things in one sentence, or several sentences alike but for their thing. */
function wordsOutsideLists(sentences: readonly Sentence[], vocabulary: Vocabulary): string[] {
  const parsed = sentences.map(({ text, frame }) => {
    return { text, frame, things: vocabulary.things.filter((thing) => mentions(text, thing)) };
  });
  return parsed.flatMap(({ text, things, frame }) => {
    const hasTwin = parsed.some(
      (other) => other.frame === frame && other.things.some((thing) => thing !== things[0]),
    );
    const words = [...vocabulary.questions, ...(things.length > 1 || hasTwin ? [] : things)];
    return words
      .filter((word) => mentions(text, word))
      .sort((a, b) => positionOf(a, text) - positionOf(b, text));
  });
}
