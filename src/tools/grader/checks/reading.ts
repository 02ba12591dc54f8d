/** @file Checks of reading tree files. */
import { treesIn } from "../ownFormats.js";
import { fileText } from "../treeText.js";
import { rootOf, thingsOf, TOPICS } from "../trees.js";
import type { Examiner } from "./Examiner.js";
import { failed, failedIfSure, hasEnded, PASSED, printedIn, turnsBefore } from "./findings.js";
import { unsure, type Evidence, type Finding } from "./findings.js";
import { reachableThing } from "./playing.js";

/** COMSC-205's handout asks for a tree with this many things. */
const ENOUGH_THINGS = 16;

/**
 * The student's own tree is big enough, and in the format that the program plays from. It never
 * fails: a small tree may be the supplied one, beside a large one that only its author can read.
 */
export function comesWithTree({ course, recordings }: Examiner): Finding {
  const trees = treesIn(recordings.workspace.master)
    .filter(({ format, indent = course.indent }) => {
      return format === course.format && indent === course.indent;
    })
    .map(({ file, things }) => ({ file, count: new Set(things).size }));
  if (trees.some(({ count }) => count >= ENOUGH_THINGS)) return PASSED;
  const found = trees.map(({ file, count }) => ` ${file} has ${count}.`).join("");
  const why = `No tree file with ${ENOUGH_THINGS} different things was found in the course's format.${found}`;
  return { outcome: "waits for a person", why };
}

/** The names fixed in the source get another tree, so the first question shows which file was read. */
export async function readsGivenFile(examiner: Examiner): Promise<Finding> {
  const { course, recordings, fixedNames, passesName, file } = examiner;
  if (fixedNames.length === 0) return PASSED;
  const decoy = fileText([TOPICS[1].question, TOPICS[1].thing, TOPICS[0].thing], course);
  const isRight = (game: Evidence): boolean => game.rounds[0]?.seen[0] === rootOf(examiner.shape);
  examiner.passesName = !passesName;
  const other = await examiner
    .oneRound({ decoy })
    .finally(() => (examiner.passesName = passesName));
  if (isRight(other)) return PASSED;
  const { score, turns } = await examiner.pursue({
    aims: ["open"],
    fullScore: 1,
    measure: async () => {
      const game = await examiner.oneRound({ decoy });
      return { score: Number(isRight(game)), turns: turnsBefore(game, 0) };
    },
  });
  if (score > 0) return PASSED;

  const game = await examiner.oneRound({ decoy });
  if (course.fileFrom === "command line" && !recordings.launch.run.includes("{}")) {
    return unsure(game, "It was given no file, because --run has no {}.");
  }
  const speaksOfFiles = turns.some(({ wording }) => /file|default/.test(wording));
  if (game.rounds[0]?.seen[0] !== TOPICS[1].question || speaksOfFiles) {
    return unsure(game, "It is not clear how to tell it which file to read.");
  }
  const appeared = "another tree, which was put under the file name that is fixed in the source";
  return failedIfSure(game, `the tree in ${file}`, appeared, 0, turns.length);
}

/** Finds a reader that chops each line's last character, taking it to be a newline. */
export async function readsLastLine(examiner: Examiner): Promise<Finding> {
  const text = fileText(examiner.shape, examiner.course).trimEnd();
  const things = thingsOf(examiner.shape).sort((a, b) => text.indexOf(a) - text.indexOf(b));
  const last = things.at(-1) ?? "";
  const expected = `${last}, from a file with no final newline`;
  return playsAlike(examiner, text, last, expected, (printed) =>
    printed.includes(last) ? undefined : last.slice(0, -1),
  );
}

/** A file from Windows must play like any other, and put no carriage return on the screen. */
export async function readsCrlf(examiner: Examiner): Promise<Finding> {
  const text = fileText(examiner.shape, examiner.course).replaceAll("\n", "\r\n");
  const thing = await reachableThing(examiner);
  const returns = (printed: string): number => printed.split("\r").length;
  const usual = returns(printedIn(await examiner.play({}, [thing])));
  return playsAlike(
    examiner,
    text,
    thing,
    "the same game from a file with CRLF line ends",
    (printed) => (returns(printed) > usual ? "a stray carriage return in the text" : undefined),
  );
}

/** Plays to `thing` from the file `text`. Only the file differs from a game that works, so it is the cause. */
async function playsAlike(
  examiner: Examiner,
  text: string,
  thing: string,
  expected: string,
  flawIn: (printed: string) => string | undefined,
): Promise<Finding> {
  const usual = await examiner.reaches({}, thing);
  if (usual.outcome !== "passed") {
    return unsure(usual.game, `It does not reach ${thing} even from the usual file.`);
  }
  const finding = await examiner.reachesAlone({ text }, thing);
  const game = finding.game as Evidence;
  if (finding.outcome === "needs a look" && !hasEnded(game)) return finding;
  const seen = game.rounds[0]?.seen.join(", then ") ?? "no question";
  const flaw = finding.outcome === "passed" ? flawIn(printedIn(game)) : seen;
  return flaw === undefined ? PASSED : failed(game, expected, flaw);
}
