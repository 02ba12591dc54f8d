/** @file The exercises that `npm run starter` can make. Edit `leftToStudent` to set more or less. */

/** One exercise. Whatever its programs and tests import goes into the starter, and nothing else. */
export interface Exercise {
  readonly name: string;
  /** The methods and functions whose bodies are removed. */
  readonly leftToStudent: readonly string[];
  /** The source files of its programs. `npm start` runs the first, with `startWith`. */
  readonly programs: readonly [string, ...string[]];
  readonly startWith: string;
  /** Its tests, grouped by rubric line. */
  readonly tests: string;
  /** Becomes the starter's README.md. */
  readonly handout: string;
  /** Files to copy as they are. */
  readonly data: readonly string[];
}

const NODES_AND_GAMES = [
  "LeafNode.ask",
  "QuestionNode.ask",
  "GuessingGame.play",
  "GuessingGame.playRound",
  "UnrestrictedGuessingGame.onWrongGuess",
];

export const EXERCISES: readonly Exercise[] = [
  {
    name: "comsc205",
    leftToStudent: [...NODES_AND_GAMES, "BinaryTree.things", "GuessingGame.onWrongGuess"],
    programs: ["src/UnrestrictedGuessingGame.ts"],
    startWith: "data/tree.txt",
    tests: "test/assignments/comsc205.test.ts",
    handout: "docs/handouts/comsc205.md",
    data: ["data/tree.txt"],
  },
  {
    name: "cps100",
    leftToStudent: [...NODES_AND_GAMES, "GameTreeReader.readSubtree", "GameTreeWriter.spellNodes"],
    programs: ["src/UnrestrictedGuessingGame.ts"],
    startWith: "--course cps100",
    tests: "test/assignments/cps100.test.ts",
    handout: "docs/handouts/cps100.md",
    data: [
      "data/animal.dat",
      "test/assignments/cps100-run.txt",
      "test/assignments/cps100-after-run.dat",
    ],
  },
  {
    name: "csc236",
    leftToStudent: ["startingTree", "playRound", "play"],
    programs: ["src/labs/BinTree.ts"],
    startWith: "",
    tests: "test/labs/BinTree.test.ts",
    handout: "docs/handouts/csc236.md",
    data: ["test/assignments/csc236-run.txt"],
  },
  {
    name: "keep-score",
    leftToStudent: ["ScoreKeepingGame.playRound", "ScoreKeepingGame.onWrongGuess"],
    programs: ["src/labs/ScoreKeepingGame.ts"],
    startWith: "data/tree.txt",
    tests: "test/labs/ScoreKeepingGame.test.ts",
    handout: "docs/labs/keep-score.md",
    data: ["data/tree.txt"],
  },
  {
    name: "explain-yourself",
    leftToStudent: [
      "ExplainingDialogue.startRound",
      "ExplainingDialogue.askQuestion",
      "ExplainingDialogue.guess",
    ],
    programs: ["src/labs/ExplainingDialogue.ts"],
    startWith: "data/tree.txt",
    tests: "test/labs/ExplainingDialogue.test.ts",
    handout: "docs/labs/explain-yourself.md",
    data: ["data/tree.txt"],
  },
  {
    name: "new-format",
    leftToStudent: [
      "PathFormat.recognises",
      "PathFormat.read",
      "PathFormat.write",
      "PathFormat.readEntries",
      "PathFormat.build",
    ],
    programs: ["src/labs/PathFormat.ts"],
    startWith: "docs/labs/pets.txt",
    tests: "test/labs/PathFormat.test.ts",
    handout: "docs/labs/new-format.md",
    data: ["data/tree.txt", "docs/labs/pets.txt"],
  },
  {
    name: "forget-a-thing",
    leftToStudent: ["ForgettingGame.forget", "ForgettingGame.without"],
    programs: ["src/labs/ForgettingGame.ts"],
    startWith: "data/tree.txt",
    tests: "test/labs/ForgettingGame.test.ts",
    handout: "docs/labs/forget-a-thing.md",
    data: ["data/tree.txt"],
  },
  {
    name: "bintree",
    leftToStudent: ["startingTree", "playRound", "play", "askLesson"],
    programs: ["src/labs/BinTree.ts"],
    startWith: "",
    tests: "test/labs/BinTree.test.ts",
    handout: "docs/labs/bintree.md",
    data: ["test/assignments/csc236-run.txt"],
  },
];
