/** @file Makes and finds elements. Text goes in by `textContent` and never as HTML, so it stays text. */

/** One of the page's fixed elements. */
export function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

/** A new element that holds `text` and then `children`. */
export function element(tag: string, text: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.textContent = text;
  made.append(...children);
  return made;
}

/** A new element of a drawing. */
export function svgElement(tag: string, attributes: Record<string, string | number>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** Scrolls `panel` as little as it can, until `item` is in sight with `margin` pixels around it. */
export function reveal(item: HTMLElement | undefined, panel: HTMLElement, margin: number): void {
  if (item === undefined) return;
  const [inner, outer] = [item.getBoundingClientRect(), panel.getBoundingClientRect()];
  const shift = (start: number, size: number, room: number): number => {
    const gap = Math.max(Math.min(margin, (room - size) / 2), 0);
    return Math.min(start - gap, Math.max(start + size + gap - room, 0));
  };
  panel.scrollTop += shift(inner.top - outer.top, inner.height, panel.clientHeight);
  panel.scrollLeft += shift(inner.left - outer.left, inner.width, panel.clientWidth);
}
