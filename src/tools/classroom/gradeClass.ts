/** @file One whole run: from a download to the marks sheet, the feedback and the gradebook. */
import fs from "node:fs";
import path from "node:path";
import type { Encoding } from "../../support/files/Encoding.js";
import { attempt, explainingFailure } from "../../support/files/failures.js";
import { writeFile } from "../../support/files/write.js";
import { UsageError } from "../../support/terminal/commandLine.js";
import { stderr, stdout } from "../../support/terminal/output.js";
import { feedbackText } from "./feedback.js";
import { checkFeedbackFolder, feedbackFiles } from "./feedbackFolder.js";
import { Gradebook } from "./Gradebook.js";
import { gradescopeJson } from "./gradescopeJson.js";
import { groupsOf } from "./groups.js";
import { findHandIns, type HandIn } from "./handIns.js";
import { markClass } from "./markClass.js";
import { MarksSheet } from "./MarksSheet.js";
import { Matching } from "./Matching.js";
import { namesAgree } from "./names.js";
import { checkKind, checkOutputs } from "./outputs.js";
import { csv, fullReport, headline, outsideTotal } from "./reports.js";
import { hasTotal, totals, type Marker, type Result, type Student } from "./Result.js";
import { summary } from "./summary.js";
import { planUpload, type Book } from "./uploadPlan.js";

/** The command's options that concern the class, and not the way of marking. */
export type ClassOptions = Partial<
  Record<
    "gradebook" | "column" | "upload" | "marks" | "feedback" | "details" | "csv" | "json",
    string
  >
> & { readonly encoding?: Encoding };

/** A file to write, and what to say once it is written. */
interface Output {
  readonly file: string;
  readonly content: string | Buffer;
  readonly note?: string;
}

/**
 * Marks `work`, reports, and returns the exit status. Mistakes are found before any marking, and
 * nothing is written until the marking is over, so a run that fails leaves every file as it was.
 */
export async function gradeClass(
  work: readonly string[],
  marker: Marker,
  options: ClassOptions,
): Promise<number> {
  const gradebook = options.gradebook
    ? new Gradebook(options.gradebook, options.column, options.encoding)
    : undefined;
  const rowsById = groupsOf(gradebook?.export.rows ?? [], ({ id }) => id);
  const roster = (id: string, name: string): boolean =>
    rowsById.get(id)?.some((row) => namesAgree(name, row.name)) ?? false;
  const { handIns, strays } = await findHandIns(work, roster);
  const book = gradebook && { gradebook, matching: new Matching(gradebook.export, handIns) };
  checkHandIns(handIns, options, book);
  const students = handIns.map((handIn) => withDetails(handIn, book));
  const { ownFiles, olderFeedback } = checkFiles(students, marker, options, work);
  const readSheet = (): MarksSheet | undefined =>
    options.marks ? new MarksSheet(options.marks, students, marker, options.encoding) : undefined;
  const before = readSheet();
  before?.table.bytes(); // This throws if the sheet could not be saved with its new rows.
  const chosen = students.map((one) => ({ ...one, chosenFolder: before?.folderFor(one) }));

  const marked = await markClass(chosen, marker, ownFiles);

  const sheet = readSheet(); // Somebody may have saved it in the meantime.
  const results = marked.results.map((result) => sheet?.merge(result) ?? result);
  const outputs = reportsFor(results, marker, options);
  const lists = {
    "New totals": sheet?.table.body.length ? firstTotals(results) : [],
    "Files that are no student's": strays,
    "In the sheet, but not counted": sheet?.unused() ?? [],
    "Feedback from an earlier run, not rewritten": olderFeedback,
  };
  if (options.upload && book) {
    const plan = planUpload(options.upload, results, marker, book);
    outputs.push({ file: options.upload, content: plan.content, note: plan.note });
    Object.assign(lists, plan.lists);
  }
  if (marked.signal !== 0) {
    report(results, book, lists);
    const count = `${marked.finished} of ${results.length}`;
    stdout.tell(
      `Interrupted after ${count}. The rest need a look, and no earlier file is replaced.`,
    );
    // Half a run must not replace a whole one, or leave a "?" for each student that it did not reach.
    writeAll(outputs.filter(({ file }) => !fs.existsSync(file)));
    return process.exit(marked.signal); // Only an exit ends the programs that still run.
  }

  const content = sheet?.table.bytes();
  if (options.marks && content) outputs.unshift({ file: options.marks, content });
  report(results, book, lists);
  for (const line of [...outsideTotal(marker), ...advice(results, options, sheet)]) {
    stdout.tell(line);
  }
  const isClean = ({ marks, hold }: Result): boolean =>
    !hold && marks.every(({ outcome }) => outcome === "passed" || outcome === "waits for a person");
  return writeAll(outputs) && results.every(isClean) ? 0 : 1;
}

/** The students who have a total, of whom the sheet remembered none. */
function firstTotals(results: readonly Result[]): string[] {
  return results
    .filter((result) => hasTotal(result) && result.earlierTotals?.length === 0)
    .map((result) => `${result.label} ${totals(result).score}/${totals(result).points}`);
}

/** Shows one student's every mark, or a line for each of several. A summary follows if it adds anything. */
function report(
  results: readonly Result[],
  book: Book | undefined,
  lists: Record<string, readonly string[]>,
): void {
  stdout.say(`${results.map(results.length > 1 ? headline : fullReport).join("\n")}\n`);
  const hasNews =
    results.some(({ hold, change }) => hold ?? change) || Object.values(lists).flat().length > 0;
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

/**
 * Throws if an output could not be written, or would replace an input or a file of another kind.
 * `ownFiles` are the full paths of the files that belong to the run, and so are nobody's work.
 */
function checkFiles(
  students: readonly Student[],
  marker: Marker,
  options: ClassOptions,
  work: readonly string[],
): { ownFiles: Set<string>; olderFeedback: string[] } {
  const { json, csv, upload, marks, details, feedback, gradebook } = options;
  const named = [json, csv, upload, marks, details].filter((file) => file !== undefined);
  const exports = gradebook ? [gradebook] : [];
  const perStudent = feedback ? [...feedbackFiles(students, feedback).keys()] : [];
  const olderFeedback = feedback ? checkFeedbackFolder(feedback, perStudent, marker.title) : [];
  checkOutputs([...named, ...perStudent], [...work, ...marker.files, ...exports], feedback);
  for (const kind of ["json", "csv", "upload", "details"] as const) {
    if (options[kind]) checkKind(options[kind], kind);
  }
  const all = [...named, ...exports, ...perStudent, ...olderFeedback];
  return { ownFiles: new Set(all.map((file) => path.resolve(file))), olderFeedback };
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

/** Every file that the options ask for, apart from the sheet and the upload. */
function reportsFor(results: readonly Result[], marker: Marker, options: ClassOptions): Output[] {
  const { json, details, feedback } = options;
  const outputs: Output[] = [];
  if (json && results[0]) outputs.push({ file: json, content: gradescopeJson(results[0], marker) });
  if (options.csv) outputs.push({ file: options.csv, content: csv(results, marker) });
  if (details) {
    outputs.push({ file: details, content: `${results.map(fullReport).join("\n\n")}\n` });
  }
  for (const [file, result] of feedback ? feedbackFiles(results, feedback) : []) {
    const isReached = result.version !== undefined;
    if (isReached) outputs.push({ file, content: feedbackText(result, marker) });
  }
  return outputs;
}

/** Returns whether all were written. One that fails is reported, and does not stop the others. */
function writeAll(outputs: readonly Output[]): boolean {
  let isWritten = true;
  for (const { file, content, note } of outputs) {
    const error = attempt(() => {
      explainingFailure(file, () => fs.mkdirSync(path.dirname(file), { recursive: true }));
      writeFile(file, content);
    });
    if (error) {
      stderr.tell(error.message);
      isWritten = false;
    } else if (note) {
      stdout.tell(note);
    }
  }
  return isWritten;
}
