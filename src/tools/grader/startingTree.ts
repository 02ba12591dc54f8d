/** @file Reads a course's `startingTree`: the words by which the grader knows a handout's tree. */
import * as v from "valibot";
import { comparable, wordsIn } from "./talk/words.js";
import { questionsOf, thingsOf, type Shape } from "./trees.js";

const HOW =
  'Give a thing, or [question, yes side, no side], as in ["fly", ["hunt", "owl", "hen"], "cod"].';

const WORD = v.pipe(
  v.string(HOW),
  v.regex(/\p{L}/u, "Give a word that the program prints."),
  v.regex(/^[^?!/|\n]*$/, 'Give only a word or a few, such as "fly" for "Can it fly?".'),
  v.transform((word) => comparable(word).trim()),
);

/** The schema is chosen by the look of each part, so that a mistake is named where it stands. */
const SHAPE: v.GenericSchema<unknown, Shape> = v.lazy((given) => {
  if (!Array.isArray(given)) return WORD;
  if (given.length === 3) return v.strictTuple([WORD, SHAPE, SHAPE]);
  return v.pipe(
    v.array(WORD),
    v.length(1, HOW),
    v.transform(([thing = ""]) => thing),
  );
});

/** A tree of any size. One thing may stand alone, or in brackets. */
export const STARTING_TREE = v.pipe(
  SHAPE,
  v.check(
    (shape) => ambiguousWord(shape) === undefined,
    ({ input }) =>
      `"${ambiguousWord(input) ?? ""}" could stand for two places in the tree. Give one of them another word.`,
  ),
);

/** A word that would not show where a program is. Two branches may share a question, but no thing. */
function ambiguousWord(shape: Shape): string | undefined {
  const words = [...thingsOf(shape), ...new Set(questionsOf(shape))];
  return words.find((word, i) => words.indexOf(word) < i || wordsIn(word, words)[0] !== word);
}
