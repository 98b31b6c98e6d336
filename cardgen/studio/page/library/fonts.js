// Choosing a font from a list that shows each in its own letters.
import { upload } from "../design/pickers.js";
import { closeDialog, openDialog } from "../store/notices.js";
import { Button, Dialog } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { FONTS } from "../ui/input.js";
import { Picture, addressOf } from "../ui/pictures.js";
import { inWords } from "../ui/words.js";
import { Waiting, useAnswer } from "./asking.js";

/** @typedef {{ value: string, set: (name: string) => unknown }} FontChoice */

/** @param {FontChoice} props */
function FontPicker({ value, set }) {
  /** @type {{ value?: FontTile[], problem?: Problem }} */
  const { value: fonts, problem } = useAnswer("fonts", {});
  function choose(/** @type {string | undefined} */ name) {
    closeDialog();
    if (name) set(name);
  }
  const tile = (/** @type {FontTile} */ { name, title, about, picture }) =>
    html`<${Button} key=${name} aria-pressed=${name === value} run=${() => choose(name)}
      ><${Picture} src=${addressOf(picture, 300)} alt=${title} /><small>${about}</small><//
    >`;
  return html`<${Dialog} title="Choose a font" isWide>
    ${fonts ? html`<div class="shelves fonts">${fonts.map(tile)}</div>` : html`<${Waiting} problem=${problem} />`}
    <menu><${Button} run=${async () => choose(await upload("font", FONTS))}>Add a font file…<//></menu>
  <//>`;
}

/** @param {FontChoice} props */
export const FontButton = ({ value, set }) =>
  html`<${Button}
    class="font-button"
    aria-label="Font"
    run=${() => openDialog(html`<${FontPicker} value=${value} set=${set} />`)}
    >${`${inWords(value)}…`}<//
  >`;
