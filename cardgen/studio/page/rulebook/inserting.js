// The buttons that put a card, an anatomy, the set-up and the like into the rulebook's text.
import { useEffect, useState } from "preact/hooks";
import { chooseIcon } from "../library/icons.js";
import { Several } from "../forms/controls.js";
import { asList, namesOf, settings, useSettings, valueAt } from "../forms/model.js";
import { go } from "../store/address.js";
import { edit } from "../store/edits.js";
import { closeDialog, notify, openDialog } from "../store/notices.js";
import { ask, showingProgress } from "../store/server.js";
import { store } from "../store/store.js";
import { Button, Checkbox, Dialog, Input, Labelled, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { PICTURES, chooseFiles } from "../ui/input.js";
import { inWords, literal } from "../ui/words.js";

/** @typedef {{ take: (call: string) => void }} Taking */

/** @param {Taking} props */
function CardsDialog({ take }) {
  const [[cards, setCards], [isBack, setBack]] = [useState(/** @type {string[]} */ ([])), useState(false)];
  const submit = () => take(`show(${[...cards.map(literal), ...(isBack ? ["back=true"] : [])].join(", ")})`);
  return html`<${Dialog} title="Insert cards" submit=${submit}>
    <p class="about">They are shown side by side, as they are printed.</p>
    <${Several} label="Cards" options=${namesOf("card")} chosen=${cards} set=${setCards} />
    <menu>
      <label class="apart"><${Checkbox} checked=${isBack} set=${setBack} />Show their backs</label>
      <button class="primary" disabled=${!cards.length}>Insert</button>
    </menu>
  <//>`;
}

/** @param {Taking} props */
function AnatomyDialog({ take }) {
  const first = settings.value?.sets.find(({ kind }) => kind === "cards")?.cards[0]?.called;
  const [[card, setCard], [parts, setParts], [notes, setNotes]] = [
    useState(first ?? namesOf("card")[0]?.[0] ?? ""),
    useState(/** @type {string[]} */ ([])),
    useState(/** @type {Texts} */ ({})),
  ];
  useEffect(() => {
    let isCurrent = true;
    const take = (/** @type {string[]} */ found) => isCurrent && setParts(found);
    showingProgress(ask("card-parts", { game: store.address.value.game, card })).then(take, () => take([]));
    return () => void (isCurrent = false);
  }, [card]);
  const given = parts
    .filter((part) => notes[part]?.trim())
    .map((part) => `\n  ${literal(part)}: ${literal(notes[part].trim())}`);
  return html`<${Dialog}
    title="Insert an anatomy"
    submit=${() => take(`anatomy(${literal(card)}, {${given.join(",")}})`)}
  >
    <p class="about">The card is shown with a numbered call-out for each part that you explain.</p>
    <div class="fields">
      <${Labelled} label="Card" class="whole"><${Select} options=${namesOf("card")} value=${card} set=${setCard} /><//>
      ${parts.map((part) => html`<${Labelled} key=${part} label=${inWords(part)}><${Input} value=${notes[part] ?? ""} set=${(/** @type {string} */ note) => setNotes({ ...notes, [part]: note })} /><//>`)}
    </div>
    <menu><button class="primary" disabled=${!given.length}>Insert</button></menu>
  <//>`;
}

/** @param {{ title: string, label: string, options: string[][], take: (value: string) => void }} props */
function ChoiceDialog({ title, label, options, take }) {
  const [value, setValue] = useState(options[0][0]);
  return html`<${Dialog} title=${title} submit=${() => take(value)}>
    <${Labelled} label=${label}><${Select} options=${options} value=${value} set=${setValue} autofocus /><//>
    <menu><button class="primary">Insert</button></menu>
  <//>`;
}

/** The ways to write into a field, each of which is saved at once. @param {HTMLTextAreaElement} area */
function writerFor(area) {
  /** The last `back` characters are left after the caret. @param {string} text @param {number} start @param {number} end */
  function write(text, start, end, back = 0) {
    closeDialog();
    area.setRangeText(text, start, end, "end");
    area.setSelectionRange(area.selectionEnd - back, area.selectionEnd - back);
    area.dispatchEvent(new Event("input"));
    store.draft.value?.commit();
    requestAnimationFrame(() => area.focus());
  }
  const lineStart = () => area.value.slice(0, area.selectionStart).lastIndexOf("\n") + 1;
  return {
    inline: (/** @type {string} */ text) => write(text, area.selectionEnd, area.selectionEnd),
    around(/** @type {string} */ mark) {
      const chosen = area.value.slice(area.selectionStart, area.selectionEnd).trimEnd();
      write(mark + chosen + mark, area.selectionStart, area.selectionStart + chosen.length, chosen ? 0 : mark.length);
    },
    beforeLine: (/** @type {string} */ mark) => write(mark, lineStart(), lineStart()),
    /** As a paragraph of its own, after the one that has the caret. */
    block(/** @type {string} */ text) {
      const isBetween = area.selectionEnd === lineStart() && /^(\n|$)/.test(area.value.slice(area.selectionEnd));
      const at = area.selectionEnd + (isBetween ? 0 : `${area.value}\n\n`.slice(area.selectionEnd).search(/\n\s*\n/));
      const [before, after] = [area.value.slice(0, at), area.value.slice(at)];
      const gap = (/** @type {RegExp} */ ends, /** @type {string} */ side) => "\n\n".slice(ends.exec(side)?.[0].length);
      const tail = after ? gap(/^\n{0,2}/, after) : "\n";
      write((before && gap(/\n{0,2}$/, before)) + text + tail, at, at, tail.length);
    },
  };
}

/** @param {{ area: { current: HTMLTextAreaElement } }} props */
export function InsertButtons({ area }) {
  const [isReady, writer] = [useSettings(), () => writerFor(area.current)];
  const call = (/** @type {string} */ text) => writer().block(`{{ ${text} }}`);
  const choose = (/** @type {string} */ title, /** @type {(name: string) => void} */ take) =>
    openDialog(
      html`<${ChoiceDialog} title=${title} label="Set or deck" options=${namesOf("set", "deck")} take=${take} />`,
    );
  function setUp() {
    const counts = asList(valueAt(["play", "players"])).map((count) => [String(count), String(count)]);
    const toRules = { label: "Go to the set-up", run: () => go({ tab: "rules", section: "setup" }) };
    if (!valueAt(["play", "setup"]))
      return notify("The picture is drawn from the set-up’s steps, and there are none yet.", [toRules]);
    if (counts.length < 2) return call("setup()");
    const take = (/** @type {string} */ count) => call(`setup(players=${count})`);
    return openDialog(
      html`<${ChoiceDialog} title="Insert the set-up" label="Players" options=${counts} take=${take} />`,
    );
  }
  async function picture() {
    const [file] = await chooseFiles(PICTURES);
    const answer = await edit(`Add the picture ${file.name}`, "add_rulebook_picture", {}, { file });
    if (answer) writer().block(`![](<${answer.name}> "60%")`);
  }
  /** @type {Record<string, () => unknown>} */
  const more = {
    "Every card of a set": () => choose("Insert every card", (name) => call(`reference(${literal(name)})`)),
    "The number of pieces": () => choose("Insert a number", (name) => writer().inline(`{{ count(${literal(name)}) }}`)),
    "The rules as sentences": () => call("rules()"),
    "An icon": () => chooseIcon((name) => writer().inline(`{${name}}`)),
    "A picture": picture,
    "An example in a box": () => writer().block("> [!example] Example\n> Say what happens."),
    "A table": () => writer().block("| Heading | Heading |\n| --- | --- |\n| Cell | Cell |"),
    "The credits": () => call("credits()"),
    "A new page": () => call("page_break()"),
  };
  return html`<fieldset class="inserts" disabled=${!isReady}>
    <${Button} class="plain" run=${() => writer().beforeLine("## ")}>Heading<//>
    <${Button} class="plain" run=${() => writer().around("**")}><b>Bold</b><//>
    <${Button} class="plain" run=${() => writer().beforeLine("- ")}>List<//>

    <${Button} run=${() => openDialog(html`<${CardsDialog} take=${call} />`)}>Cards…<//>
    <${Button} run=${() => openDialog(html`<${AnatomyDialog} take=${call} />`)}>Anatomy…<//>
    <${Button} run=${setUp}>Set-up<//>
    <${Button} run=${() => call("components()")}>Components<//>
    <${Select}
      aria-label="Insert more"
      options=${[["", "More…"], ...Object.keys(more).map((name) => [name, name])]}
      value=""
      set=${(/** @type {string} */ name) => more[name]()}
    />
  </fieldset>`;
}
