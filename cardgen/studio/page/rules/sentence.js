// One step as a sentence whose parts are chosen from lists.
import { TextBox } from "../design/text_box.js";
import { asList } from "../forms/model.js";
import { IconButton, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { inWords } from "../ui/words.js";
import { Expression } from "./expression.js";
import { freshStep, freshValue, keysOf, namesOnOffer, offer, sourceOf } from "./model.js";

/** @typedef {import("./model.js").Step} Step */
/** @typedef {import("./model.js").Scope} Scope */

export const BLOCKS = ["steps", "actions"];
/** The clauses of the keys that any step may have, as they read at the end of a sentence. @type {Texts} */
const ENDINGS = { who: ", done by {}", if: ", but only if {}", say: ", which the rulebook words as {}" };
const IS_OFF = /^(false|no|off|0)$/i;

/** @param {StepKey} key @param {StepOffer} kind */
const clauseOf = ({ name, clause }, kind) =>
  kind.name === "do" && name === "do"
    ? "do the verb {}"
    : name in ENDINGS && kind.keys[0].name !== name
      ? ENDINGS[name]
      : clause;

/** @param {{ setting: StepKey, value: Plain, scope: Scope, set: (value: Plain) => unknown }} props @returns {Child} */
function Part({ setting: key, value, scope, set }) {
  const [{ holds, words }, label] = [key, inWords(key.name)];
  if (["word", "verb", "timing"].includes(holds))
    return html`<${Select}
      aria-label=${label}
      options=${words.map((word) => [word, word])}
      value=${String(value)}
      set=${set}
    />`;
  if (["text", "name", "python"].includes(holds))
    return html`<${TextBox}
      label=${label}
      value=${value}
      set=${(/** @type {Plain | null} */ typed) => typed && set(typed)}
    />`;
  if (holds === "numbers" || (holds === "values" && Array.isArray(value))) {
    const setAll = (/** @type {Plain | null} */ typed) =>
      typed &&
      set(
        String(typed)
          .split(/,(?![^(]*\))/)
          .flatMap((part) => part.trim() || []),
      );
    return html`<${TextBox} label=${label} value=${value} set=${setAll} />`;
  }
  if (holds === "conditions" && Array.isArray(value))
    return value.map(
      (own, index) =>
        html`${index > 0 && html`<span>and then</span>`}<${Part}
            setting=${key}
            value=${own}
            scope=${scope}
            set=${(/** @type {Plain} */ one) => set(asList(value).with(index, one))}
          />`,
    );
  return html`<${Expression}
    label=${label}
    source=${sourceOf(value)}
    holds=${holds}
    words=${words}
    scope=${scope}
    set=${set}
  />`;
}

/** @param {Step} step @param {string} name @param {Plain | null} value @param {Scope} scope @param {StepOffer} kind @returns {Step} */
function withPart(step, name, value, scope, kind) {
  const changed = { ...step, [name]: value ?? "" };
  if (value === null) delete changed[name];
  if (name === "do") {
    const shared = Object.entries(step).filter(([key]) => key in ENDINGS);
    return { ...freshStep(kind, scope, String(value)), ...Object.fromEntries(shared) };
  }
  // Cards that are named lie somewhere already, while a number of cards must come from somewhere.
  const [moves, from] = [
    kind.keys[0].holds === "amount" && name === kind.name && !scope.isSetup,
    kind.keys.find((key) => key.name === "from"),
  ];
  const areCards = offer.value?.terms.some(
    ({ source, holds }) => source === value && ["cards", "zone"].includes(holds),
  );
  if (moves && areCards) delete changed.from;
  else if (moves && from && !changed.from && /^(\d+|all)$/.test(String(value))) changed.from = freshValue(from, scope);
  return changed;
}

/** `save` is given the whole step. @param {{ kind: StepOffer, step: Step, scope: Scope, save: (step: Step) => unknown, but?: string[] }} props */
export function Sentence({ kind, step, scope, save, but = [] }) {
  const keys = keysOf(kind, step, scope).filter(({ name }) => !but.includes(name));
  const scopeOf = (/** @type {StepKey} */ { name, is_for_each }) => ({
    ...scope,
    given: [...scope.given, ...(is_for_each ? namesOnOffer(step) : name === "such_that" ? ["cards"] : [])],
  });
  const set = (/** @type {string} */ name) => (/** @type {Plain | null} */ value) =>
    save(withPart(step, name, value, scope, kind));
  const isShown = (/** @type {StepKey} */ { name, holds }) =>
    name in step && (!BLOCKS.includes(holds) || name === kind.keys[0].name);
  const clauses = keys.filter(isShown).map((key, index) => {
    const clause =
      key.holds === "flag" && IS_OFF.test(String(step[key.name]))
        ? `(not: ${key.clause.replace(/^, /, "")})`
        : clauseOf(key, kind);
    const [before, after] = (index ? clause : clause.charAt(0).toUpperCase() + clause.slice(1)).split("{}");
    const isNeeded = key.is_needed || (kind.name === "if" && key.name === "if");
    return html`<span key=${key.name} class="clause ${before.startsWith(",") ? "follows" : ""}">
      ${before.trim() && html`<span>${before.trim()}</span>`}
      ${after !== undefined && html`<${Part} setting=${key} value=${step[key.name]} scope=${scopeOf(key)} set=${set(key.name)} />`}
      ${after?.trim() && html`<span>${after.trim()}</span>`}
      ${!isNeeded && html`<${IconButton} class="plain small" icon="close" label="Leave out “${key.name.replace("_", " ")}”" run=${() => set(key.name)(null)} />`}
    </span>`;
  });
  const unused = keys.filter(({ name }) => !(name in step));
  const options = unused.map((key) => [key.name, clauseOf(key, kind).replace(/^, /, "").replace("{}", "…")]);
  const add = (/** @type {string} */ name) =>
    unused.filter((key) => key.name === name).forEach((key) => set(name)(freshValue(key, scopeOf(key))));
  return html`${clauses}
  ${options.length > 0 && html`<${Select} class="adding" aria-label="Add to this step" title="Add to this step" options=${[["", "+"], ...options]} value="" set=${add} />`}`;
}
