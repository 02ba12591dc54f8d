/** @file The one error that reading or writing a tree file throws. */
import { plainText } from "../text/plainText.js";

/** A file that cannot be used. Its message is ready to show: `file:line: cause. Fix.` */
export class TreeFileError extends Error {
  /** Shown in place of "Error" if nobody catches it. */
  override readonly name: string = "TreeFileError";

  /** `line` counts from 1, if one line is at fault. `reason` gives the cause and then the fix. */
  constructor(
    readonly filename: string,
    readonly line: number | undefined,
    readonly reason: string,
  ) {
    super(plainText(`${filename}${line === undefined ? "" : `:${line}`}: ${reason}`));
  }
}
