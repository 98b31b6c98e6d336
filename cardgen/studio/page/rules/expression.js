// An expression shows as words. One name or number is chosen from a list, and anything longer is built in a dialog.
import { useEffect, useState } from "preact/hooks";
import { settings } from "../forms/model.js";
import { closeDialog, openDialog } from "../store/notices.js";
import { ask } from "../store/server.js";
import { store } from "../store/store.js";
import { Button, Dialog, IconButton, Input, Labelled, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { fieldOf } from "../ui/input.js";
import { literal } from "../ui/words.js";
import { PLACES, asName, offer, termsFor } from "./model.js";

/** @typedef {import("./model.js").Scope} Scope */

const SUMS = [
  ["+", "plus"],
  ["-", "minus"],
  ["*", "times"],
  ["//", "divided by, rounded down,"],
  ["%", "modulo"],
];
const TESTS = [
  ["==", "is"],
  ["!=", "is not"],
  ["<", "is less than"],
  ["<=", "is at most"],
  [">", "is more than"],
  [">=", "is at least"],
  ["in", "is among"],
  ["not in", "is not among"],
  ["and", "and"],
  ["or", "or"],
];
const OPERATORS = [...TESTS, ...SUMS, ["if", "if"], ["else", "or else"]];
const [NUMBER, TEXT, LONGER] = [/^-?\d+$/, /^'((?:[^'\\]|\\.)*)'$/, "\0"];
const SMALL_NUMBERS = Array.from({ length: 11 }, (_, number) => String(number));

/** Its terms, with an operator between each two. What stands in brackets or quotes stays whole. @param {string} source */
function chainOf(source) {
  const operators = OPERATORS.map(([sign]) => sign.replace(/[+*]/, "\\$&")).sort((a, b) => b.length - a.length);
  const pieces = source.match(new RegExp(`'(?:[^'\\\\]|\\\\.)*'|"[^"]*"| (?:${operators.join("|")}) |[^]`, "g")) ?? [];
  const chain = [""];
  let depth = 0;
  for (const piece of pieces) {
    depth += Number("([".includes(piece)) - Number(")]".includes(piece));
    if (!depth && /^ .+ $/.test(piece)) chain.push(piece.trim(), "");
    else chain[chain.length - 1] += piece;
  }
  return chain;
}

/** Each group is a heading and its options. @param {{ groups: [string, string[][]][], value: string, set: (value: string) => unknown } & Values} props */
export function GroupedSelect({ groups, value, set, ...rest }) {
  function onChange(/** @type {Event} */ event) {
    const chosen = fieldOf(event).value;
    fieldOf(event).value = value;
    set(chosen);
  }
  const options = (/** @type {string[][]} */ own) =>
    own.map(([name, text]) => html`<option key=${name} value=${name}>${text}</option>`);
  return html`<select value=${value} onChange=${onChange} ...${rest}>
    ${groups.map(([heading, own]) => (heading && own.length ? html`<optgroup key=${heading} label=${heading}>${options(own)}</optgroup>` : options(own)))}
  </select>`;
}

/** @param {Term[]} terms @returns {[string, string[][]][]} */
const grouped = (terms) =>
  [...Map.groupBy(terms, ({ group }) => group)].map(([group, own]) => [
    group,
    own.map(({ source, words }) => [source, words]),
  ]);

/** The words that the column before it has, as in `card.suit == 'hearts'`. @param {string | undefined} before */
function wordsFor(before) {
  const columns = (settings.value?.sets ?? []).flatMap((set) => set.columns);
  return [...new Set(columns.flatMap(({ key, values }) => (before?.endsWith(`.${key}`) ? values : [])))];
}

/** @param {{ term: string, before?: string, stands: boolean, scope: Scope, label: string, set: (term: string) => void }} props `stands` says that it is a condition by itself. */
function TermPicker({ term, before, stands, scope, label, set }) {
  const [, not = "", bare] = /^(not )?(.*)$/s.exec(term) ?? [];
  const [terms, text, words] = [termsFor("value", scope), TEXT.exec(bare), wordsFor(before)];
  const known = terms.find(({ source }) => source === asName(bare));
  const [isNumber, setBare] = [NUMBER.test(bare), (/** @type {string} */ chosen) => set(not + chosen)];
  const typed = [
    [isNumber ? bare : "1", "a number"],
    [text ? bare : literal(words[0] ?? ""), "a word"],
    ...(known || isNumber || text ? [] : [[bare, bare]]),
  ];
  const being =
    known?.holds === "zone" ? ["is not empty", "is empty"] : ["is there, or is not 0", "is missing, or is 0"];
  const wordProps = {
    "aria-label": `${label}: word`,
    value: text?.[1].replace(/\\(.)/g, "$1") ?? "",
    set: (/** @type {string} */ word) => setBare(literal(word)),
  };
  return html`<${GroupedSelect}
      aria-label=${label}
      groups=${[["", typed], ...grouped(terms)]}
      value=${known?.source ?? bare}
      set=${setBare}
    />
    ${isNumber && html`<${Input} type="number" aria-label="${label}: number" value=${bare} set=${(/** @type {string} */ own) => NUMBER.test(own) && setBare(own)} />`}
    ${text && (words.length ? html`<${Select} options=${words.map((word) => [word, word])} ...${wordProps} />` : html`<${Input} ...${wordProps} />`)}
    ${
      (stands || not) &&
      html`<${Select}
        aria-label="${label}: test"
        options=${[
          ["", being[0]],
          ["not ", being[1]],
        ]}
        value=${not}
        set=${(/** @type {string} */ own) => set(own + bare)}
      />`
    }`;
}

/** @param {{ label: string, source: string, isCondition: boolean, scope: Scope, take: (source: string) => unknown }} props */
function Builder({ label, source: first, isCondition, scope, take }) {
  const [[source, setSource], [words, setWords]] = [useState(first), useState("")];
  useEffect(() => {
    let isCurrent = true;
    const show = (/** @type {ExpressionInWords} */ found) =>
      isCurrent && setWords(isCondition ? found.condition : found.value);
    ask("expression", { game: store.address.value.game, source }).then(show, () => null);
    return () => void (isCurrent = false);
  }, [source]);
  const [chain, setChain] = [chainOf(source), (/** @type {string[]} */ parts) => setSource(parts.join(" "))];
  const isJoint = (/** @type {string | undefined} */ operator) => !operator || ["and", "or"].includes(operator);
  function extend(/** @type {string} */ operator) {
    const [last, [word]] = [chain[chain.length - 1], wordsFor(chain.at(-1))];
    const isWord = word && !NUMBER.test(word) && ["==", "!="].includes(operator);
    const next = isJoint(operator) ? termsFor("value", scope)[0].source : isWord ? literal(word) : "1";
    setChain([...chain.slice(0, -1), isJoint(operator) ? last : last.replace(/^not /, ""), operator, next]);
  }
  const part = (/** @type {string} */ own, /** @type {number} */ index) => {
    const set = (/** @type {string} */ chosen) => setChain(chain.with(index, chosen));
    const stands = isCondition && isJoint(chain[index - 1]) && isJoint(chain[index + 1]);
    return index % 2
      ? html`<${Select}
          aria-label="Link ${(index + 1) / 2}"
          class="operator"
          options=${OPERATORS}
          value=${own}
          set=${set}
        />`
      : html`<${TermPicker}
          label="Part ${index / 2 + 1}"
          term=${own}
          before=${chain[index - 2]}
          stands=${stands}
          scope=${scope}
          set=${set}
        />`;
  };
  function submit() {
    closeDialog();
    take(source);
  }
  return html`<${Dialog} title=${label} isWide submit=${submit}>
    <p class="sentence builder">
      ${chain.map(part)}
      ${chain.length > 1 && html`<${IconButton} icon="close" label="Take the last part away" run=${() => setChain(chain.slice(0, -2))} />`}
      <${Select}
        aria-label="Go on"
        class="adding"
        options=${[["", "Go on…"], ...(isCondition ? OPERATORS : [...SUMS, ...TESTS])]}
        value=""
        set=${extend}
      />
    </p>
    <p class="prints" role="status" dir="auto">${words || "…"}</p>
    <${Labelled} label="The same as a formula, if you would rather type"
      ><${Input} class="formula" value=${source} set=${setSource} required
    /><//>
    <menu><button class="primary">Done</button></menu>
  <//>`;
}

/** @param {Parameters<typeof Builder>[0]} props */
export const openBuilder = (props) => openDialog(html`<${Builder} ...${props} />`);

/** @param {{ label: string, source: string, holds: string, words?: string[], scope: Scope, set: (source: string) => unknown }} props */
export function Expression({ label, source, holds, words = [], scope, set }) {
  const [isCondition, terms] = [holds.startsWith("condition"), termsFor(holds, scope)];
  const fixed = [...(holds === "amount" ? ["all"] : []), ...words];
  const numbers = ["amount", "number", "value"].includes(holds)
    ? [...new Set([...SMALL_NUMBERS, ...(NUMBER.test(source) ? [source] : [])])]
    : [];
  const build = () =>
    openBuilder({
      label,
      source: fixed.includes(source) || !source ? "1" : source,
      isCondition,
      scope,
      take: (built) => built !== source && set(built),
    });
  const known = [...fixed, ...numbers, ...terms.map((term) => term.source)].find((own) => own === asName(source));
  const said = offer.value?.words[source]?.[isCondition ? "condition" : "value"] ?? (source || "choose…");
  if (isCondition || (!known && source && !PLACES.includes(holds)))
    return html`<${Button} class="expression" aria-label="${label}: ${said}" run=${build}>${said}<//>`;
  const plain = (/** @type {string[]} */ names) => names.map((name) => [name, name]);
  const more = PLACES.includes(holds)
    ? []
    : [[LONGER, numbers.length ? "Another number, or a sum…" : "Something else…"]];
  return html`<${GroupedSelect}
    aria-label=${label}
    groups=${[["", [...(known ? [] : [[source, said]]), ...plain([...fixed, ...numbers]), ...more]], ...grouped(terms)]}
    value=${known ?? source}
    set=${(/** @type {string} */ chosen) => (chosen === LONGER ? build() : set(chosen))}
  />`;
}
