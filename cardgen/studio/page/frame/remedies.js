// A remedy that the server names → the page's own control for it.
import { upload } from "../design/pickers.js";
import { openJobForm } from "../jobs/form.js";
import { runJob } from "../jobs/progress.js";
import { openPublishing } from "../jobs/publishing.js";
import { supplyingIcon } from "../library/icons.js";
import { fromStarter } from "../start/starting.js";
import { openReading, readingLabel } from "../start/reading.js";
import { go } from "../store/address.js";
import { edit } from "../store/edits.js";
import { notify, openDialog } from "../store/notices.js";
import { game, isStudio, loaded, mayEdit, store } from "../store/store.js";
import { AskForText } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { FONTS } from "../ui/input.js";
import { inWords, languageName } from "../ui/words.js";
import { showOnCard } from "./faults.js";
import { watchMatch } from "./play.js";

/** @typedef {{ command: string, choices: Texts }} JobRun The job that found the fault. */

/** @type {Texts} */
const OPTIONS = {
  backs: "Choose the backs…",
  paper: "Choose the paper…",
  margin: "Choose the paper…",
  orientation: "Turn the pages…",
  set: "Choose a set…",
  lang: "Choose a language…",
  dpi: "Choose the resolution…",
  icc: "Choose the profile…",
};
/** @type {Record<string, (value: string) => string>} */
const ELEMENT_SETTINGS = {
  min_font_size: () => "Let it shrink",
  markup: () => "Print it bold",
  mend: () => "Paint over it",
  bleed: (value) => `It has ${value} mm of bleed`,
};

/** @param {string} label @param {string} name @param {Values} values @returns {Action} */
const editing = (label, name, values) => ({
  label,
  run: async () => (await edit(label, name, values)) && notify(`Done: ${label}.`, [], "history"),
});

/** @param {Fault} fault @param {string} label @param {string} field @returns {Action} */
const toTheField = (fault, label, field) => ({
  label,
  run() {
    showOnCard({ ...fault, side: "face", element: undefined });
    store.canvas.wantedField.value = field;
  },
});

/** @param {RemedyOffer} remedy @param {Advice} advice @param {JobRun} [job] @returns {Action[]} */
function forOption({ name }, { remedies }, job) {
  const { command, choices } = job ?? { command: "build", choices: store.jobChoices.value.build ?? {} };
  if (name === "allow_placeholders")
    return [{ label: "Export a trial copy anyway", run: () => runJob(command, { ...choices, [name]: "on" }) }];
  const stated = remedies.filter(({ kind, value }) => kind === "option" && value);
  const suggested = { ...choices, ...Object.fromEntries(stated.map((remedy) => [remedy.name, remedy.value])) };
  if (stated.length > 1 && name !== stated.at(-1)?.name) return [];
  return [{ label: OPTIONS[name] ?? "Change the choices…", run: () => openJobForm(command, suggested, name) }];
}

/** What a new game would mend, the studio mends in the open one. @param {Partial<Fault>} fault @returns {Action[]} */
function forNewGame({ code, set }) {
  if (game.value?.is_bundled) return [{ label: "Make a copy to edit", run: () => fromStarter(game.value?.name ?? "") }];
  if (code === "markup") return [editing("Print the marks as styles", "use_markup", { set })];
  return code === "placeholder-art" ? [editing("Use that folder", "use_art_folder", { folder: "" })] : [];
}

/** @param {RemedyOffer} remedy @param {Partial<Fault>} fault @returns {Action[]} */
function forCommand({ name, value }, fault) {
  if (name === "play") return [{ label: "Watch it", run: () => watchMatch(value.split(" ").at(-1) ?? "") }];
  if (name === "icons") return mayEdit.value ? [supplyingIcon(value)] : [];
  if (name === "new") return forNewGame(fault);
  if (name === "download" && value.startsWith("--art"))
    return [{ label: "Fetch the pictures", run: () => runJob(name, { art: "on" }) }];
  if (name === "download") return [{ label: "Download", run: () => runJob(name, fault.set ? { set: fault.set } : {}) }];
  // Recording is offered with every build's result.
  return name === "printed"
    ? []
    : [{ label: name === "build" ? "Build PDF…" : `${inWords(name)}…`, run: () => openJobForm(name) }];
}

/** @param {RemedyOffer} remedy @param {Fault} fault @returns {Action[]} */
function forTranslation({ name: key, value: lang }, fault) {
  const take = (/** @type {string} */ text) =>
    edit("Translate a text", "set_translation", { key, lang, text }, { typed: text });
  const asking = html`<${AskForText}
    title="Translate"
    label=${languageName(lang)}
    about=${fault.message.replaceAll("`", "")}
    take=${take}
  />`;
  const typing = [{ label: "Translate…", run: () => openDialog(asking) }];
  return fault.code === "stale-translation"
    ? [editing("Still right", "set_translation", { key, lang }), ...typing]
    : typing;
}

/** @param {Fault} fault @returns {Action} */
const addingAFont = ({ set, side, element, code }) => ({
  label: "Add a font file…",
  async run() {
    const font = await upload("font", FONTS);
    if (font && element && ["missing-glyph", "unsupported-script"].includes(code))
      edit("Set the font", "set_values", { set, side, paths: [element], values: { font } });
  },
});

/** @param {RemedyOffer} remedy @param {string} set @returns {Action[]} */
function forTheReading(remedy, set) {
  const label = readingLabel(remedy);
  const choosing = { label: "Choose how it is read…", run: () => openReading(set) };
  if (!label) return [choosing];
  const atOnce = editing(label, "add_to_reading", { set, key: remedy.name, text: remedy.value });
  return remedy.name === "blank" ? [atOnce] : [atOnce, choosing];
}

/** @param {RemedyOffer} remedy @param {Fault} fault @returns {Action[] | null} Null if the page cannot do it. */
function forTheFiles(remedy, fault) {
  const [{ kind, name, value }, { side, element }] = [remedy, fault];
  const set = fault.set ?? loaded.value?.sets[0]?.name;
  if (kind === "translation") return forTranslation(remedy, fault);
  if (kind === "box" && name === "style")
    return [{ label: "Change the box…", run: () => go({ tab: "game", section: "boxes" }) }];
  if (kind === "game" && name === "version") return [{ label: "Choose a version…", run: () => openPublishing(true) }];
  if (kind === "game" && name === "play.words")
    return [{ label: "Translate…", run: () => go({ tab: "languages", lang: fault.languages[0] ?? "", search: "" }) }];
  if (kind === "game")
    return [name === "art" ? editing("Use that folder", "use_art_folder", { folder: value }) : addingAFont(fault)];
  if (kind === "table") return fault.set ? forTheReading(remedy, fault.set) : null;
  if (kind === "layout") return [toTheField(fault, "Set the safe margin", "Safe margin")];
  if (kind === "element")
    return element
      ? [
          editing(ELEMENT_SETTINGS[name](value), "set_values", {
            set,
            side,
            paths: [element],
            values: { [name]: value },
          }),
        ]
      : [];
  if (kind === "set" && name === "back")
    return fault.set ? [editing("Add a back", "use_design", { set, side: "back", name: "card-back" })] : [];
  if (kind === "set" && name === "kind") return [editing("Make it a board", "set_kind", { set, kind: value })];
  // The page has a field only for a set's total.
  return kind === "set" && / of [\d,]+ pieces/.test(fault.message)
    ? [toTheField({ ...fault, set }, "Change the number wanted", "Pieces wanted")]
    : null;
}

/**
 * The hint says how it is done in a terminal only where the page has no control for it.
 * @param {Advice} advice @param {Fault} [fault] @param {JobRun} [job]
 */
export function remediesOf(advice, fault, job) {
  /** @type {Map<string, Action>} */
  const controls = new Map();
  const elsewhere = [];
  for (const remedy of advice.remedies) {
    /** @type {Action[] | null} */
    let own = null;
    if (isStudio.value && remedy.kind === "option") own = forOption(remedy, advice, job);
    else if (isStudio.value && remedy.kind === "command") own = forCommand(remedy, fault ?? {});
    else if (isStudio.value && fault) own = mayEdit.value ? forTheFiles(remedy, fault) : [];
    if (!own) elsewhere.push(remedy.in_a_terminal);
    for (const action of own ?? []) controls.set(action.label, action);
  }
  return {
    controls: [...controls.values()],
    hint: advice.hint + (elsewhere.length ? ` (${elsewhere.join("; ")})` : ""),
  };
}
