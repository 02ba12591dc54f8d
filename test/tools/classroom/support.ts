/** A class that is marked in the test's own process, by a marker that only reads each score. */
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fs from "node:fs";
import { buffer } from "node:stream/consumers";
import yazl from "yazl";
import { filesUnder } from "../../../src/tools/classroom/files.js";
import { gradeClass } from "../../../src/tools/classroom/gradeClass.js";
import { CannotMark } from "../../../src/tools/classroom/Result.js";
import { exitStatusFor } from "../../../src/support/terminal/commandLine.js";
import { folderWith } from "../../helpers/folder.js";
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

/** Answers every question in a sheet's `confirm` column by emptying it, and keeps all its other bytes. */
export function confirmAll(folder, sheet = "sheet.csv") {
  const text = fs.readFileSync(folder.path(sheet), "latin1").replace(/\? the [^,;\r\n]*/g, "");
  folder.write(sheet, Buffer.from(text, "latin1"));
}

export const OPTIONS = {
  marks: "sheet.csv",
  gradebook: "export.csv",
  upload: "up.csv",
  feedback: "out",
  csv: "all.csv",
};

/** A class in which Ann has 56 and Bo needs a look, with `sheet` if one is given. Zoë is missing. */
export function classWith(sheet) {
  const folder = folderWith({
    "class/ann_1_51_a.py": "56",
    "class/bo_2_52_a.py": "?",
    "export.csv": "Student,ID,Lab (1)\nPoints Possible,,100\nAnn,1,\nBo,2,\nZoë,3,\n",
  });
  if (sheet !== undefined) folder.write("sheet.csv", sheet);
  const run = (marker = markerWith({ Style: 30 }), more = {}) =>
    grade(folder, "class", { ...OPTIONS, ...more }, marker);
  /** For a sheet with no stamps, whose rows count only once they are confirmed. */
  const runConfirmed = async (...args) => {
    await run(...args);
    confirmAll(folder);
    return run(...args);
  };
  const uploaded = () => folder.read("up.csv").match(/(?<=,\d,).*/g);
  const rows = () => parse(folder.read("sheet.csv"), { columns: true, bom: true });
  /** Types `cells` in the row of that name, and saves as a spreadsheet would. */
  const type = (name, cells) => {
    const all = rows().map((row) => (row.name === name ? { ...row, ...cells } : row));
    folder.write("sheet.csv", stringify(all, { header: true }));
  };
  return { folder, run, runConfirmed, uploaded, rows, type };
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
