/** @file Which of the two things a lesson's prompts speak of. Trying cannot tell that from a fault. */
import type { Lesson } from "../trees.js";
import { CLUES } from "./clues.js";
import type { Situation } from "./replies.js";
import { mentions, type Screen } from "./Screen.js";

/** Whether the prompt for the answer is about the old thing, and whether that is certain. */
export function whoseAnswer(
  { screen, wording }: Situation,
  { thing, site }: Lesson,
): { isAboutOld: boolean; isClear: boolean } {
  const naming = screen.sentences.findLast(
    (one) => mentions(one.text, thing) || mentions(one.text, site),
  );
  const text = naming?.text ?? wording;
  const namesOld =
    mentions(text, site) || /\b(my|mine|old|previous|original|i guessed|i said)\b/.test(text);
  const namesNew = mentions(text, thing) || /\b(new|yours|your (?!question))/.test(text);
  const isNamed = namesOld ? !namesNew : namesNew || text.includes("your question");
  // "Would the answer be no?" turns the reply round once more.
  const isClear = isNamed && !/\b(no|not|false|non|nein|nicht|não)\b/.test(`${text} ${wording}`);
  return { isAboutOld: namesOld && !namesNew, isClear };
}

/**
 * The answer for the new thing that the request for the question announces. It is no if it says
 * "no for" the new thing or "yes for" the old, and it is unknown if the request is not English.
 */
export function statedSide({ text }: Screen, { thing, site }: Lesson): boolean | undefined {
  const isFor = String.raw`\W+(answer )?for (an? |the )?`;
  const no = `\\b(no|false)${isFor}(${thing}|your)|\\b(yes|true)${isFor}(${site}|m[yi])`;
  if (new RegExp(no, "i").test(text)) return false;
  return CLUES.question.test(text.toLowerCase()) ? true : undefined;
}
