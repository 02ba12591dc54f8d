/** @file The page's script, which shows one step at a time. Start reading this folder here. */
import type { Excerpt, Frame, Round, Step } from "../Round.js";
import { byId, element, reveal } from "./dom.js";
import { Picture } from "./Picture.js";
import { labelAt, stackAt } from "./scenes.js";

/** How many pixels a key scrolls the tree by. */
const SCROLL_STEP = 80;

/** A sentence with more characters than this needs smaller letters and a third line. */
const LONG_SENTENCE = 150;

/** The button that each key presses. Page Up and Page Down are what a presenter's clicker sends. */
const BUTTONS = new Map([
  ["Home", "first"],
  ["ArrowLeft", "previous"],
  ["PageUp", "previous"],
  ["ArrowRight", "next"],
  ["PageDown", "next"],
  ["End", "last"],
]);

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

const rounds = JSON.parse(byId("rounds").textContent) as Round[];
const roundMenu = byId("round") as HTMLSelectElement;
let stepIndex = 0;
let isInTree = false;
let picture: Picture;

/** Sets up the buttons and the keys, and shows the first step. */
function start(): void {
  if (rounds.length === 0) {
    byId("sentence").textContent = "There is no round to show. Play one, then reload this page.";
    return;
  }
  for (const { title } of rounds) roundMenu.append(element("option", title));
  roundMenu.onchange = () => openRound(roundMenu.selectedIndex, 0);
  byId("first").onclick = () => show(0);
  byId("previous").onclick = () => move(-1);
  byId("next").onclick = () => move(1);
  byId("last").onclick = () => show(Infinity);

  window.onkeydown = obeyKey;
  // Only Tab gives the tree the arrow keys. After a click in it, they go on stepping.
  const tree = byId("tree-view");
  tree.onfocus = () => (isInTree = tree.matches(":focus-visible"));
  tree.onblur = () => (isInTree = false);
  window.onresize = () => openRound(roundMenu.selectedIndex, stepIndex);
  window.onhashchange = openPlace;
  openPlace();
}

/** Steps, or scrolls a wide tree sideways. While a pop-up is open, the keys are its own. */
function obeyKey(event: KeyboardEvent): void {
  const button = BUTTONS.get(event.key);
  const isPopUpOpen = (byId("whole") as HTMLDialogElement).open;
  if (button === undefined || isPopUpOpen || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const tree = byId("tree-view");
  const scrolls = event.shiftKey || (isInTree && tree.scrollWidth > tree.clientWidth);
  if (scrolls && event.key === "ArrowLeft") tree.scrollLeft -= SCROLL_STEP;
  else if (scrolls && event.key === "ArrowRight") tree.scrollLeft += SCROLL_STEP;
  else byId(button).click();
}

/** Opens the step that the address names, as in "#Round-2/15", or else the start of the first round. */
function openPlace(): void {
  const [name, step] = location.hash.slice(1).split("/");
  const named = rounds.findIndex((round) => nameOf(round) === name);
  const first = rounds.findIndex((round) => round.file === undefined);
  if (named >= 0) openRound(named, Math.max((parseInt(step ?? "") || 1) - 1, 0));
  else openRound(Math.max(first, 0), 0);
}

/** What stands for a round in the page's address. */
function nameOf(round: Round): string {
  const readings = rounds.filter(({ file }) => file !== undefined);
  return round.file ? `Reading-${readings.indexOf(round) + 1}` : `Round-${round.number}`;
}

/** The round on show. */
function currentRound(): Round {
  return rounds[roundMenu.selectedIndex] as Round;
}

/** Goes one step forward or back, and on into the next round at the end of this one. */
function move(by: 1 | -1): void {
  const neighbour = roundMenu.selectedIndex + by;
  if (currentRound().steps[stepIndex + by] !== undefined) show(stepIndex + by);
  else if (rounds[neighbour] !== undefined) openRound(neighbour, by === 1 ? 0 : Infinity);
}

/** Shows one step of the round that has this `index` in the menu. */
function openRound(index: number, step: number): void {
  roundMenu.selectedIndex = index;
  picture = new Picture(currentRound());
  show(step);
}

/** Shows one step of the current round. An `index` past the end means the last step. */
function show(index: number): void {
  const round = currentRound();
  stepIndex = Math.min(index, round.steps.length - 1);
  const step = round.steps[stepIndex] as Step;
  const stack = stackAt(round, step);

  byId("count").textContent = `Step ${stepIndex + 1} of ${round.steps.length}`;
  byId("kind").textContent = step.kind;
  byId("sentence").replaceChildren(...withDirections(step.sentence));
  byId("sentence").className = step.sentence.length > LONG_SENTENCE ? "long" : "";
  const isFirst = stepIndex === 0 && round === rounds[0];
  const isLast = step === round.steps.at(-1) && round === rounds.at(-1);
  byId("previous").ariaDisabled = String(isFirst);
  byId("next").ariaDisabled = String(isLast);
  showSource(round, step, stack[0] as Frame);
  showStack(round, step, stack);
  if (round.file) showFile(round.file, step);
  else showDialogue(round, step);
  picture.show(stepIndex);
  try {
    history.replaceState(null, "", `#${nameOf(round)}/${stepIndex + 1}`);
  } catch {
    // Safari allows only 100 of these in 30 seconds. The address is needed only for a reload.
  }
}

/** The running function, with its line marked. */
function showSource(round: Round, step: Step, frame: Frame): void {
  const { file, firstLine, lines: source } = round.excerpts[frame.excerpt] as Excerpt;
  byId("file").textContent = `Source: ${file}`;
  const items = source.map((code, index) => numbered(firstLine + index, step.line, code));
  fillList("source", items, (step.line ?? -1) - firstLine);
}

/** A line of a file after its number, or after an arrow if it is the `current` one. */
function numbered(
  number: number,
  current: number | undefined,
  ...text: (Node | string)[]
): HTMLElement {
  const margin = element("span", number === current ? "▶" : String(number));
  return element("li", "", margin, element("code", "", ...text));
}

/** Sets apart each quotation and each right-to-left text, so that it reads as it does in its box. */
function withDirections(text: string): (Node | string)[] {
  const texts = currentRound().nodes.flatMap(({ labels }) => labels.map((label) => label.text));
  const own = texts.find((one) => RIGHT_TO_LEFT.test(one) && text.includes(one));
  if (own === undefined || text.includes(`"${own}"`)) {
    return text
      .split(/(?<=(?:^| )")(.*?)(?="(?:[ .,]|$))/)
      .map((part, i) => (i % 2 ? element("bdi", part) : part));
  }
  const at = text.indexOf(own);
  const rest = withDirections(text.slice(at + own.length));
  return [...withDirections(text.slice(0, at)), element("bdi", own), ...rest];
}

/** The frames, with the newest on top. */
function showStack(round: Round, step: Step, stack: readonly Frame[]): void {
  byId("depth").textContent = `Call stack: ${stack.length} deep, newest first`;
  const items = stack.map((frame, index) => {
    const { node, took = Infinity } = frame;
    const line = took <= step.said || step.kind === "stop" ? round.file?.[took - 1] : undefined;
    const text =
      line?.trim() ?? (node === undefined ? "" : labelAt(round, node, step.version).text);
    // A long name may be broken before its dot, which is what <wbr> allows.
    const { name: whole } = round.excerpts[frame.excerpt] as Excerpt;
    const parts = whole.split(/(?=\.)/).flatMap((part) => [part, element("wbr", "")]);
    const name = element("b", index === 0 ? "▶\u00a0" : "", ...parts);
    return element("li", "", name, element("bdi", text ? `"${text}"` : ""));
  });
  fillList("stack", items, 0);
}

/** The file, with the line that was taken last marked. */
function showFile(file: readonly string[], step: Step): void {
  byId("heard").textContent = "File";
  byId("dialogue").className = "code";
  const items = file.map((line, index) => numbered(index + 1, step.said, ...withDirections(line)));
  byId("dialogue").scrollTop = 0;
  fillList("dialogue", items, step.said - 1);
}

/** All that has been said so far in this round. */
function showDialogue(round: Round, step: Step): void {
  byId("heard").textContent = "Dialogue";
  byId("dialogue").className = "";
  const items = round.dialogue.slice(0, step.said).map(({ text, answer }) => {
    const item = element("li", "", ...text.split(/(?<=\n)/).flatMap(inColumns), " ");
    if (answer !== undefined) item.append(element("b", "", element("bdi", answer)));
    return item;
  });
  fillList("dialogue", items, step.kind === "talk" ? items.length - 1 : -1);
  byId("dialogue").scrollTop = byId("dialogue").scrollHeight;
}

/** A line of the dialogue. A row of a list is too wide for the panel, so it breaks between its names. */
function inColumns(line: string): (Node | string)[] {
  if (!line.startsWith("  ")) return withDirections(line);
  const cells = line.trim().split(/(?<= {2})(?=\S)/);
  return [element("div", "", ...cells.map((cell) => element("span", "", ...withDirections(cell))))];
}

/** Replaces the items of a list. If one has the index `marked`, marks it and scrolls to it. */
function fillList(id: string, items: readonly HTMLElement[], marked: number): void {
  byId(id).replaceChildren(...items);
  items[marked]?.setAttribute("aria-current", "true");
  reveal(items[marked], byId(id), 20);
}

start();
