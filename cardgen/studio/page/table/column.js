// A column's own dialog: its heading, what its cells hold, and removing it.
import { useState } from "preact/hooks";
import { Fields, FormRow } from "../forms/form.js";
import { asMapping, editGame, useSettings, valueAt } from "../forms/model.js";
import { goOnWithCopy } from "../game/sets.js";
import { adjust } from "../store/address.js";
import { closeDialog, openDialog } from "../store/notices.js";
import { loaded, setNamed, store } from "../store/store.js";
import { Button, Dialog, Input, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { folded, quoted } from "../ui/words.js";
import { columns, table } from "./model.js";

const TYPES = [
  ["", "Anything"],
  ["text", "Text"],
  ["int", "Whole numbers"],
  ["number", "Numbers"],
  ["bool", "Yes or no"],
  ["enum", "One of a list"],
  ["image", "Pictures"],
  ["effects", "Effects"],
];
/** The keys of a field that belong to some types only. @type {Record<string, string[]>} */
const ONLY_FOR = { min: ["int", "number"], max: ["int", "number"], values: ["enum"] };

/** @param {{ set: string, id: string, heading: string }} props */
function Typing({ set, id, heading }) {
  const [isReady, fields] = [useSettings(), ["sets", set, "fields"]];
  const type = columns.value.find((own) => own.id === id)?.type ?? "";
  const name = Object.keys(asMapping(valueAt(fields))).find((own) => folded(own) === folded(heading));
  const retype = (/** @type {string} */ chosen) =>
    editGame(`Set what ${quoted(heading)} holds`, "retype_column", {
      set,
      column: id.split(":")[0],
      type: chosen,
      since: table.value?.version,
    });
  const hidden = Object.keys(ONLY_FOR).filter((key) => !ONLY_FOR[key].includes(type));
  const isTranslated = (loaded.value?.languages.length ?? 0) > 1;
  return html`<${FormRow} label="It holds" about="A cell that holds anything else is then reported.">
      <${Select} aria-label="It holds" options=${TYPES} value=${type} set=${retype} />
    <//>
    ${isReady && name && html`<${Fields} path=${[...fields, name]} but=${["type", ...hidden, ...(isTranslated ? [] : ["translate"])]} />`}`;
}

/** @param {{ set: string, column: TableColumn }} props */
function ColumnDialog({ set, column: { id, heading: old } }) {
  const [[heading, setHeading], column] = [useState(old), id.split(":")[0]];
  const isKeptElsewhere = Boolean(table.value?.read_only || setNamed(set)?.source);
  async function submit() {
    closeDialog();
    if (heading.trim() === old) return;
    const answer = await editGame(
      `Rename the column ${quoted(old)}`,
      "rename_column",
      { set, column, heading },
      heading,
    );
    if (answer && store.address.value.sort.replace(/^-/, "") === id) adjust({ sort: "" });
  }
  function remove() {
    closeDialog();
    editGame(`Remove the column ${quoted(old)}`, "remove_column", { set, column });
  }
  const about = isKeptElsewhere
    ? "This table is kept in your spreadsheet. Rename or remove the column there, or go on with a copy that can be edited here."
    : "Your layouts, rules, rulebook and translations follow a new heading.";
  return html`<${Dialog} title="The column ${quoted(old)}" submit=${submit}>
    <${FormRow} label="Heading" about=${about}>
      <${Input}
        aria-label="Heading"
        value=${heading}
        set=${setHeading}
        disabled=${isKeptElsewhere}
        required
        autofocus
      />
    <//>
    <${Typing} set=${set} id=${id} heading=${old} />
    <menu>
      ${isKeptElsewhere ? html`<${Button} class="apart" run=${() => goOnWithCopy(set)}>Go on with a CSV copy<//>` : html`<${Button} class="apart" run=${remove}>Remove the column<//>`}
      <button class="primary">Done</button>
    </menu>
  <//>`;
}

/** @param {TableColumn} column */
export const openColumn = (column) => openDialog(html`<${ColumnDialog} set=${table.value?.set} column=${column} />`);
