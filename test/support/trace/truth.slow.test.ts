/** What must be true of any trace, tried on every sample hand-in, lab and example. */
import fs from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { stderr } from "../../../dist/support/terminal/output.js";
import { QueryFormat } from "../../../docs/examples/format.mjs";
import { FORMATS } from "../../../src/index.js";
import { CountsFormat } from "../../../src/labs/CountingLeaf.js";
import { MaybeFormat } from "../../../src/labs/MaybeNode.js";
import { PathFormat } from "../../../src/labs/PathFormat.js";
import { INDENTED } from "../../../src/support/formats/builtInFormats.js";
import { EXERCISE_NAMES, loadExercise } from "../../../src/tools/exercise/Exercise.js";
import { generate } from "../../../src/tools/exercise/generate.js";
import { samplesOf } from "../../../src/tools/exercise/samples.js";
import { readFrom } from "../../helpers/files.js";
import { folderWith, ROOT } from "../../helpers/folder.js";
import { PETS_FILE, run } from "../../helpers/programs.js";
import { shapeOf } from "../../helpers/trees.js";
import { playHere } from "./inProcess.js";
import { foldedLike, pageIn, pictureAt, PRELOADED, roundsIn, stepsOf, times } from "./tracing.js";

const [HASH_Q] = FORMATS;

/** Each tree, with the number of yeses that lead to a guess. */
const TREES = [
  { size: "a small tree", tree: readFrom(PETS_FILE).tree, depth: 1 },
  { size: "zoo.dat", tree: readFrom(fs.readFileSync(`${ROOT}/data/zoo.dat`)).tree, depth: 4 },
];

const FORMAT_OF = {
  cps100: HASH_Q,
  "count-guesses": new CountsFormat(),
  maybe: new MaybeFormat(),
  "new-format": new PathFormat(),
};

/** The line that the trace of a wrong sample ends at, on the small tree. */
const BLAMED = {
  "comsc205: drops what the hook returns": /^hook\(this\);.*The lesson is lost/,
  "comsc205: never stores what ask returns": /^this.yes.ask.*The lesson is lost/,
  "comsc205: stores only on the yes side": /^this.no.ask.*The lesson is lost/,
  "comsc205: has not written things": /^things\(\).*not written yet/,
  "comsc205: passes a method as the hook": /this.dialogue.askLesson.*reading 'dialogue'/,
  "cps100: reads with no base case": /lines.textAfter.*refused at its line 4/,
  "csc236: has no base case": /tree.item.*reading 'item'/,
  "forget-a-thing: uses LeafNode without importing it": /instanceof LeafNode.*is not defined/,
  "keep-score: calls itself and not super": /^this.playRound\(\);.*never ends/,
  "keep-score: no longer learns": /^super.onWrongGuess.*The lesson is lost/,
  "maybe: does not store the maybe side": /this.maybe.ask.*The lesson is lost/,
};

/** Samples that do not begin with a round, so that their pictures cannot be compared round by round. */
const NO_FIRST_ROUND = /^(does not start the game|asks to play again before)/;

/** `tree` as a file. In the format for three answers, the first question has a third. */
function fileOf(tree, format) {
  const text = `${format.write(tree).join("\n")}\n`;
  return format instanceof MaybeFormat ? `${text.replace("2", "3")}0: frog\n` : text;
}

function expectPicture(round, real) {
  const { tree } = pictureAt(round);
  expect(tree).toEqual(foldedLike(tree, real));
}

const filesShown = (page) => page.flatMap((round) => stepsOf(round).map((step) => step.file));

describe.each(EXERCISE_NAMES)("%s", (name) => {
  const exercise = loadExercise(name);
  const playable = samplesOf(exercise).filter((sample) => !NO_FIRST_ROUND.test(sample.name));
  const samples = [{ name: "the key", files: generate(exercise, "key") }, ...playable];
  const hasFile = !samples[0].files.has("src/BinTree.ts");

  describe.each(hasFile ? TREES : TREES.slice(0, 1))("on $size", ({ tree }) => {
    test.each(samples)("$name", ({ name: sample, files, fails, marks = {} }) => {
      vi.spyOn(stderr, "tell").mockReturnValue();
      const folder = folderWith({ tree: fileOf(tree, FORMAT_OF[name] ?? INDENTED) });
      const { transcript, trees } = playHere(files, folder, true);
      expect(transcript).toBe(playHere(files, folder, false).transcript);

      const page = pageIn(folder);
      expect(filesShown(page).filter((file) => !files.has(`src/${file}`))).toEqual([]);
      for (const [index, real] of trees.entries()) {
        const round = roundsIn(folder)[index];
        if (round) expectPicture(round, real);
      }
      const last = stepsOf(page.at(-1)).at(-1);
      const blame = page.at(-1).isBroken ? `${last.code} <- ${last.sentence}` : "none";
      if (tree === TREES[0].tree) expect(blame).toMatch(BLAMED[`${name}: ${sample}`] ?? "");
      const isCorrect = fails === undefined && Object.keys(marks).length === 0;
      if (isCorrect) {
        expect(roundsIn(folder).map((round) => pictureAt(round).loose)).toEqual([[], []]);
        expect(blame).toBe("none");
      }
    });
  });
});

const TEACH = "yeti, Is it shy?, y";

describe.each(TREES)("the full game on $size", ({ tree, depth }) => {
  test.each([
    ["dist/labs/ScoreKeepingGame.js", HASH_Q, `n, ${TEACH}`],
    ["dist/labs/ExplainingDialogue.js", HASH_Q, `n, ${TEACH}`],
    ["dist/labs/ForgettingGame.js", HASH_Q, `n, ${TEACH}, dog`],
    ["dist/labs/CountingLeaf.js", new CountsFormat(), `n, ${TEACH}`],
    ["dist/labs/PathFormat.js", new PathFormat(), `n, ${TEACH}`],
    ["dist/labs/MaybeNode.js", new MaybeFormat(), `n, ${TEACH}`],
    ["docs/examples/game.mjs", HASH_Q, `n, y, ${TEACH}`],
    ["docs/examples/node.mjs", HASH_Q, `no, ${TEACH}`],
    ["docs/examples/dialogue.mjs", HASH_Q, `n, ${TEACH}`],
    ["docs/examples/format.mjs", new QueryFormat(), `n, ${TEACH}`],
  ])("%s", (program, format, lesson) => {
    const text = `${format.write(tree).join("\n")}\n`;
    const game = [`${ROOT}/${program}`, "tree"];
    const [plain, traced] = [game, [...PRELOADED, ...game, "--trace", "round.html"]].map((args) => {
      const folder = folderWith({ tree: text });
      const answers = `${times(depth, "y")}, ${lesson}, n,`;
      const { stdout, status } = run(folder, args, answers);
      return { folder, result: { stdout, status, saved: folder.read("tree") } };
    });
    expect(traced.result).toEqual({ ...plain.result, saved: expect.stringContaining("yeti") });
    expect(traced.result.saved).toBe(plain.result.saved);

    const [reading, round, ...others] = pageIn(traced.folder);
    expectPicture(reading, shapeOf(tree));
    expectPicture(round, shapeOf(readFrom(plain.result.saved, [format]).tree));
    expect([reading.isBroken, round.isBroken, pictureAt(round).loose, others]).toEqual([
      false,
      false,
      [],
      [],
    ]);
    const isOurs = (file) =>
      file === program.split("/").at(-1) ||
      ["src", "src/labs"].some((dir) => fs.existsSync(`${ROOT}/${dir}/${file}`));
    expect(filesShown([reading, round]).filter((file) => !isOurs(file))).toEqual([]);
  });
});
