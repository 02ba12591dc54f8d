/** @file The exercises that `npm run starter` can make. docs/starters.md says how to add one. */

/** One exercise. Whatever its programs and tests import goes into the starter, and nothing else. */
export interface Exercise {
  readonly name: string;
  /** The methods and functions whose bodies are removed, in the order that suits a student. */
  readonly leftToStudent: readonly string[];
  /** The source file that `npm start` runs, and any others, each under the name of its script. */
  readonly programs: { readonly start: string; readonly [script: string]: string };
  /** What the programs are given on the command line: a tree file, or "" for nothing. */
  readonly startWith: string;
  /** The folder in standIns/ that has its `main` and its way of reading files. */
  readonly standIns: "hashQ" | "common";
  /** Its test file, which has one group of tests for each line of the rubric. */
  readonly tests: string;
  /** The page that becomes the starter's README.md. */
  readonly handout: string;
  /** Files to copy. The key is the path in the starter, and the value is the path here. */
  readonly data: Readonly<Record<string, string>>;
}

const NODES_AND_ROUNDS = [
  "LeafNode.ask",
  "QuestionNode.ask",
  "GuessingGame.playRound",
  "GuessingGame.play",
];

/** Five things: few enough to draw on paper, and too few to pass as a student's own tree. */
const SMALL_TREE = { "data/tree.txt": "docs/handouts/tree.txt" };

const CSC236_RUN = { "test/assignments/csc236-run.txt": "test/assignments/csc236-run.txt" };

export const EXERCISES: readonly Exercise[] = [
  {
    name: "comsc205",
    leftToStudent: [
      "BinaryTree.things",
      ...NODES_AND_ROUNDS,
      "GuessingGame.onWrongGuess",
      "UnrestrictedGuessingGame.onWrongGuess",
    ],
    programs: { start: "src/UnrestrictedGuessingGame.ts", restricted: "src/GuessingGame.ts" },
    startWith: "data/tree.txt",
    standIns: "common",
    tests: "test/assignments/comsc205.test.ts",
    handout: "docs/handouts/comsc205.md",
    data: SMALL_TREE,
  },
  {
    name: "cps100",
    leftToStudent: [
      "HashQFormat.read",
      "HashQFormat.write",
      ...NODES_AND_ROUNDS,
      "UnrestrictedGuessingGame.onWrongGuess",
      "Cps100Dialogue.askLesson",
    ],
    programs: { start: "src/UnrestrictedGuessingGame.ts" },
    startWith: "",
    standIns: "hashQ",
    tests: "test/assignments/cps100.test.ts",
    handout: "docs/handouts/cps100.md",
    data: {
      "animal.dat": "data/animal.dat",
      "test/assignments/cps100-run.txt": "test/assignments/cps100-run.txt",
      "test/assignments/cps100-after-run.dat": "test/assignments/cps100-after-run.dat",
    },
  },
  {
    name: "csc236",
    leftToStudent: ["startingTree", "playRound", "play"],
    programs: { start: "src/labs/BinTree.ts" },
    startWith: "",
    standIns: "common",
    tests: "test/labs/BinTree.test.ts",
    handout: "docs/handouts/csc236.md",
    data: CSC236_RUN,
  },
  {
    name: "keep-score",
    leftToStudent: ["ScoreKeepingGame.playRound", "ScoreKeepingGame.onWrongGuess"],
    programs: { start: "src/labs/ScoreKeepingGame.ts" },
    startWith: "data/tree.txt",
    standIns: "common",
    tests: "test/labs/ScoreKeepingGame.test.ts",
    handout: "docs/labs/keep-score.md",
    data: SMALL_TREE,
  },
  {
    name: "explain-yourself",
    leftToStudent: [
      "ExplainingDialogue.askQuestion",
      "ExplainingDialogue.guess",
      "ExplainingDialogue.startRound",
    ],
    programs: { start: "src/labs/ExplainingDialogue.ts" },
    startWith: "data/tree.txt",
    standIns: "common",
    tests: "test/labs/ExplainingDialogue.test.ts",
    handout: "docs/labs/explain-yourself.md",
    data: SMALL_TREE,
  },
  {
    name: "new-format",
    leftToStudent: [
      "PathFormat.recognises",
      "PathFormat.read",
      "PathFormat.readEntries",
      "PathFormat.build",
      "PathFormat.write",
    ],
    programs: { start: "src/labs/PathFormat.ts" },
    startWith: "data/pets.txt",
    standIns: "common",
    tests: "test/labs/PathFormat.test.ts",
    handout: "docs/labs/new-format.md",
    data: { "data/pets.txt": "docs/labs/pets.txt" },
  },
  {
    name: "forget-a-thing",
    leftToStudent: ["ForgettingGame.forget", "ForgettingGame.without"],
    programs: { start: "src/labs/ForgettingGame.ts" },
    startWith: "data/tree.txt",
    standIns: "common",
    tests: "test/labs/ForgettingGame.test.ts",
    handout: "docs/labs/forget-a-thing.md",
    data: SMALL_TREE,
  },
  {
    name: "bintree",
    leftToStudent: ["startingTree", "playRound", "askLesson", "play"],
    programs: { start: "src/labs/BinTree.ts" },
    startWith: "",
    standIns: "common",
    tests: "test/labs/BinTree.test.ts",
    handout: "docs/labs/bintree.md",
    data: CSC236_RUN,
  },
  {
    name: "count-guesses",
    leftToStudent: ["CountingLeaf.ask", "CountingGame.onWrongGuess", "CountsFormat.write"],
    programs: { start: "src/labs/CountingLeaf.ts" },
    startWith: "data/counts.txt",
    standIns: "common",
    tests: "test/labs/CountingLeaf.test.ts",
    handout: "docs/labs/count-guesses.md",
    data: { "data/counts.txt": "docs/labs/counts.txt" },
  },
  {
    name: "maybe",
    leftToStudent: ["MaybeNode.ask", "MaybeNode.walk", "MaybeFormat.read"],
    programs: { start: "src/labs/MaybeNode.ts" },
    startWith: "data/maybe.txt",
    standIns: "common",
    tests: "test/labs/MaybeNode.test.ts",
    handout: "docs/labs/maybe.md",
    data: { "data/maybe.txt": "docs/labs/maybe.txt" },
  },
];
