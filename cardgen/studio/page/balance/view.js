// The Balance tab: what the cards add up to, and what happens when bots play the game.
import { useEffect, useState } from "preact/hooks";
import { namesOf, setOverview, settings, valueAt, asList } from "../forms/model.js";
import { Sections } from "../forms/sections.js";
import { adjust } from "../store/address.js";
import { store } from "../store/store.js";
import { Explained, Input, Labelled, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { literal } from "../ui/words.js";
import { ShownFindings } from "./charts.js";
import { Playtest } from "./playtest.js";

const FOR_NUMBERS = [
  ["<=", "is at most"],
  [">=", "is at least"],
];
const FOR_ALL = [
  ["==", "is"],
  ["!=", "is not"],
];

/** @param {{ columns: SetColumn[] }} props */
function Chance({ columns }) {
  const [asked, setAsked] = useState({ draw: "5", at_least: "1", key: "", test: "==", value: "" });
  const column = columns.find(({ key }) => key === asked.key);
  useEffect(() => () => void (store.drawQuestion.value = {}), []);
  const setter = (/** @type {string} */ part) => (/** @type {string} */ typed) => {
    const next = { ...asked, [part]: typed };
    const own = columns.find(({ key }) => key === next.key);
    if (part === "key") Object.assign(next, { test: "==", value: own?.values[0] ?? "" });
    const value =
      own?.is_number && Number.isFinite(Number(next.value)) ? String(Number(next.value)) : literal(next.value);
    setAsked(next);
    const question = { draw: next.draw, at_least: next.at_least, where: `${own?.expression} ${next.test} ${value}` };
    store.drawQuestion.value = own && next.value ? question : {};
  };
  const number = (/** @type {"draw" | "at_least"} */ part, /** @type {string} */ label) =>
    html`<${Input} type="number" min="0" aria-label=${label} value=${asked[part]} set=${setter(part)} />`;
  const valueProps = { "aria-label": "Value", value: asked.value, set: setter("value") };
  return html`<p class="sentence">
    If I draw ${number("draw", "Cards drawn")} cards, how likely are at least ${number("at_least", "At least")} whose
    <${Select}
      aria-label="Column"
      options=${[["", "column…"], ...columns.map(({ key, heading }) => [key, heading])]}
      value=${asked.key}
      set=${setter("key")}
    />
    ${column && html`<${Select} aria-label="Test" options=${[...FOR_ALL, ...(column.is_number ? FOR_NUMBERS : [])]} value=${asked.test} set=${setter("test")} />`}
    ${column && (column.is_number || !column.values.length ? html`<${Input} type=${column.is_number ? "number" : "text"} ...${valueProps} />` : html`<${Select} options=${column.values.map((own) => [own, own])} ...${valueProps} />`)}
  </p>`;
}

function Counts() {
  const [{ of: asked, by }, { value: findings, problem }] = [store.address.value, store.stats.value];
  const options = namesOf("set", "deck");
  const of = options.some(([name]) => name === asked) ? asked : options[0][0];
  const sets = setOverview(of) ? [of] : asList(valueAt(["decks", "from"]));
  const all = (settings.value?.sets ?? []).flatMap(({ name, columns }) => (sets.includes(name) ? columns : []));
  const columns = [...new Map(all.map((column) => [column.key, column])).values()];
  function choose(/** @type {string} */ name) {
    store.drawQuestion.value = {};
    adjust({ of: name, by: "" });
  }
  return html`<div class="cluster choices">
      ${options.length > 1 && html`<${Labelled} label="Set or deck"><${Select} options=${options} value=${of} set=${choose} /><//>`}
      <${Labelled} label="Split by">
        <${Select}
          options=${[["", "Let cardgen choose"], ...columns.map(({ key, heading }) => [key, heading])]}
          value=${by}
          set=${(/** @type {string} */ key) => adjust({ by: key })}
        />
      <//>
    </div>
    <${Chance} key=${of} columns=${columns} />
    ${problem ? html`<div class="stale"><${Explained} problem=${problem} /></div>` : findings && html`<${ShownFindings} findings=${findings} />`}`;
}

/** @type {import("../forms/sections.js").Section[]} */
const SECTIONS = [
  {
    name: "counts",
    title: "Counts",
    about: "These figures count every copy, and follow each change to your cards.",
    View: Counts,
  },
  {
    name: "playtest",
    title: "Playtest",
    about: "Bots play many games. They show which seats and cards win too often, but not whether the game is fun.",
    View: Playtest,
  },
];

export const BalanceView = () => html`<${Sections} id="balance" label="Balance" sections=${SECTIONS} onlyLooks />`;
