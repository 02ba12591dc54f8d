/** @file Prepares text for showing, so that no file or player can send codes to the terminal. */
import { characters } from "./columns.js";

/* eslint-disable no-control-regex -- finding control codes is this file's job */

/** Control codes other than tab and line feed, and the codes that reorder text on screen. */
const CONTROL_CODE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff]/g;

/** Whole escape sequences (colours, arrow keys, window titles), so that no "[31m" is left over. */
const ESCAPE_SEQUENCE =
  /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1bO[A-Z]/g;

/** `text` without control codes or escape sequences. Tabs and line feeds stay. */
export function plainText(text: string): string {
  if (text.search(CONTROL_CODE) < 0) return text;
  return text.replace(ESCAPE_SEQUENCE, "").replace(CONTROL_CODE, "");
}

/** `text` in quotation marks, cut short enough to stand inside a message. */
export function quoted(text: string): string {
  return `"${shortened(text, 60)}"`;
}

/** `text` made plain and, if it has more than `most` characters, cut short with "...". */
export function shortened(text: string, most: number): string {
  const start = text.slice(0, 16 * most);
  const all = characters(plainText(start));
  if (all.length <= most && start === text) return all.join("");
  return `${all.slice(0, Math.min(most - 3, all.length - 1)).join("")}...`;
}

/** 12345 as "12,345", in every locale. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A count with its noun: "1 thing", "2,000 things". */
export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;
}
