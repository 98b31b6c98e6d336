// The gallery of designs, drawn with the designer's own cards, and the choice of which column goes where.
import { useState } from "preact/hooks";
import { currentCard, design, layoutEditor } from "../design/model.js";
import { closeDialog, openDialog } from "../store/notices.js";
import { loaded } from "../store/store.js";
import { Button, Checkbox, Dialog, Labelled, Select } from "../ui/controls.js";
import { html, withCode } from "../ui/html.js";
import { Picture, addressOf } from "../ui/pictures.js";
import { listed } from "../ui/words.js";
import { Waiting, useAnswer } from "./asking.js";

/** @typedef {{ columns: Texts, details: Record<string, boolean>, with_back: boolean }} Fitting */

/** @param {{ trial: DesignTrial, fitting: Fitting, set: (fitting: Fitting) => unknown }} props */
function Columns({ trial, fitting, set }) {
  const options = [["", "Nothing"], ...trial.columns];
  const leftOut = trial.spare.filter((column) => !column.in_details).map(({ heading }) => heading);
  const place = (/** @type {DesignPlace} */ { name, title, column }) =>
    html`<${Labelled} key=${name} label=${title}
      ><${Select}
        aria-label=${title}
        options=${options}
        value=${fitting.columns[name] ?? column}
        set=${(/** @type {string} */ id) => set({ ...fitting, columns: { ...fitting.columns, [name]: id } })}
    /><//>`;
  const detail = (/** @type {SpareColumn} */ { id, heading, in_details }) =>
    html`<label key=${id} dir="auto"
      ><${Checkbox}
        checked=${fitting.details[id] ?? in_details}
        set=${(/** @type {boolean} */ on) => set({ ...fitting, details: { ...fitting.details, [id]: on } })}
      />${heading}</label
    >`;
  return html`<h3>Which column goes where</h3>
    <div class="places">${trial.places.map(place)}</div>
    ${
      trial.has_details &&
      trial.spare.length > 0 &&
      html`<h3>In the small print</h3>
        <div class="details">${trial.spare.map(detail)}</div>`
    }
    <p class="verdict ${leftOut.length ? "warning" : "fine"}" role="status">
      ${leftOut.length ? `Not printed: ${listed(leftOut, 100)}.` : "Every column has a place."}
    </p>
    ${trial.faults.map((message) => html`<p class="verdict error">${withCode(message)}</p>`)}`;
}

/** @param {{ tile: DesignTile, asked: Texts, goBack: () => unknown, use: (fitting: Fitting) => unknown }} props */
function Trial({ tile, asked, goBack, use }) {
  const [fitting, setFitting] = useState(/** @type {Fitting} */ ({ columns: {}, details: {}, with_back: true }));
  const [columns, details] = [fitting.columns, fitting.details].map((choices) => JSON.stringify(choices));
  /** @type {{ value?: DesignTrial, problem?: Problem, isCurrent: boolean }} */
  const { value, problem, isCurrent } = useAnswer("design-trial", { ...asked, name: tile.name, columns, details });
  const pictures = value ? [...value.pictures, ...(fitting.with_back ? [value.back] : [])] : [];
  return html`<div class="shelves trial">
      <div class="samples">
        ${pictures.map((picture) => html`<${Picture} src=${addressOf(picture, 300)} alt="" />`)}
      </div>
      ${value ? html`<${Columns} trial=${value} fitting=${fitting} set=${setFitting} />` : html`<${Waiting} problem=${problem} />`}
    </div>
    <menu>
      <label class="apart"
        ><${Checkbox}
          checked=${fitting.with_back}
          set=${(/** @type {boolean} */ with_back) => setFitting({ ...fitting, with_back })}
        />Use its back too</label
      >
      <${Button} run=${goBack}>Other designs<//>
      <${Button} class="primary" disabled=${!value || !isCurrent} run=${() => use(fitting)}>Use this design<//>
    </menu>`;
}

/** @param {{ where: Texts, editor: import("../design/model.js").LayoutEditor, hasUsualSize: boolean }} props */
function DesignGallery({ where, editor, hasUsualSize }) {
  const [keeps_size, setKeepsSize] = useState(!hasUsualSize);
  const [chosen, setChosen] = useState(/** @type {DesignTile | null} */ (null));
  const asked = { ...where, keeps_size: keeps_size ? "on" : "" };
  /** @type {{ value?: DesignTiles, problem?: Problem }} */
  const { value, problem } = useAnswer("designs", asked);
  function use(/** @type {DesignTile} */ { name, title }, /** @type {Partial<Fitting>} */ fitting) {
    closeDialog();
    editor(`Use the design ${title}`, "use_design", { name, keeps_size, ...fitting });
  }
  if (chosen)
    return html`<${Dialog} title="${chosen.title}, ${chosen.size}" isWide>
      <${Trial}
        tile=${chosen}
        asked=${asked}
        goBack=${() => setChosen(null)}
        use=${(/** @type {Fitting} */ fitting) => use(chosen, fitting)}
      />
    <//>`;
  const isFace = where.side === "face";
  const tile = (/** @type {DesignTile} */ own) =>
    html`<${Button}
      key=${own.name}
      class="plain"
      aria-label=${own.title}
      run=${() => (isFace ? setChosen(own) : use(own, {}))}
    >
      <span class="frame"><${Picture} src=${addressOf(own.picture, 300)} alt="" /></span><b>${own.title}</b>
      ${isFace && html`<small>${own.about}</small><small>${own.size}</small>`}
    <//>`;
  return html`<${Dialog} title=${isFace ? "Choose a design" : "Choose a back"} isWide>
    ${value ? html`<div class="shelves designs">${value.designs.map(tile)}</div>` : html`<${Waiting} problem=${problem} />`}
    ${
      value &&
      isFace &&
      html`<menu>
        <label class="apart"
          ><${Checkbox}
            checked=${keeps_size}
            set=${setKeepsSize}
          />${`Keep my cards’ shape and size, ${value.size}`}</label
        >
      </menu>`
    }
  <//>`;
}

/** For the side that is on the canvas. A size other than the one that all cards start with was chosen, and is kept. */
export function chooseDesign() {
  const [card, { side = "face", shown } = {}] = [currentCard.value, design.value];
  const where = { set: card?.set ?? "", card: card?.key ?? "", side, lang: loaded.value?.lang ?? "" };
  const hasUsualSize = shown?.shape === "rect" && shown.size.join() === "63,88";
  openDialog(html`<${DesignGallery} where=${where} editor=${layoutEditor()} hasUsualSize=${hasUsualSize} />`);
}
