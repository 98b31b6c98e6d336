// What everyone did, in words.
import { html } from "../../ui/html.js";
import { Dialog, seatColour } from "../controls.js";
import { store } from "../store.js";
import { say, seatName } from "../words.js";
import { events } from "./state.js";

/** @param {number | null} seat */
export const actorName = (seat) => (seat === null ? say("The host") : seatName(seat));

/** @param {FreeEvent} event */
function piecesOf({ count, names, are_cards }) {
  if (names.length === count && names.every(Boolean)) return names.join(say(", "));
  if (are_cards) return count === 1 ? say("a card") : say("{} cards", count);
  return count === 1 ? say("a piece") : say("{} pieces", count);
}

/** @param {FreeEvent} event @returns {string} */
function sentenceOf(event) {
  const { what, count, title } = event;
  if (what.startsWith("undo:")) return say("Taken back: {}", sentenceOf({ ...event, what: what.replace("undo:", "") }));
  const [who, other, pieces] = [actorName(event.seat), actorName(event.other), piecesOf(event)];
  const at = (/** @type {string} */ text) => (title ? say("{} ({})", text, title) : text);
  const sentences = /** @type {Record<string, () => string>} */ ({
    draw: () => at(say("{} takes {}", who, pieces)),
    give: () => say("{} gives {} {}", who, other, pieces),
    play: () => at(say("{} plays {}", who, pieces)),
    lay: () => at(say("{} lays down {}", who, pieces)),
    discard: () => say("{} discards {}", who, pieces),
    tuck: () => at(say("{} puts {} under a pile", who, pieces)),
    deal: () => at(say("{} deals {} to each player", who, pieces)),
    "deal-all": () => at(say("{} deals out the rest: {}", who, pieces)),
    steal: () => say("{} takes a random card from {}", who, other),
    move: () => say("{} moves {}", who, pieces),
    flip: () => say("{} flips {}", who, pieces),
    shuffle: () => at(say("{} shuffles {}", who, pieces)),
    roll: () => say("{} rolls {}", who, pieces),
    gather: () => say("{} stacks {}", who, pieces),
    spread: () => at(say("{} spreads {}", who, pieces)),
    search: () => at(say("{} looks at {} in secret", who, pieces)),
    count: () =>
      say(
        "{} sets {} to {}",
        who,
        [null, event.seat].includes(event.other) ? title : say("{} ({})", title, other),
        count,
      ),
    "remove-counter": () => say("{} removes the counter {}", who, title),
    undo: () => say("{} takes back a move", who),
    reset: () => say("{} sets the table up again", who),
    short: () => say("The box has run short of {}", title),
    removed: () => say("The game no longer has {} that lay on this table", pieces),
    added: () => say("New in the game, and laid out on the right: {}", pieces),
  });
  return Object.hasOwn(sentences, what) ? sentences[what]() : "";
}

/** @param {{ event: FreeEvent }} props */
const Line = ({ event }) =>
  html`<li dir="auto" style=${event.seat === null ? {} : seatColour(event.seat)}>${sentenceOf(event)}</li>`;

const keys = /** @type {WeakMap<FreeEvent, number>} */ (new WeakMap());
let lastKey = 0;

/** @param {FreeEvent} event */
function lineOf(event) {
  if (!keys.has(event)) keys.set(event, ++lastKey);
  return html`<${Line} key=${keys.get(event)} event=${event} />`;
}

/** Of several clicks on one counter, only the last is told. */
const toldEvents = () =>
  events.value.filter((event, index, all) => {
    const parts = /** @type {const} */ (["what", "seat", "other", "title"]);
    return event.what !== "count" || parts.some((part) => all[index + 1]?.[part] !== event[part]);
  });

/** The last lines, which fade after a while. */
export const Latest = () =>
  html`<ol id="free-latest" class="told" role="log">
    ${toldEvents().slice(-3).map(lineOf)}
  </ol>`;

const WholeLog = () =>
  html`<${Dialog} title=${say("Log")} class="menu">
    ${
      events.value.length
        ? html`<ol class="told">
            ${toldEvents().toReversed().map(lineOf)}
          </ol>`
        : html`<p>${say("Nothing has happened yet.")}</p>`
    }
  <//>`;

export const openLog = () => void (store.dialog.value = html`<${WholeLog} />`);
