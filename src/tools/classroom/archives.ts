/** @file Lists zips and folders alike, and unpacks one student's files within fixed limits. */
import { isUtf8 } from "node:buffer";
import fs from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { errorCode } from "../../support/files/failures.js";
import { quoted, withCommas } from "../../support/text/plainText.js";
import { filesUnder, isLitter } from "./files.js";
import { CannotMark } from "./Result.js";

/** Limits on one student's work, once it is unpacked. */
const MOST_MEGABYTES = 200;
const MOST_FILES = 5000;
const MOST_NESTED_ZIPS = 3;

/** The limit on any one zip. It is far higher, as it counts a whole class and every node_modules. */
const MOST_ENTRIES = 200_000;

/** A zip that cannot be read, as opposed to one that is too large. */
class BrokenZip extends CannotMark {}

/** One file in a zip or a folder. Nothing is read until `read` is called. */
export interface Entry {
  /** Its path, with "/" between the parts. One from a zip cannot be trusted. */
  readonly name: string;
  readonly size: number;
  readonly isExecutable: boolean;
  read(): Promise<Buffer>;
}

/** The entries of a zip or a folder, which can be read until `close` is called. */
export interface Archive {
  readonly entries: readonly Entry[];
  close(): void;
}

/** Whether a file's name says that it is a zip. */
export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

/** A file on disk as an entry called `name`. */
export function fileEntry(file: string, name: string): Entry {
  const { size, mode } = fs.statSync(file);
  return { name, size, isExecutable: (mode & 0o100) !== 0, read: () => fs.promises.readFile(file) };
}

/** The files under `folder`. */
export function folderEntries(folder: string): Entry[] {
  return filesUnder(folder).map((name) => fileEntry(path.join(folder, name), name));
}

/** Reads a zip's table of contents. `name` is what to call the zip if it is broken. */
export async function openZip(file: string, name: string): Promise<Archive> {
  // yauzl's own check of names would give up on a whole class for one student's bad name.
  const zip = await yauzl
    .openPromise(file, { autoClose: false, decodeStrings: false })
    .catch((error: unknown) => {
      throw broken(name, error);
    });
  try {
    if (zip.entryCount > MOST_ENTRIES) {
      throw tooBig(`${withCommas(MOST_ENTRIES)} entries in one zip`);
    }
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) {
      const entryName = nameOf(entry);
      if (entryName.endsWith("/") || entryName.split("/").some(isLitter)) continue;
      const read = (): Promise<Buffer> =>
        extract(zip, entry).catch((error: unknown) => {
          throw broken(name, error);
        });
      const isExecutable = ((entry.externalFileAttributes >>> 16) & 0o100) !== 0;
      entries.push({ name: entryName, size: entry.uncompressedSize, isExecutable, read });
    }
    return { entries, close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error instanceof CannotMark ? error : broken(name, error);
  }
}

/**
 * Copies `entries` into `folder`, opening any zips among them. Throws if they are past a limit.
 * A zip that is broken is left out altogether, and the result says why for each.
 */
export async function unpack(entries: readonly Entry[], folder: string): Promise<string[]> {
  const faults: string[] = [];
  let bytes = 0;
  let files = 0;
  const copyAll = async (some: readonly Entry[], into: string, nesting: number): Promise<void> => {
    // The sizes are counted before anything is written. yauzl stops an entry that outgrows its own.
    for (const { size } of some) bytes += size;
    files += some.length;
    if (bytes > MOST_MEGABYTES * 2 ** 20) throw tooBig(`${MOST_MEGABYTES} MB when unpacked`);
    if (files > MOST_FILES) throw tooBig(`${withCommas(MOST_FILES)} files`);
    fs.mkdirSync(into, { recursive: true });
    for (const entry of some) {
      const target = await copyInto(into, entry);
      if (!isZip(target)) continue;
      if (nesting === MOST_NESTED_ZIPS) {
        throw tooBig(`${MOST_NESTED_ZIPS} levels of zips inside zips`);
      }
      try {
        const inner = await openZip(target, entry.name);
        fs.rmSync(target); // It stays readable while it is open, and a folder takes its name.
        await copyAll(inner.entries, target, nesting + 1).finally(() => inner.close());
      } catch (error) {
        if (!(error instanceof BrokenZip)) throw error;
        fs.rmSync(target, { recursive: true });
        faults.push(error.message);
      }
    }
  };
  await copyAll(entries, folder, 0);
  return faults;
}

/** Copies one entry to its place under `folder`, and returns that place. It is never outside. */
async function copyInto(folder: string, entry: Entry): Promise<string> {
  const target = path.resolve(folder, entry.name);
  if (!target.startsWith(folder + path.sep) || target.includes("\0")) {
    throw new CannotMark(`Its zip has an entry outside its own folder: ${quoted(entry.name)}.`);
  }
  try {
    fs.mkdirSync(path.dirname(target), { recursive: true });
    // This always writes a plain file, even for an entry that was a link.
    fs.writeFileSync(target, await entry.read(), { mode: entry.isExecutable ? 0o755 : 0o644 });
    return target;
  } catch (error) {
    // A full disk is no fault of the work, so it must not pass for one.
    if (!isDiskError(error) || ["ENOSPC", "EDQUOT"].includes(errorCode(error) ?? "")) throw error;
    throw new CannotMark(
      `${quoted(entry.name)} could not be unpacked (${errorCode(error) ?? ""}). ` +
        "Its name may be too long or already taken. Try unpacking it yourself.",
    );
  }
}

/** Whether the system refused to read or write a file, which does not mean that a zip is broken. */
function isDiskError(error: unknown): boolean {
  return error instanceof Error && "syscall" in error;
}

/** macOS writes names in UTF-8 without saying so. Windows writes "\" between folders. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: yauzl.Entry): string {
  if (isUtf8(fileNameRaw)) return fileNameRaw.toString().replaceAll("\\", "/");
  return yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
}

/** The contents of an entry. The checksum catches damage, which would cost marks. */
async function extract(zip: yauzl.ZipFile, entry: yauzl.Entry): Promise<Buffer> {
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new Error(`${nameOf(entry)} is damaged`);
  return bytes;
}

/** The error for a zip that cannot be read. */
function broken(name: string, error: unknown): CannotMark {
  const detail = error instanceof Error ? error.message : String(error);
  return new BrokenZip(`The zip ${quoted(name)} is broken or locked. Get a new copy. (${detail})`);
}

/** The error for a submission that is past a limit. */
function tooBig(limit: string): CannotMark {
  return new CannotMark(`It is past the limit of ${limit}. Ask for a zip of the source alone.`);
}
