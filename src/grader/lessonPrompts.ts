/** @file Tells apart the prompts of a lesson, which programs word freely and ask in any order. */
import { OPEN } from "./phrases.js";
import { mentions, type Prompt } from "./Prompt.js";
import type { Lesson } from "./trees.js";

/** "Would you like to teach me?" or "Shall I add it?", as opposed to "What shall I add?". */
const OFFER =
  /^(?!.*\b(what|which|who|how)\b).*\b(would you like|you (want|wish)|want to|wanna|care to|(shall|should|may|can) i|will you|can you (help|teach)|mind telling)\b/;
const TEACHING = /\b(teach|learn|add|expand|extend|improve|help)\b/;
const ASKS_FOR_THING = /\b(what|who|name|animal|object|thing|item|thinking)\b/;
const ASKS_FOR_QUESTION = /(?<!\bmy )\bques(?!tions)|distinguish|differen|\bapart\b|\bask(ed)?\b/;

/** "Enter your animal in the form of a question" asks for the thing. */
const THING_AS_QUESTION = /\b(form( of)?|as) a question/;

/** What a prompt wants during a lesson. "nothing" means that the lesson is over. */
export type Wanted = "thing" | "question" | "side" | "consent" | "small talk" | "nothing";

/** `given` holds the parts that were typed already. `asksSide` is the course's rule. */
export function lessonPrompt(
  prompt: Prompt,
  lesson: Lesson,
  given: ReadonlySet<string>,
  asksSide: boolean,
): Wanted {
  if (prompt.purpose === "menu") return "nothing";
  const hasBoth = given.has("thing") && given.has("question");
  if (hasBoth) return afterBothTexts(prompt, lesson, given.has("side"), asksSide);
  return beforeBothTexts(prompt, given);
}

/** What a prompt wants while the thing or the question has yet to be typed. */
function beforeBothTexts(prompt: Prompt, given: ReadonlySet<string>): Wanted {
  const { purpose, request, isYesNo } = prompt;
  if (purpose === "confirm") return "consent";
  if (isYesNo && purpose !== "shortcut" && offersToLearn(request)) return "consent";
  const isOver = purpose === "again" || purpose === "stop";
  // "Tell me what it was, for when we play again" is still part of the lesson.
  if (isOver && (isYesNo || !OPEN.test(request))) return "nothing";
  if (isSmallTalk(prompt)) return "small talk";
  if (OFFER.test(request) && !OPEN.test(request)) return "consent";
  if (isYesNo && given.has("question") && /answer/.test(request)) return "side";
  if (isYesNo && !ASKS_FOR_QUESTION.test(request) && !/\bwh(at|o)\b/.test(request)) {
    return "consent";
  }
  if (given.has("thing")) return "question";
  return given.has("question") || !wantsQuestion(prompt) ? "thing" : "question";
}

/** What a prompt wants once the thing and the question have been typed. */
function afterBothTexts(
  prompt: Prompt,
  { thing, site }: Lesson,
  hasSide: boolean,
  asksSide: boolean,
): Wanted {
  const { purpose, request, isYesNo } = prompt;
  const speaksOfAnswer = /answer|\byes\b|\btrue\b/.test(request);
  if (!hasSide && speaksOfAnswer && mentions(request, thing)) return "side";
  if (purpose === "confirm") return "consent";
  if (isSmallTalk(prompt)) return "small talk";
  if (purpose !== "unknown") return "nothing";
  if (hasSide) return isYesNo && speaksOfAnswer && mentions(request, site) ? "side" : "nothing";
  if (OFFER.test(request) && offersToLearn(request)) return "consent";
  return asksSide || mentions(request, thing) || /answer/.test(request) ? "side" : "nothing";
}

/** "Add it to the tree?", but not "Play again, so that I can learn more?". */
function offersToLearn(request: string): boolean {
  return TEACHING.test(request) && !/\bplay\b/.test(request);
}

/** Whether a prompt can come in the middle of a lesson without being part of it. */
function isSmallTalk({ purpose, request, isYesNo }: Prompt): boolean {
  return ["pause", "file", "shortcut"].includes(purpose) || (request === "" && !isYesNo);
}

/** Whether a request is for the question, and not the thing. The last sentence with a clue decides. */
export function wantsQuestion({ sentences }: Prompt): boolean {
  // A long request may be broken over several lines.
  const whole = sentences
    .join("\n")
    .replace(/(?<![.?!:])\n/g, " ")
    .split("\n");
  const clue =
    whole.findLast((one) => ASKS_FOR_THING.test(one) || ASKS_FOR_QUESTION.test(one)) ?? "";
  return ASKS_FOR_QUESTION.test(clue) && !THING_AS_QUESTION.test(clue);
}

/** The reply to "What is the answer for ...?", which may be about the new thing or the old one. */
export function sideWanted(
  { request, sentences }: Prompt,
  lesson: Lesson,
): { answer: boolean; isSure: boolean } {
  // If it repeats the question, as in "For a cat: Does it purr?", whom it is about may come before.
  const text = mentions(request, lesson.question) ? sentences.slice(-2).join(" ") : request;
  const isAboutOld =
    mentions(text, lesson.site) ||
    /\b(my|mine|old|previous|original|wrong|i guessed|i said)\b/.test(text);
  const isAboutNew = mentions(text, lesson.thing) || /\b(new|yours|your (?!question))/.test(text);
  const isClear = isAboutOld ? !isAboutNew : isAboutNew || text.includes("your question");
  // "Would the answer be no?" turns the reply round once more.
  const isSure = isClear && !/\b(no|not|false)\b/.test(request);
  return { answer: isAboutOld && !isAboutNew ? !lesson.answer : lesson.answer, isSure };
}

/** False if the request is for a question that is "no for" the new thing, or "yes for" the old. */
export function statedSide({ sentences }: Prompt, { thing, site }: Lesson): boolean {
  const isFor = String.raw`\W+(answer )?for (an? |the )?`;
  const reversed = new RegExp(
    `\\b(no|false)${isFor}(${thing}|your)|\\b(yes|true)${isFor}(${site}|m[yi])`,
  );
  return !reversed.test(sentences.join(" "));
}
