/**
 * @file Finds the code that a starter needs, by following imports. Where a stand-in exports a
 * name, it is used in place of the real thing. That is what keeps a starter small.
 */
import path from "node:path";
import ts from "typescript";
import { filesIn, parseFile, SourceError } from "./source.js";

const STAND_INS = "src/starter/standIns";

/** One name that a file imports from another file of the project. */
export interface Import {
  readonly name: string;
  readonly isType: boolean;
  /** The file that declares it, as a path from the root. */
  readonly from: string;
}

/** A file of a starter. Its imports from the project are kept apart, to be written afresh. */
export interface Module {
  /** Its path from the root of this checkout. */
  readonly file: string;
  /** The text before its imports, and the text after them. */
  readonly top: string;
  readonly rest: string;
  readonly imports: readonly Import[];
}

/** The `files` and all that they import. `standIns` names a folder in standIns/. */
export function modulesFor(files: readonly string[], standIns: string): Module[] {
  const substitutes = namesExportedBy([`${STAND_INS}/common`, `${STAND_INS}/${standIns}`]);
  const modules: Module[] = [];
  const needed = new Set(files);
  // A loop over a Set also visits whatever is added to it on the way.
  for (const file of needed) {
    const module = moduleOf(file, substitutes);
    modules.push(module);
    for (const { from } of module.imports) needed.add(from);
  }
  return modules;
}

/** Reads one file, and points each of its imports at a stand-in if there is one for that name. */
function moduleOf(file: string, substitutes: ReadonlyMap<string, string>): Module {
  const source = parseFile(file);
  const imports = importsOf(source);
  const statements = source.statements.filter(isLocalImport);
  const top = source.text.slice(0, statements[0]?.getStart() ?? 0);
  let rest = source.text.slice(top.length);
  for (const statement of statements) rest = rest.replace(`${statement.getText()}\n`, "");
  const linked = imports.map((one) => ({ ...one, from: substitutes.get(one.name) ?? one.from }));
  return { file, top, rest, imports: linked.filter(({ from }) => from !== file) };
}

/** Every name that a file imports from the project, with the file that really declares it. */
function importsOf(source: ts.SourceFile): Import[] {
  return source.statements.filter(isLocalImport).flatMap((statement) => {
    const names = statement.importClause?.namedBindings;
    if (names === undefined || !ts.isNamedImports(names) || / as /.test(names.getText())) {
      const fix = 'Write it as: import { Name } from "./File.js";';
      throw new SourceError(`${source.fileName} has an import that I cannot follow. ${fix}`);
    }
    const file = fileNamedBy(statement.moduleSpecifier);
    return names.elements.map((element) => ({
      name: element.name.text,
      isType: ts.isTypeOnlyImportDeclaration(element),
      from: file === "src/index.ts" ? fileBehindIndex(element.name.text) : file,
    }));
  });
}

/** index.ts only passes names on. A starter skips it, or it would need the whole library. */
function fileBehindIndex(name: string): string {
  for (const statement of parseFile("src/index.ts").statements.filter(ts.isExportDeclaration)) {
    const names = statement.exportClause?.getText().match(/\w+/g);
    if (names?.includes(name) && statement.moduleSpecifier) {
      return fileNamedBy(statement.moduleSpecifier);
    }
  }
  throw new SourceError(`src/index.ts does not export "${name}". Correct the import.`);
}

/** The .ts file that a string such as "./LeafNode.js" stands for, as a path from the root. */
function fileNamedBy(specifier: ts.Expression): string {
  const folder = path.posix.dirname(specifier.getSourceFile().fileName);
  return path.posix.join(folder, specifier.getText().slice(1, -1).replace(/\.js$/, ".ts"));
}

/** True for an import from a file of the project, and false for one from a package. */
function isLocalImport(node: ts.Statement): node is ts.ImportDeclaration {
  return ts.isImportDeclaration(node) && node.moduleSpecifier.getText().charAt(1) === ".";
}

/** A map from each name that the files in `folders` export to the file that exports it. */
function namesExportedBy(folders: readonly string[]): Map<string, string> {
  const files = new Map<string, string>();
  for (const file of folders.flatMap((folder) => filesIn(folder, ".ts"))) {
    for (const statement of parseFile(file).statements) {
      const name = /^export \w+ (\w+)/.exec(statement.getText())?.[1];
      if (name !== undefined) files.set(name, file);
    }
  }
  return files;
}
