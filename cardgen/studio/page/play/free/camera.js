// Which part of the table is on the screen. `scale` is pixels to a millimetre, and `x` and `y` are pixels.
import { signal } from "@preact/signals";
import { areaOf, around } from "./places.js";
import { marks, stacks } from "./state.js";

/** @typedef {import("./places.js").Point} Point */

/** Things are drawn at this many pixels to a millimetre, and the whole is then scaled. */
export const UNIT = 2;
const [SMALLEST, LARGEST, LARGEST_FIT, MARGIN, NARROW] = [0.08, 12, 2.3, 14, 600];

export const camera = signal({ x: 0, y: 0, scale: 1 });
/** Until the player pans or zooms, the table is fitted again whenever the window changes. */
export const lens = { isFitted: true };

export const feltBox = () => document.getElementById("free-felt")?.getBoundingClientRect() ?? new DOMRect();

/** A point of the window → the point of the table that is there. @param {Point} point */
export function onTable(point) {
  const [{ x, y, scale }, box] = [camera.peek(), feltBox()];
  return { x: (point.x - box.x - x) / scale, y: (point.y - box.y - y) / scale };
}

/** An area of the table → its box in the felt. @param {import("./places.js").Area} area */
export function inFelt(area) {
  const { x, y, scale } = camera.value;
  const [width, height] = area.size.map((side) => side * scale);
  return new DOMRect(x + area.x * scale - width / 2, y + area.y * scale - height / 2, width, height);
}

export function middleOfView(down = 0.5) {
  const box = feltBox();
  return onTable({ x: box.x + box.width / 2, y: box.y + box.height * down });
}

/** A phone starts with the board and the piles, and leaves the spare pieces out of view. */
export function fitFirstView() {
  const boards = [...stacks.peek().values()].filter(({ look }) => look.kind === "boards");
  if (!boards.length || feltBox().width >= NARROW) return fit();
  show([...boards.map(areaOf), ...marks.peek().filter(({ kind }) => kind !== "label")]);
}

const everything = () => [...[...stacks.peek().values()].map(areaOf), ...marks.peek()];

export const fit = () => show(everything());

/** @param {import("./places.js").Area[]} areas */
function show(areas) {
  if (!areas.length) return;
  const [all, { width, height }] = [around(areas), feltBox()];
  const largest = width < NARROW ? LARGEST_FIT * 0.7 : LARGEST_FIT;
  const fitting = Math.min((width - 2 * MARGIN) / all.size[0], (height - 2 * MARGIN) / all.size[1], largest);
  const scale = Math.max(fitting, SMALLEST);
  camera.value = { x: width / 2 - all.x * scale, y: height / 2 - all.y * scale, scale };
  lens.isFitted = true;
}

/** @param {number} dx @param {number} dy */
export function pan(dx, dy) {
  const { x, y, scale } = camera.peek();
  camera.value = { x: x + dx, y: y + dy, scale };
  lens.isFitted = false;
}

/** What is at `point` of the window stays there. @param {number} factor @param {Point} [point] */
export function zoom(factor, point) {
  const [box, before] = [feltBox(), camera.peek()];
  const at = point ? { x: point.x - box.x, y: point.y - box.y } : { x: box.width / 2, y: box.height / 2 };
  const scale = Math.min(Math.max(before.scale * factor, SMALLEST), LARGEST);
  const grown = scale / before.scale;
  camera.value = { x: at.x - (at.x - before.x) * grown, y: at.y - (at.y - before.y) * grown, scale };
  lens.isFitted = false;
}

/** A fitted view widens to show it. Any other pans just enough. @param {import("./places.js").Area} area */
export function bringIntoView(area) {
  const [own, { width, height }] = [inFelt(area), feltBox()];
  const shift = (/** @type {number} */ start, /** @type {number} */ end, /** @type {number} */ room) =>
    end - start > room ? 0 : start < 0 ? MARGIN - start : end > room ? room - MARGIN - end : 0;
  const [dx, dy] = [shift(own.left, own.right, width), shift(own.top, own.bottom, height)];
  if (!dx && !dy) return;
  if (lens.isFitted) show([...everything(), area]);
  else pan(dx, dy);
}

/** While the view is fitted, nothing that another player lays down stays out of sight. @param {FreeStack[]} laid */
export function keepInSight(laid) {
  if (!lens.isFitted || !laid.length) return;
  const { width, height } = feltBox();
  const centres = laid.map((stack) => inFelt({ ...stack, size: [0, 0] }));
  if (centres.some(({ x, y }) => x < 0 || y < 0 || x > width || y > height)) fit();
}
