/** @file Prints the points of every built-in course as one table, for docs/instructors/grader.md. */

import { CHECK_NAMES, COURSE_NAMES, loadCourse } from "../../../dist/tools/grader/course.js";

const courses = COURSE_NAMES.map((name) => loadCourse(name));

/** Prints a label, and then a cell for each course. */
function row(label, cellFor) {
  console.log(label.padEnd(40) + courses.map((one) => String(cellFor(one)).padStart(9)).join(""));
}

row("", ({ name }) => name);
for (const check of CHECK_NAMES) row(check, ({ points }) => points[check] ?? "");
row("total", ({ items }) => items.reduce((sum, { points }) => sum + points, 0));
