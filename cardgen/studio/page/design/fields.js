// One key of an element → the controls that set it.
import { button, inWords, make, offer } from "../dom.js";
import { shownText, summaryOf, typedText } from "./columns.js";
import { isTemplate, model } from "./model.js";
import { chooseIcon, upload } from "./pickers.js";

/** @typedef {(value: Plain | null) => unknown} Setter */
/** @typedef {(changed: (now: Plain | undefined) => Plain) => unknown} Changer For a value that has several controls. */
/** @typedef {{ key: Key, value: Plain | undefined, set: Setter, change: Changer, placed: Placed | undefined }} Field */

const OWN_FONT = "\0";
const [YES, NO] = [/^(true|yes|on|1)$/i, /^(false|no|off|0|none)$/i];
/** @type {Plain[]} */
const WHOLE = ["0", "0", "100%", "100%"];

/** @param {Plain | undefined} value @returns {string} */
function asText(value, isInside = false) {
  if (typeof value !== "object") return isInside && /[#,:{[]/.test(value ?? "") ? JSON.stringify(value) : (value ?? "");
  if (!Array.isArray(value))
    return `{${Object.entries(value)
      .map(([key, part]) => `${key}: ${asText(part, true)}`)
      .join(", ")}}`;
  const isFlat = !isInside && value.every((part) => typeof part === "string" && !part.includes("{"));
  return isFlat ? value.join(", ") : `[${value.map((part) => asText(part, true)).join(", ")}]`;
}

/** @param {string} label @param {Plain | undefined} value @param {Setter} set @param {string} placeholder @param {string[]} suggestions */
export function textBox(label, value, set, placeholder = "", suggestions = []) {
  const [before, isLong] = [asText(value), label === "Text"];
  const properties = {
    defaultValue: shownText(before),
    ariaLabel: label,
    placeholder,
    dir: "auto",
    spellcheck: isLong,
  };
  const box = isLong ? make("textarea", { ...properties, rows: 3 }) : make("input", properties);
  const save = () => {
    if (box.value === box.defaultValue) return;
    box.defaultValue = box.value;
    set(box.value.trim() || isLong ? typedText(box.value, before) : null);
  };
  box.onchange = box.onblur = save;
  box.onkeydown = (event) => {
    const [step, number] = [
      { ArrowUp: 1, ArrowDown: -1 }[event.key],
      /^(-?[\d.]+)(\s*[a-z%]*)$/.exec(box.value || placeholder),
    ];
    if (event.key === "Escape") box.value = box.defaultValue;
    if (step && number && !isLong)
      box.value = Number((Number(number[1]) + step * (event.shiftKey ? 0.1 : 1)).toFixed(3)) + number[2];
    else if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    save();
  };
  const id = `suggestions-${label.replace(/\W/g, "-")}`;
  if (suggestions.length) box.setAttribute("list", id);
  // A formula shows only once the field has the focus.
  const summary =
    !isLong && isTemplate(value) && make("span", { className: "computed", ariaHidden: "true" }, [summaryOf(before)]);
  const offered =
    suggestions.length > 0 &&
    make(
      "datalist",
      { id },
      suggestions.map((each) => new Option(each)),
    );
  return summary || offered ? make("span", { className: "text-box" }, [box, summary, offered]) : box;
}

/** @param {string} label @param {string[][]} options @param {string} value @param {(value: string) => unknown} set */
export function list(label, options, value, set) {
  const known = options.some(([each]) => each === value) ? options : [...options, [value, value]];
  const select = offer(make("select", { ariaLabel: label, onchange: () => set(select.value) }), known, value);
  return select;
}

/** @param {string} label @param {string | undefined} hex @param {(hex: string) => unknown} set */
export function swatch(label, hex, set) {
  const defaultValue = hex?.slice(0, 7) ?? "#ffffff";
  const input = make("input", {
    type: "color",
    defaultValue,
    ariaLabel: `Pick ${label.toLowerCase()}`,
    className: hex ? "" : "unset",
  });
  // The picker knows nothing of opacity, so the colour keeps what it has.
  input.onchange = () => set((input.defaultValue = input.value) + (hex?.slice(7) ?? ""));
  return input;
}

/** @param {string} label @param {Plain | undefined} value @param {string | undefined} hex @param {Setter} set */
const colourBox = (label, value, hex, set, placeholder = "none") => [
  swatch(label, hex, set),
  textBox(label, value, set, placeholder, [...Object.keys(model.design.layout?.palette ?? {}), "none"]),
];

/** @param {Plain | undefined} value @returns {value is Record<string, Plain>} */
const isMapping = (value) => typeof value === "object" && !Array.isArray(value);
/** @param {Child[]} parts */
const line = (...parts) => make("div", { className: "line" }, parts);
/** @param {Changer} change @param {(now: Plain | undefined) => Record<string, Plain>} partsOf @param {string} part @returns {Setter} */
const setPart = (change, partsOf, part) => (value) =>
  change((now) =>
    Object.fromEntries(
      Object.entries({ ...partsOf(now), [part]: value }).flatMap(([key, each]) => (each === null ? [] : [[key, each]])),
    ),
  );

/** @param {Field} field @param {string} label */
function colour({ key, value, set, change, placed }, label) {
  const hexes = placed?.colours[key.name] ?? [];
  if (!isMapping(value) || !Array.isArray(value.gradient)) {
    const toGradient = () =>
      set({ gradient: [value && value !== "none" ? value : (hexes[0] ?? "#27496d"), "#ffffff"] });
    return [
      line(...colourBox(label, value, hexes[0], set, key.default || "none")),
      key.takes_gradient && value && button("Make it a gradient", toGradient, "plain small"),
    ];
  }
  const stops = value.gradient;
  const partsOf = (/** @type {Plain | undefined} */ now) => (isMapping(now) ? now : value);
  const setStop = (/** @type {number} */ index) => (/** @type {Plain | null} */ typed) =>
    change((now) => ({ ...partsOf(now), gradient: [partsOf(now).gradient].flat().with(index, typed ?? "white") }));
  return [
    ...stops.map((stop, index) => line(...colourBox(`${label} ${index + 1}`, stop, hexes[index], setStop(index)))),
    line(
      make("small", {}, ["Angle"]),
      textBox(`${label} angle`, value.angle, setPart(change, partsOf, "angle"), "90"),
      button("Plain", () => set(stops[0]), "plain small"),
    ),
  ];
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} set */
function checkbox(label, checked, set) {
  const input = make("input", { type: "checkbox", ariaLabel: label, checked, onchange: () => set(input.checked) });
  return input;
}

/** A shadow may also be written as a yes, a no or a colour. @param {Plain | undefined} value @returns {Record<string, Plain>} */
const shadowParts = (value) =>
  isMapping(value)
    ? value
    : !value || YES.test(String(value)) || NO.test(String(value))
      ? {}
      : { color: String(value) };

/** @param {Field} field */
function shadow({ value, set, change, placed }) {
  const isOn = Boolean(value) && !NO.test(String(value));
  const [parts, setter] = [shadowParts(value), (/** @type {string} */ part) => setPart(change, shadowParts, part)];
  const setOffset = (/** @type {Plain | null} */ typed) =>
    setter("offset")(typeof typed === "string" && /,\s/.test(typed) ? typed.split(/,\s+/) : typed);
  return [
    checkbox("Shadow", isOn, (on) => set(String(on))),
    ...(isOn
      ? [
          line(...colourBox("Shadow colour", parts.color, placed?.colours.shadow?.[0], setter("color"), "black")),
          line(make("small", {}, ["Offset"]), textBox("Shadow offset", parts.offset, setOffset, "0.4, 0.5")),
          line(make("small", {}, ["Blur"]), textBox("Shadow blur", parts.blur, setter("blur"), "0.6")),
        ]
      : []),
  ];
}

/** @param {Field} field */
function box({ value = WHOLE, set, change }) {
  if (!Array.isArray(value)) return [textBox("Box", value, set)];
  const sides = ["X", "Y", "Width", "Height"].map((label, index) =>
    make("label", {}, [
      make("small", {}, [label[0]]),
      textBox(label, value[index], (typed) =>
        change((now) => (Array.isArray(now) ? now : WHOLE).with(index, typed ?? WHOLE[index])),
      ),
    ]),
  );
  return [make("div", { className: "four" }, sides)];
}

/** @param {Field} field */
function font({ value, key, set }) {
  const options = [
    ...(model.design.layout?.fonts ?? []).map((name) => [name, inWords(name)]),
    [OWN_FONT, "Add a font file…"],
  ];
  const select = list("Font", options, String(value ?? key.default), async (chosen) => {
    select.value = chosen === OWN_FONT ? String(value ?? key.default) : chosen;
    const name = chosen === OWN_FONT ? await upload("font", ".ttf,.otf,.woff,.woff2") : chosen;
    if (name) set(name);
  });
  return [select];
}

/** Keys that have controls of their own. Any other gets those of its type. @type {Record<string, (field: Field) => Child[]>} */
const SPECIAL = {
  box,
  font,
  shadow,
  icon: ({ value, set }) => [
    line(
      textBox("Icon", value, set),
      button("Choose", async () => set(await chooseIcon())),
    ),
  ],
  style: ({ value, set }) => [textBox("Style", value, set, "", model.design.layout?.styles)],
  mask: ({ key, value, set }) => [textBox("Mask", value, set, key.default, key.choices)],
};

/** @type {Record<string, string>} */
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
};
/** @param {Key} key */
export const labelOf = ({ name }) => LABELS[name] ?? inWords(name);

/** @param {Field} field @returns {Child[]} */
export function controlsFor(field) {
  const [{ key, value, set }, label] = [field, labelOf(field.key)];
  if (key.type === "colour") return colour(field, label);
  if (typeof value === "string" && isTemplate(value)) return [textBox(label, value, set)];
  if (key.name in SPECIAL) return SPECIAL[key.name](field);
  if (key.type === "flag") return [checkbox(label, YES.test(String(value ?? key.default)), (on) => set(String(on)))];
  if (key.type === "choice")
    return [
      list(
        label,
        key.choices.map((each) => [each, inWords(each)]),
        String(value ?? key.default),
        set,
      ),
    ];
  return [line(textBox(label, value, set, key.default), key.type === "length" && make("small", {}, ["mm"]))];
}
