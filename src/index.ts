/**
 * @file The public API. It is only what a new game, node, dialogue or format needs.
 */
export { BinaryTree } from "./BinaryTree.js";
export type { Dialogue, Lesson } from "./Dialogue.js";
export { GameTreeReader } from "./GameTreeReader.js";
export { GameTreeWriter } from "./GameTreeWriter.js";
export { GuessingGame } from "./GuessingGame.js";
export { LeafNode } from "./LeafNode.js";
export { QuestionNode } from "./QuestionNode.js";
export type { FileStyle, TreeFormat } from "./TreeFormat.js";
export { TreeNode, type TreeVisitor, type WrongGuessHook } from "./TreeNode.js";
export { UnrestrictedGuessingGame } from "./UnrestrictedGuessingGame.js";

export { askChoice } from "./support/dialogues/choices.js";
export { Comsc205Dialogue } from "./support/dialogues/Comsc205Dialogue.js";
export { DialogueDecorator } from "./support/dialogues/DialogueDecorator.js";
export type { Terminal, Tone } from "./support/dialogues/Terminal.js";
export type { Encoding } from "./support/files/Encoding.js";
export { TreeFileError } from "./support/files/TreeFileError.js";
export { FORMATS } from "./support/formats/builtInFormats.js";
export type { Lines } from "./support/formats/Lines.js";
export type { Extensions, GameClass } from "./support/play/extensions.js";
export { runIfMain } from "./support/play/runIfMain.js";
export { PlainTerminal } from "./support/terminal/PlainTerminal.js";
