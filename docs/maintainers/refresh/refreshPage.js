/** @file Brings one Markdown page up to date with the source, and finds what is wrong with it. */
import fs from "node:fs";
import path from "node:path";
import { ROOT } from "../../../dist/tools/exercise/checkout.js";
import { SourceError } from "../../../dist/tools/exercise/source.js";
import { codeBlock, fileBlock, outputOf, runBlock, starterBlock } from "./blocks.js";

/** A comment that asks for a block, and the block that follows it, if it is there yet. */
const BLOCK = /^<!-- (code|file|run|starter): (.*) -->(?:\s+```.*\n[^]*?^```$)?/gm;
/** A comment that asks for a file, and the image or link that follows it and names that file. */
const PICTURE = /^<!-- (picture|page): (.*) -->\s+!?\[[^\]]*\]\((.+)\)/gm;
const FENCE = /^```(.*)\n[^]*?^```$/gm;
const LINK = /\[([^\]]*)\]\(([^)\s]+)\)/g;

const MAKERS = { code: codeBlock, file: fileBlock, run: runBlock, starter: starterBlock };

/** What a page and its pictures should hold, by path from the root, and what no refresh can mend. */
export function refreshPage(page, text) {
  const files = new Map();
  const faults = [
    ...unsourcedBlocks(text),
    ...unportableCommands(text),
    ...brokenLinks(page, text.replace(PICTURE, "")),
  ];
  try {
    const fresh = text.replace(BLOCK, (_whole, kind, request) => {
      return `<!-- ${kind}: ${request} -->\n\n${MAKERS[kind](request)}`;
    });
    files.set(page, fresh);
    for (const [, kind, request, link] of text.matchAll(PICTURE)) {
      const file = kind === "page" ? path.posix.basename(link) : undefined;
      files.set(path.posix.join(path.posix.dirname(page), link), outputOf(request, { file }));
    }
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    faults.push(error.message);
  }
  return { files, faults };
}

/** Only commands to type, in `sh` blocks, may be written by hand. Anything else could go stale. */
function unsourcedBlocks(text) {
  return [...text.replace(BLOCK, "").matchAll(FENCE)]
    .filter(([, language]) => language !== "sh")
    .map(
      ([block]) =>
        `Put a code, file or run comment above the block "${block.split("\n")[1] ?? ""}".`,
    );
}

/** Commands that some shell lacks the syntax for, or that could fetch a stranger's package. */
function unportableCommands(text) {
  return [...text.matchAll(FENCE)]
    .filter(([, language]) => language === "sh")
    .flatMap(([block]) => block.split("\n"))
    .filter((line) => /[&|<;$]|\bnpx\b/.test(line.replace(/ #.*/, "")))
    .map((line) => `Write "${line}" as plain words, without npx, so that it works in every shell.`);
}

/** Links to a file or heading that is not there. A link's text in quotes must name a test there. */
function brokenLinks(page, text) {
  const faults = [];
  const targetOf = (name) => new RegExp(`^\\[${name}\\]: (.*)`, "m").exec(text)?.[1] ?? name;
  const prose = text
    .replace(FENCE, "")
    .replace(/"\]\[([\w-]+)\]/g, (_, name) => `"](${targetOf(name)})`);
  for (const [, label = "", link = ""] of prose.matchAll(LINK)) {
    if (/^https?:/.test(link)) continue;
    const [name = "", heading] = link.split("#");
    const target = path.join(ROOT, name ? path.dirname(page) : page, name);
    if (!fs.existsSync(target)) {
      faults.push(`The link to ${link} is broken: there is no such file.`);
    } else if (
      heading &&
      !headingsOf(name ? fs.readFileSync(target, "utf8") : text).includes(heading)
    ) {
      faults.push(`The link to ${link} is broken: there is no such heading.`);
    } else if (
      /^".*"$/.test(label) &&
      !fs.readFileSync(target, "utf8").includes(label.slice(0, -1))
    ) {
      faults.push(`There is no test ${label} in ${link}.`);
    }
  }
  return faults;
}

/** The anchors that a page's headings get. */
function headingsOf(text) {
  return [...text.matchAll(/^#+ (.*)/gm)].map(([, title = ""]) =>
    title
      .toLowerCase()
      .replace(/[^\w\s-]/g, "")
      .replaceAll(" ", "-"),
  );
}
