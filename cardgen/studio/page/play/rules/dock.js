// Below the table: what is asked, the buttons that answer it, and the viewer's hand.
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { classes, html } from "../../ui/html.js";
import { IconButton } from "../controls.js";
import { Curtain } from "../curtain.js";
import { Icon } from "../icons.js";
import { capitalised, say, seatNames } from "../words.js";
import { candidates, choose, isOffered, question, selected, unpick } from "./choosing.js";
import { Outcome } from "./ending.js";
import { Playback } from "./playback.js";
import { lastOwnStep, log } from "./scenes.js";
import { isHeld } from "./seats.js";
import { Spread, Zone, liesAsPile, stacksOf, titleOf } from "./zones.js";

/** @typedef {import("./scenes.js").Frame} Frame */

const FEW_PIECES = 6;
const fewOptions = () => (innerWidth < 600 ? 2 : 5);

/** @param {Question} asked */
function guidance({ takes_several, picked, needs }) {
  if (takes_several && picked.length < needs) return say("{} of {} chosen", picked.length, needs);
  return picked.length ? say("{} chosen", picked.length) : say("Choose what glows");
}

/** @param {SceneOption} option */
const isOnTable = ({ leads }) => leads.some((target) => target.startsWith("piece:"));

/** @param {{ option: SceneOption & { index: number }, isHinted: boolean }} props */
function OptionButton({ option, isHinted }) {
  const isPrimary = option.is_done || selected.value.length > 0;
  return html`<button
    type="button"
    class=${classes({ option: true, primary: isPrimary, "on-table": isOnTable(option), hinted: isHinted })}
    dir="auto"
    onClick=${(/** @type {UIEvent} */ event) => choose(option.index, event)}
  >
    ${isHinted && html`<${Icon} name="hint" />`}${option.is_only_a_piece ? say("Choose {}", option.label) : capitalised(option.label)}
  </button>`;
}

/** @param {{ option: SceneOption, pick: number }} props */
const PickedButton = ({ option, pick }) =>
  html`<button type="button" class="picked" onClick=${(/** @type {UIEvent} */ event) => unpick(pick, event)}>
    <${Icon} name="check" />${capitalised(option.label)}
  </button>`;

/** Options with pieces are chosen on the table. They get buttons too where they are few, or when asked for. @param {{ asked: Question }} props */
function Asking({ asked }) {
  const showsAll = useSignal(false);
  useEffect(() => void (showsAll.value = false), [asked.ticket]);
  const isFew =
    asked.options.length <= fewOptions() &&
    !asked.takes_several &&
    !asked.options.some((option) => option.is_only_a_piece);
  const listsAll = showsAll.value || selected.value.length > 0 || isFew;
  const listed = candidates.value.filter((option) => listsAll || !isOnTable(option) || option.index === asked.hint);
  const unlisted = candidates.value.length - listed.length;
  const needsGuidance = unlisted > 0 && (asked.takes_several || lastOwnStep.value < 0);
  return html`<div id="prompt" class="asking" data-ticket=${asked.ticket}>
    <header>
      <p dir="auto" role="status">${capitalised(asked.text)}</p>
      ${needsGuidance && html`<small>${guidance(asked)}</small>`}
      ${unlisted > 0 && html`<${IconButton} icon="more" label=${say("List all {} options", candidates.value.length)} onClick=${() => (showsAll.value = true)} />`}
    </header>
    <div class="options">
      ${asked.picked.map((option, pick) => !isOnTable(option) && html`<${PickedButton} option=${option} pick=${pick} />`)}
      ${listed.map((option) => html`<${OptionButton} key=${option.index} option=${option} isHinted=${option.index === asked.hint} />`)}
      ${selected.value.length > 0 && html`<button type="button" class="quiet" onClick=${() => (selected.value = [])}>${say("Cancel")}</button>`}
    </div>
  </div>`;
}

/** @param {{ frame: Frame }} props */
function Prompt({ frame }) {
  const asked = question.value;
  if (frame.ending || frame.fault) return html`<${Outcome} frame=${frame} />`;
  if (asked) return html`<${Asking} asked=${asked} />`;
  const others = frame.waiting.filter((seat) => seat !== frame.seat);
  const latest = log.value.findLast((line) => !line.is_heading);
  return html`<div id="prompt">
    ${latest && html`<p class="latest" dir="auto">${capitalised(latest.text)}</p>`}
    <p role="status">${others.length > 0 && !frame.isPassing ? say("Waiting for {}…", seatNames(others)) : "…"}</p>
  </div>`;
}

/** Pieces that can be chosen, but lie inside a pile. @param {{ frame: Frame }} props */
function Tray({ frame }) {
  const isBuried = (/** @type {SceneZone} */ zone) =>
    liesAsPile(zone) && zone.pieces.slice(0, zone.is_open ? -1 : undefined).some(isOffered);
  return frame.zones.filter(isBuried).map((zone) => {
    const pieces = zone.pieces.filter(isOffered);
    const shown = { ...zone, id: "tray", is_open: true, pieces, count: pieces.length };
    return html`<section class="zone hand tray">
      <div class="pieces"><${Spread} zone=${shown} stacks=${stacksOf(pieces)} /></div>
      <h3 dir="auto">${titleOf(zone)}</h3>
    </section>`;
  });
}

/** @param {{ frame: Frame }} props */
export function Dock({ frame }) {
  // A hand keeps its room when it is empty, unless it only ever holds cards in passing.
  const hasHeld = useRef(false);
  if (frame.playback)
    return html`<footer id="dock">
      ${(frame.ending || frame.fault) && html`<${Outcome} frame=${frame} />`}
      <${Playback} frame=${frame} playback=${frame.playback} />
    </footer>`;
  if (frame.curtain !== null)
    return html`<footer id="dock"><${Curtain} key=${frame.curtain} seat=${frame.curtain} /></footer>`;
  const held = frame.zones.filter((zone) => isHeld(zone, frame));
  hasHeld.current ||= !frame.isPassing && held.some((zone) => zone.count);
  const filled = held.filter((zone) => zone.count && hasHeld.current);
  const laidOut = frame.zones.filter((zone) => zone.is_open && !liesAsPile(zone) && !held.includes(zone));
  const hasRoomToSpare = laidOut.flatMap((zone) => zone.pieces).length <= FEW_PIECES;
  return html`<footer id="dock">
    <${Prompt} frame=${frame} />
    <div id="held" class=${classes({ roomy: hasHeld.current, single: held.length === 1, tall: hasRoomToSpare })}>
      <${Tray} frame=${frame} />${filled.map((zone) => html`<${Zone} key=${zone.id} zone=${zone} />`)}
    </div>
  </footer>`;
}
