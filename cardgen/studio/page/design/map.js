// Paints a grid's map with kinds of cell, each of which has a colour and an icon.
import { effect, signal } from "@preact/signals";
import { settings, useSettings } from "../forms/model.js";
import { chooseIcon } from "../library/icons.js";
import { closeDialog, complain, openDialog } from "../store/notices.js";
import { ask, problemOf, showingProgress } from "../store/server.js";
import { store } from "../store/store.js";
import { Button, Dialog, Input, Labelled } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { folded } from "../ui/words.js";
import { currentCard, design, layout, layoutEditor } from "./model.js";
import { Swatch } from "./text_box.js";

const [HOLE, MOST] = ["-", 40];
const NEW_COLOURS = ["#f3dfae", "#8fc98f", "#a9b1ba", "#e9967a", "#c9a7e0", "#fdf8ea"];
const HEX_STEP = Math.sqrt(3) / 2;

/** A cell's corners, where the cells are 1 apart. @param {GridMap} map @param {number} x @param {number} y */
function cornersOf({ cell_shape, shifted }, x, y) {
  if (cell_shape === "square")
    return [
      [x, y],
      [x + 1, y],
      [x + 1, y + 1],
      [x, y + 1],
    ];
  const [along, line] = cell_shape === "hex" ? [x, y] : [y, x];
  const middle = [along + (line % 2 === Number(shifted === "even") ? 1 : 0.5), line * HEX_STEP + 1 / Math.sqrt(3)];
  return [0, 1, 2, 3, 4, 5].map((corner) => {
    const point = [Math.sin, Math.cos].map((wave, axis) => middle[axis] + wave((corner * Math.PI) / 3) / Math.sqrt(3));
    return cell_shape === "hex" ? point : point.reverse();
  });
}

/** The place of a column among the kinds' headings, or -1. @param {GridMap} map @param {string[]} names */
const columnOf = ({ kinds }, ...names) => kinds[0].findIndex((heading) => names.includes(folded(heading)));

/** @param {string | undefined} typed */
const onScreen = (typed = "") => layout.value?.palette_on_screen[typed] ?? settings.value?.colours[typed] ?? typed;

/** @param {{ map: GridMap, paint: (x: number, y: number) => void }} props */
function Cells({ map, paint }) {
  const [colour, icon] = [columnOf(map, "colour", "color"), columnOf(map, "icon")];
  const cells = map.rows.flatMap((row, y) => row.map((sign, x) => ({ x, y, sign, corners: cornersOf(map, x, y) })));
  const [width, height] = [0, 1].map((axis) =>
    Math.max(...cells.flatMap(({ corners }) => corners.map((point) => point[axis]))),
  );
  function onPointer(/** @type {PointerEvent} */ { buttons, clientX, clientY }) {
    const cell = buttons === 1 && document.elementFromPoint(clientX, clientY)?.closest("[data-cell]");
    const [x, y] = (cell && cell.getAttribute("data-cell")?.split(" ").map(Number)) || [];
    if (cell) paint(x, y);
  }
  return html`<svg
    class="map"
    role="img"
    aria-label="The map"
    viewBox="-0.05 -0.05 ${width + 0.1} ${height + 0.1}"
    onPointerDown=${onPointer}
    onPointerMove=${onPointer}
  >
    ${cells.map(({ x, y, sign, corners }) => {
      const kind = map.kinds.slice(1).find(([own]) => own === sign);
      const [left, top] = [0, 1].map((axis) => corners.reduce((sum, point) => sum + point[axis], 0) / corners.length);
      return html`<g data-cell="${x} ${y}" class=${sign === HOLE ? "hole" : ""}>
        <polygon points=${corners.join(" ")} fill=${onScreen(kind?.[colour]) || "white"} />
        ${kind && (kind[icon] || colour < 0) && html`<text x=${left} y=${top}>${(kind[columnOf(map, "name")] || sign).slice(0, 2)}</text>`}
      </g>`;
    })}
  </svg>`;
}

/** The painting outlasts its dialog, which gives way to that of the icons. @param {GridMap} first */
const paintingOf = (first) => ({ first, map: signal(first), brush: signal(first.kinds[1]?.[0] ?? HOLE) });

/** @param {{ painting: ReturnType<typeof paintingOf>, save: (map: GridMap) => Promise<unknown> }} props */
function MapDialog({ painting, save }) {
  const [{ first }, map, brush, [headings, ...kinds]] = [
    painting,
    painting.map.value,
    painting.brush.value,
    painting.first.kinds,
  ];
  const setMap = (/** @type {GridMap} */ changed) => (painting.map.value = changed);
  const setBrush = (/** @type {string} */ sign) => (painting.brush.value = sign);
  useSettings();
  const [name, colour, icon] = [columnOf(map, "name"), columnOf(map, "colour", "color"), columnOf(map, "icon")];
  /** @param {"rows" | "kinds"} part @param {number} row @param {number} column @param {string} text */
  function setCell(part, row, column, text) {
    const now = painting.map.value;
    setMap({ ...now, [part]: now[part].with(row, now[part][row].with(column, text)) });
  }
  const reopen = () => openDialog(html`<${MapDialog} painting=${painting} save=${save} />`);
  function pickIcon(/** @type {number} */ row) {
    chooseIcon((chosen) => setCell("kinds", row, icon, chosen));
    const stop = effect(() => {
      if (store.dialog.value) return;
      stop();
      setTimeout(reopen);
    });
  }
  function addKind() {
    const sign =
      [..."abcdefghijklmnopqrstuvwxyz"].find((letter) => !map.kinds.some(([own]) => own.toLowerCase() === letter)) ??
      `k${map.kinds.length}`;
    const cells = {
      0: sign,
      [name]: `Kind ${map.kinds.length}`,
      [colour]: NEW_COLOURS[(map.kinds.length - 2 + NEW_COLOURS.length) % NEW_COLOURS.length],
    };
    setMap({ ...map, kinds: [...map.kinds, headings.map((_, column) => cells[column] ?? "")] });
    setBrush(sign);
  }
  const resize = (/** @type {number} */ across, /** @type {number} */ down) =>
    [across, down].every(
      (count) =>
        Number.isInteger(count) && count >= 1 && count <= Math.max(MOST, first.rows.length, first.rows[0].length),
    ) &&
    setMap({
      ...map,
      rows: Array.from({ length: down }, (_, y) =>
        Array.from({ length: across }, (_, x) => map.rows[y]?.[x] ?? first.rows[y]?.[x] ?? kinds[0]?.[0] ?? HOLE),
      ),
    });
  const paint = (/** @type {number} */ x, /** @type {number} */ y) => setCell("rows", y, x, brush);
  const chooser = (/** @type {string} */ sign, /** @type {string} */ label) =>
    html`<input
      type="radio"
      name="brush"
      aria-label="Paint with ${label}"
      checked=${brush === sign}
      onChange=${() => setBrush(sign)}
    />`;
  async function submit() {
    closeDialog();
    if (!(await save(map))) reopen();
  }
  return html`<${Dialog} title="Paint the map" isWide submit=${submit}>
    <p class="about">Choose a kind of cell, and click or drag over the map.</p>
    <div class="painting">
      <div class="map-legend">
        ${map.kinds.slice(1).map((kind, index) => {
          const label = kind[name] || kind[0];
          const set = (/** @type {number} */ column) => (/** @type {string} */ text) =>
            setCell("kinds", index + 1, column, text);
          return html`<div key=${kind[0]} class="line">
            ${chooser(kind[0], label)}
            ${colour >= 0 && html`<${Swatch} label="the colour of ${label}" hex=${/^#/.test(onScreen(kind[colour])) ? onScreen(kind[colour]) : undefined} set=${set(colour)} />`}
            ${name >= 0 ? html`<${Input} aria-label="Name of kind ${index + 1}" value=${kind[name]} set=${set(name)} />` : label}
            ${icon >= 0 && html`<${Button} aria-label="Icon of ${label}" run=${() => pickIcon(index + 1)}><span>${kind[icon] || "Icon…"}</span><//>`}
          </div>`;
        })}
        <label class="line">${chooser(HOLE, "no cell")}No cell</label>
        <p><${Button} run=${addKind}>Add a kind of cell<//></p>
        <div class="fields">
          <${Labelled} label="Columns"
            ><${Input}
              type="number"
              min="1"
              value=${String(map.rows[0].length)}
              set=${(/** @type {string} */ count) => resize(Number(count), map.rows.length)}
          /><//>
          <${Labelled} label="Rows"
            ><${Input}
              type="number"
              min="1"
              value=${String(map.rows.length)}
              set=${(/** @type {string} */ count) => resize(map.rows[0].length, Number(count))}
          /><//>
        </div>
      </div>
      <${Cells} map=${map} paint=${paint} />
    </div>
    <menu><button class="primary">Save the map</button></menu>
  <//>`;
}

/** @param {string[]} path Of a grid. */
export async function paintMap(path) {
  const where = {
    game: store.address.value.game,
    set: currentCard.value?.set ?? "",
    side: design.value?.side ?? "face",
  };
  const editor = layoutEditor();
  try {
    /** @type {GridMap} */
    const was = await showingProgress(ask("map", { ...where, path: JSON.stringify(path) }));
    const save = (/** @type {GridMap} */ painted) => editor("Paint the map", "paint_map", { path, painted, was });
    openDialog(html`<${MapDialog} painting=${paintingOf(was)} save=${save} />`);
  } catch (fault) {
    complain(problemOf(fault));
  }
}
