// The Game tab: all of game.yaml that has no tab of its own.
import { Entries, Fields, Folded, MainFields, Setting } from "../forms/form.js";
import { namesOf, settings } from "../forms/model.js";
import { Sections } from "../forms/sections.js";
import { html } from "../ui/html.js";
import { Decks } from "./decks.js";
import { Effects } from "./effects.js";
import { Sets } from "./sets.js";
import { Variants } from "./variants.js";

const FILES = ["art", "icons", "layouts", "encoding", "fonts", "rules"];
/** Any other key of game.yaml is under About. */
const ELSEWHERE = [
  ...["sets", "decks", "boxes", "variants", "palette", "styles", "keywords", "words", "effects", "print"],
  ...["languages", "rulebook", "play", ...FILES],
];

const About = () =>
  html`<${Fields} path=${[]} but=${ELSEWHERE} />
    <${Folded} title="Folders and files"><${Fields} path=${[]} these=${FILES} /><//>`;

function Boxes() {
  const cards = settings.value?.sets.find(({ kind }) => kind === "cards") ?? settings.value?.sets[0];
  return html`<${Entries}
    path=${["boxes"]}
    noun="box"
    fresh=${() => ({ holds: [namesOf("deck")[0]?.[0] ?? cards?.name ?? ""] })}
    body=${(/** @type {SettingPath} */ path) => html`<${MainFields} path=${path} first=${["holds", "style", "title", "color", "sleeves"]} />`}
  />`;
}

/** @param {SettingPath} path */
const style = (path) =>
  html`<${Setting}
      path=${["keywords", String(path.at(-1))]}
      label="Keywords"
      about="These words get the style wherever they occur in a text that has “Read marks” ticked."
    />
    <${MainFields} path=${path} first=${["color", "bold", "italic"]} />`;

/** @type {import("../forms/sections.js").Section[]} */
const SECTIONS = [
  {
    name: "sets",
    title: "Sets",
    about: "A set is a group of pieces that share a table and a layout. The sets are printed in this order.",
    View: Sets,
  },
  {
    name: "decks",
    title: "Decks",
    about:
      "With decks, the cards of some sets become a pool. They are then printed as exactly the decks that you list.",
    View: Decks,
  },
  {
    name: "boxes",
    title: "Boxes",
    about: "A box is sized to fit what it holds. You can see it under Sheets.",
    View: Boxes,
  },
  {
    name: "variants",
    title: "Variants",
    about:
      "A variant changes some cards and leaves your tables alone. Choose it when you build a PDF or run a playtest.",
    View: Variants,
  },
  {
    name: "colours",
    title: "Colours",
    about:
      "Give a colour a name, and type that name wherever a colour is asked for. A change here then reaches them all.",
    View: () => html`<${Entries} path=${["palette"]} noun="colour" />`,
  },
  {
    name: "styles",
    title: "Styles and keywords",
    about: "A style is a look with a name. Give it to a text in Design, or to keywords such as Poison.",
    View: () => html`<${Entries} path=${["styles"]} noun="style" fresh=${() => ({ bold: "true" })} body=${style} />`,
  },
  {
    name: "effects",
    title: "Effects",
    about: "An effect is something that a card does. It prints as a sentence, and the rules can play it.",
    View: Effects,
  },
  {
    name: "words",
    title: "Words",
    about:
      "These texts belong to no card, and can be translated. The word “tagline” is printed on the cover and the box.",
    View: () => html`<${Entries} path=${["words"]} noun="word" />`,
  },
  {
    name: "printing",
    title: "Printing",
    about: "Build PDF uses these settings unless you choose others there.",
    View: () => html`<${MainFields} path=${["print"]} first=${["paper", "backs", "gap", "bleed", "low_ink"]} />`,
  },
  { name: "about", title: "About", about: "These belong to the game as a whole.", View: About },
];

export const GameView = () => html`<${Sections} id="game" label="Game" sections=${SECTIONS} />`;
