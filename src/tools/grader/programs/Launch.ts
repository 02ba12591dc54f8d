/** @file One way to build and start a submission, as commands for a shell. */

/** The commands run in the submission's subfolder `cwd`. In them, `{}` is the tree file. */
export interface Launch {
  readonly cwd: string;
  readonly build?: string;
  readonly run: string;
}

/** `text` as one argument of a shell command, so that no file's name can be run or taken for an option. */
export function shellWord(text: string): string {
  const word = /^[-@]/.test(text) ? `./${text}` : text;
  if (/^[\w./:-]+$/.test(word)) return word;
  // Splitting "{}" keeps it from being taken for the tree file.
  return `'${word.replaceAll("'", String.raw`'\''`).replaceAll("{}", "{''}")}'`;
}
