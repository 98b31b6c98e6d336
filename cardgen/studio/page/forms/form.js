// Records and named entries of game.yaml → forms. A key that is added to the schema shows up here by itself.
import { useState } from "preact/hooks";
import { openDialog } from "../store/notices.js";
import { AskForText, Button, IconButton, Select } from "../ui/controls.js";
import { html, withCode } from "../ui/html.js";
import { inWords, quoted } from "../ui/words.js";
import { Control } from "./controls.js";
import { asList, asMapping, editGame, formAt, namesOf, setter, valueAt } from "./model.js";

/** Keys whose own names would not tell a designer enough. @type {Texts} */
const LABELS = {
  color: "Colour",
  text_color: "Colour of the text",
  print: "Printing",
  expect: "Expected totals",
  fields: "Values",
  min: "At least",
  max: "At most",
  min_size: "Fewest cards",
  max_size: "Most cards",
  max_copies: "Most copies of a card",
  includes: "Also turns on",
  per_player: "One for each player",
  per_piece: "One for each piece",
  visible: "Who sees it",
  min_font_size: "Shrink to",
  valign: "Vertical",
  id: "Column of ids",
  count: "How many",
  start: "Starts at",
  unplayed: "Not played",
  max_turns: "Most turns",
};
/** Their labels say all that their descriptions do. */
const PLAIN_ENOUGH = ["visible", "per_player", "start", "holds", "sleeves", "bold", "italic"];
const HOLDERS = ["record", "named"];

/** @param {SettingForm} form */
const labelOf = ({ name }) => LABELS[name] ?? inWords(name);

/** @param {{ label: Child, about?: string, children: Child }} props */
export const FormRow = ({ label, about, children }) =>
  html`<div class="setting">
    <span class="name" dir="auto">${label}</span>
    <div class="line">${children}</div>
    ${about && html`<small>${withCode(about)}</small>`}
  </div>`;

/** Its content is made only once it is open. @param {{ title: string, isOpenAtFirst?: boolean, children: Child }} props */
export function Folded({ title, isOpenAtFirst = false, children }) {
  const [isOpen, setOpen] = useState(isOpenAtFirst);
  const onToggle = (/** @type {Event} */ { target }) => setOpen(/** @type {HTMLDetailsElement} */ (target).open);
  return html`<details class="folded" open=${isOpen} onToggle=${onToggle}>
    <summary>${title}</summary>
    ${isOpen && children}
  </details>`;
}

/** @param {{ path: SettingPath, noun?: string }} props */
export function Records({ path, noun = "entry" }) {
  const items = asList(valueAt(path));
  const add = () => editGame(`Add ${noun}`, "insert_item", { path: [...path, items.length], value: {}, was: items });
  return html`${items.map(
      (_, index) =>
        html`<${Entry}
          title=${`${inWords(noun)} ${index + 1}`}
          remove=${() => setter([...path, index], `Remove ${noun}`)(null)}
        >
          <${Fields} path=${[...path, index]} />
        <//>`,
    )}
    <p><${Button} run=${add}>Add<//></p>`;
}

/** @param {{ path: SettingPath, label?: string, about?: string }} props @returns {Child} */
export function Setting({ path, label = labelOf(formAt(path)), about: given }) {
  const form = formAt(path);
  const about = given ?? (PLAIN_ENOUGH.includes(form.name) ? "" : form.description);
  const holdsRecords = form.kind === "list" && form.item?.kind === "record";
  if (!HOLDERS.includes(form.kind) && !holdsRecords)
    return html`<${FormRow} label=${label} about=${about}><${Control} form=${form} path=${path} label=${label} /><//>`;
  const Inside = holdsRecords ? Records : form.kind === "record" ? Fields : Entries;
  return html`<${Folded} title=${label}
    >${about && html`<p class="about">${withCode(about)}</p>`}<${Inside} path=${path}
  /><//>`;
}

/** The keys of a record: only `these`, or all `but` those. @param {{ path: SettingPath, these?: string[], but?: string[] }} props */
export function Fields({ path, these, but = [] }) {
  const { fields } = formAt(path);
  const shown = these ? these.flatMap((name) => fields.filter((field) => field.name === name)) : fields;
  const isFolded = (/** @type {SettingForm} */ { kind }) => Number(HOLDERS.includes(kind));
  return shown
    .filter(({ name }) => !but.includes(name))
    .toSorted((a, b) => isFolded(a) - isFolded(b))
    .map(({ name }) => html`<${Setting} key=${name} path=${[...path, name]} />`);
}

/** The `first` keys of a record and those that are set, with the rest folded away. @param {{ path: SettingPath, first: string[], but?: string[], children?: Child }} props */
export function MainFields({ path, first, but = [], children }) {
  const [stated] = useState(() => Object.keys(asMapping(valueAt(path))));
  const shown = [...new Set([...first, ...stated])];
  const hasMore = formAt(path).fields.some(({ name }) => ![...shown, ...but].includes(name));
  return html`<${Fields} path=${path} these=${shown} but=${but} />
    ${children}${hasMore && html`<${Folded} title="More"><${Fields} path=${path} but=${[...shown, ...but]} /><//>`}`;
}

/** @param {SettingPath} path */
export function askForNewName(path) {
  const old = String(path.at(-1));
  const take = (/** @type {string} */ name) => editGame(`Rename ${quoted(old)}`, "rename_entry", { path, name }, name);
  const about = "Whatever names it in your game gets the new name too.";
  openDialog(html`<${AskForText} title="Rename" label="New name" about=${about} value=${old} take=${take} />`);
}

/** @param {{ title: string, rename?: () => unknown, remove: () => unknown }} props */
const EntryButtons = ({ title, rename, remove }) =>
  html`${rename && html`<${IconButton} icon="rename" label="Rename ${title}" run=${rename} />`}
    <${IconButton} icon="remove" label="Remove ${title}" run=${remove} />`;

/** @param {{ title: string, rename?: () => unknown, remove: () => unknown, tools?: Child, children: Child }} props */
export const Entry = ({ title, rename, remove, tools, children }) =>
  html`<div class="entry" role="group" aria-label=${title}>
    <div class="entry-head">
      <h3 dir="auto">${title}</h3>
      ${tools}<${EntryButtons} title=${title} rename=${rename} remove=${remove} />
    </div>
    ${children}
  </div>`;

/** What a new entry starts as. @param {SettingForm} form @param {string} name @returns {Plain} */
function freshValue(form, name) {
  if (form.refers.includes("colour")) return "#3a6ea5";
  if (form.kind === "translated") return freshValue(/** @type {SettingForm} */ (form.item), name);
  const required = form.fields.filter((field) => field.is_required);
  if (HOLDERS.includes(form.kind)) return Object.fromEntries(required.map((own) => [own.name, freshValue(own, name)]));
  if (form.kind === "list") return namesOf(...form.refers)[0]?.slice(0, 1) ?? [];
  return ["number", "length"].includes(form.kind) ? "1" : name;
}

/** @param {{ path: SettingPath, noun: string, fresh?: (name: string) => Plain }} props */
export function AddEntry({ path, noun, fresh }) {
  const [form, title] = [formAt(path), `Add ${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`];
  function add(/** @type {string} */ name) {
    const value = fresh?.(name) ?? freshValue(/** @type {SettingForm} */ (form.item), name);
    editGame(`Add the ${noun} ${quoted(name)}`, "add_entry", { path, name, value }, name);
  }
  const free = namesOf(...form.keys_refer).filter(([name]) => !(name in asMapping(valueAt(path))));
  if (form.keys_refer.length)
    return html`<p><${Select} aria-label=${title} options=${[["", `${title}…`], ...free]} value="" set=${add} /></p>`;
  const asking = html`<${AskForText} title=${title} label="Name" take=${add} />`;
  return html`<p><${Button} run=${() => openDialog(asking)}>${title}<//></p>`;
}

/** `body` draws what is inside one entry. @param {{ path: SettingPath, noun?: string, fresh?: (name: string) => Plain, body?: (path: SettingPath) => Child }} props */
export function Entries({ path, noun = "entry", fresh, body }) {
  const item = formAt([...path, "*"]);
  const entries = Object.keys(asMapping(valueAt(path))).map((name) => {
    const own = [...path, name];
    const buttons = {
      title: name,
      rename: () => askForNewName(own),
      remove: () => setter(own, `Remove ${quoted(name)}`)(null),
    };
    if (!body && !HOLDERS.includes(item.kind))
      return html`<${FormRow} key=${name} label=${name}>
        <${Control} form=${item} path=${own} label=${name} step="Set ${quoted(name)}" /><${EntryButtons}
          ...${buttons}
        />
      <//>`;
    const Inside = item.kind === "named" ? Entries : Fields;
    return html`<${Entry} key=${name} ...${buttons}>${body?.(own) ?? html`<${Inside} path=${own} />`}<//>`;
  });
  return html`${entries}<${AddEntry} path=${path} noun=${noun} fresh=${fresh} />`;
}
