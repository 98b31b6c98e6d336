// What has happened, in words. What came after the viewer's own last move stands out.
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, html } from "../../ui/html.js";
import { Dialog } from "../controls.js";
import { Side, enlarge } from "../looks.js";
import { store } from "../store.js";
import { capitalised, say } from "../words.js";
import { pointedAt } from "./pieces.js";
import { lastOwnStep, log, looks } from "./scenes.js";

const [PICTURES_IN_A_LINE, LINES_SHOWN] = [3, 120];

/** @param {{ line: LogLine, isNews: boolean }} props */
const Line = ({ line, isNews }) =>
  html`<li class=${classes({ heading: line.is_heading, news: isNews })}>
    <span dir="auto">${capitalised(line.text)}</span>
    ${line.looks.slice(0, PICTURES_IN_A_LINE).map((key) => {
      const look = looks[key];
      return html`<button
        type="button"
        aria-label=${look.name}
        onClick=${() => enlarge(look)}
        onPointerEnter=${() => (pointedAt.value = { look, counters: [] })}
      >
        <${Side} look=${look} />
      </button>`;
    })}
  </li>`;

/** A line is made once, as a match has hundreds. @type {WeakMap<LogLine, { isNews: boolean, node: unknown }>} */
const drawn = new WeakMap();

/** @param {LogLine} line */
function nodeOf(line) {
  const isNews = line.step > lastOwnStep.value;
  if (drawn.get(line)?.isNews !== isNews)
    drawn.set(line, { isNews, node: html`<${Line} key=${line} line=${line} isNews=${isNews} />` });
  return drawn.get(line)?.node;
}

/** @param {{ lines?: number }} props */
export function Log({ lines = LINES_SHOWN }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => list.current?.scrollTo(0, 0), [lastOwnStep.value]);
  // The outer box runs from the bottom up, so it stays at the latest line by itself.
  return html`<div class="log" ref=${list}>
    <ol role="log" aria-label=${say("Log")}>
      ${log.value.slice(-lines).map(nodeOf)}
    </ol>
  </div>`;
}

export const openLog = () =>
  void (store.dialog.value = html`<${Dialog} title=${say("Log")} class="whole-log"><${Log} lines=${Infinity} /><//>`);

/** The last lines, on a screen that has no room for the log. */
export const Ticker = () =>
  html`<button type="button" id="ticker" aria-label=${say("Log")} onClick=${openLog}>
    ${log.value
      .filter((line) => !line.is_heading)
      .slice(-2)
      .map((line) => html`<span key=${line} dir="auto">${capitalised(line.text)}</span>`)}
  </button>`;
