/** @file Chooses which modules are rewritten as Node loads them: all but the plumbing. */
import nodeModule, { type LoadFnOutput, type LoadHook } from "node:module";
import { rewrite } from "./rewrite.js";
import { SourceFile } from "./SourceFile.js";

/** The folder that holds dist/, in this project or in a starter. */
const PROJECT = new URL("../../../../", import.meta.url).href;

/** Our code that a student need not read. The built-in formats are there to be watched. */
const PLUMBING =
  /^(\.tools|dist\/tools|dist\/support(?!\/formats\/\w+Format\.js))\/|^dist\/GameTree/;

/** Node 22 and later can run TypeScript. They blank out its types, so every line stays in place. */
const { stripTypeScriptTypes } = nodeModule as { stripTypeScriptTypes?: (code: string) => string };

/** The hook for `register`, which runs it in another thread. */
export const load: LoadHook = async (url, context, next) => traced(url, await next(url, context));

/** What to run in place of the module `loaded`. If it cannot be rewritten, it runs unseen. */
export function traced(url: string, loaded: LoadFnOutput): LoadFnOutput {
  const [, format, types] = /^(module|commonjs)(-typescript)?$/.exec(loaded.format ?? "") ?? [];
  const isOurs = url.startsWith(PROJECT);
  const name = isOurs ? url.slice(PROJECT.length) : url;
  if (format === undefined || !url.startsWith("file:")) return loaded;
  if (isOurs && PLUMBING.test(name)) return loaded;

  // Node 20 gives no source for CommonJS, and breaks its `require` if it is handed one.
  const { source } = loaded;
  if (!source) return loaded;
  const text = typeof source === "string" ? source : new TextDecoder().decode(source);
  // An installed package is plumbing too, unless it is built on this one.
  if (name.includes("node_modules/") && !/["']twenty-questions["']/.test(text)) return loaded;
  try {
    const code = (types && stripTypeScriptTypes?.(text)) ?? text;
    const rewritten = rewrite(code, new SourceFile(url, text), format === "module");
    return { ...loaded, format, source: rewritten };
  } catch {
    return loaded; // If it has a mistake, Node will say so in its usual way.
  }
}
