// The list of layers, topmost first, and the buttons that add to it.
import { all, byId, chooseFile, fill, inWords, make } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { shared } from "../state.js";
import { add, duplicate, remove, restack } from "./actions.js";
import { PICTURES, giveArt } from "./art.js";
import { shownText } from "./columns.js";
import { flowAround, isSame, isSelected, model, placedAt, select, selectedLayers } from "./model.js";
import { chooseIcon } from "./pickers.js";
import { drawHover, stage } from "./stage.js";

/** A box in the middle of what it goes into, in shares of that. @param {number} across @param {number} down */
function middle(across, down) {
  const [only] = selectedLayers();
  const [width, height] = (only?.children && placedAt(only.path)?.box.slice(2)) || model.design.shown?.size || [63, 88];
  const [w, h] = [across * width, down ? down * height : across * width];
  return [(width - w) / 2, (height - h) / 2, w, h].map((length) => String(Math.round(length * 2) / 2));
}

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
  image: async () => giveArt(await chooseFile(PICTURES), null),
  icon: async () => add("icon", { icon: await chooseIcon(), box: middle(0.16, 0) }),
  shape: () => add("shape", { shape: "rect", box: middle(0.35, 0), fill: "#e9a23b", radius: "2" }),
  grid: () => add("grid", { grid: {}, box: middle(0.7, 0), columns: "4", rows: "4" }),
  track: () => add("track", { track: {}, box: middle(0.8, 0.8), spaces: "20" }),
};

/** @param {string} kind */
const addNew = (kind) =>
  (
    NEW[kind] ??
    (() => add(kind, { [kind]: shared.choices.kinds[kind].about ? {} : "", box: middle(0.7, 0.25), stroke: "#888888" }))
  )();

/** @param {Layer} layer @param {MouseEvent | KeyboardEvent} event */
function choose({ path }, { shiftKey, ctrlKey, metaKey }) {
  const others = model.selection.filter((each) => !isSame(each, path));
  select(shiftKey || ctrlKey || metaKey ? [...others, ...(isSelected(path) ? [] : [path])] : [path]);
}

/** A row or column lists its elements as they are read. @param {Layer[]} layers @returns {Layer[]} */
const listed = (layers) =>
  (layers[0] && flowAround(layers[0].path) ? layers : layers.toReversed()).flatMap((each) => [
    each,
    ...listed(each.children ?? []),
  ]);

/** @param {Layer} layer @param {number} index @param {Layer[]} layers */
function itemOf(layer, index, layers) {
  const { path, kind, values } = layer;
  const [isChosen, placed] = [isSelected(path), placedAt(path)];
  const content = kind === "shape" || layer.children ? "" : shownText(String(values[kind] ?? ""));
  const item = make(
    "div",
    {
      role: "treeitem",
      ariaLevel: String(path.length),
      ariaSelected: String(isChosen),
      ariaLabel: path.at(-1),
      className: placed ? "" : "absent",
      tabIndex: isChosen || (!index && !model.selection.length) ? 0 : -1,
      title: placed ? "" : "Nothing of it shows on this card",
      onclick: (event) => choose(layer, event),
      onpointerenter: () => drawHover(placed),
      onpointerleave: () => drawHover(undefined),
    },
    [
      icon(kind),
      make("span", {}, [inWords(path.at(-1) ?? "")]),
      make("small", {}, [content.includes("{") ? "" : content]),
    ],
    { depth: path.length - 1 },
  );
  item.onkeydown = (event) => {
    const next = layers[index + ({ ArrowUp: -1, ArrowDown: 1, " ": 0, Enter: 0 }[event.key] ?? NaN)];
    if (!next) return;
    event.preventDefault();
    choose(next, event);
    (event.key === "Enter" ? stage : all("[role=treeitem]")[layers.indexOf(next)]).focus();
  };
  return item;
}

export function drawLayers() {
  const [list, layers] = [byId("layers"), listed(model.design.layout?.layers ?? [])];
  const focused = all("[role=treeitem]").indexOf(/** @type {HTMLElement} */ (document.activeElement));
  fill(list, layers.map(itemOf));
  all("[role=treeitem]")[focused]?.focus();
  list.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  const [count, up] = [model.selection.length, model.selection[0] && flowAround(model.selection[0]) ? -1 : 1];
  const tool = all("button", byId("layer-tools")).indexOf(/** @type {HTMLElement} */ (document.activeElement));
  fill(byId("layer-tools"), [
    iconButton("up", "Move up the list", () => restack(up), count !== 1),
    iconButton("down", "Move down the list", () => restack(-up), count !== 1),
    iconButton("copy", "Copy (Ctrl+D)", duplicate, !count),
    iconButton("remove", "Remove (Delete)", remove, !count),
  ]);
  all("button", byId("layer-tools"))[tool]?.focus();
  if (!byId("palette").childElementCount) {
    fill(
      byId("palette"),
      Object.entries(shared.choices.kinds).map(([kind, { about }]) =>
        make("button", { className: "plain", title: about, ariaLabel: `Add ${kind}`, onclick: () => addNew(kind) }, [
          icon(kind),
          inWords(kind),
        ]),
      ),
    );
  }
  for (const each of all("button", byId("palette"))) each.toggleAttribute("disabled", !model.design.layout);
}
