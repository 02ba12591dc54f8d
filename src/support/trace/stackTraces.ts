/** @file In a starter, makes the first "at" line of a crash report the one that a student must mend. */
import { isOverflow } from "./words.js";

/** A starter's .tools folder. Its code only watches the game, so it is never where the game failed. */
const TOOLS = "/.tools/";

/** As many lines as Node shows. More are collected, since some will be left out. */
const MOST_LINES = 10;

/** Has every error from now on list only the calls that matter. */
export function tidyStackTraces(): void {
  const format = Error.prepareStackTrace.bind(Error);
  Error.stackTraceLimit = 4 * MOST_LINES;
  Error.prepareStackTrace = (error, calls): unknown => {
    const own = calls.filter((call) => !call.getFileName()?.includes(TOOLS));
    return format(error, (isOverflow(error) ? repeatedAmong(own) : own).slice(0, MOST_LINES));
  };
}

/** Any call may be the one that fills the stack. The calls to blame are on it many times over. */
function repeatedAmong(calls: NodeJS.CallSite[]): NodeJS.CallSite[] {
  const repeated = calls.filter(
    (call) => call.getFileName() && calls.some((other) => isRepeat(call, other)),
  );
  return repeated.length > 0 ? repeated : calls;
}

/** Whether `one` and `other` are two calls from the same line. */
function isRepeat(one: NodeJS.CallSite, other: NodeJS.CallSite): boolean {
  const isSameFile = one.getFileName() === other.getFileName();
  return one !== other && isSameFile && one.getLineNumber() === other.getLineNumber();
}
