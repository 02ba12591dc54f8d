/** @file Decides which rows of a gradebook each hand-in belongs to. In doubt, it belongs to none. */
import type { Export, Row } from "./exports.js";
import { groupsOf } from "./groups.js";
import { isMembersFolder, keysOf, lettersOf, namesAgree } from "./names.js";
import type { Student } from "./Result.js";

/** The rows of one hand-in. A team has several. If `doubt` is given, none of them gets the mark. */
interface Match {
  readonly rows: readonly Row[];
  readonly doubt?: string;
}

/** Matches a whole class at once, because two hand-ins must never claim one row. */
export class Matching {
  /** True if hand-ins have names that are no student's. Canvas names a group so, under one member's ID. */
  readonly isByCanvasGroups: boolean;
  private readonly matches = new Map<string, Match>();
  private readonly rowsById: ReadonlyMap<string, readonly Row[]>;
  /** By the letters of the group's name. */
  private readonly rowsByGroup: ReadonlyMap<string | undefined, readonly Row[]>;
  private readonly nameKeys: ReadonlySet<string>;

  /** Students are told apart by their labels. */
  constructor(
    private readonly gradebook: Export,
    students: readonly Student[],
  ) {
    this.rowsById = groupsOf(gradebook.rows, ({ id }) => id);
    this.rowsByGroup = groupsOf(gradebook.rows, ({ group }) => group && lettersOf(group));
    this.nameKeys = new Set(gradebook.rows.flatMap(({ name }) => keysOf(name)));

    // One odd name among many is no sign of groups, and stays doubtful.
    const odd = students.filter(({ name }) => !this.isStudentsName(name)).length;
    this.isByCanvasGroups =
      gradebook.platform === "Canvas" && (odd > 1 || odd >= students.length / 2);

    const claims = students.map((student) => ({ ...student, ...this.claimOf(student) }));
    const pairs = claims.flatMap(({ label, rows }) => rows.map((row) => ({ label, row })));
    const claimants = groupsOf(pairs, ({ row }) => row);
    for (const claim of claims) {
      const rival = claim.rows
        .flatMap((row) => claimants.get(row) ?? [])
        .find(({ label }) => label !== claim.label);
      const doubt = claim.doubt ?? (rival && `${rival.label} has the same row`);
      this.matches.set(claim.label, { rows: claim.rows, doubt });
    }
  }

  /** The rows that are surely this student's or team's. */
  rowsOf({ label }: Student): readonly Row[] {
    const match = this.matches.get(label);
    return match === undefined || match.doubt !== undefined ? [] : match.rows;
  }

  /** Why the student's row is left to a person, if it is. */
  doubtAbout({ label }: Student): string | undefined {
    return this.matches.get(label)?.doubt;
  }

  /** The rows that no hand-in claims, even doubtfully. */
  unclaimed(): Row[] {
    const claimed = new Set([...this.matches.values()].flatMap(({ rows }) => rows));
    return this.gradebook.rows.filter((row) => !claimed.has(row));
  }

  /** Whether anybody in the gradebook has this name. */
  private isStudentsName(name: string = ""): boolean {
    const keys = keysOf(name);
    return (
      keys.length === 0 || this.nameKeys.size === 0 || keys.some((key) => this.nameKeys.has(key))
    );
  }

  /** A Moodle team's number is not a participant's, so teams go by name. Anyone else goes by ID. */
  private claimOf({ id = "", name = "" }: Student): Match {
    const alike = this.rowsByGroup.get(lettersOf(name)) ?? [];
    const exact = alike.filter(({ group }) => group === name);
    const team = exact.length > 0 ? exact : alike;
    if (new Set(team.map(({ group }) => group)).size > 1) {
      return { rows: team, doubt: "several groups have much the same name" };
    }
    if (team.length > 0) return { rows: team };

    const [row, twin] = this.rowsById.get(id) ?? [];
    if (row === undefined) return { rows: [] };
    if (twin !== undefined) return { rows: [row, twin], doubt: "two rows have this ID" };
    const isGroup = this.isByCanvasGroups && !this.isStudentsName(name);
    const isMember = row.group !== undefined && isMembersFolder(name, row.group, row.name);
    if (isGroup || isMember || namesAgree(name, row.name)) return { rows: [row] };
    return { rows: [], doubt: `the gradebook has this ID for ${row.name}` };
  }
}
