/**
 * @file Reads a starter for what only the key should hold. It compares words and names, so it cannot
 * find an answer that has been reworded.
 */
import ts from "typescript";
import { readFromRoot, type Files } from "./checkout.js";
import { EXERCISE_NAMES, isHidden, loadExercise } from "./Exercise.js";
import { declarationsAmong, parse, type Declaration } from "./source.js";

/** A body of fewer words, such as `return 0;`, could stand anywhere by chance. */
const FEWEST_WORDS = 5;

/** A sentence for each thing in `starter` that gives away part of `key`. */
export function leaks(key: Files, starter: Files): string[] {
  const given = declarationsAmong(starter);
  const removed = declarationsAmong(key).filter(
    (one) =>
      one.body &&
      !given.some((other) => other.name === one.name && wordsIn(other) === wordsIn(one)),
  );
  return [
    ...copiedBodies(removed, starter),
    ...strandedHelpers(removed, given, starter),
    ...copiedHiddenTests(key, starter),
  ];
}

/** The shipped exercises that `starter` partly solves, as in "comsc205 (7 of its 7 methods)". */
export function exercisesGivenAway(starter: Files): string[] {
  const written = declarationsAmong(starter).filter(
    ({ body }) => body && !body.getText().includes('"TODO: '),
  );
  return EXERCISE_NAMES.flatMap((name) => {
    const { settings, files } = loadExercise(name);
    const tasks = settings.leftToStudent ?? [];
    const count = tasks.filter((task) => written.some((one) => one.name === task)).length;
    if (count > 0) return [`${name} (${count} of its ${tasks.length} methods)`];

    // An exercise may instead hand out whole files of its own, whose answers are this project's.
    const redone = [...files.keys()].flatMap(
      (file) => file.match(/(?<=^starter\/)src\/\w+\.ts$/) ?? [],
    );
    const shown = redone.filter((file) =>
      isSameCode(String(starter.get(file)), readFromRoot(file)),
    );
    return shown.length === 0 ? [] : [`${name} (${shown.length} of its ${redone.length} files)`];
  });
}

/** Whether two files have the same words, apart from their imports and comments. */
function isSameCode(one: string, other: string): boolean {
  const imports = /^import [^;]*;/gm;
  return wordsOf(one.replace(imports, "")) === wordsOf(other.replace(imports, ""));
}

/** Looks for each removed body in every file, whatever the spacing and the comments. */
function copiedBodies(removed: readonly Declaration[], starter: Files): string[] {
  // An answer that was only turned into a comment is still there to be read.
  const texts = [...starter].map(([file, text]) => ({
    file,
    forms: [wordsOf(String(text)), wordsOf(String(text).replaceAll("/", " "))],
  }));
  return removed
    .filter((one) => wordsIn(one).trim().split(" ").length >= FEWEST_WORDS)
    .flatMap((one) => {
      const words = wordsIn(one);
      return texts
        .filter(({ forms }) => forms.some((form) => form.includes(words)))
        .map(
          ({ file }) =>
            `${file} holds the body of ${one.name}. Remove it, or name it in "leftOut".`,
        );
    });
}

/**
 * Finds the helpers that only removed bodies call, directly or through one another. One that the
 * handout names in backticks is meant for students.
 */
function strandedHelpers(
  removed: readonly Declaration[],
  given: readonly Declaration[],
  starter: Files,
): string[] {
  const inHandout = new Set(
    String(starter.get("README.md"))
      .match(/`[^`\n]+`/g)
      ?.join()
      .match(/\w+/g),
  );
  let suspects = given.filter(
    (one) =>
      one.body &&
      !one.file.startsWith("src/support/") &&
      !removed.some(({ name }) => name === one.name) &&
      !inHandout.has(shortName(one)),
  );
  const uses = [...starter]
    .filter(([file]) => /^(src|test)\/.*\.ts$/.test(file))
    .flatMap(([file, text]) => namesIn(parse(file, String(text))));
  const usedByRemoved = new Set(
    removed.flatMap(({ node }) => namesIn(node).map(({ text }) => text)),
  );

  // Clearing one suspect can clear those that it calls, so go on until nothing changes.
  for (let count = Infinity; suspects.length < count;) {
    count = suspects.length;
    const outside = uses.filter((use) => !suspects.some((one) => holds(one, use)));
    suspects = suspects.filter((one) => !outside.some((use) => mayMean(use, one)));
  }
  return suspects
    .filter((one) => usedByRemoved.has(shortName(one)))
    .map(
      ({ name, file }) =>
        `${file} holds ${name}, which only a removed body calls. Name it in "leftOut". ` +
        "If students are meant to use it, name it in the handout, between backticks.",
    );
}

/** Looks for a hidden file that has been copied to where students would get it. */
function copiedHiddenTests(key: Files, starter: Files): string[] {
  const namesOfTests = (text: string): string[] =>
    text.match(/(?<=\b(?:test|it)\(\s*["'`]).+?(?=["'`],)/g) ?? [];
  return [...key]
    .filter(([file]) => isHidden(file))
    .flatMap(([hidden, content]) => {
      const names = namesOfTests(String(content));
      return [...starter]
        .filter(
          ([, text]) =>
            names.length > 0 && names.every((name) => namesOfTests(String(text)).includes(name)),
        )
        .map(
          ([file]) => `${file} has the same tests as ${hidden}. Remove it, or rename its tests.`,
        );
    });
}

/** Every name in `node`, apart from those in its imports. */
function namesIn(node: ts.Node): ts.MemberName[] {
  const names: ts.MemberName[] = [];
  const visit = (one: ts.Node): void => {
    if (ts.isMemberName(one)) names.push(one);
    if (!ts.isImportDeclaration(one)) ts.forEachChild(one, visit);
  };
  visit(node);
  return names;
}

/** Whether `use` lies inside the declaration. */
function holds({ file, node }: Declaration, use: ts.Node): boolean {
  return use.getSourceFile().fileName === file && use.pos >= node.pos && use.end <= node.end;
}

/** Whether `use` could refer to the declaration. Another file can reach only what is not private. */
function mayMean(use: ts.MemberName, one: Declaration): boolean {
  if (use.text !== shortName(one)) return false;
  if (use.getSourceFile().fileName === one.file) return true;
  const start = one.node.getText();
  return ts.isClassElement(one.node) ? !/^(private |#)/.test(start) : start.startsWith("export ");
}

/** A method's name without its class. */
function shortName({ name }: Declaration): string {
  return name.slice(name.indexOf(".") + 1);
}

/** The words of a declaration's body. */
function wordsIn({ body }: Declaration): string {
  return wordsOf(body?.getText() ?? "");
}

/** The words of `code` without its comments, each with a space on both sides. */
function wordsOf(code: string): string {
  return ` ${(code.replace(/\/\/.*|\/\*[^]*?\*\//g, "").match(/\w+/g) ?? []).join(" ")} `;
}
