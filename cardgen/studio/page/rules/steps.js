// A list of steps, with the steps inside them. A new step is put together in the page, and then added.
import { useState } from "preact/hooks";
import { asText } from "../design/text_box.js";
import { AddEntry, askForNewName } from "../forms/form.js";
import { asList, asMapping, editGame, isMapping, setter, valueAt } from "../forms/model.js";
import { Button, IconButton } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { inWords } from "../ui/words.js";
import { GroupedSelect } from "./expression.js";
import { freshStep, givenBy, keysOf, kindNamed, kindOf, offer } from "./model.js";
import { BLOCKS, Sentence } from "./sentence.js";

/** @typedef {import("./model.js").Step} Step */
/** @typedef {import("./model.js").Scope} Scope */

/** A kind of step that is in none of these goes under Others. @type {Record<string, string[]>} */
const GROUPS = {
  Cards: ["move", "play", "buy", "shuffle", "pass", "show", "roll", "trick"],
  Choices: ["choose card", "choose cards", "choose player", "choose number", "choose value", "choose action"],
  Counters: ["add", "subtract", "set", "pay", "majority"],
  "Conditions and repeats": ["if", "each", "repeat", "stop"],
  Turns: ["next_turn", "skip", "turn_order", "drop_out"],
};
/** What an action that is itself a choice cannot have. */
const NOT_IN_AN_ACTION = ["optional", "again", "who", "else", "ask"];

/** @param {StepOffer} kind */
function titleOf({ name, keys: [{ clause }] }) {
  const text =
    { do: "do a verb", trick: "win a trick", majority: "score a majority" }[name] ?? clause.replace("{}", "…");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {{ path: SettingPath, scope: Scope }} props Of the list. */
function NewStep({ path, scope }) {
  const [draft, setDraft] = useState(/** @type {{ kind: StepOffer, step: Step } | null} */ (null));
  const kinds = (offer.value?.kinds ?? []).filter(({ name, in_setup }) =>
    scope.isSetup ? in_setup.length : !["action", "python"].includes(name),
  );
  const groupOf = (/** @type {StepOffer} */ { name }) =>
    Object.keys(GROUPS).find((group) => GROUPS[group].includes(name)) ?? "Others";
  const groups = [...Object.keys(GROUPS), "Others"].map((group) => [
    group,
    kinds.filter((kind) => groupOf(kind) === group).map((kind) => [kind.name, titleOf(kind)]),
  ]);
  const start = (/** @type {string} */ name) =>
    kinds.filter((kind) => kind.name === name).forEach((kind) => setDraft({ kind, step: freshStep(kind, scope) }));
  if (!draft)
    return html`<li>
      <${GroupedSelect}
        class="adding"
        aria-label="Add a step"
        groups=${[["", [["", "Add a step…"]]], ...groups]}
        value=""
        set=${start}
      />
    </li>`;
  async function add() {
    const was = valueAt(path) ?? null;
    setDraft(null);
    // A step that is refused comes back, to be corrected.
    if (
      !(await editGame("Add a step", "insert_item", {
        path: [...path, asList(valueAt(path)).length],
        value: draft?.step,
        was,
      }))
    )
      setDraft(draft);
  }
  return html`<li class="step draft" aria-label="New step">
    <div class="sentence">
      <${Sentence}
        kind=${draft.kind}
        step=${draft.step}
        scope=${scope}
        save=${(/** @type {Step} */ step) => setDraft({ ...draft, step })}
      />
      <span class="row-tools cluster"
        ><${Button} run=${() => setDraft(null)}>Cancel<//><${Button} class="primary" run=${add}>Add this step<//></span
      >
    </div>
  </li>`;
}

/** @param {{ path: SettingPath, scope: Scope }} props Of one of the options of a choice of actions. */
function Action({ path, scope }) {
  const [body, label, save] = [valueAt(path), String(path.at(-1)), setter(path, "Change an action")];
  const step = isMapping(body) ? body : { then: asList(body) };
  const kind = step.choose ? kindOf(step) : kindNamed("action");
  return html`<li class="step" aria-label=${label}>
    <div class="sentence">
      <b dir="auto">${label}</b>
      ${kind && html`<${Sentence} kind=${kind} step=${step} scope=${scope} save=${save} but=${[...NOT_IN_AN_ACTION, "then", "say"]} />`}
      <span class="row-tools">
        <${IconButton} icon="rename" label="Rename ${label}" run=${() => askForNewName(path)} />
        <${IconButton} icon="remove" label="Remove ${label}" run=${() => setter(path, "Remove an action")(null)} />
      </span>
    </div>
    <div class="block">
      <${Steps}
        path=${isMapping(body) ? [...path, "then"] : path}
        scope=${{ given: [...scope.given, ...givenBy({ ...step, then: [] })] }}
      />
    </div>
  </li>`;
}

/** @param {{ path: SettingPath, kind: StepOffer, step: Step, scope: Scope }} props Of the step that has them. */
function Blocks({ path, kind, step, scope }) {
  const blocks = keysOf(kind, step, scope).filter(({ name, holds }) => name in step && BLOCKS.includes(holds));
  const inside = {
    given: [...scope.given, ...givenBy({ ...step, ...Object.fromEntries(blocks.map(({ name }) => [name, []])) })],
  };
  return blocks.map(({ name, holds, clause, is_needed }) => {
    const own = [...path, name];
    const leaveOut = html`<${IconButton}
      class="plain small"
      icon="close"
      label="Leave out “${clause}”"
      run=${() => setter(own, "Change a step")(null)}
    />`;
    const actions = Object.keys(asMapping(step[name])).map(
      (label) => html`<${Action} key=${label} path=${[...own, label]} scope=${inside} />`,
    );
    return html`<div key=${name} class="block" role="group" aria-label=${inWords(name)}>
      ${clause && name !== kind.keys[0].name && html`<p class="clause">${clause}:${!is_needed && leaveOut}</p>`}
      ${
        holds === "steps"
          ? html`<${Steps} path=${own} scope=${inside} />`
          : html`<ul class="sentences">
                ${actions}
              </ul>
              <${AddEntry} path=${own} noun="action" fresh=${() => []} />`
      }
    </div>`;
  });
}

/** @param {{ path: SettingPath, count: number, scope: Scope }} props */
function OneStep({ path, count, scope }) {
  const [was, index] = [valueAt(path), Number(path.at(-1))];
  const [step, name] = [asMapping(was), `step ${index + 1}`];
  const kind = kindOf(step);
  const move = (/** @type {number} */ to) => () => editGame("Move a step", "move_item", { path, to, was });
  return html`<li class="step" aria-label=${inWords(name)}>
    <div class="sentence">
      <span class="number">${index + 1}</span>
      ${kind ? html`<${Sentence} kind=${kind} step=${step} scope=${scope} save=${setter(path, "Change a step")} />` : html`<code>${asText(was)}</code>`}
      <span class="row-tools">
        <${IconButton} icon="up" label="Move ${name} up" disabled=${!index} run=${move(index - 1)} />
        <${IconButton} icon="down" label="Move ${name} down" disabled=${index === count - 1} run=${move(index + 1)} />
        <${IconButton} icon="remove" label="Remove ${name}" run=${() => setter(path, "Remove a step")(null)} />
      </span>
    </div>
    ${kind && html`<${Blocks} path=${path} kind=${kind} step=${step} scope=${scope} />`}
  </li>`;
}

/** @param {{ path: SettingPath, scope?: Scope }} props @returns {Child} */
export function Steps({ path, scope = { given: [] } }) {
  const steps = asList(valueAt(path));
  if (!offer.value) return null;
  const after = (/** @type {number} */ count) => ({
    ...scope,
    given: [...scope.given, ...givenBy(steps.slice(0, count))],
  });
  return html`<ol class="sentences steps">
    ${steps.map((_, index) => html`<${OneStep} key=${index} path=${[...path, index]} count=${steps.length} scope=${after(index)} />`)}
    <${NewStep} key="new" path=${path} scope=${after(steps.length)} />
  </ol>`;
}
