// Talks to the server. Edits are sent one after another, each with the stamp of the files that it was made on.
import { byId } from "./dom.js";
import { complain, notify, withdrawOffers } from "./notices.js";
import { emit, place, shared } from "./state.js";

export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/** How this page's own edits took the files from stamp to stamp. @type {[string, string][]} */
const ownSteps = [];
let queue = Promise.resolve();
let [pending, loading, hasSaved] = [0, 0, false];

export const isSaving = () => pending > 0;
export const allSaved = () => queue;

function showStatus() {
  byId("status").textContent = pending ? "Saving…" : loading ? "Loading…" : hasSaved ? "Saved" : "";
  document.body.classList.toggle("busy", pending + loading > 0);
}

/** @template T @param {Promise<T>} work */
export async function showingProgress(work) {
  loading += 1;
  showStatus();
  try {
    return await work;
  } finally {
    loading -= 1;
    showStatus();
  }
}

/** @param {Response} response */
async function contentOf(response) {
  if (response.ok) return response.json();
  if (response.headers.get("content-type")?.includes("json")) throw new Refusal((await response.json()).error);
  throw new Error(`the server answered ${response.status}`);
}

/** @param {string} path @param {Record<string, string>} more @returns {Promise<any>} */
export async function ask(path, more = {}) {
  const since = ownSteps.length;
  const content = await contentOf(
    await fetch(`${path}?${new URLSearchParams({ game: place.game, lang: place.lang, ...more })}`),
  );
  return content.stamp === undefined ? content : Object.assign(content, { since });
}

/** @param {string} action @param {Values} values @param {File} [file] @returns {Promise<Answer>} */
export async function post(action, values = {}, file = undefined) {
  const json = JSON.stringify(file ? { ...values, name: file.name } : values);
  const headers = { "X-Token": shared.session.token ?? "", ...(file && { "X-Values": encodeURIComponent(json) }) };
  return contentOf(await fetch(`api/do/${action}`, { method: "POST", headers, body: file ?? json }));
}

/** @param {() => Promise<Answer>} send @param {string} typed What would be lost if it fails. @returns {Promise<Answer | null>} */
export function inTurn(send, typed = "") {
  pending += 1;
  withdrawOffers();
  showStatus();
  const outcome = queue.then(send).then(
    (answer) => {
      if (answer.stamps) ownSteps.push(answer.stamps);
      for (const text of answer.notices ?? []) notify(text);
      hasSaved = true;
      return answer;
    },
    (fault) => {
      const unreachable = { code: "away", message: "this could not be saved", hint: "is the studio still running?" };
      complain(fault instanceof Refusal ? fault.problem : unreachable, typed);
      hasSaved = false;
      return null;
    },
  );
  queue = outcome.then((answer) => {
    pending -= 1;
    showStatus();
    // Later, so that whoever made the edit hears of it first.
    if (!pending) setTimeout(() => emit("saved", answer?.version));
  });
  return outcome;
}

/**
 * @param {Stamped} seen What the page showed when the edit was made.
 * @param {string} label For the undo button. @param {string} name @param {Values | (() => Values)} values
 * @param {{ file?: File, typed?: string }} extras
 */
export function edit(seen, label, name, values, { file, typed } = {}) {
  return inTurn(() => {
    const stamp = ownSteps
      .slice(seen.since)
      .reduce((now, [before, after]) => (now === before ? after : now), seen.stamp);
    return post("edit", { do: name, label, stamp, ...(typeof values === "function" ? values() : values) }, file);
  }, typed);
}

/**
 * Makes a function that runs `work` once at a time. If it is called meanwhile, `work` is out of date, and runs again.
 * @param {(isStale: () => boolean) => Promise<void>} work
 */
export function latest(work) {
  let isWanted = false;
  /** @type {Promise<void> | null} */
  let running = null;
  async function run() {
    try {
      while (isWanted) {
        isWanted = false;
        await work(() => isWanted);
      }
    } catch (fault) {
      if (fault instanceof TypeError && /fetch|network|load failed/i.test(fault.message)) emit("away");
      else if (!(fault instanceof Refusal)) throw fault;
    } finally {
      running = null;
    }
  }
  return () => {
    isWanted = true;
    return (running ??= Promise.resolve().then(run));
  };
}
