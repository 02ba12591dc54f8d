/** @file Small helpers for the game's sentences. */
import type { BinaryTree } from "../../../BinaryTree.js";
import type { Dialogue } from "../../../Dialogue.js";
import type { Terminal } from "../../../support/dialogues/Terminal.js";

/** "a cat", and also "a elephant". A name with a capital or its own article is left as it is. */
export function withA(thing: string): string {
  const hasCapital = /^[A-Z]/.test(thing);
  const hasArticle = /^(a|an|the|some) /.test(thing);
  if (hasCapital || hasArticle) return thing;
  return `a ${thing}`;
}

/** Like `withA`, but "an elephant". */
export function withArticle(thing: string): string {
  const phrase = withA(thing);
  if (/^a [aeiou]/.test(phrase)) return "an" + phrase.slice(1);
  return phrase;
}

/** The guess for a thing, such as "Is it a cat". `phrase` is the function that adds the article. */
export function asGuess(opening: string, thing: string, phrase = withArticle): string {
  return `${opening} ${phrase(thing)}`;
}

/** `question`, ending in a question mark whether or not it had one. */
export function withQuestionMark(question: string): string {
  return question.endsWith("?") ? question : `${question}?`;
}

/** A count with its noun: "1 question", "2 questions". */
export function counted(count: number, noun: string): string {
  if (count === 1) return `1 ${noun}`;
  return `${count} ${noun}s`;
}

/** Says what the player can type. */
export function sayHowToAnswer(terminal: Terminal): void {
  terminal.say("Answer yes or no.");
}

/** Says `invitation`, and lists the things. */
export function listThings(terminal: Terminal, invitation: string, tree: BinaryTree): void {
  const things = tree.things().join(", ");
  terminal.say(`\n${invitation} I know: ${things}.`);
}

/** A round's tree, and its questions so far with their answers. */
export type Round = { tree?: BinaryTree; heard: { question: string; answer: string }[] };

/** Whether to learn `thing`. If the tree has it already, the player decides. */
export function isWanted(terminal: Terminal, thing: string, guess: string, round: Round): boolean {
  if (!round.tree?.things().includes(thing)) return true;
  terminal.say(thing === guess ? "That was my guess." : "I already know that one.");
  return terminal.askYesNo("Add it here anyway? ");
}

/** Asks until the player types one of `words`, or its first letter, and returns that word. */
export function askChoiceOn(terminal: Terminal, text: string, words: readonly string[]): string {
  const prompt = `${text} (${words.join("/")}) `;
  for (;;) {
    const typed = terminal.askLine(prompt).toLowerCase();
    for (const word of words) {
      if (typed === word || typed === word[0]) return word;
    }
    terminal.say(`Please type one of: ${words.join(", ")}.`);
  }
}

/** Has `dialogue` ask a question that has more answers than yes and no, and returns the answer. */
export function askChoice(dialogue: Dialogue, text: string, words: readonly string[]): string {
  const own = dialogue as { askChoice?(text: string, words: readonly string[]): string };
  if (own.askChoice !== undefined) return own.askChoice(text, words);
  return askChoiceOn(dialogue.terminal, text, words);
}
