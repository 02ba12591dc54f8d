/** @file How the page looks. Whatever a colour shows, a word, a sign or a kind of line shows too. */

/** Sizes are in `rem`, which grows with the window: it is 20 pixels at 1280 x 720. */
export const STYLE = `
:root {
  --ink: #16202c; --line: #44546a; --path: #b3261e; --mark: #ffe680;
  font: max(15px, min(1.5625vw, 2.778vh)) / 1.25 system-ui, "Segoe UI", Arial, sans-serif;
  color: var(--ink); background: white;
}
* { box-sizing: border-box; margin: 0; }
.absent { visibility: hidden; }
:focus-visible { outline: 3px solid #0b57d0; outline-offset: -2px; }
body { height: 100dvh; padding: 0.4rem 0.6rem; display: flex; flex-direction: column; }

nav { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4rem; font-size: 0.9rem; }
button, select {
  font: inherit; color: inherit; background: #f4f4f4; padding: 0.15rem 0.7rem;
  border: 2px solid var(--line); border-radius: 0.3rem;
}
button[aria-disabled="true"] { border-style: dotted; opacity: 0.55; }
#count { font-weight: bold; margin-left: 0.5rem; }
#keys { margin-left: auto; margin-right: 0.5rem; color: var(--line); }
header p { min-height: 3.9rem; display: flex; align-items: center; gap: 0.7rem; }
#kind {
  flex: 0 0 6rem; padding: 0.3rem 0; text-align: center; text-transform: uppercase;
  color: white; background: var(--ink); border-radius: 0.3rem;
}
#sentence { max-height: 40vh; overflow: auto; font-size: 1.25rem; overflow-wrap: anywhere; }
#sentence, .box bdi, #stack bdi, #dialogue li, dialog p { white-space: pre-wrap; }
#sentence.long { font-size: 1rem; }

main { flex: 1; min-height: 0; display: grid; gap: 0.4rem; grid-template: 1fr 1fr / 43fr 33fr 24fr; }
section {
  min-width: 0; min-height: 0; display: flex; flex-direction: column; overflow: hidden;
  border: 2px solid var(--line); border-radius: 0.3rem;
}
#tree-panel { grid-row: span 2; }
#source-panel { grid-column: span 2; }
h2 { font-size: 0.85rem; padding: 0.1rem 0.5rem; background: #e9edf2; overflow-wrap: anywhere; }
h2 + * { flex: 1; overflow: auto; padding: 0; list-style: none; scrollbar-width: thin; }
li { padding: 0.1rem 0.5rem; font-size: 0.9rem; overflow-wrap: anywhere; }
li[aria-current] { background: var(--mark); }

.code li {
  display: flex; padding: 0 0.3rem; white-space: pre-wrap; tab-size: 2;
  font: 0.9rem / 1.25 ui-monospace, Consolas, "Liberation Mono", monospace;
}
.code li[aria-current] { font-weight: bold; }
.code span { flex: 0 0 5ch; padding-right: 1ch; text-align: right; color: var(--line); }
.code span, .code code { white-space: pre-wrap; }
.code code { font: inherit; padding-left: 6ch; text-indent: -6ch; }
#stack li { border-bottom: 1px solid #c5ccd6; }
#stack bdi { display: -webkit-inline-box; -webkit-line-clamp: 2; vertical-align: top; }
#stack b { margin-right: 0.4rem; }
#dialogue div span { display: inline-block; padding-left: 0.6rem; }
#dialogue b { padding: 0 0.3rem; border: 1px solid var(--line); border-radius: 0.3rem; }

#tree-view { scrollbar-gutter: stable; }
#tree { position: relative; }
#tree svg { position: absolute; inset: 0; width: 100%; height: 100%; fill: none; }
#tree path { stroke: var(--line); stroke-width: 2; }
#tree .on-path path { stroke: var(--path); stroke-width: 6; }
#tree .loose path { stroke-dasharray: 7 5; }
#tree text {
  font-size: 0.9rem; font-weight: bold; text-anchor: middle; dominant-baseline: middle;
  fill: var(--ink); stroke: white; stroke-width: 7; stroke-linejoin: round; paint-order: stroke;
}
.box {
  position: absolute; width: max-content; min-width: min-content; max-width: 9rem;
  padding: 0.2rem 0.5rem; text-align: center; background: #e3edf9; border: 2px solid var(--line);
}
.box bdi { min-width: 2.7rem; display: -webkit-box; -webkit-line-clamp: 5; }
.box bdi, #stack bdi { -webkit-box-orient: vertical; overflow: hidden; }
.box.root { padding: 0; border: none; background: none; font-family: ui-monospace, Consolas, monospace; }
.box.thing { background: #fff1c2; border-radius: 1rem; }
.box.folded { background: #f4f4f4; border-style: dotted; }
.box.missing { color: var(--path); background: white; border-style: double; font-weight: bold; }
.box small { display: block; font-size: 0.75rem; }
.box button { margin: 0.2rem 0; font-size: 0.9rem; color: var(--ink); }
.box:has(button) { cursor: zoom-in; }
.box.loose { background: white; border-style: dashed; }
.box.on-path:not(.root) { border-color: var(--path); box-shadow: 0 0 0 2px var(--path); }
.box.running:not(.root) { color: white; background: var(--ink); }
.box::after { content: attr(data-tag); bottom: calc(100% - 0.15rem); }
.box.loose::before { content: "loose"; top: calc(100% - 0.25rem); }
.box::before, .box::after {
  position: absolute; left: 50%;
  translate: -50%; padding: 0 0.3rem; font-size: 0.8rem; line-height: 1.1; font-weight: bold; white-space: nowrap;
  color: var(--ink); background: var(--mark); border: 1px solid var(--ink); border-radius: 0.2rem;
}
.box[data-tag=""]::after { content: none; }
dialog { margin: auto; max-width: min(40rem, 90vw); overflow-wrap: anywhere; }

/* On a small screen the panels go beneath each other. They scroll, and the header stays clear of them. */
@media (max-width: 899px), (max-height: 499px) {
  header p { min-height: 3.8rem; }
  button, select { max-width: 11rem; padding-inline: 0.4rem; }
  #keys { display: none; }
  #kind { flex-basis: 4.2rem; font-size: 0.8rem; }
  #sentence, #sentence.long { font-size: 0.95rem; }
  main { overflow-y: auto; grid-template: calc(100% - 1.8rem) 12rem / 1fr 1fr; }
  #tree-panel, #source-panel { grid-area: auto; }
  .box bdi { -webkit-line-clamp: 4; }
}
@media (max-width: 599px) {
  header p { min-height: 6.2rem; }
  main { grid-template: 42vh 11rem 9rem 12rem / 100%; }
}
/* A finger needs a larger target than a mouse does. */
@media (max-width: 599px), (pointer: coarse) {
  button, select { min-height: 44px; min-width: 44px; }
}
`;
