// Messages that come and go, and the dialog. A message about something that was not saved stays until it is dismissed.
import { sentence } from "../ui/words.js";
import { newId, store } from "./store.js";

const KEPT = "cardgen-reports";
const SECONDS = { note: 8, error: 20, unsaved: Infinity };

/** @param {Notice} notice */
export function dismiss(notice) {
  store.notices.value = store.notices.value.filter((other) => other !== notice);
}

/** @param {Notice} notice */
function show(notice) {
  store.notices.value = [...store.notices.value.filter(({ key }) => key !== notice.key), notice];
  if (notice.kind !== "unsaved") setTimeout(() => dismiss(notice), SECONDS[notice.kind] * 1000);
}

/** @param {string} text @param {Action[]} actions */
export const notify = (text, actions = [], key = text) => show({ key, kind: "note", text, actions });

/** @param {Problem} problem @param {Action[]} actions */
export const complain = ({ message, hint }, actions = []) =>
  show({ key: message, kind: "error", text: sentence(message), hint: sentence(hint), actions });

/** It begins the report of a paste that was refused whole, which the next paste takes away. */
export const NOT_PASTED = "Nothing was pasted.";

/** @param {string} text @param {string[]} lines @param {Action[]} actions */
export const reportUnsaved = (text, lines, hint = "", actions = []) =>
  show({ key: newId(), kind: "unsaved", text, hint: sentence(hint), lines, actions });

/** A reload must not take away the word that something was not saved. */
export function keepReports() {
  addEventListener("pagehide", () => {
    const reports = store.notices.value.filter(({ kind }) => kind === "unsaved");
    sessionStorage.setItem(KEPT, JSON.stringify(reports.map((notice) => ({ ...notice, actions: [] }))));
  });
  addEventListener("pageshow", () => sessionStorage.removeItem(KEPT));
  JSON.parse(sessionStorage.getItem(KEPT) ?? "[]").forEach(show);
}

/** @param {Child} content */
export function openDialog(content) {
  store.draft.value?.commit();
  store.dialog.value = content;
}

export function closeDialog() {
  store.dialog.value = null;
}
