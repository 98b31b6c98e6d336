// The game's title, whether all is saved, and the buttons for undo and for jobs.
import { useRef } from "preact/hooks";
import { openJobForm } from "../jobs/form.js";
import { go, openGame } from "../store/address.js";
import { travel } from "../store/edits.js";
import { game, isStudio, loaded, mayEdit, store, tab, unsaved } from "../store/store.js";
import { Button, IconButton, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { inWords, languageName } from "../ui/words.js";

function Status() {
  const isRefused = store.notices.value.some(({ kind }) => kind === "unsaved") || game.value?.replaced.length;
  const isStuck = unsaved.value.length > 0 && store.connection.value !== "open";
  const states = /** @type {const} */ ([
    [isRefused || isStuck, "Not saved"],
    [unsaved.value.length, "Saving…"],
    [store.draft.value, "Typing…"],
    [store.hasSaved.value, "Saved"],
    [store.loading.value, "Loading…"],
  ]);
  const text = states.find(([holds]) => holds)?.[1] ?? "";
  return html`<span id="status" role="status" class=${text === "Not saved" ? "error" : ""}>${text}</span>`;
}

function Choosers() {
  const [games, { game: id, lang }] = [store.session.value.value?.games ?? [], store.address.value];
  // While the game cannot be loaded, it keeps the languages that it had.
  const known = useRef({ id, languages: /** @type {string[]} */ ([]) });
  if (loaded.value || known.current.id !== id) known.current = { id, languages: loaded.value?.languages ?? [] };
  const { languages } = known.current;
  return html`<div class="choosers">
    ${
      games.length > 1 &&
      html`<${Select}
        aria-label="Game"
        options=${games.map((own) => [own.id, own.title])}
        value=${id}
        set=${(/** @type {string} */ chosen) => openGame(chosen, tab.value)}
      />`
    }
    ${
      languages.length > 1 &&
      html`<${Select}
        aria-label="Language"
        options=${languages.map((tag) => [tag, languageName(tag)])}
        value=${languages.includes(lang) ? lang : languages[0]}
        set=${(/** @type {string} */ chosen) => go({ lang: chosen })}
      />`
    }
    <${Status} />
  </div>`;
}

/** @param {{ action: "undo" | "redo" }} props */
function Travel({ action }) {
  const [label, step] = [inWords(action), game.value?.[action]];
  const isBehind = unsaved.value.length > 0 || Boolean(store.draft.value) || store.loading.value > 0;
  return html`<${IconButton}
    icon=${action}
    label=${label}
    title=${step ? `${label}: ${step}` : label}
    disabled=${!mayEdit.value || !(step || isBehind)}
    repeats
    run=${() => travel(action)}
  />`;
}

export function Header() {
  const hasGame = game.value && store.connection.value !== "locked";
  return html`<header>
    ${isStudio.value && html`<${IconButton} icon="home" label="Start page" run=${() => go({ tab: "start" })} />`}
    <h1 id="title" dir="auto">${loaded.value?.title ?? game.value?.name ?? "cardgen"}</h1>
    ${hasGame && html`<${Choosers} />`}
    ${
      hasGame &&
      isStudio.value &&
      html`<div class="actions">
        <${Travel} action="undo" /><${Travel} action="redo" />
        ${["check", "proof", "export", "publish"].map((command) => html`<${Button} run=${() => openJobForm(command)}>${inWords(command)}<//>`)}
        <${Button} class="primary" run=${() => openJobForm("build")}>Build PDF<//>
      </div>`
    }
  </header>`;
}
