/** Generates wordings for programs/reworded.py. */
import fs from "node:fs";
import fc from "fast-check";

/** One of the listed texts for each prompt. */
function fromFile(name) {
  const lists = JSON.parse(fs.readFileSync(`${import.meta.dirname}/programs/${name}`, "utf8"));
  const prompts = Object.entries(lists).map(([key, texts]) => [key, fc.constantFrom(...texts)]);
  return fc.record(Object.fromEntries(prompts));
}

const word = fc.stringMatching(/^([bdgkmptvz][aeiou]){2,3}$/);

/** Made-up words, then `slot`, then any ending. */
const babble = (slot = "") =>
  fc
    .tuple(word, word, fc.constantFrom("?", ":", ""))
    .map(([one, two, ending]) => `${one} ${two} ${slot}`.trim() + ending);

const maybe = (prompt) => fc.oneof(fc.constant(""), prompt);

const nonsense = fc.record({
  ...Object.fromEntries(
    ["greeting", "file", "list", "win", "thing", "thanks", "saveAs"].map((key) => [key, babble()]),
  ),
  ...Object.fromEntries(["load", "gate", "offer", "save"].map((key) => [key, maybe(babble())])),
  between: fc.constant(", "),
  ask: fc.constant("{text}"),
  guess: babble("{old}"),
  question: fc.oneof(babble(), babble("{old}")),
  side: fc.oneof(
    fc.tuple(babble("{new}"), fc.constant(true)),
    fc.tuple(babble("{old}"), fc.constant(false)),
  ),
  again: fc.tuple(babble(), fc.boolean()),
  spelling: fc.constantFrom(
    ["", "yes", "no"],
    ["", "y", "n"],
    [" (y/n)", "y", "n"],
    [" (zib/zab)", "zib", "zab"],
    [" [да/нет]", "да", "нет"],
  ),
  complaint: fc.constantFrom("", "{prompt}", "gu gu ({yes}/{no})"),
  ending: fc.constantFrom(" ", "\n"),
  isQuestionFirst: fc.boolean(),
});

const LANGUAGES = {
  English: fromFile("english.json"),
  Spanish: fromFile("spanish.json"),
  nonsense,
};

/** `count` wordings in a language, the same on every run with the same `seed`. */
export function wordings(language, count, seed = 20) {
  return fc.sample(LANGUAGES[language], { seed, numRuns: count, unbiased: true });
}

/** The course that reworded.py solves. */
export const COURSE = {
  extends: "si507",
  format: "qa-two-line",
  points: { "lists the things": 1 },
};

/** The text of the file "wording". Escaping each "?" keeps the grader from taking it for a tree. */
export function wordingFile(wording) {
  return JSON.stringify(wording).replaceAll("?", "\\u003f");
}
