// The edits on their way to the server. They go one after another, and each is saved or reported as not saved.
import { batch } from "@preact/signals";
import { plural, quoted, sentence } from "../ui/words.js";
import { NOT_PASTED, complain, keepReports, notify, reportUnsaved } from "./notices.js";
import { NoAnswer, Refusal, pause, post, tabId } from "./server.js";
import { game, gameId, newId, store, unsaved } from "./store.js";

const KEPT = "cardgen-edits";
const RETRY_MILLISECONDS = 500;

/** Who waits for each answer, by request. @type {Map<string, (answer: Answer | null) => void>} */
const waiting = new Map();

/** @param {PendingEdit} edit @param {Partial<PendingEdit> | null} changes Null takes it off the list. */
export function amend({ request }, changes) {
  store.edits.value = store.edits.value.flatMap((edit) =>
    edit.request !== request ? edit : changes ? { ...edit, ...changes } : [],
  );
}

/** The open game's edits that an answer of that version does not show yet. @param {number} version */
export const editsAfter = (version) =>
  store.edits.value.filter((edit) => edit.game === gameId.value && (edit.version ?? Infinity) > version);

/** @param {PendingEdit} edit */
export const rowChangesOf = ({ values }) => /** @type {RowChange[]} */ (values.changes ?? []);

/** A line for each cell, with its card and column. @param {PendingEdit} edit @param {RowChange} change @param {string | null} column */
function cellInWords({ names = {} }, { row, after }, column) {
  if (!after || !column) return `Removing ${names[row]}`;
  return `${names[`:${column}`]} of ${names[row]}: ${after[column] ? quoted(after[column]) : "emptied"}`;
}

/** @param {PendingEdit} edit @param {RefusedCell[]} refused */
function reportCells(edit, refused) {
  const changes = new Map(rowChangesOf(edit).map((change) => [change.row, change]));
  const own = (/** @type {RefusedCell} */ { row }) => /** @type {RowChange} */ (changes.get(row));
  const lines = refused.map((cell) => `${cellInWords(edit, own(cell), cell.column)} – ${cell.reason}`);
  const conflicts = refused.filter((cell) => cell.is_conflict && cell.column);
  function insist() {
    const rows = new Map(store.table.value.value?.rows.map((row) => [row.id, row.cells]));
    const again = [...Map.groupBy(conflicts, ({ row }) => row)].map(([row, cells]) => {
      const texts = (/** @type {Texts} */ from) =>
        Object.fromEntries(cells.map(({ column }) => [column, from[column ?? ""] ?? ""]));
      const seen = rows.get(row) ?? own(cells[0]).seen;
      return { row, seen, before: texts(seen), after: texts(own(cells[0]).after ?? {}) };
    });
    const values = { ...edit.values, changes: again, since: store.table.value.value?.version };
    enqueue({ request: newId(), game: edit.game, action: "edit", values, names: edit.names });
  }
  const actions = conflicts.length ? [{ label: "Use mine anyway", run: insist }] : [];
  reportUnsaved(`${plural(refused.length, "change")} could not be saved.`, lines, "", actions);
}

/** @param {PendingEdit} edit @param {Problem} problem */
function reportRefusal(edit, problem) {
  if (edit.action !== "edit")
    return problem.code === "no-step" ? notify(sentence(problem.message), [], "history") : complain(problem);
  const cells = rowChangesOf(edit).flatMap((change) =>
    (change.after ? Object.keys(change.after) : [null]).map((column) => cellInWords(edit, change, column)),
  );
  const whole = `${edit.values.label}${edit.typed ? `: ${quoted(edit.typed)}` : ""}`;
  // A value that makes no sense is only a slip. Anything else that was refused is work, and its message stays.
  const isSlip =
    !cells.length && /^(bad-|unknown-(font|style|name|field|column)|repeated-|computed-)/.test(problem.code);
  if (isSlip) return complain(problem);
  const opening = String(edit.values.label).startsWith("Paste ") && cells.length ? NOT_PASTED : "Not saved.";
  const [text, { game, values, names }] = [`${opening} ${sentence(problem.message)}`, edit];
  if (problem.code !== "encoding" || !cells.length)
    return reportUnsaved(text, cells.length ? cells : [whole], problem.hint);
  async function convert() {
    const conversion = { do: "use_utf8", label: "Save the table as UTF-8", since: 0, set: values.set };
    await enqueue({ request: newId(), game, action: "edit", values: conversion });
    enqueue({ request: newId(), game, action: "edit", values, names });
  }
  return reportUnsaved(text, cells, "UTF-8 has every sign", [{ label: "Save the table as UTF-8", run: convert }]);
}

/** @param {PendingEdit} edit @param {Answer} answer */
function accept(edit, answer) {
  const refused = answer.refused ?? [];
  const lost = new Set(refused.map(({ row }) => row));
  const changes = rowChangesOf(edit).filter(({ row }) => !lost.has(row));
  amend(edit, { version: answer.version, values: { ...edit.values, changes }, file: undefined });
  store.hasSaved.value = true;
  if (refused.length) reportCells(edit, refused);
  for (const [index, text] of (answer.notices ?? []).entries())
    notify(text, [], edit.action !== "edit" && !index ? "history" : text);
  // The answer may come before the news of it.
  const news = store.news.value;
  if (news && answer.version > (news.versions[edit.game] ?? 0))
    store.news.value = { ...news, versions: { ...news.versions, [edit.game]: answer.version } };
}

/** While the server is away, it is tried again and again. @param {PendingEdit} edit */
async function send(edit) {
  amend(edit, { isSent: true });
  const { action, game, request, values, file } = edit;
  for (;;) {
    try {
      /** @type {Answer} */
      const answer = await post(action, { ...values, game, request, tab: tabId }, file);
      batch(() => accept(edit, answer));
      return answer;
    } catch (fault) {
      if (!(fault instanceof NoAnswer || fault instanceof Refusal)) throw fault;
      if (fault instanceof Refusal) {
        batch(() => {
          reportRefusal(edit, fault.problem);
          amend(edit, null);
        });
        return null;
      }
      await pause(RETRY_MILLISECONDS);
    }
  }
}

async function sendAll() {
  for (let next; (next = unsaved.value[0]) && !next.isSent;) {
    const answer = await send(next);
    waiting.get(next.request)?.(answer);
    waiting.delete(next.request);
  }
}

/** @param {PendingEdit} edit @returns {Promise<Answer | null>} Null if it was refused, which has been reported. */
function enqueue(edit) {
  const shownUpTo = (/** @type {PendingEdit} */ { values, shownIn }) =>
    store[shownIn ?? (values.do === "change_rows" ? "table" : "design")].value.value?.version ?? Infinity;
  const kept = store.edits.value.filter((old) => !old.version || old.version > shownUpTo(old));
  store.edits.value = [...kept, edit];
  const outcome = new Promise((done) => waiting.set(edit.request, done));
  sendAll();
  return outcome;
}

/**
 * @param {string} label For undo and for messages. @param {string} name Of a function in `studio/edits`.
 * @param {Values} values With the version that the page showed as `since`, if that is not the game's.
 * @param {Pick<PendingEdit, "typed" | "names" | "placed" | "file" | "shownIn">} extras
 */
export function edit(label, name, values = {}, extras = {}) {
  const whole = { do: name, label, since: game.value?.version ?? 0, ...values };
  return enqueue({ request: newId(), game: store.address.value.game, action: "edit", values: whole, ...extras });
}

/** @param {"undo" | "redo"} action */
export function travel(action) {
  store.draft.value?.commit();
  return enqueue({ request: newId(), game: store.address.value.game, action, values: {} });
}

/** For a job, which must start from the files as the page shows them. It does not wait for a server that is away. */
export async function allSaved() {
  store.draft.value?.commit();
  while (unsaved.value.length) {
    if (["away", "locked"].includes(store.connection.value)) throw new NoAnswer("cardgen is not answering");
    await pause(20);
  }
}

/** What a reload interrupts is sent again. The server knows a request that it has done already. */
export function resumeEdits() {
  addEventListener("beforeunload", (event) => {
    store.draft.value?.commit();
    if (unsaved.value.length) event.preventDefault();
  });
  addEventListener("pagehide", () => {
    store.draft.value?.commit();
    sessionStorage.setItem(KEPT, JSON.stringify(unsaved.value.filter(({ file }) => !file)));
  });
  addEventListener("pageshow", () => sessionStorage.removeItem(KEPT));
  keepReports();
  for (const kept of JSON.parse(sessionStorage.getItem(KEPT) ?? "[]")) enqueue({ ...kept, isSent: false });
}
