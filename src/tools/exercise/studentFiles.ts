/** @file Takes a student's own source and data out of whatever they handed in. */
import fs from "node:fs";
import path from "node:path";
import { decode } from "../../support/files/encodings.js";
import { attempt } from "../../support/files/failures.js";
import { TreeFileError } from "../../support/files/TreeFileError.js";
import { filesUnder } from "../classroom/files.js";
import { CannotMark, WhichFolder } from "../classroom/Result.js";
import type { Files } from "./checkout.js";
import { isHidden } from "./Exercise.js";
import { couldBe, placeNamedBy } from "./lookalikes.js";
import { isAsSupplied, isContent, suppliedIn, type Supplied } from "./supplied.js";

/** Where the tests look for a student's own data: in data/, or beside the README. */
const DATA = /^data\/|^[^/]+$/;

/** What is made from the work and is no part of it. */
const BUILT = /^dist\/|\.zip$/i;

/** The clean starter with a student's files in it. */
export interface Merged {
  readonly files: Files;
  /** The student's versions of supplied files, which `files` has ours of. They are or may be edited. */
  readonly edits: Files;
  /** What the student should be told of how their files were used. */
  readonly notes: string[];
  /** Why these might not be the files that the student meant. */
  readonly doubts: string[];
}

/**
 * Puts the work in `folder` into a copy of `starter`, whose tests, supplied files and settings stay.
 * `tasks` are the files that the student had to change. The work may lie in a subfolder, or be a
 * few loose files, and a file may have been renamed.
 */
export function mergedInto(starter: Files, tasks: readonly string[], folder: string): Merged {
  return new Merger(starter, tasks, folder).merge();
}

/** Merges one hand-in. */
class Merger {
  private readonly merged: Merged;
  /** Every file that was handed in, as a path from its folder. */
  private readonly all: string[];
  private readonly places: string[];
  /** The file that was handed in for each place of the starter. */
  private readonly sources = new Map<string, string>();
  /** The tests that the student has edited, which are not used. */
  private readonly setAside: string[] = [];
  /** What the student's starter came with, as far as their package.json says. */
  private supplied: Supplied = {};

  /** Reads only the names of the files in `folder`. */
  constructor(
    private readonly starter: Files,
    private readonly tasks: readonly string[],
    private readonly folder: string,
  ) {
    this.merged = { files: new Map(starter), edits: new Map(), notes: [], doubts: [] };
    this.all = filesUnder(folder);
    this.places = [...starter.keys()];
  }

  /** Takes each file that is in its proper place, and then looks further for the `tasks`. */
  merge(): Merged {
    const sourceFolder = this.findSourceFolder();
    const isLoose = path.posix.basename(sourceFolder) !== "src";
    const root = isLoose ? sourceFolder : path.posix.dirname(sourceFolder);
    const manifest = path.posix.join(root, "package.json");
    if (this.all.includes(manifest)) this.supplied = suppliedIn(this.textOf(manifest));
    for (const file of this.all) {
      const name = path.posix.relative(root, file);
      if (name.startsWith("../") || BUILT.test(name)) continue;
      this.offer(file, this.placeOf(name, isLoose));
    }
    if (this.setAside.length > 0) {
      this.merged.notes.push(`These were edited, so ours were used: ${this.setAside.join(", ")}.`);
    }
    for (const task of this.tasks) this.settle(task);
    this.dropLeftovers();
    // A data file of the student's own has no fixed name, and the tests look for it in data/.
    for (const file of this.all.filter((one) => /\.dat$/i.test(one) && !/(^|\/)test\//.test(one))) {
      const place = `data/${path.posix.basename(file)}`;
      const isFound = [...this.sources].some(([at, one]) => one === file && DATA.test(at));
      const isOurs = this.starter.has(path.posix.basename(file)) || this.merged.files.has(place);
      if (!isFound && !isOurs) this.take(file, place);
    }
    return this.merged;
  }

  /** The folder that holds the source of the `tasks`. Throws if there is none, or several that differ. */
  private findSourceFolder(): string {
    const tasks = this.tasks.filter((task) => task.startsWith("src/"));
    const named = this.all.filter((file) => tasks.some((task) => hasSameName(file, task)));
    const copies = named.length > 0 ? named : tasks.flatMap((task) => this.candidatesFor(task));
    const versions = new Map<string, string>();
    for (const place of new Set(copies.map((file) => path.posix.dirname(file)))) {
      const here = copies.filter((file) => path.posix.dirname(file) === place);
      const text = here.map((file) => this.textOf(file)).join("\0");
      if (!versions.has(text) || place.endsWith("src")) versions.set(text, place);
    }
    const [only, ...others] = versions.values();
    if (only === undefined) {
      throw new CannotMark(
        `It has none of the files that this exercise asks for: ${tasks.join(", ")}.`,
      );
    }
    if (others.length === 0) return only;
    const projects = [only, ...others].map((place) => place.replace(/\/src$/, ""));
    throw new WhichFolder(`It has different versions of the work, in ${projects.join(" and ")}.`);
  }

  /** Where a file belongs in the starter. If the work `isLoose`, only the file's name can tell. */
  private placeOf(name: string, isLoose: boolean): string {
    const proper = this.places.find((place) => place.toLowerCase() === name.toLowerCase());
    // In a whole project, a stray copy at the top must not replace the one in its proper place.
    if (proper !== undefined || !isLoose) return proper ?? name;
    const known = this.places.find((place) => !name.includes("/") && hasSameName(place, name));
    const isSource = /\.(ts|json)$/.test(name) && !/\.(test|config)\.ts$|^test\//.test(name);
    return known ?? (isSource ? `src/${name}` : name);
  }

  /** Takes `file` if it is the student's own. A supplied file that may have been edited is kept apart. */
  private offer(file: string, place: string): void {
    const isTest = place.startsWith("test/");
    if (this.tasks.includes(place) || place === "README.md") {
      this.take(file, place);
    } else if (!this.starter.has(place)) {
      if (!isHidden(place) && !place.endsWith(".test.ts")) this.take(file, place);
    } else if (isContent(place) && !this.isLeftAlone(file, place)) {
      if (!isTest) this.merged.edits.set(place, this.contentOf(file));
      else if (this.supplied[place] !== undefined) this.setAside.push(place);
    }
  }

  /** Drops the code that an earlier starter had and today's has not, unless some file still needs it. */
  private dropLeftovers(): void {
    const { files, edits } = this.merged;
    const leftovers = new Map<string, string>();
    for (const [place, file] of this.sources) {
      const isCode = /^src\/.*\.ts$/.test(place) && !this.starter.has(place);
      if (!isCode || !isAsSupplied(this.textOf(file), place, this.supplied)) continue;
      leftovers.set(place, this.textOf(file));
      files.delete(place);
    }
    const code = [...files, ...edits].filter(([place]) => /^src\/.*\.ts$/.test(place));
    const importers = code.map(([, text]) => String(text));
    // This loop also reaches the files that it puts back, which may need others in turn.
    for (const importer of importers) {
      for (const [place, text] of leftovers) {
        if (files.has(place) || !importer.includes(`/${path.posix.parse(place).name}.js`)) continue;
        files.set(place, text);
        importers.push(text);
      }
    }
  }

  /** Uses another file for `task` if only one holds the student's work, and notes a doubt if several do. */
  private settle(task: string): void {
    const proper = this.sources.get(task);
    const versions = new Map<string, string>();
    for (const file of [proper ?? [], this.candidatesFor(task)].flat()) {
      const text = this.textOf(file);
      if (!versions.has(text) && !this.isUntouched(file, task)) versions.set(text, file);
    }
    const [only, ...others] = versions.values();
    if (others.length > 0) {
      const used = only === proper ? "The first was marked" : "None was marked";
      this.merged.doubts.push(`${task} could be ${[...versions.values()].join(" or ")}. ${used}.`);
    } else if (only !== undefined && only !== proper) {
      for (const [place, file] of this.sources) {
        if (file === only && !this.starter.has(place)) this.merged.files.delete(place);
      }
      this.take(only, task);
      this.merged.notes.push(`${only} was marked as ${task}.`);
    } else if (proper === undefined) {
      this.merged.notes.push(`${task} was not handed in.`);
    }
  }

  /** The files that are named after `task`. If none of those holds any work, those that could be it. */
  private candidatesFor(task: string): string[] {
    const named = this.all.filter((file) => placeNamedBy(file, this.places) === task);
    if (named.some((file) => !this.isUntouched(file, task))) return named;
    const nameless = this.all.filter((file) => placeNamedBy(file, this.places) === undefined);
    return [...named, ...nameless.filter((file) => couldBe(task, file, (one) => this.textOf(one)))];
  }

  /** Puts `file` at `place`. */
  private take(file: string, place: string): void {
    this.merged.files.set(place, this.contentOf(file));
    this.sources.set(place, file);
  }

  /** What goes into the starter for `file`. Text goes in as UTF-8, which is all that a starter reads. */
  private contentOf(file: string): string | Buffer {
    const isText = /\.(ts|txt|dat|json)$/i.test(file);
    return isText ? this.textOf(file) : fs.readFileSync(path.join(this.folder, file));
  }

  /** Whether `file` is what today's starter has at `place`, or what the student's own had. */
  private isLeftAlone(file: string, place: string): boolean {
    return this.isUntouched(file, place) || isAsSupplied(this.textOf(file), place, this.supplied);
  }

  /** Whether `file` is what the starter has at `place`. */
  private isUntouched(file: string, place: string): boolean {
    const given = String(this.starter.get(place)).replaceAll("\r\n", "\n");
    return this.textOf(file).trim() === given.trim();
  }

  /** The text of a file, whichever editor saved it. What cannot be decoded is left to fail as it is. */
  private textOf(file: string): string {
    const bytes = fs.readFileSync(path.join(this.folder, file));
    const decoded = attempt(() => decode(bytes, "").text);
    return (decoded instanceof TreeFileError ? bytes.toString() : decoded).replace(/\r\n?/g, "\n");
  }
}

/** Whether two paths end in the same name, whatever its capitals. */
function hasSameName(a: string, b: string): boolean {
  return path.posix.basename(a).toLowerCase() === path.posix.basename(b).toLowerCase();
}
