// The players along the top, each with their counters, and the viewer's own hand along the bottom.
import { signal, useComputed } from "@preact/signals";
import { classes, html } from "../../ui/html.js";
import { send } from "../connection.js";
import { Avatar, IconButton, seatColour } from "../controls.js";
import { Curtain } from "../curtain.js";
import { Icon } from "../icons.js";
import { Side } from "../looks.js";
import { store } from "../store.js";
import { say, seatName } from "../words.js";
import { place } from "./actions.js";
import { aim, lift } from "./carrying.js";
import { SeatDialog } from "./dialogs.js";
import { counters, hand, handSizes, move, ownSeat, placing, selected } from "./state.js";

const FITS_A_PHONE = 8;

/** The seat to which a shared screen is being passed. */
const nextSeat = signal(-1);

/** @param {number} seat */
function passTo(seat) {
  nextSeat.value = seat;
  send("sit", { seat: null });
}

/** The seats that are played at this screen. */
const seatsHere = () =>
  store.isHost.value
    ? (store.table.value?.seats ?? []).flatMap(({ player }, seat) => (player === "here" ? [seat] : []))
    : [];

const useIsAimedAt = (/** @type {number} */ seat) =>
  useComputed(() => aim.value !== null && "seat" in aim.value && aim.value.seat === seat).value;

const openSeat = (/** @type {number | null} */ seat) => (store.dialog.value = html`<${SeatDialog} seat=${seat} />`);

/** @param {{ seat: number | null }} props */
const Counters = ({ seat }) =>
  counters.value
    .filter((own) => own.seat === seat)
    .map(({ id, title, value }) => {
      const add = (/** @type {number} */ amount) => () => move("count", { counter: id, add: amount });
      return html`<div key=${id} class="dial">
        <${IconButton} icon="minus" label="${title} −1" onClick=${add(-1)} />
        <button type="button" class="quiet reading" onClick=${() => openSeat(seat)}>
          <b>${value}</b><small dir="auto">${title}</small>
        </button>
        <${IconButton} icon="plus" label="${title} +1" onClick=${add(1)} />
      </div>`;
    });

/** @param {{ seat: number, isAway: boolean, canSit: boolean }} props */
function Player({ seat, isAway, canSit }) {
  const names = classes({ player: true, own: seat === ownSeat.value, away: isAway, aimed: useIsAimedAt(seat) });
  const choose = () => (placing.value ? place({ seat }) : canSit ? passTo(seat) : openSeat(seat));
  return html`<li class=${names} style=${seatColour(seat)} data-holder=${seat}>
    <button
      type="button"
      class="quiet who"
      title=${canSit ? say("Pass the screen to {}", seatName(seat)) : undefined}
      onClick=${choose}
    >
      <${Avatar} seat=${seat} />
      <span><bdi>${seatName(seat)}</bdi>${isAway && html`<small>${say("Not here yet")}</small>`}</span>
    </button>
    <button
      type="button"
      class="quiet holding"
      data-hand="hand-${seat}"
      title=${say("Cards in hand")}
      onClick=${() => (placing.value ? choose() : openSeat(seat))}
    >
      <${Icon} name="hand" />${handSizes.value[seat]}
    </button>
    <${Counters} seat=${seat} />
  </li>`;
}

export function Players() {
  const here = seatsHere();
  return html`<ul id="free-players" aria-label=${say("Players")}>
    ${counters.value.some(({ seat }) => seat === null) && html`<li class="player"><${Counters} seat=${null} /></li>`}
    ${store.table.value?.seats.map(
      ({ is_away }, seat) =>
        html`<${Player} seat=${seat} isAway=${is_away} canSit=${here.includes(seat) && seat !== ownSeat.value} />`,
    )}
  </ul>`;
}

/** @param {{ seat: number }} props */
function Hand({ seat }) {
  const [cards, carried] = [hand.value, lift.value?.load?.handle];
  const names = classes({ aimed: useIsAimedAt(seat), many: cards.length > FITS_A_PHONE });
  return html`<section
    id="free-hand"
    class=${names}
    data-holder=${seat}
    data-hand="hand-${seat}"
    aria-label=${say("Your hand")}
  >
    ${cards.length === 0 && html`<p>${say("Your hand. Drag cards here, and only you see them.")}</p>`}
    ${cards.map(({ handle, look }) => {
      const isSelected = selected.value.includes(handle);
      return html`<button
        type="button"
        key=${handle}
        class=${classes({ held: true, [look.kind]: true, chosen: isSelected, lifted: handle === carried })}
        style=${{ "--ratio": look.size[0] / look.size[1] }}
        data-card=${handle}
        aria-label=${look.name}
        aria-pressed=${isSelected}
      >
        <${Side} look=${look} />
      </button>`;
    })}
  </section>`;
}

export function Dock() {
  const [seat, here] = [ownSeat.value, seatsHere()];
  if (seat === null && !here.length) return null;
  const next = here[(here.indexOf(seat ?? -1) + 1) % here.length];
  return html`<footer id="free-dock" style=${seat === null ? {} : seatColour(seat)}>
    ${seat === null ? html`<${Curtain} seat=${here.includes(nextSeat.value) ? nextSeat.value : next} />` : html`<${Hand} key=${seat} seat=${seat} />`}
    ${seat !== null && here.length > 1 && html`<button type="button" class="passing" onClick=${() => passTo(next)}>${say("Pass the screen")}<${Icon} name="forward" /></button>`}
  </footer>`;
}
