// A pile, opened for one player to look through and take from.
import { useSignal } from "@preact/signals";
import { html } from "../../ui/html.js";
import { Dialog, IconButton } from "../controls.js";
import { Side, enlarge } from "../looks.js";
import { say } from "../words.js";
import { layNear } from "./actions.js";
import { put } from "./carrying.js";
import { loadOfCard, move, ownSeat, search, stacks } from "./state.js";

const FEWEST_TO_FILTER = 13;

/** Copies are shown once, unless the order of the pile is on show. @param {FreeSearch} found */
function groupsOf({ cards, is_sorted }) {
  const groups = Map.groupBy(cards, ({ look, handle }) => (is_sorted ? `${look.picture} ${look.name}` : handle));
  return [...groups];
}

/** @param {{ found: FreeSearch }} props */
function OpenPile({ found }) {
  const [typed, seat, pile] = [useSignal(""), ownSeat.value, stacks.value.get(found.stack)];
  const groups = groupsOf(found);
  const matching = groups.filter(([, [{ look }]]) => look.name.toLowerCase().includes(typed.value.toLowerCase()));
  const isPeek = found.cards.length === 1;
  function close() {
    search.value = null;
    move("end_search");
  }
  return html`<${Dialog}
    title=${isPeek ? say("Peek") : say(found.cards[0].look.kind === "cards" ? "{} cards" : "{} pieces", found.cards.length)}
    class="pile-search"
    close=${close}
  >
    ${found.is_sorted && html`<p>${say(isPeek ? "Only you see this. The others are told that you looked." : "Only you see these, sorted by name. The pile keeps its order.")}</p>`}
    ${
      (groups.length >= FEWEST_TO_FILTER || typed.value) &&
      html`<input
        aria-label=${say("Search")}
        placeholder=${say("Search")}
        onInput=${(/** @type {any} */ event) => (typed.value = event.target.value)}
      />`
    }
    <ul>
      ${matching.map(([key, cards]) => {
        const load = loadOfCard(cards[0], found.stack);
        // The next card slides under the pointer, so the second click of a double one must not take it.
        const once = (/** @type {() => unknown} */ run) => (/** @type {UIEvent} */ event) => event.detail > 1 || run();
        return html`<li key=${key} class=${load.look.kind}>
          <button type="button" class="face" aria-label=${load.look.name} onClick=${() => enlarge(load.look)}>
            <${Side} look=${load.look} />${cards.length > 1 && html`<span class="grip">×${cards.length}</span>`}
          </button>
          ${seat !== null && html`<${IconButton} icon="draw" class="worded" label=${say("To hand")} onClick=${once(() => put(load, { seat }))} />`}
          <${IconButton}
            icon="play"
            class="worded"
            label=${say("To table")}
            onClick=${once(() => pile && layNear(load, pile, true))}
          />
        </li>`;
      })}
    </ul>
  <//>`;
}

export const PileSearch = () => search.value && html`<${OpenPile} key=${search.value.stack} found=${search.value} />`;
