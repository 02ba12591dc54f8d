/** @file The names of the encodings. They are public, so this file needs none of Node's types. */

/** How letters become bytes. The three after plain UTF-8 start with a byte-order mark. */
export type Encoding =
  | "utf-8"
  | "utf-8-bom"
  | "utf-16le"
  | "utf-16be"
  | "windows-1250"
  | "windows-1251"
  | "windows-1252"
  | "windows-1253"
  | "windows-1254"
  | "windows-1255"
  | "windows-1256"
  | "macintosh"
  | "koi8-r"
  | "shift_jis"
  | "euc-jp"
  | "gb18030"
  | "big5"
  | "euc-kr";

/** How a file's text was stored. Keep this from reading the file, and hand it back to save it. */
export interface Charset {
  /** How characters become bytes; UTF-8 with no byte-order mark unless given. */
  readonly encoding?: Encoding;
  /** If the encoding is only a guess, the letters that the file had. @internal */
  readonly knownLetters?: ReadonlySet<string>;
}
