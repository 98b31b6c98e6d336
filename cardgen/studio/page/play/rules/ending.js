// The end of a match: who has won, or where the rules have failed.
import { useEffect } from "preact/hooks";
import { classes, html } from "../../ui/html.js";
import { send } from "../connection.js";
import { Avatar, Dialog, Explained, closeDialog } from "../controls.js";
import { Icon } from "../icons.js";
import { openLobby } from "../lobby.js";
import { store } from "../store.js";
import { capitalised, say, seatName, seatNames } from "../words.js";

/** @typedef {import("./scenes.js").Frame} Frame */

const LAST_LOOK_MS = 900;

/** @param {Frame} frame */
function headline({ ending, seat }) {
  if (!ending) return say("The rules have failed");
  if (!ending.winners.length) return say("Nobody wins");
  if (ending.winners.length > 1) return say("{} share the win", seatNames(ending.winners));
  const isAlone =
    !store.isHost.value || store.table.value?.seats.filter(({ player }) => player === "here").length === 1;
  return ending.winners[0] === seat && isAlone ? say("You win!") : say("{} wins", seatName(ending.winners[0]));
}

const Again = () =>
  store.isHost.value &&
  html`<button type="button" class="primary" onClick=${() => send("again")}>${say("Play again")}</button>
    <button type="button" onClick=${() => (closeDialog(), openLobby())}>${say("New match")}</button>`;

/** @param {{ frame: Frame, ending: Ending }} props */
function Standings({ frame, ending: { winners, scores, text } }) {
  const hasWon = (/** @type {number} */ seat) => Number(winners.includes(seat));
  const best = Math.max(...scores.map((score) => score ?? -Infinity));
  const direction = winners.some((seat) => scores[seat] === best) ? 1 : -1; // In some games the lowest score wins.
  const worth = (/** @type {number} */ seat) =>
    (scores[seat] ?? null) === null ? -Number.MAX_VALUE : direction * Number(scores[seat]);
  const seats = [...frame.seat_counters.keys()].sort((a, b) => hasWon(b) - hasWon(a) || worth(b) - worth(a));
  return html`<p dir="auto">${capitalised(text)}</p>
    <ol class="standings">
      ${seats.map(
        (seat) =>
          html`<li class=${classes({ winner: hasWon(seat) })}>
            <${Avatar} seat=${seat} /><bdi>${seatName(seat)}</bdi
            >${winners.includes(seat) && html`<${Icon} name="crown" />`}
            <b>${scores.length > 0 && (scores[seat] ?? "–")}</b>
          </li>`,
      )}
    </ol>`;
}

/** @param {{ frame: Frame }} props */
const Result = ({ frame }) =>
  html`<${Dialog} title=${headline(frame)} class="result">
    ${frame.ending && html`<${Standings} frame=${frame} ending=${frame.ending} />`}
    ${frame.fault && html`<${Explained} problem=${frame.fault} />`}
    <menu>
      <${Again} /><button type="button" class="quiet" onClick=${closeDialog}>${say("Look at the table")}</button>
    </menu>
  <//>`;

/** It takes the place of the question. @param {{ frame: Frame }} props */
export function Outcome({ frame }) {
  const open = () => void (store.dialog.value = html`<${Result} frame=${frame} />`);
  useEffect(() => {
    // Someone who steps through a match by hand is interrupted only by a crash.
    const timer =
      frame.playback?.is_running === false && !frame.fault
        ? undefined
        : setTimeout(open, frame.fault ? 0 : LAST_LOOK_MS);
    return () => clearTimeout(timer);
  }, []);
  return html`<div id="prompt" class="ended">
    <p dir="auto" role="status">${headline(frame)}</p>
    <div class="options"><button type="button" onClick=${open}>${say("Result")}</button><${Again} /></div>
  </div>`;
}
