// Starting and stopping a job, and showing it from its start until its result is dismissed.
import { computed, signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { go } from "../store/address.js";
import { allSaved } from "../store/edits.js";
import { closeDialog, complain, openDialog } from "../store/notices.js";
import { NoAnswer, post, problemOf, showingProgress, tabId } from "../store/server.js";
import { game, store, unsaved } from "../store/store.js";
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
  state === "done" &&
  version !== null &&
  ((store.news.value?.versions[game] ?? 0) > version || unsaved.value.some((edit) => edit.game === game));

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

/** @param {{ command: string, again?: () => unknown, children: Child }} props */
const NoResult = ({ command, again, children }) =>
  html`<${Dialog} title=${TITLES[command]}>
    <p>${children}</p>
    ${again && html`<menu><${Button} autofocus run=${again}>Try again<//></menu>`}
  <//>`;

/** @param {{ id: string, command: string, run: string | undefined, again?: () => unknown }} props */
function JobDialog({ id, command, run, again }) {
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
    return html`<${NoResult} command=${command} again=${again}
      >cardgen has been started again since this job began. Run it once more.<//
    >`;
  if (!job && wasSeen.current && !isStarting.value)
    return html`<${NoResult} command=${command}
      >Another tab has dismissed this result, or has run the job again. The bar has the newest results.<//
    >`;
  if (store.connection.value === "away")
    return html`<${NoResult} command=${command}
      >cardgen stopped answering before this job had ended. Start it again, and this page will carry on.<//
    >`;
  return html`<${Dialog} title=${TITLES[command]}>
    <${Working} job=${job}><${Button} autofocus run=${closeDialog}>Keep working meanwhile<//><//>
  <//>`;
}

/** A playtest has a tab for its charts. @param {string} id @param {string} command @param {() => unknown} [again] */
const showJob = (id, command, again) =>
  command === "playtest"
    ? go({ tab: "balance", section: "playtest" })
    : openDialog(
        html`<${JobDialog} key=${id} id=${id} command=${command} run=${store.news.value?.run} again=${again} />`,
      );

/** @param {string} command @param {Texts} choices @param {Promise<unknown>} [needed] An edit without which the job must not run. */
export async function runJob(command, choices, needed) {
  const values = { game: store.address.value.game, tab: tabId, command, choices };
  const [askedIn, again] = [store.dialog.value, () => runJob(command, choices, needed)];
  // A dialog that opened after someone had turned to other work would take the keys that they type.
  const isAwaited = () => store.dialog.value === askedIn && !store.draft.value;
  isStarting.value = true;
  try {
    await showingProgress(allSaved());
    if (needed && !(await needed)) return;
    /** @type {Answer} */
    const answer = await showingProgress(post("run", values));
    if (isAwaited()) showJob(answer.job ?? "", command, again);
  } catch (fault) {
    const problem = problemOf(fault);
    if (!isAwaited()) complain({ ...problem, message: `${TITLES[command]} has not started: ${problem.message}` });
    else if (fault instanceof NoAnswer)
      openDialog(
        html`<${NoResult} command=${command} again=${again}
          >This job has not started, as cardgen did not answer. Try again once it is running.<//
        >`,
      );
    else openDialog(html`<${Dialog} title=${TITLES[command]}><${Explained} problem=${problem} /><//>`);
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
