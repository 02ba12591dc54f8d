/** @file Reads `#private` fields. Only a class's own code can, so each rewritten class lends some. */

/** A field's name and its value. */
export type Field = readonly [name: string, value: unknown];

const readers: ((object: object) => Field[])[] = [];

/** Rewritten code calls this for each class. `reader` gives nothing for an object of another class. */
export function addPrivateFields(reader: (object: object) => Field[]): void {
  readers.push(reader);
}

/** The private fields of `object`, with names such as "#yes". */
export function privateFieldsOf(object: object): Field[] {
  return readers.flatMap((reader) => reader(object));
}
