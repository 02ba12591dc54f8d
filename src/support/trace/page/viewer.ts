/**
 * @file The page's script, which shows one step at a time. It is copied into the page whole, so it
 * may import only types. It adds text with `textContent` and never as HTML, so text stays text.
 */
import type { Excerpt, Frame, Link, Round, Step } from "../Round.js";

/** What to call the node that a step is about. */
const TAGS: Partial<Record<Step["kind"], string>> = {
  new: "new",
  return: "returned",
  store: "stored",
  stop: "fault",
};

/** How many pixels a link keeps away from a box that it passes. */
const CLEARANCE = 10;

/** A picture with no more rows than this has room to spread them out. */
const FEW_ROWS = 5;

/** A sentence with more characters than this needs smaller letters and a third line. */
const LONG_SENTENCE = 150;

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

const rounds = JSON.parse(byId("rounds").textContent) as Round[];
const roundMenu = byId("round") as HTMLSelectElement;
let stepIndex = 0;
/** The element for each node, and for each link, of the round on show. */
let boxes: HTMLElement[] = [];
let lines: SVGElement[] = [];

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

  const buttons = new Map([
    ["Home", "first"],
    ["ArrowLeft", "previous"],
    ["PageUp", "previous"], // This and PageDown are what a presenter's clicker sends.
    ["ArrowRight", "next"],
    ["PageDown", "next"],
    ["End", "last"],
  ]);
  window.onkeydown = (event) => {
    const button = buttons.get(event.key);
    if (button === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    byId(button).click();
  };
  window.onresize = () => openRound(roundMenu.selectedIndex, stepIndex);
  window.onhashchange = openPlace;
  openPlace();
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
  return round.file ? "Reading" : round.title.replaceAll(" ", "-");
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

/** Draws all that the round will ever have, so that nothing moves when a new node appears. */
function openRound(index: number, step: number): void {
  roundMenu.selectedIndex = index;
  const drawing = svgElement("svg", { "aria-hidden": "true" });
  byId("tree").replaceChildren(drawing);
  const round = currentRound();
  const { nodes, links } = round;
  byId("tree").className = nodes.every(({ row }) => row < FEW_ROWS) ? "roomy" : "";
  byId("tree").style.setProperty("--columns", String(round.columns));
  boxes = nodes.map(({ kind, text, className, row, x, width }) => {
    const box = element("div", "", element("bdi", text));
    const hasTwin = nodes.some((other) => other.text === text && other.className !== className);
    if (hasTwin && kind !== "folded") box.append(element("small", className ?? ""));
    box.className = `box ${kind}`;
    const slot = element("div", "", box);
    slot.className = "slot";
    slot.style.gridRow = String(row + 1);
    slot.style.width = `${width * 100}%`;
    slot.style.marginLeft = `${(x - width / 2) * 100}%`;
    byId("tree").append(slot);
    return box;
  });
  for (const box of boxes) offerInFull(box);
  lines = links.map((link) => drawLink(round, link));
  drawing.append(...lines);
  show(step);
}

/** Lets a box whose text does not fit be opened, by a click or by Enter. */
function offerInFull(box: HTMLElement): void {
  const text = box.firstElementChild as HTMLElement;
  if (text.scrollHeight <= text.clientHeight + 2) return;
  box.tabIndex = 0;
  box.title = "Click to read it all";
  box.onclick = () => {
    (byId("whole").querySelector("p") as HTMLElement).textContent = text.textContent;
    (byId("whole") as HTMLDialogElement).showModal();
  };
  box.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    box.click();
  };
}

/** Shows one step of the current round. An `index` past the end means the last step. */
function show(index: number): void {
  const round = currentRound();
  stepIndex = Math.min(index, round.steps.length - 1);
  const step = round.steps[stepIndex] as Step;
  const stack: Frame[] = [];
  for (let frame = round.frames[step.frame]; frame; frame = round.frames[frame.caller ?? -1]) {
    stack.push(frame);
  }

  byId("count").textContent = `Step ${stepIndex + 1} of ${round.steps.length}`;
  byId("kind").textContent = step.kind;
  byId("sentence").replaceChildren(...withDirections(step.sentence));
  byId("sentence").className = step.sentence.length > LONG_SENTENCE ? "long" : "";
  const isFirst = stepIndex === 0 && round === rounds[0];
  const isLast = step === round.steps.at(-1) && round === rounds.at(-1);
  byId("previous").ariaDisabled = String(isFirst);
  byId("next").ariaDisabled = String(isLast);
  history.replaceState(null, "", `#${nameOf(round)}/${stepIndex + 1}`);
  showSource(round, step, stack[0] as Frame);
  showStack(round, step, stack);
  if (round.file) showFile(round.file, step);
  else showDialogue(round, step);
  showTree(round, step, stack);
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
  const texts = currentRound().nodes.map((node) => node.text);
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
    const { node = -1, took = Infinity } = frame;
    const text = took <= step.said ? round.file?.[took - 1]?.trim() : round.nodes[node]?.text;
    // A long name may be broken before its dot, which is what <wbr> allows.
    const parts = frame.name.split(/(?=\.)/).flatMap((part) => [part, element("wbr", "")]);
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
    const item = element("li", "", ...withDirections(text), " ");
    if (answer !== undefined) item.append(element("b", "", element("bdi", answer)));
    return item;
  });
  fillList("dialogue", items, step.kind === "talk" ? items.length - 1 : -1);
  byId("dialogue").scrollTop = byId("dialogue").scrollHeight;
}

/** Shows, hides and marks the boxes and the links, as they are at `step`. */
function showTree(round: Round, step: Step, stack: readonly Frame[]): void {
  const { version } = step;
  const exists = ({ since, until = Infinity }: Link): boolean =>
    since <= version && version < until;
  const attached = reachableFromRoot(round.links.filter(exists));
  const waiting = stack.flatMap((frame) => frame.node ?? []);
  const running = round.frames[step.frame]?.node;
  const path = new Set([0, ...waiting]);
  if (step.kind === "store" && step.node !== undefined) path.add(step.node);

  for (const [id, node] of round.nodes.entries()) {
    const box = boxes[id] as HTMLElement;
    const tags = [
      id === running ? "running" : undefined,
      id === step.node ? TAGS[step.kind] : undefined,
      attached.has(id) ? undefined : "loose",
    ].filter((tag) => tag !== undefined);
    box.className = ["box", node.kind, ...tags].join(" ");
    box.classList.toggle("on-path", path.has(id));
    box.classList.toggle("absent", node.since > version);
    box.dataset.tag = tags.join(", ");
  }

  for (const [index, link] of round.links.entries()) {
    const { classList } = lines[index] as SVGElement;
    classList.toggle("absent", !exists(link));
    classList.toggle("loose", !attached.has(link.from));
    classList.toggle("on-path", path.has(link.from) && path.has(link.to));
  }
  // If they cannot both be seen, the running node wins.
  for (const id of [waiting[0] ?? step.node ?? 0, step.node, running]) reveal(boxes[id ?? -1], 30);
}

/** Scrolls the panel that holds `item`, but never the page, until `item` has `margin` around it. */
function reveal(item: HTMLElement | undefined, margin: number): void {
  const panel = item?.parentElement?.closest("section > *");
  if (!item || !panel) return;
  const [inner, outer] = [item.getBoundingClientRect(), panel.getBoundingClientRect()];
  const shift = (start: number, size: number, room: number): number => {
    const gap = Math.max(Math.min(margin, (room - size) / 2), 0);
    return Math.min(start - gap, Math.max(start + size + gap - room, 0));
  };
  panel.scrollTop += shift(inner.top - outer.top, inner.height, panel.clientHeight);
  panel.scrollLeft += shift(inner.left - outer.left, inner.width, panel.clientWidth);
}

/** The nodes that are part of the tree. Any other is loose. */
function reachableFromRoot(links: readonly Link[]): Set<number> {
  const children: number[][] = [];
  for (const { from, to } of links) (children[from] ??= []).push(to);
  const reached = new Set([0]);
  // A loop over a set also visits what is added to the set on the way.
  for (const id of reached) for (const child of children[id] ?? []) reached.add(child);
  return reached;
}

/** A line from a parent down to its child, with its answer. It goes round any box in between. */
function drawLink(round: Round, link: Link): SVGElement {
  const from = boundsOf(link.from);
  const to = boundsOf(link.to);
  // The links of one parent start at even distances along its lower edge, in order.
  const siblings = round.links.filter((other) => other.from === link.from);
  const share = (link.index + 0.5) / (Math.max(...siblings.map(({ index }) => index)) + 1);
  const start = { x: from.left + (from.right - from.left) * share, y: from.bottom };

  const isBackwards = to.top < from.bottom;
  const beside = Math.max(from.right, to.right) + CLEARANCE;
  const roundTheSide = [start.y + CLEARANCE, to.top - CLEARANCE].map((y) => ({ x: beside, y }));
  const bends = isBackwards ? roundTheSide : detourOf(round, link);
  // It ends in the middle half of the child's upper edge, as nearly straight down as it can.
  const leeway = (to.right - to.left) / 4;
  const sideways = (bends[0] ?? start).x - to.x;
  const end = { x: to.x + Math.max(-leeway, Math.min(leeway, sideways)), y: to.top };
  const points = [start, ...bends, end].map(({ x, y }) => `${x},${y}`);

  const next = bends[0] ?? end;
  const label = svgElement("text", {
    x: start.x + (next.x - start.x) * 0.4,
    y: start.y + (next.y - start.y) * 0.4,
  });
  label.textContent = link.answer;
  const group = svgElement("g", {});
  group.append(svgElement("path", { d: `M ${points.join(" L ")}` }), label);
  return group;
}

/**
 * The bends in a link that skips a row, as the link to a leaf does until a lesson puts a question
 * in that row. It passes the question on the side where the question will hold the leaf.
 */
function detourOf(round: Round, link: Link): { x: number; y: number }[] {
  const nextRow = (round.nodes[link.from]?.row ?? 0) + 1;
  if (round.nodes[link.to]?.row === nextRow) return [];
  const other = round.links.find(
    ({ from, to }) => to === link.to && round.nodes[from]?.row === nextRow,
  );
  if (other === undefined) return [];
  const { left, right, top, bottom } = boundsOf(other.from);
  const x = other.index === 0 ? left - CLEARANCE : right + CLEARANCE;
  return [
    { x, y: top },
    { x, y: bottom },
  ];
}

/** Where a box is, in pixels from the top left corner of the picture. `x` is its middle. */
function boundsOf(id: number): Record<"left" | "x" | "right" | "top" | "bottom", number> {
  const { offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight } = boxes[id] as HTMLElement;
  return {
    left,
    x: left + offsetWidth / 2,
    right: left + offsetWidth,
    top,
    bottom: top + offsetHeight,
  };
}

/** Replaces the items of a list. If one has the index `marked`, marks it and scrolls to it. */
function fillList(id: string, items: readonly HTMLElement[], marked: number): void {
  byId(id).replaceChildren(...items);
  items[marked]?.setAttribute("aria-current", "true");
  reveal(items[marked], 20);
}

/** One of the page's fixed elements. */
function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

/** A new element that holds `text` and then `children`. */
function element(tag: string, text: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.textContent = text;
  made.append(...children);
  return made;
}

/** A new element of a drawing. */
function svgElement(tag: string, attributes: Record<string, string | number>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

start();
