/** @file The files that make a starter a project of its own: its package and its tools' settings. */
import { readFromRoot, type Files } from "./checkout.js";
import { hasHiddenTests, type Exercise } from "./Exercise.js";
import { recordFor } from "./supplied.js";
import { PRELOAD } from "./tools.js";

/** The packages that every starter needs, whatever its code imports. */
const TOOLS = ["typescript", "vitest", "eslint", "typescript-eslint", "@types/node", "yazl"];

const REPORTER = "test/support/RubricReporter.ts";

const ESLINT_CONFIG = `import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

export default defineConfig({ ignores: ["dist", ".*"] }, tseslint.configs.recommended, {
  // An unwritten method does not use its parameters or its file's imports yet.
  rules: { "@typescript-eslint/no-unused-vars": "off" },
});
`;

/** The parts of package.json that a starter takes over. */
interface Manifest {
  version: string;
  engines: object;
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

/** The settings of a starter that has these `contents`. `programs` are its mains, by script. */
export function projectFiles(
  exercise: Exercise,
  programs: ReadonlyMap<string, string>,
  contents: Files,
): Files {
  const code = [...contents].filter(([file]) => file.endsWith(".ts")).map(([, text]) => text);
  const files: Files = new Map([
    [
      "package.json",
      toJson({
        ...manifest(exercise, scripts(exercise, programs, contents.has(PRELOAD)), code.join("\n")),
        starter: recordFor(exercise, programs, contents),
      }),
    ],
    [".vscode/launch.json", toJson(debuggerSettings())],
    ["eslint.config.js", ESLINT_CONFIG],
    [".gitignore", "/node_modules/\n/dist/\n/hand-in.zip\n"],
    [".hand-in.js", readFromRoot("data/exercises/hand-in.js")],
  ]);
  for (const file of ["tsconfig.json", ".ready.cjs"]) files.set(file, readFromRoot(file));
  return files;
}

/** Names packages at the versions that this checkout uses, but never this one: it has the answers. */
function manifest(exercise: Exercise, scripts: object, code: string): object {
  const ours = JSON.parse(readFromRoot("package.json")) as Manifest;
  const isNeeded = (name: string): boolean =>
    TOOLS.includes(name) || code.includes(`from "${name.replace("@types/", "")}"`);
  const needed = (versions: Record<string, string>): object =>
    Object.fromEntries(Object.entries(versions).filter(([name]) => isNeeded(name)));
  return {
    name: `${exercise.name.toLowerCase().replace(/[^a-z\d]+/g, "-")}-starter`,
    version: ours.version,
    private: true,
    type: "module",
    engines: ours.engines,
    scripts,
    hasHiddenTests: hasHiddenTests(exercise) || undefined, // The reporter of the tests says so.
    dependencies: needed(ours.dependencies),
    devDependencies: needed(ours.devDependencies),
  };
}

/** .ready.cjs installs the packages if it must, and compiles whatever was edited. */
function scripts(
  { settings }: Exercise,
  programs: ReadonlyMap<string, string>,
  hasTools: boolean,
): object {
  const options = `--enable-source-maps${hasTools ? ` --import ./${PRELOAD}` : ""}`;
  const commands: Record<string, string> = { build: "node .ready.cjs" };
  for (const [name, file] of programs) {
    const program = `${file.replace(/^src(.*)ts$/, "dist$1js")} ${settings.startWith ?? ""}`.trim();
    commands[name] = `node .ready.cjs && node ${options} ${program}`;
  }
  commands.test = `node .ready.cjs test && vitest run --testTimeout 0 --reporter ./${REPORTER}`;
  commands.lint = "node .ready.cjs && eslint .";
  commands["hand-in"] = "node .hand-in.js";
  return commands;
}

/** This checkout's launch configuration for VS Code, once for the game and once for the tests. */
function debuggerSettings(): object {
  const ours = JSON.parse(readFromRoot(".vscode/launch.json")) as { configurations: object[] };
  const [model] = ours.configurations;
  const game = { ...model, name: "Play the game", runtimeArgs: ["start"] };
  // The tests run the .ts files themselves, and not the copies in dist/.
  const tests = { ...model, name: "Run the tests", runtimeArgs: ["test"], outFiles: undefined };
  return { ...ours, configurations: [game, tests] };
}

/** The text of a JSON file. */
function toJson(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
