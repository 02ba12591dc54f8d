// `tsc` alone builds a working dist/. This step only makes the programs start sooner: Node spends
// most of a millisecond on each module, so all that a game always needs is joined into one.
// Each joined module's file in dist/ re-exports from there, so every class still exists once.
import fs from "node:fs";
import { build } from "rolldown";

/** Left as `tsc` made them: programs, which must know when they are run, and what loads on demand. */
const SEPARATE = /GuessingGame\.ts$|^index\.ts$|^(tools|labs|drawing)[\\/]/;

const joined = fs
  .readdirSync("src", { recursive: true })
  .filter((name) => name.endsWith(".ts") && !SEPARATE.test(name));

await build({
  input: Object.fromEntries(joined.map((name) => [name.slice(0, -3), `src/${name}`])),
  external: /^\.\.\/drawing\//,
  makeAbsoluteExternalsRelative: false,
  platform: "node",
  preserveEntrySignatures: "allow-extension",
  output: {
    dir: "dist",
    // As deep as src/cli/, whose files find data/ and package.json two levels up.
    chunkFileNames: "joined/[name].js",
    minifyInternalExports: false,
    comments: false,
    codeSplitting: { groups: [{ name: "game" }] },
  },
});
