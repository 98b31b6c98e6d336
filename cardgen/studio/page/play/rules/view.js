// The table with rules: the others at the top, what is shared in the middle, and the viewer below.
import { useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { classes, html } from "../../ui/html.js";
import { Side } from "../looks.js";
import { store } from "../store.js";
import { say } from "../words.js";
import { Board } from "./board.js";
import { question, selected, settled } from "./choosing.js";
import { Dock } from "./dock.js";
import { fit } from "./fit.js";
import { startFlights } from "./flights.js";
import { wasTouch } from "./gestures.js";
import { Log, Ticker } from "./log.js";
import { Counters, pointedAt } from "./pieces.js";
import { frame, log, looks } from "./scenes.js";
import { Seat } from "./seats.js";
import { Lines } from "./zones.js";

/** @typedef {import("./scenes.js").Frame} Frame */

/** @param {{ frame: Frame }} props */
function Shared({ frame }) {
  const zones = frame.zones.filter((zone) => zone.owner === null && !zone.on_board && (zone.count || zone.is_open));
  const boards = Map.groupBy(
    frame.zones.filter((zone) => zone.on_board),
    (zone) => zone.on_board?.board ?? "",
  );
  // A board that lies in a zone is drawn once, with what lies on it.
  const loose = zones.filter(
    (zone) => !zone.count || zone.pieces.some((piece) => !boards.has(piece.look)) || !zone.is_open,
  );
  return html`<div id="shared" class=${classes({ "with-board": boards.size })}>
    <${Counters} counters=${frame.counters} />
    ${frame.shortages.map((what) => html`<p class="shortage" role="status">${say("The box has run short of {}", what)}</p>`)}
    ${[...boards].map(([board, own]) => html`<${Board} look=${looks[board]} zones=${own} />`)}
    <div class="lines"><${Lines} zones=${loose} /></div>
  </div>`;
}

/** @param {{ frame: Frame }} props */
function Felt({ frame }) {
  const felt = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (felt.current) fit(felt.current, !felt.current.style.length);
    // On a table that has to scroll, what can be chosen comes into sight, or else the viewer's own seat.
    const wanted = felt.current?.querySelector(".piece.legal") ?? felt.current?.querySelector(".seat.own");
    if (frame.question && !frame.question.picked.length) wanted?.scrollIntoView({ block: "nearest" });
    startFlights();
  }, [frame]);
  useEffect(() => {
    const refit = () => felt.current && fit(felt.current, true);
    addEventListener("resize", refit);
    document.fonts.addEventListener("loadingdone", refit);
    return () => (removeEventListener("resize", refit), document.fonts.removeEventListener("loadingdone", refit));
  }, []);
  const [players, near] = [frame.seat_counters.length, frame.seat ?? frame.curtain ?? 0];
  const others = Array.from({ length: players - 1 }, (_, index) => (near + 1 + index) % players);
  const spread = frame.zones.filter((zone) => zone.on_board || ["row", "supply"].includes(zone.shape));
  // Where only piles are shared and the players lay out cards of their own, those get the room.
  const hasMiddle = !spread.length || spread.some((zone) => zone.on_board || zone.owner === null);
  return html`<div id="felt" ref=${felt}>
    <div class=${classes({ duel: players === 2, crowd: players > 3, "with-middle": hasMiddle })}>
      <div id="others">${others.map((seat) => html`<${Seat} key=${seat} seat=${seat} frame=${frame} />`)}</div>
      <${Shared} frame=${frame} />
      <div id="near"><${Seat} key=${near} seat=${near} frame=${frame} /></div>
    </div>
  </div>`;
}

/** The piece under the mouse, or else the last one in the log. */
function Preview() {
  const latest = log.value.flatMap((line) => line.looks).findLast((key) => looks[key].kind === "cards");
  useEffect(() => void (document.querySelector(".piece:hover") || (pointedAt.value = null)), [log.value]);
  const { look, counters } = pointedAt.value ?? { look: latest ? looks[latest] : null, counters: [] };
  return html`<div id="preview" aria-hidden="true">
    ${look && html`<div class=${look.kind} style=${{ "--ratio": look.size[0] / look.size[1] }}><${Side} look=${look} /><${Counters} counters=${counters} /></div>`}
  </div>`;
}

/** A card that a finger has selected, large enough to read before it is played. @param {{ frame: Frame }} props */
function Peek({ frame }) {
  const isSelected = (/** @type {ScenePiece} */ piece) => selected.value[0] === `piece:${piece.number}`;
  const piece = settled.value && wasTouch() && frame.zones.flatMap((zone) => zone.pieces).find(isSelected);
  if (!piece) return null;
  const look = looks[piece.look];
  return html`<div id="peek" style=${{ "--ratio": look.size[0] / look.size[1] }}>
    <${Side} look=${look} isLarge />
  </div>`;
}

/** @param {KeyboardEvent} event */
const cancelByKey = ({ key }) => key === "Escape" && (selected.value = []);

export function RulesView() {
  useEffect(() => {
    addEventListener("keydown", cancelByKey);
    return () => removeEventListener("keydown", cancelByKey);
  }, []);
  // Someone who has gone to another tab can see there that it is their move.
  useSignalEffect(() => {
    const title = store.title.value;
    document.title = question.value ? `● ${title}` : title;
  });
  const shown = frame.value;
  if (!shown) return null;
  const isCurtained = shown.curtain !== null;
  return html`<main id="rules" data-step=${shown.step}>
    <${Felt} frame=${shown} /><${Peek} frame=${shown} />${!isCurtained && html`<${Ticker} />`}<${Dock} frame=${shown} />
    <aside>${!isCurtained && html`<${Preview} /><${Log} />`}</aside>
  </main>`;
}
