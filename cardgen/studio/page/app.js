// The frame of the page: its tabs, its header, and following the server.
import { allSaved, ask, inTurn, latest, post } from "./api.js";
import { refreshDesign } from "./design/design.js";
import { all, button, byId, control, hasDraft, offer, pause } from "./dom.js";
import { languageName, refreshFaults } from "./faults.js";
import { refreshCards, refreshRulebook, refreshSheets } from "./gallery.js";
import { icon } from "./icons.js";
import { openJob } from "./jobs.js";
import { announce, dialog } from "./notices.js";
import { refreshStart, start } from "./start.js";
import { emit, go, mayEdit, on, place, remember, shared } from "./state.js";
import { refreshTable } from "./table.js";

/** @type {Record<string, () => Promise<void>>} */
const TABS = {
  start: refreshStart,
  design: refreshDesign,
  table: refreshTable,
  cards: refreshCards,
  sheets: refreshSheets,
  rulebook: refreshRulebook,
};
const BROWSED = ["cards", "sheets", "rulebook"];
const tabButtons = all("[data-tab]");
/** An element that is hidden forgets how far it was scrolled. @type {Map<HTMLElement, number>} */
const scrolled = new Map();
let shownVersion = 0;

function showTab() {
  for (const each of all(".scrolls").filter((one) => one.offsetParent)) scrolled.set(each, each.scrollTop);
  for (const name of Object.keys(TABS)) byId(name).hidden = name !== place.tab;
  byId("browse").hidden = !BROWSED.includes(place.tab);
  document.body.dataset.showing = place.tab;
  for (const each of tabButtons)
    Object.assign(each, {
      ariaSelected: String(each.dataset.tab === place.tab),
      tabIndex: each.dataset.tab === place.tab || place.tab === "start" ? 0 : -1,
    });
  for (const [each, top] of scrolled) each.scrollTop = top;
}

function showSession() {
  const { title, game, games, lang = "", languages, token, undo, redo, is_bundled } = shared.session;
  document.title = `${title ?? (game || "cardgen")} – ${token ? "studio" : "preview"}`;
  byId("title").textContent = title ?? (game || "cardgen");
  document.body.classList.remove("loading");
  document.body.dataset.lang = lang;
  for (const [name, holds] of Object.entries({ studio: token, editing: mayEdit(), "has-game": game }))
    document.body.classList.toggle(name, Boolean(holds));
  tabButtons[0].textContent = mayEdit() ? "Design" : "One card";
  offer(
    byId("game"),
    games.map((name) => [name, shared.session.titles?.[name] ?? name]),
    game,
  ).hidden = games.length < 2;
  // While the game cannot be loaded, its languages are not known, and the choice stays.
  if (languages)
    offer(
      byId("lang"),
      languages.map((tag) => [tag, languageName(tag)]),
      lang,
    ).hidden = languages.length < 2;
  for (const [name, step] of Object.entries({ Undo: undo, Redo: redo })) {
    Object.assign(byId(name.toLowerCase()), { disabled: !step, title: step ? `${name}: ${step}` : name });
  }
  const copy = button("Make a copy to edit", () => start({ do: "from_starter", name: game }));
  announce("bundled", token && is_bundled ? ["This game comes with cardgen, so it stays as it is.", copy] : null);
  emit("session");
}

const refreshSession = latest(async (isStale) => {
  if (!shared.choices.kinds) shared.choices = await ask("api/choices");
  const session = await ask("api/session");
  if (isStale()) return;
  shared.session = session;
  showSession();
  const isUsable = place.tab in TABS && (place.tab === "start" ? session.token : session.game);
  if (!isUsable) remember({ tab: !session.game ? "start" : session.token ? "design" : "cards" });
  showTab();
});

async function refresh() {
  const [session, tab] = [refreshSession(), place.tab];
  const isFirst = document.body.classList.contains("loading");
  await Promise.all([session, !isFirst && TABS[tab]?.()]);
  if (isFirst || tab !== place.tab) await TABS[place.tab]?.();
  refreshFaults();
}

async function follow() {
  for (;;) {
    try {
      const version = await ask("version", { after: String(shownVersion) });
      announce("away", null);
      await allSaved();
      await pause(0);
      if (version > shownVersion) {
        shownVersion = version;
        refresh();
      }
    } catch {
      emit("away");
      await pause(700);
    }
  }
}

/** @param {string} action */
function travel(action) {
  if (mayEdit()) inTurn(() => post(action));
}

on("away", () => {
  shownVersion = 0;
  announce("away", ["cardgen is not answering. Start it again, and this page will carry on."]);
});
on("saved", (version) => {
  shownVersion = Math.max(shownVersion, version ?? 0);
  refresh();
});
on("moved", (changes) => {
  showTab();
  if ("lang" in changes || "game" in changes) refresh();
  else TABS[place.tab]?.();
});

for (const each of all("[data-icon]"))
  Object.assign(each, { title: each.ariaLabel }).append(icon(each.dataset.icon ?? ""));
for (const each of all("[data-job]")) each.onclick = () => openJob(each.dataset.job ?? "");
tabButtons.forEach((each, index) => {
  each.onclick = () => go({ tab: each.dataset.tab });
  each.onkeydown = ({ key }) => {
    const next = tabButtons[index + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? NaN)];
    next?.focus();
    next?.click();
  };
});
for (const name of ["undo", "redo"]) byId(name).onclick = () => travel(name);
byId("home").onclick = () => go({ tab: "start" });
byId("lang").onchange = () => go({ lang: control("lang").value });
byId("game").onchange = () => go({ game: control("game").value, card: "", set: "", table: "" });
document.addEventListener("keydown", (event) => {
  const action = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
  // What is typed and not yet saved has the browser's own undo.
  if (!action || !(event.ctrlKey || event.metaKey) || dialog.open || hasDraft(document.body)) return;
  event.preventDefault();
  travel(action);
});
// A file that misses its target would take the place of the page.
for (const name of ["dragover", "drop"]) {
  document.addEventListener(
    name,
    (event) => /** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
}
remember({});
showTab();
follow();
