import { expect, test } from "vitest";
import {
  announcesNo,
  asksAboutOld,
  namesOneThing,
} from "../../../src/tools/grader/talk/lessons.js";
import { forLesson, QUESTION, THING } from "../../../src/tools/grader/talk/replies.js";
import { Screen } from "../../../src/tools/grader/talk/Screen.js";
import { SMALL_TALK } from "../../../src/tools/grader/talk/smallTalk.js";
import { comparable, wordsIn } from "../../../src/tools/grader/talk/words.js";

const WORDS = { things: ["gulvat", "hixtrop", "wuzgrim"], questions: ["blorvik", "zeblox"] };
const LESSON = { site: "gulvat", thing: "wuzgrim", question: "zeblox", answer: true };
const read = (text) => new Screen(text, WORDS);

function promptOf(text) {
  const screen = read(text);
  const spellings = [...screen.spellings, "yes/no", "y/n"];
  return { screen, wording: screen.sentences.at(-1).text, spellings };
}

test.each([
  ["Does it blorvik? ", "blorvik"],
  ["Does it blorvik? It could be gulvat or hixtrop.\n", "blorvik"],
  ["1. gulvat\n2. hixtrop\n1. Does it blorvik? ", "blorvik"],
  ["GULVAT\nIs that right? ", "gulvat"],
  ["I know gulvat, hixtrop.\nShall we? ", undefined],
])("the word of %j is %s", (text, word) => {
  expect(read(text).word).toBe(word);
});

test.each([
  ["Again? [Y/n] ", "y/n"],
  ["Again? (Y/N) ", "Y/N"],
  ["Again? (no/yes) ", "yes/no"],
  ["Answer 'yes' or 'no'!\nAgain? ", "yes/no"],
  ["Again? Enter 1 for yes, 0 for no: ", "1/0"],
  ['Again? ("y" for yes, "n" for no)', "y/n"],
  ["¿Otra? (s/n) ", "s/n"],
  ["Ещё? [да/нет] ", "да/нет"],
  ["Nochmal?\n1) Nein\n2) Ja\n", "2/1"],
  ["Saved in data/tree.txt. Again? ", undefined],
])("%j spells yes and no as %s", (text, spelling) => {
  expect(read(text).spellings[0]).toBe(spelling);
});

test.each([
  ["Ready? (y/n) ", "Sorry. Ready? (y/n) ", true],
  ["Name: ", "Name: ", true],
  ["Load?\nYour reply: ", "Ready?\nYour reply: ", false],
  ["1) Play\n2) Save\n", "1) Play\n2) Save\n", false],
])("after %j, the screen %j refuses the reply: %s", (first, second, isRefusal) => {
  expect(read(second).repeats(read(first))).toBe(isRefusal);
});

test.each([
  ["1) Play a round\n2) Save your game\n3) Quit\nPick one: ", "1", "3"],
  ["[1] Load a tree  [2] Start a game  [0] Exit\n> ", "2", "0"],
  ["(P)lay again or (Q)uit? ", "P", "Q"],
  ["Press Enter to play again, or type 'done' to exit: ", "", "done"],
  ["Enter a command (play/save/quit): ", "play", "quit"],
  ["1) Jugar\n2) Guardar\n3) Salir\nOpción: ", "1", "3"],
  ["Do you want to quit? (y/n) ", "n", "y"],
  ["Zork blat? ", "yes", "no"],
])("at %j it first tries %j to play, and %j to leave", (text, ...expected) => {
  const first = (aim) => SMALL_TALK[aim](promptOf(text)).replies[0];
  expect([first("again"), first("leave")]).toEqual(expected);
});

test("at a plain offer to play, a no is tried too, but is known to go against the wording", () => {
  const { replies, understood, contrary } = SMALL_TALK.again(promptOf("Play again? (y/n) "));
  expect([replies, understood, contrary]).toEqual([["y", "yes", "n"], ["y", "yes"], "n"]);
});

test.each([
  ["Help me add a question. What was your animal? ", THING],
  ["Name it in the form of a question: ", THING],
  ["Give me a yes/no question that sets it apart: ", QUESTION],
  ["Would you like to teach me? ", "yes"],
  ["Zork blat: ", THING],
])("a lesson that opens with %j first gets %s", (text, reply) => {
  expect(forLesson(promptOf(text), [THING, QUESTION], true).replies[0]).toBe(reply);
});

test.each([
  ["¿Y para wuzgrim? ", "new", true],
  ["What is the answer for gulvat? ", "old", true],
  ["Think of wuzgrim. Does it zeblox? ", "new", true],
  ["And for the thing I said? ", "old", false],
  ["What is the answer for your animal? ", "new", false],
  ["Ajouté wuzgrim. Et pour l'ancien ? ", "new", false],
  ["Is it yes for wuzgrim or for gulvat? ", "new", false],
  ["For wuzgrim, would the answer be no? ", "new", false],
])("%j is taken to be about the %s thing, for certain: %s", (text, whose, isCertain) => {
  expect(asksAboutOld(promptOf(text), LESSON) ? "old" : "new").toBe(whose);
  expect(namesOneThing(promptOf(text), LESSON)).toBe(isCertain);
});

test.each([
  ["A question that is true for a wuzgrim and false for a gulvat:", false],
  ["A question that answers yes or no for your animal:", false],
  ["A question that is false for a wuzgrim:", true],
  ["A question with a yes answer for gulvat:", true],
])("%j announces that the new thing is a no: %s", (text, isNo) => {
  expect(announcesNo(read(text), LESSON)).toBe(isNo);
});

test.each([
  ["Это кот?", ["кот", "который"], ["кот"]],
  ["Который час?", ["кот"], []],
  ["是金鱼吗？", ["鱼", "金鱼"], ["金鱼"]],
  ["¿Es un ATU\u0301N?", ["atun"], ["atun"]],
  ["क्या यह बिल्ली है?", ["बिल्ली", "बल्ला"], ["बिल्ली"]],
  ["An elephant seal, or a cat?", ["cat", "elephant", "elephant seal"], ["elephant seal", "cat"]],
  ["Is it C++?", ["c++"], ["c++"]],
])("%j, of the words %j, has %j", (text, known, found) => {
  expect(wordsIn(comparable(text), known)).toEqual(found);
});
