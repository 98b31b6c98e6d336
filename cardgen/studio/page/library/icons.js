// Choosing an icon: one of the game's own, one from the library, or a file.
import { useState } from "preact/hooks";
import { upload } from "../design/pickers.js";
import { edit } from "../store/edits.js";
import { closeDialog, openDialog } from "../store/notices.js";
import { Button, Dialog, Input } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { Picture, addressOf } from "../ui/pictures.js";
import { Waiting, useAnswer } from "./asking.js";

/** @param {{ search: string, set: (search: string) => unknown }} props */
export const IconSearch = ({ search, set }) =>
  html`<${Input}
    type="search"
    class="whole"
    aria-label="Search icons"
    placeholder="Search: money, health, dragon…"
    value=${search}
    set=${set}
    autofocus
  />`;

/** @param {{ search: string, take: (drawing: DrawingTile) => unknown }} props */
export function LibraryDrawings({ search, take }) {
  /** @type {{ value?: FoundDrawings, problem?: Problem }} */
  const { value, problem } = useAnswer("drawings", { search });
  if (!value) return html`<${Waiting} problem=${problem} />`;
  const { drawings, total } = value;
  return html`<div class="icons" role="group" aria-label="The library">
      ${drawings.map((drawing) => html`<${Button} key=${drawing.name} class="plain" run=${() => take(drawing)}><img class="drawing" src=${drawing.address} alt="" />${drawing.name}<//>`)}
    </div>
    ${total === 0 && html`<p class="empty">The library has nothing for that. Try a plainer word.</p>`}
    ${search && total > drawings.length && html`<small>${`These are the best ${drawings.length} of ${total}. Add a word to narrow the search.`}</small>`}`;
}

/** With `called`, the game lacks an icon of that name, and the choice gets it. @param {{ take: (name: string) => unknown, called?: string }} props */
function IconPicker({ take, called = "" }) {
  const [search, setSearch] = useState(called);
  /** @type {{ value?: IconTile[] }} */
  const { value: own = [] } = useAnswer("icons", { search });
  function choose(/** @type {string | undefined} */ name) {
    closeDialog();
    if (name) take(name);
  }
  async function copy(/** @type {DrawingTile} */ { name: drawing }) {
    closeDialog();
    const answer = await edit(`Add the icon ${called || drawing}`, "add_library_icon", { drawing, called });
    if (answer?.name) take(answer.name);
  }
  return html`<${Dialog} title=${called ? `Choose an icon for {${called}}` : "Choose an icon"} isWide>
    <${IconSearch} search=${search} set=${setSearch} />
    <div class="shelves">
      ${
        !called &&
        own.length > 0 &&
        html`<h3>In this game</h3>
          <div class="icons" role="group" aria-label="In this game">
            ${own.map(({ name, picture }) => html`<${Button} key=${name} class="plain" run=${() => choose(name)}><${Picture} src=${addressOf(picture, 48)} alt="" />${name}<//>`)}
          </div>`
      }
      <h3>In the library</h3>
      <${LibraryDrawings} search=${search} take=${copy} />
    </div>
    <menu>
      <small class="apart"
        >The one that you choose is copied into your game, and its artists are credited for you.</small
      >
      ${!called && html`<${Button} run=${async () => choose(await upload("icon", ".svg,.png,.webp"))}>Add an icon file<//>`}
    </menu>
  <//>`;
}

/** @param {(name: string) => unknown} take */
export const chooseIcon = (take) => openDialog(html`<${IconPicker} take=${take} />`);

/** The control for an icon that the game lacks. @param {string} command The arguments of `cardgen icons`. @returns {Action} */
export function supplyingIcon(command) {
  const called = (/--name (\S+)/.exec(command) ?? /--add (\S+)/.exec(command))?.[1];
  return { label: "Choose an icon…", run: () => openDialog(html`<${IconPicker} called=${called} take=${() => {}} />`) };
}
