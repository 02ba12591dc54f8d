/** @file Fitting text to a terminal, where 猫 and 🐈 are two cells wide and an accent is none. */
import { eastAsianWidth } from "get-east-asian-width";

const GAP = 2;

/** Matches text in which every character is one cell wide, as most text is. */
const SIMPLE = /^[ -~\xa0-\u02ff\u2010-\u2027]*$/;

let segmenter: Intl.Segmenter | undefined;

/** `text` cut into what a reader sees as single characters. */
export function characters(text: string): string[] {
  if (SIMPLE.test(text)) return text.split("");
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), (part) => part.segment);
}

/** How many cells of a terminal `text` takes. */
export function widthOf(text: string): number {
  if (SIMPLE.test(text)) return text.length;
  let width = 0;
  for (const character of characters(text)) {
    const isEmoji = /\p{Emoji_Presentation}|\ufe0f/u.test(character);
    width += isEmoji ? 2 : eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return width;
}

/** `text` with spaces added until it takes `width` cells. */
export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

/** Lays `items` out in as many indented columns as fit in `width`, to be read downwards. */
export function inColumns(items: readonly string[], width: number): string[] {
  const cells = items.map((item) => item.replaceAll("\t", " "));
  const columnWidth = Math.max(...cells.map(widthOf)) + GAP;
  const rowCount = Math.ceil(cells.length / Math.max(1, Math.floor(width / columnWidth)));
  return Array.from({ length: rowCount }, (_, row) => {
    const rowCells = cells.filter((_cell, index) => index % rowCount === row);
    return (" ".repeat(GAP) + rowCells.map((cell) => padded(cell, columnWidth)).join("")).trimEnd();
  });
}

/** Breaks `text` into lines of at most `width` cells: between words, or inside one that is longer. */
export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of text.split(/[ \t]+/)) {
    if (line !== "" && widthOf(`${line} ${word}`) <= width) {
      line += ` ${word}`;
      continue;
    }
    if (line !== "") lines.push(line);
    line = "";
    for (const character of widthOf(word) <= width ? [word] : characters(word)) {
      if (line !== "" && widthOf(line + character) > width) {
        lines.push(line);
        line = "";
      }
      line += character;
    }
  }
  return [...lines, line];
}

/** Breaks the lines of `text` at spaces to fit `width`. Unlike `wrapped`, it never cuts a word. */
export function brokenBetweenWords(text: string, width: number): string {
  const lines: string[] = [];
  for (const whole of text.split("\n")) {
    let line = "";
    for (const word of whole.split(/(?<= )(?=\S)/)) {
      if (line.trim() !== "" && widthOf(line + word.trimEnd()) > width) {
        lines.push(line.trimEnd());
        line = "";
      }
      line += word;
    }
    lines.push(line);
  }
  return lines.join("\n");
}
