// A tab that is divided into sections, with a list of them at its side.
import { go } from "../store/address.js";
import { mayEdit, store } from "../store/store.js";
import { Button, Explained } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { useSettings } from "./model.js";

/** @typedef {{ name: string, title: string, about: string, View: () => Child }} Section */

/** @param {{ id: string, label: string, sections: Section[], onlyLooks?: boolean }} props */
export function Sections({ id, label, sections, onlyLooks }) {
  const [isReady, { problem }] = [useSettings(), store.settings.value];
  const shown = sections.find(({ name }) => name === store.address.value.section) ?? sections[0];
  return html`<section id=${id} class="sectioned" role="tabpanel" aria-label=${label}>
    <nav aria-label="Parts of ${label}">
      ${sections.map(({ name, title }) => html`<${Button} key=${name} aria-current=${name === shown.name} run=${() => go({ section: name })}>${title}<//>`)}
    </nav>
    <div class="scrolls" key=${shown.name}>
      <fieldset class="sheet" disabled=${!onlyLooks && (!mayEdit.value || Boolean(problem))}>
        <h2>${shown.title}</h2>
        <p class="about">${shown.about}</p>
        ${problem && html`<div class="stale"><${Explained} problem=${problem} /></div>`}
        ${isReady ? html`<${shown.View} />` : !problem && html`<p class="empty">Loading…</p>`}
      </fieldset>
    </div>
  </section>`;
}
