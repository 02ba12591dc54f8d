/** @file Draws the tree of one round, as it is at one step. */
import type { Link, Round, Step, StepKind } from "../Round.js";
import { byId, element, reveal, svgElement } from "./dom.js";
import { layOut, type Cell, type Layout } from "./layout.js";
import { beneath, labelAt, linksAt, nodesAt, sceneAt, stackAt } from "./scenes.js";

/** What to call the node that a step is about. */
const TAGS: Partial<Record<StepKind, string>> = {
  new: "new",
  return: "returned",
  store: "stored",
  keep: "kept",
  stop: "fault",
};

/** A picture with no more rows than this has room to spread them out. */
const FEW_ROWS = 5;

/** A box grows to keep a word whole, unless the word is longer than any real one. */
const ENDLESS_WORD = /\S{25}/;

/** The top and the bottom of a row, in pixels. */
interface Band {
  readonly top: number;
  readonly bottom: number;
}

/** Has an element for every box and link of a scene, and makes them anew only when the tree changes. */
export class Picture {
  private readonly boxes = new Map<number, HTMLElement>();
  private readonly drawing = svgElement("svg", { "aria-hidden": "true" });
  private lines = new Map<Link, SVGElement>();
  /** The version and the boxes that the present layout was made for. */
  private arranged = "";

  /** Nothing is drawn until a step is shown. */
  constructor(private readonly round: Round) {}

  /** Shows, hides and marks the boxes and the links, as they are at the step `index`. */
  show(index: number): void {
    const { round } = this;
    const step = round.steps[index] as Step;
    const present = nodesAt(round, index);
    this.arrange(index);
    const links = new Set(linksAt(round, step.version).filter(({ from }) => present.has(from)));
    const attached = beneath([0], [...links]);
    const waiting = stackAt(round, step).flatMap((frame) => frame.node ?? []);
    const running = round.frames[step.frame]?.node;
    const path = new Set([0, ...waiting]);
    if (step.kind === "store" && step.node !== undefined) path.add(step.node);

    for (const [id, box] of this.boxes) {
      const tags = [
        id === running ? "running" : undefined,
        id === step.node ? TAGS[step.kind] : undefined,
      ].filter((tag) => tag !== undefined);
      box.className = ["box", labelAt(round, id, step.version).kind, ...tags].join(" ");
      box.classList.toggle("loose", !attached.has(id));
      box.classList.toggle("on-path", path.has(id));
      box.classList.toggle("absent", !present.has(id));
      box.dataset.tag = tags.join(", ");
    }
    for (const [link, { classList }] of this.lines) {
      classList.toggle("absent", !links.has(link));
      classList.toggle("loose", !attached.has(link.from));
      classList.toggle("on-path", path.has(link.from) && path.has(link.to));
    }

    const held = new Set([...links].map(({ to }) => to));
    const looseTops = [...present].filter((id) => !held.has(id) && id !== 0).sort((a, b) => a - b);
    // With no node at work, as between the calls of a reading, the subtrees that wait stay in view.
    const waitingTrees = looseTops.flatMap((id) => [...beneath([id], [...links])].reverse());
    const wanted = [
      ...(waiting.length > 0 ? waiting.slice(0, 1) : waitingTrees),
      running,
      step.node, // The sentence names this one.
    ];
    this.bringIntoView(index === 0 ? [0, ...wanted] : wanted);
  }

  /** Scrolls to each box in turn. So if they cannot all be seen, the last one wins. */
  private bringIntoView(ids: readonly (number | undefined)[]): void {
    const [panel, main] = [byId("tree-view"), byId("panels")];
    const boxes = ids.flatMap((id) => this.boxes.get(id ?? -1) ?? []);
    for (const box of boxes) reveal(box, panel, 30);
    // On a small screen the panels scroll too. Someone who has gone on to another is left there.
    if (main.scrollTop < panel.clientHeight / 2) reveal(boxes.at(-1), main, 20);
  }

  /** Fills, measures and places the boxes of the step's scene, and draws the links between them. */
  private arrange(index: number): void {
    const { round } = this;
    const { version } = round.steps[index] as Step;
    const scene = sceneAt(round, index);
    const key = [version, ...scene.nodes].join();
    if (key === this.arranged) return;
    this.arranged = key;

    this.boxes.clear();
    const boxes = [...scene.nodes]
      .sort((a, b) => a - b)
      .map((id) => this.fill(id, version, scene.nodes));
    byId("tree").replaceChildren(this.drawing, ...boxes);
    for (const box of boxes.filter(isCut)) offerInFull(box);
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const widthOf = (id: number): number => this.boxes.get(id)?.offsetWidth ?? 0;
    const layout = layOut(round, scene, { widthOf, gap: rem, room: byId("tree-view").clientWidth });
    const bands = this.place(layout, rem);
    this.lines = new Map(scene.links.map((link) => [link, this.drawLink(link, layout, bands)]));
    this.drawing.replaceChildren(...this.lines.values());
  }

  /** Gives a box its text. If one of the `others` has that text but another class, it shows its own. */
  private fill(id: number, version: number, others: ReadonlySet<number>): HTMLElement {
    const { round } = this;
    const { kind, text } = labelAt(round, id, version);
    const className = round.nodes[id]?.className ?? "";
    const isTwin = (other: number): boolean =>
      round.nodes[other]?.className !== className && labelAt(round, other, version).text === text;
    const box = element("div", "", element("bdi", text));
    box.className = `box ${kind}`;
    if (ENDLESS_WORD.test(text)) box.style.overflowWrap = "anywhere";
    if (kind === "thing" || kind === "question") {
      if ([...others].some(isTwin)) box.append(element("small", className));
    }
    this.boxes.set(id, box);
    return box;
  }

  /** Moves the boxes to their cells. Each row is as high as its highest box. */
  private place({ boxes, width }: Layout, rem: number): Band[] {
    const heights: number[] = [];
    for (const [id, { row }] of boxes) {
      heights[row] = Math.max(heights[row] ?? 0, this.boxes.get(id)?.offsetHeight ?? 0);
    }
    const space = (heights.length > FEW_ROWS ? 2.5 : 4) * rem;
    const bands: Band[] = [];
    for (const height of heights) {
      const top = (bands.at(-1)?.bottom ?? rem / 2 - space) + space;
      bands.push({ top, bottom: top + height });
    }
    for (const [id, cell] of boxes) {
      const { style } = this.boxes.get(id) as HTMLElement;
      style.left = `${cell.x - cell.width / 2}px`;
      style.top = `${bands[cell.row]?.top ?? 0}px`;
    }
    byId("tree").style.width = `${width}px`;
    byId("tree").style.height = `${(bands.at(-1)?.bottom ?? 0) + 1.2 * rem}px`;
    return bands;
  }

  /** A line from a parent to its child, with its name. It goes sideways only between the rows. */
  private drawLink(link: Link, layout: Layout, bands: readonly Band[]): SVGElement {
    const [from, to] = [link.from, link.to].map((id) => layout.boxes.get(id)) as [Cell, Cell];
    const [upper, lower] = [bands[from.row], bands[to.row]] as [Band, Band];
    // The links of one parent start at even distances along its lower edge, in order.
    const sides = this.round.links
      .filter((other) => other.from === link.from)
      .map(({ index }) => index);
    const share = link.from === 0 ? 0.5 : (link.index + 0.5) / (Math.max(...sides, 1) + 1);
    const start = { x: from.x + (share - 0.5) * from.width, y: upper.bottom };

    // A link that leads back up goes round the edge of the picture.
    const edge = share < 0.5 ? 3 : layout.width - 3;
    const bends = layout.routes.get(link)?.flatMap(({ x, row }) => [
      { x, y: bands[row]?.top ?? 0 },
      { x, y: bands[row]?.bottom ?? 0 },
    ]) ?? [
      { x: start.x, y: upper.bottom + 15 },
      { x: edge, y: upper.bottom + 15 },
      { x: edge, y: lower.top - 25 },
      { x: to.x, y: lower.top - 25 },
    ];
    // It ends in the middle half of the child's upper edge, as nearly straight down as it can.
    const sideways = (bends.at(-1) ?? start).x - to.x;
    const end = {
      x: to.x + Math.max(-to.width / 4, Math.min(to.width / 4, sideways)),
      y: lower.top,
    };
    // A link that goes far to one side first drops a little, so that its name stays by its parent.
    const next = bends[0] ?? end;
    const isFlat = Math.abs(next.x - start.x) > next.y - start.y;
    const named = {
      x: start.x + (isFlat ? 0 : (next.x - start.x) / 2),
      y: start.y + (next.y - start.y) / 2,
    };
    const boxBottom = upper.top + (this.boxes.get(link.from)?.offsetHeight ?? 0);
    const points = [{ x: start.x, y: boxBottom }, start, named, ...bends, end].map(
      ({ x, y }) => `${x},${y}`,
    );

    const label = svgElement("text", named);
    label.textContent = link.name;
    const group = svgElement("g", {});
    group.append(svgElement("path", { d: `M ${points.join(" L ")}` }), label);
    return group;
  }
}

/** Whether a box's text does not fit in it. */
function isCut(box: HTMLElement): boolean {
  const text = box.firstElementChild as HTMLElement;
  return text.scrollHeight > text.clientHeight + 2;
}

/** Adds a button that shows all of a box's text. A click anywhere in the box does the same. */
function offerInFull(box: HTMLElement): void {
  box.append(element("button", "Read all"));
  box.onclick = () => {
    (byId("whole").querySelector("p") as HTMLElement).textContent =
      box.firstChild?.textContent ?? "";
    (byId("whole") as HTMLDialogElement).showModal();
  };
}
