// A piece on its way: what is lifted, where it would land, and the move that puts it there.
import { effect, signal } from "@preact/signals";
import { onNews, sendMove } from "../connection.js";
import { load as loadPictures } from "../looks.js";
import { store } from "../store.js";
import { feltBox, onTable } from "./camera.js";
import { landingAt, ridersOf } from "./places.js";
import { hand, isFlat, loadOf, move, othersCarries, ownSeat, seenNow, stacks, taking } from "./state.js";

/** @typedef {import("./places.js").Point} Point */
/** @typedef {import("./state.js").Load} Load */
/** A hand or a place on the table. @typedef {{ seat: number, index?: number } | Point & { onto?: string, is_up?: boolean, isMarked: boolean }} Aim */
/**
 * `pieces` are drawn under the pointer. With a `load` they can land on a pile or in a hand, and otherwise only shift.
 * @typedef {{ pieces: FreeStack[], is_top_only: boolean, load?: Load, grip: Point, seen: number }} Lift
 */

const [REPORT_MS, HEARTBEAT_MS, FORGET_MS] = [50, 1000, 4500];

export const lift = signal(/** @type {Lift | null} */ (null));
export const offset = signal({ dx: 0, dy: 0 });
export const aim = signal(/** @type {Aim | null} */ (null));
/** The ticket of the drop that the table has yet to answer. Until it does, the piece stays where it was let go. */
let awaited = "";
let [reportTimer, reportedAt] = [0, 0];
/** So that a move which the player made by hand is not flown a second time. */
export const lastDrop = { ticket: "" };

/** Where a load would land at `point` of the table, and which way up.
 * @param {Load} load @param {Point} point @param {boolean} isFaceDown @returns {Aim} */
export function aimOnTable(load, point, isFaceDown = false) {
  const source = stacks.value.get(load.stack ?? "");
  const isEmptied = source && load.count >= source.count;
  const { slot, pile } = landingAt(load.look, point, isEmptied ? source.id : undefined);
  const { x, y } = pile ?? slot ?? point;
  const place = { x: Math.round(x), y: Math.round(y), onto: pile?.id, isMarked: Boolean(pile ?? slot) };
  const liesUp = (pile ?? slot)?.is_up ?? true;
  if (load.handle) return { ...place, is_up: liesUp && !isFaceDown };
  if (!liesUp && (slot || (pile?.count ?? 0) > 1)) return { ...place, is_up: false };
  // Only a single card is ever turned up by where it lands, and only on a place that is marked for that.
  return slot?.is_up && liesUp && load.count === 1 && !isFaceDown ? { ...place, is_up: true } : place;
}

/** The hand or the seat at `point` of the window. @param {Load} load @param {Point} point @returns {Aim | null} */
function aimAtSeat(load, point) {
  const holder = /** @type {HTMLElement | null | undefined} */ (
    document.elementFromPoint(point.x, point.y)?.closest("[data-holder]")
  );
  if (!holder || !isFlat(load.look)) return null;
  const others = [...holder.querySelectorAll("[data-card]:not(.lifted)")].map((card) => card.getBoundingClientRect());
  const index = others.filter((box) => box.x + box.width / 2 < point.x).length;
  return { seat: Number(holder.dataset.holder), index: holder.id === "free-hand" ? index : undefined };
}

/** Gives the move's ticket. @param {Load} load @param {Aim} target */
export const put = (load, target, more = {}) =>
  move("seat" in target ? "hold" : "lay", { ...taking(load), ...target, ...more });

/** Tells the others, often enough to look smooth, and now and then while the pointer rests. */
function report() {
  clearTimeout(reportTimer);
  const own = lift.value;
  if (!own || awaited || own.load?.handle) return;
  const wait = reportedAt + REPORT_MS - performance.now();
  reportTimer = window.setTimeout(report, wait > 0 ? wait : HEARTBEAT_MS);
  if (wait > 0) return;
  reportedAt = performance.now();
  const ids = own.pieces.map(({ id }) => id);
  sendMove("carry", { stacks: ids, is_top_only: own.is_top_only, seen: own.seen, ...offset.value });
}

/** @param {Omit<Lift, "seen">} own */
function begin(own) {
  [awaited, lift.value, offset.value] = ["", { ...own, seen: seenNow() }, { dx: 0, dy: 0 }];
}

/** Whole stacks with all that stands on them, or the top piece of one. @param {FreeStack[]} chosen @param {Point} at */
export function liftStacks(chosen, at, isWhole = true) {
  const [first] = chosen;
  const is_top_only = !isWhole && first.count > 1;
  const pieces = is_top_only ? [first] : [...chosen, ...ridersOf(chosen)];
  const load = pieces.length === 1 ? loadOf(first, is_top_only ? 1 : first.count) : undefined;
  begin({ pieces, is_top_only, load, grip: onTable(at) });
}

/** @param {Load} load @param {Point} at */
export function liftCard(load, at) {
  const grip = onTable(at);
  const piece = { id: load.handle ?? "", ...grip, turn: 0, layer: 0, stirs: 0, count: 1, is_up: true, under: null };
  if (load.back) loadPictures([load.back]);
  begin({ pieces: [{ ...piece, look: load.look }], is_top_only: false, load, grip });
}

/** @param {Point} at @param {boolean} isFaceDown */
export function carryTo(at, isFaceDown) {
  const own = lift.value;
  if (!own || awaited) return;
  const [point, box] = [onTable(at), feltBox()];
  const [dx, dy] = [Math.round(point.x - own.grip.x), Math.round(point.y - own.grip.y)];
  const centre = { x: own.pieces[0].x + dx, y: own.pieces[0].y + dy };
  const isOverFelt = at.x >= box.left && at.x <= box.right && at.y >= box.top && at.y <= box.bottom;
  const onFelt = own.load ? aimOnTable(own.load, centre, isFaceDown) : { ...centre, isMarked: false };
  offset.value = { dx, dy };
  aim.value = isOverFelt ? onFelt : own.load ? aimAtSeat(own.load, at) : null;
  report();
}

function end() {
  clearTimeout(reportTimer);
  [awaited, lift.value, aim.value] = ["", null, null];
}

export function letGo() {
  if (!lift.value || awaited) return;
  end();
  sendMove("let_go");
}

export function drop() {
  const [own, target] = [lift.value, aim.value];
  if (!own || awaited) return;
  if (!target) return letGo();
  const { load, pieces, seen } = own;
  const shift = () => move("shift", { stacks: pieces.map(({ id }) => id), ...offset.value, seen });
  lastDrop.ticket = awaited = load ? put(load, target, { seen }) : shift();
  if (!awaited) return end();
  if ("x" in target) offset.value = { dx: target.x - pieces[0].x, dy: target.y - pieces[0].y };
}

/** Whether someone else has the piece, or has changed it since it was lifted. @param {Lift} own @param {FreeView} view */
function isLost({ pieces, load }, view) {
  if (load?.handle) return !hand.value.some(({ handle }) => handle === load.handle);
  const taken = [...view.gone, ...view.stacks.map(({ id }) => id), ...view.carries.flatMap((carry) => carry.stacks)];
  return pieces.some(({ id }) => taken.includes(id));
}

onNews(({ free }) => {
  const own = lift.value;
  if (!free || !own) return;
  if (free.is_whole || (awaited && free.answered === awaited)) end();
  else if (!awaited && isLost(own, free)) letGo();
});

effect(() => void (store.connection.value === "open" || end()));
effect(() => void (ownSeat.value, end()));

// A page that has gone in the middle of a drag says no more, and the table lets its piece go.
let forgetTimer = 0;
onNews(() => {
  clearTimeout(forgetTimer);
  if (othersCarries.value.length) forgetTimer = window.setTimeout(() => (othersCarries.value = []), FORGET_MS);
});
