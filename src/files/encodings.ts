/** @file The encodings that a tree file may have, and turning text back into the same bytes. */
import { createRequire } from "node:module";
import type iconvLite from "iconv-lite";
import type { Encoding } from "../formats/TreeFormat.js";
import { TreeFileError } from "./TreeFileError.js";

/** Encodings from before Unicode, with the names that people know. The likeliest is first. */
const OLDER: Partial<Record<Encoding, string>> = {
  "windows-1252": "Windows-1252 (Western)",
  macintosh: "MacRoman",
  "windows-1251": "Windows-1251 (Cyrillic)",
  shift_jis: "Shift-JIS (Japanese)",
};

/** Signs that bytes were decoded wrongly. Each matches one character that real words seldom have. */
const ODD_CHARACTER = new RegExp(
  [
    /(?<=\p{Ll})(?![A-Z])\p{Lu}/u, // A capital after a small letter: "cafÈ".
    /(?<=[a-z])[\p{sc=Cyrillic}\p{sc=Han}]|[\p{sc=Cyrillic}\p{sc=Han}](?=[a-z])/u, // "cafй"
    /(?<=[À-ÿ]{2})[À-ÿ]/u, // A third accented letter in a row: "êîøêà".
    /[ŽŸƒ†‡ˆ‰‚„‹›¤¦¨¬¯¸∂∏∑√∫≈◊˙˚˛ˇ˘˝\uff61-\uff9f]/u, // Rare in any language.
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "gu",
);

/** Characters that the reader would drop or trim, so that their bytes would be lost. */
const UNSAFE = /[\x80-\x9f\ufffd]|[^\0-\xa0]\xa0\s*$/m;

/** Loads iconv-lite on demand, because it is large and few files need it. */
function iconv(): typeof iconvLite {
  return createRequire(import.meta.url)("iconv-lite") as typeof iconvLite;
}

/**
 * Decodes bytes that are not Unicode, or returns undefined if no encoding fits. A file does not say
 * which encoding it has, so this takes the one that gives the fewest odd characters. Even a wrong
 * guess gives the same bytes back on saving.
 */
export function decodeOlder(bytes: Buffer): { text: string; encoding: Encoding } | undefined {
  const candidates = (Object.keys(OLDER) as Encoding[])
    .map((encoding) => ({ encoding, text: iconv().decode(bytes, encoding) }))
    .filter(
      ({ text, encoding }) => !UNSAFE.test(text) && iconv().encode(text, encoding).equals(bytes),
    )
    .map((found) => ({ ...found, oddities: found.text.match(ODD_CHARACTER)?.length ?? 0 }));
  const [best] = candidates.sort((a, b) => a.oddities - b.oddities);
  const beyondAscii = best?.text.match(/[^\0-\x7f]/g)?.length ?? 0;
  return best !== undefined && best.oddities <= 1 + beyondAscii / 10 ? best : undefined;
}

/** Why `encoding` cannot hold `text`, or undefined if it can. */
export function whyNotEncodable(text: string, encoding: Encoding | undefined): string | undefined {
  if (encoding === undefined || !(encoding in OLDER)) return undefined;
  const isLost = (character: string): boolean =>
    iconv().decode(iconv().encode(character, encoding), encoding) !== character;
  const lost = [...new Set(text)].find(isLost);
  return lost && `its encoding, ${OLDER[encoding] ?? ""}, has no "${lost}"`;
}

/** The bytes for `text`, in UTF-8 unless `encoding` is given. Throws a `TreeFileError`. */
export function encode(text: string, encoding: Encoding | undefined, filename: string): Buffer {
  if (encoding === undefined) return Buffer.from(text);
  if (encoding === "utf-8-bom") return Buffer.from(`\ufeff${text}`);
  const cause = whyNotEncodable(text, encoding);
  if (cause !== undefined) {
    throw new TreeFileError(filename, undefined, `${cause}. Save it as UTF-8.`);
  }
  return iconv().encode(text, encoding, { addBOM: true });
}
