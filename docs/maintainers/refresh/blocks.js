/** @file What the comments in the docs ask for: quoted source, transcripts and pictures. */
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import ts from "typescript";
import { filesIn, readFromRoot, ROOT } from "../../../dist/tools/exercise/checkout.js";
import { loadExercise } from "../../../dist/tools/exercise/Exercise.js";
import { generate } from "../../../dist/tools/exercise/generate.js";
import {
  declarationsAmong,
  declarationsIn,
  findDeclaration,
  parse,
  SourceError,
} from "../../../dist/tools/exercise/source.js";

let declarations;

/**
 * A fenced block that holds the named classes, methods or functions, with their doc comments. If
 * `request` ends in "from EXERCISE", they come from that solved starter.
 */
export function codeBlock(request) {
  const [names, exercise] = request.split(" from ");
  declarations ??= filesIn("src", ".ts")
    .filter((file) => !file.startsWith("src/tools/"))
    .flatMap((file) => declarationsIn(parse(file)));
  const among = exercise
    ? declarationsAmong(generate(loadExercise(exercise), "key"))
    : declarations;
  const quotes = names.split(/,\s*/).map((name) => {
    const { node } = findDeclaration(name, among);
    const text = node.getSourceFile().text.slice(node.getStart(undefined, true), node.end);
    return name.includes(".") ? text.replace(/^ {2}/gm, "") : text;
  });
  return fenced("ts", quotes.join("\n\n"));
}

/** A fenced block that holds a whole file. */
export function fileBlock(file) {
  const languages = { ".js": "js", ".mjs": "js", ".ts": "ts", ".java": "java", ".py": "python" };
  return fenced(languages[path.extname(file)] ?? "text", readFromRoot(file));
}

/** A fenced block that holds a command and what it really prints. */
export function runBlock(request) {
  return fenced("text", `$ ${request.split(" <<< ")[0] ?? ""}\n${outputOf(request)}`);
}

/** For `EXERCISE npm start <<< answers`: the command, and what it prints in the solved starter. */
export function starterBlock(request) {
  const [, name, answers] = /^(\S+) npm start( <<< .*)$/.exec(request) ?? [];
  if (name === undefined) {
    throw new SourceError(`Write "starter: ${request}" as "starter: EXERCISE npm start <<< y, n".`);
  }
  const files = generate(loadExercise(name), "starter");
  for (const [file, text] of generate(loadExercise(name), "key")) {
    if (file.startsWith("src/")) files.set(file, text);
  }
  const command = JSON.parse(files.get("package.json")).scripts.start.split(" && ").at(-1);
  const output = outputOf(command + answers, { prepare: (cwd) => writeCompiled(files, cwd) });
  return fenced("text", `$ npm start\n${output}`);
}

/** Writes a starter that is ready to run. This is far quicker than tsc, as it checks no types. */
function writeCompiled(files, cwd) {
  const compilerOptions = { target: "es2023", module: "es2022", useDefineForClassFields: false };
  for (const [file, text] of files) {
    const isSource = file.startsWith("src/");
    const target = path.join(cwd, isSource ? file.replace(/^src(.*)ts$/, "dist$1js") : file);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, isSource ? ts.transpile(text, compilerOptions) : text);
  }
  link("node_modules", cwd);
}

/** Makes a folder look like the checkout. */
function linkCheckout(cwd) {
  for (const folder of ["dist", "data", "docs"]) link(folder, cwd);
}

/** Links to one of the checkout's folders. A junction is the kind that any Windows user may make. */
function link(folder, cwd) {
  fs.symlinkSync(path.join(ROOT, folder), path.join(cwd, folder), "junction");
}

/**
 * Runs `node ARGUMENTS <<< answer, answer` in a scratch folder, once `prepare` has filled it.
 * Returns what it printed, or else the text of the `file` that it wrote. No shell is involved.
 */
export function outputOf(request, { prepare = linkCheckout, file } = {}) {
  const [command = "", answers] = request.split(" <<< ");
  const [program, ...args] = command.split(" ");
  if (program !== "node") throw new SourceError(`"${command}" must start with "node".`);
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "twenty-questions-docs-"));
  try {
    prepare(cwd);
    const input = answers === undefined ? "" : `${answers.split(/, ?/).join("\n")}\n`;
    const result = spawnSync(process.execPath, args, { cwd, input, encoding: "utf8" });
    if (result.status !== 0) throw new SourceError(`"${command}" failed: ${result.stderr}`);
    return file === undefined ? result.stdout : fs.readFileSync(path.join(cwd, file), "utf8");
  } finally {
    fs.rmSync(cwd, { recursive: true });
  }
}

/** Markdown's fence around `text`, without the trailing spaces that editors would strip. */
function fenced(language, text) {
  return `\`\`\`${language}\n${text.replace(/ +$/gm, "").trimEnd()}\n\`\`\``;
}
