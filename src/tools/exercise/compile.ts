/** @file Builds a starter's dist/ as `npm start` does, but in memory and whatever its type errors. */
import path from "node:path";
import ts from "typescript";
import type { Files } from "./checkout.js";

/** Most files are the same for a whole class, so each is compiled once. The key is its path and text. */
const compiled = new Map<string, string>();

/** The files of dist/, for each project among `files`. A project is a folder with a src/ in it. */
export function builtFrom(files: Files): Files {
  const built: Files = new Map();
  for (const [file, content] of files) {
    const [, project = "", name = ""] = /^(sample-\d+\/)?src\/(.+)$/.exec(file) ?? [];
    if (/\.m?ts$/.test(name)) {
      built.set(`${project}dist/${name.replace(/ts$/, "js")}`, javaScriptOf(name, String(content)));
    } else if (name.endsWith(".json")) {
      built.set(`${project}dist/${name}`, content);
    }
  }
  return built;
}

/** The code of the file `name` in src/, with a map that lets a crash name its line there. */
function javaScriptOf(name: string, text: string): string {
  const key = `${name}\0${text}`;
  const known = compiled.get(key);
  if (known !== undefined || /\.d\.m?ts$/.test(name)) return known ?? "";
  const folder = path.posix.dirname(name);
  const { outputText } = ts.transpileModule(text, {
    fileName: path.posix.basename(name),
    compilerOptions: {
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.ESNext,
      useDefineForClassFields: false,
      verbatimModuleSyntax: true,
      inlineSourceMap: true,
      sourceRoot: path.posix.relative(`/dist/${folder}`, `/src/${folder}`),
    },
  });
  compiled.set(key, outputText);
  return outputText;
}
