import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

/** Forbids `files` any import that matches one of the [pattern, reason] pairs. */
function boundary(files, ...rules) {
  const patterns = rules.map(([regex, message]) => ({ regex, message }));
  return { files, rules: { "no-restricted-imports": ["error", { patterns }] } };
}

/** A rule against importing from any of these folders. */
function no(folders, reason) {
  return [`(^|/)(${folders.join("|")})/`, reason];
}

const noProducts = no(
  ["labs", "trace", "tools"],
  "The game does not depend on the products that are built on it.",
);
const noPlay = no(["play"], "Only a game's last line uses play/. Read trees with GameTreeReader.");
const noLabs = no(["labs"], "Nothing imports a lab.");
const noCommands = no(["commands"], "A command uses the other folders, not the reverse.");
const noMarkers = no(
  ["exercise", "grader"],
  "Each way of marking hands its results to classroom/, and neither is known to the others.",
);
const noTerminal = no(["terminal"], "Only programs know about the real terminal.");
const noFiles = [
  "(^|/)(formats|files)/|/GameTree|Format\\.js$",
  "Only readers, writers and programs use files.",
];
const noWriter = ["/GameTreeWriter", "The writer uses formats, not the reverse."];
const noFormats = ["(^|/)formats/|/GameTree|Format\\.js$", "files/ knows only bytes and text."];
const noGames = ["GuessingGame\\.js$|/index\\.js$", "A game hands its class to play/."];
const belowPlay = [noProducts, noPlay, noGames];

const NODES = ["src/{TreeNode,QuestionNode,LeafNode,BinaryTree}.ts"];

export default defineConfig(
  { ignores: ["dist", "docs/api"] },
  js.configs.recommended,
  { rules: { curly: ["error", "multi-line"] } },
  {
    files: ["**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // `(node) => count(node)` and `return this.decline()` are plain enough without braces.
      "@typescript-eslint/no-confusing-void-expression": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    files: ["src/**/*.ts", "data/exercises/**/src/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    // Tests carry no annotations, so the rules that need them do not apply.
    // Nor do they apply to code that compiles only inside a starter.
    files: ["test/**/*.ts", "*.config.ts", "data/exercises/*/{test,starter}/**", "docs/**/*.ts"],
    extends: [tseslint.configs.disableTypeChecked],
  },
  // A snippet for handouts is compiled in a starter by the tests, and nothing here calls it.
  // The watcher's parameters are for the methods that replace its own.
  {
    files: ["docs/examples/*.ts", "**/standIns/watcher.ts"],
    rules: { "@typescript-eslint/no-unused-vars": "off" },
  },
  {
    files: ["**/*.{js,cjs,mjs}"],
    languageOptions: {
      globals: {
        require: "readonly",
        __dirname: "readonly",
        process: "readonly",
        console: "readonly",
        performance: "readonly",
      },
    },
  },

  boundary(["src/**"], noProducts),
  boundary(["src/tools/**"], noLabs, noPlay),
  boundary(["src/tools/{exercise,grader,classroom}/**"], noLabs, noPlay, noCommands, noMarkers),
  boundary(["src/support/trace/**"], noPlay, noProducts),
  boundary(["src/labs/**"], ["^(?!\\.\\./index\\.js$)", "A lab imports only the public API."]),
  boundary(["src/labs/BinTree.ts"], noProducts),
  boundary(["src/support/play/**"], noProducts, noGames),
  boundary(["src/support/terminal/**"], ...belowPlay),
  boundary(["src/{GameTree*,*Format}.ts"], ...belowPlay, noTerminal),
  boundary(["src/support/files/**"], ...belowPlay, noTerminal, noFormats),
  // Its notice about a guessed encoding goes straight to standard error, so no caller need know.
  boundary(["src/support/files/encodings.ts"], ...belowPlay, noFormats),
  boundary(["src/support/formats/**"], ...belowPlay, noTerminal, noWriter),
  boundary(["src/support/{dialogues,drawing}/**"], ...belowPlay, noTerminal, noFiles),
  boundary(["src/support/text/**"], ["^\\.\\./", "text/ knows only strings."]),
  boundary(NODES, [
    "^(?!\\./(TreeNode|QuestionNode|LeafNode|Dialogue)\\.js$)",
    "Nodes and the tree know nothing of files or terminals.",
  ]),
  boundary(
    ["src/*GuessingGame.ts"],
    [
      "^(?!\\./(\\w+Node|BinaryTree|Dialogue|GuessingGame|support/play/runIfMain)\\.js$)",
      "Games know the nodes and the Dialogue interface.",
    ],
  ),
  {
    files: ["src/*.ts"],
    rules: {
      "no-restricted-globals": ["error", "process", "console"],
      "no-restricted-syntax": [
        "error",
        {
          selector: "BinaryExpression[operator='instanceof']",
          message: "The core never asks what kind a node is. Let the node answer.",
        },
      ],
    },
  },
);
