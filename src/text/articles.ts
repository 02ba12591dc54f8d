/** @file Puts a thing into a sentence: an elephant, a unicorn, "Reggie". */
import { guessOpeningOf, isNameless, isWholeQuestion, phraseOf } from "./names.js";

/** Words that already do an article's work, and owners: "my cat", "Ada's cat". */
const HAS_ARTICLE =
  /^(?:an?|the|some|any|my|your|his|her|its|our|their|this|that|these|those)\s|^(?:some|any|every|no)(?:one|body|thing)\b|^\p{Lu}\S*['’]s\s/u;

/** Plurals, as far as spelling can tell ("scissors" but not "walrus"), and common uncounted things. */
const IS_UNCOUNTED =
  /^(?!.* of |.*\b(?:atlas|canvas|gas|lens|rhinoceros|thermos)$).*[^isu'’]s$|^(?:air|bread|broccoli|butter|cheese|coffee|grass|honey|milk|money|music|rain|rice|salt|sand|snow|soup|spaghetti|sugar|tea|water)$/;

/** A few words, starting with a small letter: the kind of name whose grammar can be foreseen. */
const SIMPLE_NAME =
  /^(?=\p{Ll})[\p{Script=Latin}\p{Mark}-]+(?: [\p{Script=Latin}\p{Mark}\d-]+){0,3}$/u;

/** Small words that show a sentence or another language. */
const NOT_A_NAME =
  /(?:^| )(?:is|are|was|am|it|i|you|he|she|they)(?: |$)|^(?:its|un[ae]?|uma?|les?|las?|el|los|il|der|die|das|eine?|een) /;

/** Spellings that are sure to start with a vowel's sound: "owl", "umbrella", "hour". */
const TAKES_AN = /^(?:[ai]|e(?![uw])|o(?!n[ce]|ui)|u[^aeiou ]{2,}[aeiouy]|hour|heir)/;

/** Spellings that are sure to start with a consonant's sound: "cat", "ewe", "unicorn". */
const TAKES_A = /^(?!hone?st|hono|herb|x[^y])[^aeiou][a-z]*[aeiouy]|^e[uw]|^uni[cfotv]/;

/** A leaf as it reads after "Is it". Quotation marks suit any text, so they are used when in doubt. */
export function withArticle(leaf: string): string {
  if (isWholeQuestion(leaf)) return withA(leaf);
  const name = leaf.replace(/(?<=[\p{L}\d)])[\s.!,;:…]+$/u, "");
  if (!SIMPLE_NAME.test(name) || NOT_A_NAME.test(name)) return `"${name}"`;
  if (!needsArticle(name)) return name;

  const withoutAccents = name.normalize("NFD").replace(/\p{Mark}/gu, "");
  if (TAKES_AN.test(withoutAccents)) return `an ${name}`;
  return TAKES_A.test(withoutAccents) ? `a ${name}` : `"${name}"`;
}

/** A leaf as the handouts' sample runs put it, which say "a elephant". */
export function withA(leaf: string): string {
  if (isNameless(leaf)) return `"${leaf}"`;
  return isWholeQuestion(leaf) || !needsArticle(leaf) ? phraseOf(leaf) : `a ${leaf}`;
}

/** The guess for a leaf, such as "Is it" + "an owl". A whole question is asked as it stands. */
export function asGuess(
  opening: string,
  leaf: string,
  phrase: (leaf: string) => string = withArticle,
): string {
  return isWholeQuestion(leaf) ? leaf : `${opening} ${phrase(leaf)}`;
}

/** `thing` written like the other `leaves`. If most are like "Is it a hen?", it becomes a guess too. */
export function likeOtherLeaves(thing: string, leaves: readonly string[]): string {
  const guesses = leaves.filter((leaf) => guessOpeningOf(leaf) !== undefined);
  const [model] = guesses;
  if (model === undefined || guesses.length <= leaves.length / 2 || isWholeQuestion(thing))
    return thing;
  // Quotation marks belong on the screen, not in somebody's file.
  const phrase = withArticle(thing).startsWith('"') ? thing : withArticle(thing);
  return `${guessOpeningOf(model) ?? ""}${phrase}${model.endsWith("?") ? "?" : ""}`;
}

/** A name is proper if its first and last words have capitals: "Big Ben", not "Komodo dragon". */
function needsArticle(name: string): boolean {
  const isEnglishLike = /^[\p{Script=Latin}\d]/u.test(name);
  const isProper = /^\p{Lu}/u.test(name) && !/\s\p{Ll}\S*$/u.test(name);
  const hasArticle = HAS_ARTICLE.test(name) || HAS_ARTICLE.test(name.toLowerCase());
  return isEnglishLike && !isProper && !hasArticle && !IS_UNCOUNTED.test(name);
}
