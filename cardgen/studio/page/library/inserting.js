// Insert icon, in a cell of the table and in a text on the card.
import { shownText, typedText } from "../design/columns.js";
import { store } from "../store/store.js";
import { focusTable } from "../table/cell_editor.js";
import { saveCell } from "../table/changes.js";
import { table } from "../table/model.js";
import { Button } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { chooseIcon } from "./icons.js";

/** The field keeps the focus, and so its caret, when the button is pressed. @param {Values} props */
const InsertButton = (props) =>
  html`<${Button} onMouseDown=${(/** @type {Event} */ event) => event.preventDefault()} ...${props}>Insert icon<//>`;

/** The text before and after the place for an icon: the caret of a field that is typed in, or else the end. @param {string} text @param {HTMLTextAreaElement | null} field */
function around(text, field) {
  if (field) return [field.value.slice(0, field.selectionStart), field.value.slice(field.selectionEnd)];
  return [text && !text.endsWith(" ") ? `${text} ` : text, ""];
}

export function InsertIconInCell() {
  const { cursor, shown, typing } = store.grid;
  const rowOf = (/** @type {string | undefined} */ id) => shown.value.find((row) => row.id === id);
  function run() {
    const [at, field] = [cursor.value, /** @type {HTMLTextAreaElement | null} */ (document.getElementById("cell"))];
    const [row, set] = [rowOf(at?.row), table.value?.set];
    if (!at || !row) return;
    const [before, after] = around(row.cells[at.column] ?? "", typing.value && field);
    // Opening the picker saves what was typed, and the icon then replaces that text.
    const typed = typing.value && field ? field.value.trim() : (row.cells[at.column] ?? "");
    const since = table.value?.version ?? 0;
    chooseIcon((name) => {
      const now = (table.value?.set === set && rowOf(at.row)) || row;
      const seen = { ...now, cells: { ...now.cells, [at.column]: typed } };
      if (table.value?.set === set) saveCell({ ...at, seen, since, keepsArrows: false }, `${before}{${name}}${after}`);
      focusTable();
    });
  }
  return html`<${InsertButton} disabled=${!rowOf(cursor.value?.row)} run=${run} />`;
}

/** @param {{ text: string, set: (values: Record<string, Plain>) => unknown }} props */
export function InsertIconInText({ text, set }) {
  function run() {
    const focused = document.activeElement;
    const field = focused instanceof HTMLTextAreaElement && focused.ariaLabel === "Text" ? focused : null;
    const [before, after] = around(shownText(text), field);
    chooseIcon((name) => set({ text: typedText(`${before}{${name}}${after}`, text), markup: "true" }));
  }
  return html`<${InsertButton} class="plain small" run=${run} />`;
}
