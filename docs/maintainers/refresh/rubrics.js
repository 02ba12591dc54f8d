/** @file Prints the points of every built-in course as one table, for docs/instructors/grader.md. */

import { CHECK_NAMES, COURSE_NAMES, loadCourse } from "../../../dist/tools/grader/course.js";

const courses = COURSE_NAMES.map((name) => loadCourse(name));

/** Prints a label, and then a cell for each course. */
function row(label, cellFor) {
  console.log(label.padEnd(40) + courses.map((one) => String(cellFor(one)).padStart(9)).join(""));
}

row("", ({ name }) => name);
/** The points of some lines of a rubric. */
function total(lines) {
  return lines.reduce((sum, { points }) => sum + points, 0);
}

for (const check of CHECK_NAMES) {
  row(check, ({ items }) => {
    const item = items.find((one) => one.check === check);
    return item?.ifFails ?? item?.points ?? "";
  });
}
row("marked by a person", ({ rubric }) => total(rubric.filter(({ isByHand }) => isByHand)) || "");
row("total", ({ rubric }) => total(rubric));
