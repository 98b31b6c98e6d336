// The Table tab. Only the rows in the window exist, and sorting changes the view, not the file.
import { Refusal, allSaved, ask, edit, isSaving, latest, showingProgress } from "./api.js";
import { button, byId, control, fill, hasDraft, loosely, make, offer, plural } from "./dom.js";
import { languageName } from "./faults.js";
import { iconButton } from "./icons.js";
import { runDownload } from "./jobs.js";
import { askFor, explained, notify } from "./notices.js";
import { go, mayEdit, on, place, shared } from "./state.js";

const [ROW_HEIGHT, SPARE_ROWS] = [34, 12];
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
const [grid, body] = [byId("grid"), make("div", { role: "rowgroup", className: "rows" })];

/** @type {Table | null} */
let table = null;
/** The indexes of the rows on show, in order. @type {number[]} */
let order = [];
/** @type {Map<number, HTMLElement>} */
const drawnRows = new Map();
let sorting = { column: -1, way: 1 };
/** @type {Fault[]} */
let faults = [];
/** The cell to go to once the table is there. @type {((table: Table) => number[]) | null} */
let wanted = null;
let isRedrawing = false;

const isEditable = () => mayEdit() && !table?.read_only;
/** @param {Table["columns"][number]} column */
const headingOf = ({ heading, part }) =>
  part
    ? `${heading}: ${shared.session.languages?.includes(part) ? languageName(part).split(" – ")[0] : part}`
    : heading;

/** @param {number} row @param {number} column */
function focusCell(row, column, scrolls = true) {
  const [top, position] = [grid.scrollTop, order.indexOf(row) * ROW_HEIGHT];
  if (position < 0) return null;
  if (scrolls) grid.scrollTop = Math.min(position, Math.max(top, position + 3 * ROW_HEIGHT - grid.clientHeight));
  drawRows();
  const field = drawnRows.get(row)?.querySelectorAll("textarea")[column];
  field?.focus({ preventScroll: !scrolls });
  field?.select();
  return field;
}

/** @param {KeyboardEvent} event @param {HTMLTextAreaElement} field @param {number} row @param {number} column */
function onKey(event, field, row, column) {
  if (event.isComposing) return;
  if (event.key === "Escape") field.value = field.defaultValue;
  const isWhole = field.selectionEnd - field.selectionStart === field.value.length;
  const down = { Enter: event.shiftKey ? 0 : 1, ArrowDown: isWhole ? 1 : 0, ArrowUp: isWhole ? -1 : 0 }[event.key];
  if (!down) return;
  event.preventDefault();
  if (!focusCell(order[order.indexOf(row) + down], column)) field.dispatchEvent(new Event("change"));
}

/** Cells copied from a spreadsheet fill those on show. @param {ClipboardEvent} event @param {Table} seen @param {number} row @param {number} column */
function pasteBlock(event, seen, row, column) {
  const text = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n").replace(/\n?$/, "\n") ?? "";
  if (!text.includes("\t")) return;
  event.preventDefault();
  const cells = [];
  let [down, across] = [order.indexOf(row), column];
  for (const [, quoted, bare, end] of text.matchAll(/(?:"((?:[^"]|"")*\n(?:[^"]|"")*)"|([^\t\n]*))([\t\n])/g)) {
    if (!(down in order && across in seen.columns))
      return notify("What you pasted reaches past the table. Add rows or columns for it first.");
    cells.push([
      order[down],
      [seen.columns[across].key, seen.columns[across].part],
      bare ?? quoted.replaceAll('""', '"'),
    ]);
    [down, across] = end === "\t" ? [down, across + 1] : [down + 1, column];
  }
  edit(seen, "Paste cells", "set_cells", { set: seen.set, cells });
}

/** @param {Table} seen @param {number} row @param {number} column */
function cellOf(seen, row, column) {
  const { key, part } = seen.columns[column];
  const ariaLabel = `${headingOf(seen.columns[column])}, row ${row + 1}`;
  const field = make("textarea", {
    defaultValue: seen.rows[row].cells[column],
    rows: 1,
    ariaLabel,
    dir: "auto",
    readOnly: !isEditable(),
  });
  field.onkeydown = (event) => onKey(event, field, row, column);
  field.onchange = () => {
    if (field.value === field.defaultValue || isRedrawing) return;
    const text = (field.defaultValue = field.value);
    seen.rows[row].cells[column] = text;
    edit(seen, "Change a cell", "set_cells", { set: seen.set, cells: [[row, [key, part], text]] }, { typed: text });
  };
  field.onpaste = (event) => void (isEditable() && pasteBlock(event, seen, row, column));
  Object.assign(field.dataset, { row, column });
  return make("div", { role: "gridcell" }, [field]);
}

/** @param {Table} seen @param {number} row */
function rowOf(seen, row) {
  const { card, cells } = seen.rows[row];
  const number = make("div", { role: "rowheader" }, [
    make("span", {}, [String(row + 1)]),
    card && iconButton("image", `Show the card of row ${row + 1}`, () => go({ tab: "design", card, deck: "" })),
    isEditable() && iconButton("copy", `Copy row ${row + 1}`, () => addRow(seen, row)),
    isEditable() &&
      iconButton("remove", `Remove row ${row + 1}`, () =>
        edit(seen, "Remove a row", "remove_row", { set: seen.set, row }),
      ),
  ]);
  return make("div", { role: "row" }, [number, ...cells.map((_, column) => cellOf(seen, row, column))]);
}

function markFaults() {
  for (const [row, element] of drawnRows) {
    const own = faults.filter((each) => each.set === table?.set && each.row === table?.rows[row].line);
    element.querySelectorAll("textarea").forEach((field, column) => {
      const found = own.find((each) => (each.column ?? table?.columns[0].key) === table?.columns[column].key);
      Object.assign(field, { className: found?.severity ?? "", title: found?.message ?? "" });
    });
  }
}

function drawRows() {
  if (!table) return;
  const first = Math.max(Math.floor(grid.scrollTop / ROW_HEIGHT) - SPARE_ROWS, 0);
  const shown = order.slice(first, first + Math.ceil(innerHeight / ROW_HEIGHT) + 2 * SPARE_ROWS);
  for (const [row, element] of drawnRows) {
    if (shown.includes(row) || element.contains(document.activeElement)) continue;
    element.remove();
    drawnRows.delete(row);
  }
  /** @type {HTMLElement | undefined} */
  let previous;
  for (const [offset, row] of shown.entries()) {
    const element = drawnRows.get(row) ?? rowOf(table, row);
    element.style.top = `${(first + offset) * ROW_HEIGHT}px`;
    element.ariaRowIndex = String(first + offset + 2);
    if (!element.isConnected) body.insertBefore(element, previous ? previous.nextSibling : body.firstChild);
    drawnRows.set(row, (previous = element));
  }
  markFaults();
}

/** @param {Table} seen */
function headerOf(seen) {
  const headings = seen.columns.map((column, index) => {
    const isSorted = sorting.column === index;
    const sort = () => {
      sorting = isSorted && sorting.way < 0 ? { column: -1, way: 1 } : { column: index, way: isSorted ? -1 : 1 };
      redraw();
      grid.querySelectorAll("button")[index].focus();
    };
    const ariaSort = isSorted ? (sorting.way > 0 ? "ascending" : "descending") : "none";
    return make("div", { role: "columnheader", ariaSort }, [button(headingOf(column), sort, "plain")]);
  });
  return make("div", { role: "row", className: "headings" }, [
    make("div", { role: "columnheader" }, ["Row"]),
    ...headings,
  ]);
}

function redraw() {
  if (!table) return;
  const { rows, columns } = table;
  const [search, { column, way }] = [loosely(control("table-search").value), sorting];
  order = rows
    .map((_, index) => index)
    .filter((index) => !search || loosely(rows[index].cells.join("|")).includes(search));
  if (column in columns) order.sort((a, b) => way * compare(rows[a].cells[column], rows[b].cells[column]));
  const widths = columns.map((each, index) => {
    const longest = Math.max(headingOf(each).length + 2, ...rows.slice(0, 300).map(({ cells }) => cells[index].length));
    return `${Math.min(Math.max(longest * 7.4 + 26, 76), 420)}px`;
  });
  const [focused, { scrollTop, scrollLeft }] = [document.activeElement, grid];
  isRedrawing = true;
  drawnRows.clear();
  fill(body, []);
  body.style.height = `${order.length * ROW_HEIGHT}px`;
  const sheet = make("div", { role: "grid", ariaRowCount: String(order.length + 1) }, [headerOf(table), body], {
    columns: widths.join(" "),
  });
  fill(grid, [
    sheet,
    !order.length &&
      make("p", { className: "empty" }, [rows.length ? "No row matches the search." : "The table has no rows yet."]),
  ]);
  isRedrawing = false;
  Object.assign(grid, { scrollTop, scrollLeft });
  drawRows();
  if (focused instanceof HTMLTextAreaElement && focused.dataset.row) {
    focusCell(Number(focused.dataset.row), Number(focused.dataset.column), false)?.setSelectionRange(
      focused.selectionStart,
      focused.selectionEnd,
    );
  }
}

/** @param {string} a @param {string} b */
const compare = (a, b) => (a && b && Number(a) - Number(b)) || collator.compare(a, b);

/** @param {Table} seen @param {number} [like] */
async function addRow(seen, like) {
  const answer = await edit(seen, like === undefined ? "Add a row" : "Copy a row", "add_row", { set: seen.set, like });
  if (answer) wanted = () => [answer.row ?? 0, 0];
}

/** @param {Table} seen */
async function addColumn(seen) {
  const heading = await askFor("Add column", "Heading");
  const answer = await edit(seen, "Add a column", "add_column", { set: seen.set, heading }, { typed: heading });
  if (answer) wanted = ({ columns }) => [0, columns.findIndex((each) => each.key === answer.column)];
}

/** @param {Stamped} seen @param {string} set @param {string} link */
async function linkSheet(seen, set, link) {
  const about =
    "In Google Sheets, choose Share, set General access to “Anyone with the link”, open the cards’ tab and copy the address. " +
    "Downloading replaces this table, and keeps a dated copy of it.";
  const source = await askFor("Link and download", "Link", about, link);
  if (await edit(seen, "Link a sheet", "set_source", { set, source }, { typed: source })) runDownload(set);
}

/** @param {Table | null} seen @param {string} set */
function showTools(seen, set) {
  const source = shared.session.sets?.find((each) => each.name === set)?.source ?? "";
  fill(
    byId("table-tools"),
    mayEdit()
      ? [
          seen && isEditable() && button("Add row", () => addRow(seen)),
          seen && isEditable() && button("Add column", () => addColumn(seen)),
          button(source ? "Change link" : "Link a Google Sheet", () => linkSheet(seen ?? shared.session, set, source)),
          source && button("Download", () => runDownload(set)),
        ]
      : [],
  );
  const remark = seen?.read_only
    ? `Read-only. ${seen.read_only}`
    : source && mayEdit()
      ? "The next download replaces what you change here."
      : "";
  byId("table-about").textContent = seen
    ? [seen.file, plural(seen.rows.length, "row"), remark].filter(Boolean).join(" · ")
    : "";
}

const chosenSet = () =>
  (shared.session.sets?.find((each) => each.name === place.table) ?? shared.session.sets?.[0])?.name ?? "";

export const refreshTable = latest(async (isStale) => {
  await allSaved();
  /** @type {Table | Refusal} */
  const found = await showingProgress(ask("api/table", { set: place.table })).catch((fault) =>
    fault instanceof Refusal ? fault : Promise.reject(fault),
  );
  // A cell that is being typed in stays. Its edit carries the old stamp, and so is checked.
  if (isStale() || isSaving() || hasDraft(grid)) return;
  if (found instanceof Refusal) {
    table = null;
    fill(grid, [make("div", { className: "empty" }, explained(found.problem))]);
    return showTools(null, chosenSet());
  }
  if (found.set !== table?.set) sorting = { column: -1, way: 1 };
  if (wanted) control("table-search").value = "";
  const isSame =
    table &&
    JSON.stringify([table.set, table.columns, table.rows, table.read_only]) ===
      JSON.stringify([found.set, found.columns, found.rows, found.read_only]);
  table = isSame && table ? Object.assign(table, { stamp: found.stamp, since: found.since, file: found.file }) : found;
  showTools(table, table.set);
  if (isSame && !wanted) return drawRows();
  redraw();
  const [row, column] = wanted?.(table) ?? [];
  if (wanted) focusCell(row, Math.max(column, 0));
  wanted = null;
});

grid.onscroll = drawRows;
grid.addEventListener(
  "focusout",
  () => isRedrawing || setTimeout(() => grid.contains(document.activeElement) || refreshTable()),
);
control("table-search").oninput = redraw;
byId("table-set").onchange = () => go({ table: control("table-set").value });
on("session", () => {
  const sets = shared.session.sets ?? [];
  offer(
    byId("table-set"),
    sets.map((each) => [each.name, each.title]),
    chosenSet(),
  ).hidden = sets.length < 2;
  showTools(table, chosenSet());
});
on("faults", (found) => {
  faults = found;
  markFaults();
});
on("reveal-cell", (/** @type {Fault} */ fault) => {
  wanted = ({ rows, columns }) => {
    const own = columns.map((each, index) => ({ ...each, index })).filter((each) => each.key === fault.column);
    const column =
      own.find((each) => each.part === fault.lang)?.index ??
      columns.findIndex((each) => each.key === `${fault.column}_${fault.lang?.toLowerCase().replace("-", "_")}`);
    return [rows.findIndex((each) => each.line === fault.row), column >= 0 ? column : (own[0]?.index ?? 0)];
  };
});
