/** @file Puts a thing into a sentence: an elephant, a unicorn, "Reggie". */
import { guessOpeningOf, isNameless, isWholeQuestion, phraseOf, withoutAccents } from "./names.js";

/** Matches a name that needs no "a", because it starts like "the cat", "my cat" or "Ada's cat". */
const HAS_ARTICLE =
  /^(?:an?|the|some|any|my|your|his|her|its|our|their|this|that|these|those)\s|^(?:some|any|every|no)(?:one|body|thing)\b|^\p{Lu}\S*['’]s\s/u;

/** Matches common uncountable nouns, and what looks like a plural: "scissors" but not "walrus". */
const IS_UNCOUNTED =
  /^(?!.* of |.*\b(?:atlas|canvas|gas|lens|rhinoceros|thermos)$).*[^isu'’]s$|^(?:air|bread|broccoli|butter|cheese|coffee|grass|honey|milk|money|music|rain|rice|salt|sand|snow|soup|spaghetti|sugar|tea|water)$/;

/** Node is slow to look this up. As a string, it costs nothing until the first guess needs it. */
const LATIN = String.raw`\p{Script=Latin}`;

/** Matches up to four words with a small first letter. Only such a name is given "a" or "an". */
const SIMPLE_NAME = String.raw`^(?=\p{Ll})[${LATIN}\p{Mark}-]+(?: [${LATIN}\p{Mark}\d-]+){0,3}$`;

/** Matches short words which show that the text is a sentence, or is not in English. */
const NOT_A_NAME =
  /(?:^| )(?:is|are|was|am|it|i|you|he|she|they)(?: |$)|^(?:its|un[ae]?|uma?|les?|las?|el|los|il|der|die|das|eine?|een) /;

/** Spellings that are sure to start with a vowel's sound: "owl", "umbrella", "hour". */
const TAKES_AN =
  /^(?:[ai]|e(?![uw])|o(?!n[ce]|ui)|u(?:gl|l[ct]|m[bp]|n[^aeiou ]|p[^aeiou ]|r[bcg]|sh)[a-z]*[aeiouy]|hour|heir)/;

/** Spellings that are sure to start with a consonant's sound: "cat", "ewe", "unicorn". */
const TAKES_A = /^(?!hone?st|hono|herb|x[^y])[^aeiou][a-z]*[aeiouy]|^e[uw][a-z]|^uni[cfotv]/;

/**
 * Matches what may be initials, where the first letter's name starts with a vowel: "an SUV". That
 * is a word of up to three letters, or one that starts as no English word does: "fbi", "nfl".
 */
const MAY_BE_INITIALS =
  /^[fhlmnrs][a-z]{0,2}\b|^(?:f[^aeiouyjlr]|[hmn][^aeiouy]|l[^aeiouyl]|r[^aeiouyh]|s[bdfgjrsvxz])/;

/** Short words that are not initials. */
const SHORT_WORD = new RegExp(
  "^(?:fan|fat|fig|fin|fir|fly|fox|fur|hat|hen|hoe|hog|hot|hut|lab|leg|lid|log|man|map|mat|mop|" +
    "mug|nap|net|new|nun|nut|ram|rat|ray|red|rib|rod|rug|sad|saw|sea|ski|sky|son|sow|spy|sun)\\b",
);

/** Returns a leaf as it should read after "Is it". When in doubt, it uses quotation marks. */
export function withArticle(leaf: string): string {
  if (isWholeQuestion(leaf)) return withA(leaf);
  const name = leaf.replace(/(?<=[\p{L}\d)])[\s.!,;:…]+$/u, "");
  if (!new RegExp(SIMPLE_NAME, "u").test(name) || NOT_A_NAME.test(name)) return `"${name}"`;
  if (!needsArticle(name)) return name;

  const plain = withoutAccents(name);
  if (TAKES_AN.test(plain)) return `an ${name}`;
  const isUnsure = MAY_BE_INITIALS.test(plain) && !SHORT_WORD.test(plain);
  return TAKES_A.test(plain) && !isUnsure ? `a ${name}` : `"${name}"`;
}

/** Like `withArticle`, but never adds "an", because the handouts' example runs say "a elephant". */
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

/** Rewrites a new `thing` as "Is it an owl?" if most of the `leaves` are written that way. */
export function likeOtherLeaves(thing: string, leaves: readonly string[]): string {
  const guesses = leaves.filter((leaf) => guessOpeningOf(leaf) !== undefined);
  const [model] = guesses;
  if (model === undefined || guesses.length <= leaves.length / 2 || isWholeQuestion(thing)) {
    return thing;
  }
  const spoken = withArticle(thing);
  // Quotation marks belong on the screen, not in somebody's file.
  const phrase = spoken.startsWith('"') ? thing : spoken;
  return `${guessOpeningOf(model) ?? ""}${phrase}${model.endsWith("?") ? "?" : ""}`;
}

/**
 * Whether `name` needs "a" or "an". Plurals do not, and nor do proper names. A name is proper if
 * its first and last words have capitals: "Big Ben", but not "Komodo dragon".
 */
function needsArticle(name: string): boolean {
  const isEnglishLike = new RegExp(`^[${LATIN}0-9]`, "u").test(name);
  const isProper = /^\p{Lu}/u.test(name) && !/\s\p{Ll}\S*$/u.test(name);
  const hasArticle = HAS_ARTICLE.test(name) || HAS_ARTICLE.test(name.toLowerCase());
  return isEnglishLike && !isProper && !hasArticle && !IS_UNCOUNTED.test(name);
}
