// All that the page knows of the free table, and how it makes a move there.
import { signal } from "@preact/signals";
import { onNews, sendMove } from "../connection.js";
import { store } from "../store.js";

/**
 * What a move takes: a card by its `handle`, from the hand or a searched `stack`, or else `count` from a stack's top.
 * @typedef {{ stack?: string, handle?: string, count: number, look: Look, back?: Look }} Load
 */

const EVENTS_KEPT = 200;

export const stacks = signal(/** @type {Map<string, FreeStack>} */ (new Map()));
export const marks = signal(/** @type {FreeMark[]} */ ([]));
export const counters = signal(/** @type {FreeCounter[]} */ ([]));
export const hand = signal(/** @type {FreeCard[]} */ ([]));
export const handSizes = signal(/** @type {number[]} */ ([]));
export const search = signal(/** @type {FreeSearch | null} */ (null));
export const events = signal(/** @type {FreeEvent[]} */ ([]));
export const othersCarries = signal(/** @type {FreeCarry[]} */ ([]));
export const canUndo = signal(false);
export const ownSeat = signal(/** @type {number | null} */ (null));

/** The ids of the selected stacks, or the handle of the selected card in the hand. */
export const selected = signal(/** @type {string[]} */ ([]));
/** What waits for the player to point at its new place. */
export const placing = signal(/** @type {Load | null} */ (null));

let revision = 0;
/** The revision that is on the screen. */
export const seenNow = () => revision;

/** Gives the move's ticket, or "" if it could not be sent. @param {string} action */
export function move(action, values = {}) {
  const ticket = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return sendMove(action, { ticket, seen: revision, ...values }) ? ticket : "";
}

/** The part of a move that says what is taken. @param {Load} load */
export const taking = ({ stack, handle, count }) => ({ stack, handle, count });

/** @param {FreeStack} stack @returns {Load} */
export const loadOf = (stack, count = stack.count) => ({ stack: stack.id, count, look: stack.look });

/** @param {FreeCard} card @param {string} [stack] @returns {Load} */
export const loadOfCard = (card, stack) => ({ ...card, stack, count: 1 });

/** @param {string[]} ids */
export const stacksOf = (ids) => ids.flatMap((id) => stacks.value.get(id) ?? []);

/** @param {Look} look */
export const isFlat = (look) => look.kind === "cards" || look.kind === "tokens";

export function deselect() {
  if (selected.value.length) selected.value = [];
  placing.value = null;
}

/** @template T @param {import("@preact/signals").Signal<T>} own @param {T | undefined} value */
function update(own, value) {
  if (value !== undefined && JSON.stringify(value) !== JSON.stringify(own.value)) own.value = value;
}

/** @param {FreeView} view */
function receive(view) {
  const seat = store.table.value?.seat ?? null;
  if (view.is_whole || seat !== ownSeat.value) deselect();
  [revision, ownSeat.value, canUndo.value] = [view.revision, seat, view.can_undo];
  if (view.is_whole || view.stacks.length || view.gone.length) {
    const lying = new Map(view.is_whole ? [] : stacks.value);
    for (const id of view.gone) lying.delete(id);
    for (const stack of view.stacks) lying.set(stack.id, stack);
    stacks.value = lying;
  }
  if (view.is_whole || view.events.length)
    events.value = [...(view.is_whole ? [] : events.value), ...view.events].slice(-EVENTS_KEPT);
  update(marks, view.marks);
  update(counters, view.counters);
  update(hand, view.hand);
  update(handSizes, view.hand_sizes);
  update(search, view.search);
  update(othersCarries, view.carries);
  const isThere = (/** @type {string} */ id) => stacks.value.has(id) || hand.value.some(({ handle }) => handle === id);
  update(selected, selected.value.filter(isThere));
  // What was picked to be placed must still be that same card.
  const source = placing.value?.stack;
  if (source && (view.gone.includes(source) || view.stacks.some(({ id }) => id === source))) placing.value = null;
}

onNews(({ free }) => free && receive(free));
