// The links with which friends take their seats, and the names that they give themselves.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { html, withCode } from "../ui/html.js";
import { send } from "./connection.js";
import { Avatar, Dialog, closeDialog } from "./controls.js";
import { store } from "./store.js";
import { say, seatName } from "./words.js";

export const NAME_LENGTH = 24;
const QUIET_ZONE = 4;

/** @param {{ rows: string[] }} props */
function QrCode({ rows }) {
  const squares = rows.flatMap((row, y) => [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const side = rows.length + 2 * QUIET_ZONE;
  return html`<svg
    class="qr"
    role="img"
    aria-label=${say("QR code")}
    viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}"
  >
    <path d=${squares.join("")} />
  </svg>`;
}

/** @param {{ link: SeatLink }} props */
function Invitation({ link }) {
  const isCopied = useSignal(false);
  const isAway = store.table.value?.seats[link.seat].is_away;
  async function copy() {
    await navigator.clipboard.writeText(link.address);
    isCopied.value = true;
  }
  return html`<li>
    <h3><${Avatar} seat=${link.seat} /><bdi>${seatName(link.seat)}</bdi></h3>
    ${link.code.length > 0 && html`<${QrCode} rows=${link.code} />`}
    <input
      readonly
      aria-label=${say("Link")}
      value=${link.address}
      onFocus=${(/** @type {any} */ event) => event.target.select()}
    />
    ${navigator.clipboard && html`<button type="button" onClick=${copy}>${say(isCopied.value ? "Copied" : "Copy the link")}</button>`}
    <small class=${isAway ? "" : "joined"}>${say(isAway ? "Not here yet" : "At the table")}</small>
  </li>`;
}

function Links() {
  const links = store.table.value?.links ?? [];
  const advice = links[0]?.code.length
    ? "Each friend scans their own code. Whoever has a link sees that seat's cards."
    : "These links work on this computer only. For phones, start the table with `cardgen play --host 0.0.0.0`.";
  return html`<${Dialog} title=${say("Invite friends")} class="links">
    <p>${withCode(say(advice))}</p>
    <ul>
      ${links.map((link) => html`<${Invitation} key=${link.address} link=${link} />`)}
    </ul>
  <//>`;
}

export const openLinks = () => void (store.dialog.value = html`<${Links} />`);

/** @param {{ seat: number }} props */
export function NameField({ seat }) {
  const name = useSignal(store.table.value?.seats[seat].name ?? "");
  function rename(/** @type {Event} */ event) {
    event.preventDefault();
    send("name", { name: name.value.toWellFormed() });
    closeDialog();
  }
  return html`<form class="naming" onSubmit=${rename}>
    <input
      aria-label=${say("Your name")}
      placeholder=${say("Your name")}
      maxlength=${NAME_LENGTH}
      value=${name.value}
      onInput=${(/** @type {any} */ event) => (name.value = event.target.value)}
    />
    <button>${say("OK")}</button>
  </form>`;
}

/** When a match starts, its host is shown the links of those who are missing. They close when all have come. */
export function useInvitations() {
  const table = store.table.value;
  const isAnyoneMissing = Boolean(table?.links.length && table.seats.some((seat) => seat.is_away));
  useEffect(() => void (isAnyoneMissing && openLinks()), [table?.id]);
  useEffect(() => {
    if (!isAnyoneMissing && /** @type {any} */ (store.dialog.value)?.type === Links) closeDialog();
  }, [isAnyoneMissing]);
}
