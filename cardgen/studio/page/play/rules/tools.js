// What a table with rules adds to the bar and to the menu.
import { html } from "../../ui/html.js";
import { sendMove } from "../connection.js";
import { IconButton, Segments } from "../controls.js";
import { store } from "../store.js";
import { say, seatName } from "../words.js";
import { question } from "./choosing.js";
import { openLog } from "./log.js";
import { frame } from "./scenes.js";

const PACES = { slow: "Slow", normal: "Normal", fast: "Fast", instant: "At once" };

/** @param {string} obstacle */
function whyNoUndo(obstacle) {
  if (obstacle === "shown") return say("You cannot undo past a draw, a shuffle, a roll or a card that was shown.");
  if (obstacle === "played-on") return say("You cannot undo, because another player has moved since.");
  return say("There is no move to undo.");
}

/** When there is nothing to undo, a click says why, since a finger gets no tooltip. @param {{ shown: Scene }} props */
function Undo({ shown: { undo_ticket: ticket, undo_obstacle: obstacle } }) {
  const message = whyNoUndo(obstacle);
  const explain = () => (store.notice.value = /** @type {Problem} */ ({ code: "no-undo", message }));
  return html`<${IconButton}
    icon="undo"
    class="worded"
    label=${say("Undo")}
    title=${ticket ? say("Undo") : message}
    aria-disabled=${!ticket}
    onClick=${ticket ? () => sendMove("undo", { ticket }) : explain}
  />`;
}

export function RulesTools() {
  const [shown, asked] = [frame.value, question.value];
  if (!shown) return null;
  const whose = shown.turn_of === null || shown.ending ? "" : seatName(shown.turn_of);
  return html`<p id="turn">${shown.turn > 0 && html`${say("Turn {}", shown.turn)}<bdi>${whose}</bdi>`}</p>
    ${
      shown.playback
        ? html`<div class="wide-only"><${RulesMenu} /></div>`
        : html`<${Undo} shown=${shown} />
            <${IconButton}
              icon="hint"
              class="worded"
              label=${say("Hint")}
              aria-busy=${asked?.is_hint_coming}
              disabled=${!asked}
              onClick=${() => sendMove("hint", { ticket: asked?.ticket })}
            />`
    }
    <${IconButton}
      icon="log"
      class="worded"
      label=${say("Log")}
      disabled=${shown.curtain !== null}
      onClick=${openLog}
    />`;
}

export const RulesMenu = () =>
  store.isHost.value &&
  html`<div class="setting">
    <h2>${say("Speed")}</h2>
    <${Segments}
      label=${say("Speed")}
      options=${Object.entries(PACES).map(([pace, label]) => [pace, say(label)])}
      value=${frame.value?.pace}
      set=${(/** @type {string} */ pace) => sendMove("pace", { pace })}
    />
  </div>`;
