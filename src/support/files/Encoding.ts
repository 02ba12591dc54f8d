/** @file The names of the encodings. They are public, so this file needs none of Node's types. */

/** Any encoding but plain UTF-8. The first three start with a byte-order mark. */
export type Encoding =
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
