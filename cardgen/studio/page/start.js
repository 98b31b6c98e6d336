// The start page.
import { Refusal, ask, latest, post, showingProgress } from "./api.js";
import { button, byId, chooseFile, fill, make, offer, takeDrops } from "./dom.js";
import { icon } from "./icons.js";
import { complain, explained, openDialog } from "./notices.js";
import { addressOf } from "./pictures.js";
import { emit, go } from "./state.js";

/** @type {Record<string, string>} */
const ABOUT = {
  picnic: "A small card game with a rulebook",
  isles: "A board game with tokens and a box",
  crossroads: "A whole game, in English and Japanese",
  "pets-and-dice": "A whole game, in English and Chinese",
};
const ENCODINGS = [
  ["", "UTF-8"],
  ["cp1252", "Western European"],
  ["cp1250", "Central European"],
  ["cp1251", "Cyrillic"],
  ["cp932", "Japanese"],
  ["cp950", "Traditional Chinese"],
  ["gbk", "Simplified Chinese"],
  ["cp949", "Korean"],
];

/** @param {Values} values @param {File} [file] */
export async function start(values, file = undefined) {
  try {
    await showingProgress(post("start", values, file));
  } catch (fault) {
    if (!(fault instanceof Refusal)) return emit("away");
    return file ? askHowToRead(file, fault.problem) : complain(fault.problem);
  }
  go({ tab: "design", game: "", lang: "", card: "", deck: "", side: "", set: "", table: "", search: "" });
  return emit("saved");
}

/** @param {File} file @param {Problem} problem */
function askHowToRead(file, problem) {
  const [encoding, sheet] = [offer(make("select"), ENCODINGS, ""), make("input", { placeholder: "The first" })];
  const row = make("input", { type: "number", min: "0", placeholder: "Find it" });
  const field = (/** @type {string} */ label, /** @type {HTMLElement} */ input) =>
    make("label", { className: "stacked" }, [label, input]);
  const onsubmit = () =>
    start(
      {
        do: "from_table",
        encoding: encoding.value,
        sheet: sheet.value,
        header_row: row.value ? Number(row.value) : null,
      },
      file,
    );
  openDialog("This table cannot be read yet", [
    make("form", { method: "dialog", onsubmit }, [
      ...explained(problem),
      make("div", { className: "fields" }, [
        field("Encoding", encoding),
        field("Row of the headings, or 0", row),
        field("Sheet", sheet),
      ]),
      make("menu", {}, [make("button", { className: "primary" }, ["Try again"])]),
    ]),
  ]);
}

/** @param {File} [file] */
const fromTable = (file) => file && start({ do: "from_table" }, file);

function ownCards() {
  const [link, name] = [
    make("input", {
      type: "url",
      required: true,
      ariaLabel: "Link",
      placeholder: "https://docs.google.com/spreadsheets/…",
    }),
    make("input", { ariaLabel: "Name of the game", placeholder: "Name of the game" }),
  ];
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    start({ do: "from_link", source: link.value, name: name.value });
  };
  return make("div", { className: "ways" }, [
    make("div", { className: "way drop" }, [
      make("h3", {}, ["From a spreadsheet"]),
      make("p", {}, [
        "Drop a CSV, Excel or OpenDocument file here. It needs a row for each card, and a heading over each column.",
      ]),
      button(
        "Choose a file",
        async () => fromTable(await chooseFile(".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods,.yaml,.yml,.json")),
        "primary",
      ),
    ]),
    make("form", { className: "way", onsubmit }, [
      make("h3", {}, ["From a Google Sheet"]),
      make("p", {}, ["Share it with “Anyone with the link”, and paste the link."]),
      link,
      make("div", { className: "cluster" }, [name, make("button", {}, ["Fetch"])]),
    ]),
  ]);
}

/** @param {string} title @param {string} about @param {Child} picture @param {Values} values */
const tile = (title, about, picture, values) =>
  make("button", { className: "tile", onclick: () => start(values) }, [
    picture,
    make("span", {}, [make("b", { dir: "auto" }, [title]), make("small", {}, [about])]),
  ]);

export const refreshStart = latest(async () => {
  /** @type {Offers} */
  const offers = await showingProgress(ask("api/start"));
  const listed = JSON.stringify(offers);
  if (byId("start").dataset.listed === listed) return;
  byId("start").dataset.listed = listed;
  const nearby = [
    ...offers.games.map(({ name, title }) => tile(title, name, icon("copy"), { do: "open_nearby", name })),
    ...offers.tables.map((name) => tile(name, "A table of cards", icon("link"), { do: "open_nearby", name })),
  ];
  const starters = offers.starters.map(({ name, title }) => {
    const picture = make("img", { src: addressOf(`starter-${name}`, 200), alt: "" });
    return tile(title, ABOUT[name] ?? "", picture, { do: "from_starter", name });
  });
  fill(byId("start"), [
    make("div", {}, [
      make("h2", { className: "greeting" }, ["Make a card game"]),
      make("p", {}, [
        `Your game is a folder of plain files in “${offers.folder}”. Every change is saved as you make it.`,
      ]),
      ownCards(),
      nearby.length > 0 && make("h3", {}, ["In this folder"]),
      nearby.length > 0 && make("div", { className: "tiles" }, nearby),
      make("h3", {}, ["From a starter"]),
      make("div", { className: "tiles starters" }, starters),
    ]),
  ]);
});

takeDrops(
  byId("start"),
  ([file]) => fromTable(file),
  () => true,
);
