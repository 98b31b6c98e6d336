// The piece's size. Scaling the design, and what becomes of the sets that share it, belong to that one choice.
import { useState } from "preact/hooks";
import { edit } from "../store/edits.js";
import { closeDialog, openDialog } from "../store/notices.js";
import { setNamed, store } from "../store/store.js";
import { Button, Checkbox, Dialog, Input, Labelled, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { inWords, listed } from "../ui/words.js";
import { currentCard, design, layout, shown } from "./model.js";

const sizes = () => Object.entries(store.choices.value.value?.sizes ?? {});
const sizeOptions = () => [
  ...sizes().map(([name, size]) => [name, `${inWords(name)}, ${size.join(" × ")} mm`]),
  ["", "Another size…"],
];
/** @param {(string | number)[]} size */
const nameOf = (size) =>
  sizes().find(([, own]) => own.every((length, axis) => Math.abs(length - Number(size[axis])) < 0.01))?.[0] ?? "";
/** @param {string} name */
const sizeNamed = (name) =>
  sizes()
    .find(([own]) => own === name)?.[1]
    .map(String);

/** @param {{ first: string[], about: LayoutAbout, where: Values }} props */
function SizeDialog({ first, about, where }) {
  const [[size, setSize], [scale, setScale], [together, setTogether]] = [
    useState(first),
    useState(true),
    useState(true),
  ];
  const others = listed(about.sized_with.map((name) => setNamed(name)?.title ?? name));
  function submit() {
    closeDialog();
    edit(
      "Change the size",
      "resize",
      { ...where, size, was: about.size, scale, together },
      { typed: size.join(" × ") },
    );
  }
  const sharing = [
    [true, `Change ${others} too`],
    [false, "Change only this set, which gets a layout of its own"],
  ];
  return html`<${Dialog} title="Change the size" submit=${submit}>
    <div class="fields">
      <${Labelled} label="Size" class="whole"
        ><${Select}
          options=${sizeOptions()}
          value=${nameOf(size)}
          set=${(/** @type {string} */ name) => setSize(sizeNamed(name) ?? size)}
      /><//>
      ${["Width", "Height"].map(
        (label, axis) =>
          html`<${Labelled} label="${label}, in mm or with its unit"
            ><${Input}
              required
              value=${size[axis]}
              set=${(/** @type {string} */ typed) => setSize((old) => old.with(axis, typed))}
          /><//>`,
      )}
      <label class="whole"
        ><${Checkbox} checked=${scale} set=${setScale} />Scale the text and pictures of both sides to fit</label
      >
      ${others && html`<p class="whole">${`This set shares its layout with ${others}.`}</p>`}
      ${others && sharing.map(([value, label]) => html`<label class="whole"><input type="radio" name="sharing" checked=${together === value} onChange=${() => setTogether(Boolean(value))} />${label}</label>`)}
    </div>
    <menu><button class="primary" autofocus>Change the size</button></menu>
  <//>`;
}

/** @param {string} name Of a size, or blank for the present one. */
function askForSize(name) {
  const where = { set: currentCard.value?.set, since: design.value?.version };
  if (layout.value)
    openDialog(
      html`<${SizeDialog} first=${sizeNamed(name) ?? layout.value.size} about=${layout.value} where=${where} />`,
    );
}

export function SizeControls() {
  const size = shown.value?.size.map((length) => Number(length.toFixed(2))) ?? [];
  const options = sizeOptions().map(([name, text]) =>
    name || nameOf(size) ? [name, text] : [name, `${size.join(" × ")} mm`],
  );
  return html`<${Select} aria-label="Size" options=${options} value=${nameOf(size)} set=${askForSize} />
    ${!nameOf(size) && html`<${Button} aria-label="Another size" run=${() => askForSize("")}>Change<//>`}`;
}
