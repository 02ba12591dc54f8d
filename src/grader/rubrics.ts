/** @file What each course's marks are given for. Edit the points here to weigh them differently. */
import * as playing from "./checks.js";
import { COMSC205_EXAM, CPS100_EXAM, CSC236_EXAM, type Exam } from "./exams.js";
import * as learning from "./learningChecks.js";
import { saves } from "./savingCheck.js";

/** One automatic check, named under its line of the course's rubric. */
export interface Item {
  readonly name: string;
  readonly points: number;
  readonly check: playing.Check;
}

/** How one course is marked. */
export interface Rubric {
  readonly name: string;
  readonly exam: Exam;
  readonly items: readonly Item[];
  /** Lines that a program cannot judge. They are outside the automatic total. */
  readonly leftToAPerson: readonly string[];
}

const CHECKS = {
  "reads the file it is given": playing.readsGivenFile,
  "reads a last line that has no newline": playing.readsLastLine,
  "reads CRLF line ends": playing.readsCrlf,
  "lists the things": playing.listsThings,
  "starts from the handout's tree": playing.startsFromHandout,
  "reaches every leaf, with yes on the left": playing.reachesEveryLeaf,
  "asks whether the guess was right": playing.asksIfRight,
  "plays again": playing.playsAgain,
  quits: playing.quits,
  "learns on the yes side": learning.learnsOn("yes"),
  "learns on the no side": learning.learnsOn("no"),
  "learns at the root": learning.learnsAtRoot,
  "learns a second time": learning.learnsTwice,
  "keeps the old thing": learning.keepsOldThing,
  "keeps the rest of the tree": learning.keepsRest,
  "saves a file that reads back right": saves,
};

/** The checks under one line of a rubric, each with its points. */
function line(title: string, points: Partial<Record<keyof typeof CHECKS, number>>): Item[] {
  return Object.entries(points).map(([name, worth]) => ({
    name: `${title}: ${name}`,
    points: worth,
    check: CHECKS[name as keyof typeof CHECKS],
  }));
}

/** COMSC-205 weighs its lines equally, CPS 100E gives its own points, and CSC236 gives none. */
export const RUBRICS: readonly Rubric[] = [
  {
    name: "comsc205",
    exam: COMSC205_EXAM,
    items: [
      ...line("File Reading", {
        "reads the file it is given": 5,
        "reads a last line that has no newline": 1,
        "reads CRLF line ends": 1,
        "lists the things": 3,
      }),
      ...line("Guessing Game", {
        "reaches every leaf, with yes on the left": 5,
        "asks whether the guess was right": 2,
        "plays again": 2,
        quits: 1,
      }),
      ...line("Unrestricted Features", {
        "learns on the yes side": 2,
        "learns on the no side": 2,
        "learns at the root": 1,
        "learns a second time": 1,
        "keeps the old thing": 2,
        "keeps the rest of the tree": 2,
      }),
    ],
    leftToAPerson: ["Comments, naming, style", "The student's own tree of 16 things or more"],
  },
  {
    name: "cps100",
    exam: CPS100_EXAM,
    items: [
      ...line("Plays Game", {
        "reaches every leaf, with yes on the left": 2,
        "asks whether the guess was right": 1,
        "plays again": 0.5,
        quits: 0.5,
      }),
      // No CRLF check: the reading code that this handout supplies would fail it.
      ...line("Writes File/Reads File", {
        "reads the file it is given": 1.5,
        "reads a last line that has no newline": 0.5,
        "saves a file that reads back right": 2,
      }),
      ...line("Adds new information to tree", {
        "learns on the yes side": 1,
        "learns on the no side": 1,
        "learns at the root": 0.5,
        "learns a second time": 0.5,
        "keeps the old thing": 0.5,
        "keeps the rest of the tree": 0.5,
      }),
    ],
    leftToAPerson: [
      "User-interface (4)",
      "Coding Style (4)",
      "README (2)",
      "Sample Data Files (2)",
      "Extra credit",
    ],
  },
  {
    name: "csc236",
    exam: CSC236_EXAM,
    items: [
      ...line("Starting tree", { "starts from the handout's tree": 1 }),
      ...line("Plays a round", {
        "reaches every leaf, with yes on the left": 2,
        "asks whether the guess was right": 1,
      }),
      ...line("Learns", {
        "learns on the yes side": 1,
        "learns on the no side": 1,
        "learns a second time": 0.5,
        "keeps the old thing": 1,
        "keeps the rest of the tree": 0.5,
      }),
      ...line("Plays again", { "plays again": 1, quits: 1 }),
    ],
    leftToAPerson: ["Recursion", "Use of the BinTree class", "Style"],
  },
];
