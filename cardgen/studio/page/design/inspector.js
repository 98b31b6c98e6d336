// Every key of the selected elements, as the server lists them.
import { all, button, byId, chooseFile, fill, hasDraft, inWords, make } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { on, shared } from "../state.js";
import { align, placeFreely, spread } from "./actions.js";
import { PICTURES, giveArt } from "./art.js";
import { following, tokenOf, typedText } from "./columns.js";
import { controlsFor, labelOf } from "./fields.js";
import { toggleCropping } from "./gestures.js";
import { editLayout, flowAround, layerAt, model, placedAt, select, selectedLayers } from "./model.js";
import { columnPicker } from "./pickers.js";
import { pieceSettings } from "./piece.js";

const panel = byId("inspector");
const IN_A_FLOW = ["width", "height", "min_size"];
/** A key that is in none of these goes under More. @type {Record<string, string[]>} */
const SECTIONS = {
  Place: ["box", ...IN_A_FLOW, "rotate"],
  Type: ["font", "font_size", "min_font_size", "color", "bold", "italic", "align", "valign", "line_height", "markup"],
  Picture: ["fit", "zoom", "focus", "mask", "flip"],
  Arrangement: ["gap", "justify", "cross_align", "cell_shape", "columns", "rows", "spaces"],
  Look: ["fill", "stroke", "stroke_width", "radius", "padding", "opacity", "shadow"],
};
let isMoreOpen = false;
let isOutOfDate = false;

/** @param {Key} key @param {Layer[]} layers */
function row(key, layers) {
  const [{ values, path, own, kind }, label] = [layers[0], labelOf(key)];
  const value = values[key.name];
  const set = (/** @type {Plain | null} */ typed) =>
    editLayout(
      `Set ${label.toLowerCase()}`,
      "set_values",
      { paths: layers.map((each) => each.path), values: { [key.name]: typed } },
      { typed: typeof typed === "string" ? typed : "" },
    );
  // The next part may be typed before the server's answer is shown, so the model takes each at once.
  const change = (/** @type {(now: Plain | undefined) => Plain} */ changed) => {
    const now = layerAt(path)?.values ?? values;
    return set((now[key.name] = changed(now[key.name])));
  };
  const isWide = ["text", "box"].includes(key.name);
  const element = make("div", { className: `field ${isWide ? "wide" : ""}` }, [
    make("span", { className: "name", title: key.description }, [key.name === "box" ? "Box, mm" : label]),
    make("div", { className: "controls" }, controlsFor({ key, value, set, change, placed: placedAt(path) })),
    make("span", { className: "extras" }, [
      key.name !== "box" &&
        key.name !== "style" &&
        key.name !== "text" &&
        columnPicker(`${label} from a column`, (column) => set(following(key, column))),
      own.includes(key.name) &&
        key.name !== kind &&
        key.name !== "box" &&
        iconButton("undo", `Reset ${label.toLowerCase()}`, () => set(null)),
    ]),
  ]);
  element.dataset.about = key.description;
  if (key.name === "text") element.append(textPickers(element, String(value ?? ""), set));
  return element;
}

/** @param {HTMLElement} element @param {string} before @param {(typed: string) => unknown} set */
function textPickers(element, before, set) {
  const area = /** @type {HTMLTextAreaElement} */ (element.querySelector("textarea"));
  area.setSelectionRange(area.value.length, area.value.length);
  const insert = (/** @type {Column} */ column) => {
    area.setRangeText(tokenOf(column));
    set(typedText((area.defaultValue = area.value), before));
  };
  const pickers = [
    columnPicker("Show a column", (column) => set(typedText(tokenOf(column), ""))),
    columnPicker("Insert a column", insert),
  ];
  return make(
    "div",
    { className: "line labelled" },
    pickers.map((each, index) => {
      each.append(index ? "Insert a column" : "Show a column");
      return each;
    }),
  );
}

/** @param {Layer[]} layers */
function arranging(layers) {
  const flow = flowAround(layers[0].path);
  if (flow) {
    const about = `The ${flow.kind} “${inWords(flow.path.at(-1) ?? "")}” places this, and shares out its room anew on each card.`;
    return make("div", { className: "remark" }, [
      make("p", {}, [about]),
      button("Place freely", () => placeFreely(flow)),
    ]);
  }
  const buttons = ["left", "centre", "right", "top", "middle", "bottom"].map((name, index) =>
    iconButton(`align-${name}`, `Align ${name}`, () => align(Math.floor(index / 3), index % 3)),
  );
  const spreading = ["across", "down"].map((name, axis) =>
    iconButton(`spread-${name}`, `Spread ${name}`, () => spread(axis), layers.length < 3),
  );
  return make("div", { className: "aligning" }, [...buttons, ...spreading]);
}

/** @param {Layer} layer */
function pictureButtons({ path }) {
  const crop = button(
    model.isCropping ? "Done" : "Drag the picture",
    toggleCropping,
    model.isCropping ? "primary" : "",
  );
  return make("div", { className: "line" }, [
    button("Choose a file", async () => giveArt(await chooseFile(PICTURES), path)),
    Object.assign(crop, {
      disabled: !placedAt(path)?.picture,
      title: "Choose the part that shows. A double click does this too.",
    }),
  ]);
}

/** @param {Layer[]} layers @returns {Child[]} */
function elementSettings(layers) {
  const [{ path, kind }, other] = layers;
  const applies = (/** @type {string} */ name) =>
    layers.every(
      (each) =>
        shared.choices.kinds[each.kind].keys.some((key) => key.name === name) &&
        (flowAround(each.path) ? name !== "box" : !IN_A_FLOW.includes(name)),
    );
  const keys = shared.choices.kinds[kind].keys.filter(
    ({ name }) => applies(name) && !(other && [kind, "box"].includes(name)),
  );
  const rows = (/** @type {string[]} */ names) =>
    names.flatMap((name) => keys.filter((key) => key.name === name).map((key) => row(key, layers)));
  const rest = keys
    .map(({ name }) => name)
    .filter((name) => name !== kind && !Object.values(SECTIONS).flat().includes(name));
  const crumbs = path
    .slice(0, -1)
    .map((id, index) => button(inWords(id), () => select([path.slice(0, index + 1)]), "plain small"));
  const more = make("details", { open: isMoreOpen, ontoggle: () => (isMoreOpen = more.open) }, [
    make("summary", {}, ["More"]),
    ...rows(rest),
  ]);
  return [
    !other && crumbs.length > 0 && make("nav", { className: "crumbs", ariaLabel: "Inside" }, crumbs),
    make(
      "h2",
      { className: "title" },
      other ? [`${layers.length} elements`] : [icon(kind), inWords(path.at(-1) ?? "")],
    ),
    ...rows([kind]),
    kind === "image" && !other && pictureButtons(layers[0]),
    ...Object.entries(SECTIONS).flatMap(([title, names]) => {
      const own = [title === "Place" && arranging(layers), ...rows(names)].filter(Boolean);
      return own.length ? [make("h3", {}, [title === "Type" && kind !== "text" ? "Ink" : title]), ...own] : [];
    }),
    more,
    make("p", { id: "about-key" }),
  ];
}

export function drawInspector(isForced = false) {
  // What is being typed stays, and the rest follows once it is saved.
  if ((isOutOfDate = !isForced && hasDraft(panel))) return;
  const [layers, focused, { scrollTop }] = [selectedLayers(), document.activeElement, panel];
  const [hadFocus, shownFor] = [panel.contains(focused), JSON.stringify(model.selection)];
  if (focused instanceof HTMLElement && hadFocus) focused.blur();
  fill(panel, layers.length ? elementSettings(layers) : pieceSettings());
  const isSame = panel.dataset.shownFor === shownFor;
  panel.dataset.shownFor = shownFor;
  panel.scrollTop = isSame ? scrollTop : 0;
  const nameOf = (/** @type {Element | null} */ each) => each?.ariaLabel ?? each?.textContent;
  const again =
    hadFocus && isSame
      ? all("input, select, textarea, button, summary", panel).find((each) => nameOf(each) === nameOf(focused))
      : undefined;
  again?.focus({ preventScroll: true });
  const isText = (/** @type {unknown} */ each) =>
    each instanceof HTMLTextAreaElement || (each instanceof HTMLInputElement && each.type === "text");
  if (isText(again) && isText(focused)) {
    const { selectionStart, selectionEnd } = /** @type {HTMLInputElement} */ (focused);
    /** @type {HTMLInputElement} */ (again).setSelectionRange(selectionStart, selectionEnd);
  }
}

/** Whether the designer is in the middle of using a control, which a redraw would take from under them. */
export const isInUse = () =>
  panel.matches(":active") ||
  (CSS.supports("selector(:open)") && Boolean(panel.querySelector("select:open, input:open")));

for (const name of ["focusin", "pointerover"]) {
  panel.addEventListener(name, ({ target }) => {
    const about =
      target instanceof HTMLElement ? /** @type {HTMLElement | null} */ (target.closest(".field"))?.dataset.about : "";
    if (about) byId("about-key")?.replaceChildren(about.replaceAll("`", ""));
  });
}
panel.addEventListener("focusout", () => setTimeout(() => isOutOfDate && drawInspector()));
on("edit-content", () => {
  const field = /** @type {HTMLTextAreaElement | null} */ (panel.querySelector("textarea"));
  field?.focus();
  field?.select();
});
