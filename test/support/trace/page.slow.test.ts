import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../../docs/maintainers/refresh/chromium.js";
import { ROOT } from "../../helpers/folder.js";
import { TEACH_BAT } from "../../helpers/programs.js";
import { balanced, chain } from "../../helpers/trees.js";
import {
  fileOf,
  INDEX,
  playGame,
  playWith,
  readingIn,
  sentences,
  stepsOf,
  times,
  traced,
} from "./tracing.js";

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

/** Clicks Next from inside the page, which is quick. The last step must not be reached without `words`. */
async function stepUntil(page, words) {
  await page.evaluate((words) => {
    const [sentence, next] = ["#sentence", "#next"].map((name) => document.querySelector(name));
    while (!sentence.textContent.includes(words) && next.ariaDisabled !== "true") next.click();
  }, words);
  expect(await page.textContent("#sentence")).toContain(words);
}

/** Runs in the page, which is quick: what `inspect` finds at each step from here to the end. */
function stepThrough(inspect) {
  const [sentence, next] = ["#sentence", "#next"].map((name) => document.querySelector(name));
  const results = [];
  for (let isLast = false; !isLast; next.click()) {
    isLast = next.ariaDisabled === "true";
    results.push([sentence.textContent, inspect()]);
  }
  return results;
}

const atEveryStep = (page, inspect) => page.evaluate(`(${stepThrough})(${inspect})`);

/**
 * The same in Debian's Firefox, which Playwright cannot drive. So the page is given a script that
 * prints its findings, and `--screenshot` has Firefox end once that has run.
 */
function atEveryStepInFirefox({ folder }, inspect) {
  const script = `dump("FOUND " + JSON.stringify((${stepThrough})(${inspect})) + "\\n");`;
  folder.write(
    "round.html",
    `${folder.read("round.html")}<script type="module">${script}</script>`,
  );
  // A page on disk needs no network, so Firefox gets none for its own purposes.
  folder.write(
    "profile/user.js",
    `user_pref("browser.dom.window.dump.enabled", true);
     user_pref("network.dns.disabled", true);
     user_pref("network.proxy.type", 0);`,
  );
  const options = ["--profile", folder.path("profile"), "--window-size", "1280,720"];
  const url = pathToFileURL(folder.path("round.html")).href;
  const args = ["--headless", ...options, "--screenshot", folder.path("last.png"), url];
  const output = execFileSync("firefox-esr", args, {
    encoding: "utf8",
    stdio: "pipe",
    timeout: 100_000,
  });
  return JSON.parse(/^FOUND (.*)/m.exec(output)[1]);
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

/** What `inspectStep` finds when nothing is wrong. */
const READABLE = {
  outOfSight: [],
  hasOverlap: false,
  pageScrolls: false,
  markedLines: 1,
  isReadable: true,
};

test("keys and buttons step both ways, and from round to round, and a reload keeps its place", async () => {
  const page = await open(traced("y, y, y, n, n, y, n"));
  const where = async () =>
    `${await page.inputValue("#round")}, ${await page.textContent("#count")}`;
  for (const [key, expected] of [
    ["Home", "Round 1, Step 1 of 18"],
    ["ArrowRight", "Round 1, Step 2 of 18"],
    ["End", "Round 1, Step 18 of 18"],
    ["ArrowRight", "Round 2, Step 1 of 22"],
    ["ArrowLeft", "Round 1, Step 18 of 18"],
    ["Home", "Round 1, Step 1 of 18"],
  ]) {
    await page.keyboard.press(key);
    expect(await where()).toBe(expected);
  }
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  expect(await where()).toBe("Round 1, Step 2 of 18");
  await page.click("#previous");
  expect(await where()).toBe("Round 1, Step 1 of 18");
  await page.selectOption("#round", "Round 2");
  expect(await where()).toBe("Round 2, Step 1 of 22");
  await page.click("#next");
  await page.reload();
  expect(await where()).toBe("Round 2, Step 2 of 22");
});

test("a new node is hidden, then loose, then attached, and words say which", async () => {
  const page = await open(traced(`${TEACH_BAT}, n`));
  const question = page.locator(".box", { hasText: "Is it furry?" });
  const tagUnder = (box) => getComputedStyle(box, "::before").content;
  expect(await question.isVisible()).toBe(false);
  await stepUntil(page, "A new QuestionNode");
  expect(await question.isVisible()).toBe(true);
  expect(await question.getAttribute("data-tag")).toBe("new");
  expect(await question.evaluate(tagUnder)).toBe('"loose"');

  await stepUntil(page, "A link changes");
  expect(await question.getAttribute("data-tag")).toBe("stored");
  expect(await question.evaluate(tagUnder)).toBe("none");
  expect(await page.textContent('[data-tag="running"]')).toBe("Does it fly?");
  expect(await page.textContent("#source [aria-current]")).toMatch(/^▶ *this.yes = this.yes.ask/);
  expect(await page.locator("#stack li").allTextContents()).toEqual([
    '▶\u00a0QuestionNode.ask"Does it fly?"',
    "GuessingGame.playRound",
    "GuessingGame.play",
  ]);
  expect(await page.locator("#dialogue b").allTextContents()).toEqual([
    "yes",
    "no",
    "bat",
    "Is it furry?",
    "yes",
  ]);

  await page.keyboard.press("ArrowLeft");
  expect(await question.getAttribute("data-tag")).toBe("returned");
  expect(await question.evaluate(tagUnder)).toBe('"loose"');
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
    const expected = { ...READABLE, places };
    expect(await atEveryStep(page, inspectStep)).toEqual(
      sentences(game.rounds[0]).map((sentence) => [sentence, expected]),
    );
  },
);

test("in Firefox too, the nodes stay put at every step, and what is marked can be read", () => {
  const game = traced(`${TEACH_BAT}, n`);
  const found = atEveryStepInFirefox(game, inspectStep);
  const [[, { places }]] = found;
  expect(places).toHaveLength(8);
  expect(found).toEqual(sentences(game.rounds[0]).map((one) => [one, { ...READABLE, places }]));
});

test("every panel keeps up when the browser refuses to change the address, as Safari does", async () => {
  const page = await open(traced(`${TEACH_BAT}, n`));
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("More than 100 times per 30 seconds", "SecurityError");
    };
  });
  await stepUntil(page, "A link changes");
  expect(await page.textContent(".stored")).toBe("Is it furry?");
  expect(await page.textContent("#source [aria-current]")).toContain("this.yes = ");
});

test("a reload stays in the reading of a second file", async () => {
  const page = await open(traced("y, open other.dat, y, y, n", { "other.dat": "#Q:A?\nb\nc\n" }));
  await page.selectOption("#round", "Reading other.dat");
  await page.reload();
  expect(await page.inputValue("#round")).toBe("Reading other.dat");
});

test("when a tree is rebuilt, the node that is new or stored is in sight", async () => {
  const source = `class Game extends core.GuessingGame {
  playRound() {
    super.playRound();
    this.tree.root = this.without(this.tree.root, "walrus");
  }
  without(node, thing) {
    if (node instanceof core.LeafNode) return node.text === thing ? undefined : node;
    const [yes, no] = [this.without(node.yes, thing), this.without(node.no, thing)];
    return yes && no ? new core.QuestionNode(node.text, yes, no) : (yes ?? no);
  }
}`;
  const zoo = { "tree.dat": fs.readFileSync(`${ROOT}/data/zoo.dat`, "utf8") };
  const page = await open(playGame(source, `${times(5, "y")}, n`, zoo));
  const steps = await atEveryStep(page, faultsOfStep);
  const named = steps.filter(([sentence]) => /^A (new|link)/.test(sentence));
  expect(named.length).toBeGreaterThan(5);
  expect(named.filter(([, faults]) => faults.length > 0)).toEqual([]);
});

/** Runs in the page: whether any two tags overlap. */
function tagsOverlap() {
  const tags = [...document.querySelectorAll(".box:not(.absent)")].flatMap((box) =>
    ["::before", "::after"].flatMap((which) => {
      const { content, top, width, height } = getComputedStyle(box, which);
      const [y, w, h] = [top, width, height].map(parseFloat);
      const x = box.offsetLeft + box.offsetWidth / 2;
      return content === "none" ? [] : { x, y: box.offsetTop + y, w: w + 14, h };
    }),
  );
  const overlap = (a, b) => Math.abs(a.x - b.x) < (a.w + b.w) / 2 && Math.abs(a.y - b.y) < a.h;
  return tags.some((a) => tags.some((b) => a !== b && overlap(a, b)));
}

test("the tags of small neighbours do not overprint", async () => {
  const tree = { "tree.dat": fileOf(["A?", ["B?", "a", "b"], ["C?", "c", ["D?", "d", "e"]]]) };
  const page = await open(traced("y, n, n, f, E?, y, n", tree));
  await page.selectOption("#round", { index: 0 });
  expect((await atEveryStep(page, tagsOverlap)).filter(([, overlaps]) => overlaps)).toEqual([]);
});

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
  const named = document.querySelector(".new, .returned, .stored");
  const running = [named ?? document.querySelector(".running") ?? []].flat().map(box);
  return [
    !(isIn(sentence, header) && isIn(sentence, screen)) && "the sentence is cut",
    running.some((it) => !isIn(it, panel) || !isIn(it, screen)) && "the sentence's node is cut",
    running.some((it) => overlap(it, header)) && "the header covers that node",
    boxes.some((a) => boxes.some((b) => a !== b && overlap(a, b))) && "boxes overlap",
    document.documentElement.scrollWidth > innerWidth && "the page is too wide",
  ].filter(Boolean);
}

test("on screens of four sizes, every step of a reading and of a lesson can be read", async () => {
  const cats = ["Does it have black stripes all over its body?", "tiger", "house cat"];
  const tree = ["Is it a mammal?", ["Is it in the cat family?", cats, "elephant"], "goldfish"];
  const answers = "y, y, n, n, snow leopard, Does it live high up in the mountains?, y, n";
  const game = traced(answers, { "tree.dat": fileOf(tree) });
  const all = [readingIn(game.folder), ...game.rounds].flatMap((round) => sentences(round));
  for (const [width, height] of [
    [1280, 720],
    [640, 360],
    [844, 390],
    [390, 720],
  ]) {
    const page = await open(game, { width, height });
    await page.selectOption("#round", { index: 0 });
    const found = await atEveryStep(page, faultsOfStep);
    expect(found, `${width} x ${height}`).toEqual(all.map((sentence) => [sentence, []]));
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

test("a text that is too long for its box can be read in full", async () => {
  const question = `${"Is it very ".repeat(40)}long?`;
  const page = await open(traced("y, y, n", { "tree.dat": `#Q:${question}\ncat\ndog\n` }));
  await page.click("text=Read all");
  expect(await page.textContent("dialog[open] p")).toBe(question);
  await page.keyboard.press("ArrowRight");
  expect(await page.textContent("#count")).toMatch(/^Step 1 /);
});

test("a right-to-left question is set apart wherever it appears", async () => {
  const question = "האם הוא עף?";
  const page = await open(traced("y, y, n", { "tree.dat": `#Q:${question}\ncat\ndog\n` }));
  await stepUntil(page, "The game asks");
  for (const panel of ["#sentence", "#dialogue", "#tree"]) {
    expect(await page.locator(`${panel} bdi`).allTextContents()).toContain(question);
  }
});

test("nodes with one text show their classes, and a text keeps its spaces", async () => {
  const lab = path.join(ROOT, "dist/labs/CountingLeaf.js");
  const tree = "? Big?\n0 blue whale\n0 red ant\n";
  const page = await open(traced("y, n, musk  ox, Wet?, n, n", { "tree.dat": tree }, lab));
  await stepUntil(page, "A new CountingLeaf");
  expect(await page.locator(".box small").allTextContents()).toEqual(["LeafNode", "CountingLeaf"]);
  expect(await page.locator(".box.new bdi").innerText()).toBe("musk  ox");
  expect(await page.locator("#dialogue").innerText()).toContain("musk  ox");
});

/** Runs in the page: each link that runs through a box, and each question whose yes is not on the left. */
function faultsOfLinks() {
  const boxes = [...document.querySelectorAll(".box:not(.absent)")];
  const isInside = ({ x, y }, { offsetLeft, offsetTop, offsetWidth, offsetHeight }) =>
    Math.abs(x - offsetLeft - offsetWidth / 2) < offsetWidth / 2 + 4 &&
    y > offsetTop + 3 &&
    y < offsetTop + offsetHeight - 3;
  const links = [...document.querySelectorAll("#tree g:not(.absent)")].map((link) => {
    const path = link.firstChild;
    const points = Array.from({ length: 41 }, (_, i) =>
      path.getPointAtLength((path.getTotalLength() * i) / 40),
    );
    const parent = boxes.find((box) => isInside({ x: points[0].x, y: points[0].y - 5 }, box));
    return { name: link.textContent, points, parent };
  });
  const endOf = (parent, name) =>
    links.find((link) => link.parent === parent && link.name === name)?.points[40].x;
  return [
    ...boxes.filter((box) =>
      links.some(({ points }) => points.some((point) => isInside(point, box))),
    ),
    ...boxes.filter((box) => endOf(box, "yes") > endOf(box, "no")),
  ].map((box) => box.textContent);
}

test.each([
  [
    "a lesson that is dropped",
    "dialogue.askQuestion(this.text); this.yes.ask(dialogue, hook); return this;",
  ],
  [
    "a root that is rebuilt",
    "dialogue.askQuestion(this.text); return new Root(this.text, this.yes.ask(dialogue, hook), this.no);",
  ],
  [
    "sides that are swapped",
    "super.ask(dialogue, hook); [this.yes, this.no] = [this.no, this.yes]; return this;",
  ],
])("%s: no link runs through a box, and yes stays on the left", async (_name, body) => {
  const classes = `class Root extends core.QuestionNode { ask(dialogue, hook) { ${body} } }`;
  const game = playWith(classes, "y, n, bat, Does it sing?, n, n");
  const page = await open(game);
  expect(await atEveryStep(page, faultsOfLinks)).toEqual(
    sentences(game.rounds[0]).map((sentence) => [sentence, []]),
  );
});

test("on a phone, a reading keeps a waiting subtree in view and in shape, and keys scroll it sideways", async () => {
  const zoo = { "tree.dat": fs.readFileSync(`${ROOT}/data/zoo.dat`, "utf8") };
  const page = await open(traced("quit", zoo), { width: 390, height: 720 });
  await stepUntil(page, "line 14 of");
  const [panel, walrus] = await Promise.all(
    [page.locator("#tree-view"), page.locator(".box", { hasText: "walrus" })].map((one) =>
      one.boundingBox(),
    ),
  );
  expect(walrus.y).toBeGreaterThan(panel.y);
  expect(walrus.y + walrus.height).toBeLessThan(panel.y + panel.height);
  expect((await page.locator("#next").boundingBox()).height).toBeGreaterThanOrEqual(44);

  const [question, left, right] = await Promise.all(
    ["white patches", "orca", "dolphin"].map(async (hasText) => {
      const { x, width } = await page.locator(".box", { hasText }).boundingBox();
      return x + width / 2;
    }),
  );
  expect(question).toBeCloseTo((left + right) / 2, -1);

  const place = () =>
    page.evaluate(() => [location.hash, document.querySelector("#tree-view").scrollLeft]);
  const [step, scrolled] = await place();
  await page.keyboard.press("Shift+ArrowRight");
  expect(await place()).toEqual([step, scrolled + 80]);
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
  expect(sentences(rounds[0], "skip").filter((one) => one.includes("To stay small"))).toHaveLength(
    2,
  );
  expect(stepsOf(rounds[0], "talk").at(-2).stack).toHaveLength(2004);
});
