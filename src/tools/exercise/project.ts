/** @file The files that make a starter a project of its own: its package and its tools' settings. */
import { readFromRoot, type Files } from "./checkout.js";
import { hasHiddenTests, type Exercise } from "./Exercise.js";
import { recordFor } from "./supplied.js";
import { PRELOAD } from "./tools.js";

/** The packages that every starter needs, whatever its code imports. */
const TOOLS = ["typescript", "vitest", "eslint", "typescript-eslint", "@types/node", "yazl"];

const REPORTER = "test/support/RubricReporter.ts";

/** These are not hidden files, because a copy such as `cp -r starter/* mine` leaves those out. */
const READY = "scripts/ready.cjs";
const HAND_IN = "scripts/hand-in.js";

const ESLINT_CONFIG = `import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

export default defineConfig({ ignores: ["dist", "scripts", ".*"] }, tseslint.configs.recommended, {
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
  return new Map([
    ["package.json", toJson(manifest(exercise, programs, contents))],
    [".vscode/launch.json", toJson(debuggerSettings())],
    ["eslint.config.js", ESLINT_CONFIG],
    [".gitignore", "/node_modules/\n/dist/\n/hand-in.zip\n"],
    ["tsconfig.json", readFromRoot("tsconfig.json")],
    [READY, readFromRoot(".ready.cjs")],
    [HAND_IN, readFromRoot("data/exercises/hand-in.js")],
  ]);
}

/** Names packages at the versions that this checkout uses, but never this one: it has the answers. */
function manifest(
  exercise: Exercise,
  programs: ReadonlyMap<string, string>,
  contents: Files,
): object {
  const sources = [...contents].filter(([file]) => file.endsWith(".ts"));
  const code = sources.map(([, text]) => text).join("\n");
  const marksReadme = exercise.rubric.some(({ name }) => /readme/i.test(name));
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
    scripts: scripts(exercise, programs, contents.has(PRELOAD)),
    hasHiddenTests: hasHiddenTests(exercise) || undefined, // The reporter of the tests says so.
    // With this, `npm run hand-in` can tell that nothing has been added to a README that earns points.
    readmeLetters: marksReadme ? String(contents.get("README.md")).match(/\w/g)?.length : undefined,
    dependencies: needed(ours.dependencies),
    devDependencies: needed(ours.devDependencies),
    starter: recordFor(exercise, programs, contents),
  };
}

/** `READY` installs the packages if it must, and compiles whatever was edited. */
function scripts(
  { settings }: Exercise,
  programs: ReadonlyMap<string, string>,
  hasTools: boolean,
): object {
  const options = `--enable-source-maps${hasTools ? ` --import ./${PRELOAD}` : ""}`;
  const commands: Record<string, string> = { build: `node ${READY}` };
  for (const [name, file] of programs) {
    const program = `${file.replace(/^src(.*)ts$/, "dist$1js")} ${settings.startWith ?? ""}`.trim();
    commands[name] = `node ${READY} && node ${options} ${program}`;
  }
  commands.test = `node ${READY} test && vitest run --testTimeout 0 --reporter ./${REPORTER}`;
  commands.lint = `node ${READY} && eslint .`;
  commands["hand-in"] = `node ${HAND_IN}`;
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
