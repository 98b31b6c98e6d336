// The decks, as a table of how many copies of each card each deck has.
import { useState } from "preact/hooks";
import { TextBox } from "../design/text_box.js";
import { Several } from "../forms/controls.js";
import { Entry, Fields, Folded, Setting, askForNewName } from "../forms/form.js";
import { asList, editGame, namesOf, settings, valueAt } from "../forms/model.js";
import { editsAfter } from "../store/edits.js";
import { closeDialog, openDialog } from "../store/notices.js";
import { Button, Dialog, Input, Labelled } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { loosely, quoted } from "../ui/words.js";

const MOST_ROWS = 200;

function NewDeck() {
  const isFirst = !namesOf("deck").length;
  const cards = settings.value?.sets.filter(({ kind }) => kind === "cards").map(({ name }) => name) ?? [];
  const [[name, setName], [sets, setSets]] = [useState(""), useState(cards.slice(0, 1))];
  function submit() {
    closeDialog();
    editGame(`Add the deck ${quoted(name)}`, "add_deck", { name, sets }, name);
  }
  return html`<${Dialog} title="Add a deck" submit=${submit}>
    <${Labelled} label="Name"><${Input} value=${name} set=${setName} required autofocus /><//>
    ${
      isFirst &&
      html`<p class="about">Which sets are decks made from? This first deck starts with all their cards.</p>
        <${Several} label="Made from" options=${namesOf("set")} chosen=${sets} set=${setSets} />`
    }
    <menu><button class="primary" disabled=${isFirst && !sets.length}>Add the deck</button></menu>
  <//>`;
}

/** With the numbers that are on their way. @param {string} deck */
function copiesIn(deck) {
  const copies = { ...settings.value?.decks[deck] };
  for (const { values } of editsAfter(settings.value?.version ?? 0))
    if (values.do === "set_deck_copies" && values.deck === deck)
      copies[String(values.card)] = Number(values.copies) || 0;
  return copies;
}

/** @param {{ card: CardName, deck: string[], was: number }} props */
function Copies({ card, deck: [deck, title], was }) {
  const [label, since] = [`${card.title} in ${title}`, settings.value?.version];
  const set = (/** @type {Plain | null} */ typed) =>
    editGame(`Set ${label}`, "set_deck_copies", { deck, card: card.key, copies: typed ?? "", was, since });
  return html`<td><${TextBox} label=${label} value=${was ? String(was) : ""} placeholder="·" set=${set} /></td>`;
}

function Lists() {
  const [[search, setSearch], decks] = [useState(""), namesOf("deck")];
  const [from, copies] = [asList(valueAt(["decks", "from"])), decks.map(([name]) => copiesIn(name))];
  const pool = (settings.value?.sets ?? []).flatMap(({ name, cards }) => (from.includes(name) ? cards : []));
  const found = pool.filter(({ title, id }) => loosely(`${title} ${id}`).includes(loosely(search)));
  return html`<p>
      <${Input} type="search" aria-label="Search cards" placeholder="Search cards" value=${search} set=${setSearch} />
    </p>
    <div class="deck-lists" tabindex="0" role="region" aria-label="Copies in each deck">
      <table>
        <thead>
          <tr>
            <th>Card</th>
            ${decks.map(([, title], index) => html`<th dir="auto">${title}<small>${Object.values(copies[index]).reduce((a, b) => a + b, 0)} cards</small></th>`)}
          </tr>
        </thead>
        <tbody>
          ${found.slice(0, MOST_ROWS).map(
            (card) =>
              html`<tr key=${card.key}>
                <th dir="auto">${card.title}</th>
                ${decks.map((deck, index) => html`<${Copies} key=${deck[0]} card=${card} deck=${deck} was=${copies[index][card.key] ?? 0} />`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
    ${found.length > MOST_ROWS && html`<p class="about">${`These are the first ${MOST_ROWS} of ${found.length}. Search to find the others.`}</p>`}`;
}

export function Decks() {
  const adding = html`<p><${Button} class="primary" run=${() => openDialog(html`<${NewDeck} />`)}>Add a deck<//></p>`;
  if (!valueAt(["decks"])) return adding;
  return html`${adding}<${Lists} />
    ${namesOf("deck").map(
      ([name, title]) =>
        html`<${Entry}
          key=${name}
          title=${title}
          rename=${() => askForNewName(["decks", "lists", name])}
          remove=${() => editGame(`Remove the deck ${quoted(title)}`, "remove_deck", { name })}
        >
          <${Fields} path=${["decks", "lists", name]} but=${["cards"]} />
        <//>`,
    )}
    <${Setting} path=${["decks", "from"]} label="Made from" />
    <${Folded} title="Rules for building a deck"><${Fields} path=${["decks"]} but=${["from", "lists"]} /><//>`;
}
