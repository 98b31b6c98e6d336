// A block of cells from the clipboard → the rows and columns that it fills, with those that must be added.
import { NOT_PASTED, dismiss, notify, reportUnsaved } from "../store/notices.js";
import { newId, store } from "../store/store.js";
import { listed, loosely, plural, quoted } from "../ui/words.js";
import { fill } from "./changes.js";
import { columns, headingOf, rows, table } from "./model.js";
import { moveTo, range, selected } from "./selection.js";

/** A column of the table or, with `toAdd`, the heading of one that it lacks. @typedef {{ id: string, toAdd?: string }} Target */

const PROMPT = "Say here what it does.";

/** @param {string} text */
function columnHeaded(text) {
  const wanted = loosely(text.trim());
  return columns.value.find((column) => [headingOf(column), column.id].some((own) => loosely(own) === wanted));
}

/** A single match further right may be a card's own word, such as the type "Text". @param {string[]} cells */
const areHeadings = (cells) =>
  Boolean(columnHeaded(cells[0])) || new Set(cells.flatMap((cell) => columnHeaded(cell) ?? [])).size > 1;

/** @param {number} across @returns {Target} */
function unnamedColumn(across) {
  const heading = `Column ${across + 1}`;
  return { id: newId(), toAdd: columnHeaded(heading) ? `${heading} (new)` : heading };
}

/** @param {string[][]} block @param {string} firstRow The id of the row where it begins. @param {Target[]} targets */
function pasteInto(block, firstRow, targets) {
  const shown = store.grid.shown.value;
  const top = shown.findIndex(({ id }) => id === firstRow);
  if (top < 0) return reportUnsaved(NOT_PASTED, ["Its row is no longer on show. Paste it again."]);
  const below = shown.slice(top).filter((row, index) => !index || !row.isRemoved);
  const filled = block.map((_, down) => below[down] ?? { id: newId(), card: null, cells: {}, isNew: true });
  const added = Object.fromEntries(targets.flatMap(({ id, toAdd }) => (toAdd ? [[id, toAdd]] : [])));
  fill("Paste", (down, across) => block[down][across] ?? "", filled, targets, added);
  const present = columns.value.filter((column) => targets.some(({ id }) => id === column.id));
  if (!present.length) return;
  moveTo({ row: filled[0].id, column: present[0].id });
  moveTo({ row: filled.at(-1)?.id ?? "", column: present[present.length - 1].id }, true);
}

/** Each column goes under its heading, whatever their order. @param {string[][]} block @param {string} firstRow @param {number} width */
function pasteUnderHeadings([headings, ...block], firstRow, width) {
  /** @type {Target[]} */
  const targets = [];
  for (let across = 0; across < width; across += 1) {
    const heading = (headings[across] ?? "").trim();
    const known = columnHeaded(heading);
    if (known && !targets.includes(known)) targets.push(known);
    else targets.push(heading ? { id: newId(), toAdd: heading } : unnamedColumn(across));
  }
  const lines = ["The first row was taken as headings."];
  // Without this, names under a heading such as "Titel" would leave every card nameless.
  const names = columns.value.find(({ id }) => id === table.value?.name_column);
  if (names && targets[0].toAdd && !targets.includes(names)) {
    lines.push(`${quoted(targets[0].toAdd)} goes into the column ${quoted(headingOf(names))}.`);
    targets[0] = names;
  }
  const added = targets.flatMap(({ toAdd }) => toAdd ?? []);
  if (added.length) lines.push(`The paste adds ${listed(added)}.`);
  // A new game's one row has a prompt, which must not be printed on the first of the pasted cards.
  const prompted = rows.value.length === 1 && columns.value.find(({ id }) => rows.value[0].cells[id] === PROMPT);
  if (prompted && !targets.includes(prompted)) targets.push(prompted);
  pasteInto(block, firstRow, targets);
  notify(lines.join(" "));
}

/** A new paste takes the place of one that was refused whole. */
function forgetRefusedPastes() {
  store.notices.value.filter(({ text }) => text.startsWith(NOT_PASTED)).forEach(dismiss);
}

/** One value fills the whole range. Rows past the end of the table are added. @param {string[][]} block */
export function pasteCells(block) {
  if (!range.value) return;
  const [own, { top, left }] = [selected(), range.value];
  const width = Math.max(...block.map((cells) => cells.length));
  forgetRefusedPastes();
  if (block.length === 1 && width === 1) {
    const filled = own.rows.filter((row) => own.rows.length === 1 || !row.isNew);
    return fill("Paste", () => block[0][0], filled, own.columns);
  }
  const firstRow = store.grid.shown.value[top].id;
  const mayHaveHeadings = top === 0 && left === 0 && block.length > 1;
  if (mayHaveHeadings && areHeadings(block[0])) return pasteUnderHeadings(block, firstRow, width);
  const pasteAsItIs = () =>
    pasteInto(
      block,
      firstRow,
      Array.from({ length: width }, (_, across) => columns.value[left + across] ?? unnamedColumn(left + across)),
    );
  const lacking = left + width - columns.value.length;
  if (lacking <= 0) return pasteAsItIs();
  const actions = [{ label: `Add ${plural(lacking, "column")} and paste`, run: pasteAsItIs }];
  if (mayHaveHeadings)
    actions.push({
      label: "Paste with the first row as headings",
      run: () => pasteUnderHeadings(block, firstRow, width),
    });
  return reportUnsaved(NOT_PASTED, [`It needs ${plural(lacking, "more column")} on the right.`], "", actions);
}
