// The table's rows and cells. Only those in the window exist.
import { computed, useSignalEffect } from "@preact/signals";
import { useMemo, useRef, useState } from "preact/hooks";
import { go } from "../store/address.js";
import { mayEdit, store } from "../store/store.js";
import { Button, IconButton } from "../ui/controls.js";
import { classes, html } from "../ui/html.js";
import { fieldOf } from "../ui/input.js";
import { CellEditor, editCell, focusTable } from "./cell_editor.js";
import { copyRow, removeRows } from "./changes.js";
import { openColumn } from "./column.js";
import { closeGaps, columns, headingOf, isEditable, nameOf, rows, table } from "./model.js";
import { moveTo, positionOf, range, selectRows } from "./selection.js";

const { grid } = store;
const [ROW_HEIGHT, SPARE_ROWS, GAP_MILLISECONDS] = [34, 12, 1200];

/** The column that holds a field in a language, as `name:ja` or `name_ja`, or else the field's own. @param {string} wanted */
function columnFor(wanted) {
  const loose = (/** @type {string} */ id) => id.toLowerCase().replace(/[:-]/g, "_");
  const ids = columns.value.map(({ id }) => id);
  return ids.find((id) => loose(id) === loose(wanted)) ?? ids.find((id) => id === wanted.split(":")[0]) ?? ids[0];
}

/** The gravest for each card and column. */
const cellFaults = computed(() => {
  const own =
    store.faults.value.value?.filter((fault) => fault.set === table.value?.set && fault.column !== undefined) ?? [];
  return new Map(own.toReversed().map((fault) => [`${fault.card} ${columnFor(fault.column ?? "")}`, fault]));
});
const numbers = computed(() => new Map(rows.value.map(({ id }, index) => [id, index + 1])));

/** Effects show as the sentences that they print. @param {TableRow} row @param {TableColumn} column */
const shownText = ({ cells, sentences }, { id }) => (cells[id] && sentences?.[id]) || (cells[id] ?? "");

/** @param {{ row: ShownRow, column: TableColumn, isSelected: boolean }} props */
function Cell({ row, column, isSelected }) {
  const [first, ...more] = shownText(row, column).split("\n");
  const fault = cellFaults.value.get(`${row.card} ${column.id}`);
  const isCursor = grid.cursor.value?.row === row.id && grid.cursor.value.column === column.id;
  return html`<div
    role="gridcell"
    data-column=${column.id}
    aria-selected=${isSelected}
    class=${classes({ cursor: isCursor, [fault?.severity ?? ""]: fault })}
    title=${fault?.message ?? (more.length ? row.cells[column.id] : undefined)}
  >
    <span dir="auto">${first}</span
    >${more.length > 0 && html`<small>${`+${more.length} ${more.length > 1 ? "lines" : "line"}`}</small>`}
  </div>`;
}

/** @param {{ row: ShownRow }} props */
function RowHeader({ row }) {
  const [{ id, card, isRemoved, isNew }, name] = [row, nameOf(row.cells)];
  if (isRemoved || isNew) return html`<div role="rowheader"><span>${isRemoved ? "Removed" : "New card"}</span></div>`;
  return html`<div role="rowheader">
    <span>${numbers.value.get(id)}</span>
    <b class="row-name" dir="auto" aria-hidden="true" data-name=${row.cells[table.value?.name_column ?? ""]}></b>
    <${IconButton}
      icon="image"
      label="Show the card ${name}"
      tabindex="-1"
      disabled=${!card}
      run=${() => go({ tab: "design", card: card ?? "", deck: "" })}
    />
    ${
      isEditable.value &&
      html`<${IconButton} icon="copy" label="Copy ${name}" tabindex="-1" run=${() => copyRow(id)} />
        <${IconButton} icon="remove" label="Remove ${name}" tabindex="-1" repeats run=${() => removeRows([row])} />`
    }
  </div>`;
}

/** @param {{ row: ShownRow, index: number }} props */
function Row({ row, index }) {
  const { top = -1, bottom = -1, left = 0, right = 0 } = range.value ?? {};
  const isSelected = (/** @type {number} */ across) =>
    index >= top && index <= bottom && across >= left && across <= right;
  return html`<div
    role="row"
    data-row=${row.id}
    aria-rowindex=${index + 2}
    class=${classes({ removed: row.isRemoved, new: row.isNew })}
    style=${{ top: `${index * ROW_HEIGHT}px` }}
  >
    <${RowHeader} row=${row} />
    ${columns.value.map((column, across) => html`<${Cell} key=${column.id} row=${row} column=${column} isSelected=${isSelected(across)} />`)}
  </div>`;
}

/** Sorting changes the view, not the file. @param {{ column: TableColumn }} props */
function Heading({ column }) {
  const { sort } = store.address.value;
  const way = sort === column.id ? "ascending" : sort === `-${column.id}` ? "descending" : "none";
  const next = { none: column.id, ascending: `-${column.id}`, descending: "" }[way];
  return html`<div role="columnheader" aria-sort=${way}>
    <${Button} class="plain" title="Sort by this column" repeats run=${() => go({ sort: next })}
      >${headingOf(column)}<//
    >
    ${mayEdit.value && html`<${IconButton} class="plain column-menu" icon="more" label="Change the column ${headingOf(column)}" run=${() => openColumn(column)} />`}
  </div>`;
}

/** @param {Event} event @returns {{ row?: string, column?: string }} */
function placeOf({ target }) {
  const closest = (/** @type {string} */ selector) =>
    /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest(selector));
  return closest("button, textarea")
    ? {}
    : { row: closest("[data-row]")?.dataset.row, column: closest("[data-column]")?.dataset.column };
}

/** The handlers by which the pointer selects cells and rows. @param {{ current: string }} tabbedFrom */
function usePointer(tabbedFrom) {
  const [isDragging, gapTimer] = [useRef(false), useRef(0)];
  return {
    onMouseDown(/** @type {MouseEvent} */ event) {
      const [{ row, column }, cursor] = [placeOf(event), grid.cursor.value];
      const isOnButton = event.target instanceof Element && event.target.closest(".rows button");
      if (!row && !isOnButton) return;
      event.preventDefault(); // The focus stays in the table's one field.
      focusTable();
      if (!row || event.button) return;
      tabbedFrom.current = "";
      const isTappedAgain = matchMedia("(hover: none)").matches && cursor?.row === row && cursor.column === column;
      if (column) moveTo({ row, column }, event.shiftKey);
      else if (!numbers.value.has(row)) moveTo(null);
      else selectRows(event.shiftKey && cursor ? cursor.row : row, row);
      isDragging.current = Boolean(column);
      if (column && (isTappedAgain || (event.detail === 2 && cursor?.row === row))) editCell();
    },
    onMouseOver(/** @type {MouseEvent} */ event) {
      const { row, column } = placeOf(event);
      isDragging.current &&= event.buttons === 1 && !grid.typing.value;
      if (isDragging.current && row && column) moveTo({ row, column }, true);
    },
    onPointerEnter: () => clearTimeout(gapTimer.current),
    onPointerLeave: () => (gapTimer.current = setTimeout(closeGaps, GAP_MILLISECONDS)),
  };
}

export function Grid() {
  const [[scrolled, setScrolled], element, tabbedFrom] = [
    useState(0),
    useRef(/** @type {HTMLElement | null} */ (null)),
    useRef(""),
  ];
  const [areNamesAway, setNamesAway] = useState(false);
  const firstWidth = isEditable.value ? 132 : 76;
  // The widths stay as they are while the designer types.
  const widths = useMemo(
    () =>
      columns.value.map((column) => {
        const lengths = rows
          .peek()
          .slice(0, 300)
          .map((row) => shownText(row, column).replace(/[\u2e80-\uffef]/g, "__").length);
        return Math.min(Math.max(Math.max(headingOf(column).length + 5, ...lengths) * 7.4 + 26, 96), 420);
      }),
    [JSON.stringify([table.value?.set, columns.value.map(({ id }) => id)])],
  );
  const leftOf = (/** @type {number} */ across) =>
    widths.slice(0, across).reduce((sum, width) => sum + width, firstWidth);
  const reveal = useRef(/** @type {(place: CellPlace | null) => void} */ (() => {}));
  reveal.current = (place) => {
    const [at, pane] = [positionOf(place), element.current];
    if (!at || !pane) return;
    const [top, left, covered] = [at.down * ROW_HEIGHT, leftOf(at.across), innerWidth < 800 ? 0 : firstWidth];
    pane.scrollTop = Math.min(top, Math.max(pane.scrollTop, top + 2 * ROW_HEIGHT - pane.clientHeight));
    pane.scrollLeft = Math.min(left - covered, Math.max(pane.scrollLeft, left + widths[at.across] - pane.clientWidth));
  };
  useSignalEffect(() => {
    const place = grid.corner.value;
    requestAnimationFrame(() => reveal.current(place));
  });
  useSignalEffect(() => {
    const fault = grid.wanted.value;
    const row = fault && grid.shown.value.find(({ card }) => card === fault.card);
    if (!fault || !row) return;
    grid.wanted.value = null;
    moveTo({ row: row.id, column: columnFor(fault.column ?? "") });
    focusTable();
  });
  const [shown, at] = [grid.shown.value, positionOf(grid.cursor.value)];
  const first = Math.max(Math.floor(scrolled / ROW_HEIGHT) - SPARE_ROWS, 0);
  const inWindow = shown.slice(first, first + Math.ceil(innerHeight / ROW_HEIGHT) + 2 * SPARE_ROWS);
  const place = at && {
    top: `${at.down * ROW_HEIGHT}px`,
    left: `${leftOf(at.across)}px`,
    width: `${widths[at.across]}px`,
  };
  function onScroll(/** @type {Event} */ event) {
    const across = columns.value.findIndex(({ id }) => id === table.value?.name_column);
    setScrolled(fieldOf(event).scrollTop);
    setNamesAway(across >= 0 && fieldOf(event).scrollLeft > leftOf(across) - firstWidth + 8);
  }
  const hasNone = !shown.some((row) => !row.isNew) && rows.value.length > 0;
  return html`<div
    id="grid"
    ref=${element}
    class=${classes({ scrolls: true, "names-away": areNamesAway })}
    onScroll=${onScroll}
    ...${usePointer(tabbedFrom)}
  >
    <div
      role="grid"
      aria-label="Cards"
      aria-multiselectable="true"
      aria-rowcount=${shown.length + 1}
      style=${{ "--columns": [firstWidth, ...widths].map((width) => `${width}px`).join(" ") }}
    >
      <div role="row" class="headings">
        <div role="columnheader">Row</div>
        ${columns.value.map((column) => html`<${Heading} key=${column.id} column=${column} />`)}
      </div>
      <div role="rowgroup" class="rows" style=${{ height: `${shown.length * ROW_HEIGHT}px` }}>
        <div>${inWindow.map((row, offset) => html`<${Row} key=${row.id} row=${row} index=${first + offset} />`)}</div>
        <${CellEditor} place=${place} tabbedFrom=${tabbedFrom} />
      </div>
    </div>
    ${hasNone && html`<p class="empty">No row matches the search.</p>`}
  </div>`;
}
