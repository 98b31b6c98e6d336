// What holds until it is dealt with. Banners lie below the view, so that nothing moves under the pointer when one comes.
import { fromStarter } from "../start/starting.js";
import { openGame } from "../store/address.js";
import { edit } from "../store/edits.js";
import { game, isStudio, store, tab, unsaved } from "../store/store.js";
import { Button } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { plural } from "../ui/words.js";
import { Lines } from "./notices.js";

/** @param {{ kind?: string, children: Child }} props */
const Banner = ({ kind = "", children }) => html`<div class="banner ${kind}" role="alert">${children}</div>`;

function Replaced() {
  const { replaced = [], rescues = [] } = game.value ?? {};
  if (!replaced.length && !rescues.length) return null;
  const leave = () => edit("Keep the files as they are", "leave_replaced");
  return html`<${Banner} kind="replaced">
    <div>
      ${replaced.length > 0 && html`<p>${`A download or another program’s save has replaced ${plural(replaced.length, "edit")} that you made here.`}</p>`}
      <${Lines} lines=${[...rescues, ...replaced]} />
    </div>
    ${replaced.length > 0 && html`<${Button} class="primary" run=${() => edit("Put edits back", "put_back")}>Put mine back<//>`}
    <${Button} run=${leave}>${replaced.length ? "Keep the file as it is" : "Dismiss"}<//>
  <//>`;
}

export function Banners() {
  if (store.connection.value === "away") {
    const waiting = unsaved.value.length
      ? ` It will then save ${plural(unsaved.value.length, "change")} that you have made meanwhile.`
      : "";
    return html`<${Banner}>${`cardgen is not answering. Start it again, and this page will carry on.${waiting}`}<//>`;
  }
  if (!game.value || tab.value === "start") return null;
  const { successor, is_bundled, name } = game.value;
  const hasError = store.faults.value.value?.some((fault) => fault.severity === "error" && !fault.stops_build);
  const stays = ["cards", "sheets", "rulebook"].includes(tab.value)
    ? " What it spoils is shown in its last good version, if it had one."
    : "";
  return html`<${Replaced} /> ${
      successor &&
      isStudio.value &&
      html`<${Banner} kind="remark">
        <p>
          ${`This table has been made into the game “${successor.title}”, in the folder ${successor.path}. Changes here do not reach that game.`}
        </p>
        <${Button} class="primary" run=${() => openGame(successor.id)}>Open the game<//>
      <//>`
    }
    ${hasError && html`<${Banner}>${`The game has an error, listed below.${stays}`}<//>`}
    ${
      is_bundled &&
      isStudio.value &&
      html`<${Banner} kind="remark">
        <p>This game comes with cardgen, so it stays as it is.</p>
        <${Button} run=${() => fromStarter(name)}>Make a copy to edit<//>
      <//>`
    }`;
}
