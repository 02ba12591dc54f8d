/** @file Puts a finding into words: the reason, and the short game that shows it. */
import { plainText } from "../../../support/text/plainText.js";
import type { Finding } from "./findings.js";

const MOST_LINES_SHOWN = 60;

/** Up to 160 characters, in whole words where possible. */
const SCREEN_LINE = /.{1,160}(?= |$)|.{160}/gmu;

/** The reason, then the tree file and a transcript. It is safe to print. */
export function explain({ why, game }: Finding): string {
  const parts = [plainText(why).trim()];
  if (game === undefined) return parts.join();
  const { treeFile, turns, lastWords, end } = game;
  if (treeFile) parts.push(section("Tree file", treeFile));
  const transcript =
    turns.map(({ screen, typed }) => `${screen.text}«${typed}»\n`).join("") + lastWords;
  parts.push(section(end ? `Transcript (it ${end})` : "Transcript", transcript || "no output"));
  return parts.join("\n");
}

/** A label over indented text. A long text keeps its start and its end, where the trouble is. */
function section(label: string, text: string): string {
  const lines: string[] = plainText(text).match(SCREEN_LINE) ?? [];
  const extra = lines.length - MOST_LINES_SHOWN;
  if (extra > 0) lines.splice(MOST_LINES_SHOWN / 4, extra, "...");
  return [`${label}:`, ...lines.map((line) => `  ${line}`.trimEnd())].join("\n");
}
