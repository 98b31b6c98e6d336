// Suggest stand-in art: a drawing for each card that has no picture, to accept or change.
import { useState } from "preact/hooks";
import { edit } from "../store/edits.js";
import { closeDialog, openDialog } from "../store/notices.js";
import { Button, Checkbox, Dialog, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { plural } from "../ui/words.js";
import { Waiting, useAnswer } from "./asking.js";
import { IconSearch, LibraryDrawings } from "./icons.js";

const STYLES = [
  ["colour", "Colour drawings"],
  ["icons", "One-colour icons"],
];

/** @param {{ offer: StandInOffer, take: (drawing: DrawingTile | null) => unknown }} props */
function OtherDrawings({ offer, take }) {
  const [search, setSearch] = useState(offer.name);
  return html`<${IconSearch} search=${search} set=${setSearch} />
    <div class="shelves"><${LibraryDrawings} search=${search} take=${take} /></div>
    <menu><${Button} run=${() => take(null)}>Back<//></menu>`;
}

/** @param {{ set: string }} props */
function StandIns({ set }) {
  const [style, setStyle] = useState("colour");
  const [changed, setChanged] = useState(/** @type {Record<string, DrawingTile>} */ ({}));
  const [declined, setDeclined] = useState(/** @type {Record<string, boolean>} */ ({}));
  const [changing, setChanging] = useState(/** @type {StandInOffer | null} */ (null));
  /** @type {{ value?: StandInOffers, problem?: Problem, isCurrent: boolean }} */
  const { value, problem, isCurrent } = useAnswer("stand-ins", { set, [style]: "on" });
  const accepted = value?.offers.filter(({ card }) => !declined[card]) ?? [];
  function accept() {
    closeDialog();
    const drawings = Object.fromEntries(accepted.map(({ card, drawing }) => [card, (changed[card] ?? drawing).name]));
    edit("Add stand-in art", "give_stand_ins", { set, drawings });
  }
  function change(/** @type {DrawingTile | null} */ drawing) {
    if (changing && drawing) setChanged({ ...changed, [changing.card]: drawing });
    setChanging(null);
  }
  function tile(/** @type {StandInOffer} */ offer) {
    const { card, name, is_guess } = offer;
    const drawing = changed[card] ?? offer.drawing;
    const setAccepted = (/** @type {boolean} */ on) => setDeclined({ ...declined, [card]: !on });
    return html`<li key=${card}>
      <${Button}
        class="plain"
        aria-label="Change the drawing of ${name}"
        title=${drawing.name}
        run=${() => setChanging(offer)}
        ><img class="drawing" src=${drawing.address} alt=""
      /><//>
      <label dir="auto" title=${name}
        ><${Checkbox} checked=${!declined[card]} set=${setAccepted} /><span>${name}</span></label
      >
      ${is_guess && !changed[card] && html`<small>Nothing fits its name</small>`}
    </li>`;
  }
  if (changing)
    return html`<${Dialog} title="A drawing for ${changing.name}" isWide
      ><${OtherDrawings} offer=${changing} take=${change}
    /><//>`;
  return html`<${Dialog} title="Suggest stand-in art" isWide>
    ${!value && html`<${Waiting} problem=${problem} />`}
    ${value?.offers.length === 0 && html`<p>Every card of this set has a picture or a stand-in already.</p>`}
    ${
      value?.offers[0] &&
      html`<p>These cards have no picture yet. Click a drawing to change it, or untick a card to leave it as it is.</p>
        <ul class="shelves stand-ins">
          ${value.offers.map(tile)}
        </ul>
        ${value.more > 0 && html`<small>${`There are ${plural(value.more, "more card")} to look at. Open this again when these are done.`}</small>`}
        <menu>
          <${Select} class="apart" aria-label="Style" options=${STYLES} value=${style} set=${setStyle} />
          <${Button} class="primary" disabled=${!accepted.length || !isCurrent} run=${accept}
            >${`Use on ${plural(accepted.length, "card")}`}<//
          >
        </menu>`
    }
  <//>`;
}

/** @param {string} set */
export const suggestStandIns = (set) => openDialog(html`<${StandIns} set=${set} />`);
