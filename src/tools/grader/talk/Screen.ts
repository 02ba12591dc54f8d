/** @file Takes apart what a program has printed. It goes by shape, and knows no language. */
import { plainText } from "../../../support/text/plainText.js";
import { choicesIn, HINT, spellingsIn, type Choice } from "./offers.js";
import {
  afterWords,
  comparable,
  mentions,
  withoutWords,
  wordsIn,
  type Vocabulary,
} from "./words.js";

/** The gap between two sentences. The "1." of a menu ends none. */
const SENTENCE_END = /\n|(?<=[.?!]['"]?)(?<!\b\d\.) +/;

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
    private readonly vocabulary: Vocabulary,
  ) {
    const plain = plainText(text.slice(-8000));
    const lower = comparable(plain);
    const known = [...vocabulary.things, ...vocabulary.questions];
    const parts = lower.split(SENTENCE_END);
    this.sentences = parts
      .filter((part) => !isAdvice(part, lower))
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
    this.isYesNo = endsInHint(parts) || spellingsIn("", this.choices).length > 0;
  }

  /** The last of the tree's words: the question or the guess, if this screen has one. */
  get word(): string | undefined {
    return this.words.at(-1);
  }

  /** The frames from the sentence with `word` to the end. They show a question from a mention of it. */
  get manner(): string {
    const { word, sentences } = this;
    const start = word ? sentences.findLastIndex(({ text }) => mentions(text, word)) : -1;
    return framesOf(sentences.slice(start));
  }

  /** The frame of all that follows the tree's words. It stays the same when the tree grows. */
  get ending(): string {
    const { things, questions } = this.vocabulary;
    const whole = this.sentences.map(({ text }) => text).join("\n");
    return frameOf(afterWords(whole, [...things, ...questions]), []);
  }

  /** Whether both ask the same word of the tree in the same manner, whatever comes before it. */
  asksLike(other: Screen): boolean {
    return this.word !== undefined && this.word === other.word && this.manner === other.manner;
  }

  /** Whether it offers several keys, and they are no yes and no. */
  get isMenu(): boolean {
    return this.choices.length > 1 && !this.isYesNo;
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
    const asks = rest.some(({ text }) => text.includes("?"));
    return !this.isMenu && (isEnding(this.sentences) || (asks && isEnding(rest)));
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

/** As the second part of "Ready? Type y or n.", where the request is the question. */
function isAdvice(part: string, whole: string): boolean {
  return part.search(HINT) >= 0 && !part.includes("?") && whole.includes(`? ${part}`);
}

/** As in "Again? (y/n): ", where no word comes after the hint. */
function endsInHint(parts: readonly string[]): boolean {
  const ending = parts.findLast((part) => /[\p{L}\d]/u.test(part)) ?? "";
  const afterHint = ending.split(HINT).at(-1) ?? "";
  return afterHint !== ending && !/\p{L}{3}/u.test(afterHint);
}

/** The letters of `sentence`, less the words of `known` and whatever changes with them. */
function frameOf(sentence: string, known: readonly string[]): string {
  return withoutWords(sentence, known).replace(/\b(an?|yes|no)\b|\P{L}/gu, "");
}

/** A list is several things in one sentence, or several sentences alike but for their thing. */
function wordsOutsideLists(sentences: readonly Sentence[], vocabulary: Vocabulary): string[] {
  const known = [...vocabulary.things, ...vocabulary.questions];
  const parsed = sentences.map(({ text, frame }) => {
    const words = wordsIn(text, known);
    return { frame, words, things: words.filter((word) => vocabulary.things.includes(word)) };
  });
  return parsed.flatMap(({ frame, words, things }) => {
    const hasTwin = parsed.some(
      (other) => other.frame === frame && other.things.some((thing) => thing !== things[0]),
    );
    const isList = things.length > 1 || hasTwin;
    return isList ? words.filter((word) => !things.includes(word)) : words;
  });
}
