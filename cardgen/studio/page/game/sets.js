// The game's sets: adding one of any kind, and each one's own settings.
import { useId, useState } from "preact/hooks";
import { Several } from "../forms/controls.js";
import { Entry, Fields, Folded, FormRow, Setting, askForNewName } from "../forms/form.js";
import { editGame, settings, useSettings } from "../forms/model.js";
import { SetFromFile, TABLES } from "../start/reading.js";
import { go } from "../store/address.js";
import { closeDialog, openDialog } from "../store/notices.js";
import { Button, Dialog, IconButton, Input, Labelled, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { chooseFiles } from "../ui/input.js";
import { addressOf } from "../ui/pictures.js";
import { inWords, plural, quoted } from "../ui/words.js";

const KINDS = [
  ["cards", "Cards", "With a face and a back", "Wind cards"],
  ["tokens", "Tokens", "Round, or any other shape", "Coins"],
  ["dice", "Dice", "As stickers, or to fold", "Weather dice"],
  ["boards", "A board", "On several pages, to glue together", "Sea chart"],
  ["standees", "Standees", "Figures that fold and stand", "Ships"],
];
/** The Table tab sees to these. */
const OF_THE_TABLE = [
  ...["cards", "source", "change", "fields", "copies", "sheet", "encoding", "header_row"],
  ...["ignore", "blank", "totals_row", "name"],
];

/** @param {Answer | null} answer */
export const showNewSet = (answer) => answer?.name && go({ tab: "table", table: answer.name, rows: "", sort: "" });

function NewSet() {
  const [[kind, setKind], [title, setTitle], [rowsOf, setRowsOf]] = [useState("cards"), useState(""), useState("")];
  useSettings();
  const tables = (settings.value?.sets ?? []).filter((set) => set.file && set.kind !== "dice" && kind !== "dice");
  const sources = [["", "A new table"], ...tables.map((set) => [set.name, `The same table as ${set.title}`])];
  async function submit() {
    closeDialog();
    const values = { title, kind, rows_of: kind === "dice" ? "" : rowsOf };
    showNewSet(await editGame(`Add the set ${quoted(title)}`, "add_set", values, title));
  }
  async function fromFile() {
    const [file] = await chooseFiles(TABLES);
    openDialog(html`<${SetFromFile} file=${file} done=${showNewSet} />`);
  }
  return html`<${Dialog} title="Add a set" submit=${submit}>
    <div class="kinds" role="radiogroup" aria-label="Kind">
      ${KINDS.map(
        ([name, label, about]) =>
          html`<label key=${name}>
            <input type="radio" name="kind" checked=${kind === name} onChange=${() => setKind(name)} />
            <b>${label}</b><small>${about}</small>
          </label>`,
      )}
    </div>
    <div class="fields">
      <${Labelled} label="Name">
        <${Input}
          value=${title}
          set=${setTitle}
          placeholder=${KINDS.find(([name]) => name === kind)?.[3]}
          required
          autofocus
        />
      <//>
      ${sources.length > 1 && html`<${Labelled} label="Its rows"><${Select} options=${sources} value=${rowsOf} set=${setRowsOf} /><//>`}
    </div>
    <menu>
      <${Button} class="apart" run=${fromFile}>From a spreadsheet…<//><button class="primary">Add the set</button>
    </menu>
  <//>`;
}

export const askForNewSet = () => openDialog(html`<${NewSet} />`);

/** @param {string} set */
export const goOnWithCopy = (set) => editGame("Go on with a CSV copy", "use_csv_copy", { set });

/** @param {{ set: SetOverview }} props */
function OtherSheets({ set }) {
  const [ticked, setTicked] = useState(/** @type {string[]} */ ([]));
  const sheets = ticked.filter((sheet) => set.other_sheets.includes(sheet));
  const add = () => editGame("Add sets from tabs", "add_sheets", { set: set.name, sheets });
  return html`<${FormRow} label="Other tabs" about="Tick the tabs of this workbook that hold pieces too.">
    <${Several}
      label="Other tabs"
      options=${set.other_sheets.map((sheet) => [sheet, sheet])}
      chosen=${sheets}
      set=${setTicked}
    />
    <${Button} disabled=${!sheets.length} run=${add}>Make them sets<//>
  <//>`;
}

/** Its first piece, cut to its shape. @param {{ set: SetOverview }} props */
function Thumbnail({ set: { picture, outline, size } }) {
  const [id, [width = 1, height = 1]] = [useId(), size];
  return html`<svg class="thumbnail" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    <clipPath id=${id}><path d=${outline} /></clipPath>
    ${picture && html`<image href=${addressOf(picture, 100)} width=${width} height=${height} clip-path="url(#${id})" />`}
  </svg>`;
}

/** @param {{ set: SetOverview, index: number, all: SetOverview[] }} props */
function OneSet({ set, index, all }) {
  const [{ name, title, kind, file, size, pieces }, path] = [set, ["sets", set.name]];
  const move = (/** @type {number} */ by) => () => editGame(`Move ${quoted(title)}`, "move_set", { set: name, by });
  const tools = html`<${IconButton} icon="up" label="Move ${title} up" disabled=${!index} run=${move(-1)} />
    <${IconButton} icon="down" label="Move ${title} down" disabled=${index === all.length - 1} run=${move(1)} />`;
  const lengths = size.map((length) => Number(length.toFixed(1))).join(" × ");
  const count = kind === "dice" ? plural(pieces, "face") : plural(pieces, "piece");
  const isFirstOfItsFile = all.find((other) => other.file === file) === set;
  return html`<${Entry}
    title=${title}
    tools=${tools}
    remove=${() => editGame(`Remove the set ${quoted(title)}`, "remove_set", { set: name })}
  >
    <div class="set-summary">
      <${Thumbnail} set=${set} />
      <div>
        <p>${[inWords(kind), count, lengths && `${lengths} mm`, file].filter(Boolean).join(" · ")}</p>
        <p class="cluster">
          <${Button} run=${() => go({ tab: "table", table: name, rows: "", sort: "" })}>Its table<//>
          <${Button} run=${() => go({ tab: "design", card: `${name}/`, deck: "", side: "" })}>Its layout<//>
          ${set.is_workbook && html`<${Button} run=${() => goOnWithCopy(name)}>Go on with a CSV copy<//>`}
        </p>
      </div>
    </div>
    ${isFirstOfItsFile && set.other_sheets.length > 0 && html`<${OtherSheets} set=${set} />`}
    <${Folded} title="Name and settings">
      <${Setting} path=${[...path, "title"]} about="It is printed on the sheets and in the rulebook." />
      <${FormRow} label="Short name" about="Rules, rulebooks and file names call the set by this.">
        <code>${name}</code><${Button} run=${() => askForNewName(path)}>Rename…<//>
      <//>
      ${kind === "dice" && html`<${Fields} path=${[...path, "dice"]} />`}
      <${Fields} path=${path} but=${["title", "dice", ...OF_THE_TABLE, ...(set.is_workbook ? [] : ["rich_text"])]} />
    <//>
  <//>`;
}

export function Sets() {
  const all = settings.value?.sets ?? [];
  return html`<p><${Button} class="primary" run=${askForNewSet}>Add a set<//></p>
    ${all.map((set, index) => html`<${OneSet} key=${set.name} set=${set} index=${index} all=${all} />`)}`;
}
