// How a table is read: its sheet, its header and its copies. It is shown before a game is made, and can be changed later.
import { useEffect, useRef, useState } from "preact/hooks";
import { Several } from "../forms/controls.js";
import { openGame } from "../store/address.js";
import { edit } from "../store/edits.js";
import { closeDialog, openDialog } from "../store/notices.js";
import { post, problemOf, showingProgress } from "../store/server.js";
import { setNamed, store } from "../store/store.js";
import { Button, Checkbox, Dialog, Explained, Input, Labelled, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { COMMON_LANGUAGES, folded, inEnglish, plural, quoted } from "../ui/words.js";
import { startGame } from "./starting.js";

export const TABLES = ".csv,.tsv,.tab,.txt,.xlsx,.xlsm,.xls,.ods,.yaml,.yml,.json";
export const LANGUAGES = COMMON_LANGUAGES.map((tag) => [tag, inEnglish(tag)]).sort((a, b) => a[1].localeCompare(b[1]));
const ENCODINGS = [
  ["", "UTF-8"],
  ["cp1252", "Western European"],
  ["cp1250", "Central European"],
  ["cp1251", "Cyrillic"],
  ["cp932", "Japanese"],
  ["cp950", "Traditional Chinese"],
  ["gbk", "Simplified Chinese"],
  ["cp949", "Korean"],
  ["utf-16-le", "UTF-16"],
];
const TOTALS = [
  ["", "Let cardgen tell"],
  ["false", "It is a card"],
  ["true", "It holds the totals"],
];
/** @type {TableReading} */
const UNSTATED = {
  sheet: "",
  encoding: "",
  header_row: "",
  totals_row: "",
  copies: "",
  name: "",
  ignore: [],
  blank: [],
};

/** For a remedy that one click can apply. Blank for any other. @param {RemedyOffer} remedy */
export function readingLabel({ kind, name, value }) {
  /** @type {Texts} */
  const labels = { ignore: `Leave out “${value}”`, blank: `Treat ${value} as blank`, copies: `Count by “${value}”` };
  return (kind === "table" && value && labels[name]) || "";
}

/** The list has no code pages' numbers. @template {Problem} T @param {T} problem */
export const inPlainWords = (problem) =>
  problem.remedies.some(({ kind, name }) => kind === "table" && name === "encoding")
    ? { ...problem, hint: "choose its encoding, such as Western European for a file from Windows in that region" }
    : problem;

/** Asks again whenever a choice changes. @param {Values} source @param {File | undefined} file @param {TableReading} first */
function usePreview(source, file, first) {
  const [asked, setAsked] = useState({ reading: first, guesses: true });
  const [{ value: preview, problem }, setAnswer] = useState(/** @type {Loaded<TablePreview>} */ ({}));
  const [answered, latest] = [useRef(/** @type {object | null} */ (null)), useRef(asked)];
  latest.current = asked;
  useEffect(() => {
    const take = (/** @type {Loaded<TablePreview>} */ answer) => {
      if (latest.current !== asked) return;
      answered.current = asked;
      setAnswer(answer);
    };
    showingProgress(post("look_at_table", { ...source, reading: asked.reading, is_first: asked.guesses }, file)).then(
      (value) => take({ value }),
      (fault) => take({ problem: problemOf(fault) }),
    );
  }, [asked]);
  const isCurrent = answered.current === asked;
  const reading = isCurrent && preview ? preview.reading : asked.reading;
  /** Another sheet or header has other columns. @param {keyof TableReading} name */
  const setter = (name) => (/** @type {string | string[]} */ value) => {
    const chosen = { copies: asked.reading.copies || reading.copies, name: asked.reading.name || reading.name };
    const isOtherTable = ["sheet", "header_row", "encoding"].includes(name);
    const dropped = name === "sheet" ? { copies: "", name: "", header_row: "", ignore: [] } : {};
    setAsked({ reading: { ...reading, ...chosen, ...dropped, [name]: value }, guesses: isOtherTable });
  };
  return {
    preview,
    error: problem ?? preview?.error,
    reading,
    setter,
    isReady: isCurrent && !problem && !preview?.error,
  };
}

/** @param {{ texts: string[], set: (texts: string[]) => void }} props */
const BlankTexts = ({ texts, set }) =>
  texts.length > 0 &&
  html`<p class="cluster blank-texts">
    ${texts.map(
      (text) =>
        html`<label key=${text}
          ><${Checkbox}
            checked
            set=${() => set(texts.filter((own) => own !== text))}
          />${`Treat ${text} as blank`}</label
        >`,
    )}
  </p>`;

/** @param {ReturnType<typeof usePreview> & { children?: Child }} props */
function Reading({ preview, error, reading, setter, children }) {
  const { sheets = [], headings = [], rows = [], header_line = 0, warnings = [] } = preview ?? {};
  const isIgnored = (/** @type {string} */ heading) => reading.ignore.map(folded).includes(folded(heading));
  const using = (/** @type {string} */ heading) => (/** @type {boolean} */ isUsed) =>
    setter("ignore")([
      ...reading.ignore.filter((own) => folded(own) !== folded(heading)),
      ...(isUsed ? [] : [heading]),
    ]);
  const asBlank = error?.remedies.find(({ kind, name }) => kind === "table" && name === "blank");
  const columns = [...new Set(headings)].filter((heading) => !isIgnored(heading)).map((heading) => [heading, heading]);
  const copies = [...(preview?.must_count ? [] : [["", "One of each row"]]), ...columns];
  const hasTotals = reading.totals_row || warnings.some(({ code }) => code === "totals-row");
  return html`<div class="fields">
      ${children}
      ${sheets.length > 1 && html`<${Labelled} label="Sheet"><${Select} options=${sheets.map((name) => [name, name])} value=${reading.sheet} set=${setter("sheet")} /><//>`}
      <${Labelled} label="Row of the headings, or 0 for none">
        <${Input}
          type="number"
          min="0"
          placeholder=${header_line || ""}
          value=${reading.header_row}
          set=${setter("header_row")}
        />
      <//>
      <${Labelled} label="Copies of each card"
        ><${Select} options=${copies} value=${reading.copies} set=${setter("copies")}
      /><//>
      <${Labelled} label="Name of each card"
        ><${Select} options=${[["", "Let cardgen tell"], ...columns]} value=${reading.name} set=${setter("name")}
      /><//>
      ${!sheets.length && html`<${Labelled} label="Encoding"><${Select} options=${ENCODINGS} value=${reading.encoding} set=${setter("encoding")} /><//>`}
      ${hasTotals && html`<${Labelled} label="The last row"><${Select} options=${TOTALS} value=${reading.totals_row} set=${setter("totals_row")} /><//>`}
    </div>
    ${
      headings.length > 0 &&
      html`<div class="sample" role="group" aria-label="The columns, with their first cells">
        ${headings.map(
          (heading, index) =>
            html`<div class=${isIgnored(heading) ? "ignored" : ""}>
              <label title="Untick to leave this column out"
                ><${Checkbox} checked=${!isIgnored(heading)} set=${using(heading)} /><span dir="auto"
                  >${heading}</span
                ></label
              >
              ${rows.map((row) => html`<p dir="auto">${row[index]}</p>`)}
            </div>`,
        )}
      </div>`
    }
    <${BlankTexts} texts=${reading.blank} set=${setter("blank")} />
    <div class="reading" role="status">
      ${!preview && !error && html`<p>Reading the table…</p>`}
      ${error && html`<div class="error"><${Explained} problem=${inPlainWords(error)} /></div>`}
      ${asBlank && html`<p><${Button} run=${() => setter("blank")([...reading.blank, asBlank.value])}>${readingLabel(asBlank)}<//></p>`}
      ${preview && !error && html`<p class="verdict fine">${`${plural(preview.cards, "different card")}, and ${plural(preview.pieces, "piece")} to print.`}</p>`}
      ${warnings.map((warning) => html`<div class="warning"><${Explained} problem=${warning} /></div>`)}
    </div>`;
}

/** The tabs of a workbook that are to become sets too, and the ticks that choose them. @param {ReturnType<typeof usePreview>} state */
function useOtherSheets({ preview, reading }) {
  const [ticked, setTicked] = useState(/** @type {string[]} */ ([]));
  const others = preview?.sheets.filter((sheet) => sheet !== reading.sheet) ?? [];
  const sheets = others.filter((sheet) => ticked.includes(sheet));
  const ticks = html`<div class="whole">
    <p class="about">Tick any other tabs that hold pieces. Each becomes a set of its own.</p>
    <${Several} label="Other tabs" options=${others.map((sheet) => [sheet, sheet])} chosen=${sheets} set=${setTicked} />
  </div>`;
  return { sheets, ticks: others.length > 0 && ticks };
}

/** @param {{ file: File, done: (answer: Answer | null) => unknown }} props */
export function SetFromFile({ file, done }) {
  const state = usePreview({}, file, UNSTATED);
  const [[typed, setTyped], { sheets, ticks }] = [useState(/** @type {string | null} */ (null)), useOtherSheets(state)];
  const title = typed ?? (state.reading.sheet || state.preview?.title) ?? "";
  async function submit() {
    closeDialog();
    done(await edit(`Add the set ${quoted(title)}`, "add_table", { title, reading: state.reading, sheets }, { file }));
  }
  return html`<${Dialog} title="Are these the new pieces?" isWide submit=${submit}>
    <p>The game gets a copy of this table. Untick any column that is not for the pieces.</p>
    <${Reading} ...${state}>
      <${Labelled} label="Name of the set"><${Input} value=${title} set=${setTyped} required /><//>
    <//>
    ${ticks}
    <menu><button class="primary" disabled=${!state.isReady}>Add the set</button></menu>
  <//>`;
}

/** @param {{ source: Values, file?: File, pictures?: File[], name?: string }} props */
export function NewGame({ source, file, pictures = [], name = "" }) {
  const state = usePreview(source, file, UNSTATED);
  const [[typed, setTyped], [refusal, setRefusal]] = [
    useState(name || null),
    useState(/** @type {Problem | undefined} */ (undefined)),
  ];
  const [title, { sheets, ticks }] = [typed ?? state.preview?.title ?? "", useOtherSheets(state)];
  const [lang, setLang] = useState("");
  const submit = async () =>
    setRefusal(
      await startGame("from_table", { ...source, title, lang, reading: state.reading, sheets }, file, pictures),
    );
  return html`<${Dialog} title="Are these your cards?" isWide submit=${submit}>
    <p>
      ${`The game gets a folder with a copy of this table${pictures.length ? ` and ${plural(pictures.length, "picture")}` : ""}. Correct anything that was read wrongly, and untick any column that is not for the cards.`}
    </p>
    <${Reading} ...${state} error=${refusal ?? state.error}>
      <${Labelled} label="Title of the game"><${Input} value=${title} set=${setTyped} required /><//>
      <${Labelled} label="Language of the cards"
        ><${Select} options=${[["", "English, or as the script tells"], ...LANGUAGES]} value=${lang} set=${setLang}
      /><//>
    <//>
    ${ticks}
    <menu>
      ${source.table && html`<${Button} class="apart" run=${() => openGame(String(source.table), "table")}>Only open the table<//>`}
      <button class="primary" disabled=${!state.isReady || store.isStarting.value}>Make the game</button>
    </menu>
  <//>`;
}

/** @param {{ set: string }} props */
function ChangeReading({ set }) {
  const state = usePreview({ game: store.address.value.game, set }, undefined, setNamed(set)?.reading ?? UNSTATED);
  function submit() {
    closeDialog();
    edit("Read the table another way", "set_reading", { set, reading: state.reading });
  }
  return html`<${Dialog} title="How the table is read" isWide submit=${submit}>
    <p>Untick a column to leave it off the cards. It stays in your file.</p>
    <${Reading} ...${state} />
    <menu><button class="primary" disabled=${!state.isReady}>Read it this way</button></menu>
  <//>`;
}

/** @param {string} set */
export const openReading = (set) => openDialog(html`<${ChangeReading} set=${set} />`);
