/** @file Works out every file of a starter project from the current source. */
import path from "node:path";
import ts from "typescript";
import { declarationsIn, findDeclaration, parseFile, readFromRoot } from "./source.js";
import { blanked } from "./blank.js";
import type { Exercise } from "./exercises.js";
import { projectFiles } from "./project.js";

/** The contents of a starter, by path. Throws a `SourceError` if a name in the exercise is wrong. */
export function generate(exercise: Exercise): Map<string, string> {
  const files = new Map<string, string>();
  const packages = new Set<string>();
  for (const file of [...exercise.programs, exercise.tests]) addWithImports(file, files, packages);

  const sources = [...files].filter(([file]) => file.startsWith("src/"));
  const declarations = sources.flatMap(([file]) => declarationsIn(parseFile(file)));
  const targets = [...new Set(exercise.leftToStudent)].map((name) =>
    findDeclaration(name, declarations),
  );
  for (const [file, text] of sources) {
    const inFile = targets.filter((target) => target.file === file);
    if (inFile.length > 0) files.set(file, blanked(text, inFile, exercise.name));
  }

  for (const file of exercise.data) files.set(file, readFromRoot(file));
  files.set(
    "README.md",
    handout(
      readFromRoot(exercise.handout),
      targets.map(({ name, file }) => `- \`${name}\` in \`${file}\``),
    ),
  );
  return new Map([...files, ...projectFiles(exercise, packages)]);
}

/** Adds a file and all that it imports, and notes the packages that they need. */
function addWithImports(file: string, files: Map<string, string>, packages: Set<string>): void {
  if (files.has(file)) return;
  const text = readFromRoot(file);
  files.set(file, text);
  for (const { fileName } of ts.preProcessFile(text, true, true).importedFiles) {
    if (!fileName.startsWith(".")) packages.add(fileName);
    else if (fileName.endsWith(".js")) {
      addWithImports(
        path.posix.join(path.posix.dirname(file), fileName.replace(/js$/, "ts")),
        files,
        packages,
      );
    }
  }
}

/** The student's copy: no quoted source, no part for instructors, and how to get going. */
function handout(page: string, toWrite: readonly string[]): string {
  const forStudents = page
    .replace(/\n## For instructors\n[^]*/, "")
    .replace(/<!-- (?:code|file): .*-->\s+```[^]*?```\n/g, "")
    .replace(/<!-- .*-->\n+/g, "");
  return `${forStudents}
## Getting started

You need Node 20.19 or later.

\`\`\`sh
npm install
npm test      # says what to write next
npm start     # plays your game
npm run lint
\`\`\`

Fill in your name and attribution at the top of each file that you change. These are yours to write:

${toWrite.join("\n")}
`;
}
