// The Table tab: the choice of set, the search, and what can be done to the table as a whole.
import { useEffect } from "preact/hooks";
import { tryChange } from "../balance/playtest.js";
import { addPictures, dropOnCard } from "../design/art.js";
import { remediesOf } from "../frame/remedies.js";
import { askForNewSet, goOnWithCopy } from "../game/sets.js";
import { runJob } from "../jobs/progress.js";
import { InsertIconInCell } from "../library/inserting.js";
import { suggestStandIns } from "../library/stand_ins.js";
import { inPlainWords, openReading } from "../start/reading.js";
import { adjust, go } from "../store/address.js";
import { edit } from "../store/edits.js";
import { closeDialog, openDialog } from "../store/notices.js";
import { isStudio, loaded, mayEdit, setNamed, store } from "../store/store.js";
import { AskForText, Button, Explained, Input, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { dropTarget } from "../ui/input.js";
import { listed, plural } from "../ui/words.js";
import { focusTable } from "./cell_editor.js";
import { fillDown, removeRows } from "./changes.js";
import { Grid } from "./grid.js";
import { closeGaps, columns, isEditable, nameOf, rows, table } from "./model.js";
import { moveTo, selected } from "./selection.js";

const HOW_TO_LINK =
  "In Google Sheets, choose Share, set General access to “Anyone with the link”, open the cards’ tab and copy the address. " +
  "Downloading replaces this table, and keeps a dated copy of it.";

/** @param {string | undefined} row @param {string | undefined} column */
function goToCell(row, column) {
  if (row && column) moveTo({ row, column });
  focusTable();
}

/** @param {string} set */
function addColumn(set) {
  async function take(/** @type {string} */ heading) {
    const answer = await edit(`Add the column ${heading}`, "add_column", { set, heading }, { typed: heading });
    goToCell(store.grid.shown.value[0]?.id, answer?.column);
  }
  openDialog(html`<${AskForText} title="Add column" label="Heading" take=${take} />`);
}

/** @param {SetAbout} set */
function link({ name, source: was }) {
  const setSource = (/** @type {string} */ source) =>
    edit(source ? "Link a sheet" : "Remove the link", "set_source", { set: name, source, was }, { typed: source });
  const take = (/** @type {string} */ source) => runJob("download", { set: name }, setSource(source));
  function remove() {
    closeDialog();
    setSource("");
  }
  openDialog(
    html`<${AskForText} title="Link and download" label="Link" about=${HOW_TO_LINK} value=${was} take=${take}>
      ${was && html`<${Button} class="apart" run=${remove}>Remove the link<//>`}
    <//>`,
  );
}

/** One that is dropped on a row is for that card. @param {File[]} files @param {DragEvent} event */
function takePictures(files, { clientX, clientY }) {
  const id = document
    .elementsFromPoint(clientX, clientY)
    .find((own) => own.matches("[data-row]"))
    ?.getAttribute("data-row");
  const row = rows.value.find((own) => own.id === id);
  if (files.length > 1 || !row?.card || !table.value) return addPictures(files);
  return dropOnCard({ key: row.card, deck: "", set: table.value.set, name: nameOf(row.cells) }, files[0]);
}

function RowTools() {
  const chosen = selected().rows.filter((row) => !row.isNew && !row.isRemoved);
  const keepingFocus = (/** @type {() => unknown} */ action) => () => {
    action();
    focusTable();
  };
  return html`<${Button} run=${() => goToCell(store.grid.shown.value.at(-1)?.id, columns.value[0]?.id)}>Add row<//>
    <${Button} run=${() => addColumn(table.value?.set ?? "")}>Add column<//>
    <${InsertIconInCell} />
    <${Button} title="Ctrl+D" disabled=${!chosen.length} run=${keepingFocus(fillDown)}>Fill down<//>
    <${Button} disabled=${!chosen.length} run=${keepingFocus(() => removeRows(chosen))}>Remove rows<//>`;
}

function Trying() {
  const {
    rows: [row, otherRow],
    columns: [column, otherColumn],
  } = selected();
  const isOneCell = row?.card && !otherRow && !otherColumn && !column.part;
  return html`<${Button}
    title="Bots play with another value in the selected cell"
    disabled=${!isOneCell}
    run=${() => tryChange(row, column)}
    >Try a change<//
  >`;
}

/** @param {{ set: SetAbout }} props */
function About({ set }) {
  if (!table.value) return null;
  const { file, read_only, pinned } = table.value;
  const remark = read_only
    ? `Read-only. ${read_only}`
    : set.source && mayEdit.value
      ? "The next download replaces what you change here."
      : "";
  return html`<p id="table-about">
    <span>${[file, plural(rows.value.length, "row"), remark].filter(Boolean).join(" · ")}</span>
    ${remark && mayEdit.value && html`<${Button} class="small" run=${() => goOnWithCopy(set.name)}>Go on with a CSV copy<//>`}
    ${pinned.length > 0 && html`<span>${`The pictures that you gave to ${listed(pinned, 3)} win over this table’s.`}</span>`}
    ${pinned.length > 0 && mayEdit.value && html`<${Button} class="plain small" run=${() => edit("Use the table’s pictures", "forget_pins", { set: set.name })}>Use the table’s<//>`}
  </p>`;
}

/** @param {{ problem: Problem, set: string }} props */
function Unreadable({ problem, set }) {
  const { controls, hint } = remediesOf(problem, {
    ...problem,
    set,
    severity: "error",
    stops_build: false,
    languages: [],
  });
  return html`<div class="unreadable" role="alert">
    <div><${Explained} problem=${inPlainWords({ ...problem, hint })} /></div>
    ${controls.map(({ label, run }) => html`<${Button} run=${run}>${label}<//>`)}
  </div>`;
}

export function TableView() {
  const [sets, { problem }, address] = [loaded.value?.sets ?? [], store.table.value, store.address.value];
  const set = setNamed(address.table) ?? sets[0];
  useEffect(() => closeGaps, []);
  return html`<section id="table" role="tabpanel" aria-label="Table" ...${dropTarget(mayEdit.value && takePictures)}>
    <div class="tools">
      ${sets.length > 1 && html`<${Select} aria-label="Table of" options=${sets.map((own) => [own.name, own.title])} value=${set.name} set=${(/** @type {string} */ name) => go({ table: name, sort: "", rows: "" })} />`}
      ${mayEdit.value && html`<${Button} run=${askForNewSet}>Add a set<//>`}
      <${Input}
        type="search"
        placeholder="Search rows"
        aria-label="Search rows"
        value=${address.rows}
        set=${(/** @type {string} */ typed) => adjust({ rows: typed })}
      />
      ${isEditable.value && html`<span class="cluster"><${RowTools} /></span>`}
      ${isStudio.value && loaded.value?.rules && html`<${Trying} />`}
      ${
        set &&
        mayEdit.value &&
        html`<span class="cluster apart">
          <${Button} run=${() => suggestStandIns(set.name)}>Suggest stand-in art…<//>
          <${Button} run=${() => openReading(set.name)}>How it is read…<//>
          <${Button} run=${() => link(set)}>${set.source ? "Change link" : "Link a Google Sheet"}<//>
          ${set.source && html`<${Button} run=${() => runJob("download", { set: set.name })}>Download<//>`}
        </span>`
      }
    </div>
    ${table.value ? html`<${Grid} key=${table.value.set} />` : html`<div class="scrolls">${!problem && html`<p class="empty">Loading…</p>`}</div>`}
    ${problem && html`<${Unreadable} problem=${problem} set=${set?.name ?? ""} />`}${set && html`<${About} set=${set} />`}
  </section>`;
}
