// The one field of the table. It lies on the cursor's cell and takes the keys, so typing replaces the cell's text.
import { batch, effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { store } from "../store/store.js";
import { classes, html } from "../ui/html.js";
import { isComposing } from "../ui/input.js";
import { clearCells, fillDown, saveCell } from "./changes.js";
import { blockOf, textOf } from "./clipboard.js";
import { chooseEffects } from "./effects.js";
import { columns, headingOf, isEditable, nameOf, table } from "./model.js";
import { pasteCells } from "./pasting.js";
import { moveTo, positionOf, selectRows, selected, step } from "./selection.js";

const { grid } = store;
const PAGE = 15;
/** @type {Record<string, number[]>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const field = () => /** @type {HTMLTextAreaElement | null} */ (document.getElementById("cell"));
const cursorRow = () => grid.shown.value[positionOf(grid.cursor.value)?.down ?? -1];

export const focusTable = () => field()?.focus({ preventScroll: true });

/** @param {boolean} saves */
function endTyping(saves) {
  const [draft, text] = [grid.typing.value, field()?.value ?? ""];
  batch(() => {
    grid.typing.value = store.draft.value = null;
    if (draft && saves) saveCell(draft, text);
  });
}

/** @param {boolean} keepsArrows */
function beginTyping(keepsArrows) {
  const [cursor, seen] = [grid.cursor.value, cursorRow()];
  if (!cursor || !seen || !isEditable.value) return;
  batch(() => {
    grid.corner.value = cursor;
    grid.typing.value = { ...cursor, seen, since: table.value?.version ?? 0, keepsArrows };
    store.draft.value = { commit: () => endTyping(true) };
  });
}

/** A cell of effects is put together in a dialog. Braces can still be typed or pasted into it. */
function opensEffects() {
  const [seen, column] = [cursorRow(), columns.value.find(({ id }) => id === grid.cursor.value?.column)];
  if (!seen || column?.type !== "effects" || !isEditable.value) return false;
  const draft = { row: seen.id, column: column.id, seen, since: table.value?.version ?? 0, keepsArrows: true };
  const title = `Effects of ${seen.isNew ? "a new card" : nameOf(seen.cells)}`;
  chooseEffects(title, seen.cells[column.id] ?? "", (text) => saveCell(draft, text));
  return true;
}

/** With the caret at the end of the cell's text. */
export function editCell() {
  const area = field();
  if (grid.typing.value || !area || opensEffects()) return;
  beginTyping(true);
  if (!grid.typing.value) return;
  area.value = cursorRow()?.cells[grid.cursor.value?.column ?? ""] ?? "";
  area.setSelectionRange(area.value.length, area.value.length);
}

/** @param {boolean} isBackwards @returns {boolean} False at the end of the table, where Tab leaves it. */
function tabAlong(isBackwards) {
  store.draft.value?.commit();
  const [at, way] = [positionOf(grid.cursor.value), isBackwards ? -1 : 1];
  if (!at) return false;
  if (at.across + way in columns.value) step(0, way);
  else if (at.down + way in grid.shown.value) step(way, -way * Infinity);
  else return false;
  return true;
}

/** @param {KeyboardEvent} event @param {{ current: string }} tabbedFrom The column to which Enter goes back. @returns {unknown} False if the key is left to the browser. */
function onKey({ key, shiftKey, altKey, ctrlKey, metaKey }, tabbedFrom) {
  const [draft, isCommand, from] = [grid.typing.value, ctrlKey || metaKey, tabbedFrom.current];
  if (key === "Tab") {
    tabbedFrom.current ||= grid.cursor.value?.column ?? "";
    return tabAlong(shiftKey);
  }
  if (key === "Enter" && draft && (altKey || shiftKey)) return document.execCommand("insertText", false, "\n") || true;
  if (!draft && !isCommand && /^[\p{L}\p{N} ]$/u.test(key) && opensEffects()) return true;
  if (key === "Escape") return draft ? endTyping(false) : moveTo(null);
  if (
    key === "Enter" ||
    (key in STEPS && !altKey && !draft?.keepsArrows && !(draft && ["Home", "End"].includes(key)))
  ) {
    const [down, across] =
      key === "Enter" ? [shiftKey ? -1 : 1, 0] : STEPS[key].map((by) => (isCommand && by ? by * Infinity : by));
    tabbedFrom.current = "";
    step(down, across, shiftKey && key !== "Enter");
    if (key === "Enter" && from && grid.cursor.value) moveTo({ ...grid.cursor.value, column: from });
    return true;
  }
  if (draft) return false;
  const rows = grid.shown.value.filter((row) => !row.isNew);
  if (isCommand && key === "a") return rows.length && selectRows(rows[0].id, rows[rows.length - 1].id);
  if (!isEditable.value) return false;
  if (isCommand && key === "d") return fillDown();
  if (key === "Delete" || key === "Backspace") return clearCells();
  return key === "F2" ? editCell() : false;
}

/** @param {ClipboardEvent} event */
function onCopy(event) {
  if (grid.typing.value) return;
  const { rows, columns: own } = selected();
  event.clipboardData?.setData("text/plain", textOf(rows.map((row) => own.map(({ id }) => row.cells[id] ?? ""))));
  event.preventDefault();
  if (event.type === "cut" && isEditable.value) clearCells();
}

/** In the middle of a text it is text. Otherwise it is cells. @param {ClipboardEvent} event */
function onPaste(event) {
  const [area, text] = [field(), event.clipboardData?.getData("text/plain") ?? ""];
  const isWholeCell = area && area.selectionEnd - area.selectionStart === area.value.length;
  if (grid.typing.value && !(isWholeCell && /[\t\n\r]/.test(text))) return;
  event.preventDefault();
  if (!isEditable.value || !text) return;
  endTyping(false);
  pasteCells(blockOf(text));
}

/** @param {{ place: { top: string, left: string, width: string } | null, tabbedFrom: { current: string } }} props */
export function CellEditor({ place, tabbedFrom }) {
  const element = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  // Not by drawing, which comes a moment later: the next key may be there before that.
  useLayoutEffect(
    () =>
      effect(() => {
        const [area, row, column] = [element.current, cursorRow(), grid.cursor.value?.column ?? ""];
        if (!area || grid.typing.value) return;
        // Safari copies nothing unless some text is selected.
        area.value = row?.cells[column] || " ";
        area.readOnly = !row || !isEditable.value;
        area.setSelectionRange(0, area.value.length);
      }),
    [],
  );
  useLayoutEffect(() => () => void (grid.typing.peek() && endTyping(true)), []);
  function onKeyDown(/** @type {KeyboardEvent} */ event) {
    if (!isComposing(event) && onKey(event, tabbedFrom) !== false) event.preventDefault();
  }
  const onTyping = () => grid.typing.value || beginTyping(false);
  const [row, column] = [cursorRow(), columns.value.find(({ id }) => id === grid.cursor.value?.column)];
  const label = row && column ? `${headingOf(column)} of ${row.isNew ? "a new row" : nameOf(row.cells)}` : "Cells";
  return html`<textarea
    id="cell"
    ref=${element}
    class=${classes({ typing: grid.typing.value })}
    style=${place ?? {}}
    rows="1"
    dir="auto"
    aria-label=${label}
    spellcheck=${Boolean(grid.typing.value)}
    autocapitalize="off"
    onKeyDown=${onKeyDown}
    onInput=${onTyping}
    oncompositionstart=${onTyping}
    onCopy=${onCopy}
    onCut=${onCopy}
    onPaste=${onPaste}
    onBlur=${() => document.hasFocus() && endTyping(true)}
    onKeyUp=${(/** @type {KeyboardEvent} */ { key }) => key === "Tab" && !grid.cursor.value && step(0, 0)}
  />`;
}
