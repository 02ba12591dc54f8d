/** @file Puts a thing into a sentence. */

/** "a cat", and also "a elephant", as in the sample run. "the moon" is left as it is. */
export function withA(thing: string): string {
  return /^(a|an|the|some) /i.test(thing) ? thing : `a ${thing}`;
}

/** The guess for a thing, such as "Is it a cat". `phrase` is the function that adds the article. */
export function asGuess(opening: string, thing: string, phrase: (thing: string) => string): string {
  return `${opening} ${phrase(thing)}`;
}
