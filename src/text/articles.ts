/** @file Puts a thing into a sentence: "an elephant", "a unicorn", "Reggie". */
import { createRequire } from "node:module";
import { isNameless, isWholeQuestion, phraseOf } from "./names.js";

const require = createRequire(import.meta.url);

/** Chooses between "a" and "an" for a name. */
export type ArticleRule = (name: string) => string;

/** Words that already do an article's work, and owners: "my cat", "Ada's cat". */
const HAS_ARTICLE =
  /^(?:an?|the|some|any|my|your|his|her|its|our|their|this|that|these|those)\s|^(?:some|any|every|no)(?:one|body|thing)\b|^\p{Lu}\S*['’]s\s/u;

/** Plurals, as far as spelling can tell ("scissors" but not "walrus"), and common uncounted things. */
const IS_UNCOUNTED =
  /^(?!.* of |.*\b(?:atlas|canvas|gas|lens|rhinoceros|thermos)$).*[^isu'’]s$|^(?:air|bread|broccoli|butter|cheese|coffee|grass|honey|milk|money|music|rain|rice|salt|sand|snow|soup|spaghetti|sugar|tea|water)$/;

/** The rule of English, which goes by sound: "an hour", "a unicorn", "a ewe". */
function bySound(name: string): string {
  // The library knows whole words, and misses "ewe" and compounds such as "hourglass".
  if (/^ew/i.test(name)) return "a";
  if (/^(?:hour|heir)/i.test(name)) return "an";
  const indefinite = require("indefinite") as (word: string, options: object) => string;
  const withoutAccents = name.normalize("NFD").replace(/\p{Mark}/gu, "");
  return indefinite(withoutAccents, { articleOnly: true });
}

/** The rule of the handouts' sample runs, which say "a elephant". */
export function alwaysA(): string {
  return "a";
}

/** A leaf as it reads after "I was thinking of". A question that names nothing is quoted. */
export function withArticle(leaf: string, rule: ArticleRule = bySound): string {
  if (isNameless(leaf)) return `"${leaf}"`;
  if (isWholeQuestion(leaf) || !needsArticle(leaf)) return phraseOf(leaf);
  return `${rule(leaf)} ${leaf}`;
}

/** The guess for a leaf, such as "Is it" + "an owl". A whole question is asked as it stands. */
export function asGuess(opening: string, leaf: string, rule: ArticleRule = bySound): string {
  return isWholeQuestion(leaf) ? leaf : `${opening} ${withArticle(leaf, rule)}`;
}

/** A name is proper if its first and last words have capitals: "Big Ben", not "Komodo dragon". */
function needsArticle(name: string): boolean {
  const isEnglishLike = /^[\p{Script=Latin}\d]/u.test(name);
  const isProper = /^\p{Lu}/u.test(name) && !/\s\p{Ll}\S*$/u.test(name);
  const hasArticle = HAS_ARTICLE.test(name) || HAS_ARTICLE.test(name.toLowerCase());
  return isEnglishLike && !isProper && !hasArticle && !IS_UNCOUNTED.test(name);
}
