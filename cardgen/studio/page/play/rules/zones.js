// A zone as a pile, a row, a supply of piles, or a hand. Some lie on a board.
import { classes, html } from "../../ui/html.js";
import { Dialog, closeDialog } from "../controls.js";
import { Side, enlarge } from "../looks.js";
import { store } from "../store.js";
import { capitalised, say, seatName } from "../words.js";
import { clickOn, isPicked, isPlain, marksOf } from "./choosing.js";
import { Back, Piece, sizeOf } from "./pieces.js";
import { frame, looks } from "./scenes.js";

const [LONGEST_ROW, MOST_STACKS, MOST_BACKS] = [7, 24, 5];

/** @type {Look} */
const PLAIN_BACK = { name: "", picture: "", size: [63, 88], kind: "cards", is_cut_out: false };

/** Equal pieces share a stack, unless something sets one apart. @param {ScenePiece[]} pieces */
export function stacksOf(pieces) {
  return [...Map.groupBy(pieces, (piece) => (isPlain(piece) && !isPicked(piece) ? piece.look : piece)).values()];
}

/** @param {SceneZone} zone */
function stacksIn({ pieces, shape }) {
  const hasTokens = pieces.length > 3 && pieces.every((piece) => looks[piece.look].kind === "tokens");
  const hasDice = pieces.some((piece) => looks[piece.look].kind === "dice");
  const isLong = pieces.length > LONGEST_ROW * (shape === "hand" || hasDice ? 2 : 1);
  return shape === "supply" || hasTokens || isLong ? stacksOf(pieces) : pieces.map((piece) => [piece]);
}

/** Whether only its top shows. @param {SceneZone} zone */
export const liesAsPile = (zone) =>
  zone.shape === "pile" || (zone.shape === "row" && stacksIn(zone).length > MOST_STACKS);

/** @param {SceneZone} zone */
export const titleOf = (zone) =>
  capitalised(zone.owner === null ? zone.title : say("{}: {}", seatName(zone.owner), zone.title));

/** @param {{ stack: ScenePiece[], zone: SceneZone }} props */
function Slot({ stack, zone }) {
  const { look, attached } = /** @type {ScenePiece} */ (stack.at(-1));
  return html`<div class=${classes({ slot: true, host: attached.length })} style=${sizeOf(looks[look])}>
    <${Piece} stack=${stack} zone=${zone} />
    ${attached.length > 0 && html`<div class="attached">${attached.map((own) => html`<${Spread} zone=${own} stacks=${stacksOf(own.pieces)} />`)}</div>`}
  </div>`;
}

/** Every piece side by side. A key lasts while the piece stays, so that it can slide. @param {{ zone: SceneZone, stacks?: ScenePiece[][] }} props */
export function Spread({ zone, stacks = stacksIn(zone) }) {
  const copies = /** @type {Record<string, number>} */ ({});
  const hidden = zone.count - zone.pieces.length;
  const back = looks[zone.back] ?? PLAIN_BACK;
  return html`${Array.from(
    { length: Math.min(hidden, MOST_BACKS) },
    (_, index) =>
      html`<div key=${index} class="slot face-down" style=${sizeOf(back)}>
        <${Back} look=${back} zone=${zone.id} />
      </div>`,
  )}${stacks.map((stack) => {
    const { look } = stack[0];
    copies[look] = (copies[look] ?? 0) + 1;
    return html`<${Slot} key="${look} ${copies[look]}" stack=${stack} zone=${zone} />`;
  })}`;
}

/** @param {{ id: string }} props */
function Contents({ id }) {
  const zone = frame.value?.zones.find((own) => own.id === id);
  if (!zone) return null;
  const closeOnPlay = (/** @type {any} */ event) => event.target.closest(".legal, .selected") && closeDialog();
  return html`<${Dialog} title="${titleOf(zone)} (${zone.count})" class="contents">
    ${!zone.is_open && html`<p>${say("You know that these are among them.")}</p>`}
    <div class="pieces" onClick=${closeOnPlay}>
      <${Spread}
        zone=${{ ...zone, is_open: true, count: zone.pieces.length }}
        stacks=${zone.pieces.toReversed().map((piece) => [piece])}
      />
    </div>
  <//>`;
}

/** @param {{ zone: SceneZone }} props */
function Pile({ zone }) {
  const open = () => void (store.dialog.value = html`<${Contents} id=${zone.id} />`);
  const [top, back] = [zone.is_open && zone.pieces.at(-1), looks[zone.back] ?? PLAIN_BACK];
  if (top)
    return html`<${Piece}
      key=${top.look}
      stack=${[top]}
      zone=${zone}
      count=${zone.count}
      open=${zone.count > 1 ? open : undefined}
    />`;
  return html`<button
    type="button"
    class=${classes({ piece: true, [back.kind]: true, stacked: zone.count > 1 })}
    style=${sizeOf(back)}
    data-in=${zone.id}
    aria-label=${titleOf(zone)}
    onClick=${() => marksOf(`zone:${zone.id}`).legal || (zone.pieces.length ? open() : enlarge(back))}
  >
    <${Side} look=${back} /><b class="count">${zone.count}</b>
  </button>`;
}

/** @param {{ zone: SceneZone }} props */
export function Zone({ zone }) {
  const [target, isPile] = [`zone:${zone.id}`, liesAsPile(zone)];
  const [marks, stacks] = [marksOf(target), isPile ? [] : stacksIn(zone)];
  const names = {
    zone: true,
    [isPile ? "pile" : zone.shape]: true,
    long: stacks.length > LONGEST_ROW && looks[stacks[0][0].look].kind === "cards",
    closed: !zone.is_open,
    ...marks,
  };
  const takeClick = (/** @type {MouseEvent} */ event) => {
    if (!marks.legal || /** @type {Element} */ (event.target).closest(".piece.legal")) return;
    event.stopPropagation();
    clickOn(target, event);
  };
  return html`<section
    class=${classes(names)}
    aria-label=${titleOf(zone)}
    data-zone=${zone.id}
    data-target=${target}
    onClickCapture=${takeClick}
  >
    <div class="pieces">
      ${!zone.count ? html`<span class="vacant"></span>` : isPile ? html`<${Pile} zone=${zone} />` : html`<${Spread} zone=${zone} stacks=${stacks} />`}
    </div>
    <h3 dir="auto">
      ${capitalised(zone.title)}${!isPile && !zone.is_open && html` <b>${zone.count}</b>`}${!isPile && !zone.is_open && zone.pieces.length > 0 && html`<small class="recalled">${say("Seen earlier")}</small>`}
    </h3>
  </section>`;
}

/** Zones with one `line` lie side by side, and those with none come last. @param {{ zones: SceneZone[] }} props */
export function Lines({ zones }) {
  const lines = [...Map.groupBy(zones, (zone) => zone.line || Infinity)].sort(([first], [second]) => first - second);
  return lines.map(
    ([line, own]) =>
      html`<div key=${line} class="line">${own.map((zone) => html`<${Zone} key=${zone.id} zone=${zone} />`)}</div>`,
  );
}
