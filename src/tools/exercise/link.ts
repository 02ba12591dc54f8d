/**
 * @file Gathers the code that a starter needs, by following imports. The folder that an import
 * names does not matter. It gets the first of these that exists:
 *
 * 1. The exercise's own file of that name.
 * 2. The small stand-in that exports the imported name, or the exercise's own version of that.
 * 3. This project's file of that name.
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

/** Source files and test helpers are looked for apart, since two may have the same name. */
type Top = "src" | "test";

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
  need(name: string, top: Top, exported: string = ""): string {
    return (
      this.ownFile(name, top) ?? this.standIn(exported, top) ?? this.ourFile(name, top, exported)
    );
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

  /** First choice: the place of the exercise's own file of that name, if it has one. */
  private ownFile(name: string, top: Top): string | undefined {
    return [...this.own.keys()].find((one) => one.startsWith(top) && path.basename(one) === name);
  }

  /** Second choice: the place of the stand-in that has the name `exported`, if any has. */
  private standIn(exported: string, top: Top): string | undefined {
    const file = top === "src" ? this.standIns.get(exported) : undefined;
    if (file === undefined) return undefined;
    return this.ownFile(path.basename(file), top) ?? this.takeIn(file, top, exported);
  }

  /** Last choice: the place of our file of that name. Throws a `SourceError` if there is none. */
  private ourFile(name: string, top: Top, exported: string): string {
    const named = this.ours.filter((one) => one.startsWith(top) && path.basename(one) === name);
    const file =
      named.find((one) => !PRODUCTS.test(one)) ?? named.find((one) => one.startsWith(STAND_INS));
    if (file !== undefined) return this.takeIn(file, top, exported || name);
    throw new SourceError(`There is no ${name} in the exercise's ${top}/ or in ours. Add it.`);
  }

  /** Adds one of our files, for the sake of `wanted`, and returns its place in the starter. */
  private takeIn(file: string, top: Top, wanted: string): string {
    const text = readFromRoot(file);
    const folder = IN_SIGHT.test(file) || this.hasTask(text) ? top : `${top}/support`;
    const place = `${folder}/${path.basename(file)}`;
    if ((this.needed.get(place)?.text ?? text) !== text) {
      throw new SourceError(
        `A starter has a small ${path.basename(file)} that lacks "${wanted}". ` +
          "Do without it, or put a file of that name in the exercise's src/support/.",
      );
    }
    this.needed.set(place, { place, text });
    return place;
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
    const target = this.placeFor(specifierOf(statement), place, name);
    const folder = path.posix.dirname(place);
    return path.posix
      .relative(folder, target)
      .replace(/^(?!\.)/, "./")
      .replace(/ts$/, "js");
  }

  /** The place of the file that `importer` means by `specifier`, which it wants `name` from. */
  private placeFor(specifier: string, importer: string, name?: string): string {
    const beside = path.posix.join(path.posix.dirname(importer), asSource(specifier));
    if (this.own.has(beside)) return beside;
    const isIndex = /^twenty-questions$|\/index\.js$/.test(specifier);
    const file = asSource(isIndex ? behindIndex(name, importer) : specifier);
    const top = isIndex ? "src" : topOf(specifier, importer);
    return this.need(path.posix.basename(file), top, name);
  }
}

/** "./Game.js" or "./Game" as "./Game.ts". */
function asSource(specifier: string): string {
  return specifier.replace(/(\.[jt]s)?$/, ".ts");
}

/** Source imports only source. A test means source if it names src/, and a helper if it does not. */
function topOf(specifier: string, importer: string): Top {
  return importer.startsWith("src/") || specifier.includes("src/") ? "src" : "test";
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
