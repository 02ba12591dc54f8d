/** @file Which of the two things a lesson's prompts speak of. Trying cannot tell that from a fault. */
import type { Lesson } from "../trees.js";
import type { Prompt } from "./prompts.js";
import type { Screen } from "./Screen.js";
import { mentions, wordsIn } from "./words.js";

const OLD_THING = /\b(my|mine|old|previous|original|i guessed|i said)\b/;
const NEW_THING = /\b(new|yours|your (?!question))/;

/** "Would the answer be no?" turns the reply round. */
const NEGATION = /\b(no|not|false|non|nein|nicht|nao)\b/;

/** As in "And for the thing I said?", where most programs ask about the new thing. */
export function asksAboutOld(prompt: Prompt, { thing, site }: Lesson): boolean {
  const text = namingSentence(prompt, [thing, site]);
  const names = wordsIn(text, [thing, site]);
  const namesOld = names.includes(site) || OLD_THING.test(text);
  const namesNew = names.includes(thing) || NEW_THING.test(text);
  return namesOld && !namesNew;
}

/**
 * As in "¿Y para wuzgrim?". Only a thing's own name shows whose answer is wanted in any language.
 * English can put that in doubt, as in "Is wuzgrim unlike my guess?", but cannot make it certain.
 */
export function namesOneThing(prompt: Prompt, { thing, site, question }: Lesson): boolean {
  const { wording } = prompt;
  // In "Think of wuzgrim. Does it zeblox?", the name comes before the request.
  const text = mentions(wording, question) ? namingSentence(prompt, [thing, site]) : wording;
  const [name, ...others] = wordsIn(text, [thing, site]);
  if (name === undefined || others.length > 0 || NEGATION.test(`${text} ${wording}`)) return false;
  return !(name === thing ? OLD_THING : NEW_THING).test(text);
}

/** As in "Give a question that is false for wuzgrim", or one that is "true for" the old thing. */
export function announcesNo({ sentences }: Screen, { thing, site }: Lesson): boolean {
  const text = sentences.map((one) => one.text).join(" ");
  const claims = text.matchAll(/\b(no|false|yes|true)\W+(?:answer )?for (?:an? |the )?(?=(.*))/g);
  return [...claims].some(([, answer, rest = ""]) => {
    const owners = answer === "no" || answer === "false" ? [thing, "your"] : [site, "my", "mine"];
    return owners.some((owner) => rest.startsWith(owner));
  });
}

/** The last sentence with one of the `things` in it, or else the request. */
function namingSentence({ screen, wording }: Prompt, things: readonly string[]): string {
  return screen.sentences.findLast(({ text }) => wordsIn(text, things).length > 0)?.text ?? wording;
}
