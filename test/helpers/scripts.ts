/** Names for what a player types, so that a long script reads as a story. */

/** Several steps as one script, whose answers are separated by commas. */
export function script(...steps) {
  return steps.flat().join(", ");
}

export const ENTER = "";
export const AGAIN = "y";
export const STOP = "n";
export const RIGHT_GUESS = "y";
export const WRONG_GUESS = "n";

/** At the save prompt. */
export const SAVE = ENTER;
export const DISCARD = "no";
export const DO_NOT_REPLACE = "no";

/** A wrong guess, and the lesson that follows it. */
export function teach(thing, question, answer) {
  return [WRONG_GUESS, thing, question, answer];
}

/** The way to each thing of the tree of pets, and a round that the parrot wins. */
export const TO_PARROT = ["y"];
export const TO_CAT = ["n", "n"];
export const PARROT_WINS = [...TO_PARROT, RIGHT_GUESS];
