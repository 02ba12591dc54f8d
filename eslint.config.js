import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

/** Forbids `files` any import that matches one of the [pattern, reason] pairs. */
function boundary(files, ...rules) {
  const patterns = rules.map(([regex, message]) => ({ regex, message }));
  return { files, rules: { "no-restricted-imports": ["error", { patterns }] } };
}

const noTools = ["(^|/)tools/", "Nothing imports tools/."];
const noLabs = ["(^|/)labs/", "Nothing imports labs/."];
const noGames = [
  "GuessingGame\\.js$|/index\\.js$",
  "A game hands its class to cli/, not the reverse.",
];
const noCli = ["(^|/)cli/", "Only programs know about the real terminal."];
const noFormats = ["(^|/)formats/|/GameTree", "Only readers, writers and programs know of files."];

const NODES = ["src/{TreeNode,QuestionNode,LeafNode,BinaryTree}.ts"];

export default defineConfig(
  { ignores: ["dist", "docs/api"] },
  js.configs.recommended,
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
    files: ["src/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  {
    // Tests carry no annotations, so the rules that need them do not apply.
    files: ["test/**/*.ts", "*.config.ts"],
    extends: [tseslint.configs.disableTypeChecked],
  },
  {
    files: ["**/*.{js,cjs,mjs}"],
    languageOptions: {
      globals: { process: "readonly", console: "readonly", performance: "readonly" },
    },
  },

  boundary(["src/**"], noTools, noLabs),
  boundary(["src/tools/**"], noLabs),
  boundary(["src/labs/**"], noTools),
  boundary(["src/cli/**"], noTools, noLabs, noGames),
  boundary(["src/formats/**", "src/GameTree*.ts"], noTools, noLabs, noGames, noCli),
  boundary(["src/{dialogues,drawing,text,things}/**"], noTools, noLabs, noGames, noCli, noFormats),
  boundary(NODES, [
    "^(?!\\./(TreeNode|QuestionNode|LeafNode|Dialogue)\\.js$)",
    "Nodes and the tree know nothing of files or terminals.",
  ]),
  boundary(
    ["src/*GuessingGame.ts"],
    [
      "^(?!\\./(\\w+Node|BinaryTree|Dialogue|GuessingGame|cli/runIfMain)\\.js$)",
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
