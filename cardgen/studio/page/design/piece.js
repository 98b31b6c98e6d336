// What the inspector shows when nothing is selected: the piece, its colours, and the game.
import { chooseDesign } from "../library/designs.js";
import { suggestStandIns } from "../library/stand_ins.js";
import { chooseIcon } from "../library/icons.js";
import { go } from "../store/address.js";
import { edit } from "../store/edits.js";
import { loaded, setNamed, store } from "../store/store.js";
import { Button, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { inWords, listed, plural } from "../ui/words.js";
import { currentCard, currentSet, design, editLayout, layout, layoutEditor, shown } from "./model.js";
import { SizeControls } from "./size.js";
import { Swatch, TextBox } from "./text_box.js";

const SHAPES = [
  ["rect", "Rectangle"],
  ["round", "Round"],
  ["hex", "Hexagon"],
  ["arch", "Arched"],
  ["icon", "The edge of an icon…"],
];

/** @param {{ label: string, children: Child }} props */
const Field = ({ label, children }) =>
  html`<div class="field plain-field">
    <span class="name" title=${label}>${label}</span>
    <div class="line">${children}</div>
  </div>`;

/** @param {string | null} name */
export async function setBack(name) {
  if (await editLayout(name ? "Add a back" : "Remove the back", "use_design", { side: "back", name }))
    go({ side: name ? "back" : "" });
}

/** @param {{ about: LayoutAbout }} props */
function Outline({ about }) {
  const where = { set: currentCard.value?.set, since: design.value?.version };
  const setter =
    (/** @type {"shape" | "safe"} */ key, /** @type {string} */ label) => (/** @type {string | null} */ value) =>
      edit(label, "set_piece", { ...where, key, value: value ?? "", was: about[key] }, { typed: value ?? "" });
  const [shapes, setShape] = [
    about.shape === "outline" ? [["outline", "Its own outline"], ...SHAPES] : SHAPES,
    setter("shape", "Set the shape"),
  ];
  const chooseShape = (/** @type {string} */ shape) =>
    shape === "icon" ? chooseIcon((name) => setShape(`icon:${name}`)) : setShape(shape);
  return html`<${Field} label="Size"><${SizeControls} /><//>
    <${Field} label="Shape"
      ><${Select} aria-label="Shape" options=${shapes} value=${about.shape} set=${chooseShape}
    /><//>
    <${Field} label="Safe margin">
      <${TextBox}
        label="Safe margin"
        value=${about.safe}
        placeholder=${String(Number(shown.value?.safe.toFixed(2)))}
        set=${setter("safe", "Set the safe margin")}
      /><small>mm</small>
    <//>`;
}

/** @param {{ about: LayoutAbout }} props */
function Colours({ about: { palette, palette_on_screen, columns } }) {
  const editor = layoutEditor();
  const values = new Map(columns.flatMap(({ swatches }) => swatches.map(({ name, value }) => [name, value])));
  const rows = Object.entries(palette).map(([name, was]) => {
    const label = values.get(name) ?? inWords(name);
    const set = (/** @type {string | null} */ value) =>
      value && editor(`Set the colour ${label}`, "set_colour", { name, value, was }, { typed: value });
    return html`<${Field} key=${name} label=${label}
      ><${Swatch} label=${name} hex=${palette_on_screen[name]} set=${set} /><${TextBox}
        label="Colour ${name}"
        value=${was}
        set=${set}
    /><//>`;
  });
  return (
    rows.length > 0 &&
    html`<h3>Colours</h3>
      ${rows}`
  );
}

function GameSettings() {
  const [set, { title: was, lang } = {}, since] = [
    currentSet(),
    loaded.value ?? undefined,
    store.session.value.value?.game?.version,
  ];
  const total = String(set?.total ?? "");
  const setTitle = (/** @type {string | null} */ title) =>
    title && edit("Set the title", "set_title", { lang, title, was, since }, { typed: title });
  const setTotal = (/** @type {string | null} */ typed) =>
    edit(
      "Set the pieces wanted",
      "set_total",
      { set: set?.name, total: typed ?? "", was: total, since },
      { typed: typed ?? "" },
    );
  return html`<h3>Game</h3>
    <${Field} label="Title"><${TextBox} label="Title" value=${was} set=${setTitle} /><//>
    <${Field} label="Pieces wanted"
      ><${TextBox} label="Pieces wanted" value=${total} placeholder="any" set=${setTotal}
    /><//>
    <small
      >${`This set has ${plural(set?.pieces ?? 0, "piece")}. State the number, and Check will notice one that goes missing.`}</small
    >`;
}

export function PieceSettings() {
  const [about, { side = "face", has_back } = {}] = [layout.value, design.value];
  if (!about)
    return html`<p class="remark">
      ${shown.value && "cardgen draws this from the game’s settings, so it has no layers."}
    </p>`;
  const others = listed(about.shared_with.map((name) => setNamed(name)?.title ?? name));
  return html`<h2 class="title" dir="auto">${`${inWords(side)} of ${currentSet()?.title ?? ""}`}</h2>
    <small
      >${`A change here applies to every card of the set${others && `, and of ${others}`}.${about.file && ` It is saved in ${about.file}.`}`}</small
    >
    <h3>Piece</h3>
    <${Outline} about=${about} />
    <${Field} label="Design"><${Button} run=${chooseDesign}>Choose a design…<//><//>
    ${side === "face" && html`<${Field} label="Pictures"><${Button} run=${() => suggestStandIns(currentSet()?.name ?? "")}>Suggest stand-in art…<//><//>`}
    <${Field} label="Back"
      ><${Button} run=${() => setBack(has_back ? null : "card-back")}
        >${has_back ? "Remove the back" : "Add a back"}<//
      ><//
    >
    <${Colours} about=${about} /><${GameSettings} />`;
}
