/** @file Puts values, errors and remarks into words for a step's sentence. */
import { inspect } from "node:util";
import { counted, quoted, shortened } from "../text/plainText.js";
import type { Remark } from "./Round.js";

const LONGEST_ERROR = 500;
const LONGEST_PROMPT = 100;

/** A `TreeFileError`, whether it is of the project's class or a starter's. */
export interface Refusal extends Error {
  readonly line: number | undefined;
  readonly reason: string;
}

/** Any value, as it would be written in code, unless it has objects inside. None of the value's own methods is called. */
export function shown(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  const options = { depth: 0, compact: true, breakLength: Infinity, customInspect: false };
  const code = inspect(value, options);
  if (!/\[[A-Z]\w*\]/.test(code)) return shortened(code, 60);
  if (Array.isArray(value)) return `a list of ${counted(value.length, "item")}`;
  if (value instanceof Map) return `a Map with ${counted(value.size, "key")}`;
  return value instanceof Set ? `a Set of ${counted(value.size, "item")}` : "an object";
}

/** Whether `error` says what is wrong with a tree file. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && "filename" in error && "reason" in error;
}

/** Whether `error` is the one that Node throws when the stack is full. */
export function isOverflow(error: unknown): boolean {
  return error instanceof RangeError && error.message.includes("call stack");
}

/** The sentence for the line that threw `error`. A file's folder would crowd out the reason. */
export function aboutError(error: unknown): string {
  if (isOverflow(error)) {
    return "The recursion never ends: this line calls on until the stack overflows.";
  }
  if (isRefusal(error) && error.line !== undefined) {
    return `The file is refused at its line ${error.line}: ${shortened(error.reason, LONGEST_ERROR)}`;
  }
  const message = shortened(error instanceof Error ? error.message : shown(error), LONGEST_ERROR);
  if (message.startsWith("TODO")) return `This is not written yet. ${message}`;
  return `An error is thrown here: "${message}".`;
}

/** The sentence for what one line of code has said and asked. */
export function aboutRemarks(remarks: readonly Remark[]): string {
  const prompts = remarks.filter((remark) => remark.isPrompt);
  const last = prompts.at(-1);
  const [opening = ""] = remarks[0]?.text.split("\n") ?? [];
  if (last === undefined) return `The game says ${inOneLine(opening)}`;
  const asks = `The game asks ${last.text === "" ? "for a line" : inOneLine(last.text)}`;
  if (last.answer === undefined) return `${asks} and waits.`;
  if (prompts.length > 1) {
    return `The player answers ${listed(prompts.map(({ answer = "" }) => quoted(answer)))}.`;
  }
  const reply = last.answer === "" ? "presses Enter" : `answers ${quoted(last.answer)}`;
  return `${asks} and the player ${reply}.`;
}

/** "a", "a and b", or "a, b and c". */
export function listed(items: readonly string[]): string {
  if (items.length <= 2) return items.join(" and ");
  return `${items.slice(0, -1).join(", ")} and ${items.at(-1) ?? ""}`;
}

/** The start of `text`, in quotation marks. */
function inOneLine(text: string): string {
  return `"${shortened(text.replace(/\s*\n\s*/g, " "), LONGEST_PROMPT)}"`;
}
