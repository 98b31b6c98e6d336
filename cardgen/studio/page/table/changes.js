// What is typed, pasted, filled or removed in the table → edits, which name rows by id and say what they replace.
import { edit } from "../store/edits.js";
import { newId, store } from "../store/store.js";
import { plural } from "../ui/words.js";
import { columns, headingOf, nameOf, rows, table } from "./model.js";
import { moveTo, range, selected } from "./selection.js";

const { grid } = store;

/** `added` has the headings of columns to add, by the ids that the changes give them. @param {string} label @param {RowChange[]} changes @param {Texts} added */
function send(label, changes, since = table.value?.version, added = {}) {
  if (!changes.length) return;
  const names = Object.fromEntries([
    ...changes.map(({ row, seen, before, after }) => [row, nameOf(before ? seen : (after ?? {}))]),
    ...columns.value.map((column) => [`:${column.id}`, headingOf(column)]),
    ...Object.entries(added).map(([id, heading]) => [`:${id}`, heading]),
  ]);
  edit(label, "change_rows", { set: table.value?.set, changes, since, added }, { names });
}

/** A new row that would be blank is left out. @param {[ShownRow, Texts][]} wanted @returns {RowChange[]} */
function changesFor(wanted) {
  const fresh = Object.fromEntries(
    columns.value.filter((column) => column.fresh).map((column) => [column.id, column.fresh]),
  );
  let follows = rows.value.at(-1)?.id ?? null;
  return wanted.flatMap(([{ id, cells, isNew }, texts]) => {
    const differing = Object.entries(texts)
      .map(([column, text]) => [column, text.trim()])
      .filter(([column, text]) => text !== (cells[column] ?? ""));
    if (!differing.length) return [];
    const [before, after] = [
      Object.fromEntries(differing.map(([column]) => [column, cells[column] ?? ""])),
      Object.fromEntries(differing),
    ];
    if (!isNew) return { row: id, seen: cells, before, after };
    const change = { row: id, seen: {}, before: null, after: { ...fresh, ...after }, follows };
    follows = id;
    return change;
  });
}

/** @param {CellDraft} draft @param {string} text */
export function saveCell({ seen, column, since }, text) {
  const heading = columns.value.find(({ id }) => id === column);
  const label = seen.isNew ? "Add a row" : `Change ${heading ? headingOf(heading) : column} of ${nameOf(seen.cells)}`;
  send(label, changesFor([[seen, { [column]: text }]]), since);
}

/** @param {string} verb @param {(down: number, across: number) => string} textAt @param {ShownRow[]} own @param {{ id: string }[]} headings @param {Texts} added */
export function fill(verb, textAt, own, headings, added = {}) {
  const changes = changesFor(
    own.map((row, down) => [row, Object.fromEntries(headings.map(({ id }, across) => [id, textAt(down, across)]))]),
  );
  const count = changes.reduce((sum, { after }) => sum + Object.keys(after ?? {}).length, 0);
  send(`${verb} ${plural(count, "cell")}`, changes, table.value?.version, added);
}

export function clearCells() {
  const own = selected();
  fill("Empty", () => "", own.rows, own.columns);
}

/** From the top row of the range or, if it has only one row, from the row above. */
export function fillDown() {
  const own = selected();
  const targets = own.rows.length > 1 ? own.rows.slice(1).filter((row) => !row.isNew) : own.rows;
  const source =
    own.rows.length > 1
      ? own.rows[0]
      : grid.shown.value.slice(0, range.value?.top ?? 0).findLast((row) => !row.isRemoved);
  if (source) fill("Fill", (_, across) => source.cells[own.columns[across].id] ?? "", targets, own.columns);
}

/** @param {ShownRow[]} chosen */
export function removeRows(chosen) {
  store.draft.value?.commit();
  const ids = new Set(chosen.map(({ id }) => id));
  const own = rows.value.filter(({ id }) => ids.has(id));
  if (ids.has(grid.cursor.value?.row ?? "")) moveTo(null);
  const label = `Remove ${own.length === 1 ? nameOf(own[0].cells) : plural(own.length, "row")}`;
  send(
    label,
    own.map(({ id, cells }) => ({ row: id, seen: cells, before: cells, after: null })),
  );
}

/** The copy gets a name of its own, or it would be the same card. @param {string} original A row's id. */
export function copyRow(original) {
  store.draft.value?.commit();
  const [cells, row] = [rows.value.find(({ id }) => id === original)?.cells, newId()];
  if (!cells) return;
  const after = { ...cells };
  for (const { id } of columns.value.filter((column) => column.is_unique && cells[column.id])) {
    const [taken, stem] = [new Set(rows.value.map((other) => other.cells[id])), cells[id].replace(/ \d+$/, "")];
    for (let number = 2; taken.has(after[id]); number += 1) after[id] = `${stem} ${number}`;
  }
  send(`Copy ${nameOf(cells)}`, [{ row, seen: {}, before: null, after, follows: original }]);
  moveTo({ row, column: table.value?.name_column ?? "" });
}
