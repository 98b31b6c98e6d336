// The free table: the players, the cloth with its pieces, and the hand.
import { computed, effect, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../../ui/html.js";
import { onNews } from "../connection.js";
import { say } from "../words.js";
import { UNIT, camera, fitFirstView, keepInSight, lens } from "./camera.js";
import { lift } from "./carrying.js";
import { watchFlights } from "./flights.js";
import { isPicking, pointerHandlers, turnWheel } from "./gestures.js";
import { pressKey } from "./keys.js";
import { Latest } from "./log.js";
import { Highlight, Marks, OthersCarries, OwnCarry, Stacks } from "./pieces.js";
import { PileSearch } from "./search.js";
import { Dock, Players } from "./seats.js";
import { canUndo, events, marks, placing, selected } from "./state.js";
import { Preview, Toolbar, ViewButtons } from "./toolbar.js";

const SETTLE_MS = 140;
const clothClass = computed(() => (placing.value || isPicking.value ? "pointing" : ""));

watchFlights();
onNews(({ free }) => free && !free.is_whole && !free.marks && !lift.value && keepInSight(free.stacks));

/** Moves the table without drawing its pieces again. Numbers and captions regain their size once it is at rest.
 * @param {HTMLElement} felt */
function followCamera(felt) {
  const worlds = /** @type {HTMLElement[]} */ ([...felt.querySelectorAll(".world")]);
  let timer = 0;
  const settle = () => {
    felt.classList.remove("moving");
    felt.style.setProperty("--unzoom", String(UNIT / camera.peek().scale));
  };
  const stop = effect(() => {
    const { x, y, scale } = camera.value;
    for (const world of worlds) world.style.transform = `translate(${x}px, ${y}px) scale(${scale / UNIT})`;
    clearTimeout(timer);
    if (lens.isFitted) return settle();
    felt.classList.add("moving");
    timer = window.setTimeout(settle, SETTLE_MS);
  });
  return () => (stop(), clearTimeout(timer));
}

/** @param {HTMLElement} felt */
function attach(felt) {
  const resizes = new ResizeObserver(() => lens.isFitted && fitFirstView());
  const stops = [effect(() => void (marks.value, untracked(fitFirstView))), followCamera(felt)];
  resizes.observe(felt);
  addEventListener("keydown", pressKey);
  return () => {
    stops.forEach((stop) => stop());
    resizes.disconnect();
    removeEventListener("keydown", pressKey);
  };
}

/** Until the first move. */
const FirstHint = () =>
  !canUndo.value &&
  !events.value.length &&
  !selected.value.length &&
  html`<p id="free-hint">${say("Drag any piece, or click it to see what it can do.")}</p>`;

export function FreeView() {
  const felt = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => attach(/** @type {HTMLElement} */ (felt.current)), []);
  return html`<main id="free" ...${pointerHandlers}>
      <${Players} />
      <div id="free-felt" ref=${felt}>
        <div id="cloth" class=${clothClass} onWheel=${turnWheel}>
          <div class="world"><${Marks} /><${Stacks} /><${Highlight} /><${OthersCarries} /></div>
        </div>
        <${Latest} /><${FirstHint} /><${Preview} /><${Toolbar} /><${ViewButtons} />
        <div class="world air"><${OwnCarry} /></div>
      </div>
      <${Dock} />
    </main>
    <${PileSearch} />`;
}
