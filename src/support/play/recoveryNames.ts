/** @file What a recovery file's name says: `TREE.recovery-PROCESS-RANDOM-CHECKSUM`. */

const NAME = /^(.*?)((?:\.recovery-\d+-\w+-\w+)+)$/;

/** The parts of a recovery file's name. */
export interface RecoveryName {
  /** The file whose lessons it holds. */
  readonly tree: string;
  /** The rest of the name. */
  readonly suffix: string;
  /** The game that wrote it. */
  readonly processId: number;
  /** The checksum of the tree's file, as it was before the lessons. */
  readonly checksum: string;
}

/** Undefined for any other file. A recovery file of a recovery file belongs to the first tree. */
export function parseRecoveryName(name: string): RecoveryName | undefined {
  const [, tree, suffix] = NAME.exec(name) ?? [];
  if (tree === undefined || suffix === undefined) return undefined;
  const parts = suffix.split(/[.-]/);
  return { tree, suffix, processId: Number(parts.at(-3)), checksum: parts[4] ?? "" };
}
