/** @file Marks one submission against a rubric, with the evidence for every lost point. */
import { errorCode } from "../files/failures.js";
import { plainText } from "../text/plainText.js";
import { discover } from "./discover.js";
import type { Evidence, Examiner } from "./Examiner.js";
import type { Item, Rubric } from "./rubrics.js";
import type { Run } from "./runProgram.js";
import { CannotFollow, type Submission } from "./Submission.js";

const MOST_LINES_SHOWN = 40;

/** Up to 160 characters, in whole words. Prompts run together, since typed answers are not in the output. */
const SCREEN_LINE = /.{1,160}(?= |$)|.{160}|^$/gmu;

/** How one check went. "needs a look" earns no points until a person has judged it. */
export interface Mark {
  readonly name: string;
  readonly outcome: "passed" | "failed" | "needs a look";
  readonly score: number;
  readonly points: number;
  /** Why the points were not given, or "". */
  readonly why: string;
}

/** One mark for each item of the rubric. Whatever the submission does, this returns. */
export async function mark(
  submission: Submission,
  folder: string,
  rubric: Rubric,
  isGivenFile: boolean,
): Promise<Mark[]> {
  let examiner: Examiner;
  try {
    await submission.prepare(folder);
    examiner = await discover(submission, rubric.exam, isGivenFile);
  } catch (error) {
    return rubric.items.map((item) => undecided(item, error));
  }
  const marks: Mark[] = [];
  for (const item of rubric.items) {
    try {
      marks.push(decided(item, await item.check(examiner)));
    } catch (error) {
      marks.push(undecided(item, error));
    }
  }
  return marks;
}

/** All the points or none. */
function decided({ name, points }: Item, evidence: Evidence): Mark {
  if (evidence.passed) return { name, outcome: "passed", score: points, points, why: "" };
  const [tree] = Object.values(evidence.position.files);
  const why = [
    ...(tree === undefined ? [] : [field("Tree file", `\n${tree}`)]),
    typedField(evidence.typed),
    field("Expected", evidence.expected),
    field("Appeared", evidence.appeared),
    transcript(evidence.game),
  ];
  return { name, outcome: "failed", score: 0, points, why: why.join("\n") };
}

/** For a program that could not be followed, or a folder that could not be copied. */
function undecided({ name, points }: Item, error: unknown): Mark {
  const why = [];
  if (error instanceof CannotFollow) {
    why.push(error.message);
    if (error.typed.length > 0) why.push(typedField(error.typed));
    if (error.run) why.push(transcript(error.run));
  } else if (errorCode(error) === undefined) {
    throw error;
  } else {
    why.push(
      `It could not be copied (${errorCode(error) ?? ""}). Is it a folder that you can read?`,
    );
  }
  return { name, outcome: "needs a look", score: 0, points, why: why.join("\n") };
}

/** The lines that were typed, side by side. */
function typedField(lines: readonly string[]): string {
  return field("Typed", lines.map((line) => line || "(return)").join(" | "));
}

/** What the program printed, and how it ended. */
function transcript({ stdout, stderr, end }: Run): string {
  const errors = stderr === "" ? "" : `\n${field("Its errors", `\n${stderr}`)}`;
  return field(`Transcript (it ${end})`, stdout === "" ? "no output" : `\n${stdout}`) + errors;
}

/** A label and its text: harmless, indented, and cut to a length that a person will read. */
function field(label: string, text: string): string {
  const lines = plainText(text).trimEnd().match(SCREEN_LINE) ?? [];
  const shown = lines.slice(0, MOST_LINES_SHOWN);
  if (lines.length > shown.length) shown.push("...");
  return `${label}: ${shown.join("\n  ")}`.replace(/ +$/gm, "");
}
