// The Cards, Sheets and Rulebook tabs.
import { ask, edit, latest, showingProgress } from "./api.js";
import { all, byId, control, drawn, fill, loosely, make, offer, takeDrops } from "./dom.js";
import { faultMarks, guides, picture, sharpen } from "./pictures.js";
import { emit, go, mayEdit, on, place, remember, shared } from "./state.js";

const PAGE_MM = 130;
const zoom = () => Number(control("zoom").value);

/** @typedef {{ card: Card, element: HTMLElement, words?: string }} Figure */
/** By the card's JSON, so that only those that change are drawn again. @type {Map<string, Figure>} */
let figures = new Map();
/** What the search found before the language changed. @type {Set<string>} */
let foundEarlier = new Set();
const nothing = make("p", { className: "empty" }, ["Laying out the cards…"]);

/** A board shows no larger than a page, so that it fits the window. @param {Side} side */
function shownSize({ size: [width, height], bleed }) {
  const scale = Math.min(1, PAGE_MM / Math.max(width, height));
  return { width: width * scale, height: height * scale, bleed: bleed * scale };
}

/** @param {Card} card @param {Side} about @param {string} side */
function sideOf(card, about, side) {
  const [[width, height], shown] = [about.size, shownSize(about)];
  const image = picture(
    about.picture,
    shown.width + 2 * shown.bleed,
    zoom(),
    side === "back" ? `Back of ${card.name}` : card.name,
  );
  const cut = drawn("path", { class: "cut-away", d: `M-9 -9h${width + 18}v${height + 18}H-9Z${about.trim_path}` });
  const lines = drawn("svg", { viewBox: `0 0 ${width} ${height}` }, [cut, ...guides(about), ...faultMarks(about)]);
  const onclick = () => go({ tab: "design", card: card.key, deck: card.deck, side });
  return make("button", { className: `side ${side}`, onclick }, [image, lines], shown);
}

/** @param {Card} card */
function figureOf(card) {
  const caption = make("figcaption", { dir: "auto" }, [
    card.name,
    make("small", {}, [` ×${card.copies} ${card.deck_title}`]),
  ]);
  const className = `${card.face.faults.length || card.back?.faults.length ? "faulty" : ""} ${card.back ? "two-sided" : ""}`;
  const sides = make("div", { className: "sides" });
  const element = make("figure", { className }, [sides, caption], shownSize(card.face));
  drawWhenNear.set(element, () => {
    fill(sides, [sideOf(card, card.face, "face"), card.back && sideOf(card, card.back, "back")]);
    takeDrops(element, ([file, other]) => other ?? emit("dropped-on-card", { card, file }), mayEdit);
  });
  nearby.observe(element);
  return element;
}

/** Thousands of cards open quickly, since only those near the window have their parts. @type {WeakMap<Element, () => void>} */
const drawWhenNear = new WeakMap();
const nearby = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((each) => each.isIntersecting)) {
      nearby.unobserve(target);
      drawWhenNear.get(target)?.();
    }
  },
  { root: byId("cards"), rootMargin: "100%" },
);

function filter() {
  const wanted = loosely(place.search);
  for (const figure of figures.values()) {
    const { card } = figure;
    if (wanted)
      figure.words ??= loosely(
        [card.name, card.key, card.deck, card.deck_title, card.words, card.other_words].join("|"),
      );
    const matches = !wanted || figure.words?.includes(wanted) || foundEarlier.has(card.key);
    figure.element.hidden = !matches || Boolean(control("set").value && control("set").value !== card.set);
  }
  nothing.textContent = figures.size ? "No card matches the search." : "There is no card to show.";
  nothing.hidden = [...figures.values()].some(({ element }) => !element.hidden);
}

/** @param {Card[]} cards */
function showCards(cards) {
  const kept = figures;
  figures = new Map(
    cards.map((card) => {
      const key = JSON.stringify(card);
      return [key, kept.get(key) ?? { card, element: figureOf(card) }];
    }),
  );
  for (const [key, { element }] of kept) {
    if (figures.has(key)) continue;
    nearby.unobserve(element);
    element.remove();
  }
  let next = nothing.nextSibling;
  for (const { element } of figures.values()) {
    if (element === next) next = next.nextSibling;
    else byId("cards").insertBefore(element, next);
  }
  filter();
}

export const refreshCards = latest(async (isStale) => {
  if (!figures.size && !place.search && !place.set) {
    /** @type {Card[]} */
    const first = await showingProgress(ask("api/first-cards"));
    if (first.length) showCards(first);
  }
  /** @type {Cards} */
  const found = await showingProgress(ask("cards"));
  if (isStale()) return;
  byId("cards").lang = found.lang ?? "";
  showCards(found.cards ?? []);
});

/** @param {Page} page @param {number} index */
function pageOf({ picture: key, size: [width, height], guides: pieces }, index) {
  const lines = pieces.map((each) => drawn("g", { transform: `matrix(${each.matrix})` }, guides(each)));
  const parts = [
    picture(key, PAGE_MM, zoom(), `Page ${index + 1}`),
    drawn("svg", { viewBox: `0 0 ${width} ${height}` }, lines),
  ];
  return make("div", { className: "page" }, parts, { ratio: width / height });
}

/** @param {string} part @param {string} none */
const pagesOf = (part, none) =>
  latest(async (isStale) => {
    const [section, shownFor] = [byId(part), `${place.game} ${place.lang}`];
    if (section.dataset.shownFor !== shownFor)
      fill(section, [make("p", { className: "empty" }, ["Laying out the pages…"])]);
    const found = await showingProgress(ask(`api/${part}`));
    if (isStale()) return;
    /** @type {Page[]} */
    const pages = found[part] ?? [];
    const listed = shownFor + pages.map((each) => each.picture).join() + found.ok;
    if (section.dataset.shownFor === shownFor && section.dataset.listed === listed) return;
    Object.assign(section.dataset, { shownFor, listed });
    fill(
      section,
      pages.length
        ? pages.map(pageOf)
        : [
            make("p", { className: "empty" }, [
              found.ok ? none : "The pages will show once the error below is mended.",
            ]),
          ],
    );
  });

export const refreshSheets = pagesOf("sheets", "There is nothing to print yet.");
export const refreshRulebook = pagesOf("rulebook", "This game has no rulebook.");

/** Whatever is at the top of the window stays there. @param {() => void} change */
function keepingPlace(change) {
  const section = byId(["sheets", "rulebook"].includes(place.tab) ? place.tab : "cards");
  const top = section.getBoundingClientRect().top;
  const first = [...section.children].find((each) => each.getBoundingClientRect().bottom > top + 20);
  const before = first?.getBoundingClientRect();
  change();
  if (!first || !before?.height || !section.scrollTop) return;
  const after = first.getBoundingClientRect();
  section.scrollTop += after.top - top - ((before.top - top) * after.height) / before.height;
}

function applySettings() {
  byId("browse").style.setProperty("--mm", `${zoom()}px`);
  for (const name of ["backs", "guides"]) byId("browse").classList.toggle(name, control(name).checked);
  for (const image of all("img", byId("browse"))) sharpen(image, zoom());
}

Object.assign(control("search"), { value: place.search });
Object.assign(control("zoom"), { value: place.zoom || (innerWidth < 600 ? 2.4 : 3.4) });
for (const name of /** @type {const} */ (["backs", "guides"])) control(name).checked = Boolean(place[name]);
for (const name of ["backs", "guides", "zoom"]) {
  control(name).oninput = () => {
    remember({ [name]: name === "zoom" ? control(name).value : control(name).checked ? "on" : "" });
    keepingPlace(applySettings);
  };
}
for (const name of ["search", "set"]) {
  control(name).oninput = () => {
    remember({ [name]: control(name).value });
    foundEarlier = new Set();
    filter();
  };
}
on("moved", (changes) => {
  if ("lang" in changes && place.search)
    foundEarlier = new Set([...figures.values()].filter((each) => !each.element.hidden).map((each) => each.card.key));
});
on("session", () => {
  const sets = shared.session.sets;
  if (!sets) return;
  offer(byId("set"), [["", "All sets"], ...sets.map((each) => [each.name, each.title])], place.set).hidden =
    sets.length < 2;
  if (figures.size) filter();
});
takeDrops(
  byId("cards"),
  (files, { target }) => {
    const isOnCard = target instanceof Element && target.closest("figure");
    // Several pictures go to the art folder, where the cards that name them find them.
    for (const file of isOnCard && files.length === 1 ? [] : files)
      edit(shared.session, "Add a picture", "add_picture", {}, { file });
  },
  mayEdit,
);
byId("cards").append(nothing);
applySettings();
