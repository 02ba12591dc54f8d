/** @file The list of courses. A dialogue added here can be chosen with `--course`. */
import type { Dialogue } from "../../Dialogue.js";
import { Comsc205Dialogue } from "../dialogues/Comsc205Dialogue.js";
import { Cps100Dialogue } from "../dialogues/Cps100Dialogue.js";
import { Csc236Dialogue } from "../dialogues/Csc236Dialogue.js";
import type { Terminal } from "../dialogues/Terminal.js";

/** How one course's game talks and starts. */
export interface Course {
  /** What `--course` calls it. */
  readonly name: string;
  /** The class of its dialogue. */
  readonly Wording: new (terminal: Terminal) => Dialogue;
  /** How it asks for a file. */
  readonly filePrompt: string;
  /** The supplied tree to play when no file is given. If this is left out, the game asks for a file. */
  readonly start?: string;
}

const WHICH_TREE = "Which tree? (name or number) ";

/** The courses that `--course` can choose. The first is the default. */
export const COURSES: readonly [Course, ...Course[]] = [
  { name: "comsc205", Wording: Comsc205Dialogue, filePrompt: WHICH_TREE },
  { name: "cps100", Wording: Cps100Dialogue, filePrompt: "file: " },
  { name: "csc236", Wording: Csc236Dialogue, filePrompt: WHICH_TREE, start: "csc236.dat" },
];
