import { describe, expect, test } from "vitest";
import { lessonPrompt, sideWanted, statedSide } from "../../src/grader/lessonPrompts.js";
import { Prompt } from "../../src/grader/Prompt.js";

const WORDS = { things: ["gulvat", "hixtrop", "wuzgrim"], questions: ["blorvik", "zeblox"] };
const LESSON = { site: "gulvat", thing: "wuzgrim", question: "zeblox", answer: true };
const read = (text) => new Prompt(text, WORDS);

test.each([
  ["Does it blorvik? ", "blorvik"],
  ["Does it blorvik?\nYes/No:\n", "blorvik"],
  ["Does it blorvik?\nEnter yes, no, or q to quit: ", "blorvik"],
  ["Does it blorvik? (y/n/q) ", "blorvik"],
  ["Does it blorvik?\n1) Yes\n2) No\nYour choice: ", "blorvik"],
  ["Does it blorvik? It could be gulvat or hixtrop.\n", "blorvik"],
  ["1. gulvat\n2. hixtrop\n1. Does it blorvik? ", "blorvik"],
  ["Does it blorvik?\n(Anything but yes counts as no)\n", "blorvik"],
  ["GULVAT\nIs that right? ", "gulvat"],
  ["Let me guess again... is it a gulvat? ", "gulvat"],
  ["Is your thing ready to be named gulvat? ", "gulvat"],
  ["I know gulvat, hixtrop.\nShall we? ", undefined],
  ["It is gulvat!\nPlay again? ", undefined],
  ["Does it blorvik?\ngulvat\nhixtrop\nAre you ready? ", undefined],
])("%j asks about %s", (text, word) => {
  const prompt = read(text);
  expect(prompt.asksWord ? prompt.word : undefined).toBe(word);
});

test.each([
  ["Do you want to play? ", "gate"],
  ["1. Think of one\n2. Play until you quit\nFile: ", "file"],
  ["Did I read your mind? ", "confirm"],
  ["Enter a question that I can use next time...", "unknown"],
  ["Think of one, and press Enter.", "pause"],
  ["What's your name? ", "name"],
  ["Name of the file (press enter for the default): ", "file"],
  ["Would you like to load a tree from a file? ", "load"],
  ["Shall I recall what I knew before? ", "load"],
  ["You said wuzgrim, is that right? ", "confirm"],
  ["Do you really want to play again? ", "again"],
  ["Type yes to play again: ", "again"],
  ["Do you want to quit? ", "stop"],
  ["Play again? (y/n)\nYour answer: ", "again"],
  ["Save this tree to a file? (y/n) ", "save"],
  ["Play again? (y/n)\nAnything else will exit.\n", "again"],
  ["Are you sure you want another round? ", "again"],
  ["Replay ", "again"],
  ["Update the file? ", "save"],
  ["Start from scratch? ", "shortcut"],
  ["Quit without saving? ", "shortcut"],
  ["Your question (e.g. Can it play?): ", "unknown"],
  ["The animal to save in the file: ", "unknown"],
  ["Enter another question: ", "unknown"],
  ["Type your animal and press enter: ", "unknown"],
])("%j is for: %s", (text, purpose) => {
  expect(read(text).purpose).toBe(purpose);
});

test.each([
  ["Again? (y/n) ", "y"],
  ["Again? [Y/n] ", "y"],
  ["Again? (Y/N) ", "Y"],
  ["Answer 'yes' or 'no'!\nAgain? ", "yes"],
  ["Again? Enter 1 for yes, 0 for no: ", "1"],
  ["Again? (true/false) ", "true"],
  ["Give me a yes/no question: ", undefined],
])("%j spells yes as %s", (text, yes) => {
  expect(read(text).hint?.yes).toBe(yes);
});

test.each([
  ["It is gulvat. Am I wrong? ", true],
  ["Quit instead of playing again? ", true],
  ["Does wuzgrim go left or right? ", true],
  ["Play again? (1/0) ", true],
  ["Play again? (yes or no) ", false],
])("a yes to %j might be misunderstood: %s", (text, isDoubtful) => {
  expect(read(text).isDoubtful).toBe(isDoubtful);
});

test.each([
  ["1) Play a round\n2) Save your game\n3) Quit\nPick one: ", "1", "3"],
  ["[1] Load a tree  [2] Start a game  [0] Exit\n> ", "2", "0"],
  ["(P)lay again or (Q)uit? ", "P", "Q"],
  ["p - play\nq - quit\n", "p", "q"],
  ["Press Enter to play again, or type 'done' to exit: ", "", "done"],
  ["Enter a command (play/save/quit): ", "play", "quit"],
])("the menu %j plays with %j and quits with %j", (text, play, quit) => {
  const menu = read(text);
  expect([menu.purpose, menu.keyFor("play"), menu.keyFor("quit")]).toEqual(["menu", play, quit]);
});

describe("in a lesson", () => {
  test.each([
    ["Help me add a question. What was your animal? ", [], "thing"],
    ["Can you tell me what it was? ", [], "thing"],
    ["Name it in the form of a question,\nsuch as 'Is it a yak?':\n", [], "thing"],
    ["Give me a yes/no question that\nsets your object\napart from mine--> ", [], "question"],
    ["Would you like to teach me another one? ", [], "consent"],
    ["Can you give me a question? (y/n question) ", ["thing"], "question"],
    ["Is the answer yes for your thing? ", ["question"], "side"],
    ["What is the correct answer for wuzgrim? ", ["thing", "question"], "side"],
    ["Shall I add wuzgrim to my tree? ", ["thing", "question"], "consent"],
    ["How can I tell them apart? ", ["thing"], "question"],
    ["Play again? ", [], "nothing"],
  ])("%j, after %j, wants: %s", (text, given, wanted) => {
    expect(lessonPrompt(read(text), LESSON, new Set(given), true)).toBe(wanted);
  });

  test.each([
    ["And for wuzgrim? ", { answer: true, isSure: true }],
    ["What is the answer for gulvat? ", { answer: false, isSure: true }],
    ["Is it yes for wuzgrim or for gulvat? ", { isSure: false }],
    ["For wuzgrim, would the answer be no? ", { isSure: false }],
  ])("%j is answered with %j", (text, reply) => {
    expect(sideWanted(read(text), LESSON)).toMatchObject(reply);
  });

  test.each([
    ["A question that is true for a wuzgrim and false for a gulvat:", true],
    ["A question with a yes answer for gulvat:", false],
  ])("%j puts the new thing on the side %s", (text, side) => {
    expect(statedSide(read(text), LESSON)).toBe(side);
  });
});
