// The frame of the page, around the view of its tab.
import { useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { BalanceView } from "../balance/view.js";
import { DesignView } from "../design/view.js";
import { GalleryView } from "../gallery/view.js";
import { GameView } from "../game/view.js";
import { LanguagesView } from "../languages/view.js";
import { RulebookEditor } from "../rulebook/editor.js";
import { RulesView } from "../rules/view.js";
import { StartView } from "../start/view.js";
import { go } from "../store/address.js";
import { travel } from "../store/edits.js";
import { NOWHERE, game, isStudio, loaded, mayEdit, store, tab, unsaved } from "../store/store.js";
import { TableView } from "../table/view.js";
import { Button, Explained } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { isTyping } from "../ui/input.js";
import { Banners } from "./banners.js";
import { Footer } from "./faults.js";
import { Header } from "./header.js";
import { Notices } from "./notices.js";
import { PlayView } from "./play.js";
import { Tabs } from "./tabs.js";

/** The gallery has the cards, the sheets and the rulebook's pages. It stays in the page, so as to keep its place. @type {Record<string, () => Child>} */
const VIEWS = {
  design: DesignView,
  table: TableView,
  play: PlayView,
  game: GameView,
  rules: RulesView,
  rulebook: RulebookEditor,
  languages: LanguagesView,
  balance: BalanceView,
};

/** @param {KeyboardEvent} event */
function undoByKeys(event) {
  const action = /** @type {const} */ ({ z: event.shiftKey ? "redo" : "undo", y: "redo" })[event.key?.toLowerCase()];
  if (!action || !(event.ctrlKey || event.metaKey) || !mayEdit.value || store.dialog.value) return;
  // What is typed and not yet saved, or only searched for, has the browser's own undo.
  const isInAField =
    event.target instanceof HTMLElement && event.target.matches("[type=search], [type=url], .renaming");
  if ((store.draft.value && isTyping(event.target)) || isInAField) return;
  event.preventDefault();
  travel(action);
}

/** A file that misses its target would take the place of the page. @param {DragEvent} event */
function keepThePage(event) {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

function View() {
  const { value: session, problem } = store.session.value;
  if (store.connection.value === "locked")
    return html`<div class="empty">
      <h2>Open the studio from its own address</h2>
      <p>cardgen printed that address when it started. It holds a key, without which nobody can change your games.</p>
    </div>`;
  if (tab.value === "start" && session) return html`<${StartView} />`;
  if (problem)
    return html`<div class="empty">
      <${Explained} problem=${problem} />
      <menu><${Button} run=${() => go(NOWHERE)}>Go to the games that are here<//></menu>
    </div>`;
  if (!game.value || !store.choices.value.value) return html`<p class="empty">Loading…</p>`;
  const Shown = VIEWS[tab.value];
  return html`${Shown && html`<${Shown} />`}<${GalleryView} key=${game.value.id} />`;
}

const OpenDialog = () => store.dialog.value;

export function App() {
  useEffect(() => {
    document.addEventListener("keydown", undoByKeys);
    document.addEventListener("dragover", keepThePage);
    document.addEventListener("drop", keepThePage);
  }, []);
  useSignalEffect(() => {
    const { classList, dataset } = document.body;
    const isWaiting = !store.session.value.value && !store.session.value.problem && store.connection.value !== "locked";
    classList.toggle("loading", isWaiting);
    classList.toggle("busy", store.loading.value + unsaved.value.length > 0);
    classList.toggle("editing", mayEdit.value);
    dataset.lang = loaded.value?.lang ?? "";
    document.title = `${loaded.value?.title ?? game.value?.name ?? "cardgen"} – ${isStudio.value ? "studio" : "preview"}`;
  });
  return html`<${Header} />
    <div class="tabbed">
      <${Tabs} />
      <main><${View} /></main>
    </div>
    <div class="notices-anchor"><${Notices} /></div>
    <${Banners} /><${Footer} /><${OpenDialog} />`;
}
