import { html } from "./html.js";

/** Strokes on a grid of 16. @type {Record<string, string>} */
const PATHS = {
  home: "M2.5 7.5 8 2.5l5.5 5v6h-4v-4h-3v4h-4z",
  undo: "M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H6",
  redo: "m10.5 3 3 3-3 3m3-3h-7a3.5 3.5 0 0 0 0 7H10",
  left: "M10 3 5 8l5 5",
  right: "m6 3 5 5-5 5",
  up: "m3 10 5-5 5 5",
  down: "m3 6 5 5 5-5",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  close: "m4 4 8 8m0-8-8 8",
  copy: "M5.5 5.5h8v8h-8zM2.5 10.5v-8h8",
  remove: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.5 9h7l.5-9",
  rename: "m3 13 .7-3L11 2.7 13.3 5 6 12.3zM9.5 4.2l2.3 2.3",
  link: "M2.5 3.5h11v9h-11zM2.5 6.5h11M6.5 3.5v9",
  text: "M3.5 5V3h9v2M8 3v10m-2 0h4",
  image: "M2.5 3h11v10h-11zM2.5 11l3.5-4 3 3.5 1.5-1.5 3 3M10.5 6h.01",
  icon: "m8 2 1.8 4 4.2.4-3.2 2.9 1 4.2L8 11.3l-3.8 2.2 1-4.2L2 6.4 6.2 6z",
  shape: "M2.5 2.5h7v7h-7zM6.5 12a4 4 0 1 0 5.5-5.5",
  row: "M2.5 4h4v8h-4zM9.5 4h4v8h-4z",
  column: "M4 2.5h8v4H4zM4 9.5h8v4H4z",
  group: "M2.5 5.5v-3h3m5 0h3v3m0 5v3h-3m-5 0h-3v-3",
  grid: "M2.5 2.5h11v11h-11zM8 2.5v11M2.5 8h11",
  track: "M2.5 2.5h11v11h-11zM5.5 5.5h5v5h-5z",
  pieces: "M8 3h5.5v9H8zM8 4.3 2.5 5.8l2.2 8 4.8-1.4",
  book: "M8 4C6.5 3 4.5 2.8 2 3v9.5c2.5-.2 4.5 0 6 1 1.5-1 3.5-1.2 6-1V3c-2.5-.2-4.5 0-6 1v9.5",
  cards: "M6.5 2.5h7v10h-7zM6.5 4 2 5.2l2.3 8.6 4.5-1.3",
  box: "M2.5 5 8 2.2 13.5 5v6L8 13.8 2.5 11zM2.5 5 8 7.8 13.5 5M8 7.8v6",
  globe: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2C5 5 5 11 8 14c3-3 3-9 0-12M2 8h12",
  chart: "M2.5 13.5h11M4.5 11V8M8 11V3M11.5 11V6",
  steps: "M6.5 4h7M6.5 8h7M6.5 12h7M2.5 4l.8.8 1.2-1.6M2.5 8l.8.8 1.2-1.6M3.3 12h.01",
  more: "M8 3.5v.2M8 7.9v.2M8 12.3v.2",
  play: "M4.5 2.5v11l9-5.5z",
  "align-left": "M2.5 2v12M5 5.5h8M5 10.5h5",
  "align-centre": "M8 2v12M3.5 5.5h9M5.5 10.5h5",
  "align-right": "M13.5 2v12M3 5.5h8M6 10.5h5",
  "align-top": "M2 2.5h12M5.5 5v8M10.5 5v5",
  "align-middle": "M2 8h12M5.5 3.5v9M10.5 5.5v5",
  "align-bottom": "M2 13.5h12M5.5 3v8M10.5 6v5",
  "spread-across": "M2.5 3v10M13.5 3v10M8 5v6",
  "spread-down": "M3 2.5h10M3 13.5h10M5 8h6",
};

/** @param {{ name: string }} props */
export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name] ?? PATHS.shape} /></svg>`;
