// A player's place at the table: their name, their counters and their zones.
import { classes, html } from "../../ui/html.js";
import { Avatar, seatColour } from "../controls.js";
import { botTitle } from "../lobby.js";
import { store } from "../store.js";
import { say, seatName } from "../words.js";
import { clickOn, marksOf } from "./choosing.js";
import { Counters } from "./pieces.js";
import { Lines } from "./zones.js";

/** @typedef {import("./scenes.js").Frame} Frame */

/** Whether it lies in the viewer's own hands, below the table. @param {SceneZone} zone @param {Frame} frame */
export const isHeld = (zone, frame) => frame.seat !== null && zone.owner === frame.seat && zone.shape === "hand";

/** @param {number} seat @param {Frame} frame */
function statusOf(seat, frame) {
  const about = store.table.value?.seats[seat];
  if (about?.is_away) return say("Not here yet");
  if (about?.player === "bot") return botTitle(about.bot);
  return seat === frame.seat ? say("You") : "";
}

/** @param {{ seat: number, frame: Frame }} props */
export function Seat({ seat, frame }) {
  const target = `seat:${seat}`;
  const marks = marksOf(target);
  const isShown = (/** @type {SceneZone} */ zone) => zone.count || marksOf(`zone:${zone.id}`).legal;
  const zones = frame.zones.filter(
    (zone) => zone.owner === seat && !zone.on_board && !isHeld(zone, frame) && isShown(zone),
  );
  const isOn = !frame.ending && frame.turn > 0 && frame.turn_of === seat;
  const names = { seat: true, own: seat === frame.seat, "on-turn": isOn, bare: !zones.length, ...marks };
  const takeClick = (/** @type {MouseEvent} */ event) => {
    if (!(marks.legal || marks.selected) || /** @type {Element} */ (event.target).closest(".piece.legal, .zone.legal"))
      return;
    event.stopPropagation();
    clickOn(target, event);
  };
  return html`<section
    class=${classes(names)}
    style=${seatColour(seat)}
    aria-label=${seatName(seat)}
    aria-current=${isOn}
    data-seat=${seat}
    data-target=${target}
    onClickCapture=${takeClick}
  >
    <header class=${classes({ thinking: frame.waiting.includes(seat) })}>
      <${Avatar} seat=${seat} />
      <h2><bdi>${seatName(seat)}</bdi><small>${statusOf(seat, frame)}</small></h2>
      <${Counters} counters=${frame.seat_counters[seat]} />
    </header>
    <div class="zones"><${Lines} zones=${zones} /></div>
  </section>`;
}
