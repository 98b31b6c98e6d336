// The start page.
import { useState } from "preact/hooks";
import { openGame } from "../store/address.js";
import { complain, openDialog } from "../store/notices.js";
import { problem } from "../store/server.js";
import { store } from "../store/store.js";
import { Button, Input, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icons.js";
import { PICTURES, chooseFiles, dropTarget, isOfKind } from "../ui/input.js";
import { Picture, addressOf } from "../ui/pictures.js";
import { listed } from "../ui/words.js";
import { LANGUAGES, NewGame, TABLES } from "./reading.js";
import { fromStarter, startGame } from "./starting.js";

/** @type {Texts} */
const ABOUT = {
  "trick-taking": "Trick-taking, with suits and trumps",
  shedding: "Shedding: be first to empty your hand",
  drafting: "Drafting: pick a card and pass the rest",
  "deck-building": "Deck-building, with a market",
  "push-your-luck": "Push your luck, with dice and tokens",
  duel: "A duel of creatures",
  picnic: "A small card game with a rulebook",
  isles: "A board game with tokens and a box",
  crossroads: "A whole game, in English and Japanese",
  "pets-and-dice": "A whole game, in English and Chinese",
};

const WRITTEN_IN = LANGUAGES.map(([tag, name]) => [tag, `Written in ${name}`]);

/** A table, with or without its pictures. @param {File[]} files */
function fromFiles(files) {
  const pictures = files.filter((file) => isOfKind(file, PICTURES));
  const tables = files.filter((file) => !pictures.includes(file));
  if (tables.length === 1) return openDialog(html`<${NewGame} source=${{}} file=${tables[0]} pictures=${pictures} />`);
  const found = tables.length ? `these are ${listed(tables.map(({ name }) => name))}` : "these are only pictures";
  return complain(
    problem("usage", `a game starts from one table, and ${found}`, "drop one table, with or without its pictures"),
  );
}

function FromLink() {
  const [[link, setLink], [name, setName]] = [useState(""), useState("")];
  function onSubmit(/** @type {Event} */ event) {
    event.preventDefault();
    openDialog(html`<${NewGame} source=${{ link }} name=${name} />`);
  }
  return html`<form class="way" onSubmit=${onSubmit}>
    <h3>From a Google Sheet</h3>
    <p>Share it with “Anyone with the link”, and paste the link.</p>
    <${Input}
      type="url"
      required
      aria-label="Link"
      placeholder="https://docs.google.com/spreadsheets/…"
      value=${link}
      set=${setLink}
    />
    <div class="cluster">
      <${Input} aria-label="Name of the game" placeholder="Name of the game" value=${name} set=${setName} />
      <button>Fetch</button>
    </div>
  </form>`;
}

function FromNothing() {
  const [[title, setTitle], [lang, setLang]] = [useState(""), useState("en")];
  async function onSubmit(/** @type {Event} */ event) {
    event.preventDefault();
    const refusal = await startGame("from_nothing", { title, lang });
    if (refusal) complain(refusal);
  }
  return html`<form class="way" onSubmit=${onSubmit}>
    <h3>From nothing</h3>
    <p>Begin with one card, and add tokens, dice, a board and a rulebook as you go.</p>
    <${Select} aria-label="Language of the new game" options=${WRITTEN_IN} value=${lang} set=${setLang} />
    <div class="cluster">
      <${Input} required aria-label="Title of the new game" placeholder="Its title" value=${title} set=${setTitle} />
      <button>Begin</button>
    </div>
  </form>`;
}

/** @param {{ title: string, about: string, run: () => unknown, children: Child }} props */
const Tile = ({ title, about, run, children }) =>
  html`<${Button} class="tile" run=${run} disabled=${store.isStarting.value}>
    ${children}<span><b dir="auto">${title}</b><small>${about}</small></span>
  <//>`;

export function StartView() {
  const offers = store.offers.value.value;
  if (!offers) return html`<p class="empty">Loading…</p>`;
  const { folder, games, tables, starters } = offers;
  const fromNearby = (/** @type {string} */ table) => openDialog(html`<${NewGame} source=${{ table }} />`);
  return html`<section id="start" aria-label="Start" ...${dropTarget(fromFiles)}>
    <div>
      <h2 class="greeting">Make a card game</h2>
      <p>${`Your game is a folder of plain files in “${folder}”. Every change is saved as you make it.`}</p>
      <div class="ways">
        <div class="way drop">
          <h3>From a spreadsheet</h3>
          <p>
            Drop a CSV, Excel or OpenDocument file here, with its pictures if it has any. It needs a row for each card,
            and a heading over each column.
          </p>
          <${Button} class="primary" run=${async () => fromFiles(await chooseFiles(`${TABLES},${PICTURES}`, true))}
            >Choose a file<//
          >
        </div>
        <${FromLink} /><${FromNothing} />
      </div>
      ${
        games.length + tables.length > 0 &&
        html`<h3>In this folder</h3>
          <div class="tiles">
            ${games.map(({ id, title, path }) => html`<${Tile} key=${id} title=${title} about=${path} run=${() => openGame(id)}><${Icon} name="copy" /><//>`)}
            ${tables.map(({ id, title }) => html`<${Tile} key=${id} title=${title} about="A table of cards" run=${() => fromNearby(id)}><${Icon} name="link" /><//>`)}
          </div>`
      }
      <h3>From a starter</h3>
      <div class="tiles starters">
        ${starters.map(({ name, title }) => html`<${Tile} key=${name} title=${title} about=${ABOUT[name] ?? ""} run=${() => fromStarter(name)}><${Picture} src=${addressOf(`starter-${name}`, 200)} alt="" /><//>`)}
      </div>
    </div>
  </section>`;
}
