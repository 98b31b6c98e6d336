// Keeps the store up to date: the server pushes its news, and the page then asks again for what its tab shows.
import { computed, effect, untracked } from "@preact/signals";
import { adjust, renameGame } from "./address.js";
import { NoAnswer, ask, pause, post, problemOf, showingProgress, tabId, token } from "./server.js";
import { game, isStudio, store, tab, unsaved } from "./store.js";
import { isTab } from "./tabs.js";

const SHEETS_FOLLOW = [
  "paper",
  "backs",
  "gap",
  "bleed",
  "margin",
  "orientation",
  "cut_marks",
  "cutter",
  "mark_length",
  "mark_inset",
  "mark_thickness",
  "mark_corners",
  "low_ink",
  "set",
];
const RETRY_MILLISECONDS = 600;
// Faults wait for a quiet moment, so that the card on the canvas comes first.
const QUIET_MILLISECONDS = { cards: 350, papers: 1200 };

/** Rises with every change to the game's files. */
const version = computed(() => {
  const news = store.news.value;
  return `${news?.run} ${news?.versions[store.address.value.game] ?? ""}`;
});
const hasNews = computed(() => Boolean(store.news.value));
const isSaving = computed(() => unsaved.value.length > 0);

/** @param {string[]} parts Of the address. @returns {Texts | null} */
function aboutTheGame(...parts) {
  const address = /** @type {Texts} */ ({ ...store.address.value });
  return address.game ? Object.fromEntries(["game", ...parts].map((part) => [part, address[part]])) : null;
}

/**
 * Asks one question at a time, and again whenever the question or the files change.
 * @template T @param {import("./store.js").Signal<Loaded<T>>} answer
 * @param {() => Texts | null} question Null while it is not wanted.
 * @param {(asked: Texts, isOutdated: () => boolean) => Promise<T | undefined>} fetch
 */
function follow(answer, question, fetch, changes = version) {
  const asked = computed(() => JSON.stringify(question()));
  let [done, isRunning] = [{ asked: "", changes: "" }, false];

  async function catchUp() {
    isRunning = true;
    for (;;) {
      const now = { asked: asked.peek(), changes: changes.peek() };
      const isSameQuestion = now.asked === done.asked;
      // While edits wait their turn, an answer would be out of date before it came.
      if (now.asked === "null" || (isSameQuestion && (now.changes === done.changes || isSaving.peek()))) break;
      try {
        const isOutdated = () => now.asked !== asked.peek() || now.changes !== changes.peek();
        const value = await fetch(JSON.parse(now.asked), isOutdated);
        done = now;
        if (value && now.asked === asked.peek()) answer.value = { value, asked: JSON.parse(now.asked) };
        else if (value) done = { asked: "", changes: "" };
      } catch (fault) {
        if (fault instanceof NoAnswer) await pause(RETRY_MILLISECONDS);
        else {
          done = now;
          if (now.asked === asked.peek()) answer.value = { ...answer.peek(), problem: problemOf(fault) };
        }
      }
    }
    isRunning = false;
  }

  effect(() => {
    const isEmpty = !answer.value.value && !answer.value.problem;
    if (isEmpty && !isRunning) done = { asked: "", changes: "" };
    // Reading them makes this run again when any of them changes.
    void [asked.value, changes.value, isSaving.value];
    if (hasNews.value && !isRunning) untracked(catchUp);
  });
}

/** @param {string} path */
const from = (path) => (/** @type {Texts} */ asked) => showingProgress(ask(path, asked));
/** @param {string} name @param {() => Texts | null} question */
const inTab = (name, question) => () => (tab.value === name ? question() : null);

/** The first cards of a large game show while the rest are laid out. @param {Texts} asked @param {() => boolean} isOutdated */
async function cards(asked, isOutdated) {
  if (!store.gallery.peek().value && !store.address.peek().search && !store.address.peek().set) {
    const first = await from("first-cards")(asked).catch(() => []);
    if (first.length && !isOutdated())
      store.gallery.value = { value: { cards: first, lang: asked.lang, is_earlier: false } };
  }
  return from("cards")(asked);
}

/** Those of the cards come first, and those of the sheets and the rulebook later. @param {Texts} asked @param {() => boolean} isOutdated */
async function faults(asked, isOutdated) {
  await pause(QUIET_MILLISECONDS[tab.peek() === "rulebook" ? "papers" : "cards"]);
  if (isOutdated()) return undefined;
  const ofCards = await ask("faults", asked);
  if (isOutdated()) return undefined;
  store.faults.value = { value: [...ofCards, ...(store.faults.peek().value ?? []).filter((fault) => fault.tab)] };
  for (let waited = 0; waited < QUIET_MILLISECONDS.papers && !isOutdated(); waited += 100) await pause(100);
  return isOutdated() ? undefined : ask("faults", { ...asked, papers: "" });
}

/** @param {string} part */
function pagesQuestion(part) {
  const chosen = Object.entries(store.jobChoices.value.build ?? {}).filter(([name]) => SHEETS_FOLLOW.includes(name));
  const asked = aboutTheGame("lang");
  return asked && { ...asked, part, choices: JSON.stringify(Object.fromEntries(chosen)) };
}

/** A card that has been renamed is found by its number. @param {Texts} asked */
const design = (asked) => from("design")({ ...asked, number: String(store.design.peek().value?.number ?? "") });

function listen() {
  const socket = new WebSocket(`ws://${location.host}/api/news`, ["cardgen", token()].filter(Boolean));
  socket.onmessage = ({ data }) => {
    store.connection.value = "open";
    store.news.value = JSON.parse(data);
  };
  socket.onclose = async () => {
    await pause(RETRY_MILLISECONDS / 2);
    // A socket does not say why it was refused, but a request does.
    const isThere = await ask("choices").then(Boolean, () => false);
    if (!isThere && store.connection.value !== "locked") store.connection.value = "away";
    setTimeout(listen, isThere ? 0 : RETRY_MILLISECONDS);
  };
}

/** An address that lacks a game or a tab gets the one where the designer was, or else the usual one. */
function completeAddress() {
  const [session, address] = [store.session.value.value, store.address.value];
  if (!session) return;
  const usual = session.is_studio ? "design" : "cards";
  if (address.tab === "start" && session.is_studio) return;
  if (!address.game) {
    const named = session.games[0] ? { game: session.games[0].id, tab: address.tab || usual } : { tab: "start" };
    untracked(() => adjust(session.resume.game && !address.tab ? session.resume : named));
  } else if (!isTab(address.tab, session.is_studio)) untracked(() => adjust({ tab: usual }));
}

/** What the Game, Rules, Rulebook, Languages and Balance tabs show. @param {typeof version} run */
function followTheWholeGame(run) {
  const showsPieces = () => ["game", "rules"].includes(tab.value);
  const isWanted = () => store.settingsUsers.value > 0;
  follow(store.form, () => (isWanted() ? {} : null), from("form"), run);
  follow(
    store.settings,
    () => (isWanted() ? aboutTheGame() && { ...aboutTheGame(), pictures: showsPieces() ? "on" : "" } : null),
    from("settings"),
  );
  const showsSteps = () => tab.value === "rules" || (tab.value === "game" && store.address.value.section === "effects");
  follow(store.rules, () => (showsSteps() ? aboutTheGame() : null), from("rules"));
  follow(
    store.rulebookText,
    inTab("rulebook", () => (isStudio.value ? aboutTheGame("lang") : null)),
    from("rulebook"),
  );
  follow(
    store.translations,
    inTab("languages", () => aboutTheGame("lang")),
    from("translations"),
  );
  const counts = () =>
    store.address.value.section === "playtest" ? null : { ...aboutTheGame("of", "by"), ...store.drawQuestion.value };
  follow(store.stats, inTab("balance", counts), from("stats"));
}

export function followServer() {
  listen();
  const run = computed(() => store.news.value?.run ?? "");
  const folder = computed(() => `${run.value} ${store.news.value?.folder}`);
  follow(store.choices, () => ({}), from("choices"), run);
  follow(store.session, () => ({ ...aboutTheGame("lang"), tab: tabId }), from("session"));
  follow(store.offers, () => (isStudio.value && tab.value === "start" ? {} : null), from("start"), folder);
  follow(
    store.design,
    inTab("design", () => aboutTheGame("lang", "card", "deck", "side")),
    design,
  );
  follow(
    store.table,
    inTab("table", () => aboutTheGame() && { ...aboutTheGame(), set: store.address.value.table }),
    from("table"),
  );
  follow(
    store.gallery,
    inTab("cards", () => aboutTheGame("lang")),
    cards,
  );
  follow(
    store.sheets,
    inTab("sheets", () => pagesQuestion("sheets")),
    from("pages"),
  );
  follow(
    store.rulebook,
    inTab("rulebook", () => pagesQuestion("rulebook")),
    from("pages"),
  );
  followTheWholeGame(run);
  follow(store.faults, () => (tab.value === "start" ? null : aboutTheGame()), faults);
  effect(completeAddress);
  effect(() => {
    const id = game.value?.id;
    if (id && id !== store.address.peek().game) untracked(() => renameGame(id));
  });
  const place = computed(() => {
    const { game, tab, lang, card, deck, side, table } = store.address.value;
    return isStudio.value && game && isTab(tab, true)
      ? JSON.stringify({ game, tab, lang, card, deck, side, table })
      : "";
  });
  effect(() => {
    if (place.value) post("remember", { address: JSON.parse(place.value) }).catch(() => null);
  });
}
