// The pointer and the keys on the canvas.
import { isTyping } from "../dom.js";
import { dialog } from "../notices.js";
import { emit, mayEdit, place } from "../state.js";
import {
  copy,
  duplicate,
  freeAxes,
  nudge,
  paste,
  refuseComputed,
  remove,
  restack,
  saveBoxes,
  showAs,
} from "./actions.js";
import {
  around,
  boundsOf,
  centreOf,
  changed,
  contains,
  encloses,
  matrixOf,
  pointOn,
  resized,
  rounded,
  shifted,
  stepIn,
} from "./geometry.js";
import {
  allPlaced,
  currentCard,
  editLayout,
  isSame,
  isSelected,
  isTemplate,
  isWithin,
  layerAt,
  model,
  select,
  selectedPlaced,
} from "./model.js";
import { snapLines, snapped, stopsOf } from "./snapping.js";
import { drawAids, drawHover, drawSelection, pointOf, stage, zoom, zoomBy } from "./stage.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {{ move: (step: Point, event: PointerEvent) => void, end: () => void }} Drag */

const [SLACK_PIXELS, SNAP_PIXELS, NUDGE] = [3, 6, { usual: 0.5, large: 5, fine: 0.1 }];

/** @param {Point} point @param {(placed: Placed) => boolean} counts */
export function elementAt(point, counts = () => true) {
  const under = allPlaced().filter((each) => counts(each) && contains(each, point, 8 / zoom()));
  // A border over the whole card would otherwise take every click.
  return under.findLast((each) => !isGround(each)) ?? under.at(-1);
}

/** @param {Placed} placed */
function isGround(placed) {
  const [width, height] = model.design.shown?.size ?? [0, 0];
  return placed.box[2] * placed.box[3] > 0.7 * width * height;
}

/** @param {Side} side @param {number[][]} stops @param {boolean[]} free */
function snapper(side, stops, free) {
  const lines = snapLines(side);
  return (/** @type {Point} */ { x, y }, /** @type {PointerEvent} */ { altKey }) => {
    const found = [x, y].map((step, axis) =>
      free[axis] ? snapped(stops[axis], step, altKey ? [] : lines[axis], SNAP_PIXELS / zoom()) : { step: 0 },
    );
    drawAids(found.map(({ line }) => line));
    return { x: found[0].step, y: found[1].step };
  };
}

/** @param {Side} side @returns {Drag | null} */
function moving(side) {
  const [before, free] = [selectedPlaced(), freeAxes()];
  if (!free.includes(true)) return null;
  const snap = snapper(
    side,
    [0, 1].map((axis) => stopsOf(boundsOf(before), axis)),
    free,
  );
  let after = before;
  return {
    move(step, event) {
      const [{ x, y }, isAcross] = [snap(step, event), Math.abs(step.x) > Math.abs(step.y)];
      const straight = event.shiftKey ? { x: isAcross ? x : 0, y: isAcross ? 0 : y } : { x, y };
      showAs((after = before.map((each) => shifted(each, straight))));
    },
    end: () => void saveBoxes("Move", before, after),
  };
}

/** @param {Side} side @param {number[]} handle @returns {Drag} */
function resizing(side, handle) {
  const [before] = selectedPlaced();
  const { x, y } = pointOn(before, handle);
  const isUpright = Math.abs(before.matrix[1]) < 1e-6;
  const snap = snapper(
    side,
    isUpright ? [[x], [y]] : [[], []],
    handle.map((way) => !isUpright || way !== 0),
  );
  let after = before;
  return {
    move: (step, event) => showAs([(after = resized(before, handle, snap(step, event), event.shiftKey))]),
    end: () => void saveBoxes("Resize", [before], [after]),
  };
}

/** @param {Point} start @returns {Drag | null} */
function rotating(start) {
  const [before] = selectedPlaced();
  if (isTemplate(layerAt(before.path)?.values.rotate)) return refuseComputed(before.path, "angle") ?? null;
  const centre = pointOn(before, [0, 0]);
  const angleTo = (/** @type {Point} */ { x, y }) => (Math.atan2(y - centre.y, x - centre.x) * 180) / Math.PI;
  let degrees = before.rotate;
  return {
    move({ x, y }, { shiftKey, altKey }) {
      const free = before.rotate + angleTo({ x: start.x + x, y: start.y + y }) - angleTo(start);
      const clings = !altKey && Math.abs(free - rounded(free, 45)) < 4;
      degrees = ((rounded(free, shiftKey ? 15 : clings ? 45 : 1) + 899) % 360) - 179;
      showAs([changed(before, before.box, degrees)]);
    },
    end: () => void editLayout("Rotate", "rotate", { path: before.path, degrees }),
  };
}

/** @returns {Drag | null} */
function cropping() {
  const [before] = selectedPlaced();
  const { picture, box, flip } = before;
  if (!picture) return null;
  let focus = [0.5, 0.5];
  return {
    move(step) {
      const { x, y } = stepIn(matrixOf(before), step);
      const corner = [x, y].map((by, axis) => {
        const spare = picture[axis + 2] - box[axis + 2];
        return spare > 0 ? Math.min(Math.max(picture[axis] + by, box[axis] - spare), box[axis]) : picture[axis];
      });
      focus = Object.values(centreOf(box)).map((middle, axis) => (middle - corner[axis]) / picture[axis + 2]);
      showAs([{ ...before, picture: [corner[0], corner[1], picture[2], picture[3]] }]);
    },
    end() {
      const shares = focus.map((share, axis) =>
        flip === "both" || flip === ["horizontal", "vertical"][axis] ? 1 - share : share,
      );
      editLayout("Move the picture", "set_focus", { card: currentCard()?.key, path: before.path, focus: shares });
    },
  };
}

/** @param {Point} start @param {string[][]} kept @returns {Drag} */
function encircling(start, kept) {
  return {
    move({ x, y }) {
      const box = around([start, { x: start.x + x, y: start.y + y }]);
      const inside = allPlaced()
        .filter((each) => encloses(box, boundsOf([each])))
        .map(({ path }) => path);
      const found = [...kept, ...inside].filter(
        (path, index, all) => !all.slice(0, index).some((outer) => isWithin(path, outer)),
      );
      model.selection = found;
      drawAids([], box);
      drawSelection();
    },
    end: () => select(model.selection),
  };
}

/** @param {PointerEvent} down */
function onPointerDown(down) {
  const [start, { shown, layout }] = [pointOf(down), model.design];
  const isOnScrollbar =
    down.target === stage && (down.offsetX > stage.clientWidth || down.offsetY > stage.clientHeight);
  if (down.button || !shown || !layout || !mayEdit() || isOnScrollbar) return;
  const handle = down.target instanceof SVGElement ? down.target.dataset.handle : undefined;
  const [hit, adds] = [elementAt(start), down.shiftKey || down.ctrlKey || down.metaKey];
  const isOnSelection = selectedPlaced().some(
    (each) => contains(each, start, 8 / zoom()) && (!hit || isWithin(hit.path, each.path) || !isGround(each)),
  );
  const [earlier, picks] = [model.selection, !handle && !isOnSelection && hit && !isGround(hit)];
  if (picks && hit) select(adds ? [...earlier, hit.path] : [hit.path]);
  const begin = () => {
    if (handle) return handle === "rotate" ? rotating(start) : resizing(shown, handle.split(",").map(Number));
    if (model.isCropping && isOnSelection) return cropping();
    return isOnSelection || picks ? moving(shown) : encircling(start, adds ? earlier : []);
  };
  /** Undefined until the pointer has moved, and null if the drag was refused. @type {Drag | null | undefined} */
  let drag;
  model.isDragging = true;
  stage.setPointerCapture(down.pointerId);
  stage.onpointermove = (event) => {
    if (drag === undefined && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLACK_PIXELS)
      drag = begin();
    const { x, y } = pointOf(event);
    drag?.move({ x: x - start.x, y: y - start.y }, event);
  };
  stage.onpointerup = stage.onpointercancel = ({ type }) => {
    Object.assign(stage, { onpointermove: hover, onpointerup: null, onpointercancel: null });
    model.isDragging = false;
    drawAids();
    if (drag && type === "pointerup") drag.end();
    else if (drag === undefined && !handle && !picks) click(hit, adds);
    emit("drag-ended", type !== "pointerup");
  };
}

/** @param {Placed | undefined} hit @param {boolean} adds */
function click(hit, adds) {
  if (!hit || !adds) return select(hit ? [hit.path] : []);
  return select(
    isSelected(hit.path) ? model.selection.filter((path) => !isSame(path, hit.path)) : [...model.selection, hit.path],
  );
}

/** @param {PointerEvent} event */
const hover = (event) => drawHover(mayEdit() && !model.isCropping ? elementAt(pointOf(event)) : undefined);

export function toggleCropping() {
  model.isCropping = !model.isCropping && Boolean(selectedPlaced()[0]?.picture);
  select(model.selection);
}

function selectAround() {
  if (model.isCropping) return toggleCropping();
  const [path, other] = model.selection;
  return select(path?.length > 1 && !other ? [path.slice(0, -1)] : []);
}

/** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function actionFor({ key, shiftKey, altKey, ctrlKey, metaKey, target }) {
  const step = shiftKey ? NUDGE.large : altKey ? NUDGE.fine : NUDGE.usual;
  const looking = {
    PageUp: () => emit("step", -1),
    PageDown: () => emit("step", 1),
    "+": () => zoomBy(1.25),
    "=": () => zoomBy(1.25),
    "-": () => zoomBy(0.8),
    0: () => zoomBy(0),
  };
  if (!mayEdit())
    return ctrlKey || metaKey
      ? undefined
      : { ...looking, ArrowLeft: looking.PageUp, ArrowRight: looking.PageDown }[key];
  const selectAll = () => select(model.design.layout?.layers.map(({ path }) => path) ?? []);
  if (ctrlKey || metaKey)
    return { d: duplicate, a: selectAll, c: getSelection()?.isCollapsed ? copy : undefined, v: paste }[key];
  const arrows =
    model.selection.length && (target === stage || target === document.body)
      ? {
          ArrowLeft: () => nudge(-step, 0),
          ArrowRight: () => nudge(step, 0),
          ArrowUp: () => nudge(0, -step),
          ArrowDown: () => nudge(0, step),
        }
      : {};
  /** @type {Record<string, (() => unknown) | undefined>} */
  const actions = {
    ...looking,
    ...arrows,
    Delete: remove,
    Backspace: remove,
    Escape: selectAround,
    "]": () => restack(1),
    "[": () => restack(-1),
  };
  return actions[key];
}

stage.onpointerdown = onPointerDown;
stage.onpointermove = hover;
stage.onpointerleave = () => drawHover(undefined);
stage.ondblclick = () => (selectedPlaced()[0]?.picture ? toggleCropping() : emit("edit-content"));
document.addEventListener("keydown", (event) => {
  const action =
    place.tab === "design" && !dialog.open && !model.isDragging && !isTyping(event.target) && actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
