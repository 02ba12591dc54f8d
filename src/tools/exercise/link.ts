/**
 * @file Gathers the code that a starter needs, by following imports. A file is known by its name
 * alone. The exercise's own file comes first, then a small stand-in, and then the real file.
 */
import path from "node:path";
import ts from "typescript";
import { filesIn, readFromRoot } from "./checkout.js";
import { parse, SourceError } from "./source.js";

const STAND_INS = "src/tools/exercise/standIns";

/** The folders of src/ that hold separate products, from which no exercise takes code. */
const PRODUCTS = /^src\/(tools|support\/trace)\//;

/** What a student reads or changes. Any other file of ours goes into src/support/. */
const IN_SIGHT = /^src\/(labs\/)?\w+\.ts$/;

/** A file of code. `place` is its path in the starter. */
interface Module {
  readonly place: string;
  readonly text: string;
}

/** Follows the imports of one version of one exercise. */
export class Linker {
  /** The files that are needed so far, by their places. */
  private readonly needed = new Map<string, Module>();
  private readonly ours = [...filesIn("src", ".ts"), ...filesIn("test/helpers", ".ts")];
  private readonly standIns = new Map<string, string>();

  /** `own` holds the exercise's code by place. Our files that `hasTask` go where students look. */
  constructor(
    private readonly own: ReadonlyMap<string, string>,
    private readonly hasTask: (text: string) => boolean,
  ) {
    for (const file of filesIn(STAND_INS, ".ts")) {
      for (const [, name = ""] of readFromRoot(file).matchAll(/^export \w+ (\w+)/gm)) {
        this.standIns.set(name, file);
      }
    }
    for (const [place, text] of own) this.needed.set(place, { place, text });
  }

  /** Takes in the source file or test helper called `name`, and returns its place. */
  need(name: string, top: "src" | "test", exported?: string): string {
    const standIn = top === "src" ? this.standIns.get(exported ?? "") : undefined;
    const own = this.ownFile(name, top) ?? this.ownFile(path.basename(standIn ?? name), top);
    if (own !== undefined) return own;

    const isIt = (file: string): boolean => file.startsWith(top) && path.basename(file) === name;
    const file =
      standIn ??
      this.ours.find((one) => isIt(one) && !PRODUCTS.test(one)) ??
      this.ours.find((one) => isIt(one) && one.startsWith(STAND_INS));
    if (file === undefined) {
      throw new SourceError(`There is no ${name} in the exercise's ${top}/ or in ours. Add it.`);
    }
    const text = readFromRoot(file);
    const folder = IN_SIGHT.test(file) || this.hasTask(text) ? top : `${top}/support`;
    const place = `${folder}/${path.basename(file)}`;
    if ((this.needed.get(place)?.text ?? text) !== text) {
      throw new SourceError(
        `A starter has a small ${path.basename(file)} that lacks "${exported ?? name}". ` +
          "Do without it, or put a file of that name in the exercise's src/support/.",
      );
    }
    this.needed.set(place, { place, text });
    return place;
  }

  /** Every file that is needed, with its imports rewritten for the places in the starter. */
  link(): Map<string, string> {
    const files = new Map<string, string>();
    // A loop over a Map also visits whatever is added to it on the way.
    for (const module of this.needed.values()) {
      // A comment that says how to run a file in this checkout would be wrong in the starter.
      files.set(module.place, this.withNewImports(module).replace(/ Run it: `[^`]*`/, ""));
    }
    return files;
  }

  /** The place of the exercise's own file of that name, if it has one. */
  private ownFile(name: string, top: string): string | undefined {
    return [...this.own.keys()].find((one) => one.startsWith(top) && path.basename(one) === name);
  }

  /** Names that come from one file share one statement, even if they used to come from several. */
  private withNewImports({ place, text }: Module): string {
    const statements = parse(place, text).statements.filter(isLocalImport);
    const names = new Map<string, ts.ImportSpecifier[]>();
    let lines = "";
    for (const statement of statements) {
      const bindings = statement.importClause?.namedBindings;
      if (bindings && ts.isNamedImports(bindings) && !statement.importClause.name) {
        for (const element of bindings.elements) {
          const from = this.follow(place, statement, (element.propertyName ?? element.name).text);
          names.set(from, [...(names.get(from) ?? []), element]);
        }
      } else {
        const from = `"${this.follow(place, statement)}"`;
        lines += `${statement.getText().replace(statement.moduleSpecifier.getText(), from)}\n`;
      }
    }
    for (const [from, elements] of names) lines += importLine(elements, from);

    let result = text;
    for (const [index, statement] of [...statements.entries()].reverse()) {
      const rest = result.slice(statement.end).replace(/^\n/, "");
      result = result.slice(0, statement.getStart()) + (index === 0 ? lines : "") + rest;
    }
    return result;
  }

  /** Takes in the file that `statement` gets `name` from. Returns the new way to it from `place`. */
  private follow(place: string, statement: ts.ImportDeclaration, name?: string): string {
    let specifier = specifierOf(statement);
    const folder = path.posix.dirname(place);
    const beside = path.posix.join(folder, specifier.replace(/(\.[jt]s)?$/, ".ts"));
    const isIndex = /^twenty-questions$|\/index\.js$/.test(specifier) && !this.own.has(beside);
    const top = isIndex || place.startsWith("src/") || specifier.includes("src/") ? "src" : "test";
    if (isIndex) specifier = behindIndex(name, place);
    const file = path.posix.basename(specifier).replace(/(\.[jt]s)?$/, ".ts");
    const target = !isIndex && this.own.has(beside) ? beside : this.need(file, top, name);
    return path.posix
      .relative(folder, target)
      .replace(/^(?!\.)/, "./")
      .replace(/ts$/, "js");
  }
}

/** One statement that imports `elements`. */
function importLine(elements: readonly ts.ImportSpecifier[], from: string): string {
  const isAllTypes = elements.every((one) => ts.isTypeOnlyImportDeclaration(one));
  const names = elements.map((one) => {
    const name = one.getText().replace(/^type /, "");
    return !isAllTypes && ts.isTypeOnlyImportDeclaration(one) ? `type ${name}` : name;
  });
  return `import ${isAllTypes ? "type " : ""}{ ${names.join(", ")} } from "${from}";\n`;
}

/** index.ts only passes names on. A starter skips it, or it would need the whole library. */
function behindIndex(name: string | undefined, importer: string): string {
  for (const statement of parse("src/index.ts").statements.filter(ts.isExportDeclaration)) {
    const names: string[] = statement.exportClause?.getText().match(/\w+/g) ?? [];
    if (name !== undefined && names.includes(name)) return specifierOf(statement);
  }
  const fix = 'Write the import as: import { Name } from "./Name.js";';
  throw new SourceError(`${importer} imports ${name ?? "everything"} from index.ts. ${fix}`);
}

/** The text after `from`, without its quotation marks. */
function specifierOf(statement: ts.ImportDeclaration | ts.ExportDeclaration): string {
  return statement.moduleSpecifier?.getText().slice(1, -1) ?? "";
}

/** True for an import of this project's code, and false for one of a package or of JSON. */
function isLocalImport(node: ts.Statement): node is ts.ImportDeclaration {
  return (
    ts.isImportDeclaration(node) && /^\.(?!.*\.json$)|^twenty-questions$/.test(specifierOf(node))
  );
}
