/** @file Finds classes, methods and functions by name, so the source needs no special comments. */
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";

/** The root of the checkout. */
export const ROOT = path.join(import.meta.dirname, "..", "..");

/** A name or a file that was asked for is missing, or is there twice. The message says what to do. */
export class SourceError extends Error {}

/** A class, interface, function or method. A method's name is like "QuestionNode.ask". */
export interface Declaration {
  readonly name: string;
  readonly node: ts.Node;
  /** Its file's path from the root, with forward slashes. */
  readonly file: string;
}

/** The files beneath a folder whose names end in `extension`, as sorted paths from the root. */
export function filesIn(folder: string, extension: string): string[] {
  return fs
    .readdirSync(path.join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(extension))
    .map((name) => `${folder}/${name.replaceAll(path.sep, "/")}`)
    .sort();
}

/** The text of a file of the checkout. Throws a `SourceError` if there is no such file. */
export function readFromRoot(file: string): string {
  if (!fs.existsSync(path.join(ROOT, file))) {
    throw new SourceError(`There is no file ${file}. Create it, or correct its name.`);
  }
  return fs.readFileSync(path.join(ROOT, file), "utf8");
}

/** The syntax tree of a file of the checkout. */
export function parseFile(file: string): ts.SourceFile {
  return parseText(file, readFromRoot(file));
}

/** The syntax tree of `text`, as if it were in a file of that name. */
export function parseText(file: string, text: string): ts.SourceFile {
  return ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
}

/** What a file declares at its top level, and the members of its classes. */
export function declarationsIn(source: ts.SourceFile): Declaration[] {
  const found: Declaration[] = [];
  for (const node of source.statements) {
    const isNamed =
      ts.isClassDeclaration(node) ||
      ts.isInterfaceDeclaration(node) ||
      ts.isFunctionDeclaration(node);
    if (!isNamed || node.name === undefined) continue;
    found.push({ name: node.name.text, node, file: source.fileName });
    for (const member of ts.isClassDeclaration(node) ? node.members : []) {
      if (!ts.isFunctionLike(member)) continue;
      const name = `${node.name.text}.${member.name?.getText() ?? "constructor"}`;
      found.push({ name, node: member, file: source.fileName });
    }
  }
  return found;
}

/** The one of `declarations` that has this name. Throws a `SourceError` unless there is just one. */
export function findDeclaration(name: string, declarations: readonly Declaration[]): Declaration {
  const [match, ...others] = declarations.filter((declaration) => declaration.name === name);
  if (match !== undefined && others.length === 0) return match;
  if (match !== undefined) {
    throw new SourceError(`"${name}" is declared in several files. Rename one.`);
  }

  const members = declarations.filter((other) =>
    other.name.startsWith(`${name.split(".")[0] ?? ""}.`),
  );
  const hint =
    members.length > 0
      ? `Choose from: ${members.map((member) => member.name).join(", ")}.`
      : "Write it as Class.method, or a function's name.";
  throw new SourceError(`There is no "${name}" in the source. ${hint}`);
}
