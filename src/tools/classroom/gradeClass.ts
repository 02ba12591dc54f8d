/** @file One whole run: from a download to the marks sheet, the feedback and the gradebook. */
import fs from "node:fs";
import type { Encoding } from "../../support/files/Encoding.js";
import { attempt, explainingFailure } from "../../support/files/failures.js";
import { writeFile } from "../../support/files/write.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { stderr, stdout } from "../../support/terminal/output.js";
import { counted } from "../../support/text/plainText.js";
import type { Row } from "./exports.js";
import { feedbackFiles, feedbackText } from "./feedback.js";
import { Gradebook } from "./Gradebook.js";
import { findHandIns, type HandIn } from "./handIns.js";
import { markClass } from "./markClass.js";
import { MarksSheet } from "./MarksSheet.js";
import { Matching } from "./Matching.js";
import { namesAgree } from "./names.js";
import { checkOutputs } from "./outputs.js";
import { gradescopeJson } from "./gradescopeJson.js";
import { csv, fullReport, headline, outsideTotal } from "./reports.js";
import { hasTotal, statusOf, type Marker, type Result, type Student } from "./Result.js";
import { summary } from "./summary.js";

/** The command's options that concern the class, and not the way of marking. */
export type ClassOptions = Partial<
  Record<
    "gradebook" | "column" | "upload" | "marks" | "feedback" | "details" | "csv" | "json",
    string
  >
> & { readonly encoding?: Encoding };

const CHECK_CANVAS_COLUMN =
  "Before you import it, check that the assignment shows its grade as points. If it is " +
  "complete/incomplete, any mark above 0 imports as complete, and no export shows that.";

/** A gradebook, and whose row is whose. */
interface Book {
  readonly gradebook: Gradebook;
  readonly matching: Matching;
}

/** A file to write, and what to say once it is written. */
interface Output {
  readonly file: string;
  readonly content: string | Buffer;
  readonly note?: string;
}

/** Marks `work`, reports, and returns the exit status. Mistakes are found before any marking. */
export async function gradeClass(
  work: readonly string[],
  marker: Marker,
  options: ClassOptions,
): Promise<number> {
  const gradebook = options.gradebook
    ? new Gradebook(options.gradebook, options.column, options.encoding)
    : undefined;
  const rows = gradebook?.export.rows ?? [];
  const roster = (id: string, name: string): boolean =>
    rows.some((row) => row.id === id && namesAgree(name, row.name));
  const { handIns, strays } = await findHandIns(work, roster);
  const book = gradebook && { gradebook, matching: new Matching(gradebook.export, handIns) };
  checkHandIns(handIns, options, book);
  const students = handIns.map((handIn) => withDetails(handIn, book));
  prepareOutputs(students, options, [...work, ...marker.files]);
  const folders = options.marks
    ? checkSheet(options.marks, students, marker, options.encoding)
    : [];
  const chosen = students.map((one, at) => ({ ...one, chosenFolder: folders[at] }));

  const marked = await markClass(chosen, marker, ownFiles(options));

  // The sheet is read again, since somebody may have saved it in the meantime.
  const sheet = options.marks ? new MarksSheet(options.marks, marker, options.encoding) : undefined;
  const results = sheet?.merge(marked.results) ?? marked.results;
  const isCut = (result: Result): boolean => hasTotal(result) && gradebook?.cuts(result) === true;
  report(results, book, {
    "Files that are no student's": strays,
    "In the sheet, but not counted": sheet?.unused() ?? [],
    "Cut to the maximum, which is all that Moodle stores": results
      .filter(isCut)
      .map(({ label }) => label),
  });

  let outputs = outputsFor(results, marker, options, book);
  if (marked.signal !== 0) {
    // Half a run must not replace a whole one, or leave a "?" for each student that it did not reach.
    outputs = outputs.filter(({ file }) => !fs.existsSync(file));
    const count = `${marked.finished} of ${results.length}`;
    stdout.tell(
      `Interrupted after ${count}. The rest need a look, and no earlier file is replaced.`,
    );
  } else {
    for (const line of [...outsideTotal(marker), ...advice(results, options, sheet)]) {
      stdout.tell(line);
    }
    const content = sheet?.table.bytes();
    if (options.marks && content) outputs.unshift({ file: options.marks, content });
  }
  const isWritten = writeAll(outputs);
  if (marked.signal !== 0) process.exit(marked.signal); // Only an exit ends the programs that still run.
  const isClean = ({ marks, hold }: Result): boolean =>
    !hold && marks.every(({ outcome }) => outcome === "passed" || outcome === "waits for a person");
  return isWritten && results.every(isClean) ? 0 : 1;
}

/** Throws for a mistake in the marks sheet. Returns the folder that it names for each student, if any. */
function checkSheet(
  file: string,
  students: readonly Student[],
  marker: Marker,
  encoding: Encoding | undefined,
): (string | undefined)[] {
  const sheet = new MarksSheet(file, marker, encoding);
  sheet.check(students);
  return sheet.foldersFor(students);
}

/** Shows one student's every mark, or a line for each of several. A summary follows if it adds anything. */
function report(
  results: readonly Result[],
  book: Book | undefined,
  lists: Record<string, readonly string[]>,
): void {
  stdout.say(`${results.map(results.length > 1 ? headline : fullReport).join("\n")}\n`);
  const hasNews = results.some(({ hold }) => hold) || Object.values(lists).flat().length > 0;
  if (results.length > 1 || book || hasNews) stdout.tell(summary(results, book?.matching, lists));
}

/** Throws if there is nothing to mark, or if the hand-ins do not suit the options. */
function checkHandIns(handIns: readonly HandIn[], options: ClassOptions, book?: Book): void {
  const [first] = handIns;
  if (first === undefined) throw new UsageError("Give a download, or a student's zip or folder.");
  if (options.json && handIns.length > 1) {
    throw new UsageError("--json is for one submission. Use --csv for several.");
  }
  const foreign = handIns.find(
    ({ platform }) => platform && platform !== book?.gradebook.export.platform,
  );
  if (book && foreign?.platform) {
    throw new UsageError(
      `The work is from ${foreign.platform}, and its IDs are not those of ${options.gradebook ?? ""}. ` +
        "--gradebook and --upload are for Canvas and Moodle, each with its own export. Use --csv instead.",
    );
  }
  if (book === undefined || !options.upload) return;
  book.gradebook.checkColumn();
  // Going on would replace an earlier file to upload with one that has no marks.
  const { matching } = book;
  if (!handIns.some((one) => matching.rowsOf(one).length > 0 || matching.doubtAbout(one))) {
    const cause = `No ID in the work is in ${options.gradebook ?? ""}, so no mark could be filled in.`;
    const fix = "Give the platform's own download, and the export of the same course.";
    throw new UsageError(first.problem ?? `${cause} ${fix}`);
  }
}

/** `handIn` with the student's full name, and with their lateness if the gradebook has it. */
function withDetails(handIn: HandIn, book: Book | undefined): HandIn {
  const [row] = book?.matching.rowsOf(handIn) ?? [];
  const isSamePerson = row?.name && namesAgree(handIn.name ?? "", row.name);
  return {
    ...handIn,
    name: isSamePerson ? row.name : handIn.name,
    isLate: row?.isLate ?? handIn.isLate,
  };
}

/** Makes the folder for feedback. Throws if a file could not be written, or would replace an input. */
function prepareOutputs(
  students: readonly Student[],
  { json, csv, upload, marks, details, feedback, gradebook }: ClassOptions,
  inputs: readonly string[],
): void {
  const files = [json, csv, upload, marks, details].filter((file) => file !== undefined);
  if (feedback) {
    if (fs.existsSync(feedback) && !fs.statSync(feedback).isDirectory()) {
      throw new UsageError(`${feedback} is a file. Give --feedback the name of a folder.`);
    }
    explainingFailure(feedback, () => fs.mkdirSync(feedback, { recursive: true }));
    files.push(...feedbackFiles(students, feedback).keys());
  }
  checkOutputs(files, gradebook ? [...inputs, gradebook] : inputs);
}

/** The files and the folder that belong to the run itself, wherever they lie. */
function ownFiles({
  json,
  csv,
  upload,
  marks,
  details,
  feedback,
  gradebook,
}: ClassOptions): string[] {
  return [json, csv, upload, marks, details, feedback, gradebook].filter(
    (file) => file !== undefined,
  );
}

/** Says where the detail is, and how to give the marks that are still open. */
function advice(
  results: readonly Result[],
  { details, feedback }: ClassOptions,
  sheet?: MarksSheet,
): string[] {
  const lines = [];
  if (results.length > 1) {
    const every = "every mark, with the cause of each look";
    lines.push(details ? `${details} has ${every}.` : `Add --details report.txt for ${every}.`);
    if (feedback) lines.push(`${feedback} has a file for each student.`);
  }
  if (results.every(hasTotal)) return lines;
  if (sheet === undefined) {
    return [...lines, "To give the marks that need a person, add --marks sheet.csv."];
  }
  if (results.some(({ hold }) => hold)) lines.push(sheet.howToConfirm());
  lines.push(`Fill in each "?" in ${sheet.table.file}, and run the same command again.`);
  return lines;
}

/** Every file that the options ask for, apart from the sheet. */
function outputsFor(
  results: readonly Result[],
  marker: Marker,
  options: ClassOptions,
  book: Book | undefined,
): Output[] {
  const { json, details, feedback, upload } = options;
  const outputs: Output[] = [];
  if (json && results[0]) outputs.push({ file: json, content: gradescopeJson(results[0], marker) });
  if (options.csv) outputs.push(csvFor(options.csv, results, marker));
  if (details) {
    outputs.push({ file: details, content: `${results.map(fullReport).join("\n\n")}\n` });
  }
  for (const [file, result] of feedback ? feedbackFiles(results, feedback) : []) {
    const isReached = result.version !== undefined;
    if (isReached) outputs.push({ file, content: feedbackText(result, marker) });
  }
  if (upload && book) outputs.push(uploadFor(upload, results, marker, book));
  return outputs;
}

/** The plain CSV, with a warning if any score in it is not yet a total. */
function csvFor(file: string, results: readonly Result[], marker: Marker): Output {
  const isPartial = results.some((result) => statusOf(result) === "waits for a person");
  const note = `Do not upload ${file} yet. Where its status is "waits for a person", the score lacks the marks by hand.`;
  return { file, content: csv(results, marker), note: isPartial ? note : undefined };
}

/** The gradebook, with the mark of everybody who has a total. */
function uploadFor(
  file: string,
  results: readonly Result[],
  marker: Marker,
  { gradebook, matching }: Book,
): Output {
  const byRow = new Map<Row, Result>();
  for (const result of results.filter(hasTotal)) {
    for (const row of matching.rowsOf(result)) {
      if (!row.isExcused && !row.isLocked) byRow.set(row, result);
    }
  }
  // Canvas gives one member's mark to a whole group, so a teammate's blank cell could clear it.
  const leftOut = matching.isByCanvasGroups
    ? gradebook.export.rows.filter((row) => !byRow.has(row))
    : [];
  const notes = [`Wrote ${file}, with ${counted(byRow.size, "mark")} under "${gradebook.column}".`];
  if (marker.leftToAPerson.length > 0) notes.push("What is left to a person is not in the figure.");
  if (gradebook.export.platform === "Canvas") notes.push(CHECK_CANVAS_COLUMN);
  return { file, content: gradebook.filledIn(byRow, leftOut, marker), note: notes.join(" ") };
}

/** Returns whether all were written. One that fails is reported, and does not stop the others. */
function writeAll(outputs: readonly Output[]): boolean {
  let isWritten = true;
  for (const { file, content, note } of outputs) {
    const error = attempt(() => writeFile(file, content));
    if (error) {
      stderr.tell(error.message);
      isWritten = false;
    } else if (note) {
      stdout.tell(note);
    }
  }
  return isWritten;
}
