// The keyboard. A letter acts on what is selected, or else on what the mouse is over, or else on what has the focus.
import { actionsFor, shift } from "./actions.js";
import { bringIntoView, fit, pan, zoom } from "./camera.js";
import { letGo, put } from "./carrying.js";
import { hovered, idAt, isPicking } from "./gestures.js";
import { areaOf } from "./places.js";
import { canUndo, deselect, hand, loadOfCard, move, ownSeat, selected, stacksOf } from "./state.js";

const ARROWS = /** @type {Record<string, number[]>} */ ({
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
});
const [STEP, FINE_STEP, PAN_PIXELS, REPEAT_MS] = [10, 1, 60, 40];
const VIEW_KEYS = /** @type {Record<string, () => void>} */ ({
  "+": () => zoom(1.3),
  "=": () => zoom(1.3),
  "-": () => zoom(1 / 1.3),
  0: fit,
  Escape: () => (letGo(), deselect(), void (isPicking.value = false)),
});

/** @param {number[]} way @param {number} step */
function pressArrow([across, down], step) {
  const [chosen, index] = [
    stacksOf(selected.value),
    hand.value.findIndex(({ handle }) => handle === selected.value[0]),
  ];
  if (index >= 0) put(loadOfCard(hand.value[index]), { seat: ownSeat.value ?? -1, index: index + across });
  else if (!chosen.length) pan(-across * PAN_PIXELS, -down * PAN_PIXELS);
  else {
    shift(chosen, across * step, down * step);
    bringIntoView(areaOf(chosen[0]));
  }
}

/** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function meaningOf(event) {
  const letter = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey)
    return letter === "z" && !event.shiftKey ? () => canUndo.value && move("undo") : undefined;
  if (ARROWS[event.key]) return () => pressArrow(ARROWS[event.key], event.shiftKey ? FINE_STEP : STEP);
  const ids = selected.value.length ? selected.value : [hovered.value || idAt(document.activeElement)];
  return VIEW_KEYS[event.key] ?? actionsFor(ids).find(({ key }) => key === letter)?.run;
}

let lastPress = 0;

/** @param {KeyboardEvent} event */
export function pressKey(event) {
  if (event.altKey || document.querySelector("dialog[open]")) return;
  const run = meaningOf(event);
  if (!run) return;
  event.preventDefault();
  // Only the arrows repeat, and no faster than the table takes messages.
  if (event.repeat && (!ARROWS[event.key] || event.timeStamp - lastPress < REPEAT_MS)) return;
  lastPress = event.timeStamp;
  run();
}
