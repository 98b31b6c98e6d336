import { useLayoutEffect, useRef } from "preact/hooks";
import { html, withCode } from "../ui/html.js";
import { Icon } from "./icons.js";
import { store } from "./store.js";
import { capitalised, say } from "./words.js";

/** @typedef {import("preact").ComponentChildren} Children */

/** Its label shows beside the icon where `class` has `worded`. @param {{ icon: string, label: string, class?: string }} props */
export const IconButton = ({ icon, label, class: own = "", ...rest }) =>
  html`<button type="button" class="quiet iconic ${own}" aria-label=${label} title=${label} ...${rest}>
    <${Icon} name=${icon} /><span>${label}</span>
  </button>`;

/** One of a few values. @template T @param {{ label: string, options: [T, Children][], value: T, set: (value: T) => void }} props */
export const Segments = ({ label, options, value, set }) =>
  html`<div class="segments" role="group" aria-label=${label}>
    ${options.map(
      ([own, text]) =>
        html`<button type="button" aria-pressed=${own === value} onClick=${() => set(own)}>${text}</button>`,
    )}
  </div>`;

export const closeDialog = () => void (store.dialog.value = null);

/** Open one by putting it in `store.dialog`. @param {{ title: string, class?: string, close?: () => void, children: Children }} props */
export function Dialog({ title, class: own = "", close = closeDialog, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const closeOutside = (/** @type {Event} */ event) => event.target === dialog.current && close();
  return html`<dialog ref=${dialog} class=${own} aria-label=${title} onClose=${close} onClick=${closeOutside}>
    <div class="sheet">
      <header>
        <h2 dir="auto">${title}</h2>
        <${IconButton} icon="close" label=${say("Close")} onClick=${close} />
      </header>
      ${children}
    </div>
  </dialog>`;
}

/** @param {{ problem: Problem }} props */
export const Explained = ({ problem }) =>
  html`<div class="problem">
    ${problem.place && html`<code>${problem.place}</code>`}
    <p>${withCode(capitalised(say(problem.message)))}</p>
    ${problem.hint && html`<small>${withCode(capitalised(say(problem.hint)))}</small>`}
  </div>`;

/** A seat's coloured disc. @param {{ seat: number, player?: string }} props */
export const Avatar = ({ seat, player = store.table.value?.seats[seat]?.player }) =>
  html`<span class="avatar" style=${seatColour(seat)}><${Icon} name=${player === "bot" ? "bot" : "person"} /></span>`;

const HUES = [205, 25, 135, 320, 55, 270, 175, 0, 85, 235, 345, 155];

/** A style that sets `--seat`. @param {number} seat */
export const seatColour = (seat) => ({ "--seat": `hsl(${HUES[seat % HUES.length]} 75% 66%)` });
