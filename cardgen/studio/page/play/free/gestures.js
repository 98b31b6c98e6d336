// Mouse and fingers: a tap selects, a drag carries or pans, two fingers zoom, and a long press takes a whole pile.
import { signal } from "@preact/signals";
import { actionsFor, place } from "./actions.js";
import { onTable, pan, zoom } from "./camera.js";
import { carryTo, drop, letGo, liftCard, liftStacks } from "./carrying.js";
import { areaOf, around, overlap } from "./places.js";
import { deselect, hand, loadOfCard, placing, selected, stacks, stacksOf } from "./state.js";

/** @typedef {import("./places.js").Point} Point */
/**
 * `id` is the stack or the card that was pressed. A press that has not yet moved is `waiting`.
 * @typedef {{ id: string, start: Point, isWhole: boolean, isAdding: boolean, state: "waiting" | "carrying" | "panning" | "framing" }} Press
 */

const [SLACK, TOUCH_SLACK, LONG_MS, DOUBLE_MS] = [4, 8, 450, 350];

/** While it is on, a drag on the cloth frames pieces, and a tap adds one to the selection. */
export const isPicking = signal(false);
export const frame = signal(/** @type {import("./places.js").Area | null} */ (null));
/** The stack or card under the mouse. */
export const hovered = signal("");
/** Whether "Move to…" slides its card under the pile. */
export const goesUnder = signal(false);

/** @type {Map<number, Point>} */
const fingers = new Map();
/** @type {Press | null} */
let press = null;
let [longTimer, lastTap] = [0, { id: "", time: 0 }];

const pointOf = (/** @type {MouseEvent} */ event) => ({ x: event.clientX, y: event.clientY });

/** The id of the stack or the card that an element belongs to. @param {EventTarget | null} target */
export function idAt(target) {
  const element = target instanceof Element ? target.closest("[data-stack], [data-card]") : null;
  return element instanceof HTMLElement ? (element.dataset.stack ?? element.dataset.card ?? "") : "";
}

const kindOf = (/** @type {string} */ id) => stacks.value.get(id)?.look.kind;

/** Dice add up by themselves, as they are mostly rolled together. @param {string} id */
export function choose(id, isAdding = false) {
  const [chosen, stack] = [selected.value, stacks.value.get(id)];
  const areDice = [id, ...chosen].every((own) => kindOf(own) === "dice");
  if (placing.value && stack) place(stack, goesUnder.value);
  else if (chosen.includes(id) && (isAdding || areDice || chosen.length === 1))
    selected.value = chosen.filter((own) => own !== id);
  else selected.value = stack && (isAdding || areDice) ? [...chosen.filter(kindOf), id] : [id];
}

/** @param {Press} own @param {PointerEvent} event */
function tap({ id, isAdding }, event) {
  const isDouble = id === lastTap.id && event.timeStamp - lastTap.time < DOUBLE_MS && !isAdding;
  const [isCloth, source] = [!id || kindOf(id) === "boards", placing.value];
  lastTap = { id, time: isDouble || source ? 0 : event.timeStamp };
  if (source && !kindOf(id) && id) deselect();
  else if (source && (isCloth || kindOf(id) !== source.look.kind)) place(onTable(pointOf(event)));
  else if (isDouble && isCloth) (deselect(), zoom(2, pointOf(event)));
  else if (isDouble) (deselect(), actionsFor([id])[0]?.run());
  else if (!id || (isCloth && selected.value.length)) deselect();
  else choose(id, isAdding);
}

/** @param {Press} own */
function beginDrag(own) {
  const [stack, card] = [stacks.value.get(own.id), hand.value.find(({ handle }) => handle === own.id)];
  const isInGroup = selected.value.length > 1 && selected.value.includes(own.id);
  own.state = "carrying";
  if (card) liftCard(loadOfCard(card), own.start);
  else if (isInGroup) liftStacks(stacksOf(selected.value), own.start);
  else if (stack && (stack.look.kind !== "boards" || own.isWhole)) liftStacks([stack], own.start, own.isWhole);
  else own.state = own.isAdding ? "framing" : "panning";
  if (own.state === "carrying" && !isInGroup) deselect();
}

/** @param {Press} own */
function pressLong(own) {
  const isCloth = !own.id || kindOf(own.id) === "boards";
  if (isCloth) own.isAdding = true;
  else if ((stacks.value.get(own.id)?.count ?? 0) > 1) {
    own.isWhole = true;
    beginDrag(own);
    carryTo(own.start, false);
  }
}

function cancel() {
  clearTimeout(longTimer);
  [press, frame.value] = [null, null];
  letGo();
}

/** @param {PointerEvent} event */
function down(event) {
  const [id, target] = [idAt(event.target), /** @type {Element} */ (event.target)];
  if (!id && !target.closest("#cloth")) return;
  if (event.isPrimary) fingers.clear();
  fingers.set(event.pointerId, pointOf(event));
  cancel();
  if (fingers.size > 1) return;
  /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
  const isAdding = event.shiftKey || isPicking.value;
  const state = event.button === 1 ? "panning" : "waiting";
  const own = (press = /** @type {Press} */ ({
    id,
    start: pointOf(event),
    isWhole: Boolean(target.closest(".grip")),
    isAdding,
    state,
  }));
  hovered.value = "";
  if (event.pointerType !== "mouse") longTimer = window.setTimeout(() => pressLong(own), LONG_MS);
}

/** @param {Point} from @param {Point} to @param {Point} other */
function pinch(from, to, other) {
  const span = (/** @type {Point} */ point) => Math.max(Math.hypot(point.x - other.x, point.y - other.y), 1);
  pan((to.x - from.x) / 2, (to.y - from.y) / 2);
  zoom(span(to) / span(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
}

/** @param {PointerEvent} event */
function moved(event) {
  const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
  if (!from) return void (hovered.value = event.pointerType === "mouse" ? idAt(event.target) : "");
  const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
  if (press?.state === "waiting") {
    if (Math.hypot(to.x - from.x, to.y - from.y) < (event.pointerType === "mouse" ? SLACK : TOUCH_SLACK)) return;
    clearTimeout(longTimer);
    beginDrag(press);
  }
  fingers.set(event.pointerId, to);
  if (other) pinch(from, to, other);
  else if (press?.state === "carrying") carryTo(to, event.shiftKey);
  else if (press?.state === "framing")
    frame.value = around([press.start, to].map((corner) => ({ ...onTable(corner), size: [0, 0] })));
  else pan(to.x - from.x, to.y - from.y);
}

/** @param {PointerEvent} event */
function up(event) {
  const [own, framed] = [press, frame.value];
  if (!fingers.delete(event.pointerId) || !own) return;
  if (own.state === "waiting") tap(own, event);
  if (own.state === "carrying") drop();
  if (framed) {
    const inside = [...stacks.value.values()].filter((stack) => overlap(areaOf(stack), framed));
    selected.value = inside.filter(({ look }) => look.kind !== "boards").map(({ id }) => id);
    isPicking.value = false;
  }
  cancel();
}

/** For the element around the table and the hand. */
export const pointerHandlers = {
  onPointerDown: down,
  onPointerMove: moved,
  onPointerUp: up,
  onPointerCancel: (/** @type {PointerEvent} */ event) => fingers.delete(event.pointerId) && cancel(),
  onPointerLeave: () => (hovered.value = ""),
  onContextMenu: (/** @type {Event} */ event) => event.preventDefault(),
  // A click without a pointer comes from the keyboard or a screen reader.
  onClick: (/** @type {MouseEvent} */ event) =>
    event.detail === 0 && idAt(event.target) && choose(idAt(event.target), event.shiftKey),
};

/** @param {WheelEvent} event */
export function turnWheel(event) {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
  // A pinch on a touchpad comes as a wheel with Ctrl, in much smaller steps.
  zoom(Math.exp(-Math.max(-25, Math.min(event.ctrlKey ? pixels : pixels / 6, 25)) / 100), pointOf(event));
}
