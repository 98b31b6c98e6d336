// Starting and stopping a job, and showing it from its start until its result is dismissed.
import { computed, signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { go } from "../store/address.js";
import { allSaved } from "../store/edits.js";
import { closeDialog, complain, openDialog } from "../store/notices.js";
import { NoAnswer, post, problemOf, showingProgress, tabId } from "../store/server.js";
import { game, store } from "../store/store.js";
import { Button, Dialog, Explained, IconButton } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { outcomeOf, useResult } from "./result.js";

/** @type {Texts} */
export const TITLES = {
  build: "Build PDF",
  check: "Check",
  proof: "Proof",
  export: "Export",
  download: "Download",
  publish: "Publish",
  playtest: "Playtest",
};

export const jobs = computed(() => store.news.value?.jobs.filter((job) => job.game === game.value?.id) ?? []);
/** The news that a result is replaced may come before the answer to this tab's own request. */
const isStarting = signal(false);
export const runningJob = computed(() => jobs.value.find(({ state }) => state === "running"));

/** Whether the game has changed since a finished job read it. @param {JobSummary} job */
export const isOutdated = ({ state, game, version }) =>
  state === "done" && version !== null && (store.news.value?.versions[game] ?? 0) > version;

/** @param {string} action @param {JobSummary} job */
const tell = (action, job) => post(action, { job: job.id }).catch((fault) => complain(problemOf(fault)));
/** @param {JobSummary} job */
export const stopJob = (job) => tell("stop", job);
/** @param {JobSummary} job */
export const dismissJob = (job) => tell("dismiss", job);

/** @param {{ progress: JobProgress | null }} props */
const Bar = ({ progress }) =>
  progress?.total
    ? html`<progress aria-label="Progress" max=${progress.total} value=${progress.done} />`
    : html`<progress key="unknown" aria-label="Progress" />`;

/** @param {{ job: JobSummary | undefined, children?: Child }} props */
export const Working = ({ job, children }) =>
  html`<p role="status">${job?.progress?.stage ?? "Working…"}</p>
    <${Bar} progress=${job?.progress} />
    <menu><${Button} run=${() => job && stopJob(job)}>Stop<//>${children}</menu>`;

/** @param {{ id: string, command: string, run: string | undefined }} props */
function JobDialog({ id, command, run }) {
  const job = jobs.value.find((own) => own.id === id);
  const wasSeen = useRef(false);
  wasSeen.current ||= Boolean(job);
  const ended = job?.state === "running" ? undefined : job;
  const { value: result, problem } = useResult(ended);
  if (ended && result) return outcomeOf(ended, result);
  // A short job has ended before its dialog opens. The focus must not settle on Close meanwhile.
  if (ended)
    return html`<${Dialog} title=${TITLES[command]}
      >${problem ? html`<${Explained} problem=${problem} />` : html`<p key="waiting" tabindex="-1" autofocus>Working…</p>`}<//
    >`;
  if (!job && store.news.value?.run !== run)
    return html`<${Dialog} title=${TITLES[command]}
      ><p>cardgen has been started again since this job began. Run it once more.</p><//
    >`;
  if (!job && wasSeen.current && !isStarting.value)
    return html`<${Dialog} title=${TITLES[command]}
      ><p>Another tab has dismissed this result, or has run the job again. The bar has the newest results.</p><//
    >`;
  return html`<${Dialog} title=${TITLES[command]}>
    <${Working} job=${job}><${Button} autofocus run=${closeDialog}>Keep working meanwhile<//><//>
  <//>`;
}

/** A playtest has a tab for its charts. @param {string} id @param {string} command */
const showJob = (id, command) =>
  command === "playtest"
    ? go({ tab: "balance", section: "playtest" })
    : openDialog(html`<${JobDialog} key=${id} id=${id} command=${command} run=${store.news.value?.run} />`);

/** @param {string} command @param {Texts} choices */
export async function runJob(command, choices) {
  const values = { game: store.address.value.game, tab: tabId, command, choices };
  isStarting.value = true;
  try {
    /** @type {Answer} */
    const answer = await showingProgress(allSaved().then(() => post("run", values)));
    showJob(answer.job ?? "", command);
  } catch (fault) {
    openDialog(
      html`<${Dialog} title=${TITLES[command]}>
        <${Explained} problem=${problemOf(fault)} />
        ${fault instanceof NoAnswer && html`<menu><${Button} autofocus run=${() => runJob(command, choices)}>Try again<//></menu>`}
      <//>`,
    );
  } finally {
    isStarting.value = false;
  }
}

/** @param {{ job: JobSummary }} props */
function Chip({ job }) {
  const [title, isRunning] = [TITLES[job.command], job.state === "running"];
  const state = isOutdated(job) ? "done, but outdated" : job.state;
  const kind = { done: "fine", "done, but outdated": "warning", failed: "error" }[state] ?? "note";
  return html`<span class="chip ${kind}">
    <${Button} class="plain" run=${() => showJob(job.id, job.command)}>${`${title}: ${state}`}<//>
    ${isRunning && html`<${Bar} progress=${job.progress} /><${Button} class="plain" aria-label=${`Stop ${title}`} run=${() => stopJob(job)}>Stop<//>`}
    ${!isRunning && html`<${IconButton} icon="close" label=${`Dismiss the result of ${title}`} run=${() => dismissJob(job)} />`}
  </span>`;
}

export const JobChips = () => jobs.value.map((job) => html`<${Chip} key=${job.id} job=${job} />`);
