// The small parts that every view is made of.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { closeDialog } from "../store/notices.js";
import { html, withCode } from "./html.js";
import { Icon } from "./icons.js";
import { fieldOf } from "./input.js";
import { sentence } from "./words.js";

/**
 * The second click of a double click does nothing, since what lies under the pointer may have changed.
 * A button that `repeats`, such as one that steps through the cards, takes every click.
 * @param {{ run: () => unknown, repeats?: boolean, children?: Child } & Values} props
 */
export function Button({ run, repeats, children, ...rest }) {
  const onClick = (/** @type {MouseEvent} */ { detail }) => (repeats || detail < 2) && run();
  return html`<button type="button" onClick=${onClick} ...${rest}>${children}</button>`;
}

/** @param {{ icon: string, label: string, run: () => unknown } & Values} props */
export const IconButton = ({ icon, label, ...rest }) =>
  html`<${Button} class="plain" aria-label=${label} title=${label} ...${rest}><${Icon} name=${icon} /><//>`;

/** Each option is a value and its text. @param {{ options: string[][], value: string, set: (value: string) => unknown } & Values} props */
export function Select({ options, value, set, ...rest }) {
  const known = options.some(([own]) => own === value) ? options : [...options, [value, value]];
  function onChange(/** @type {Event} */ event) {
    const chosen = fieldOf(event).value;
    fieldOf(event).value = value; // It shows the store's value, which may not follow.
    set(chosen);
  }
  return html`<select value=${value} onChange=${onChange} ...${rest}>
    ${known.map(([own, text]) => html`<option key=${own} value=${own}>${text}</option>`)}
  </select>`;
}

/** @param {{ checked: boolean, set: (checked: boolean) => unknown } & Values} props */
export const Checkbox = ({ checked, set, ...rest }) =>
  html`<input
    type="checkbox"
    checked=${checked}
    onChange=${(/** @type {Event} */ event) => set(fieldOf(event).checked)}
    ...${rest}
  />`;

/** For a form or a search, whose value is taken at every key. @param {{ value: string, set: (value: string) => unknown } & Values} props */
export const Input = ({ value, set, ...rest }) =>
  html`<input
    value=${value}
    dir="auto"
    onInput=${(/** @type {Event} */ event) => set(fieldOf(event).value)}
    ...${rest}
  />`;

/** @param {{ label: string, children: Child, class?: string }} props */
export const Labelled = ({ label, children, class: kind = "" }) =>
  html`<label class="stacked ${kind}"><span>${label}</span>${children}</label>`;

/** @param {{ problem: Problem }} props */
export const Explained = ({ problem: { message, hint, place } }) =>
  html`<p>${place && `${place}: `}${withCode(sentence(message))}</p>
    ${hint && html`<small>${withCode(sentence(hint))}</small>`}`;

/**
 * A dialog's title and content. It is a form if it has `submit`, which runs once until it has finished.
 * @param {{ title: string, children: Child, submit?: () => unknown, isWide?: boolean }} props
 */
export function Dialog({ title, children, submit, isWide }) {
  const [element, isBusy] = [useRef(/** @type {HTMLDialogElement | null} */ (null)), useRef(false)];
  const pressedTitle = useRef("");
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close(); // This gives the focus back.
  }, []);
  useLayoutEffect(() => {
    const dialog = element.current;
    // The button that had the focus may have gone, as when a job starts or ends.
    if (dialog && (!dialog.contains(document.activeElement) || document.activeElement === dialog))
      /** @type {HTMLElement} */ (dialog.querySelector("[autofocus]") ?? dialog).focus({ preventScroll: true });
  });
  useLayoutEffect(() => {
    // It opens at its title, even if the button with the focus is far below. A text that is offered can be typed over.
    element.current?.scrollTo(0, 0);
    if (document.activeElement?.matches("input[type=search]"))
      /** @type {HTMLInputElement} */ (document.activeElement).select();
  }, [title]);
  /** The second half of a double click that brought this content here must not select it, or take the focus. */
  function onMouseDown(/** @type {MouseEvent} */ event) {
    if (event.detail < 2) pressedTitle.current = title;
    else if (pressedTitle.current !== title) event.preventDefault();
  }
  async function onSubmit(/** @type {Event} */ event) {
    event.preventDefault();
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      await submit?.();
    } finally {
      isBusy.current = false;
    }
  }
  return html`<dialog
    ref=${element}
    aria-label=${title}
    class=${isWide ? "wide" : ""}
    tabindex="-1"
    onCancel=${closeDialog}
    onMouseDown=${onMouseDown}
  >
    <h2>${title}</h2>
    <form onSubmit=${onSubmit}>${children}</form>
    <${IconButton} class="plain corner" icon="close" label="Close" run=${closeDialog} />
  </dialog>`;
}

/** @param {{ title: string, label: string, about?: string, value?: string, take: (text: string) => unknown, children?: Child }} props */
export function AskForText({ title, label, about, value = "", take, children }) {
  const [text, setText] = useState(value);
  function submit() {
    closeDialog();
    take(text);
  }
  return html`<${Dialog} title=${title} submit=${submit}>
    ${about && html`<p dir="auto">${about}</p>`}
    <${Labelled} label=${label}><${Input} value=${text} set=${setText} required autofocus /><//>
    <menu>${children}<button class="primary">${title}</button></menu>
  <//>`;
}
