// The rulebook's Markdown, beside its pages. It is saved as soon as the typing pauses.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Fields } from "../forms/form.js";
import { useSettings } from "../forms/model.js";
import { go } from "../store/address.js";
import { edit } from "../store/edits.js";
import { dismiss } from "../store/notices.js";
import { loaded, mayEdit, store } from "../store/store.js";
import { Button, Checkbox, Explained } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { languageName } from "../ui/words.js";
import { InsertButtons } from "./inserting.js";

const PAUSE_MILLISECONDS = 200;
const STEP = "Edit the rulebook";

/** Typed text that could not be saved outlasts a reload and a change of tab. @param {RulebookText} book */
const keyOfUnsaved = ({ file }) => `cardgen-rulebook:${store.address.value.game}:${file}`;

/** The caret stays with the text that it was in. @param {HTMLTextAreaElement} area @param {string} text */
function replaceText(area, text) {
  const [old, caret, scrolled] = [area.value, area.selectionStart, area.scrollTop];
  area.value = text;
  const place = old.slice(0, caret) === text.slice(0, caret) ? caret : caret + text.length - old.length;
  area.setSelectionRange(place, place);
  area.scrollTop = scrolled;
}

/** @param {RulebookText} book */
function useSaving(book) {
  const element = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  // `text` is what the file will hold once the edits that were sent are saved, as of `version`.
  const sent = useRef({ text: book.text, version: 0, waiting: 0, timer: 0 }).current;
  const [[key], [, redraw]] = [useState(keyOfUnsaved(book)), useState({})];
  const isRefused = () => sessionStorage.getItem(key) !== null;
  const draft = useRef(/** @type {Draft | null} */ (null));

  /** @param {HTMLTextAreaElement} area @param {string | null} was */
  async function save(area, was) {
    Object.assign(sent, { text: area.value, waiting: sent.waiting + 1 });
    const answer = await edit(STEP, "write_rulebook", { lang: book.lang, text: area.value, was });
    Object.assign(sent, { version: answer?.version ?? sent.version, waiting: sent.waiting - 1 });
    if (!answer) sessionStorage.setItem(key, area.value);
    redraw({});
  }
  function onInput() {
    const area = /** @type {HTMLTextAreaElement} */ (element.current);
    if (isRefused()) return sessionStorage.setItem(key, area.value);
    clearTimeout(sent.timer);
    store.draft.value = draft.current ??= {
      commit() {
        clearTimeout(sent.timer);
        if (store.draft.peek() === draft.current) store.draft.value = null;
        draft.current = null;
        if (area.value !== sent.text) save(area, sent.text);
      },
    };
    sent.timer = setTimeout(() => draft.current?.commit(), PAUSE_MILLISECONDS);
  }
  /** @param {boolean} usesMine */
  function settle(usesMine) {
    sessionStorage.removeItem(key);
    store.notices.value.filter(({ lines }) => lines?.[0] === STEP).forEach(dismiss);
    if (usesMine && element.current) save(element.current, null);
    redraw({});
  }
  useLayoutEffect(() => {
    if (element.current) element.current.value = sessionStorage.getItem(key) ?? book.text;
    return () => draft.current?.commit();
  }, []);
  useLayoutEffect(() => {
    if (!element.current || draft.current || sent.waiting || isRefused() || book.version < sent.version) return;
    sent.text = book.text;
    if (element.current.value !== book.text) replaceText(element.current, book.text);
  });
  return { element, onInput, settle, isRefused: isRefused() };
}

function Look() {
  return (
    useSettings() &&
    html`<div class="scrolls">
      <div class="sheet"><${Fields} path=${["rulebook"]} but=${["text"]} /></div>
    </div>`
  );
}

/** @param {{ book: RulebookText }} props */
function Editor({ book }) {
  const [{ element, onInput, settle, isRefused }, [showsOriginal, setShowsOriginal]] = [
    useSaving(book),
    useState(false),
  ];
  const showsLook = store.address.value.section === "look";
  return html`<div class="tools">
      <div class="segments">
        <${Button} aria-pressed=${!showsLook} run=${() => go({ section: "" })}>Text<//>
        <${Button} aria-pressed=${showsLook} run=${() => go({ section: "look" })}>Look<//>
      </div>
      ${!showsLook && (book.is_own ? html`<${InsertButtons} area=${element} />` : `${book.file} is outside your game’s folder, so it is not changed here.`)}
      ${!showsLook && book.original !== null && html`<label><${Checkbox} checked=${showsOriginal} set=${setShowsOriginal} />Show the original</label>`}
    </div>
    ${showsLook && html`<${Look} />`}
    ${
      isRefused &&
      html`<div class="banner replaced" role="alert">
        <div><p>What you see here is not saved, and differs from ${book.file}.</p></div>
        <${Button} class="primary" run=${() => settle(true)}>Save mine<//>
        <${Button} run=${() => settle(false)}>Use the file’s<//>
      </div>`
    }
    <div class="markdown" hidden=${showsLook}>
      ${showsOriginal && html`<textarea readonly dir="auto" aria-label="The original" value=${book.original} />`}
      <textarea
        ref=${element}
        dir="auto"
        lang=${book.lang}
        aria-label="Rulebook’s text"
        readonly=${!book.is_own}
        onInput=${onInput}
      />
    </div>`;
}

/** @param {{ book: RulebookText }} props */
function Starting({ book: { lang, original } }) {
  const isFirst = original === null;
  const label = isFirst ? "Start a rulebook" : "Translate the rulebook";
  const about = isFirst
    ? "It starts as an outline. Its counts and pictures come from your cards, so they are always right."
    : "The translation starts as a copy of the original, for you to type over.";
  return html`<div class="empty">
    <h2>${isFirst ? "This game has no rulebook yet" : `There is no rulebook in ${languageName(lang)} yet`}</h2>
    <p>${about}</p>
    <menu><${Button} class="primary" run=${() => edit(label, "start_rulebook", { lang })}>${label}<//></menu>
  </div>`;
}

export function RulebookEditor() {
  const { value: book, problem } = store.rulebookText.value;
  if (!mayEdit.value) return null;
  const isShown = book && (!loaded.value || book.lang === loaded.value.lang);
  return html`<section id="writing" class=${book && !book.file ? "alone" : ""} aria-label="Writing">
    ${problem && html`<div class="stale"><${Explained} problem=${problem} /></div>`}
    ${isShown && (book.file ? html`<${Editor} key=${book.file} book=${book} />` : html`<${Starting} book=${book} />`)}
  </section>`;
}
