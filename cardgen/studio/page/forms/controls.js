// One key of game.yaml → the control that sets it, by what the server says of that key.
import { Swatch, TextBox } from "../design/text_box.js";
import { choiceName } from "../jobs/form.js";
import { FontButton } from "../library/fonts.js";
import { loaded } from "../store/store.js";
import { Checkbox, IconButton, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { languageName } from "../ui/words.js";
import { asList, firstLanguage, namesOf, setter, settings, valueAt } from "./model.js";

/** @typedef {{ form: SettingForm, path: SettingPath, label: string, step?: string }} ControlProps `step` is what Undo calls the change. */
/** @typedef {import("../design/text_box.js").Setter} Setter */

const YES = /^(true|yes|on|1)$/i;
const MOST_TICKS = 12;
const LONG_TEXTS = ["text", "description", "licence", "license"];
/** @type {Record<string, Texts>} */
const CHOICES = { visible: { all: "Everyone", owner: "Its owner", none: "Nobody" } };
const YES_OR_NO = [
  ["true", "Yes"],
  ["false", "No"],
];

/** What holds while the key is not given. @param {SettingForm} form @param {SettingPath} path */
const usualOf = (form, path) =>
  form.default || (path.at(-2) === "print" ? (loaded.value?.printing[form.name]?.[0] ?? "") : "");

/** @param {{ label: string, options: string[][], chosen: string[], set: (chosen: string[]) => unknown }} props */
export function Several({ label, options, chosen, set }) {
  const toggle = (/** @type {string} */ name) => () =>
    set(chosen.includes(name) ? chosen.filter((own) => own !== name) : [...chosen, name]);
  const titles = new Map([...chosen.map((name) => [name, name]), ...options].map(([name, title]) => [name, title]));
  if (!titles.size) return html`<small>There is nothing to choose from yet.</small>`;
  if (titles.size <= MOST_TICKS) {
    const inOrder = new Set([...options.map(([name]) => name), ...chosen]);
    return html`<div class="cluster ticks" role="group" aria-label=${label}>
      ${[...inOrder].map((name) => html`<label key=${name}><${Checkbox} checked=${chosen.includes(name)} set=${toggle(name)} /><span dir="auto">${titles.get(name)}</span></label>`)}
    </div>`;
  }
  return html`<div class="cluster" role="group" aria-label=${label}>
    ${chosen.map((name) => html`<span key=${name} class="pill" dir="auto">${titles.get(name)}<${IconButton} icon="close" label="Take out ${titles.get(name)}" run=${toggle(name)} /></span>`)}
    <${Select}
      aria-label="Add to ${label}"
      options=${[["", "Add…"], ...options.filter(([name]) => !chosen.includes(name))]}
      value=""
      set=${(/** @type {string} */ name) => toggle(name)()}
    />
  </div>`;
}

/** @param {ControlProps} props @param {Plain | undefined} value @param {Setter} set */
function list({ form, label }, value, set) {
  const setAll = (/** @type {string[]} */ items) => set(items.length ? items : null);
  const options = [...namesOf(...form.refers), ...(form.item?.choices ?? []).map((name) => [name, choiceName(name)])];
  const chosen = (value ? asList(value) : form.default.split(", ").filter(Boolean)).map(String);
  if (form.refers.length || options.length)
    return html`<${Several} label=${label} options=${options} chosen=${chosen} set=${setAll} />`;
  const split = (/** @type {Plain | null} */ typed) => String(typed ?? "").split(/[,，、]/);
  return html`<${TextBox}
    label=${label}
    value=${value}
    placeholder=${form.default || "With commas between them"}
    set=${(/** @type {Plain | null} */ typed) => setAll(split(typed).flatMap((part) => part.trim() || []))}
  />`;
}

/** @param {string} label @param {Plain | undefined} value @param {string} usual @param {Setter} set */
function colour(label, value, usual, set) {
  const [shown, colours] = [String(value ?? usual), settings.value?.colours ?? {}];
  const hex = colours[shown] ?? (/^#[\da-f]{6}/i.test(shown) ? shown : colours[label]);
  return html`<${Swatch} label=${label} hex=${hex} set=${set} />
    <${TextBox} label=${label} value=${value} set=${set} placeholder=${usual} suggestions=${Object.keys(colours)} />`;
}

/** Only lists are given here for each language. The Languages tab has the texts. @param {ControlProps} props */
function translated({ form, path, label, step }) {
  const item = { .../** @type {SettingForm} */ (form.item), name: form.name };
  const languages = item.kind === "list" ? (loaded.value?.languages ?? []) : [firstLanguage()];
  if (languages.length === 1)
    return html`<${Control} form=${item} path=${[...path, languages[0]]} label=${label} step=${step} />`;
  return html`<div class="by-language">
    ${languages.map((lang) => html`<small>${languageName(lang)}</small><${Control} form=${item} path=${[...path, lang]} label="${label} in ${languageName(lang)}" step=${step} />`)}
  </div>`;
}

/** @param {ControlProps} props @returns {Child} */
export function Control(props) {
  const { form, path, label, step = `Set ${label.toLowerCase()}` } = props;
  const [value, set, usual] = [valueAt(path), setter(path, step), usualOf(form, path)];
  if (form.kind === "translated") return translated(props);
  if (form.kind === "list") return list(props, value, set);
  if (form.refers.includes("colour")) return colour(label, value, usual, set);
  if (form.refers.includes("font")) return html`<${FontButton} value=${String(value ?? usual)} set=${set} />`;
  if (form.kind === "flag" && form.default)
    return html`<${Checkbox}
      aria-label=${label}
      checked=${YES.test(String(value ?? usual))}
      set=${(/** @type {boolean} */ on) => set(String(on) === usual ? null : String(on))}
    />`;
  if (form.refers.length || ["choice", "flag"].includes(form.kind)) {
    const choices =
      form.kind === "flag"
        ? YES_OR_NO
        : form.choices.map((name) => [name, CHOICES[form.name]?.[name] ?? choiceName(name)]);
    const options = [...namesOf(...form.refers), ...choices];
    const unstated = usual ? `${options.find(([name]) => name === usual)?.[1] ?? usual} (usual)` : "As usual";
    return html`<${Select}
      aria-label=${label}
      options=${[["", unstated], ...options]}
      value=${String(value ?? "")}
      set=${(/** @type {string} */ chosen) => set(chosen || null)}
    />`;
  }
  return html`<${TextBox}
      label=${label}
      value=${value}
      set=${(/** @type {Plain | null} */ typed) => set(typed || null)}
      placeholder=${usual}
      suggestions=${form.choices}
      isLong=${LONG_TEXTS.includes(form.name)}
    />${form.kind === "length" && html`<small>mm</small>`}`;
}
