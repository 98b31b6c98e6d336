// Variants, each with its changes to cards as sentences.
import { useState } from "preact/hooks";
import { Control } from "../forms/controls.js";
import { Entries, Fields, Folded, Setting } from "../forms/form.js";
import { asMapping, editGame, formAt, namesOf, setOverview, setter, settings, valueAt } from "../forms/model.js";
import { closeDialog, openDialog } from "../store/notices.js";
import { Button, Dialog, IconButton, Input, Labelled, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { quoted } from "../ui/words.js";

/** The chosen set, and the control that chooses it. */
function useSet() {
  const [name, setName] = useState(settings.value?.sets[0].name ?? "");
  const control = html`<${Labelled} label="Set"
    ><${Select} options=${namesOf("set")} value=${name} set=${setName}
  /><//>`;
  return { set: setOverview(name), control: namesOf("set").length > 1 && control };
}

/** @param {{ path: SettingPath }} props */
function NewChange({ path }) {
  const { set, control } = useSet();
  const [[card, setCard], [column, setColumn], [text, setText]] = [useState(""), useState(""), useState("")];
  const cards = set?.cards.map(({ id, title }) => [id, title]) ?? [];
  const columns = set?.columns.map(({ heading }) => [heading, heading]) ?? [];
  const among = (/** @type {string[][]} */ options, /** @type {string} */ chosen) =>
    (options.find(([own]) => own === chosen) ?? options[0])?.[0] ?? "";
  function submit() {
    closeDialog();
    const cell = [...path, "sets", set?.name ?? "", "change", among(cards, card), among(columns, column)];
    setter(cell, "Change a card in a variant")(text);
  }
  return html`<${Dialog} title="Change a card" submit=${submit}>
    <div class="fields">
      ${control}
      <${Labelled} label="Card"><${Select} options=${cards} value=${among(cards, card)} set=${setCard} /><//>
      <${Labelled} label="Column"><${Select} options=${columns} value=${among(columns, column)} set=${setColumn} /><//>
      <${Labelled} label="Becomes"><${Input} value=${text} set=${setText} /><//>
    </div>
    <menu><button class="primary">Add the change</button></menu>
  <//>`;
}

/** @param {{ path: SettingPath }} props */
function NewCard({ path }) {
  const [{ set, control }, [cells, setCells]] = [useSet(), useState(/** @type {Texts} */ ({}))];
  const [list, headings] = [
    [...path, "sets", set?.name ?? "", "add"],
    set?.columns.map(({ heading }) => heading) ?? [],
  ];
  const [added, value] = [
    valueAt(list),
    Object.fromEntries(headings.filter((own) => cells[own]).map((own) => [own, cells[own]])),
  ];
  const isInAFile = Boolean(added) && !Array.isArray(added);
  function submit() {
    closeDialog();
    editGame(
      "Add a card to a variant",
      "insert_item",
      { path: [...list, added?.length ?? 0], value, was: added ?? null },
      Object.values(value).join(", "),
    );
  }
  return html`<${Dialog} title="Add a card" submit=${submit}>
    <div class="fields">
      ${control}
      ${headings.map((heading) => html`<${Labelled} key=${heading} label=${heading}><${Input} value=${cells[heading] ?? ""} set=${(/** @type {string} */ typed) => setCells({ ...cells, [heading]: typed })} /><//>`)}
    </div>
    ${isInAFile && html`<p class="about">This variant’s further cards are in a table of their own, so add the card there.</p>`}
    <menu><button class="primary" disabled=${isInAFile || !Object.keys(value).length}>Add the card</button></menu>
  <//>`;
}

/** @param {SettingPath} path @param {string} label */
const cell = (path, label) => html`<${Control} form=${formAt(path)} path=${path} label=${label} />`;
/** @param {SettingPath} path @param {string} label */
const removing = (path, label) =>
  html`<${IconButton} icon="remove" label=${label} run=${() => setter(path, label)(null)} />`;

/** @param {{ path: SettingPath }} props Of a variant's changes to one set. */
function Changes({ path }) {
  const [set, added] = [setOverview(String(path.at(-1))), valueAt([...path, "add"])];
  const changes = Object.entries(asMapping(valueAt([...path, "change"]))).flatMap(([id, cells]) =>
    Object.keys(asMapping(cells)).map((column) => {
      const [own, card] = [[...path, "change", id, column], set?.cards.find((card) => card.id === id)?.title ?? id];
      const whole = Object.keys(asMapping(cells)).length > 1 ? own : own.slice(0, -1);
      return html`<li key=${own.join()} class="sentence">
        <span>The <b dir="auto">${column}</b> of <b dir="auto">${card}</b> becomes</span>
        ${cell(own, `${column} of ${card}`)}${removing(whole, `Remove the change to ${quoted(card)}`)}
      </li>`;
    }),
  );
  const cards = (Array.isArray(added) ? added : []).map(
    (card, index) =>
      html`<li key=${index} class="sentence">
        <span>${`${set?.title} gains a card with`}</span>
        ${Object.keys(asMapping(card)).map((column) => html`<b dir="auto">${column}</b>${cell([...path, "add", index, column], `${column} of added card ${index + 1}`)}`)}
        ${removing([...path, "add", index], `Remove added card ${index + 1}`)}
      </li>`,
  );
  const inAFile = typeof added === "string" && html`<li>${`${set?.title} gains the cards of ${added}.`}</li>`;
  return [changes, cards, inAFile];
}

/** @param {SettingPath} path */
function variant(path) {
  const sets = Object.keys(asMapping(valueAt([...path, "sets"])));
  return html`<${Setting} path=${[...path, "description"]} />
    <ul class="sentences">
      ${sets.map((name) => html`<${Changes} key=${name} path=${[...path, "sets", name]} />`)}
    </ul>
    <p class="cluster">
      <${Button} run=${() => openDialog(html`<${NewChange} path=${path} />`)}>Change a card…<//>
      <${Button} run=${() => openDialog(html`<${NewCard} path=${path} />`)}>Add a card…<//>
    </p>
    <${Folded} title="More">
      <${Fields} path=${path} but=${["description", "sets"]} />
      ${sets.map((name) => html`<${Setting} key=${name} path=${[...path, "sets", name, "expect"]} label="Expected totals of ${setOverview(name)?.title ?? name}" />`)}
    <//>`;
}

export const Variants = () => html`<${Entries} path=${["variants"]} noun="variant" body=${variant} />`;
