/** @file Finds the students and the columns in Canvas's gradebook and in Moodle's worksheet. */
import { UsageError } from "../../support/terminal/commandLine.js";

type Table = readonly (readonly string[])[];

/** One student's row. */
export interface Row {
  readonly id: string;
  /** "" if marking is anonymous. */
  readonly name: string;
  /** What this assignment is out of, as the file writes it. */
  readonly maximum: string;
  readonly cells: readonly string[];
  readonly isExcused?: boolean;
  /** Only Moodle's worksheet says these. */
  readonly group?: string;
  readonly isLate?: boolean;
  readonly isDraft?: boolean;
  readonly isLocked?: boolean;
}

/** What differs between the platforms: the students' rows, and the columns to fill. */
export interface Export {
  readonly platform: "Canvas" | "Moodle";
  readonly rows: readonly Row[];
  readonly markColumn: number;
  readonly feedbackColumn?: number;
}

/** What the summary calls a row. */
export function labelOf({ name, id }: Row): string {
  return `${name || "Participant"} (${id})`;
}

/** `title` is part of a Canvas assignment's title. Throws if `table` is neither platform's. */
export function readExport(table: Table, file: string, title: string | undefined): Export {
  return table[0]?.includes("Identifier") ? moodle(table, file) : canvas(table, file, title);
}

/** Canvas has a column `Title (id)` for each assignment, and a row of "Points Possible". */
function canvas([header = [], ...body]: Table, file: string, title: string | undefined): Export {
  const idColumn = header.indexOf("ID");
  const maxima = body.find(([first]) => first?.trim() === "Points Possible");
  if (idColumn < 0 || maxima === undefined) {
    throw new UsageError(
      `${file} is neither Canvas's gradebook export (with "ID" and "Points Possible") ` +
        `nor Moodle's grading worksheet (with "Identifier"). Export it again, in English.`,
    );
  }
  const markColumn = header.indexOf(chooseAssignment(header, title));
  const rows = body
    .map((cells) => ({
      id: cells[idColumn]?.trim() ?? "",
      name: cells.slice(0, idColumn).join(", "),
      isExcused: /^(ex|excused|n\/a)$/i.test(cells[markColumn]?.trim() ?? ""),
      maximum: maxima[markColumn] ?? "",
      cells,
    }))
    // Canvas makes a student of its own, for instructors to try things with.
    .filter(({ id, name }) => id !== "" && !/^(Student, Test|Test Student)$/.test(name));
  return { platform: "Canvas", rows, markColumn };
}

/** The one assignment whose heading has `title` in it. A whole title wins, so "Lab 1" is not "Lab 10". */
function chooseAssignment(header: readonly string[], title: string | undefined): string {
  const all = header.filter((heading) => /\(\d+\)$/.test(heading));
  if (all.length === 0) {
    throw new UsageError("The gradebook has no assignment. Publish yours, and export again.");
  }
  const wanted = title?.toLowerCase() ?? "";
  const partial = all.filter((heading) => heading.toLowerCase().includes(wanted));
  const whole = partial.filter(
    (heading) => heading.toLowerCase().replace(/ \(\d+\)$/, "") === wanted,
  );
  const [choice, ...others] = whole.length > 0 ? whole : partial;
  if (choice !== undefined && others.length === 0) return choice;
  const cause =
    title === undefined
      ? "No --column was given"
      : `--column "${title}" matches ${partial.length} assignments`;
  const choices = (partial.length > 0 ? partial : all).map((heading) => `\n  ${heading}`).join("");
  throw new UsageError(`${cause}. Give part of one of these titles:${choices}`);
}

/** Moodle's worksheet is for one assignment, and has the maximum on every row. */
function moodle([header = [], ...body]: Table, file: string): Export {
  const columnOf = (heading: string): number =>
    header.findIndex((one) => one.toLowerCase() === heading);
  const markColumn = columnOf("grade");
  if (markColumn < 0) {
    throw new UsageError(`${file} has no "Grade" column. Download the grading worksheet again.`);
  }
  const rows = body
    .map((cells) => {
      const cell = (heading: string): string => cells[columnOf(heading)]?.trim() ?? "";
      return {
        id: /\d+/.exec(cell("identifier"))?.[0] ?? "",
        name: cell("full name"),
        group: cell("group") || undefined,
        isLate: /\blate\b/.test(cell("status")),
        isDraft: cell("status").startsWith("Draft"),
        isLocked: cell("grade can be changed") === "No",
        maximum: cell("maximum grade"),
        cells,
      };
    })
    .filter(({ id }) => id !== "");
  const comments = columnOf("feedback comments");
  const feedbackColumn = comments < 0 ? undefined : comments;
  return { platform: "Moodle", rows, markColumn, feedbackColumn };
}
