/** @file Tells apart the prompts of a lesson, which programs word freely and ask in any order. */
import { mentions, type Prompt } from "./Prompt.js";
import type { Lesson } from "./trees.js";

/** "Would you like to teach me?" or "Shall I add it?", as opposed to "What shall I add?". */
const OFFER =
  /^(?!.*\b(what|which|who|how)\b).*\b(would you like|you (want|wish)|want to|wanna|care to|(shall|should|may|can) i|will you|can you (help|teach))\b/;
const TEACHING = /\b(teach|learn|add|expand|extend|improve|help)\b/;
const ASKS_FOR_THING = /\b(what|who|name|animal|object|thing|item|thinking)\b/;
const ASKS_FOR_QUESTION = /(?<!\bmy )question|distinguish|differen|\bapart\b|\bask(ed)?\b/;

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
  const { purpose, request, isYesNo } = prompt;
  const hasBoth = given.has("thing") && given.has("question");
  if (purpose === "confirm") return "consent";
  if (!hasBoth && isYesNo && TEACHING.test(request) && !/\bplay\b/.test(request)) return "consent";
  if (["again", "stop", "menu"].includes(purpose)) return "nothing";
  if (purpose === "pause" || purpose === "file" || (request === "" && !isYesNo)) {
    return "small talk";
  }
  if (hasBoth && (purpose !== "unknown" || given.has("side"))) {
    const asksOtherSide =
      purpose === "unknown" && isYesNo && mentions(request, lesson.site) && /answer/.test(request);
    return asksOtherSide ? "side" : "nothing";
  }
  if (OFFER.test(request) && (!hasBoth || TEACHING.test(request))) return "consent";
  if (hasBoth) {
    return asksSide || mentions(request, lesson.thing) || /answer/.test(request)
      ? "side"
      : "nothing";
  }
  if (isYesNo && given.has("question") && /answer/.test(request)) return "side";
  if (isYesNo && !ASKS_FOR_QUESTION.test(request) && !/\bwh(at|o)\b/.test(request)) {
    return "consent";
  }
  if (given.has("thing")) return "question";
  return given.has("question") || !wantsQuestion(prompt) ? "thing" : "question";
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
  const isAboutOld = mentions(text, lesson.site) || /\b(my|mine|old|i guessed|i said)\b/.test(text);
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
