// What the inspector shows when nothing is selected: the piece, its colours, and the game.
import { edit } from "../api.js";
import { button, inWords, make, plural } from "../dom.js";
import { notify } from "../notices.js";
import { remember, shared } from "../state.js";
import { list, swatch, textBox } from "./fields.js";
import { currentCard, currentSet, editLayout, model } from "./model.js";

/** The height may be typed before the new width is shown. @type {WeakMap<Side, string[]>} */
const typedSizes = new WeakMap();

/** @param {string} label @param {Child[]} controls */
const field = (label, ...controls) =>
  make("div", { className: "field plain-field" }, [
    make("span", { className: "name" }, [label]),
    make("div", { className: "line" }, controls),
  ]);

/** @param {string} label @param {string} name @param {Values} values */
const editSet = (label, name, values) => edit(model.design, label, name, { set: currentCard()?.set, ...values });

/** @param {string | null} name */
export async function useBack(name) {
  if (await editLayout(name ? "Add a back" : "Remove the back", "use_design", { side: "back", name }))
    remember({ side: name ? "back" : "" });
}

/** While the offer stands, the elements are still those of this size. @type {{ notice?: HTMLElement, size?: number[] }} */
let unscaled = {};

/** @param {Side} shown @param {Plain} value */
async function resize(shown, value) {
  const [set, size] = [currentCard()?.set, unscaled.notice?.isConnected ? unscaled.size : shown.size];
  if (!(await editSet("Set the size", "set_piece", { key: "size", value }))) return;
  const scale = () => editSet("Scale the design", "scale", { set, drawn_for: size });
  unscaled = { size, notice: notify("Text and pictures have kept their sizes.", "Scale them to fit", scale) };
}

/** @param {Side} shown @param {Layout} layout */
function size(shown, { shape }) {
  const set = (/** @type {string} */ key) => (/** @type {Plain | null} */ value) =>
    value && editSet(`Set the ${key}`, "set_piece", { key, value });
  const typed = typedSizes.get(shown) ?? shown.size.map((length) => String(Number(length.toFixed(2))));
  typedSizes.set(shown, typed);
  const sizes = Object.entries(shared.choices.sizes);
  const named = sizes.find(([, own]) => own.join() === typed.join())?.[0] ?? "";
  const options = [...sizes.map(([name, own]) => [name, `${inWords(name)}, ${own.join(" × ")}`]), ["", "Another size"]];
  const sides = ["Card width", "Card height"].map((label, index) =>
    textBox(label, typed[index], (value) => {
      if (!value) return;
      typed[index] = String(value);
      resize(shown, [...typed]);
    }),
  );
  return [
    field(
      "Size",
      list("Size", options, named, (name) => name && resize(shown, name)),
    ),
    field("In mm", sides[0], "×", sides[1]),
    field(
      "Shape",
      list(
        "Shape",
        [
          ["rect", "Rectangle"],
          ["round", "Round"],
          ["hex", "Hexagon"],
        ],
        shape,
        set("shape"),
      ),
    ),
    field(
      "Safe margin",
      textBox("Safe margin", String(Number(shown.safe.toFixed(2))), set("safe")),
      make("small", {}, ["mm"]),
    ),
  ];
}

/** @param {Layout} layout */
function colours({ palette }) {
  const set = (/** @type {string} */ name) => (/** @type {Plain | null} */ value) =>
    value && editLayout("Set a colour", "set_colour", { name, value });
  const rows = Object.entries(palette).map(([name, hex]) =>
    field(inWords(name), swatch(name, hex, set(name)), textBox(`Colour ${name}`, hex, set(name))),
  );
  return rows.length ? [make("h3", {}, ["Colours"]), ...rows] : [];
}

function game() {
  const [own, { title, lang }] = [currentSet(), shared.session];
  return [
    make("h3", {}, ["Game"]),
    field(
      "Title",
      textBox(
        "Title",
        title,
        (typed) => typed && edit(model.design, "Set the title", "set_title", { lang, title: typed }),
      ),
    ),
    field(
      "Pieces wanted",
      textBox(
        "Pieces wanted",
        String(own?.total ?? ""),
        (total) => editSet("Set the total", "set_total", { total: total ?? "" }),
        "any",
      ),
    ),
    make("small", {}, [
      `This set has ${plural(own?.pieces ?? 0, "piece")}. State the number, and Check will notice one that goes missing.`,
    ]),
  ];
}

/** @returns {Child[]} */
export function pieceSettings() {
  const { shown, layout, side = "face", has_back } = model.design;
  if (!shown || !layout)
    return [
      make("p", { className: "remark" }, [
        shown ? "cardgen draws this from the game’s settings, so it has no layers." : "",
      ]),
    ];
  const designs = [["", "Choose…"], ...shared.choices.designs[side].map((name) => [name, inWords(name)])];
  const others = layout.shared_with.map(
    (name) => shared.session.sets?.find((each) => each.name === name)?.title ?? name,
  );
  return [
    make("h2", { className: "title", dir: "auto" }, [
      `${side === "back" ? "Back" : "Face"} of ${currentSet()?.title ?? ""}`,
    ]),
    make("small", {}, [
      `A change here applies to every card of the set${others.length ? `, and of ${others.join(", ")}` : ""}.${layout.file && ` It is saved in ${layout.file}.`}`,
    ]),
    make("h3", {}, ["Piece"]),
    ...(side === "face" ? size(shown, layout) : []),
    field(
      "Start afresh",
      list(
        "Start afresh from",
        designs,
        "",
        (name) => name && editLayout("Use another design", "use_design", { name }),
      ),
    ),
    field(
      "Back",
      has_back ? button("Remove the back", () => useBack(null)) : button("Add a back", () => useBack("card-back")),
    ),
    ...colours(layout),
    ...game(),
  ];
}
