// The forms of Build, Check, Proof and Export. Their choices are kept for each game.
import { useLayoutEffect, useState } from "preact/hooks";
import { upload } from "../design/pickers.js";
import { go, keepChoices } from "../store/address.js";
import { closeDialog, openDialog } from "../store/notices.js";
import { loaded, mayEdit, store } from "../store/store.js";
import { Button, Checkbox, Dialog, Input, Labelled, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { inWords, languageName } from "../ui/words.js";
import { TITLES, runJob, runningJob, stopJob } from "./progress.js";
import { UpdatePackChoice, openPublishing } from "./publishing.js";

/** @typedef {{ choices: Texts, choose: (name: string, value: string) => void }} Form */

/** @type {Texts} */
const NAMES = {
  none: "None",
  duplex: "Two-sided, long edge",
  "duplex-short": "Two-sided, short edge",
  fold: "Fold and glue",
  a3: "A3",
  a4: "A4",
  a5: "A5",
  ltr: "Left to right",
  rtl: "Right to left",
};
/** @type {Texts} */
export const LABELS = {
  paper: "Paper",
  backs: "Backs",
  gap: "Gap, mm",
  bleed: "Bleed, mm",
  margin: "Margin, mm",
  orientation: "Page",
  cut_marks: "Cut marks",
  cutter: "Cutting machine",
  mark_length: "Length of marks, mm",
  mark_inset: "Inset of marks, mm",
  mark_thickness: "Thickness of marks, mm",
  mark_corners: "Corners with a mark",
  low_ink: "Save ink",
  set: "Set",
};
const MORE = ["gap", "bleed", "margin", "orientation", "cut_marks", "cutter"];
const MARKS = ["mark_length", "mark_inset", "mark_thickness", "mark_corners"];
/** These are asked anew each time, since each waives a safeguard or is for one occasion. */
const NOT_KEPT = ["allow_placeholders", "draft", "run_rules", "since"];
/** @type {Texts} */
const ABOUT = {
  build: "Sheets for your own printer. Print them at 100%.",
  check: "Counts every piece, lays out every language, and reads the sheets back.",
  proof: "Each different card with its art’s state and resolution, and a pack for your illustrator.",
  export: "Files for a print shop or a download page, as images, or for Tabletop Simulator.",
};

/** @param {string} value */
export const choiceName = (value) => NAMES[value] ?? inWords(value);

/** The value that holds if none is chosen. Sets may differ in it. @param {string} name */
const usual = (name) => loaded.value?.printing[name]?.map(choiceName).join(" or ") ?? "";

/** @param {string} name */
export const printingOptions = (name) => [
  ["", usual(name) ? `${usual(name)} (usual)` : "As the game says"],
  ...(store.choices.value.value?.printing[name] ?? []).map((value) => [value, choiceName(value)]),
];

/** @param {Form} form @param {string} name @param {string} label @param {string[][]} options */
const list = ({ choices, choose }, name, label, options) =>
  html`<${Labelled} label=${label}
    ><${Select}
      name=${name}
      options=${options}
      value=${choices[name] ?? ""}
      set=${(/** @type {string} */ value) => choose(name, value)}
  /><//>`;

/** @param {Form} form @param {string} name */
const printing = (form, name) => list(form, name, LABELS[name], printingOptions(name));

/** @param {Form} form @param {string} name @param {string} label */
const flag = ({ choices, choose }, name, label) =>
  html`<label class="whole"
    ><${Checkbox}
      name=${name}
      checked=${Boolean(choices[name])}
      set=${(/** @type {boolean} */ on) => choose(name, on ? "on" : "")}
    />${label}</label
  >`;

/** @param {Form} form @param {string} name @param {string} label @param {string} placeholder */
const typed = ({ choices, choose }, name, label, placeholder, kind = "") =>
  html`<${Labelled} label=${label} class=${kind}
    ><${Input}
      name=${name}
      placeholder=${placeholder}
      value=${choices[name] ?? ""}
      set=${(/** @type {string} */ value) => choose(name, value)}
  /><//>`;

/** @param {Form} form */
function language(form) {
  const tags = loaded.value?.languages ?? [];
  return (
    tags.length > 1 && list(form, "lang", "Language", [["", "All"], ...tags.map((tag) => [tag, languageName(tag)])])
  );
}

/** @param {Form} form */
function oneSet(form) {
  const sets = loaded.value?.sets ?? [];
  return (
    (sets.length > 1 || form.choices.set) &&
    list(form, "set", "Set", [["", "All"], ...sets.map((set) => [set.name, set.title])])
  );
}

/** @param {Form} form */
function variant(form) {
  const names = loaded.value?.variants ?? [];
  const options = [["", "None"], ...names.map((name) => [name, name])];
  return (names.length > 0 || form.choices.variant) && list(form, "variant", "Variant", options);
}

/** @param {Form} form */
function silhouetteMarks(form) {
  const fields = form.choices.cutter === "silhouette" || MARKS.some((name) => form.choices[name]) ? MARKS : [];
  return fields.map((name) => typed(form, name, LABELS[name], usual(name)));
}

/** @param {Form} form @param {TargetAbout} target */
function profile(form, target) {
  const options = [
    ["", "FOGRA39, which comes with cardgen"],
    ...(loaded.value?.profiles ?? []).map((name) => [name, name]),
  ];
  const add = async () => form.choose("icc", (await upload("profile", ".icc,.icm")) ?? "");
  return html`<div class="whole with-button">
    ${list(form, "icc", target.profile ? `Colour profile (the shop asks for ${target.profile})` : "Colour profile", options)}
    ${mayEdit.value && html`<${Button} run=${add}>Add a profile…<//>`}
  </div>`;
}

/** @param {Texts} choices */
function targetOf({ to }) {
  const targets = store.choices.value.value?.targets ?? [];
  return targets.find(({ name }) => name === to) ?? targets[0];
}

/** @type {Record<string, (form: Form, focus: string) => Child[]>} */
const FIELDS = {
  build: (form, focus) => [
    printing(form, "paper"),
    printing(form, "backs"),
    language(form),
    oneSet(form),
    variant(form),
    html`<${UpdatePackChoice}
      value=${form.choices.since ?? ""}
      set=${(/** @type {string} */ version) => form.choose("since", version)}
    />`,
    flag(form, "low_ink", LABELS.low_ink),
    flag(form, "changed", "Only what changed since the last print"),
    flag(form, "draft", "Print despite text faults, and mark them"),
    html`<${More} isOpenAtFirst=${MORE.some((name) => form.choices[name] || name === focus)}>
      ${["gap", "bleed", "margin"].map((name) => typed(form, name, LABELS[name], usual(name)))}
      ${["orientation", "cut_marks", "cutter"].map((name) => printing(form, name))} ${silhouetteMarks(form)}
    <//>`,
  ],
  check(form) {
    const { rules = "", has_own_rules } = loaded.value ?? {};
    const caution = has_own_rules
      ? `. This runs the program ${rules.split(":")[0]}, so tick it only if you trust that file`
      : "";
    return [rules && flag(form, "run_rules", `Also play the game${caution}`)];
  },
  proof: (form) => [language(form), flag(form, "cmyk", "Also show the colours as a press would print them")],
  export(form) {
    const target = targetOf(form.choices);
    const targets = store.choices.value.value?.targets.map(({ name, title }) => [name, title]) ?? [];
    /** @type {Record<string, () => Child>} */
    const own = {
      dpi: () => typed(form, "dpi", "Resolution, dpi", "The target’s"),
      bleed: () => typed(form, "bleed", "Bleed, mm", "The target’s"),
      icc: () => profile(form, target),
      pictures: () =>
        list(form, "pictures", "Photographs", [
          ["", "Without loss"],
          ["jpeg", "As JPEG, for smaller files"],
        ]),
      base_url: () =>
        typed(
          form,
          "base_url",
          "Web address of the folder where you will put the pictures, to play online",
          "https://",
          "whole",
        ),
      marks: () => flag(form, "marks", "Crop marks"),
      allow_placeholders: () => flag(form, "allow_placeholders", "Export despite unfinished art"),
    };
    const taken = Object.keys(own).filter((name) => target.takes.includes(name));
    return [
      list({ ...form, choices: { to: target.name } }, "to", "Target", targets),
      language(form),
      oneSet(form),
      ...taken.map((name) => own[name]()),
    ];
  },
};

/** A choice that has been made is never folded away at first. @param {{ isOpenAtFirst: boolean, children: Child }} props */
function More({ isOpenAtFirst, children }) {
  const [isOpen] = useState(isOpenAtFirst);
  return html`<details class="whole" open=${isOpen}>
    <summary>More choices</summary>
    <div class="fields">${children}</div>
  </details>`;
}

/** Without those that the export's target does not take. @param {string} command @param {Texts} choices */
function applying(command, choices) {
  if (command !== "export") return choices;
  const { name: to, takes } = targetOf(choices);
  return {
    ...Object.fromEntries(Object.entries(choices).filter(([name]) => ["lang", "set", ...takes].includes(name))),
    to,
  };
}

/** @param {{ command: string, initial: Texts, focus: string }} props */
function JobForm({ command, initial, focus }) {
  const [choices, setChoices] = useState(initial);
  useLayoutEffect(
    () => /** @type {HTMLElement | null} */ (document.querySelector(`dialog [name="${focus}"]`))?.focus(),
    [],
  );
  const keep = (/** @type {Texts} */ own) =>
    keepChoices(
      command,
      Object.fromEntries(Object.entries(own).filter(([name, value]) => value && !NOT_KEPT.includes(name))),
    );
  function choose(/** @type {string} */ name, /** @type {string} */ value) {
    const next = { ...choices, [name]: value };
    setChoices(next);
    keep(next);
  }
  function submit() {
    keep(choices);
    return runJob(command, applying(command, choices));
  }
  const other = runningJob.value;
  return html`<${Dialog} title=${TITLES[command]} submit=${submit}>
    <p>${ABOUT[command]}</p>
    <div class="fields">${FIELDS[command]({ choices, choose }, focus)}</div>
    ${other && html`<p class="busy-with">${`${TITLES[other.command]} is still running. Wait for it, or stop it.`}<${Button} run=${() => stopJob(other)}>Stop it<//></p>`}
    <menu><button class="primary" autofocus disabled=${Boolean(other)}>${TITLES[command]}</button></menu>
  <//>`;
}

/** @param {string} command @param {string} focus The name of a choice. */
export function openJobForm(command, choices = store.jobChoices.value[command] ?? {}, focus = "") {
  if (command === "playtest") {
    closeDialog();
    return go({ tab: "balance", section: "playtest" });
  }
  if (["publish", "release"].includes(command)) return openPublishing();
  openDialog(html`<${JobForm} key=${`${command} ${focus}`} command=${command} initial=${choices} focus=${focus} />`);
}
