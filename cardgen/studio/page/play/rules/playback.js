// The controls with which bots are watched: forwards, backwards, and with their hands open.
import { useEffect } from "preact/hooks";
import { html } from "../../ui/html.js";
import { sendMove } from "../connection.js";
import { IconButton } from "../controls.js";
import { store } from "../store.js";
import { say } from "../words.js";

const SCRUB_MS = 60;

/** @type {number | undefined} */
let scrubbing;

/** A dragged slider asks for its latest place a few times a second. @param {HTMLInputElement} slider */
function scrub(slider) {
  slider.dataset.wanted = slider.value;
  scrubbing ??= setTimeout(() => {
    scrubbing = undefined;
    sendMove("seek", { step: Number(slider.dataset.wanted) });
  }, SCRUB_MS);
}

/** @param {KeyboardEvent} event */
function stepByKeys({ key, target }) {
  const action = { ArrowLeft: "back", ArrowRight: "forward" }[key];
  if (action && !store.dialog.value && !(target instanceof HTMLInputElement)) sendMove(action);
}

/** @param {{ frame: Scene, playback: Playback }} props */
export function Playback({ frame, playback }) {
  useEffect(() => {
    addEventListener("keydown", stepByKeys);
    return () => removeEventListener("keydown", stepByKeys);
  }, []);
  const isOver = Boolean(frame.ending || frame.fault);
  const isRunning = playback.is_running && !isOver;
  const button = (
    /** @type {string} */ icon,
    /** @type {string} */ label,
    /** @type {boolean} */ disabled,
    /** @type {() => unknown} */ run,
  ) => html`<${IconButton} icon=${icon} label=${say(label)} disabled=${disabled} onClick=${run} />`;
  return html`<div id="playback" data-open=${String(playback.opens_hands)}>
    <div>
      ${button("first", "To the start", !frame.step, () => sendMove("seek", { step: 0 }))}
      ${button("back", "One move back", !frame.step, () => sendMove("back"))}
      ${button(isRunning ? "pause" : "run", isRunning ? "Pause" : "Play on", isOver, () => sendMove("run", { is_running: !isRunning }))}
      ${button("forward", "One move on", isOver, () => sendMove("forward"))}
      ${button("last", "To the latest move", frame.step >= playback.length, () => sendMove("seek", { step: playback.length }))}
    </div>
    <input
      type="range"
      aria-label=${say("Move")}
      max=${playback.length}
      value=${frame.step}
      onInput=${(/** @type {any} */ event) => scrub(event.target)}
    />
    <output>${frame.step} / ${playback.length}</output>
    <label>
      <input
        type="checkbox"
        checked=${playback.opens_hands}
        onChange=${() => sendMove("open_hands", { is_open: !playback.opens_hands })}
      />
      ${say("Open hands")}
    </label>
  </div>`;
}
