/** A class that is marked in the test's own process, by a marker that only reads each score. */
import fs from "node:fs";
import { buffer } from "node:stream/consumers";
import yazl from "yazl";
import { filesUnder } from "../../../src/tools/classroom/files.js";
import { gradeClass } from "../../../src/tools/classroom/gradeClass.js";
import { CannotMark } from "../../../src/tools/classroom/Result.js";
import { exitStatusFor } from "../../../src/support/terminal/commandLine.js";
import { capturing } from "../../helpers/inProcess.js";

/** A hand-in's one source file holds its score out of 70, or "?". `byHand` are further lines. */
export function markerWith(byHand = {}) {
  const lines = Object.entries(byHand).map(([name, points]) => ({ name, points, isByHand: true }));
  return {
    title: "exercise lab",
    rubric: [{ name: "Works", points: 70 }, ...lines],
    leftToAPerson: [],
    files: [],
    legend: "A legend.",
    async mark(folder) {
      const file = filesUnder(folder).find((name) => name.endsWith(".py"));
      const score = parseFloat(file && fs.readFileSync(`${folder}/${file}`, "utf8"));
      if (Number.isNaN(score)) throw new CannotMark("It has no score.");
      const [outcome, why] = score === 70 ? ["passed", ""] : ["failed", "It went wrong."];
      return { marks: [{ name: "Works", points: 70, score, outcome, why }] };
    },
  };
}

/** Grades `work` in `folder`, as the command would. */
export function grade(folder, work, options = {}, marker = markerWith()) {
  return capturing(folder, "", () =>
    gradeClass([work].flat(), marker, options).catch((error) => exitStatusFor(error, "grade")),
  );
}

/** `files`, each with `prefix` before its name. */
export function under(prefix, files) {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [prefix + name, text]));
}

/** The bytes of a zip of `files`. */
export function zipOf(files, options = {}) {
  const zip = new yazl.ZipFile();
  for (const [name, text] of Object.entries(files)) zip.addBuffer(Buffer.from(text), name, options);
  zip.end();
  return buffer(zip.outputStream);
}
