// Draws the canvas: the true picture, the lines over it, and the selection.
import { byId, control, drawn, fill, inWords } from "../dom.js";
import { addressOf, faultMarks, guides } from "../pictures.js";
import { mayEdit } from "../state.js";
import { listOf, matrixOf, pointOn } from "./geometry.js";
import { allPlaced, currentCard, isSelected, model, placedAt } from "./model.js";

export const [stage, canvas] = [byId("stage"), byId("canvas")];
const [piece, picture] = [byId("piece"), /** @type {HTMLImageElement} */ (byId("picture"))];
const layers = Object.fromEntries(
  ["lines", "ghost", "hover", "selection", "aids"].map((name) => [name, drawn("g", { class: name })]),
);
const HANDLES = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
];
const CURSORS = ["ew", "nwse", "ns", "nesw"];
const [MARGIN, LEAST_ZOOM, MOST_ZOOM, PIXELS_IN_A_MM] = [36, 0.2, 60, 96 / 25.4];

/** In pixels to the millimetre, or 0 to fit the window. */
let chosenZoom = 0;
/** Where the elements lay in the picture that is on show. @type {Placed[]} */
let pictured = [];
let wantedAddress = "";

/** @returns {Box} The piece with its bleed. */
function whole() {
  const {
    size: [width, height],
    bleed,
  } = model.design.shown ?? { size: [63, 88], bleed: 3 };
  return [-bleed, -bleed, width + 2 * bleed, height + 2 * bleed];
}

export function zoom() {
  const [, , width, height] = whole();
  const fitting = Math.min((stage.offsetWidth - 2 * MARGIN) / width, (stage.offsetHeight - 2 * MARGIN) / height);
  return chosenZoom || Math.min(Math.max(fitting, LEAST_ZOOM), MOST_ZOOM / 3);
}

/** @param {{ clientX: number, clientY: number }} event */
export function pointOf({ clientX, clientY }) {
  const [{ left, top }, [x, y]] = [piece.getBoundingClientRect(), whole()];
  return { x: x + (clientX - left) / zoom(), y: y + (clientY - top) / zoom() };
}

/** @param {Placed} placed @param {string} kind */
function outline({ box: [x, y, width, height], matrix }, kind) {
  return drawn("rect", {
    class: kind,
    x,
    y,
    width: Math.max(width, 0),
    height: Math.max(height, 0),
    transform: `matrix(${matrix})`,
  });
}

/** @param {Placed} placed */
function handlesOf(placed) {
  const [size, centre, top] = [8 / zoom(), pointOn(placed, [0, 0]), pointOn(placed, [0, -1])];
  const roomy = (/** @type {number[]} */ [across, down]) =>
    (across || placed.box[2] > 3 * size) && (down || placed.box[3] > 3 * size);
  const squares = HANDLES.filter(roomy).map((handle) => {
    const { x, y } = pointOn(placed, handle);
    const way = matrixOf(placed).transformPoint({ x: handle[0], y: handle[1], z: 0, w: 0 });
    const cursor = `${CURSORS[(Math.round(Math.atan2(way.y, way.x) / (Math.PI / 4)) + 8) % 4]}-resize`;
    return drawn("rect", {
      class: "handle",
      "data-handle": handle.join(),
      x: x - size / 2,
      y: y - size / 2,
      width: size,
      height: size,
      cursor,
    });
  });
  const reach = (2.6 * size) / (Math.hypot(top.x - centre.x, top.y - centre.y) || 1);
  const [cx, cy] = [top.x + (top.x - centre.x) * reach, top.y + (top.y - centre.y) * reach];
  return [
    drawn("path", { class: "selected", d: `M${top.x} ${top.y}L${cx} ${cy}` }),
    drawn("circle", { class: "handle", "data-handle": "rotate", cx, cy, r: size * 0.6, cursor: "grab" }),
    ...squares,
  ];
}

/** An element that has moved since the picture was made is cut out of it, and shown where it is now. @param {Placed} now */
function ghostOf(now) {
  const before = pictured.find((each) => each.path.join() === now.path.join());
  const isOtherSize = before && Math.abs(before.box[2] - now.box[2]) + Math.abs(before.box[3] - now.box[3]) > 0.01;
  if (
    !before ||
    isOtherSize ||
    JSON.stringify([before.box, before.rotate, before.picture]) === JSON.stringify([now.box, now.rotate, now.picture])
  )
    return null;
  const [[x, y, width, height], [left, top, across, down]] = [now.box, whole()];
  const [from, to] =
    model.isCropping && before.picture && now.picture ? [before.picture, now.picture] : [before.box, now.box];
  const transform = `translate(${to[0] - from[0]} ${to[1] - from[1]}) matrix(${listOf(matrixOf(before).inverse())})`;
  const image = drawn("image", {
    href: picture.src,
    x: left,
    y: top,
    width: across,
    height: down,
    transform,
    preserveAspectRatio: "none",
  });
  return drawn("g", { transform: `matrix(${now.matrix})` }, [
    drawn("svg", { x, y, width, height, viewBox: now.box.join(" ") }, [image]),
  ]);
}

export function drawSelection() {
  const chosen = allPlaced().filter(({ path }) => isSelected(path));
  const only = model.selection.length === 1 ? placedAt(model.selection[0]) : undefined;
  fill(
    layers.ghost,
    model.selection.map(placedAt).map((each) => each && ghostOf(each)),
  );
  fill(layers.selection, [
    ...chosen.map((each) => outline(each, "selected")),
    model.isCropping && only?.picture && outline({ ...only, box: only.picture }, "whole-picture"),
    ...(only && mayEdit() && !model.isCropping ? handlesOf(only) : []),
  ]);
  stage.classList.toggle("cropping", model.isCropping);
  byId("tip").textContent =
    !mayEdit() || !model.design.layout
      ? ""
      : model.isCropping
        ? "Drag the picture to choose what shows. Esc ends this."
        : only
          ? `${inWords(only.path.at(-1) ?? "")}: arrow keys nudge, Alt drags without snapping, Esc selects what is around it.`
          : "Click something to change it, or drop a picture on the card.";
}

/** @param {Placed | undefined} placed */
export const drawHover = (placed) => fill(layers.hover, [placed && outline(placed, "hovered")]);

/** @param {(number | undefined)[]} lines Across, then down. @param {Box} [marquee] */
export function drawAids([across, down] = [], marquee = undefined) {
  const [x, y, width, height] = whole();
  fill(layers.aids, [
    across !== undefined && drawn("path", { class: "snap", d: `M${across} ${y}v${height}` }),
    down !== undefined && drawn("path", { class: "snap", d: `M${x} ${down}h${width}` }),
    marquee && drawn("rect", { class: "marquee", x: marquee[0], y: marquee[1], width: marquee[2], height: marquee[3] }),
  ]);
}

/** The old picture stays until the new one is there. @param {Side} shown */
async function loadPicture(shown) {
  const [address, placed] = [addressOf(shown.picture, whole()[2] * zoom()), structuredClone(allPlaced())];
  const next = Object.assign(new Image(), { src: (wantedAddress = address) });
  await next.decode().catch(() => null); // One that fails is tried again once it is on the page.
  if (wantedAddress !== address) return;
  const name = currentCard()?.name ?? "";
  Object.assign(picture, { src: address, alt: `${model.design.side === "back" ? "Back" : "Face"} of ${name}, large` });
  pictured = placed;
  drawSelection();
}

export async function drawStage() {
  const { shown } = model.design;
  piece.hidden = !shown;
  byId("no-piece").hidden = Boolean(shown);
  if (!shown || !stage.offsetWidth) return;
  const [x, y, width, height] = whole();
  Object.assign(piece.style, { width: `${width * zoom()}px`, height: `${height * zoom()}px` });
  canvas.setAttribute("viewBox", whole().join(" "));
  byId("fit").textContent = chosenZoom ? `${Math.round((100 * zoom()) / PIXELS_IN_A_MM)}%` : "Fit";
  fill(layers.lines, [
    drawn("path", {
      class: "cut-away",
      d: `M${x - 0.1} ${y - 0.1}h${width + 0.2}v${height + 0.2}H${x - 0.1}Z${shown.trim_path}`,
    }),
    drawn("rect", { class: "bleed", x, y, width, height }),
    ...guides(shown),
    ...faultMarks(shown),
  ]);
  drawHover(undefined);
  drawSelection();
  await loadPicture(shown);
}

/** The point under the pointer, or the middle, stays in place. @param {number} factor 0 fits the window. @param {MouseEvent} [event] */
export function zoomBy(factor, event = undefined) {
  const { left, top, width, height } = stage.getBoundingClientRect();
  const anchor = event ?? { clientX: left + width / 2, clientY: top + height / 2 };
  const before = pointOf(anchor);
  chosenZoom = factor && Math.min(Math.max(zoom() * factor, LEAST_ZOOM), MOST_ZOOM);
  drawStage();
  const after = pointOf(anchor);
  stage.scrollBy((before.x - after.x) * zoom(), (before.y - after.y) * zoom());
}

canvas.append(...Object.values(layers));
new ResizeObserver(() => requestAnimationFrame(() => model.isDragging || drawStage())).observe(stage);
stage.addEventListener(
  "wheel",
  (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomBy(Math.exp(-Math.max(Math.min(event.deltaY, 25), -25) / 120), event);
  },
  { passive: false },
);
control("lines").onchange = () => stage.classList.toggle("bare", !control("lines").checked);
for (const [id, factor] of Object.entries({ smaller: 0.8, fit: 0, larger: 1.25 }))
  byId(id).onclick = () => zoomBy(factor);
