// The bar, the notices and the dialogs, around the lobby or a table.
import { useSignal, useSignalEffect } from "@preact/signals";
import { html } from "../ui/html.js";
import { send } from "./connection.js";
import { Dialog, Explained, IconButton, closeDialog } from "./controls.js";
import { openGuide } from "./guide.js";
import { KINDS } from "./kinds.js";
import { NameField, openLinks, useInvitations } from "./links.js";
import { LobbyView, openLobby } from "./lobby.js";
import { Enlarged } from "./looks.js";
import { store } from "./store.js";
import { language, say } from "./words.js";

const PASSING_NOTICES = ["saved", "late-move", "late-undo", "no-undo"];

function Menu() {
  const table = store.table.value;
  if (!table) return null;
  const item = (/** @type {string} */ label, /** @type {() => unknown} */ run) =>
    html`<button type="button" onClick=${() => (closeDialog(), run())}>${say(label)}</button>`;
  return html`<${Dialog} title=${store.title.value} class="menu">
    ${table.seat !== null && html`<${NameField} seat=${table.seat} />`}
    <${KINDS[table.kind].Menu} />
    ${item("How to play", openGuide)} ${table.links.length > 0 && item("Invite friends", openLinks)}
    ${store.isHost.value && [item("Save the match", () => send("save")), item("New match", openLobby)]}
  <//>`;
}

/** @param {{ table: TableAbout }} props */
const Bar = ({ table }) =>
  html`<header id="bar">
    <${IconButton} icon="menu" label=${say("Menu")} onClick=${() => (store.dialog.value = html`<${Menu} />`)} />
    <h1 dir="auto">${store.title.value}</h1>
    <${KINDS[table.kind].Tools} />
    ${table.links.length > 0 && html`<${IconButton} icon="phone" class="worded" label=${say("Invite friends")} onClick=${openLinks} />`}
  </header>`;

function Notices() {
  const [notice, table] = [store.notice.value, store.table.value];
  useSignalEffect(() => {
    if (!PASSING_NOTICES.includes(store.notice.value?.code ?? "")) return;
    const timer = setTimeout(() => (store.notice.value = null), 2500);
    return () => clearTimeout(timer);
  });
  // A refusal to go on with one match must not follow the host to another.
  useSignalEffect(
    () => void (store.isInLobby.value, store.notice.peek()?.code === "match-differs" && (store.notice.value = null)),
  );
  const staysNameless = useSignal(false);
  const isNameless = table && table.seat !== null && !store.isHost.value && !table.seats[table.seat].name;
  return html`<div id="notices" role="status">
    ${isNameless && !staysNameless.value && html`<div class="notice"><${NameField} seat=${table.seat} /><${IconButton} icon="close" label=${say("Close")} onClick=${() => (staysNameless.value = true)} /></div>`}
    ${store.connection.value === "lost" && html`<div class="notice">${say("The connection is lost. Trying again…")}</div>`}
    ${
      table?.is_outdated &&
      (table.can_go_on || notice) &&
      !store.isInLobby.value &&
      html`<div class="notice">
        ${table.can_go_on ? say("The game has changed.") : say("This match keeps the game as it was.")}
        ${table.can_go_on && html`<button type="button" class="primary" onClick=${() => send("reload")}>${say("Go on with the changes")}</button>`}
        <button type="button" onClick=${() => send("again")}>${say("Start again")}</button>
      </div>`
    }
    ${
      notice &&
      html`<div class="notice" data-code=${notice.code}>
        <${Explained} problem=${notice} />
        <${IconButton} icon="close" label=${say("Close")} onClick=${() => (store.notice.value = null)} />
      </div>`
    }
  </div>`;
}

/** @param {{ title: string, text?: string }} props */
const Waiting = ({ title, text = "" }) =>
  html`<main class="waiting">
    <h1>${say(title)}</h1>
    <p>${say(text)}</p>
  </main>`;

function Main() {
  const [connection, table] = [store.connection.value, store.table.value];
  if (connection === "refused")
    return html`<${Waiting}
      title="This link no longer works"
      text="The table was closed, or this seat went to someone else. An unfinished match is saved: ask the host to continue it, and for your new link. If you are the host, open the address that cardgen printed last."
    />`;
  if (connection === "replaced")
    return html`<${Waiting} title="This seat is open in too many windows" text="Reload this page to play here." />`;
  if (table && !store.isInLobby.value)
    return html`<${Bar} table=${table} /><${KINDS[table.kind].View} key=${table.id} />`;
  return store.lobby.value
    ? html`<${LobbyView} lobby=${store.lobby.value} />`
    : html`<${Waiting} title="Setting the table…" />`;
}

const OpenDialog = () => store.dialog.value;

export function App() {
  useInvitations();
  useSignalEffect(() => {
    document.title = store.title.value || "cardgen";
    document.documentElement.lang = document.body.dataset.lang = language.value;
  });
  return html`<${Main} /><${Notices} /><${OpenDialog} /><${Enlarged} />`;
}
