/** @file The ways in which people write one format differently. A save keeps them. */
import type { Charset } from "../files/Encoding.js";

/** Everything about a file that makes no difference to its tree. */
export interface Habits extends Charset {
  /** What ends each line; a line feed unless given. */
  readonly lineEnd?: "\n" | "\r\n" | "\r";
  /** One level of indentation; a tab unless given. */
  readonly indent?: string;
  /** How the file usually writes each marker, such as "Q: " for "Q:". Only the reader makes this. */
  readonly markers?: ReadonlyMap<string, string>;
  /** The marker of each line that differs from the usual, such as "a:" for "A:ox". @internal */
  readonly oddMarkers?: ReadonlyMap<string, string>;
  /** How each line of a `yn-paths` file starts, such as "yn " for "YN", in order. @internal */
  readonly pathMarkers?: ReadonlyMap<string, string>;
  /** The file's lines that had stray spaces, as they were. Only the reader makes this. */
  readonly strays?: ReadonlyMap<string, readonly string[]>;
}

/** Matches a space at the end of a line, or a marker in small letters on a line of its own. */
const STRAY = /[^\S\n]$|^[qa]:$/m;
const INDENT = /^[^\S\n]/m;

/** Collects a file's habits while it is read. */
export class HabitNotes {
  charset: Charset = {};
  lineEnd: Habits["lineEnd"];
  /** One level of indentation, if the file has any. */
  indent: string | undefined;
  /** Whether the format gives indentation a meaning. If not, indentation is stray space. */
  isIndentRead = false;
  /** These three stay undefined while the file is written in the standard way. */
  markers: Map<string, string> | undefined;
  oddMarkers: Map<string, string> | undefined;
  pathMarkers: Map<string, string> | undefined;
  private readonly firstWays = new Map<string, string>();
  private strays: Map<string, string[]> | undefined;

  /** `source` is the whole file, with "\n" for its line ends. */
  constructor(private readonly source: string) {}

  /** Records how a marker was written before `text`. The first way becomes the usual one. */
  addMarker(marker: string, asWritten: string, text: string): void {
    const usual = this.firstWays.get(marker);
    if (usual === asWritten) return;
    if (usual === undefined) {
      this.firstWays.set(marker, asWritten);
      if (asWritten !== marker) this.markers = this.firstWays;
    } else {
      this.oddMarkers ??= new Map();
      this.oddMarkers.set(marker + text, asWritten);
    }
  }

  /** Records how a marker that has a line to itself is written, if that is always the same way. */
  addLoneMarker(marker: string): void {
    const everyWay = new RegExp(`^[^\\S\\n]*${marker}[^\\S\\n]*$`, "gim");
    const first = everyWay.exec(this.source)?.[0] ?? marker;
    if (first === marker) return;
    const isAlways = this.source.match(everyWay)?.every((way) => way === first);
    if (isAlways) this.addMarker(marker, first, "");
  }

  /** Maps each line that has stray spaces to every occurrence of it, in order. O(n) at first. */
  findStrays(): Habits["strays"] {
    if (this.strays === undefined) {
      this.strays = new Map();
      const hasAny = STRAY.test(this.source) || (!this.isIndentRead && INDENT.test(this.source));
      const all = hasAny ? this.source.split("\n").filter((line) => line.trim() !== "") : [];
      const lines = this.isIndentRead ? all.map((line) => line.trimStart()) : all;
      for (const [index, line] of lines.entries()) {
        if (STRAY.test(line) || INDENT.test(line)) this.strays.set(keyAt(lines, index), []);
      }
      for (const [index, line] of lines.entries()) this.strays.get(keyAt(lines, index))?.push(line);
    }
    return this.strays.size > 0 ? this.strays : undefined;
  }
}

/** If `line` starts with one of the `standard` markers, rewrites that as the owner writes it. */
export function withOwnMarker(line: string, standard: readonly string[], habits: Habits): string {
  const marker = standard.find((one) => line.startsWith(one));
  if (marker === undefined) return line;
  const own = habits.oddMarkers?.get(line) ?? habits.markers?.get(marker) ?? marker;
  return own + line.slice(marker.length);
}

/** Returns `lines` with their old stray spaces. A line that is indented keeps its new indentation. */
export function withStrays(lines: readonly string[], { strays }: Habits): readonly string[] {
  if (strays === undefined) return lines;
  const timesSeen = new Map<string, number>();
  return lines.map((line, index) => {
    const key = keyAt(lines, index);
    if (!strays.has(key)) return line;
    const times = timesSeen.get(key) ?? 0;
    timesSeen.set(key, times + 1);
    const old = strays.get(key)?.[times] ?? line;
    const indent = line.slice(0, -line.trimStart().length);
    return indent === "" ? old : indent + old.trimStart();
  });
}

/** Returns a line's key among the strays. The key of a lone "Q:" or "A:" includes the next line. */
function keyAt(lines: readonly string[], index: number): string {
  const line = lines[index]?.trim() ?? "";
  if (!/^[QA]:$/i.test(line) || index === lines.length - 1) return line;
  return `${line.toUpperCase()}\n${lines[index + 1]?.trim() ?? ""}`;
}
