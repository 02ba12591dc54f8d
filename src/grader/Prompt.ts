/** @file Works out what a program wants, from what it has printed since the last line was typed. */
import { plainText } from "../text/plainText.js";
import {
  ACTIONS,
  AFTER_RULES,
  ASIDE,
  BARE_AGAIN,
  CHOICES,
  CLOSED,
  ECHO,
  EXAMPLE,
  FILLER,
  HINT,
  INSTRUCTION,
  LABEL,
  NEGATION,
  OPEN,
  OTHER_ANSWERS,
  PURPOSES,
} from "./phrases.js";

/** How a prompt wants yes and no to be typed. */
export interface Spelling {
  readonly yes: string;
  readonly no: string;
}

/** The words of the tree being played, by which the grader tells where a program is. */
export interface Vocabulary {
  readonly things: readonly string[];
  readonly questions: readonly string[];
}

/** What a menu's choice does. */
export type Action = keyof typeof ACTIONS | "other";

/** What a prompt is for. The questions, the guess and a lesson's prompts are mostly "unknown". */
export type Purpose = keyof typeof PURPOSES | "menu" | "unknown";

/** One screenful, taken apart. Reading it is guesswork: the `Conversation` checks what follows. */
export class Prompt {
  /** Its sentences up to the request, in small letters and without hints such as "(y/n)". */
  readonly sentences: readonly string[];
  /** The sentence that asks for something. */
  readonly request: string;
  /** The tree's words in it, in order, leaving out lists of things. */
  readonly words: readonly string[];
  /** The keys of a menu, with what each does. */
  readonly choices: readonly { key: string; action: Action }[];
  /** How it says to type yes and no, if it does. */
  readonly hint: Spelling | undefined;
  /** Whether it plainly wants a yes or a no. */
  readonly isYesNo: boolean;
  /** Whether a yes might not mean what the grader takes it to mean, or might not be understood. */
  readonly isDoubtful: boolean;
  readonly purpose: Purpose;

  /** `text` is all that the program printed before it waited or ended. */
  constructor(
    readonly text: string,
    vocabulary: Vocabulary,
  ) {
    const plain = plainText(text.slice(-8000));
    const all = sentencesIn(plain);
    const requestAt = findRequest(all);
    const ending = all.slice(requestAt).join(" ");
    this.sentences = all
      .slice(0, requestAt + 1)
      .filter(saysSomething)
      .map((sentence) => sentence.replace(HINT, ""));
    this.request = this.sentences.at(-1) ?? "";
    this.words = wordsOutsideLists(all, vocabulary);
    this.choices = choicesIn(plain);
    const [yes, no] = [this.keyFor("yes"), this.keyFor("no")];
    this.hint = yes !== undefined && no !== undefined ? { yes, no } : lastHint(plain);
    const isClosed = CLOSED.test(this.request) && !OPEN.test(this.request);
    this.isYesNo = no !== undefined || ending.search(HINT) >= 0 || isClosed;
    this.isDoubtful = NEGATION.test(this.request) || (!this.hint && OTHER_ANSWERS.test(ending));
    this.purpose = this.findPurpose();
  }

  /** The last of the tree's words: the question or the guess, if this screen has one. */
  get word(): string | undefined {
    return this.words.at(-1);
  }

  /** Whether the answer is about `word`, and not about something that was printed after it. */
  get asksWord(): boolean {
    if (this.word === undefined) return false;
    if (this.purpose === "again" || this.purpose === "menu") return false;
    if (mentions(this.request, this.word)) return true;
    // After a guess, "Is that right?" is about the guess. After an echo, it is about the echo.
    return this.purpose === "unknown" || (this.purpose === "confirm" && !ECHO.test(this.request));
  }

  /** The key of the menu's first choice that does `action`. */
  keyFor(action: Action): string | undefined {
    return this.choices.find((choice) => choice.action === action)?.key;
  }

  /** Whether it offers a choice between playing, quitting and the like. */
  private isMenu(): boolean {
    const { choices, request, word } = this;
    if (choices.length < 2 || this.isYesNo || (word && mentions(request, word))) return false;
    if (AFTER_RULES.test(request) && choicesIn(request).length === 0) return false;
    return choices.some(({ action }) => ["play", "teach", "quit"].includes(action));
  }

  /** A request for text, such as "Enter another question:", has only a few possible purposes. */
  private findPurpose(): Purpose {
    if (this.isMenu()) return "menu";
    const isOpen = !this.isYesNo && (!this.request.includes("?") || OPEN.test(this.request));
    const possible = (Object.keys(PURPOSES) as (keyof typeof PURPOSES)[]).filter((purpose) => {
      if (purpose === "file") return !this.isYesNo;
      if (purpose === "again" && BARE_AGAIN.test(this.request)) return true;
      return !isOpen || ["pause", "name", "count"].includes(purpose);
    });
    return possible.find((purpose) => PURPOSES[purpose].test(this.request)) ?? "unknown";
  }
}

/** Whether `text` has `word`. A long word may lack its last letter, which some readers chop off. */
export function mentions(text: string, word: string): boolean {
  return positionOf(word, text) >= 0;
}

/** Cuts a screen into sentences in small letters. The "1." of a menu ends no sentence. */
function sentencesIn(text: string): string[] {
  const cleaned = text.toLowerCase().replace(LABEL, "").replace(EXAMPLE, "");
  return cleaned.split(/\n|(?<=[.?!]['"]?)(?<!\b\d\.) +/);
}

/** The index of the sentence that asks for something: the last, unless that is an aside. */
function findRequest(sentences: readonly string[]): number {
  const last = sentences.findLastIndex(saysSomething);
  const before = sentences.slice(0, last).findLastIndex(saysSomething);
  const [question = "", remark = ""] = [sentences[before], sentences[last]];
  const isQuestion = question.includes("?") || question.search(HINT) >= 0;
  return isQuestion && ASIDE.test(remark) ? before : Math.max(last, 0);
}

/** Whether a sentence does more than say how to answer. */
function saysSomething(sentence: string): boolean {
  return !FILLER.test(sentence.replace(HINT, "")) && !INSTRUCTION.test(sentence);
}

/** Where `word` last starts in `text`, or -1. A short word must stand alone. */
function positionOf(word: string, text: string): number {
  if (word.length > 5) return text.lastIndexOf(word.slice(0, -1));
  return text.search(new RegExp(`\\b${word}\\b`));
}

/** A list is several things in one sentence, or several sentences alike but for their thing. */
function wordsOutsideLists(sentences: readonly string[], vocabulary: Vocabulary): string[] {
  const parsed = sentences.map((sentence) => {
    const things = vocabulary.things.filter((thing) => mentions(sentence, thing));
    const frame = sentence.replace(things[0] ?? "", "").replace(/\b(an?|yes|no)\b|[^a-z]/g, "");
    return { sentence, things, frame };
  });
  return parsed.flatMap(({ sentence, things, frame }) => {
    const hasTwin = parsed.some(
      (other) => other.frame === frame && other.things.some((thing) => thing !== things[0]),
    );
    const words = [...vocabulary.questions, ...(things.length > 1 || hasTwin ? [] : things)];
    return words
      .filter((word) => mentions(sentence, word))
      .sort((a, b) => positionOf(a, sentence) - positionOf(b, sentence));
  });
}

/** The choices that `text` offers, in whichever style makes the most sense of it. */
function choicesIn(text: string): Prompt["choices"] {
  const styles = CHOICES.map((pattern, style) =>
    [...text.matchAll(pattern)].map(({ groups }) => {
      const key = groups?.key ?? "";
      const label = groups?.label ?? key;
      // In "(P)lay", the key is the first letter of the label.
      const name = (style === 1 ? key + label : label).toLowerCase();
      const action = Object.entries(ACTIONS).find(([, words]) => words.test(name))?.[0] ?? "other";
      return { key: /^(enter|return)$/i.test(key) ? "" : key, action: action as Action };
    }),
  );
  const known = (choices: Prompt["choices"]): number =>
    choices.filter(({ action }) => action !== "other").length;
  return styles.reduce((best, next) => (known(next) > known(best) ? next : best));
}

/** The last hint in `text`. In "[Y/n]" the capital only marks the default. */
function lastHint(text: string): Spelling | undefined {
  const [, yes, no] = [...text.matchAll(HINT)].at(-1) ?? [];
  if (yes === undefined || no === undefined) return undefined;
  if (yes.startsWith("Y") && no.startsWith("N")) return { yes, no };
  return { yes: yes.toLowerCase(), no: no.toLowerCase() };
}
