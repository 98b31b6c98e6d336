// Before a match: who sits where, with which decks, variants and language, and the saved matches.
import { signal, useSignal } from "@preact/signals";
import { html, withCode } from "../ui/html.js";
import { languageName } from "../ui/words.js";
import { send } from "./connection.js";
import { Avatar, Explained, IconButton, Segments } from "./controls.js";
import { KINDS } from "./kinds.js";
import { NAME_LENGTH } from "./links.js";
import { Side } from "./looks.js";
import { store } from "./store.js";
import { language, say } from "./words.js";

const BOTS = /** @type {Record<string, string>} */ ({
  random: "Easy bot",
  greedy: "Good bot",
  search: "Thinking bot",
});

/** What the host has changed. The rest follows from what the game offers. */
const wishes = signal({ kind: "", players: 0, seats: /** @type {Partial<SeatSetup>[]} */ ([]) });
const wish = (/** @type {Partial<typeof wishes.value>} */ changes) => (wishes.value = { ...wishes.value, ...changes });

/** @param {string} bot */
export const botTitle = (bot) => (BOTS[bot] ? say(BOTS[bot]) : say("Bot: {}", bot));

/** @param {Lobby} lobby @param {{ lang?: string, variants?: string[] }} changes */
const askFor = (lobby, changes = {}) =>
  send("lobby", { lang: lobby.lang, variants: lobby.chosen_variants, ...changes });

/** The lobby in a language that has been chosen, while its title and cards are still those of the last one. */
const untranslated = signal(/** @type {Lobby | null} */ (null));

/** @param {Lobby} lobby @param {string} lang */
function chooseLanguage(lobby, lang) {
  if (askFor(lobby, { lang })) store.lobby.value = untranslated.value = { ...lobby, lang };
}

export function openLobby() {
  store.isInLobby.value = true;
  if (store.lobby.value) askFor(store.lobby.value);
}

/** @param {Lobby} lobby @param {TableOffer} offer @returns {SeatSetup[]} */
function seatsFor(lobby, offer) {
  const usual = offer.players.find((players) => players > 1 && offer.bots.length) ?? offer.players[0];
  const players = offer.players.includes(wishes.value.players) ? wishes.value.players : usual;
  const usualBot = offer.bots.includes("greedy") ? "greedy" : "search";
  const taken = /** @type {string[]} */ ([]);
  return Array.from({ length: players }, (_, seat) => {
    const { player = seat ? "bot" : "here", bot = usualBot, name = "", deck = "" } = wishes.value.seats[seat] ?? {};
    const names = lobby.decks.map(({ name }) => name);
    const free = names.filter((name) => !taken.includes(name));
    taken.push(free.includes(deck) ? deck : (free[0] ?? names[seat % names.length] ?? ""));
    const hasBot = offer.bots.includes(bot);
    return { player: player === "bot" && !hasBot ? "here" : player, bot, name, deck: taken[seat] };
  });
}

/** @param {{ lobby: Lobby, offer: TableOffer, seats: SeatSetup[], number: number }} props */
function SeatRow({ lobby, offer, seats, number }) {
  const seat = seats[number];
  function change(/** @type {Partial<SeatSetup>} */ changes) {
    const wished = seats.map((own, at) => ({ ...wishes.value.seats[at], deck: own.deck }));
    // The seat that had this deck gets the other in exchange.
    for (const other of wished) if (other.deck === changes.deck) other.deck = seat.deck;
    wish({ seats: wished.with(number, { ...wished[number], ...changes }) });
  }
  function choosePlayer(/** @type {any} */ { target: { value } }) {
    change(value.startsWith("bot:") ? { player: "bot", bot: value.slice(4) } : { player: value });
  }
  const title = say("Player {}", number + 1);
  const bots = [
    ...Object.keys(BOTS).filter((bot) => offer.bots.includes(bot)),
    ...offer.bots.filter((bot) => !BOTS[bot]),
  ];
  return html`<li>
    <${Avatar} seat=${number} player=${seat.player} />
    <input
      aria-label=${say("Name of player {}", number + 1)}
      placeholder=${title}
      maxlength=${NAME_LENGTH}
      value=${seat.name}
      onInput=${(/** @type {any} */ event) => change({ name: event.target.value.toWellFormed() })}
    />
    <select
      aria-label=${title}
      value=${seat.player === "bot" ? `bot:${seat.bot}` : seat.player}
      onChange=${choosePlayer}
    >
      <option value="here">${say("At this screen")}</option>
      <option value="link">${say("Friend with a link")}</option>
      ${bots.map((bot) => html`<option value="bot:${bot}">${botTitle(bot)}</option>`)}
    </select>
    ${
      lobby.decks.length > 0 &&
      html`<select
        aria-label=${say("Deck of player {}", number + 1)}
        value=${seat.deck}
        onChange=${(/** @type {any} */ event) => change({ deck: event.target.value })}
      >
        ${lobby.decks.map(({ name, title }) => html`<option value=${name}>${title}</option>`)}
      </select>`
    }
  </li>`;
}

/** @param {{ lobby: Lobby }} props */
function Variants({ lobby }) {
  const chosen = useSignal(lobby.chosen_variants);
  function toggle(/** @type {string} */ name) {
    chosen.value = chosen.value.includes(name) ? chosen.value.filter((own) => own !== name) : [...chosen.value, name];
    askFor(lobby, { variants: chosen.value });
    store.lobby.value = { ...lobby, chosen_variants: chosen.value };
  }
  return html`<details class="variants">
    <summary>${say("Variants")}${chosen.value.length > 0 && html`<b>${chosen.value.join(", ")}</b>`}</summary>
    ${lobby.variants.map(
      ({ name, title }) =>
        html`<label>
          <input type="checkbox" checked=${chosen.value.includes(name)} onChange=${() => toggle(name)} />
          <span>${name}<small>${title}</small></span>
        </label>`,
    )}
  </details>`;
}

/** @param {{ lobby: Lobby, offer: TableOffer }} props */
function NewMatch({ lobby, offer }) {
  const seats = seatsFor(lobby, offer);
  const start = (/** @type {SeatSetup[]} */ seats) =>
    send("start", { setup: { kind: offer.kind, lang: lobby.lang, variants: lobby.chosen_variants, seats } });
  const watch = () =>
    start(seats.map((seat) => ({ ...seat, player: "bot", name: seat.player === "bot" ? seat.name : "" })));
  return html`
    ${
      lobby.offers.length > 1 &&
      html`<${Segments}
        label=${say("Table")}
        options=${lobby.offers.map(({ kind }) => [kind, say(KINDS[kind].title)])}
        value=${offer.kind}
        set=${(/** @type {string} */ kind) => wish({ kind })}
      />`
    }
    <div class="setting">
      <h2>${say("Players")}</h2>
      <${Segments}
        label=${say("Players")}
        options=${offer.players.map((players) => [players, players])}
        value=${seats.length}
        set=${(/** @type {number} */ players) => wish({ players })}
      />
    </div>
    <ul class="seat-rows">
      ${seats.map((_, number) => html`<${SeatRow} lobby=${lobby} offer=${offer} seats=${seats} number=${number} />`)}
    </ul>
    <div class="starting">
      <button type="button" class="primary" onClick=${() => start(seats)}>${say("Start the match")}</button>
      ${offer.bots.length > 0 && html`<button type="button" onClick=${watch}>${say("Watch bots play")}</button>`}
    </div>
  `;
}

/** @param {{ saved: SavedMatch }} props */
function SavedRow({ saved: { id, time, setup, moves, has_changed } }) {
  const isAsking = useSignal(false);
  const when = new Date(time * 1000).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  const names = setup.seats.map(
    (seat, number) => seat.name || (seat.bot ? botTitle(seat.bot) : say("Player {}", number + 1)),
  );
  return html`<li>
    <span
      ><bdi>${names.join(say(", "))}</bdi><small>${when} · <b>${say("Move {}", moves)}</b></small
      >${has_changed && html`<small class="warning">${say("The game has changed since, so this match may not go on.")}</small>`}</span
    >
    ${
      isAsking.value
        ? html`<button type="button" class="danger" onClick=${() => send("forget", { id })}>${say("Delete")}</button>
            <${IconButton} icon="close" label=${say("Cancel")} onClick=${() => (isAsking.value = false)} />`
        : html`<button type="button" onClick=${() => send("resume", { id })}>${say("Continue")}</button>
            <${IconButton} icon="bin" label=${say("Delete")} onClick=${() => (isAsking.value = true)} />`
    }
  </li>`;
}

/** @param {{ file: string }} props */
const Consent = ({ file }) =>
  html`<div class="consent">
    <p>
      ${withCode(say("This game's rules are a program, `{}`. It can do all that you can do on this computer, so run it only if you trust its author.", file))}
    </p>
    <button type="button" class="primary" onClick=${() => send("allow")}>${say("Run the rules")}</button>
  </div>`;

/** @param {{ lobby: Lobby }} props */
export function LobbyView({ lobby }) {
  const offer = lobby.offers.find(({ kind }) => kind === wishes.value.kind) ?? lobby.offers[0];
  const isBusy = lobby === untranslated.value;
  return html`<main id="lobby" aria-busy=${isBusy}>
    <section class="cover">
      <div class="fan" aria-hidden="true">
        ${lobby.cover.map(
          (look, index) =>
            html`<div style=${{ "--at": index - (lobby.cover.length - 1) / 2 }}><${Side} look=${look} /></div>`,
        )}
      </div>
      <h1 dir="auto">${isBusy ? say("Laying out the cards…") : lobby.title}</h1>
      ${
        lobby.languages.length > 1 &&
        html`<${Segments}
          label=${say("Language")}
          options=${lobby.languages.map((tag) => [tag, languageName(tag).split(" – ")[0]])}
          value=${lobby.lang}
          set=${(/** @type {string} */ lang) => chooseLanguage(lobby, lang)}
        />`
      }
    </section>
    <div class="panels">
      ${
        store.table.value &&
        html`<${IconButton}
          icon="back"
          class="worded"
          label=${say("Back to the match")}
          onClick=${() => (store.isInLobby.value = false)}
        />`
      }
      <section class="panel">
        ${lobby.problems.map((problem) => html`<${Explained} problem=${problem} />`)}
        ${lobby.asks_to_run && html`<${Consent} file=${lobby.asks_to_run} />`}
        ${offer && html`<${NewMatch} lobby=${lobby} offer=${offer} />`}
        ${(lobby.variants.length > 0 || lobby.chosen_variants.length > 0) && html`<${Variants} lobby=${lobby} />`}
      </section>
      ${
        lobby.saves.length > 0 &&
        html`<section class="panel saves">
          <h2>${say("Saved matches")}</h2>
          <ul>
            ${lobby.saves.map((saved) => html`<${SavedRow} key=${saved.id} saved=${saved} />`)}
          </ul>
        </section>`
      }
    </div>
  </main>`;
}
