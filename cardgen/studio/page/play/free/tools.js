// What the free table adds to the bar and to the menu.
import { html } from "../../ui/html.js";
import { IconButton, closeDialog } from "../controls.js";
import { store } from "../store.js";
import { say } from "../words.js";
import { Help } from "./dialogs.js";
import { openLog } from "./log.js";
import { canUndo, move } from "./state.js";

export const FreeTools = () =>
  html`<span class="free-gap" />
    <${IconButton}
      icon="undo"
      class="worded"
      label=${say("Undo")}
      disabled=${!canUndo.value}
      onClick=${() => move("undo")}
    />
    <${IconButton} icon="log" class="worded" label=${say("Log")} onClick=${openLog} />
    <${IconButton}
      icon="hint"
      class="worded"
      label=${say("Help")}
      onClick=${() => (store.dialog.value = html`<${Help} />`)}
    />`;

export const FreeMenu = () =>
  store.isHost.value &&
  html`<button type="button" onClick=${() => (closeDialog(), move("reset"))}>${say("Reset the table")}</button>`;
