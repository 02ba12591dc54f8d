/** @file The files that make a starter a project of its own: package, tool settings, test report. */
import { readFromRoot } from "./source.js";
import type { Exercise } from "./exercises.js";

/** Needed whatever the code imports. */
const TOOLS = [
  "typescript",
  "vitest",
  "eslint",
  "typescript-eslint",
  "@types/node",
  "@types/readline-sync",
];

const ESLINT_CONFIG = `import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

export default defineConfig({ ignores: ["dist"] }, tseslint.configs.recommended, {
  linterOptions: { reportUnusedDisableDirectives: "off" },
  // An unwritten method does not use its parameters or its file's imports yet.
  rules: { "@typescript-eslint/no-unused-vars": "off" },
});
`;

const VITEST_CONFIG = `import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { reporters: ["./test/support/RubricReporter.ts"], testTimeout: 120_000 },
});
`;

/** The parts of package.json that a starter takes over. */
interface Manifest {
  version: string;
  engines: object;
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

/** The settings of a starter that imports `packages`, at the versions this checkout uses. */
export function projectFiles(
  exercise: Exercise,
  packages: ReadonlySet<string>,
): [string, string][] {
  const copied = ["tsconfig.json", "test/support/RubricReporter.ts"];
  return [
    ...copied.map((file): [string, string] => [file, readFromRoot(file)]),
    ["package.json", `${JSON.stringify(manifest(exercise, packages), null, 2)}\n`],
    ["eslint.config.js", ESLINT_CONFIG],
    ["vitest.config.ts", VITEST_CONFIG],
    [".gitignore", "/node_modules/\n/dist/\n*.recovery-*\n"],
  ];
}

/** It does not depend on this package, which holds the solutions. */
function manifest(exercise: Exercise, packages: ReadonlySet<string>): object {
  const ours = JSON.parse(readFromRoot("package.json")) as Manifest;
  const needed = (versions: Record<string, string>): object =>
    Object.fromEntries(
      Object.entries(versions).filter(([name]) => packages.has(name) || TOOLS.includes(name)),
    );
  const program = exercise.programs[0].replace(/^src(.*)ts$/, "dist$1js");
  return {
    name: `${exercise.name}-starter`,
    version: ours.version,
    private: true,
    type: "module",
    engines: ours.engines,
    scripts: {
      build: "tsc",
      start: `tsc && node ${program} ${exercise.startWith}`.trim(),
      test: "tsc && vitest run",
      lint: "eslint .",
    },
    dependencies: needed(ours.dependencies),
    devDependencies: needed(ours.devDependencies),
  };
}
