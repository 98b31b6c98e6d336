// The rules' vocabulary, and the expressions that fit each place in a sentence.
import { computed } from "@preact/signals";
import { asList, isMapping } from "../forms/model.js";
import { store } from "../store/store.js";

/** @typedef {Record<string, Plain>} Step */
/** @typedef {{ given: string[], isSetup?: boolean }} Scope `given` has the names that earlier steps have given. */

export const offer = computed(() => store.rules.value.value);

/** What the terms may hold that fit a key. A key that is not here takes any. @type {Record<string, string[]>} */
const FITTING = {
  amount: ["number", "counter", "cards", "zone"],
  number: ["number", "counter"],
  cards: ["zone", "cards", "box"],
  players: ["players"],
  things: ["players", "zone", "cards"],
  zone: ["zone"],
  counter: ["counter"],
  purse: ["counter", "zone"],
};
export const PLACES = ["zone", "counter", "purse"];

/** @param {Term} term @param {string} holds */
function fits(term, holds) {
  if (term.holds === "any") return !PLACES.includes(holds);
  return FITTING[holds]?.includes(term.holds) ?? term.holds !== "box";
}

/** The set-up moves so many cards, and never names them. @param {Term} term @param {string} holds */
const fitsSetup = (term, holds) =>
  term.fits_setup && term.holds !== "cards" && !(holds === "amount" && term.holds === "zone");

/** @param {string} holds @param {Scope} scope */
export const termsFor = (holds, { given, isSetup }) =>
  (offer.value?.terms ?? []).filter(
    (term) => (!term.needs || given.includes(term.needs)) && fits(term, holds) && (!isSetup || fitsSetup(term, holds)),
  );

/** A list in the file stands for an expression in brackets. @param {Plain | undefined} value @returns {string} */
export const sourceOf = (value) => (Array.isArray(value) ? `[${value.map(sourceOf).join(", ")}]` : String(value ?? ""));

/** @param {string} source */
export const asName = (source) =>
  /^[\p{L}][\p{L}\p{N}_ -]*$/u.test(source) && !/ - /.test(source)
    ? source.toLowerCase().replace(/[ -]+/g, "_")
    : source;

/** @param {string} name */
export const kindNamed = (name) => offer.value?.kinds.find((kind) => kind.name === name);

/** As the rules' reader tells it. @param {Step} step */
export function kindOf(step) {
  if (step.choose) return kindNamed(`choose ${step.choose}`);
  const isNamed = (/** @type {StepOffer} */ { name }) => name in step && !["if", "action"].includes(name);
  return "do" in step
    ? kindNamed("do")
    : (offer.value?.kinds.find(isNamed) ?? ("if" in step ? kindNamed("if") : undefined));
}

/** In the order of the sentence, with a verb's own values. @param {StepOffer} kind @param {Step} step @param {Scope} scope */
export function keysOf({ name, keys, in_setup }, step, { isSetup }) {
  if (isSetup)
    return keys
      .filter((key) => in_setup.includes(key.name))
      .map((key) =>
        key.name === "from"
          ? { ...key, is_needed: true }
          : { ...key, words: key.words.filter((word) => word !== "random") },
      );
  return name === "do" ? [keys[0], ...(offer.value?.verbs[String(step.do)] ?? []), ...keys.slice(1)] : keys;
}

/** The names that these steps, and those inside them, leave for later steps. @param {Plain | undefined} steps @returns {string[]} */
export function givenBy(steps) {
  if (Array.isArray(steps)) return steps.flatMap(givenBy);
  if (!isMapping(steps)) return [];
  const own = steps.as ?? steps.choose ?? (steps.each && "card");
  return [...asList(own).map((name) => asName(String(name))), ...Object.values(steps).flatMap(givenBy)];
}

/** What a key that is worked out for each thing on offer calls that thing. @param {Step} step */
export const namesOnOffer = (step) => [
  String(step.choose ?? "card").replace("cards", "card"),
  ...asList(step.as).map(String),
];

/** A first value, so that a new part of a sentence makes sense as it stands. @param {StepKey} key @param {Scope} scope @returns {Plain} */
export function freshValue({ name, holds, words }, scope) {
  /** @type {Record<string, Plain>} */
  const fixed = {
    ...{ amount: "1", number: "1", numbers: "1", value: "1", values: ["red", "blue"], flag: "true", steps: [] },
    ...{
      actions: { Pass: [] },
      name: "chosen",
      python: "extra.py:step",
      text: name === "ask" ? "Choose" : "Your words",
    },
  };
  if (words.length) return words[0];
  if (holds in fixed) return fixed[holds];
  const terms = termsFor(holds.startsWith("condition") ? "number" : holds, scope);
  if (holds.startsWith("condition")) return `${terms[0]?.source ?? "players"} > 0`;
  const zones = terms.filter((term) => term.holds === "zone" && !term.source.includes("."));
  return (name === "to" ? zones.at(-1) : zones[0])?.source ?? terms[0]?.source ?? "";
}

/** @param {StepOffer} kind @param {Scope} scope @returns {Step} */
export function freshStep(kind, scope, verb = kind.keys[0].words[0]) {
  const start = kind.name === "do" ? { do: verb } : undefined;
  // These are not needed in every step, but a new one makes no sense without them.
  const wanted = { move: "from", play: "from", buy: "from", repeat: "times" }[kind.name];
  const keys = keysOf(kind, start ?? {}, scope).filter(
    ({ name, is_needed }) => is_needed || name === wanted || (kind.name === "if" && name === "if"),
  );
  return { ...Object.fromEntries(keys.map((key) => [key.name, freshValue(key, scope)])), ...start };
}
