// The verbs that a card's effects are made of.
import { Entries, Fields, MainFields } from "../forms/form.js";
import { html } from "../ui/html.js";

export const Effects = () =>
  html`<${Entries}
      path=${["effects", "verbs"]}
      noun="verb"
      fresh=${(/** @type {string} */ name) => ({ text: `${name} {{ amount }}.`, takes: ["amount"] })}
      body=${(/** @type {SettingPath} */ path) => html`<${MainFields} path=${path} first=${["text", "takes"]} />`}
    />
    <${Fields} path=${["effects"]} but=${["verbs"]} />`;
