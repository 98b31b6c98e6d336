// A field of the inspector. What is typed in it stays, whatever the server sends meanwhile.
import { useSignalEffect } from "@preact/signals";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { store } from "../store/store.js";
import { html } from "../ui/html.js";
import { isComposing } from "../ui/input.js";
import { shownText, summaryOf, typedText } from "./columns.js";
import { isTemplate } from "./model.js";

/** @typedef {(value: Plain | null) => unknown} Setter */

/** @param {Plain | undefined} value @returns {string} */
export function asText(value, isInside = false) {
  if (typeof value !== "object") return isInside && /[#,:{[]/.test(value ?? "") ? JSON.stringify(value) : (value ?? "");
  if (!Array.isArray(value))
    return `{${Object.entries(value)
      .map(([key, part]) => `${key}: ${asText(part, true)}`)
      .join(", ")}}`;
  const isFlat = !isInside && value.every((part) => typeof part === "string" && !part.includes("{"));
  return isFlat ? value.join(", ") : `[${value.map((part) => asText(part, true)).join(", ")}]`;
}

/** @param {{ label: string, value: Plain | undefined, set: Setter, placeholder?: string, suggestions?: string[], isLong?: boolean }} props */
export function TextBox({ label, value, set, placeholder = "", suggestions = [], isLong = label === "Text" }) {
  const [element, listId] = [useRef(/** @type {HTMLInputElement | null} */ (null)), useId()];
  const [before, [, redraw]] = [asText(value), useState({})];
  // It keeps the `set` of the moment when the typing began, which knows the value that is being replaced.
  const draft = useRef(/** @type {Draft | null} */ (null));
  const isSending = useRef(false);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box || draft.current || isSending.current || box.value === shownText(before)) return;
    box.value = shownText(before);
    if (document.activeElement === box && !isLong) box.select();
  });
  useLayoutEffect(() => () => draft.current?.commit(), []);
  useSignalEffect(() => {
    if (store.canvas.wantedField.value !== label) return;
    store.canvas.wantedField.value = "";
    element.current?.focus();
    element.current?.select();
  });
  function discard() {
    if (store.draft.peek() === draft.current) store.draft.value = null;
    draft.current = null;
    redraw({});
  }
  function onInput() {
    const box = element.current;
    if (draft.current || !box) return;
    store.draft.value?.commit();
    store.draft.value = draft.current = {
      async commit() {
        discard();
        if (box.value === shownText(before)) return;
        isSending.current = true;
        await set(box.value.trim() || isLong ? typedText(box.value, before) : null);
        isSending.current = false;
        redraw({});
      },
    };
  }
  function onKeyDown(/** @type {KeyboardEvent} */ event) {
    const box = /** @type {HTMLInputElement} */ (element.current);
    const [step, number] = [
      { ArrowUp: 1, ArrowDown: -1 }[event.key],
      /^(-?[\d.]+)(\s*[a-z%]*)$/.exec(box.value || placeholder),
    ];
    if (isComposing(event)) return;
    if (event.key === "Escape") discard();
    if (step && number && !isLong) {
      onInput();
      box.value = Number((Number(number[1]) + step * (event.shiftKey ? 0.1 : 1)).toFixed(3)) + number[2];
    } else if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    draft.current?.commit();
    if (!isLong) box.select();
  }
  // A click selects a short value whole, so that typing replaces it.
  function onMouseDown(/** @type {MouseEvent} */ event) {
    if (isLong || isTemplate(value) || document.activeElement === element.current) return;
    event.preventDefault();
    element.current?.focus();
    element.current?.select();
  }
  const own = {
    ref: element,
    "aria-label": label,
    placeholder,
    dir: "auto",
    spellcheck: isLong,
    onInput,
    onKeyDown,
    onMouseDown,
    onBlur: () => draft.current?.commit(),
  };
  if (isLong) return html`<textarea rows="3" ...${own} />`;
  return html`<span class="text-box">
    <input list=${suggestions.length ? listId : undefined} ...${own} />
    ${isTemplate(value) && html`<span class="computed" aria-hidden="true">${summaryOf(before)}</span>`}
    ${suggestions.length > 0 && html`<datalist id=${listId}>${suggestions.map((text) => html`<option value=${text} />`)}</datalist>`}
  </span>`;
}

/** The browser's picker knows nothing of opacity, so the colour keeps what it has. @param {{ label: string, hex: string | undefined, set: (hex: string) => unknown }} props */
export function Swatch({ label, hex, set }) {
  const element = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    if (element.current) element.current.value = hex?.slice(0, 7) ?? "#ffffff";
  }, [hex]);
  return html`<input
    type="color"
    ref=${element}
    aria-label="Pick ${label.toLowerCase()}"
    class=${hex ? "" : "unset"}
    onChange=${() => set(element.current?.value + (hex?.slice(7) ?? ""))}
  />`;
}
