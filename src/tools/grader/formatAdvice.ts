/** @file Tells an instructor, early, when the course seems to have the wrong format for the class. */
import { stderr } from "../../support/terminal/output.js";
import { COURSE_NAMES, type Course } from "./course.js";

/** One program that cannot read the files may be broken. So may two, but that is worth a note. */
const ENOUGH_TO_WARN = 2;

const EXAMPLE = String.raw`"format": { "question": "Q:{text}\n{yes}{no}", "thing": "A:{text}\n" }`;

/** How to describe another format, with an example to copy. */
export function formatAdvice({ name }: Course): string {
  const fix = COURSE_NAMES.includes(name)
    ? `describe it in a course file, and give that file to --course:\n  { "version": 2, "extends": "${name}", ${EXAMPLE} }`
    : `describe it in your course file:\n  ${EXAMPLE}`;
  return `Compare the grader's tree file with one that a student handed in. If the format differs, ${fix}`;
}

/** Counts a class's programs as they are marked, so that a long run need not be waited out. */
export class FormatWatch {
  private failures = 0;
  private hasOneRead = false;

  /** One watch serves one whole run. */
  constructor(private readonly course: Course) {}

  /** Notes a program that played from the grader's files. After that, the format is not in doubt. */
  noteRead(): void {
    this.hasOneRead = true;
  }

  /** Notes one that could not. If the first few are all like that, it says so at once, and once. */
  noteUnread(): void {
    if (this.hasOneRead || ++this.failures !== ENOUGH_TO_WARN) return;
    stderr.tell(
      `The format seems wrong: none of the first ${ENOUGH_TO_WARN} programs could play from this course's tree files. Marking goes on, and Ctrl-C stops it.`,
    );
    stderr.say(formatAdvice(this.course));
  }
}
