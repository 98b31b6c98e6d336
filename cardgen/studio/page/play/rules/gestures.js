// What a pointer does with a piece: a click or a drag plays it, and a long press or a right click enlarges it.
import { dropOn, selected } from "./choosing.js";

const [DRAG_PIXELS, LONG_PRESS_MS] = [10, 450];

let isSpent = false;
let pointerType = "mouse";

/** Whether the press that has just ended was a finger's. */
export const wasTouch = () => pointerType === "touch";

/** Whether this click only ends a drag or a long press. @param {MouseEvent} event */
export const isSpentClick = (event) => isSpent && event.detail > 0;

/** @param {HTMLElement} piece @param {PointerEvent} start */
function lift(piece, start) {
  const box = piece.getBoundingClientRect();
  const ghost = Object.assign(document.createElement("div"), { className: "ghost dragged" });
  ghost.style.width = `${box.width}px`;
  document.body.appendChild(ghost).append(piece.querySelector(".side")?.cloneNode(true) ?? "");
  piece.style.opacity = "0.25";
  return {
    follow(/** @type {PointerEvent} */ { clientX, clientY }) {
      ghost.style.translate = `${box.x + clientX - start.clientX}px ${box.y + clientY - start.clientY}px`;
    },
    remove() {
      ghost.remove();
      piece.style.opacity = "";
    },
  };
}

/** A piece that is let go in its own zone, and on no target, goes back. @param {HTMLElement} piece @param {string} target @param {PointerEvent} event */
function drop(piece, target, { clientX, clientY }) {
  const under = document.elementsFromPoint(clientX, clientY);
  const landings = under.flatMap((element) => element.getAttribute("data-target") ?? []);
  const isAtHome = under.includes(/** @type {Element} */ (piece.closest(".zone")));
  const isOnAnother = under.some((element) => element !== piece && element.matches(".piece.legal"));
  if (under.length && (!isAtHome || isOnAnother)) dropOn(target, landings);
  else selected.value = [];
}

/** @param {PointerEvent} start @param {string | null} target It is null if the piece cannot be played. @param {() => void} enlarge */
export function press(start, target, enlarge) {
  [isSpent, pointerType] = [false, start.pointerType];
  if (start.button) return;
  const piece = /** @type {HTMLElement} */ (start.currentTarget);
  const listening = new AbortController();
  /** @type {ReturnType<typeof lift> | undefined} */
  let lifted;
  function end() {
    clearTimeout(timer);
    listening.abort();
    lifted?.remove();
  }
  const timer = wasTouch() ? setTimeout(() => ((isSpent = true), end(), enlarge()), LONG_PRESS_MS) : undefined;
  function move(/** @type {PointerEvent} */ event) {
    if (!lifted && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < DRAG_PIXELS) return;
    clearTimeout(timer);
    if (!target) return;
    if (!lifted) [isSpent, lifted, selected.value] = [true, lift(piece, start), [target]];
    lifted.follow(event);
  }
  function release(/** @type {PointerEvent} */ event) {
    end();
    if (lifted && target) drop(piece, target, event);
  }
  function cancel() {
    end();
    if (lifted) selected.value = [];
  }
  addEventListener("pointermove", move, listening);
  addEventListener("pointerup", release, listening);
  addEventListener("pointercancel", cancel, listening);
}
