/** @file Puts rounds, styles and script together as one page that needs no other file. */
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { TreeFileError } from "../files/TreeFileError.js";
import { counted } from "../text/plainText.js";
import { STYLE } from "./pageStyle.js";
import type { Round, Step } from "./Round.js";

/** A page is always smaller than this. */
const MOST_BYTES = 1_000_000;

/** How every page starts. A file that starts in any other way is never replaced. */
export const PAGE_START = '<!doctype html><html lang="en" data-made-by="twenty-questions --trace">';

/** A round that is too large keeps the steps of this many calls at each end of the stack. */
const CALLS_KEPT = 25;

/** The modules in page/. The last one starts the page. */
const SCRIPTS = ["dom", "scenes", "layout", "Picture", "viewer"];

const BODY = `<header>
  <nav aria-label="Steps">
    <button id="first" title="Home">First</button>
    <button id="previous" title="Left arrow">← Back</button>
    <button id="next" title="Right arrow">Next →</button>
    <button id="last" title="End">Last</button>
    <span id="count"></span>
    <span id="keys">← → step, Shift + ← → scroll</span>
    <select id="round" aria-label="Round"></select>
  </nav>
  <p aria-live="polite"><b id="kind"></b><span id="sentence"></span></p>
</header>
<main id="panels">
  <section id="tree-panel"><h2>Tree</h2><div id="tree-view" tabindex="0"><div id="tree"></div></div></section>
  <section id="source-panel"><h2 id="file">Source</h2><ol id="source" class="code" tabindex="0"></ol></section>
  <section><h2 id="depth">Call stack</h2><ol id="stack" tabindex="0"></ol></section>
  <section><h2 id="heard">Dialogue</h2><ol id="dialogue" tabindex="0"></ol></section>
</main>
<dialog id="whole"><form method="dialog"><p dir="auto"></p><button>Close</button></form></dialog>`;

/** Each round is turned into JSON only once, though the page is written at every prompt. */
const jsonOfRounds = new WeakMap<Round, string>();
let script: string | undefined;

/** The page for as many of the latest `rounds` as fit, and which those are. */
export function pageFor(rounds: readonly Round[]): { html: string; kept: Round[] } {
  script ??= viewerScript();
  const room = MOST_BYTES - Buffer.byteLength(htmlFor([], script)) - 1;
  const kept: Round[] = [];
  let used = 0;
  for (const round of rounds.toReversed()) {
    const json = jsonOfRounds.get(round) ?? jsonWithin(room, round);
    jsonOfRounds.set(round, json);
    const size = Buffer.byteLength(json) + ",\n".length;
    if (used + size > room) continue;
    used += size;
    kept.unshift(round);
  }
  const texts = kept.map((round) => jsonOfRounds.get(round) ?? "");
  return { html: htmlFor(texts, script), kept };
}

/** The policy in the page's head forbids it to load anything at all. */
function htmlFor(rounds: readonly string[], script: string): string {
  return `${PAGE_START}
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Twenty questions, step by step</title>
<style>${STYLE}</style>
${BODY}
<script id="rounds" type="application/json">[${rounds.join(",\n")}]</script>
<script type="module">
${script}</script>
</html>
`;
}

/** A round as JSON: all of it if that fits in `room` bytes, or else without its middle levels. */
function jsonWithin(room: number, round: Round): string {
  const whole = safeJson(round);
  if (Buffer.byteLength(whole) < room) return whole;
  return safeJson({ ...round, steps: withoutMiddle(round) });
}

/** With no "<" in it, a player's text cannot end the script element that holds it. */
function safeJson(round: Round): string {
  return JSON.stringify(round).replaceAll("<", "\\u003c");
}

/** The steps near the root and near the leaf. One step stands in for each stretch between them. */
function withoutMiddle({ steps, frames }: Round): Step[] {
  const depths: number[] = [];
  for (const { caller } of frames) {
    depths.push(caller === undefined ? 0 : (depths[caller] ?? 0) + 1);
  }
  const deepest = Math.max(...depths);

  const kept: Step[] = [];
  let skipped = 0;
  for (const step of steps) {
    const depth = depths[step.frame] ?? 0;
    if (depth < CALLS_KEPT || depth > deepest - CALLS_KEPT) {
      kept.push(step);
      skipped = 0;
    } else {
      if (skipped++ > 0) kept.pop();
      const sentence = `To stay small, this page leaves out ${counted(skipped, "step")} here.`;
      kept.push({ ...step, kind: "skip", sentence, node: undefined });
    }
  }
  return kept;
}

/** The modules of the page's script as one, so they need no imports. Their names must all differ. */
function viewerScript(): string {
  const texts = SCRIPTS.map((name) => {
    const file = fileURLToPath(new URL(`page/${name}.js`, import.meta.url));
    if (fs.existsSync(file)) return fs.readFileSync(file, "utf8");
    const reason = "--trace needs this file. Run npm run build in the twenty-questions project.";
    throw new TreeFileError(file, undefined, reason);
  });
  return texts.join("\n").replace(/^(import |\/\/# sourceMappingURL=).*\n?/gm, "");
}
