// The Rules tab: the set-up and the rules as sentences.
import { useState } from "preact/hooks";
import { AddEntry, Entries, Fields, Folded, FormRow, Setting, askForNewName } from "../forms/form.js";
import { asList, asMapping, editGame, isMapping, settings, setter, valueAt } from "../forms/model.js";
import { Sections } from "../forms/sections.js";
import { go } from "../store/address.js";
import { Button, IconButton, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { quoted } from "../ui/words.js";
import { Expression, openBuilder } from "./expression.js";
import { givenBy, offer, sourceOf, termsFor } from "./model.js";
import { Places } from "./places.js";
import { Steps } from "./steps.js";

const [TURN, END] = [
  ["play", "turn"],
  ["play", "end"],
];
const BETWEEN_TURNS = { given: [] };
/** Any other key of `play` is under More. */
const SHOWN = ["players", "zones", "counters", "setup", "turn", "opening", "round", "end", "define"];

/** An expression that is a setting by itself. @param {{ path: SettingPath, label: string, holds: string, unset?: string, given?: string[] }} props */
function Formula({ path, label, holds, unset, given = [] }) {
  const [value, set] = [valueAt(path), setter(path, `Set ${label.toLowerCase()}`)];
  const fresh = `${termsFor("number", BETWEEN_TURNS)[0]?.source ?? "round"} > 0`;
  if (!value && unset)
    return html`<span class="about">${unset}</span
      ><${Button}
        aria-label="Change: ${label}"
        run=${() => openBuilder({ label, source: fresh, isCondition: true, scope: { given }, take: set })}
        >Change<//
      >`;
  return html`<${Expression} label=${label} source=${sourceOf(value)} holds=${holds} scope=${{ given }} set=${set} />
    ${unset && html`<${IconButton} class="plain small" icon="close" label="Leave out: ${label}" run=${() => set(null)} />`}`;
}

function SetUp() {
  const sets = settings.value?.sets.filter(({ kind }) => kind === "cards") ?? [];
  const [set, setSet] = useState(sets[0]?.name ?? "");
  const steps = html`<${Steps} path=${["play", "setup"]} scope=${{ given: [], isSetup: true }} />`;
  if (valueAt(["play", "setup"]) || !sets.length) return steps;
  return html`<div class="entry">
      <p class="sentence">
        Begin by shuffling
        <${Select}
          aria-label="Set to deal"
          options=${sets.map(({ name, title }) => [name, title])}
          value=${set}
          set=${setSet}
        />
        into a pile, and dealing each player a hand.
        <${Button} class="primary" run=${() => editGame("Start the set-up", "start_setup", { set })}>Begin like this<//>
      </p>
    </div>
    ${valueAt(["play", "zones"]) && steps}`;
}

/** What stands in for a part of the rules while the game has no turn. @param {() => Child} View */
const needingRules = (View) => () => {
  if (valueAt(TURN)) return html`<${View} />`;
  if (valueAt(["rules"]))
    return html`<p class="empty">This game’s rules are a program in Python, so they are not shown here.</p>`;
  const hasSetup = Boolean(valueAt(["play", "setup"]));
  const run = () => (hasSetup ? editGame("Start the rules", "start_rules", {}) : go({ section: "setup" }));
  return html`<div class="empty">
    <p>
      With rules, bots can test your game, and you can play it on screen. They begin as a simple turn, which you then
      change.
    </p>
    <menu><${Button} class="primary" run=${run}>${hasSetup ? "Start the rules" : "Write the set-up first"}<//></menu>
  </div>`;
};

function Turn() {
  const turn = valueAt(TURN);
  const hasPhases = isMapping(turn) && Object.values(turn).every((steps) => typeof steps !== "string" || !steps);
  if (!hasPhases)
    return html`<${Steps} path=${TURN} />
      <p>
        <${Button} run=${() => setter(TURN, "Divide the turn into phases")({ main: asList(turn) })}
          >Divide the turn into phases<//
        >
      </p>`;
  const body = (/** @type {SettingPath} */ path) => {
    const earlier = Object.values(turn).slice(0, Object.keys(turn).indexOf(String(path.at(-1))));
    return html`<${Steps} path=${path} scope=${{ given: givenBy(earlier) }} />`;
  };
  return html`<${Entries} path=${TURN} noun="phase" fresh=${() => []} body=${body} />`;
}

const Rounds = () =>
  html`<h3>Once, before the first round</h3>
    <${Steps} path=${["play", "opening"]} />
    <h3>At the start of each round</h3>
    <${Steps} path=${["play", "round", "start"]} />
    <h3>The turns</h3>
    <p class="sentence">
      A round is over when
      <${Formula}
        path=${["play", "round", "until"]}
        label="The end of a round"
        holds="condition"
        unset="each player has had a turn."
      />
    </p>
    <h3>At the end of each round</h3>
    <${Steps} path=${["play", "round", "finish"]} />`;

/** @param {{ path: SettingPath, label: string }} props Of a record that has `most` or `least`. */
function Ranking({ path, label }) {
  const record = asMapping(valueAt(path));
  const way = record.least ? "least" : "most";
  const { [way]: value = "score", ...rest } = record;
  const [save, ways] = [
    setter(path, `Set ${label.toLowerCase()}`),
    [
      ["most", "the highest"],
      ["least", "the lowest"],
    ],
  ];
  return html`<${Select}
      aria-label="${label}: highest or lowest"
      options=${ways}
      value=${way}
      set=${(/** @type {string} */ own) => save({ ...rest, [own]: value })}
    />
    figure for
    <${Expression}
      label=${label}
      source=${sourceOf(value)}
      holds="number"
      scope=${BETWEEN_TURNS}
      set=${(/** @type {string} */ own) => save({ ...rest, [way]: own })}
    />`;
}

function Endings() {
  const [path, when] = [[...END, "when"], valueAt([...END, "when"])];
  if (!isMapping(when))
    return html`<p class="sentence">
      The game ends when
      <${Formula} path=${path} label="The end of the game" holds="condition" unset=${when ? "" : "a step ends it."} />
      ${when && html`<${Button} run=${() => setter(path, "Add an ending")({ finished: when, "out of time": "round >= 20" })}>Add another ending<//>`}
    </p>`;
  return html`${Object.keys(when).map(
      (name) =>
        html`<p key=${name} class="sentence">
          The game ends as ${quoted(name)} when
          <${Formula} path=${[...path, name]} label="The ending ${name}" holds="condition" />
          <span class="row-tools">
            <${IconButton} icon="rename" label="Rename ${name}" run=${() => askForNewName([...path, name])} />
            <${IconButton}
              icon="remove"
              label="Remove ${name}"
              run=${() => setter([...path, name], "Remove an ending")(null)}
            />
          </span>
        </p>`,
    )}<${AddEntry} path=${path} noun="ending" fresh=${() => "round >= 20"} />`;
}

function End() {
  const ties = asList(valueAt([...END, "ties"]));
  const addTie = () =>
    editGame("Add a tie-break", "insert_item", {
      path: [...END, "ties", ties.length],
      value: { least: "turns" },
      was: ties,
    });
  return html`<div class="entry">
      <${Endings} /><${Setting} path=${[...END, "after"]} label="Tested after each" about="" />
    </div>
    <h3>Final scoring</h3>
    <${Steps} path=${[...END, "scoring"]} />
    <h3>The winner</h3>
    <div class="entry">
      <p class="sentence">The winner has <${Ranking} path=${END} label="Who wins" /></p>
      ${ties.map(
        (_, index) =>
          html`<p key=${index} class="sentence">
            A tie goes to <${Ranking} path=${[...END, "ties", index]} label="Tie-break ${index + 1}" />
            <span class="row-tools"
              ><${IconButton}
                icon="remove"
                label="Remove tie-break ${index + 1}"
                run=${() => setter([...END, "ties", index], "Remove a tie-break")(null)}
            /></span>
          </p>`,
      )}
      <p><${Button} run=${addTie}>Add a tie-break<//></p>
      <p class="sentence">
        A player can win only if
        <${Formula}
          path=${[...END, "wins"]}
          label="The condition for winning"
          holds="condition"
          unset="they are still in the game."
        />
      </p>
    </div>`;
}

function More() {
  const path = ["play", "define"];
  const named = Object.keys(asMapping(valueAt(path))).map(
    (name) =>
      html`<${FormRow} key=${name} label=${name}>
        <span class="sentence"
          ><${Formula} path=${[...path, name]} label=${name} holds="value" given=${["card"]}
        /></span>
        <${IconButton} icon="rename" label="Rename ${name}" run=${() => askForNewName([...path, name])} />
        <${IconButton}
          icon="remove"
          label="Remove ${name}"
          run=${() => setter([...path, name], `Remove ${quoted(name)}`)(null)}
        />
      <//>`,
  );
  return html`${named}<${AddEntry} path=${path} noun="name" fresh=${() => "1"} />
    <${Folded} title="Other settings" isOpenAtFirst><${Fields} path=${["play"]} but=${SHOWN} /><//>`;
}

function ReadBack() {
  const parts = Object.entries(offer.value?.sentences ?? {});
  if (!parts.length)
    return html`<p class="empty">There is nothing to read until the game has a set-up, and no error.</p>`;
  return parts.map(
    ([title, lines]) =>
      html`<div key=${title} class="entry read-back">
        <h3>${title}</h3>
        ${lines.map((line) => html`<p dir="auto" style=${{ "--depth": String(line.search(/\S/) / 2) }}>${line}</p>`)}
      </div>`,
  );
}

/** @type {import("../forms/sections.js").Section[]} */
const SECTIONS = [
  {
    name: "setup",
    title: "Set-up",
    about: "These steps deal the game from the box. Check makes sure that the box has enough for them.",
    View: SetUp,
  },
  { name: "places", title: "Players and places", about: "The set-up and the rules speak of these.", View: Places },
  {
    name: "turn",
    title: "A turn",
    about: "This is what a player does in their turn. “You” is that player.",
    View: needingRules(Turn),
  },
  {
    name: "rounds",
    title: "Rounds",
    about: "Leave these empty if your game simply goes from turn to turn.",
    View: needingRules(Rounds),
  },
  {
    name: "end",
    title: "The end",
    about: "Say when the game is over, and who has won. Here, “you” stands for any one player.",
    View: needingRules(End),
  },
  {
    name: "more",
    title: "Names and more",
    about: "Give a name to something that the rules often work out, and it joins their lists.",
    View: More,
  },
  {
    name: "reading",
    title: "Read it all",
    about: "Read the whole game back, to see that it says what you mean.",
    View: ReadBack,
  },
];

export const RulesView = () => html`<${Sections} id="rules" label="Rules" sections=${SECTIONS} />`;
