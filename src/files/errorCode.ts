/** @file Tells the operating system's errors from the program's own. */

/** The code of an error from the operating system, such as "ENOENT". */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
