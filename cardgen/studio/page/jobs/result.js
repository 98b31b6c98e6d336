// What a job made, or why it was refused and what can be done about that.
import { useLayoutEffect, useState } from "preact/hooks";
import { FaultItem } from "../frame/faults.js";
import { remediesOf } from "../frame/remedies.js";
import { closeDialog } from "../store/notices.js";
import { ask, post, problemOf, showingProgress } from "../store/server.js";
import { store } from "../store/store.js";
import { Button, Dialog } from "../ui/controls.js";
import { html, withCode } from "../ui/html.js";
import { plural } from "../ui/words.js";
import { openJobForm } from "./form.js";
import { TITLES, dismissJob, isOutdated, runJob } from "./progress.js";

/** @typedef {import("../frame/remedies.js").JobRun} JobRun */

const MOST_LINKS = 12;

/** @param {{ files: JobFile[] }} props */
export function Links({ files }) {
  const list = (/** @type {JobFile[]} */ own) =>
    html`<ul class="files">
      ${own.map(({ path, address }) => {
        const name = path.split("/").at(-1) ?? path;
        return html`<li>
          <a href=${address} target="_blank">${name}</a><small>${path.slice(0, -name.length)}</small>
        </li>`;
      })}
    </ul>`;
  const images = files.length > MOST_LINKS ? files.filter(({ kind }) => kind === "image") : [];
  return html`${list(files.filter((file) => !images.length || file.kind !== "image"))}
  ${
    images.length > 0 &&
    html`<details>
      <summary>${plural(images.length, "image")}</summary>
      ${list(images)}
    </details>`
  }`;
}

/** @param {{ line: Advice, job: JobRun }} props */
function SummaryLine({ line, job }) {
  const { controls, hint } = remediesOf(line, undefined, job);
  return html`<div class="summary">
    <p>${withCode(line.remedies.length ? `${hint}.` : hint)}</p>
    ${controls.map(({ label, run }) => html`<${Button} run=${run}>${label}<//>`)}
  </div>`;
}

/** @param {{ faults: Fault[], job: JobRun }} props */
export const Faults = ({ faults, job }) =>
  html`<ul class="faults">
    ${faults.map((fault) => html`<${FaultItem} fault=${fault} job=${job} />`)}
  </ul>`;

/** @param {JobSummary} job @param {JobResult} result @param {Fault[]} leftOut */
function verdictOf({ state, command }, { counts, pieces }, leftOut) {
  const { error: errors = 0, warning: warnings = 0 } = counts;
  if (state === "stopped") return ["note", "Stopped. No file was changed."];
  if (state === "failed" && !errors) return ["error", "The job ended without a result. The terminal may say why."];
  if (state === "failed")
    return [
      "error",
      `${command === "check" ? "Found" : "Stopped by"} ${plural(errors, "error")}. No file was changed.`,
    ];
  if (leftOut.length)
    return ["warning", `Only part of the game was exported: ${plural(pieces, "piece")}. This was left out:`];
  const done = `Done${pieces ? `: ${plural(pieces, "piece")}` : ""}.`;
  return warnings
    ? ["warning", `${done} Look at the ${warnings > 1 ? `${warnings} warnings` : "warning"} below.`]
    : ["fine", done];
}

/** What the page shows, or what was typed in it, that the job did not get. @param {{ job: JobSummary }} props */
function Missing({ job }) {
  const hasRefusedEdit = job.version !== null && store.notices.value.some(({ kind }) => kind === "unsaved");
  return html`${isOutdated(job) && html`<p class="caveat warning">The game has changed since this ran, and this result does not have the change.</p>`}
  ${hasRefusedEdit && html`<p class="caveat warning">A change of yours was not saved, so this result does not have it. Close this window to see why.</p>`}`;
}

/** @param {{ job: JobSummary }} props */
function Recording({ job }) {
  const [state, setState] = useState("");
  const record = () =>
    showingProgress(post("printed", { job: job.id })).then(
      () => setState("Recorded. You can now build only what changes from this PDF."),
      (fault) => setState(`Not recorded: ${problemOf(fault).message}.`),
    );
  return state ? html`<small role="status">${state}</small>` : html`<${Button} run=${record}>I have printed these<//>`;
}

/** It asks at once, without waiting for the next frame. @param {JobSummary | undefined} job One that has ended. */
export function useResult(job) {
  const [result, setResult] = useState(/** @type {Loaded<JobResult>} */ ({}));
  useLayoutEffect(() => {
    if (!job) return;
    showingProgress(ask("job", { job: job.id })).then(
      (value) => setResult({ value }),
      (fault) => setResult({ problem: problemOf(fault) }),
    );
  }, [job?.id, job?.state]);
  return result;
}

/** Not a component, so that the dialog which showed the progress stays open. @param {JobSummary} job @param {JobResult} result */
export function outcomeOf(job, result) {
  const title = TITLES[job.command];
  const run = { command: job.command, choices: result.choices };
  const leftOut =
    job.state === "done"
      ? result.faults.filter(({ code, severity }) => code === "left-out" && severity === "warning")
      : [];
  const errors = result.faults.filter(({ severity }) => severity === "error");
  const others = result.faults.filter((fault) => fault.severity !== "error" && !leftOut.includes(fault));
  const [kind, verdict] = verdictOf(job, result, leftOut);
  const isOnlyText = job.command === "build" && errors.length > 0 && errors.every((fault) => fault.stops_build);
  const isCutShort = Object.values(result.counts).reduce((sum, count) => sum + count, 0) > result.faults.length;
  function finish() {
    closeDialog();
    dismissJob(job);
  }
  return html`<${Dialog} title=${title} isWide=${kind !== "fine" && result.faults.length > 0}>
    <p class="verdict ${kind}">${verdict}</p>
    <${Missing} job=${job} />
    <${Faults} faults=${leftOut} job=${run} /><${Links} files=${result.files} />
    ${result.summary.map((line) => html`<${SummaryLine} line=${line} job=${run} />`)}
    <${Faults} faults=${errors} job=${run} />
    ${
      others.length > 0 &&
      html`<details open=${kind === "warning" && !leftOut.length}>
        <summary>
          ${isCutShort ? "The first " : ""}${plural(others.length, errors.length ? "other message" : "message")}
        </summary>
        <${Faults} faults=${others} job=${run} />
      </details>`
    }
    <menu>
      ${job.command !== "download" && html`<${Button} class="apart" run=${() => openJobForm(job.command, result.choices)}>Back to the choices<//>`}
      ${job.state === "failed" && html`<${Button} run=${() => runJob(job.command, result.choices)}>Try again<//>`}
      ${isOutdated(job) && html`<${Button} run=${() => runJob(job.command, result.choices)}>Run it again<//>`}
      ${isOnlyText && html`<${Button} run=${() => runJob("build", { ...result.choices, draft: "on" })}>Build anyway, with the faults marked<//>`}
      ${result.can_be_recorded && html`<${Recording} job=${job} />`}
      <${Button} class="primary" autofocus run=${finish}>Done<//>
    </menu>
  <//>`;
}
