// Starts a playtest, and shows what it found. A change to one cell can be tried, and then made.
import { asList, namesOf, valueAt } from "../forms/model.js";
import { Working, jobs, runJob, runningJob } from "../jobs/progress.js";
import { Faults, Links, useResult } from "../jobs/result.js";
import { go, keepChoices } from "../store/address.js";
import { edit } from "../store/edits.js";
import { notify, openDialog } from "../store/notices.js";
import { loaded, mayEdit, store } from "../store/store.js";
import { chooseEffects } from "../table/effects.js";
import { headingOf, nameOf } from "../table/model.js";
import { AskForText, Button, Checkbox, Explained, Labelled, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { quoted } from "../ui/words.js";
import { ShownFindings } from "./charts.js";

const GAMES = ["100", "200", "500", "1000", "2000", "5000", "20000"];

/** A game's own program runs only when the designer knows that it will. */
const caution = () =>
  loaded.value?.has_own_rules
    ? "This runs a program in the game’s folder, so start it only if you trust that game."
    : "";

/** @param {ShownRow} row @param {TableColumn} column */
export function tryChange({ card, cells }, column) {
  const [title, old] = [`Try another ${headingOf(column)} for ${nameOf(cells)}`, cells[column.id] ?? ""];
  const { players = "", games = "" } = store.jobChoices.value.playtest ?? {};
  const take = (/** @type {string} */ text) =>
    runJob("playtest", { players, games, try: `${card}.${column.id}=${text}` });
  if (column.type === "effects")
    return chooseEffects(`${title}. ${caution()}`.replace(/\. $/, ""), old, take, "Try this change");
  const about = `Bots play the game with the change and without it. Your table stays as it is. ${caution()}`;
  const label = `${headingOf(column)} of ${nameOf(cells)}`;
  return openDialog(
    html`<${AskForText} title="Try this change" label=${label} about=${about} value=${old} take=${take} />`,
  );
}

/** @param {{ change: string }} props As `set/card.column=value`. */
function Tried({ change }) {
  const [, card, column, text] = /^(.*?)\.([^.=]*)=(.*)$/s.exec(change) ?? [];
  const what = `${column} of ${quoted(card.slice(card.indexOf("/") + 1))}`;
  const make = async () =>
    (await edit(`Change ${what}`, "set_cell", { card, column, text })) && notify(`The ${what} is changed.`);
  return html`<p class="cluster tried">
    <b>${`You tried ${quoted(text)} as the ${what}.`}</b>
    ${mayEdit.value && html`<${Button} run=${make}>Make this change<//>`}
  </p>`;
}

/** @param {{ job: JobSummary }} props */
function Outcome({ job }) {
  const { value: result, problem } = useResult(job);
  if (!result) return problem ? html`<${Explained} problem=${problem} />` : null;
  const { findings, faults, files, choices } = result;
  const ended = job.state === "stopped" ? "The playtest was stopped." : "The playtest could not be finished.";
  return html`${findings ? choices.try && html`<${Tried} change=${choices.try} />` : html`<p class="verdict error">${ended}</p>`}
    <${Faults} faults=${faults} job=${{ command: job.command, choices }} />
    ${
      findings &&
      html`<p class="about">This is about the game as it was when the playtest began.</p>
        <${ShownFindings} findings=${findings} />`
    }<${Links} files=${files} />`;
}

export function Playtest() {
  const [choices, job] = [
    store.jobChoices.value.playtest ?? {},
    jobs.value.find(({ command }) => command === "playtest"),
  ];
  if (!loaded.value?.rules)
    return html`<div class="empty">
      <p>Bots need rules to play by, and this game has none yet.</p>
      <menu><${Button} class="primary" run=${() => go({ tab: "rules", section: "turn" })}>Write the rules<//></menu>
    </div>`;
  const choose = (/** @type {string} */ name) => (/** @type {string} */ value) =>
    keepChoices("playtest", { ...choices, [name]: value });
  const list = (
    /** @type {string} */ name,
    /** @type {string} */ label,
    /** @type {string[][]} */ options,
    usual = "",
  ) =>
    options.length > 1 &&
    html`<${Labelled} label=${label}
      ><${Select} options=${options} value=${choices[name] || usual} set=${choose(name)}
    /><//>`;
  const flag = (/** @type {string} */ name, /** @type {string} */ label, /** @type {string} */ about) =>
    html`<label title=${about}
      ><${Checkbox}
        checked=${Boolean(choices[name])}
        set=${(/** @type {boolean} */ on) => choose(name)(on ? "on" : "")}
      />${label}</label
    >`;
  const counts = asList(valueAt(["play", "players"])).map((count) => [String(count), String(count)]);
  return html`<div class="cluster choices">
      ${list("players", "Players", counts, counts[0]?.[0])}
      ${list(
        "games",
        "Games",
        GAMES.map((count) => [count, Number(count).toLocaleString("en")]),
        "200",
      )}
      ${list("compare", "Compare with the variant", [["", "None"], ...namesOf("variant")])}
      ${flag("impact", "Measure each card", "Plays more games with each card swapped out, to see what it causes.")}
      ${flag("search", "Test the bots", "A slow, careful bot plays against them, to see how well they play. This can take many minutes.")}
      <${Button} class="primary" disabled=${Boolean(runningJob.value)} run=${() => runJob("playtest", choices)}
        >Run the playtest<//
      >
    </div>
    <p class="about">
      ${`To try a change to a card, select its cell in the Table and press “Try a change”. ${caution()}`}
    </p>
    ${job && (job.state === "running" ? html`<div class="running"><${Working} job=${job} /></div>` : html`<${Outcome} key=${job.id} job=${job} />`)}`;
}
