// Small questions: how many cards, a seat's counters, and how the table is used.
import { html } from "../../ui/html.js";
import { Dialog, IconButton, closeDialog } from "../controls.js";
import { NAME_LENGTH } from "../links.js";
import { say, seatName } from "../words.js";
import { counters, handSizes, move, ownSeat } from "./state.js";

const QUICK_COUNTS = 10;

/** @param {(value: string) => unknown} run */
const submitting = (run) => (/** @type {any} */ event) => {
  event.preventDefault();
  run(event.target.elements[0].value);
  event.target.reset();
};

/** @param {{ title: string, most: number, run: (count: number) => unknown }} props */
export function HowMany({ title, most, run }) {
  const choose = (/** @type {number} */ count) => (closeDialog(), run(count));
  const counts = Array.from({ length: Math.min(most, QUICK_COUNTS) }, (_, index) => index + 1);
  return html`<${Dialog} title=${say(title)} class="menu">
    <div class="amounts">
      ${counts.map((count) => html`<button type="button" onClick=${() => choose(count)}>${count}</button>`)}
    </div>
    ${
      most > QUICK_COUNTS &&
      html`<form class="naming" onSubmit=${submitting((count) => choose(Number(count)))}>
          <input
            inputmode="numeric"
            pattern="[1-9][0-9]{0,3}"
            required
            aria-label=${say("Another number")}
            placeholder=${say("Another number")}
          />
          <button>${say("OK")}</button>
        </form>
        <button type="button" onClick=${() => choose(most)}>${say("All of them")}</button>`
    }
  <//>`;
}

/** @param {{ counter: FreeCounter }} props */
function CounterRow({ counter: { id, title, value } }) {
  function set(/** @type {any} */ { target }) {
    const typed = target.value.normalize("NFKC").trim();
    if (/^-?\d{1,6}$/.test(typed)) move("count", { counter: id, add: Number(typed) - value });
    else target.value = value;
  }
  return html`<div class="counter-row">
    <label><bdi>${title}</bdi><input key=${value} defaultValue=${value} onChange=${set} /></label>
    <${IconButton}
      icon="bin"
      label=${say("Remove for all players")}
      onClick=${() => move("remove_counter", { title })}
    />
  </div>`;
}

/** With no seat, it has the counters that all share. @param {{ seat: number | null }} props */
export function SeatDialog({ seat }) {
  const canSteal = seat !== null && ![null, seat].includes(ownSeat.value) && handSizes.value[seat] > 0;
  return html`<${Dialog} title=${seat === null ? say("Table") : seatName(seat)} class="menu">
    ${counters.value.filter((own) => own.seat === seat).map((own) => html`<${CounterRow} key=${own.id} counter=${own} />`)}
    <form class="naming" onSubmit=${submitting((title) => move("add_counter", { title: title.toWellFormed() }))}>
      <input
        required
        maxlength=${NAME_LENGTH}
        aria-label=${say("A new counter for each player")}
        placeholder=${say("A new counter for each player")}
      />
      <button>${say("Add")}</button>
    </form>
    ${canSteal && html`<button type="button" onClick=${() => (closeDialog(), move("steal", { seat }))}>${say("Take a random card from this hand")}</button>`}
  <//>`;
}

const HELP = [
  ["Move a piece", "Drag it. Drop it on another to stack them, or on a player to give it."],
  ["Move a whole pile", "Drag its number, or hold a finger on it first."],
  ["Shuffle, deal, flip and more", "Click or tap the piece. A double click draws, flips or rolls at once."],
  ["Select several", "Drag a frame with Shift held, or hold a finger on the cloth first."],
  ["Look around", "Drag the cloth. Zoom with the wheel or two fingers."],
  ["Keyboard", "Tab and Enter select, and the arrows move. Each button shows its letter. Ctrl+Z undoes."],
];

export const Help = () =>
  html`<${Dialog} title=${say("How to use the table")} class="menu">
    ${HELP.map(
      ([aim, way]) =>
        html`<div>
          <h3>${say(aim)}</h3>
          <small class="way">${say(way)}</small>
        </div>`,
    )}
  <//>`;
