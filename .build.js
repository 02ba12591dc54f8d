// `tsc` alone builds a working dist/. This step only makes the programs start sooner: Node spends
// most of a millisecond on each module, so all that a game always needs is joined into one.
// Each joined module's file in dist/ re-exports from there, so every class still exists once.
import fs from "node:fs";
import path from "node:path";
import { build } from "rolldown";

/** Not joined: programs, which must know when they are run, and what loads on demand. */
const SEPARATE = /GuessingGame\.ts$|^index\.ts$|^(tools|labs|drawing)[\\/]/;

const sources = fs.readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".ts"));
const joined = sources.filter((name) => !SEPARATE.test(name));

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

// The other modules import straight from the joined one, and skip the files that re-export it.
for (const name of sources.filter((source) => SEPARATE.test(source))) {
  const file = path.join("dist", name.replace(/ts$/, "js"));
  const toDist = "../".repeat(name.split(path.sep).length - 1) || "./";
  const redirect = (whole, target) => {
    const source = path.join(path.dirname(name), `${target}.ts`);
    return joined.includes(source) ? `} from "${toDist}joined/game.js";` : whole;
  };
  fs.writeFileSync(
    file,
    fs.readFileSync(file, "utf8").replace(/\} from "(\..+)\.js";$/gm, redirect),
  );
}
