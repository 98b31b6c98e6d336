// One piece on the table, with its counters and what is attached to it.
import { computed, effect, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, html } from "../../ui/html.js";
import { seatColour } from "../controls.js";
import { Side, enlarge } from "../looks.js";
import { store } from "../store.js";
import { capitalised, seatName } from "../words.js";
import { clickOn, deedOf, marksOf, targetOf } from "./choosing.js";
import { isSpentClick, press, wasTouch } from "./gestures.js";
import { frame, looks } from "./scenes.js";

const CARD_MM = 88;

/** What the mouse was last over. */
export const pointedAt = signal(/** @type {{ look: Look, counters: Tally[] } | null} */ (null));

// When a shared screen is passed on, the last player's card must not stay in the preview.
const viewingSeat = computed(() => frame.value?.seat);
effect(() => void (viewingSeat.value, (pointedAt.value = store.enlarged.value = null)));

/** Its width, where a card's longer side is 1. Small pieces are drawn larger than life. @param {Look} look */
export function sizeOf({ size: [width, height], kind }) {
  const longer = Math.max(width, height);
  const scale = kind === "cards" ? 1 : Math.min(Math.max(longer / CARD_MM, 0.34), 1.6);
  return { "--wide": (scale * width) / longer };
}

/** It shows by how much it has just changed. @param {{ counter: Tally }} props */
export function Counter({ counter: { title, value } }) {
  const [element, before] = [useRef(/** @type {HTMLElement | null} */ (null)), useRef(value)];
  useLayoutEffect(() => {
    const change = Number(value) - Number(before.current); // It is no number for a counter that holds a word.
    before.current = value;
    if (!change || !element.current || frame.peek()?.isRewound) return;
    element.current.dataset.change = change > 0 ? `+${change}` : `−${-change}`;
    const rise = { opacity: [1, 1, 0], translate: ["0 0", "0 -15%", "0 -20%"] };
    element.current.animate(rise, { duration: 1600, pseudoElement: "::after" });
  }, [value]);
  return html`<span class="counter" ref=${element} title=${title}><span>${title}</span><b>${value}</b></span>`;
}

/** @param {{ counters: Tally[] }} props */
export const Counters = ({ counters }) =>
  counters.length > 0 &&
  html`<span class="counters"
    >${counters.map((counter) => html`<${Counter} key=${counter.name} counter=${counter} />`)}</span
  >`;

/** @param {{ look: Look, zone: string }} props */
export const Back = ({ look, zone }) =>
  html`<span class="piece ${look.kind}" style=${sizeOf(look)} data-in=${zone}><${Side} look=${look} /></span>`;

/**
 * `stack` has equal pieces that lie on each other. A click that plays nothing calls `open`, or else enlarges it.
 * @param {{ stack: ScenePiece[], zone: SceneZone, count?: number, open?: () => void }} props
 */
export function Piece({ stack, zone, count = stack.length, open }) {
  const piece = /** @type {ScenePiece} */ (stack.at(-1));
  const [look, target] = [looks[piece.look], targetOf(stack, zone)];
  const marks = marksOf(target);
  const show = () => enlarge(look, html`<${Counters} counters=${piece.counters} />`);
  function onClick(/** @type {MouseEvent} */ event) {
    if (isSpentClick(event) || clickOn(target, event, wasTouch() && look.kind === "cards")) return;
    if (event.detail <= 1) (open ?? show)();
  }
  return html`<button
    type="button"
    class=${classes({ piece: true, [look.kind]: true, stacked: count > 1, remembered: !zone.is_open, ...marks })}
    style=${sizeOf(look)}
    aria-label=${look.name}
    data-in=${zone.id}
    data-look=${piece.look}
    data-target=${target}
    data-does=${(marks.legal && capitalised(deedOf(target))) || null}
    onClick=${onClick}
    onPointerDown=${(/** @type {PointerEvent} */ event) => press(event, marks.legal || marks.selected ? target : null, show)}
    onContextMenu=${(/** @type {Event} */ event) => (event.preventDefault(), show())}
    onPointerEnter=${() => (pointedAt.value = { look, counters: piece.counters })}
    onFocus=${() => (pointedAt.value = { look, counters: piece.counters })}
  >
    <${Side} look=${look} /><${Counters} counters=${piece.counters} />
    ${count > 1 && html`<b class="count">${count}</b>`}
    ${piece.laid_by !== null && zone.shape === "row" && html`<bdi class="laid-by" style=${seatColour(piece.laid_by)}>${seatName(piece.laid_by)}</bdi>`}
  </button>`;
}
