/** @file Importing this has every module that is loaded afterwards report what it does. */
import nodeModule, { type LoadFnOutput } from "node:module";
import { enter } from "./calls.js";
import { addPrivateFields } from "./privateFields.js";

/** A load hook that runs in this thread. */
type Hook = (
  url: string,
  context: object,
  next: (url: string, context: object) => LoadFnOutput,
) => LoadFnOutput;

Object.defineProperty(globalThis, "$twentyQuestionsTrace", { value: { enter, addPrivateFields } });

// Node 20 lacks `registerHooks`, and Node 26 warns against `register`.
const { registerHooks } = nodeModule as { registerHooks?: (hooks: { load: Hook }) => void };
if (registerHooks === undefined) {
  nodeModule.register("./loader.js", import.meta.url);
} else {
  const { traced } = await import("./loader.js");
  registerHooks({ load: (url, context, next) => traced(url, next(url, context)) });
}
