// The list of layers, topmost first, and the buttons that add to it.
import { chooseIcon } from "../library/icons.js";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { openDialog } from "../store/notices.js";
import { store } from "../store/store.js";
import { AskForText, Button, IconButton } from "../ui/controls.js";
import { classes, html } from "../ui/html.js";
import { Icon } from "../ui/icons.js";
import { PICTURES, chooseFiles, fieldOf, isComposing } from "../ui/input.js";
import { inWords } from "../ui/words.js";
import { add, duplicate, group, moveLayer, remove, restack } from "./actions.js";
import { askWherePictureGoes } from "./art.js";
import { shownText } from "./columns.js";
import {
  editLayout,
  flowAround,
  isSame,
  isSelected,
  isWithin,
  layersIn,
  layout,
  placedAt,
  select,
  selectedLayers,
  selection,
  shown,
} from "./model.js";
import { stageElement } from "./viewport.js";

const DRAGGED = "application/x-cardgen-layer";

/** A box in the middle of what it goes into, in shares of that. @param {number} across @param {number} down */
function middle(across, down) {
  const [only] = selectedLayers();
  const [width, height] = (only?.children && placedAt(only.path)?.box.slice(2)) || shown.value?.size || [63, 88];
  const [own, high] = [across * width, down ? down * height : across * width];
  return [(width - own) / 2, (height - high) / 2, own, high].map((length) => String(Math.round(length * 2) / 2));
}

/** @param {string} kind */
const addEmpty = (kind) =>
  add(kind, {
    [kind]: store.choices.value.value?.kinds[kind].about ? {} : "",
    box: middle(0.7, 0.25),
    stroke: "#888888",
  });

/** What a new element of each kind starts as. @type {Record<string, () => unknown>} */
const NEW = {
  text: () =>
    add("text", {
      text: "New text",
      box: middle(0.6, 0.12),
      font_size: "11",
      min_font_size: "5",
      align: "center",
      valign: "middle",
    }),
  image: async () => askWherePictureGoes((await chooseFiles(PICTURES))[0]),
  icon: () => chooseIcon((icon) => add("icon", { icon, box: middle(0.16, 0) })),
  shape: () => add("shape", { shape: "rect", box: middle(0.35, 0), fill: "#e9a23b", radius: "2" }),
  grid: () => add("grid", { grid: {}, box: middle(0.7, 0), columns: "4", rows: "4" }),
  track: () => add("track", { track: {}, box: middle(0.8, 0.8), spaces: "20" }),
  pieces: () =>
    openDialog(
      html`<${AskForText}
        title="Add pieces"
        label="Cards to show"
        about="Shows other cards of the game on this one. Name them between commas, or name a set."
        take=${(/** @type {string} */ pieces) => add("pieces", { pieces, box: middle(0.8, 0.4) })}
      />`,
    ),
  group: () => (selection.value.length ? group() : addEmpty("group")),
};

/** @param {Layer} layer @param {MouseEvent | KeyboardEvent} event */
function choose({ path }, { shiftKey, ctrlKey, metaKey }) {
  const others = selection.value.filter((own) => !isSame(own, path));
  select(shiftKey || ctrlKey || metaKey ? [...others, ...(isSelected(path) ? [] : [path])] : [path]);
}

/** A row or column lists its elements as they are read. @param {Layer[]} layers @returns {Layer[]} */
const listed = (layers) =>
  (layers[0] && flowAround(layers[0].path) ? layers : layers.toReversed()).flatMap((layer) => [
    layer,
    ...listed(layer.children ?? []),
  ]);

/** @param {DragEvent} event @param {Layer} layer */
function zoneOf(event, { children }) {
  const { top, height } = fieldOf(event).getBoundingClientRect();
  const share = (event.clientY - top) / height;
  return children && share > 0.25 && share < 0.8 ? "inside" : share < 0.5 ? "above" : "below";
}

/** @param {string[]} path @param {Layer} target @param {string} zone */
function dropLayer(path, target, zone) {
  if (isWithin(target.path, path)) return;
  const inside = zone === "inside" ? target.path : target.path.slice(0, -1);
  const others = layersIn(inside).filter((layer) => !isSame(layer.path, path));
  const isPaintedAfter = (zone === "above") !== Boolean(flowAround(target.path));
  const index = others.findIndex((layer) => isSame(layer.path, target.path));
  moveLayer(path, inside, zone === "inside" ? others.at(-1) : others[isPaintedAfter ? index : index - 1]);
}

/** @param {{ path: string[], done: () => void }} props */
function Renaming({ path, done }) {
  const [element, isOver, name] = [
    useRef(/** @type {HTMLInputElement | null} */ (null)),
    useRef(false),
    inWords(path.at(-1) ?? ""),
  ];
  useLayoutEffect(() => {
    element.current?.focus();
    element.current?.select();
  }, []);
  function finish(/** @type {boolean} */ saves) {
    const typed = element.current?.value.trim();
    if (isOver.current) return;
    isOver.current = true;
    done();
    if (saves && typed && typed !== name)
      editLayout(`Rename “${path.at(-1)}”`, "rename", { path, name: typed }, { typed });
  }
  function onKeyDown(/** @type {KeyboardEvent} */ event) {
    event.stopPropagation();
    if (isComposing(event) || !["Enter", "Escape"].includes(event.key)) return;
    finish(event.key === "Enter");
    stageElement().focus();
  }
  return html`<input
    ref=${element}
    class="renaming"
    aria-label="Name of the layer"
    defaultValue=${name}
    onKeyDown=${onKeyDown}
    onBlur=${() => finish(true)}
    onClick=${(/** @type {Event} */ event) => event.stopPropagation()}
  />`;
}

/** @param {{ layer: Layer, index: number, layers: Layer[], isRenaming: boolean, rename: (path: string[] | null) => void }} props */
function Item({ layer, index, layers, isRenaming, rename }) {
  const [{ path, kind, values }, [zone, setZone]] = [layer, useState("")];
  const [isChosen, placed, element] = [
    isSelected(path),
    placedAt(path),
    useRef(/** @type {HTMLElement | null} */ (null)),
  ];
  const content = kind === "shape" || layer.children ? "" : shownText(String(values[kind] ?? ""));
  useLayoutEffect(
    () => void (isChosen && innerWidth >= 800 && element.current?.scrollIntoView({ block: "nearest" })),
    [isChosen],
  );
  function onClick(/** @type {MouseEvent} */ event) {
    choose(layer, event);
    stageElement().focus({ preventScroll: true }); // So that the arrow keys nudge it.
  }
  function onKeyDown(/** @type {KeyboardEvent} */ event) {
    const next = layers[index + ({ ArrowUp: -1, ArrowDown: 1, " ": 0, Enter: 0 }[event.key] ?? NaN)];
    if (event.key === "F2") rename(path);
    if (!next) return;
    event.preventDefault();
    choose(next, event);
    const item = /** @type {HTMLElement | undefined} */ (
      element.current?.parentElement?.children[layers.indexOf(next)]
    );
    (event.key === "Enter" ? stageElement() : item)?.focus();
  }
  const dragging = {
    draggable: !isRenaming,
    onDragStart: (/** @type {DragEvent} */ { dataTransfer }) => dataTransfer?.setData(DRAGGED, JSON.stringify(path)),
    onDragOver(/** @type {DragEvent} */ event) {
      if (!event.dataTransfer?.types.includes(DRAGGED)) return;
      event.preventDefault();
      setZone(zoneOf(event, layer));
    },
    onDragLeave: () => setZone(""),
    onDrop(/** @type {DragEvent} */ event) {
      const dragged = event.dataTransfer?.getData(DRAGGED);
      setZone("");
      if (dragged) dropLayer(JSON.parse(dragged), layer, zoneOf(event, layer));
    },
  };
  return html`<div
    role="treeitem"
    ref=${element}
    aria-level=${path.length}
    aria-selected=${isChosen}
    aria-label=${path.at(-1)}
    class=${classes({ absent: !placed, [zone]: zone })}
    tabindex=${isChosen || (!index && !selection.value.length) ? 0 : -1}
    title=${placed ? undefined : "Nothing of it shows on this card"}
    style=${{ "--depth": String(path.length - 1) }}
    onClick=${onClick}
    onDblClick=${() => rename(path)}
    onKeyDown=${onKeyDown}
    ...${dragging}
    onPointerEnter=${() => (store.canvas.hovered.value = placed)}
    onPointerLeave=${() => (store.canvas.hovered.value = undefined)}
  >
    <${Icon} name=${kind} />
    ${isRenaming ? html`<${Renaming} path=${path} done=${() => rename(null)} />` : html`<span>${inWords(path.at(-1) ?? "")}</span><small>${content.includes("{") ? "" : content}</small>`}
  </div>`;
}

export function Layers() {
  const [renamed, rename] = useState(/** @type {string[] | null} */ (null));
  const [layers, count] = [listed(layersIn([])), selection.value.length];
  const up = count && flowAround(selection.value[0]) ? -1 : 1;
  return html`<aside id="outline" aria-label="Layers">
    <h2>Add</h2>
    <div id="palette">
      ${Object.entries(store.choices.value.value?.kinds ?? {}).map(([kind, { about }]) => {
        const groups = kind === "group" && count > 0;
        return html`<${Button}
          class="plain"
          title=${groups ? "Group what is selected (Ctrl+G)" : about}
          aria-label=${groups ? "Group" : `Add ${kind}`}
          disabled=${!layout.value}
          run=${NEW[kind] ?? (() => addEmpty(kind))}
          ><${Icon} name=${kind} />${inWords(kind)}<//
        >`;
      })}
    </div>
    <h2>Layers</h2>
    <div id="layers" role="tree" aria-label="Layers" aria-multiselectable="true">
      ${layers.map((layer, index) => html`<${Item} key=${layer.path.join("/")} layer=${layer} index=${index} layers=${layers} rename=${rename} isRenaming=${Boolean(renamed && isSame(renamed, layer.path))} />`)}
    </div>
    <div id="layer-tools" class="tools">
      <${IconButton} icon="up" label="Move up the list" disabled=${count !== 1} repeats run=${() => restack(up)} />
      <${IconButton} icon="down" label="Move down the list" disabled=${count !== 1} repeats run=${() => restack(-up)} />
      <${IconButton} icon="rename" label="Rename" disabled=${count !== 1} run=${() => rename(selection.value[0])} />
      <${IconButton} icon="copy" label="Copy (Ctrl+D)" disabled=${!count} run=${duplicate} />
      <${IconButton} icon="remove" label="Remove (Delete)" disabled=${!count} run=${remove} />
    </div>
  </aside>`;
}
