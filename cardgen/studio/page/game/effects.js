// The verbs that a card's effects are made of, each with its sentence and its steps.
import { Entries, Fields, Folded, MainFields, Setting } from "../forms/form.js";
import { asList, valueAt } from "../forms/model.js";
import { Steps } from "../rules/steps.js";
import { html } from "../ui/html.js";

/** @param {SettingPath} path */
function verb(path) {
  const given = ["this", ...asList(valueAt([...path, "takes"])).map((name) => String(name).replace("?", ""))];
  return html`<${MainFields} path=${path} first=${["text", "takes"]} but=${["steps"]}>
    <${Folded} title="What it does in play" isOpenAtFirst=${Boolean(valueAt([...path, "steps"]))}>
      <${Steps} path=${[...path, "steps"]} scope=${{ given }} />
    <//>
  <//>`;
}

export const Effects = () =>
  html`<${Setting}
      path=${["effects", "common"]}
      label="Common verbs"
      about="These come with their sentences, and with what they do in play."
    />
    <p class="about">To give a card its effects, add a column in the Table, and let it hold Effects.</p>
    <h3>Your own verbs</h3>
    <${Entries}
      path=${["effects", "verbs"]}
      noun="verb"
      fresh=${(/** @type {string} */ name) => ({ text: `${name} {{ amount }}.`, takes: ["amount"] })}
      body=${verb}
    />
    <${Fields} path=${["effects"]} but=${["common", "verbs"]} />`;
