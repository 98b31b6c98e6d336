// Starting and stopping a job, and showing it from its start until its result is dismissed.
import { computed } from "@preact/signals";
import { go } from "../store/address.js";
import { allSaved } from "../store/edits.js";
import { closeDialog, complain, openDialog } from "../store/notices.js";
import { post, problemOf, showingProgress, tabId } from "../store/server.js";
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
export const runningJob = computed(() => jobs.value.find(({ state }) => state === "running"));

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
  const ended = job?.state === "running" ? undefined : job;
  const { value: result, problem } = useResult(ended);
  if (ended && result) return outcomeOf(ended, result);
  if (ended)
    return html`<${Dialog} title=${TITLES[command]}
      >${problem ? html`<${Explained} problem=${problem} />` : html`<p>Working…</p>`}<//
    >`;
  if (!job && store.news.value?.run !== run)
    return html`<${Dialog} title=${TITLES[command]}
      ><p>cardgen has been started again since this job began. Run it once more.</p><//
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
  try {
    /** @type {Answer} */
    const answer = await showingProgress(allSaved().then(() => post("run", values)));
    showJob(answer.job ?? "", command);
  } catch (fault) {
    openDialog(html`<${Dialog} title=${TITLES[command]}><${Explained} problem=${problemOf(fault)} /><//>`);
  }
}

/** @param {{ job: JobSummary }} props */
function Chip({ job }) {
  const [title, isRunning] = [TITLES[job.command], job.state === "running"];
  const kind = { done: "fine", failed: "error" }[job.state] ?? "note";
  return html`<span class="chip ${kind}">
    <${Button} class="plain" run=${() => showJob(job.id, job.command)}>${`${title}: ${job.state}`}<//>
    ${isRunning && html`<${Bar} progress=${job.progress} /><${Button} class="plain" aria-label=${`Stop ${title}`} run=${() => stopJob(job)}>Stop<//>`}
    ${!isRunning && html`<${IconButton} icon="close" label=${`Dismiss the result of ${title}`} run=${() => dismissJob(job)} />`}
  </span>`;
}

export const JobChips = () => jobs.value.map((job) => html`<${Chip} key=${job.id} job=${job} />`);
