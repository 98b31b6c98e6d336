// The Languages tab: each text beside its translation, with those that are missing or stale marked.
import { useRef, useState } from "preact/hooks";
import { TextBox } from "../design/text_box.js";
import { adjust, go } from "../store/address.js";
import { edit, editsAfter } from "../store/edits.js";
import { closeDialog, openDialog } from "../store/notices.js";
import { mayEdit, store } from "../store/store.js";
import { Button, Checkbox, Dialog, Explained, Input, Labelled, Select } from "../ui/controls.js";
import { html, withCode } from "../ui/html.js";
import { COMMON_LANGUAGES, inEnglish, loosely, plural, quoted } from "../ui/words.js";

const AT_A_TIME = 200;
/** The kind of mark, and its word. @type {Record<string, string[]>} */
const MARKS = {
  missing: ["error", "Missing"],
  stale: ["warning", "Stale"],
  differs: ["warning", "Differs"],
  optional: ["note", "Optional"],
  english: ["note", "In English"],
};

/** @param {TextToTranslate} text */
const needsWork = ({ state }) => !["done", "optional"].includes(state);

/** @param {{ title: string, taken: string[], take: (tag: string) => unknown }} props */
function LanguageDialog({ title, taken, take }) {
  const tags = COMMON_LANGUAGES.filter((tag) => !taken.includes(tag));
  const options = tags.map((tag) => [tag, inEnglish(tag)]).sort((a, b) => a[1].localeCompare(b[1]));
  const [[chosen, setChosen], [typed, setTyped]] = [useState(options[0][0]), useState("")];
  function submit() {
    closeDialog();
    take(chosen || typed);
  }
  return html`<${Dialog} title=${title} submit=${submit}>
    <${Labelled} label="Language"
      ><${Select} options=${[...options, ["", "Another…"]]} value=${chosen} set=${setChosen} autofocus
    /><//>
    ${!chosen && html`<${Labelled} label="Its code, such as cy for Welsh"><${Input} value=${typed} set=${setTyped} required /><//>`}
    <menu><button class="primary">${title}</button></menu>
  <//>`;
}

/** @param {Translations} found */
function addLanguage({ source, languages }) {
  async function take(/** @type {string} */ lang) {
    const answer = await edit(`Add ${inEnglish(lang)}`, "add_language", { lang }, { typed: lang });
    if (answer) go({ lang: answer.name });
  }
  const taken = [source, ...languages.map(({ lang }) => lang)];
  openDialog(html`<${LanguageDialog} title="Add a language" taken=${taken} take=${take} />`);
}

/** @param {{ found: Translations }} props */
function NotThatLanguage({ found: { source } }) {
  const take = (/** @type {string} */ lang) => edit("Set the game’s language", "set_first_language", { lang });
  const changing = html`<${LanguageDialog} title="Set the language" taken=${[source]} take=${take} />`;
  return html`<${Button} run=${() => openDialog(changing)}>${`It is not ${inEnglish(source)}`}<//>`;
}

/** @param {{ found: Translations }} props */
function OnlyOne({ found }) {
  return html`<fieldset class="empty" disabled=${!mayEdit.value}>
    <h2>${`This game is in ${inEnglish(found.source)}`}</h2>
    <p>Add a language, and you can translate each text here. The cards and the rulebook are then built in both.</p>
    <menu class="cluster">
      <${NotThatLanguage} found=${found} />
      <${Button} class="primary" run=${() => addLanguage(found)}>Add a language<//>
    </menu>
  </fieldset>`;
}

/** @param {{ text: TextToTranslate, found: Translations }} props */
function Pair({
  text: { key, label, source, translation, state, remark },
  found: { lang, version, source: sourceLang },
}) {
  const pending = editsAfter(version).findLast(
    ({ values }) => values.do === "translate" && values.key === key && values.lang === lang,
  );
  const [was, [kind, mark] = []] = [
    pending ? String(pending.values.text) : translation,
    pending ? undefined : MARKS[state],
  ];
  const set = (/** @type {string} */ text) =>
    edit(
      `Translate ${quoted(source)}`,
      "translate",
      { key, lang, text, was, since: version },
      { typed: text, shownIn: "translations" },
    );
  const confirm = () => edit(`Confirm ${quoted(translation)}`, "set_translation", { key, lang });
  return html`<li class="pair ${kind ?? ""}">
    <small dir="auto">${label}</small>
    <p dir="auto" lang=${sourceLang}>${source}</p>
    <div lang=${lang}>
      <${TextBox} label="Translation of ${source}" value=${was} set=${set} isLong />
      ${mark && remark && html`<small lang="en">${withCode(remark)}</small>`}
    </div>
    <div>
      ${mark && html`<span class="mark">${mark}</span>`}${mark && state === "stale" && html`<${Button} run=${confirm}>Still right<//>`}
    </div>
  </li>`;
}

/** A text that has just been translated stays in the list, so that nothing moves. @param {{ found: Translations, isFiltered: boolean }} props */
function Pairs({ found, isFiltered }) {
  const [[most, setMost], seen] = [useState(AT_A_TIME), useRef(new Set()).current];
  const search = loosely(store.address.value.search);
  for (const text of found.texts)
    if (
      (!isFiltered || needsWork(text)) &&
      loosely(`${text.label} ${text.source} ${text.translation}`).includes(search)
    )
      seen.add(text.key);
  const texts = found.texts.filter(({ key }) => seen.has(key));
  return html`${[...Map.groupBy(texts.slice(0, most), ({ group }) => group)].map(
    ([group, own]) =>
      html`<h3 key=${group} dir="auto">${group}</h3>
        <ul key="${group} texts">
          ${own.map((text) => html`<${Pair} key=${text.key} text=${text} found=${found} />`)}
        </ul>`,
  )}
  ${!texts.length && html`<p class="empty">${search ? "No text matches the search." : "Every text is translated."}</p>`}
  ${texts.length > most && html`<p><${Button} run=${() => setMost(most + AT_A_TIME)}>${`Show more of the ${texts.length}`}<//></p>`}`;
}

/** @param {number} total @param {number} toDo @param {number} english How many of cardgen's words are untranslated. */
function progress(total, toDo, english) {
  const own = english
    ? `cardgen prints ${plural(english, "text")} of its own in English until you translate them.`
    : "";
  if (toDo)
    return `${toDo} of ${plural(total - english, "text")} still ${toDo > 1 ? "need" : "needs"} work. ${own}`.trim();
  return own || `All ${plural(total, "text")} are done.`;
}

/** @param {{ found: Translations }} props */
function SideBySide({ found }) {
  const [[isFiltered, setFiltered], { lang, languages }, { search }] = [useState(false), found, store.address.value];
  const { total = 0, to_do = 0, lacks_rulebook } = languages.find((own) => own.lang === lang) ?? {};
  const isFirst = lang === found.source;
  const english = found.texts.filter(({ state }) => state === "english").length;
  return html`<div class="tools">
      <div class="segments" role="group" aria-label="Translate into">
        ${languages.map((own) => html`<${Button} key=${own.lang} aria-pressed=${own.lang === lang} run=${() => go({ lang: own.lang })}>${inEnglish(own.lang)}${own.to_do > 0 && html`<small class="count">${own.to_do}</small>`}<//>`)}
      </div>
      <${Input}
        type="search"
        aria-label="Search texts"
        placeholder="Search texts"
        value=${search}
        set=${(/** @type {string} */ typed) => adjust({ search: typed })}
      />
      <label><${Checkbox} checked=${isFiltered} set=${setFiltered} />Only what needs work</label>
      <fieldset class="cluster apart" disabled=${!mayEdit.value}>
        ${!isFirst && html`<${Button} run=${() => edit(`Remove ${inEnglish(lang)}`, "remove_language", { lang })}>${`Remove ${inEnglish(lang)}`}<//>`}
        ${isFirst && languages.length === 1 && html`<${NotThatLanguage} found=${found} />`}
        <${Button} run=${() => addLanguage(found)}>Add a language<//>
      </fieldset>
    </div>
    <div class="scrolls">
      <fieldset class="sheet" disabled=${!mayEdit.value}>
        <h2>
          ${isFirst ? `cardgen’s own words in ${inEnglish(lang)}` : `${inEnglish(found.source)} into ${inEnglish(lang)}`}
        </h2>
        <p class="about" role="status">${progress(total, to_do, english)}</p>
        ${lacks_rulebook && html`<p class="cluster error"><span class="mark">Missing</span>The rulebook is not translated yet.<${Button} run=${() => go({ tab: "rulebook", lang })}>Go to the rulebook<//></p>`}
        <${Pairs} key=${JSON.stringify([lang, isFiltered, search])} found=${found} isFiltered=${isFiltered} />
      </fieldset>
    </div>`;
}

export function LanguagesView() {
  const { value: found, problem } = store.translations.value;
  return html`<section id="languages" role="tabpanel" aria-label="Languages">
    ${problem && html`<div class="stale"><${Explained} problem=${problem} /></div>`}
    ${found ? html`<${found.lang ? SideBySide : OnlyOne} found=${found} />` : !problem && html`<p class="empty">Loading…</p>`}
  </section>`;
}
