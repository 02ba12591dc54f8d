/** @file Finds classes, methods and functions by name, so the source needs no special comments. */
import ts from "typescript";
import { readFromRoot, type Files } from "./checkout.js";

/** A name that was asked for is missing, or is there twice. The message says what to do. */
export class SourceError extends Error {}

/** A class, interface, function, constant, method or field. A member's name is like "QuestionNode.ask". */
export interface Declaration {
  readonly name: string;
  readonly node: ts.Node;
  /** Its file's path, with forward slashes. */
  readonly file: string;
  /** The braces of a method or a function and all between them, or what follows an arrow. */
  readonly body?: ts.Node;
}

/** The syntax tree of `text`, or else of the checkout's file of that name. */
export function parse(file: string, text: string = readFromRoot(file)): ts.SourceFile {
  return ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
}

/** What a file declares at its top level, and the members of its classes. */
export function declarationsIn(source: ts.SourceFile): Declaration[] {
  const found: Declaration[] = [];
  const add = (name: string, node: ts.Node, value: ts.Node = node): void => {
    const body = ts.isFunctionLike(value) && "body" in value ? value.body : undefined;
    found.push({ name, node, file: source.fileName, body });
  };
  for (const node of source.statements) {
    for (const one of ts.isVariableStatement(node) ? node.declarationList.declarations : []) {
      add(one.name.getText(), node, one.initializer);
    }
    const isNamed =
      ts.isClassDeclaration(node) ||
      ts.isInterfaceDeclaration(node) ||
      ts.isFunctionDeclaration(node);
    if (!isNamed || node.name === undefined) continue;
    add(node.name.text, node);
    for (const member of ts.isClassDeclaration(node) ? node.members : []) {
      if (ts.isSemicolonClassElement(member)) continue;
      const value = ts.isPropertyDeclaration(member) ? member.initializer : member;
      add(`${node.name.text}.${member.name?.getText() ?? "constructor"}`, member, value);
    }
  }
  return found;
}

/** What all the source files of a project declare. */
export function declarationsAmong(files: Files): Declaration[] {
  return [...files]
    .filter(([file]) => /^src\/.*\.ts$/.test(file))
    .flatMap(([file, text]) => declarationsIn(parse(file, String(text))));
}

/** The one of `declarations` that has this name. Throws a `SourceError` unless there is just one. */
export function findDeclaration(name: string, declarations: readonly Declaration[]): Declaration {
  const [match, ...others] = declarations.filter((declaration) => declaration.name === name);
  if (match !== undefined && others.length === 0) return match;
  if (match !== undefined) {
    const files = [match, ...others].map(({ file }) => file).join(" and in ");
    throw new SourceError(`"${name}" is declared in ${files}. Rename or remove one.`);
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
