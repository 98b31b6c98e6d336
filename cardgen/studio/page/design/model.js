// The card on the canvas, and what is selected on it.
import { edit } from "../api.js";
import { emit, shared } from "../state.js";

export const model = {
  /** @type {Design} */
  design: { cards: [], number: 0, stamp: "", since: 0 },
  /** @type {string[][]} */
  selection: [],
  /** A drag then moves the picture inside its box. */
  isCropping: false,
  isDragging: false,
};

/** @param {string[]} a @param {string[]} b */
export const isSame = (a, b) => a.length === b.length && isWithin(a, b);
/** @param {string[]} path @param {string[]} outer */
export const isWithin = (path, outer) => outer.every((id, index) => id === path[index]);
/** @param {string[]} path */
export const isSelected = (path) => model.selection.some((each) => isSame(each, path));
/** @param {Plain | undefined} value @returns {boolean} */
export const isTemplate = (value) =>
  typeof value === "string" ? /\{[{%]/.test(value) : Object.values(value ?? {}).some(isTemplate);

/** @param {Layer[]} layers @returns {Layer[]} Each before those inside it. */
export const flattened = (layers = model.design.layout?.layers ?? []) =>
  layers.flatMap((each) => [each, ...flattened(each.children ?? [])]);
/** @param {string[]} path */
export const layerAt = (path) => flattened().find((each) => isSame(each.path, path));
/** @param {string[]} path */
export const siblingsOf = (path) =>
  (path.length > 1 ? layerAt(path.slice(0, -1))?.children : model.design.layout?.layers) ?? [];
export const selectedLayers = () => model.selection.map(layerAt).filter((each) => each !== undefined);
export const allPlaced = () => model.design.layout?.placed ?? [];
/** @param {string[]} path */
export const placedAt = (path) => allPlaced().find((each) => isSame(each.path, path));
/** Those that move by themselves, and not with a container that is selected too. */
export const selectedPlaced = () =>
  model.selection
    .filter((path) => !model.selection.some((outer) => outer !== path && isWithin(path, outer)))
    .map(placedAt)
    .filter((each) => each !== undefined);

/** The row or column that places an element, if one does. @param {string[]} path */
export function flowAround(path) {
  const parent = path.length > 1 ? layerAt(path.slice(0, -1)) : undefined;
  return parent && ["row", "column"].includes(parent.kind) ? parent : undefined;
}

export const currentCard = () => /** @type {CardEntry | undefined} */ (model.design.cards[model.design.number]);
export const currentSet = () => shared.session.sets?.find((each) => each.name === currentCard()?.set);

/** @param {string[][]} paths */
export function select(paths) {
  model.isCropping &&= paths.length === 1 && isSelected(paths[0]);
  model.selection = paths;
  emit("selected");
}

/**
 * An edit of the layout on the canvas.
 * @param {string} label @param {string} name @param {Values | (() => Values)} values @param {{ file?: File, typed?: string }} extras
 */
export async function editLayout(label, name, values, extras = {}) {
  const where = { set: currentCard()?.set, side: model.design.side };
  const answer = await edit(
    model.design,
    label,
    name,
    () => ({ ...where, ...(typeof values === "function" ? values() : values) }),
    extras,
  );
  if (answer?.select) model.selection = answer.select;
  return answer;
}
