// Where the page is, kept in its address, so that a reload, Back and a second tab all work.
import { batch } from "@preact/signals";
import { keepToken } from "./server.js";
import { NOWHERE, store } from "./store.js";

const CHOICES_OF = "cardgen-choices:";

/** Nothing of one game is ever shown as another's. @param {string} game */
function forgetGame(game) {
  const { session, design, table, gallery, sheets, rulebook, faults, canvas, grid } = store;
  for (const answer of [design, table, gallery, sheets, rulebook, faults]) answer.value = {};
  for (const answer of [store.settings, store.rules, store.rulebookText, store.translations, store.stats])
    answer.value = {};
  const earlier = session.value.value;
  session.value = earlier ? { value: { ...earlier, game: null } } : {};
  store.jobChoices.value = JSON.parse(localStorage.getItem(CHOICES_OF + game) ?? "{}");
  store.dialog.value = null;
  canvas.selection.value = [];
  canvas.zoom.value = 0;
  grid.cursor.value = grid.corner.value = null;
}

/** @param {Address} address */
function arrive(address) {
  const old = store.address.value;
  const isElsewhere = /** @type {const} */ (["game", "tab", "table", "section", "lang"]).some(
    (part) => old[part] !== address[part],
  );
  if (isElsewhere) store.draft.value?.commit();
  batch(() => {
    if (address.game !== old.game) forgetGame(address.game);
    store.address.value = address;
  });
}

/** @param {"pushState" | "replaceState"} how */
function write(how) {
  const hash = `#${new URLSearchParams(Object.entries(store.address.value).filter(([, value]) => value))}`;
  try {
    if (hash !== location.hash) history[how](null, "", hash);
  } catch {
    setTimeout(() => write(how), 1000); // Safari allows only so many in a short time.
  }
}

/** As a step that Back takes back. @param {Partial<Address>} changes */
export function go(changes) {
  arrive({ ...store.address.value, ...changes });
  write("pushState");
}

/** For what changes with every key, or is only made exact. @param {Partial<Address>} changes */
export function adjust(changes) {
  arrive({ ...store.address.value, ...changes });
  write("replaceState");
}

/** @param {string} game */
export const openGame = (game, tab = "design") => go({ ...NOWHERE, game, tab });

/** It is the same game, as when a table has gained its folder. @param {string} game */
export function renameGame(game) {
  localStorage.setItem(CHOICES_OF + game, JSON.stringify(store.jobChoices.value));
  const old = store.address.value.game;
  batch(() => {
    store.edits.value = store.edits.value.map((edit) => (edit.game === old ? { ...edit, game } : edit));
    store.address.value = { ...store.address.value, game };
  });
  write("replaceState");
}

/** @param {string} command @param {Texts} choices */
export function keepChoices(command, choices) {
  store.jobChoices.value = { ...store.jobChoices.value, [command]: choices };
  localStorage.setItem(CHOICES_OF + store.address.value.game, JSON.stringify(store.jobChoices.value));
}

function read() {
  const parts = new URLSearchParams(location.hash.slice(1));
  keepToken(parts.get("token"));
  arrive({ ...NOWHERE, ...Object.fromEntries([...parts].filter(([name]) => name in NOWHERE)) });
  write("replaceState");
}

export function followAddress() {
  addEventListener("popstate", read);
  read();
}
