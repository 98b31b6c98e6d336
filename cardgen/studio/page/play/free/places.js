// Where things lie on the table, in millimetres: what is under a point, what rides on a card, and where there is room.
import { isFlat, marks, ownSeat, stacks } from "./state.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ x: number, y: number, size: number[] }} Area Its `x` and `y` are its centre. */

const LEVELS = /** @type {Record<string, number>} */ ({ boards: 0, cards: 1, tokens: 2, dice: 3, standees: 3 });
const SNAP = 0.3; // The share of a piece's width within which it lands on a pile.
export const [GAP, SPREAD_ACROSS] = [4, 6];

/** Small things never vanish under large ones. @param {FreeStack} stack */
export const heightOf = (stack) => (LEVELS[stack.look.kind] ?? 1) * 1e8 + stack.layer;

/** @param {FreeStack} stack @returns {Area} */
export const areaOf = ({ x, y, turn, look }) => ({
  x,
  y,
  size: turn % 180 === 90 ? look.size.toReversed() : look.size,
});

/** @param {Area} one @param {Area} other */
export const overlap = (one, other) =>
  Math.abs(one.x - other.x) < (one.size[0] + other.size[0]) / 2 &&
  Math.abs(one.y - other.y) < (one.size[1] + other.size[1]) / 2;

/** @param {Area[]} areas @returns {Area} */
export function around(areas) {
  const [[left, right], [top, bottom]] = /** @type {const} */ (["x", "y"]).map((axis, index) => [
    Math.min(...areas.map((area) => area[axis] - area.size[index] / 2)),
    Math.max(...areas.map((area) => area[axis] + area.size[index] / 2)),
  ]);
  return { x: (left + right) / 2, y: (top + bottom) / 2, size: [right - left, bottom - top] };
}

const distance = (/** @type {Point} */ one, /** @type {Point} */ other) => Math.hypot(one.x - other.x, one.y - other.y);
const sizeName = (/** @type {number[]} */ size) => `${Math.round(Math.min(...size))} ${Math.round(Math.max(...size))}`;

/** @template {Point} T @param {T[]} things @param {Point} point @returns {T | undefined} */
const nearest = (things, point) => things.toSorted((a, b) => distance(a, point) - distance(b, point))[0];

/** @param {Look} one @param {Look} other */
export const canStack = (one, other) =>
  isFlat(one) && one.kind === other.kind && sizeName(one.size) === sizeName(other.size);

/** The marked places that such a piece fits. @param {Look} look */
const slotsFor = (look) =>
  marks.value.filter(({ kind, size }) => ["slot", "discards"].includes(kind) && sizeName(size) === sizeName(look.size));

/** The pile and the marked place on which a piece would land. `lifted` is the stack that it has left empty.
 * @param {Look} look @param {Point} point @param {string} [lifted] */
export function landingAt(look, point, lifted) {
  if (!isFlat(look)) return {};
  const reach = SNAP * Math.min(...look.size);
  const slot = slotsFor(look).find((own) => distance(own, point) < 2 * reach);
  // Unlike tokens, such as two players' markers, share a space without one hiding the other.
  const takes = (/** @type {FreeStack} */ pile) =>
    canStack(look, pile.look) && (look.kind === "cards" || !pile.is_up || pile.look.picture === look.picture);
  const piles = [...stacks.value.values()].filter(
    (own) => own.id !== lifted && distance(own, slot ?? point) < reach && takes(own),
  );
  return { slot, pile: nearest(piles, slot ?? point) };
}

/** The discards that belong with a card at `point`. For one in the hand, only if there is no doubt.
 * @param {Look} look @param {Point} [point] */
export function discardsFor(look, point) {
  const all = slotsFor(look).filter(({ kind }) => kind === "discards");
  if (point) return nearest(all, point);
  const grounds = marks.value.filter(({ kind }) => kind === "seat");
  const ownerOf = (/** @type {Area} */ slot) => grounds.find((ground) => overlap(ground, slot))?.seat ?? null;
  const own = all.filter((slot) => ownerOf(slot) === ownSeat.value);
  const found = own.length ? own : all.filter((slot) => ownerOf(slot) === null);
  return found.length === 1 ? found[0] : undefined;
}

/** The smaller things that stand on these, and go with them. @param {FreeStack[]} carriers */
export function ridersOf(carriers) {
  const standsOn = (/** @type {FreeStack} */ rider, /** @type {FreeStack} */ carrier) =>
    LEVELS[rider.look.kind] > LEVELS[carrier.look.kind] &&
    Math.max(...rider.look.size) < Math.max(...carrier.look.size) &&
    overlap({ ...rider, size: [0, 0] }, areaOf(carrier));
  return [...stacks.value.values()].filter(
    (own) => !carriers.includes(own) && carriers.some((carrier) => standsOn(own, carrier)),
  );
}

/** The free place for something of this size that is nearest to `point`. @param {number[]} size @param {Point} point */
export function roomNear(size, point) {
  const taken = [
    ...[...stacks.value.values()].map(areaOf),
    ...marks.value.filter(({ kind }) => kind !== "seat" && kind !== "row"),
  ];
  // It looks farther to the sides than up and down, so that cards line up in rows.
  const step = Math.max((Math.min(...size) + GAP + 1) / 4, 6);
  const padded = size.map((side) => side + 2 * GAP);
  for (let ring = 0; ; ring++) {
    const steps = Array.from({ length: 2 * ring + 1 }, (_, index) => ring - index);
    const offsets = steps.flatMap((at) => [[ring, at], [-ring, at], [at, ring], [at, -ring]]); // prettier-ignore
    const free = offsets
      .map(([across, down]) => ({ x: Math.round(point.x + across * step), y: Math.round(point.y + (down * step) / 2) }))
      .filter((spot) => !taken.some((area) => overlap(area, { x: spot.x, y: spot.y, size: padded })));
    const found = nearest(free, point);
    if (found) return found;
  }
}
