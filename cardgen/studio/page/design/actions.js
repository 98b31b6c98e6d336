// What can be done to the selection, whether by pointer, key or button.
import { complain, notify } from "../notices.js";
import { shared } from "../state.js";
import { boundsOf, rounded, shifted } from "./geometry.js";
import {
  allPlaced,
  currentCard,
  editLayout,
  flowAround,
  isTemplate,
  isWithin,
  layerAt,
  model,
  select,
  selectedLayers,
  selectedPlaced,
  siblingsOf,
} from "./model.js";
import { stopsOf } from "./snapping.js";
import { drawSelection } from "./stage.js";

/** @param {Layer} flow */
export const placeFreely = (flow) =>
  editLayout("Place freely", "place_freely", { card: currentCard()?.key, path: flow.path });

/** @param {string[]} path @param {string} what */
export function refuseComputed(path, what) {
  const hint = "change its formula or its column, or type a fixed value in the inspector";
  complain({
    code: "computed-value",
    message: `the ${what} of \`${path.at(-1)}\` is worked out for each card, so a drag leaves it alone`,
    hint,
  });
}

/** Whether x and y may change, each for all of the selection. If neither may, it says why. */
export function freeAxes() {
  const paths = selectedPlaced().map(({ path }) => path);
  for (const path of paths) {
    const flow = flowAround(path);
    if (!flow) continue;
    notify(
      `\`${path.at(-1)}\` is placed by the ${flow.kind} \`${flow.path.at(-1)}\`, which shares out its room anew on each card.`,
      "Place its elements freely",
      () => placeFreely(flow),
    );
    return [false, false];
  }
  const isFree = (/** @type {string[]} */ path, /** @type {number} */ axis) => {
    const box = layerAt(path)?.values.box;
    return !isTemplate(Array.isArray(box) ? box[axis] : box);
  };
  const free = [0, 1].map((axis) => paths.every((path) => isFree(path, axis)));
  if (!free.includes(true)) refuseComputed(paths.find((path) => !isFree(path, 0)) ?? [], "position");
  return free;
}

/** Shows elements where they are about to be. @param {Placed[]} elements */
export function showAs(elements) {
  for (const each of elements) {
    const index = allPlaced().findIndex(({ path }) => path.join() === each.path.join());
    allPlaced()[index] = each;
  }
  drawSelection();
}

/** @param {Placed[]} before @param {Placed[]} after */
const movesBetween = (before, after) =>
  before.map(({ path, box }, index) => ({
    path,
    by: box.map((length, side) => rounded(after[index].box[side] - length, 0.01)),
    size: box.slice(2),
  }));

/** @param {string} label @param {Placed[]} before @param {Placed[]} after */
export function saveBoxes(label, before, after) {
  showAs(after);
  return editLayout(label, "move", { moves: movesBetween(before, after) });
}

/** A key that is held down makes one edit of the steps that wait their turn. @type {{ before: Placed[], after: Placed[] } | null} */
let waiting = null;

/** @param {number} x @param {number} y */
export function nudge(x, y) {
  const [before, free] = [selectedPlaced(), freeAxes()];
  if (!before.length || !free[x ? 0 : 1])
    return free.includes(true) && before.length ? refuseComputed(before[0].path, "position") : undefined;
  const after = before.map((each) => shifted(each, { x, y }));
  showAs(after);
  if (waiting && waiting.before.map(({ path }) => path).join() === before.map(({ path }) => path).join())
    return void (waiting.after = after);
  const steps = (waiting = { before, after });
  return void editLayout("Nudge", "move", () => {
    if (waiting === steps) waiting = null;
    return { moves: movesBetween(steps.before, steps.after) };
  });
}

/** Several line up with each other, and one with the card's safe area. @param {number} axis @param {number} stop 0, 1 or 2. */
export function align(axis, stop) {
  const [before, { shown }] = [selectedPlaced(), model.design];
  if (!shown || !before.length || !freeAxes().includes(true)) return;
  const [{ safe }, [width, height]] = [shown, shown.size];
  const line = stopsOf(before.length > 1 ? boundsOf(before) : [safe, safe, width - 2 * safe, height - 2 * safe], axis)[
    stop
  ];
  saveBoxes(
    "Align",
    before,
    before.map((each) => along(each, axis, line - stopsOf(boundsOf([each]), axis)[stop])),
  );
}

/** @param {Placed} placed @param {number} axis @param {number} length */
const along = (placed, axis, length) => shifted(placed, axis ? { x: 0, y: length } : { x: length, y: 0 });

/** With even gaps. @param {number} axis */
export function spread(axis) {
  const before = selectedPlaced().sort((a, b) => boundsOf([a])[axis] - boundsOf([b])[axis]);
  if (before.length < 3 || !freeAxes().includes(true)) return;
  const [whole, boxes] = [boundsOf(before), before.map((each) => boundsOf([each]))];
  const gap = (whole[axis + 2] - boxes.reduce((sum, box) => sum + box[axis + 2], 0)) / (before.length - 1);
  const startOf = (/** @type {number} */ index) =>
    boxes.slice(0, index).reduce((at, box) => at + box[axis + 2] + gap, whole[axis]);
  saveBoxes(
    "Spread",
    before,
    before.map((each, index) => along(each, axis, startOf(index) - boxes[index][axis])),
  );
}

export function remove() {
  if (model.selection.length) editLayout("Remove", "remove", { paths: model.selection });
  select([]);
}

export const duplicate = () => model.selection.length && editLayout("Copy", "duplicate", { paths: model.selection });

/** @param {number} by 1 is forward, and -1 backward. */
export function restack(by) {
  const [path, other] = model.selection;
  if (!path || other) return;
  const position = siblingsOf(path).findIndex((each) => isWithin(path, each.path)) + by;
  if (position in siblingsOf(path))
    editLayout(by > 0 ? "Bring forward" : "Send backward", "restack", { path, position });
}

/** Inside the container that is selected, and otherwise on top. @param {string} name @param {Record<string, Plain>} settings */
export function add(name, settings) {
  const [only, other] = selectedLayers();
  return editLayout(`Add ${name}`, "add", { inside: only?.children && !other ? only.path : [], name, settings });
}

/** @param {Layer} layer @returns {Record<string, Plain>} Its styles are written out, since another layout may lack them. */
function settingsOf({ kind, values, children, path }) {
  const misplaced = flowAround(path) ? ["box"] : ["width", "height", "min_size"];
  const known = shared.choices.kinds[kind].keys
    .map(({ name }) => name)
    .filter((name) => name !== "style" && !misplaced.includes(name));
  const inside = children && {
    [kind]: Object.fromEntries(children.map((each) => [each.path.at(-1), settingsOf(each)])),
  };
  return { ...Object.fromEntries(Object.entries(values).filter(([key]) => known.includes(key))), ...inside };
}

/** @type {[string, Record<string, Plain>][]} */
let copied = [];

export function copy() {
  copied = selectedPlaced().flatMap(({ path, box }) => {
    const layer = layerAt(path);
    const own = Object.entries(layer ? settingsOf(layer) : {}).filter(
      ([key]) => !["width", "height", "min_size"].includes(key),
    );
    const placing = path.length > 1 && { box: box.map((length) => length.toFixed(2)) };
    return [[path.at(-1) ?? "", { ...Object.fromEntries(own), ...placing }]];
  });
}

export const paste = () =>
  copied.forEach(([name, settings]) => editLayout("Paste", "add", { inside: [], name, settings }));
