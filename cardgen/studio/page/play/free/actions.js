// What can be done with what is selected. The buttons, the keys and a double click all come here.
import { html } from "../../ui/html.js";
import { enlarge } from "../looks.js";
import { store } from "../store.js";
import { bringIntoView, middleOfView } from "./camera.js";
import { aimOnTable, put } from "./carrying.js";
import { HowMany } from "./dialogs.js";
import { GAP, SPREAD_ACROSS, canStack, discardsFor, ridersOf, roomNear } from "./places.js";
import {
  deselect,
  hand,
  handSizes,
  isFlat,
  loadOf,
  loadOfCard,
  marks,
  move,
  ownSeat,
  placing,
  stacksOf,
  taking,
} from "./state.js";

/** @typedef {import("./state.js").Load} Load */
/** @typedef {import("./places.js").Point} Point */
/** One that `isRare` waits behind "More". @typedef {{ label: string, icon: string, key: string, run: () => unknown, isRare?: boolean }} Action */

const MOST_SPREAD = 24;

/** @param {string} label @param {string} icon @param {string} key @param {() => unknown} run @returns {Action} */
const action = (label, icon, key, run, isRare = false) => ({ label, icon, key, run, isRare });

/** @param {(Action | false | undefined)[]} actions */
const offered = (actions) => actions.filter((own) => own !== false && own !== undefined);

/** Lays it where there is room. @param {Load} load @param {Point} near @param {boolean} [is_up] */
export function layNear(load, near, is_up) {
  const spot = roomNear(load.look.size, near);
  put(load, { ...spot, is_up, isMarked: false });
  bringIntoView({ ...spot, size: load.look.size });
}

/** The start of the player's own row, or their ground, or else the near part of the view. @param {Look} look */
function ownGround(look) {
  const own = marks.value.filter(({ seat }) => seat === ownSeat.value);
  const row = own.find(({ kind }) => kind === "row");
  if (row) return { x: row.x - (row.size[0] - look.size[0]) / 2, y: row.y };
  return own.find(({ kind }) => kind === "seat") ?? middleOfView(0.7);
}

/** @param {Load} load @param {FreeMark} discards */
const discard = (load, discards) => put(load, aimOnTable(load, discards), { is_up: true });

/** @param {FreeCard} card */
function cardActions(card) {
  const [load, discards] = [loadOfCard(card), discardsFor(card.look)];
  return offered([
    action("Play", "play", "p", () => layNear(load, ownGround(card.look), true)),
    action("Face down", "hidden", "f", () => layNear(load, ownGround(card.look), false)),
    discards && action("Discard", "bin", "x", () => discard(load, discards)),
    action("Move to…", "move", "m", () => (placing.value = load)),
    action("Enlarge", "enlarge", "e", () => enlarge(card.look)),
  ]);
}

/** @param {FreeStack} pile @param {number} count */
const draw = (pile, count) => put(loadOf(pile, count), { seat: ownSeat.value ?? -1 }, { is_draw: true });

/** @param {string} title @param {number} most @param {(count: number) => unknown} run */
const askHowMany = (title, most, run) =>
  (store.dialog.value = html`<${HowMany} title=${title} most=${most} run=${run} />`);

/** @param {FreeStack} pile */
function spread(pile) {
  const count = Math.min(pile.count, MOST_SPREAD);
  const [width, height] = pile.look.size.map((side) => Math.ceil(side) + GAP);
  const size = [width * Math.min(count, SPREAD_ACROSS), height * Math.ceil(count / SPREAD_ACROSS)];
  const { x, y } = roomNear(size, pile);
  const first = { x: Math.round(x - (size[0] - width) / 2), y: Math.round(y - (size[1] - height) / 2) };
  move("spread", { ...taking(loadOf(pile, count)), ...first });
  bringIntoView({ x, y, size });
}

/** @param {FreeStack} pile */
function pileActions(pile) {
  const [top, own, isSeated] = [loadOf(pile, 1), { stacks: [pile.id] }, ownSeat.value !== null];
  const isSupply = pile.is_up && pile.look.kind === "tokens";
  const deal = (/** @type {number} */ count) => move("deal", { stack: pile.id, count });
  return offered([
    isSupply && action("Take one", "play", "o", () => layNear(top, ownGround(pile.look))),
    isSeated && action("Draw", "draw", "d", () => draw(pile, 1), isSupply),
    !pile.is_up && action("Turn up", "eye", "u", () => layNear(top, pile, true)),
    action("Shuffle", "shuffle", "s", () => move("shuffle", own), isSupply),
    action(
      "Deal…",
      "deal",
      "a",
      () => askHowMany("Deal to each player", Math.ceil(pile.count / handSizes.value.length), deal),
      pile.is_up,
    ),
    action("Search", "search", "l", () => move("search", own), isSupply),
    pile.is_up && action("Enlarge", "enlarge", "e", () => enlarge(pile.look)),
    isSeated &&
      action("Draw several…", "hand", "n", () => askHowMany("Draw", pile.count, (count) => draw(pile, count)), true),
    action("Flip", "flip", "f", () => move("flip", own), true),
    action("Rotate", "turn", "t", () => move("turn", { ...own, degrees: 90 }), true),
    action("Split", "split", "h", () => layNear(loadOf(pile, Math.floor(pile.count / 2)), pile), true),
    action("Spread", "spread", "w", () => spread(pile), true),
    action("Move the top to…", "play", "p", () => (placing.value = top), true),
    action("Move to…", "move", "m", () => (placing.value = loadOf(pile)), true),
  ]);
}

/** @param {FreeStack} piece */
function pieceActions(piece) {
  const [load, own, { kind }] = [loadOf(piece), { stacks: [piece.id] }, piece.look];
  const discards = kind === "cards" ? discardsFor(piece.look, piece) : undefined;
  const isDiscarded = discards?.x === piece.x && discards.y === piece.y;
  const isHidden = isFlat(piece.look) && !piece.is_up;
  return offered([
    kind === "dice" && action("Roll", "die", "r", () => move("roll", own)),
    kind !== "boards" && action(kind === "dice" ? "Next face" : "Flip", "flip", "f", () => move("flip", own)),
    kind !== "dice" && action("Rotate", "turn", "t", () => move("turn", { ...own, degrees: 90 })),
    isFlat(piece.look) && ownSeat.value !== null && action("To hand", "draw", "d", () => draw(piece, 1)),
    discards && !isDiscarded && action("Discard", "bin", "x", () => discard(load, discards)),
    isHidden && action("Peek", "eye", "l", () => move("search", own)),
    action("Enlarge", "enlarge", "e", () => enlarge(piece.look), isHidden),
    kind === "boards" && action("Flip", "flip", "f", () => move("flip", own), true),
    action("Move to…", "move", "m", () => (placing.value = load), kind === "cards"),
  ]);
}

/** @param {FreeStack[]} chosen */
function groupActions(chosen) {
  const own = { stacks: chosen.map(({ id }) => id) };
  const others = chosen.filter(({ look }) => look.kind !== "dice");
  const canGather = chosen.some((one) => chosen.some((other) => one !== other && canStack(one.look, other.look)));
  const rest = { stacks: others.map(({ id }) => id) };
  return offered([
    others.length < chosen.length && action("Roll", "die", "r", () => move("roll", own)),
    canGather && action("Stack", "stack", "g", () => move("gather", own)),
    others.length > 0 && action("Flip", "flip", "f", () => move("flip", rest)),
    others.length > 0 && action("Rotate", "turn", "t", () => move("turn", { ...rest, degrees: 90 })),
    action("Deselect", "close", "q", deselect),
  ]);
}

/** The first is what a double click does. @param {string[]} ids */
export function actionsFor(ids) {
  const [card, chosen] = [hand.value.find(({ handle }) => handle === ids[0]), stacksOf(ids)];
  if (card) return cardActions(card);
  if (chosen.length !== 1) return chosen.length ? groupActions(chosen) : [];
  return chosen[0].count > 1 ? pileActions(chosen[0]) : pieceActions(chosen[0]);
}

/** With what stands on them. @param {FreeStack[]} chosen @param {number} dx @param {number} dy */
export const shift = (chosen, dx, dy) =>
  move("shift", { stacks: [...chosen, ...ridersOf(chosen)].map(({ id }) => id), dx, dy });

/** Ends "Move to…" at a point of the table or at a seat. @param {Point | { seat: number }} target */
export function place(target, isUnder = false) {
  const load = placing.value;
  if (load) put(load, "seat" in target ? target : aimOnTable(load, target), { is_under: isUnder });
  deselect();
}
