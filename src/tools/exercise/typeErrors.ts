/** @file Checks the types of a starter's source, as `npm test` does before it runs any test. */
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import type { Problem } from "./TestRun.js";

/** The packages' own files are the same for every student, and slow to parse. */
const libraries = new Map<string, ts.SourceFile | undefined>();

/**
 * Each error in the src/ of `project`, which is a folder in `root` or ".". A message reads
 * "src/File.ts:12: what is wrong". The packages must be linked in.
 */
export function typeErrorsIn(root: string, project: string): Problem[] {
  const folder = path.join(root, project);
  const config: unknown = JSON.parse(fs.readFileSync(path.join(folder, "tsconfig.json"), "utf8"));
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  const host = ts.createCompilerHost(options);
  const read = host.getSourceFile.bind(host);
  host.getCurrentDirectory = () => folder;
  host.getSourceFile = (file, version) => {
    if (!file.includes("/node_modules/")) return read(file, version);
    if (!libraries.has(file)) libraries.set(file, read(file, version));
    return libraries.get(file);
  };

  const program = ts.createProgram(fileNames, options, host);
  const sources = fileNames.flatMap((name) => program.getSourceFile(name) ?? []);
  return sources.flatMap((source) => {
    const syntax = program.getSyntacticDiagnostics(source);
    const errors = syntax.length > 0 ? syntax : program.getSemanticDiagnostics(source);
    return errors.map(({ start = 0, messageText }) => {
      const { line } = source.getLineAndCharacterOfPosition(start);
      const [message = ""] = ts.flattenDiagnosticMessageText(messageText, "\n").split("\n");
      const file = path.relative(folder, source.fileName).replaceAll(path.sep, "/");
      return { file: path.posix.join(project, file), message: `${file}:${line + 1}: ${message}` };
    });
  });
}
