// Text from the game only ever goes into text nodes and attributes, never into HTML.
const byId = (id) => document.getElementById(id);
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const WIDTHS = [200, 400, 800, 1600];
const PAGE_MM = 130;
const MOST_FAULTS = 200;

let state = {};
let papers = {};
let tab = "cards";
let shownVersion = null;
let figures = new Map();

function make(tag, properties = {}, children = [], variables = {}) {
  const element = Object.assign(document.createElement(tag), properties);
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, value);
  element.append(...children);
  return element;
}

function setSource(image) {
  const needed = image.dataset.mm * byId("zoom").value * devicePixelRatio;
  const source = `pictures/${WIDTHS.find((width) => width >= needed) ?? WIDTHS.at(-1)}/${image.dataset.key}.png`;
  if (image.getAttribute("src") !== source) image.src = source;
}

function picture(key, mm, alt, className = "") {
  const image = make("img", { alt, className, loading: "lazy" });
  Object.assign(image.dataset, { key, mm });
  setSource(image);
  return image;
}

function drawn(tag, attributes, children = []) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function guide({ size: [width, height], shape }, inset, name) {
  const [x, y, rx, ry] = [width / 2, height / 2, width / 2 - inset, height / 2 - inset];
  if (shape === "round") return drawn("ellipse", { class: name, cx: x, cy: y, rx, ry });
  const corners = shape === "hex"
    ? [[0, -1], [1, -0.5], [1, 0.5], [0, 1], [-1, 0.5], [-1, -0.5]]
    : [[-1, -1], [1, -1], [1, 1], [-1, 1]];
  return drawn("polygon", { class: name, points: corners.map(([a, b]) => `${x + a * rx},${y + b * ry}`).join(" ") });
}

function side(about, name, className) {
  const [width, height] = about.size;
  const lines = [guide(about, 0, "trim"), guide(about, about.safe, "safe")];
  const faults = about.faults.map(({ box: [x, y, w, h], message }) =>
    make("div", { className: "fault", title: message }, [], { x, y, w, h }));
  const parts = [
    picture(about.picture, width + 2 * about.bleed, name),
    drawn("svg", { class: "lines", viewBox: `0 0 ${width} ${height}` }, lines),
    ...faults,
  ];
  return make("div", { className: `side ${about.shape} ${className}` }, parts, { width, height, bleed: about.bleed });
}

function figure(card) {
  const sides = [side(card.face, card.name, "face")];
  if (card.back) sides.push(side(card.back, `Back of ${card.name}`, "back"));
  const caption = make("figcaption", {}, [card.name, make("small", {}, [` ×${card.copies} ${card.deck}`])]);
  const faulty = card.face.faults.length || card.back?.faults.length;
  const element = make("figure", { className: faulty ? "faulty" : "" }, [make("div", { className: "sides" }, sides), caption]);
  return Object.assign(element, { card });
}

function showCards() {
  // A card that has not changed keeps its element, so only edited ones are drawn again.
  const kept = figures;
  figures = new Map((state.cards ?? []).map((card) => {
    const key = JSON.stringify(card);
    return [key, kept.get(key) ?? figure(card)];
  }));
  for (const [key, element] of kept) if (!figures.has(key)) element.remove();
  const section = byId("cards");
  [...figures.values()].forEach((element, index) => {
    if (section.children[index] !== element) section.insertBefore(element, section.children[index] ?? null);
  });
  filter();
}

function filter() {
  const plain = (text) => text.normalize("NFKC").toLowerCase().replace(/\s+/g, "");
  const [wanted, set] = [plain(byId("search").value), byId("set").value];
  for (const element of figures.values()) {
    const { card } = element;
    const matches = !wanted || plain(`${card.name} ${card.key} ${card.deck} ${card.words}`).includes(wanted);
    element.hidden = !matches || Boolean(set && set !== card.set);
  }
  const nothing = { cards: "No card to show.", sheets: "No sheets to show.", rulebook: "No rulebook to show." };
  byId("empty").textContent = tab !== "cards" && !("ok" in papers) ? "Laying out the pages…" : nothing[tab];
  byId("empty").hidden = [...byId(tab).children].some((element) => !element.hidden);
}

function showPapers() {
  for (const name of ["sheets", "rulebook"]) {
    byId(name).replaceChildren(...(papers[name] ?? []).map(({ picture: key, size }, index) => {
      const image = picture(key, PAGE_MM, `Page ${index + 1}`, "page");
      image.style.aspectRatio = size.join(" / ");
      return image;
    }));
  }
  filter();
}

function reveal(key) {
  byId("search").value = byId("set").value = "";
  showTab("cards");
  [...figures.values()].find(({ card }) => card.key === key)?.scrollIntoView({ block: "center" });
}

function showFaults() {
  const all = [...(state.diagnostics ?? []), ...(papers.diagnostics ?? [])];
  const errors = all.filter(({ severity }) => severity === "error");
  const listed = [...errors, ...all.filter((each) => !errors.includes(each))].slice(0, MOST_FAULTS);
  byId("tally").textContent = all.length ? `${all.length} to look at` : "No faults";
  byId("faults").replaceChildren(...listed.map(({ severity, file, line, message, hint, card }) =>
    make("li", { className: severity }, [
      make("code", {}, [[file, line].filter(Boolean).join(":")]),
      message,
      make("small", {}, [hint]),
      ...(card ? [make("button", { onclick: () => reveal(card) }, ["Show the card"])] : []),
    ])));
  announce(errors.length ? "The last save has an error. What you see is the last good version." : "");
}

function announce(text) {
  Object.assign(byId("banner"), { textContent: text, hidden: !text });
}

function offer(id, options, chosen) {
  const select = byId(id);
  select.replaceChildren(...options.map(([value, text]) => new Option(text, value, false, value === chosen)));
  select.hidden = options.length < 2 || (select.classList.contains("for-cards") && tab !== "cards");
}

function showTab(name) {
  tab = name;
  for (const button of document.querySelectorAll("[data-tab]")) {
    button.setAttribute("aria-selected", button.dataset.tab === tab);
    byId(button.dataset.tab).hidden = button.dataset.tab !== tab;
  }
  for (const control of document.querySelectorAll(".for-cards")) control.hidden = tab !== "cards";
  filter();
}

async function ask(path) {
  const response = await fetch(`${path}?${new URLSearchParams({ game: byId("game").value, lang: byId("lang").value })}`);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

async function refreshCards() {
  state = await ask("cards");
  document.title = `${state.title ?? state.game}: preview`;
  byId("title").textContent = state.title ?? state.game;
  byId("cards").lang = state.lang ?? "";
  offer("game", state.games.map((name) => [name, name]), state.game);
  offer("lang", (state.languages ?? []).map((tag) => [tag, tag]), state.lang);
  offer("set", [["", "All sets"], ...Object.entries(state.sets ?? {})], byId("set").value);
  showCards();
  showFaults();
}

async function refreshPapers() {
  papers = await ask("papers");
  showPapers();
  showFaults();
}

async function follow() {
  let papersDue = Infinity;
  for (;;) {
    try {
      const version = await ask("version");
      if (version !== shownVersion) {
        shownVersion = version;
        await refreshCards();
        papersDue = Date.now() + 600; // The cards get their pictures first.
      } else if (papersDue !== Infinity && (tab !== "cards" || Date.now() > papersDue)) {
        papersDue = Infinity;
        await refreshPapers();
      }
    } catch {
      shownVersion = null;
      announce("The preview is not answering. Start it again, and this page will carry on.");
      await pause(1000);
    }
    await pause(80);
  }
}

for (const button of document.querySelectorAll("[data-tab]")) button.onclick = () => showTab(button.dataset.tab);
for (const id of ["game", "lang"]) byId(id).onchange = () => { shownVersion = null; };
for (const id of ["search", "set"]) byId(id).oninput = filter;
for (const id of ["backs", "guides"]) byId(id).onchange = () => document.body.classList.toggle(id, byId(id).checked);
byId("zoom").oninput = () => {
  document.documentElement.style.setProperty("--mm", `${byId("zoom").value}px`);
  document.querySelectorAll("img").forEach(setSource);
};
follow();
