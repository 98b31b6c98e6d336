// One key of an element → the controls that set it.
import { FontButton } from "../library/fonts.js";
import { chooseIcon } from "../library/icons.js";
import { Button, Checkbox, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { inWords } from "../ui/words.js";
import { colouringColumn } from "./columns.js";
import { editLayout, isTemplate, layout } from "./model.js";
import { Swatch, TextBox, asText } from "./text_box.js";

/** @typedef {import("./text_box.js").Setter} Setter */
/** @typedef {(changed: (now: Plain | undefined) => Plain) => unknown} Changer For a value that has several controls. */
/** @typedef {{ key: Key, value: Plain | undefined, set: Setter, change: Changer, placed: Placed | undefined }} Field */

const [YES, NO] = [/^(true|yes|on|1)$/i, /^(false|no|off|0|none)$/i];
/** @type {Plain[]} */
const WHOLE = ["0", "0", "100%", "100%"];
/** @type {Plain[]} */
const USUAL_OFFSET = ["0.4", "0.5"];
/** @type {Texts} */
const LABELS = {
  color: "Colour",
  colorize: "Colourise",
  valign: "Vertical",
  min_font_size: "Shrink to",
  when: "Only when",
  for: "Repeat",
  stroke: "Edge",
  stroke_width: "Edge width",
  radius: "Corners",
  markup: "Read **marks**",
};

/** @param {Key} key */
export const labelOf = ({ name }) => LABELS[name] ?? inWords(name);

/** @param {string} label @param {Plain | undefined} value @param {Setter} set @param {string[]} suggestions */
const textBox = (label, value, set, placeholder = "", suggestions = []) =>
  html`<${TextBox} label=${label} value=${value} set=${set} placeholder=${placeholder} suggestions=${suggestions} />`;

/** @param {Child[]} parts */
const line = (...parts) => html`<div class="line">${parts}</div>`;
/** @param {string} text */
const small = (text) => html`<small>${text}</small>`;
/** @param {string} text @param {() => unknown} run */
const smallButton = (text, run) => html`<${Button} class="plain small" run=${run}>${text}<//>`;

/** @param {string} label @param {Plain | undefined} value @param {string | undefined} hex @param {Setter} set */
const colourLine = (label, value, hex, set, placeholder = "none") =>
  line(
    html`<${Swatch} label=${label} hex=${hex} set=${set} />`,
    textBox(label, value, set, placeholder, [...Object.keys(layout.value?.palette ?? {}), "none"]),
  );

/** @param {Plain | undefined} value @returns {value is Record<string, Plain>} */
const isMapping = (value) => typeof value === "object" && !Array.isArray(value);

/** @param {Changer} change @param {(now: Plain | undefined) => Record<string, Plain>} partsOf @param {string} part @returns {Setter} */
const setPart = (change, partsOf, part) => (value) =>
  change((now) =>
    Object.fromEntries(
      Object.entries({ ...partsOf(now), [part]: value }).flatMap(([key, own]) => (own === null ? [] : [[key, own]])),
    ),
  );

/** A colour that follows a column has a swatch for each of the column's values. @param {string} formula */
function valueColours(formula) {
  const column = colouringColumn(formula);
  if (!column) return null;
  if (!formula.includes("palette["))
    return smallButton("Choose each colour", () =>
      editLayout(`Colour by ${column.heading}`, "choose_colours", { column: column.key }),
    );
  return html`<div class="swatches">
    ${column.swatches.map(({ value, name, hex }) => {
      const set = (/** @type {string} */ chosen) =>
        editLayout(`Set the colour of ${value}`, "set_colour", { name, value: chosen, was: hex });
      return html`<label key=${name}
        ><${Swatch} label="the colour of ${value}" hex=${hex} set=${set} /><span dir="auto">${value}</span></label
      >`;
    })}
  </div>`;
}

/** @param {Field} field @param {string} label */
function colour({ key, value, set, change, placed }, label) {
  const hexes = placed?.colours[key.name] ?? [];
  if (!isMapping(value) || !Array.isArray(value.gradient)) {
    const toGradient = () =>
      set({ gradient: [value && value !== "none" ? value : (hexes[0] ?? "#27496d"), "#ffffff"] });
    return [
      colourLine(label, value, hexes[0], set, key.default || "none"),
      valueColours(asText(value)),
      key.takes_gradient && value && smallButton("Make it a gradient", toGradient),
    ];
  }
  const stops = value.gradient;
  const partsOf = (/** @type {Plain | undefined} */ now) => (isMapping(now) ? now : value);
  const setStop = (/** @type {number} */ index) => (/** @type {Plain | null} */ typed) =>
    change((now) => ({ ...partsOf(now), gradient: [partsOf(now).gradient].flat().with(index, typed ?? "white") }));
  return [
    stops.map((stop, index) => colourLine(`${label} ${index + 1}`, stop, hexes[index], setStop(index))),
    valueColours(stops.join()),
    line(
      small("Angle"),
      textBox(`${label} angle`, value.angle, setPart(change, partsOf, "angle"), "90"),
      smallButton("Plain", () => set(stops[0])),
    ),
  ];
}

/** @param {string} label @param {boolean} checked @param {Setter} set */
const checkbox = (label, checked, set) =>
  html`<${Checkbox} aria-label=${label} checked=${checked} set=${(/** @type {boolean} */ on) => set(String(on))} />`;

/** A shadow may also be written as a yes, a no or a colour. @param {Plain | undefined} value @returns {Record<string, Plain>} */
function shadowParts(value) {
  if (isMapping(value)) return value;
  return !value || YES.test(String(value)) || NO.test(String(value)) ? {} : { color: String(value) };
}

/** One number stands for both ways. @param {Plain | undefined} value @returns {Plain[] | undefined} */
function offsetOf(value) {
  const { offset } = shadowParts(value);
  return offset === undefined || Array.isArray(offset) ? offset : [offset, offset];
}

/** @param {Field} field */
function shadow({ value, set, change, placed }) {
  const isOn = Boolean(value) && !NO.test(String(value));
  const [parts, setter] = [shadowParts(value), (/** @type {string} */ part) => setPart(change, shadowParts, part)];
  const setOffset = (/** @type {number} */ way) => (/** @type {Plain | null} */ typed) =>
    change((now) => ({
      ...shadowParts(now),
      offset: (offsetOf(now) ?? USUAL_OFFSET).with(way, typed ?? USUAL_OFFSET[way]),
    }));
  /** @param {string} name @param {Plain | undefined} own @param {Setter} setOwn @param {string} usual */
  const length = (name, own, setOwn, usual) =>
    html`<div class="line shadow-length">
      ${small(name)}${textBox(`Shadow ${name.toLowerCase()}`, own, setOwn, usual)}${small("mm")}
    </div>`;
  return [
    line(checkbox("Shadow", isOn, set)),
    isOn && colourLine("Shadow colour", parts.color, placed?.colours.shadow?.[0], setter("color"), "black"),
    isOn &&
      ["Right", "Down"].map((name, way) =>
        length(name, offsetOf(value)?.[way], setOffset(way), String(USUAL_OFFSET[way])),
      ),
    isOn && length("Blur", parts.blur, setter("blur"), "0.6"),
  ];
}

/** @param {Field} field */
function box({ value = WHOLE, set, change }) {
  if (!Array.isArray(value)) return textBox("Box", value, set);
  const setSide = (/** @type {number} */ index) => (/** @type {Plain | null} */ typed) =>
    change((now) => (Array.isArray(now) ? now : WHOLE).with(index, typed ?? WHOLE[index]));
  return html`<div class="four">
    ${["X", "Y", "Width", "Height"].map((label, index) => html`<label>${small(label[0])}${textBox(label, value[index], setSide(index))}</label>`)}
  </div>`;
}

/** Keys that have controls of their own. Any other gets those of its type. @type {Record<string, (field: Field) => Child>} */
const SPECIAL = {
  box,
  font: ({ key, value, set }) => html`<${FontButton} value=${String(value ?? key.default)} set=${set} />`,
  shadow,
  icon: ({ value, set }) => line(textBox("Icon", value, set), html`<${Button} run=${() => chooseIcon(set)}>Choose<//>`),
  style: ({ value, set }) => textBox("Style", value, set, "", Object.keys(layout.value?.styles ?? {})),
  mask: ({ key, value, set }) => textBox("Mask", value, set, key.default, key.choices),
};

/** @param {Field} field @returns {Child} */
export function controlsFor(field) {
  const [{ key, value, set }, label] = [field, labelOf(field.key)];
  if (key.type === "colour") return colour(field, label);
  const isFormula = typeof value === "string" && isTemplate(value);
  if (!isFormula && key.name in SPECIAL) return SPECIAL[key.name](field);
  if (!isFormula && key.type === "flag") return checkbox(label, YES.test(String(value ?? key.default)), set);
  if (!isFormula && key.type === "choice")
    return html`<${Select}
      aria-label=${label}
      options=${key.choices.map((choice) => [choice, inWords(choice)])}
      value=${String(value ?? key.default)}
      set=${set}
    />`;
  return line(textBox(label, value, set, key.default), !isFormula && key.type === "length" && small("mm"));
}
