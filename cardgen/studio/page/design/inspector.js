// Every key of the selected elements, as the server lists them.
import { InsertIconInText } from "../library/inserting.js";
import { useState } from "preact/hooks";
import { store } from "../store/store.js";
import { Button, IconButton } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icons.js";
import { PICTURES, chooseFiles } from "../ui/input.js";
import { inWords } from "../ui/words.js";
import { align, placeFreely, spread } from "./actions.js";
import { artGiver } from "./art.js";
import { following, tokenOf, typedText } from "./columns.js";
import { controlsFor, labelOf } from "./fields.js";
import { toggleCropping } from "./gestures.js";
import { paintMap } from "./map.js";
import {
  currentCard,
  design,
  expecting,
  flowAround,
  layerAt,
  layoutEditor,
  namesOf,
  placedAt,
  select,
  selectedLayers,
  selection,
} from "./model.js";
import { ColumnPicker } from "./pickers.js";
import { PieceSettings } from "./piece.js";

const IN_A_FLOW = ["width", "height", "min_size"];
/** A key that is in none of these goes under More. @type {Record<string, string[]>} */
const SECTIONS = {
  Place: ["box", ...IN_A_FLOW, "rotate"],
  Type: ["font", "font_size", "min_font_size", "color", "bold", "italic", "align", "valign", "line_height", "markup"],
  Picture: ["fit", "zoom", "focus", "mask", "flip"],
  Arrangement: [
    "arrange",
    "side",
    "count",
    "spread",
    "gap",
    "justify",
    "cross_align",
    "cell_shape",
    "columns",
    "rows",
    "spaces",
  ],
  Look: ["fill", "stroke", "stroke_width", "radius", "padding", "opacity", "shadow"],
};

/** What was typed, for a message if it is refused. @param {Plain | null} value @param {Plain | undefined} old @returns {string} */
function newParts(value, old) {
  if (value === null || typeof value !== "object") return value ?? "";
  const before = new Map(Object.entries(typeof old === "object" ? old : {}));
  const changed = Object.entries(value).filter(
    ([key, part]) => JSON.stringify(part) !== JSON.stringify(before.get(key)),
  );
  return changed.map(([key, part]) => newParts(part, before.get(key))).join(", ");
}

/** @param {{ set: (typed: string) => unknown, children: Child }} props */
function TextPickers({ set, children }) {
  function insert(/** @type {DesignColumn} */ column) {
    const area = /** @type {HTMLTextAreaElement} */ (document.querySelector("#inspector textarea"));
    area.setRangeText(tokenOf(column), area.selectionStart, area.selectionEnd, "end");
    area.dispatchEvent(new Event("input"));
    store.draft.value?.commit();
  }
  return html`<div class="line labelled">
    <${ColumnPicker}
      label="Replace with a column"
      showsLabel
      take=${(/** @type {DesignColumn} */ column) => set(typedText(tokenOf(column), ""))}
    />
    <${ColumnPicker} label="Insert a column" showsLabel take=${insert} />
    ${children}
  </div>`;
}

/** @param {{ setting: Key, layers: Layer[] }} props */
function Row({ setting: key, layers }) {
  const [{ values, path, own, kind }, label, paths] = [layers[0], labelOf(key), layers.map((layer) => layer.path)];
  const [editor, expects, step] = [
    layoutEditor(),
    expecting(paths, [key.name]),
    `Set ${label.toLowerCase()} of ${namesOf(paths)}`,
  ];
  const set = (/** @type {Plain | null} */ typed) =>
    editor(
      step,
      "set_values",
      { paths, values: { [key.name]: typed }, expects },
      { typed: newParts(typed, (layerAt(path)?.values ?? values)[key.name]) },
    );
  const setSeveral = (/** @type {Record<string, Plain>} */ typed) =>
    editor(step, "set_values", { paths, values: typed, expects });
  // One part of a value is changed in the whole as it is by then, since the part before may just have been typed.
  const change = (/** @type {(now: Plain | undefined) => Plain} */ changed) =>
    set(changed((layerAt(path)?.values ?? values)[key.name]));
  const follow = (/** @type {DesignColumn} */ column) =>
    key.type === "colour" && !column.is_colour
      ? editor(step, "choose_colours", { column: column.key, paths, key: key.name, expects })
      : set(following(key, column));
  return html`<div class="field ${["text", "box"].includes(key.name) ? "wide" : ""}" data-about=${key.description}>
    <span class="name" title=${key.description}>${key.name === "box" ? "Box, mm" : label}</span>
    <div class="controls">${controlsFor({ key, value: values[key.name], set, change, placed: placedAt(path) })}</div>
    <span class="extras">
      ${!["box", "style", "text"].includes(key.name) && html`<${ColumnPicker} label="${label} from a column" take=${follow} />`}
      ${own.includes(key.name) && ![kind, "box"].includes(key.name) && html`<${IconButton} icon="undo" label="Reset ${label.toLowerCase()}" run=${() => set(null)} />`}
    </span>
    ${key.name === "text" && html`<${TextPickers} set=${set}><${InsertIconInText} text=${String(values.text ?? "")} set=${setSeveral} /><//>`}
  </div>`;
}

/** @param {{ layers: Layer[] }} props */
function Arranging({ layers }) {
  const flow = flowAround(layers[0].path);
  if (flow)
    return html`<div class="remark">
      <p>
        ${`The ${flow.kind} “${inWords(flow.path.at(-1) ?? "")}” places this, and shares out its room anew on each card.`}
      </p>
      <${Button} run=${() => placeFreely(flow)}>Place freely<//>
    </div>`;
  return html`<div class="aligning">
    ${["left", "centre", "right", "top", "middle", "bottom"].map((name, index) => html`<${IconButton} icon="align-${name}" label="Align ${name}" run=${() => align(Math.floor(index / 3), index % 3)} />`)}
    ${["across", "down"].map((name, axis) => html`<${IconButton} icon="spread-${name}" label="Spread ${name}" disabled=${layers.length < 3} run=${() => spread(axis)} />`)}
  </div>`;
}

/** @param {{ path: string[] }} props */
function PictureButtons({ path }) {
  const [isCropping, give] = [store.canvas.isCropping.value, artGiver()];
  return html`<div class="line">
    <${Button} run=${async () => give((await chooseFiles(PICTURES))[0], path)}>Choose a file<//>
    <${Button}
      class=${isCropping ? "primary" : ""}
      disabled=${!placedAt(path)?.picture}
      title="Choose the part that shows. A double click does this too."
      run=${toggleCropping}
      >${isCropping ? "Done" : "Drag the picture"}<//
    >
  </div>`;
}

/** @param {{ layers: Layer[], isMoreOpen: boolean, setMoreOpen: (isOpen: boolean) => void }} props */
function ElementSettings({ layers, isMoreOpen, setMoreOpen }) {
  const [[{ path, kind }, other], kinds] = [layers, store.choices.value.value?.kinds ?? {}];
  const applies = (/** @type {string} */ name) =>
    layers.every(
      (layer) =>
        kinds[layer.kind].keys.some((key) => key.name === name) &&
        (flowAround(layer.path) ? name !== "box" : !IN_A_FLOW.includes(name)),
    );
  const keys = kinds[kind].keys.filter(({ name }) => applies(name) && !(other && [kind, "box"].includes(name)));
  const rows = (/** @type {string[]} */ names) =>
    names.flatMap((name) =>
      keys
        .filter((key) => key.name === name)
        .map((key) => html`<${Row} key=${name} setting=${key} layers=${layers} />`),
    );
  const rest = keys
    .map(({ name }) => name)
    .filter((name) => name !== kind && !Object.values(SECTIONS).flat().includes(name));
  const grid = [path, path.slice(0, -1)].find((own) => layerAt(own)?.kind === "grid");
  const crumbs = path
    .slice(0, -1)
    .map(
      (id, index) =>
        html`<${Button} class="plain small" run=${() => select([path.slice(0, index + 1)])}>${inWords(id)}<//>`,
    );
  return html`${!other && crumbs.length > 0 && html`<nav class="crumbs" aria-label="Inside">${crumbs}</nav>`}
    <h2 class="title">
      ${other ? `${layers.length} elements` : html`<${Icon} name=${kind} />${inWords(path.at(-1) ?? "")}`}
    </h2>
    ${rows([kind])}${kind === "image" && !other && html`<${PictureButtons} path=${path} />`}
    ${grid && !other && html`<div class="line"><${Button} run=${() => paintMap(grid)}>Paint the map…<//></div>`}
    ${Object.entries(SECTIONS).map(
      ([title, names]) =>
        rows(names).length > 0 &&
        html`<h3>${title === "Type" && kind !== "text" ? "Ink" : title}</h3>
          ${title === "Place" && html`<${Arranging} layers=${layers} />`}${rows(names)}`,
    )}
    <details
      open=${isMoreOpen}
      onToggle=${(/** @type {Event} */ { target }) => setMoreOpen(/** @type {HTMLDetailsElement} */ (target).open)}
    >
      <summary>More</summary>
      ${isMoreOpen && rows(rest)}
    </details>`;
}

/** @param {Event} event */
function explain({ target, currentTarget }) {
  const about = target instanceof Element && target.closest("[data-about]")?.getAttribute("data-about");
  if (about) /** @type {HTMLElement} */ (currentTarget).dataset.explained = about.replaceAll("`", "");
}

export function Inspector() {
  const [layers, [isMoreOpen, setMoreOpen]] = [selectedLayers(), useState(false)];
  // Another element gets fields of its own, so that nothing typed for one can reach the next.
  const key = JSON.stringify([currentCard.value?.set, design.value?.side, selection.value]);
  return html`<aside
    id="inspector"
    key=${key}
    aria-label="Inspector"
    data-explained="Point at a setting to see what it does."
    onFocusIn=${explain}
    onPointerOver=${explain}
  >
    ${layers.length ? html`<${ElementSettings} layers=${layers} isMoreOpen=${isMoreOpen} setMoreOpen=${setMoreOpen} />` : html`<${PieceSettings} />`}
  </aside>`;
}
