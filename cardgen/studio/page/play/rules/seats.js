// A player's place at the table: their name, their counters and their zones.
import { classes, html } from "../../ui/html.js";
import { Avatar, seatColour } from "../controls.js";
import { botTitle } from "../lobby.js";
import { store } from "../store.js";
import { say, seatName } from "../words.js";
import { clickOn, marksOf } from "./choosing.js";
import { Counters } from "./pieces.js";
import { looks } from "./scenes.js";
import { Lines, Zone, liesAsPile } from "./zones.js";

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

/** Piles and hidden hands lie small on one side, and dice and tokens on the other, so that open cards can be large. @param {SceneZone} zone */
function partOf(zone) {
  if (zone.line) return "spread";
  if (liesAsPile(zone) || (zone.shape === "hand" && !zone.is_open)) return "stock";
  return zone.pieces.length && zone.pieces.every(({ look }) => looks[look].kind !== "cards") ? "bits" : "spread";
}

/** @param {{ name: string, zones?: SceneZone[] }} props */
const Aside = ({ name, zones }) =>
  zones && html`<div class=${name}>${zones.map((zone) => html`<${Zone} key=${zone.id} zone=${zone} />`)}</div>`;

/** @param {{ seat: number, frame: Frame }} props */
export function Seat({ seat, frame }) {
  const target = `seat:${seat}`;
  const marks = marksOf(target);
  const isShown = (/** @type {SceneZone} */ zone) => zone.count || marksOf(`zone:${zone.id}`).legal;
  const zones = frame.zones.filter(
    (zone) => zone.owner === seat && !zone.on_board && !isHeld(zone, frame) && isShown(zone),
  );
  const { stock, spread, bits } = Object.groupBy(zones, partOf);
  const isOn = frame.waiting.includes(seat);
  const names = { seat: true, own: seat === frame.seat, "on-turn": isOn, ...marks };
  const takeClick = (/** @type {MouseEvent} */ event) => {
    if (
      !(marks.legal || marks.selected) ||
      /** @type {Element} */ (event.target).closest(".piece[data-look], .zone.legal")
    )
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
      <h2>
        <bdi>${seatName(seat)}</bdi
        ><small class=${classes({ away: store.table.value?.seats[seat].is_away })}>${statusOf(seat, frame)}</small>
      </h2>
      <${Counters} counters=${frame.seat_counters[seat]} />
    </header>
    <${Aside} name="stock" zones=${stock} />
    <div class="spread"><${Lines} zones=${spread ?? []} /></div>
    <${Aside} name="bits" zones=${bits} />
  </section>`;
}
