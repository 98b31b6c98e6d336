// Findings as sentences and charts.
import { html, withCode } from "../ui/html.js";

/** A value's place along the scale. @param {Chart} chart @param {number} value */
const share = ({ scale: [low, high] }, value) => Math.min(Math.max((value - low) / (high - low), 0), 1) * 100;
/** @param {Chart} chart @param {number[]} ends */
function spanning(chart, ends) {
  const [start, end] = ends.map((value) => share(chart, value)).sort((a, b) => a - b);
  return { left: `${start}%`, width: `${end - start}%` };
}

/** @param {{ chart: Chart }} props */
const Bars = ({ chart }) =>
  html`<div class="bars">
    ${chart.bars.map(
      ({ label, value, figure, range, tone }) =>
        html`<span dir="auto" title=${label}>${label}</span>
          <span class="track" aria-hidden="true">
            <i class="fill ${tone}" style=${spanning(chart, [0, value])} />
            ${chart.mark !== null && html`<i class="line-to-beat" style=${{ left: `${share(chart, chart.mark)}%` }} />`}
            ${range.length > 0 && html`<i class="range" style=${spanning(chart, range)} />`}
          </span>
          <span class="figure">${figure}${tone && html`<b> stands out</b>`}</span>`,
    )}
  </div>`;

/** @param {{ chart: Chart }} props */
const Columns = ({ chart }) =>
  html`<div class="columns">
    ${chart.bars.map(
      ({ label, value, figure }) =>
        html`<div>
          <small>${figure}</small><i class="fill" style=${{ height: `${share(chart, value)}px` }} /><span
            >${label}</span
          >
        </div>`,
    )}
  </div>`;

/** @param {{ chart: Chart }} props */
const Figures = ({
  chart: {
    rows: [headings, ...rows],
  },
}) =>
  html`<table>
    <thead>
      <tr>
        ${headings.map((cell) => html`<th dir="auto">${cell}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ([label, ...cells]) =>
          html`<tr>
            <th dir="auto">${label}</th>
            ${cells.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;

/** @type {Record<string, (props: { chart: Chart }) => Child>} */
const DRAWINGS = { bars: Bars, columns: Columns, table: Figures };

/** @param {{ findings: Findings }} props */
export const ShownFindings = ({ findings: { sentences, small_print, charts } }) =>
  html`<div class="findings">
      ${sentences.map((text) => html`<p>${withCode(text)}</p>`)}${small_print && html`<small>${small_print}</small>`}
    </div>
    <div class="charts">
      ${charts.map(
        (chart) =>
          html`<div class="chart" role="figure" aria-label=${chart.title}>
            <h3 dir="auto">${chart.title.charAt(0).toUpperCase() + chart.title.slice(1)}</h3>
            ${chart.note && html`<small>${withCode(chart.note)}</small>`}
            <div class="drawing" tabindex="0"><${DRAWINGS[chart.kind]} chart=${chart} /></div>
          </div>`,
      )}
    </div>`;
