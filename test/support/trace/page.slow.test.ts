import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../../docs/maintainers/refresh/chromium.js";
import { ROOT } from "../../helpers/folder.js";
import { TEACH_BAT } from "../../helpers/programs.js";
import { balanced, chain } from "../../helpers/trees.js";
import { fileOf, INDEX, readingIn, stepsOf, times, traced } from "./tracing.js";

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser?.close());

/** Opens a game's page from disk. The test fails if the page has an error or asks for a file. */
async function open({ folder }, viewport = { width: 1280, height: 720 }) {
  const page = await browser.newPage({ viewport });
  const url = pathToFileURL(folder.path("round.html")).href;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url() !== url && faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

async function stepUntil(page, words) {
  while (!(await page.textContent("#sentence")).includes(words)) await page.click("#next");
}

/** Runs in the page: where each box is, and what is wrong with the way the step looks. */
function inspectStep() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isInside = (inner, outer) => {
    const [a, b] = [inner.getBoundingClientRect(), outer.getBoundingClientRect()];
    return a.top >= b.top - 1 && a.bottom <= b.bottom + 1 && a.left >= b.left && a.right <= b.right;
  };
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const bounds = all(".box").map((box) => box.getBoundingClientRect());
  const marked = all(
    ".running, .new, .returned, .stored, #source [aria-current], #stack [aria-current]",
  );
  const sizes = all("li, .box, text").map((text) => parseFloat(getComputedStyle(text).fontSize));
  return {
    places: all(".box").map((box) => [box.offsetLeft, box.offsetTop]),
    outOfSight: marked
      .filter((it) => !isInside(it, it.closest("[tabindex]")))
      .map((it) => it.textContent),
    hasOverlap: bounds.some((a) => bounds.some((b) => a !== b && overlap(a, b))),
    pageScrolls: document.documentElement.scrollHeight > innerHeight,
    markedLines: all("#source [aria-current]").length,
    isReadable: Math.min(...sizes) >= 18,
  };
}

test("keys and buttons step both ways, and from round to round", async () => {
  const page = await open(traced("y, y, y, n, n, y, n"));
  const where = async () =>
    `${await page.inputValue("#round")}, ${await page.textContent("#count")}`;
  for (const [key, expected] of [
    ["Home", "Round 1, Step 1 of 14"],
    ["ArrowRight", "Round 1, Step 2 of 14"],
    ["End", "Round 1, Step 14 of 14"],
    ["ArrowRight", "Round 2, Step 1 of 19"],
    ["ArrowLeft", "Round 1, Step 14 of 14"],
    ["Home", "Round 1, Step 1 of 14"],
  ]) {
    await page.keyboard.press(key);
    expect(await where()).toBe(expected);
  }
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  expect(await where()).toBe("Round 1, Step 2 of 14");
  await page.click("#previous");
  expect(await where()).toBe("Round 1, Step 1 of 14");
  await page.selectOption("#round", "Round 2");
  expect(await where()).toBe("Round 2, Step 1 of 19");
});

test("a new node is hidden, then loose, then attached, and words say which", async () => {
  const page = await open(traced(`${TEACH_BAT}, n`));
  const question = page.locator(".box", { hasText: "Is it furry?" });
  expect(await question.isVisible()).toBe(false);
  await stepUntil(page, "A new QuestionNode");
  expect(await question.isVisible()).toBe(true);
  expect(await question.getAttribute("data-tag")).toBe("new, loose");

  await stepUntil(page, "A link changes");
  expect(await question.getAttribute("data-tag")).toBe("stored");
  expect(await page.textContent('[data-tag="running"]')).toBe("Does it fly?");
  expect(await page.textContent("#source [aria-current]")).toMatch(/^▶ *this.yes = this.yes.ask/);
  expect(await page.locator("#stack li").allTextContents()).toEqual([
    '▶\u00a0QuestionNode.ask"Does it fly?"',
    "GuessingGame.playRound",
  ]);
  expect(await page.locator("#dialogue b").allTextContents()).toEqual([
    "yes",
    "no",
    "bat",
    "Is it furry?",
    "yes",
  ]);

  await page.keyboard.press("ArrowLeft");
  expect(await question.getAttribute("data-tag")).toBe("returned, loose");
});

const MAYBE = path.join(ROOT, "dist/labs/MaybeNode.js");
const LAPTOP = { width: 1440, height: 780 };

test.each([
  ["a small tree", () => traced(`${TEACH_BAT}, n`), undefined],
  [
    "16,384 things",
    () => traced(`${times(15, "n")}, owl, Hoot?, n, n`, { "tree.dat": fileOf(balanced(14)) }),
    undefined,
  ],
  [
    "a three-way node, on a laptop",
    () => traced("m, n, newt, Tail?, y, n", { "tree.dat": "3: Wet?\n0: a\n0: b\n0: c\n" }, MAYBE),
    LAPTOP,
  ],
])(
  "%s: at every step the nodes stay put, and what is marked can be read",
  async (_name, play, viewport) => {
    const game = play();
    const page = await open(game, viewport);
    const { places } = await page.evaluate(inspectStep);
    for (const step of game.rounds[0].steps) {
      expect(await page.evaluate(inspectStep), step.sentence).toEqual({
        places,
        outOfSight: [],
        hasOverlap: false,
        pageScrolls: false,
        markedLines: 1,
        isReadable: true,
      });
      await page.keyboard.press("ArrowRight");
    }
  },
);

test("players' text stays text", async () => {
  const [thing, question] = ["<!--<script> $& 猫", "</script><img src=x> &amp;?"];
  const page = await open(traced(`y, n, ${thing}, ${question}, y, n`));
  await page.keyboard.press("End");
  for (const panel of [".box", "#dialogue b"]) {
    expect(await page.locator(panel).allTextContents()).toEqual(
      expect.arrayContaining([thing, question]),
    );
  }
  expect(await page.locator("img").count()).toBe(0);
});

/** Runs in the page: whatever keeps this step from being read on a small screen. */
function faultsOfStep() {
  const box = (it) => it.getBoundingClientRect();
  const screen = { top: 0, left: 0, bottom: innerHeight, right: innerWidth };
  const isIn = (a, b) =>
    a.top >= b.top - 1 &&
    a.bottom <= b.bottom + 1 &&
    a.left >= b.left - 1 &&
    a.right <= b.right + 1;
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const [sentence, header, panel] = ["#sentence", "header", "#tree-panel > div"].map((name) =>
    box(document.querySelector(name)),
  );
  const boxes = [...document.querySelectorAll(".box")].map(box);
  const running = [...document.querySelectorAll(".running, .new")].slice(0, 1).map(box);
  return [
    !(isIn(sentence, header) && isIn(sentence, screen)) && "the sentence is cut",
    running.some((it) => !isIn(it, panel) || !isIn(it, screen)) && "the running node is cut",
    boxes.some((a) => boxes.some((b) => a !== b && overlap(a, b))) && "boxes overlap",
    document.documentElement.scrollWidth > innerWidth && "the page is too wide",
  ].filter(Boolean);
}

test.each([
  [1280, 720],
  [640, 360],
  [844, 390],
  [390, 720],
])("at %i x %i, every step of a reading and of a lesson can be read", async (width, height) => {
  const zoo = { "tree.dat": fs.readFileSync(`${ROOT}/data/tree.txt`, "utf8") };
  const answers = "y, y, y, y, y, n, fruit bat, Does it hang upside down all day long?, y, n";
  const game = traced(answers, zoo);
  const page = await open(game, { width, height });
  await page.selectOption("#round", { index: 0 });
  for (const step of [readingIn(game.folder), ...game.rounds].flatMap(({ steps }) => steps)) {
    expect(await page.textContent("#sentence")).toBe(step.sentence);
    expect(await page.evaluate(faultsOfStep), step.sentence).toEqual([]);
    await page.keyboard.press("ArrowRight");
  }
});

test("tree.root stays on one line in the narrowest column", async () => {
  const tree = { "tree.dat": "#Q:A?\n#Q:B?\nowl\n#Q:C?\ndog\ncat\n#Q:D?\nfig\ncar\n" };
  const page = await open(traced("y, y, y, n", tree), { width: 390, height: 720 });
  const heightOf = async (text) =>
    (await page.locator(".box bdi", { hasText: text }).boundingBox()).height;
  expect(await heightOf("tree.root")).toBeLessThan(1.5 * (await heightOf("owl")));
});

test("each frame of a reading shows the line that it took", async () => {
  const page = await open(traced("quit", { "tree.dat": "#Q:Big?\nwhale\nant\n" }));
  await stepUntil(page, "line 3");
  expect(await page.locator("#stack bdi").allTextContents()).toEqual(['"ant"', '"#Q:Big?"']);
  expect(await page.textContent("#dialogue [aria-current]")).toContain("ant");
});

test("a reload keeps its place", async () => {
  const page = await open(traced("y, y, y, n, n, y, n"));
  await page.selectOption("#round", "Round 2");
  await page.keyboard.press("ArrowRight");
  await page.reload();
  expect(await page.textContent("#count")).toBe("Step 2 of 19");
});

test("a text that is too long for its box can be read in full", async () => {
  const question = `${"Is it very ".repeat(40)}long?`;
  const page = await open(traced("y, y, n", { "tree.dat": `#Q:${question}\ncat\ndog\n` }));
  await page.click(".box[title]");
  expect(await page.textContent("dialog[open] p")).toBe(question);
});

test("a right-to-left question is set apart wherever it appears", async () => {
  const question = "האם הוא עף?";
  const page = await open(traced("y, y, n", { "tree.dat": `#Q:${question}\ncat\ndog\n` }));
  await stepUntil(page, "is asked");
  for (const panel of ["#sentence", "#dialogue", "#tree"]) {
    expect(await page.locator(`${panel} bdi`).allTextContents()).toContain(question);
  }
});

test("the list keeps its names apart, and nodes with one text show their classes", async () => {
  const lab = path.join(ROOT, "dist/labs/CountingLeaf.js");
  const tree = "? Big?\n0 blue whale\n0 red ant\n";
  const page = await open(traced("y, n, ox, Wet?, n, n", { "tree.dat": tree }, lab));
  await page.keyboard.press("End");
  expect(await page.textContent("#dialogue")).toContain("blue whale · red ant");
  expect(await page.locator(".box small").allTextContents()).toEqual(["LeafNode", "CountingLeaf"]);
});

test("a subclass that calls super at each of 1,000 levels fits the stack and the page", () => {
  const program = `import * as core from "${INDEX}";
class Loud extends core.QuestionNode {
  ask(dialogue, hook) {
    return super.ask(dialogue, hook);
  }
}
class Game extends core.GuessingGame {
  play() {
    this.tree.walk({ question: (node) => Object.setPrototypeOf(node, Loud.prototype) });
    super.play();
  }
}
core.runIfMain(import.meta.url, Game);`;
  const files = { "tree.dat": fileOf(chain(1000)), "game.mjs": program };
  const { rounds, folder } = traced(`${times(1000, "n")}, y, n`, files, "game.mjs");
  expect(Buffer.byteLength(folder.read("round.html"))).toBeLessThan(1_000_000);
  expect(stepsOf(rounds[0], "skip")).toHaveLength(2);
  expect(stepsOf(rounds[0], "talk").at(-1).stack).toHaveLength(2002);
});
