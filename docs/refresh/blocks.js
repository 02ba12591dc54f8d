/** @file What the comments in the docs ask for: quoted source, transcripts and pictures. */
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import {
  declarationsIn,
  filesIn,
  findDeclaration,
  parseFile,
  readFromRoot,
  ROOT,
  SourceError,
} from "../../dist/starter/source.js";

let declarations;

/** A fenced block that holds the named classes, methods or functions, with their doc comments. */
export function codeBlock(names) {
  declarations ??= filesIn("src", ".ts")
    .filter((file) => !file.startsWith("src/starter/"))
    .flatMap((file) => declarationsIn(parseFile(file)));
  const quotes = names.split(/,\s*/).map((name) => {
    const { node } = findDeclaration(name, declarations);
    const text = node.getSourceFile().text.slice(node.getStart(undefined, true), node.end);
    return name.includes(".") ? text.replace(/^ {2}/gm, "") : text;
  });
  return fenced("ts", quotes.join("\n\n"));
}

/** A fenced block that holds a whole file. */
export function fileBlock(file) {
  if (!fs.existsSync(path.join(ROOT, file))) throw new SourceError(`There is no file ${file}.`);
  return fenced(file.endsWith("js") ? "js" : "text", readFromRoot(file));
}

/** A fenced block that holds a command and what it really prints. */
export function runBlock(request) {
  return fenced("text", `$ ${request.split(" <<< ")[0] ?? ""}\n${outputOf(request)}`);
}

/** Runs `COMMAND <<< answer, answer` in a scratch folder that looks like the checkout. */
export function outputOf(request) {
  const [command = "", answers] = request.split(" <<< ");
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "twenty-questions-docs-"));
  try {
    for (const folder of ["dist", "data", "docs"])
      fs.symlinkSync(path.join(ROOT, folder), path.join(cwd, folder));
    const npx = 'npx() { shift; node dist/tools/gameTree.js "$@"; }';
    const input = answers === undefined ? "" : `${answers.split(/, ?/).join("\n")}\n`;
    const result = spawnSync("sh", ["-c", `${npx}\n${command}`], { cwd, input, encoding: "utf8" });
    if (result.status !== 0) throw new SourceError(`"${command}" failed: ${result.stderr}`);
    return result.stdout;
  } finally {
    fs.rmSync(cwd, { recursive: true });
  }
}

/** Markdown's fence around `text`, without the trailing spaces that editors would strip. */
function fenced(language, text) {
  return `\`\`\`${language}\n${text.replace(/ +$/gm, "").trimEnd()}\n\`\`\``;
}
