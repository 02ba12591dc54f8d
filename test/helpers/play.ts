import { Comsc205Dialogue } from "../../src/support/dialogues/Comsc205Dialogue.js";
import { transcriptOf } from "./ScriptedTerminal.js";
import { shapeOf, treeOf } from "./trees.js";

/** Plays a whole game. `answers` are separated by commas. Returns what was said and the tree. */
export function play(Game, shape, answers, newDialogue = (t) => new Comsc205Dialogue(t)) {
  const tree = treeOf(shape);
  const transcript = transcriptOf(answers.split(/,\s*/), (terminal) => {
    new Game(tree, newDialogue(terminal)).play();
  });
  return { transcript, shape: shapeOf(tree) };
}
