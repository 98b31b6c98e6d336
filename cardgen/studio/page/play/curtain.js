import { html } from "../ui/html.js";
import { send } from "./connection.js";
import { Avatar } from "./controls.js";
import { Icon } from "./icons.js";
import { say, seatName } from "./words.js";

/** It stands where the hand would, until the next player has the screen. A double click does not open it. @param {{ seat: number }} props */
export const Curtain = ({ seat }) =>
  html`<div id="curtain">
    <h2><${Avatar} seat=${seat} />${say("Pass the screen to {}", seatName(seat))}</h2>
    <button
      type="button"
      class="primary"
      onClick=${(/** @type {UIEvent} */ event) => event.detail > 1 || send("sit", { seat })}
    >
      <${Icon} name="eye" />${say("I am {}: show my cards", seatName(seat))}
    </button>
  </div>`;
