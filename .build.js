// `tsc` alone builds a working dist/. This step only makes the programs start sooner: Node spends
// most of a millisecond on each module, so all that a game always needs is joined into one.
// Every source file keeps its counterpart in dist/, and every class still exists only once.
import fs from "node:fs";
import { build } from "rolldown";

/** Programs must stay files of their own to know when they are run. The rest loads on demand. */
const SEPARATE = /GuessingGame\.ts$|src[\\/](index\.ts$|tools[\\/]|labs[\\/]|drawing[\\/])/;

const sources = fs.readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".ts"));

await build({
  input: Object.fromEntries(sources.map((name) => [name.slice(0, -3), `src/${name}`])),
  external: (id) => /^[@a-z]/.test(id) && !fs.existsSync(id),
  platform: "node",
  preserveEntrySignatures: "allow-extension",
  output: {
    dir: "dist",
    // As deep as src/cli/, whose files find data/ and package.json two levels up.
    chunkFileNames: "joined/[name].js",
    minifyInternalExports: false,
    comments: false,
    codeSplitting: { groups: [{ name: "game", test: (id) => !SEPARATE.test(id) }] },
  },
});
