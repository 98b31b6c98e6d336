// What floats over the table: the buttons for the selection, the prompt of "Move to…", and the card under the mouse.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, html } from "../../ui/html.js";
import { IconButton, Segments } from "../controls.js";
import { Icon } from "../icons.js";
import { Side } from "../looks.js";
import { say } from "../words.js";
import { actionsFor } from "./actions.js";
import { feltBox, fit, inFelt, zoom } from "./camera.js";
import { lift } from "./carrying.js";
import { frame, goesUnder, hovered, isPicking } from "./gestures.js";
import { areaOf, around } from "./places.js";
import { deselect, hand, isFlat, placing, selected, stacks, stacksOf } from "./state.js";

const [EDGE, APART] = [6, 14];

/** The box in the felt of what has these ids. A card of the hand is below the felt's edge. @param {string[]} ids */
function boxOf(ids) {
  const [chosen, felt] = [stacksOf(ids), feltBox()];
  if (chosen.length) return inFelt(around(chosen.map(areaOf)));
  const card = document.querySelector(`[data-card="${ids[0]}"] .side`)?.getBoundingClientRect() ?? felt;
  return new DOMRect(card.x - felt.x, felt.height, card.width, 0);
}

/** Above the selection if there is room, and otherwise below it. @param {HTMLElement} bar @param {DOMRect} box */
function standBeside(bar, box) {
  const [felt, width, height] = [feltBox(), bar.offsetWidth, bar.offsetHeight];
  const clamp = (/** @type {number} */ at, /** @type {number} */ room) => Math.max(EDGE, Math.min(at, room - EDGE));
  const isInView = box.right > 0 && box.left < felt.width && box.bottom > 0 && box.top <= felt.height;
  bar.style.visibility = isInView ? "" : "hidden";
  const top = box.top - APART - height >= EDGE ? box.top - APART - height : box.bottom + APART;
  bar.style.translate = `${Math.round(clamp(box.x + (box.width - width) / 2, felt.width - width))}px ${Math.round(clamp(top, felt.height - height))}px`;
}

/** @param {{ ids: string[] }} props */
function Buttons({ ids }) {
  const [bar, showsAll] = [useRef(/** @type {HTMLElement | null} */ (null)), useSignal(false)];
  const [actions, box] = [actionsFor(ids), boxOf(ids)];
  useLayoutEffect(() => void (bar.current && standBeside(bar.current, box)));
  const hasMore = actions.filter(({ isRare }) => isRare).length > 1 && !showsAll.value;
  return html`<div id="free-actions" role="toolbar" ref=${bar}>
    ${actions
      .filter(({ isRare }) => !(isRare && hasMore))
      .map(
        ({ label, icon, key, run }) =>
          html`<button type="button" key=${label} class="quiet" aria-keyshortcuts=${key} onClick=${run}>
            <${Icon} name=${icon} />${say(label)}<kbd aria-hidden="true">${key}</kbd>
          </button>`,
      )}
    ${hasMore && html`<button type="button" class="quiet" onClick=${() => (showsAll.value = true)}><${Icon} name="more" />${say("More")}</button>`}
  </div>`;
}

/** @param {{ load: import("./state.js").Load }} props */
function PlacePrompt({ load }) {
  useLayoutEffect(() => () => void (goesUnder.value = false), []);
  return html`<div id="free-prompt" role="status">
    ${say(isFlat(load.look) ? "Choose a pile, a place or a player" : "Choose a place")}
    ${
      isFlat(load.look) &&
      html`<${Segments}
        label=${say("Move to…")}
        options=${[
          [false, say("On top")],
          [true, say("Underneath")],
        ]}
        value=${goesUnder.value}
        set=${(/** @type {boolean} */ value) => (goesUnder.value = value)}
      />`
    }
    <${IconButton} icon="close" label=${say("Cancel")} onClick=${deselect} />
  </div>`;
}

export function Toolbar() {
  if (placing.value) return html`<${PlacePrompt} load=${placing.value} />`;
  const ids = selected.value;
  return ids.length > 0 && !lift.value && !frame.value && html`<${Buttons} key=${ids[0]} ids=${ids} />`;
}

/** The card under the mouse, large enough to read, on the side where it covers neither that card nor its buttons. */
export function Preview() {
  const id = hovered.value;
  const stack = stacks.value.get(id);
  const look = stack ? stack.is_up && stack.look : hand.value.find(({ handle }) => handle === id)?.look;
  if (!look || look.kind !== "cards" || lift.value) return null;
  const box = boxOf([id]);
  const names = classes({ left: box.x + box.width / 2 > feltBox().width * 0.55 });
  return html`<div
    id="free-preview"
    key=${id}
    class=${names}
    style=${{ "--ratio": look.size[0] / look.size[1] }}
    aria-hidden="true"
  >
    <${Side} look=${look} isLarge />
  </div>`;
}

export const ViewButtons = () =>
  html`<div id="free-lens">
    <${IconButton}
      icon="select"
      label=${say("Select several")}
      aria-pressed=${isPicking.value}
      onClick=${() => (isPicking.value = !isPicking.value)}
    />
    <${IconButton} icon="plus" class="zooming" label=${say("Zoom in")} onClick=${() => zoom(1.4)} />
    <${IconButton} icon="minus" class="zooming" label=${say("Zoom out")} onClick=${() => zoom(1 / 1.4)} />
    <${IconButton} icon="fit" label=${say("Show the whole table")} onClick=${fit} />
  </div>`;
