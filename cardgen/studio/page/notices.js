// Messages that come and go, the banner that stays, and the dialog.
import { all, button, byId, fill, make } from "./dom.js";
import { iconButton } from "./icons.js";

const SECONDS = { note: 9, error: 20 };

/** @param {string} text */
export const sentence = (text) =>
  text && text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");

/** A message's `names` become code. @param {string} text @returns {Child[]} */
export const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? make("code", {}, [part]) : part));

/** @param {Child[]} parts @param {"note" | "error"} kind @param {boolean} stays */
function show(parts, kind, stays = false) {
  /** @type {HTMLElement} */
  const notice = make("div", { className: `notice ${kind}` }, [
    make("div", {}, parts),
    iconButton("close", "Dismiss", () => notice.remove()),
  ]);
  for (const other of [...byId("notices").children]) if (other.textContent === notice.textContent) other.remove();
  byId("notices").append(notice);
  if (!stays) setTimeout(() => notice.remove(), SECONDS[kind] * 1000);
  return notice;
}

/** @param {string} text @param {string} offered @param {() => unknown} [action] */
export function notify(text, offered = "", action = undefined) {
  const accept = () => {
    notice.remove();
    action?.();
  };
  const notice = show([make("p", {}, withCode(text)), action && button(offered, accept)], "note");
  notice.classList.toggle("offer", Boolean(action));
  return notice;
}

/** An offer was made for the files as they were. */
export const withdrawOffers = () => all(".offer", byId("notices")).forEach((each) => each.remove());

/** @param {Problem} problem */
export const explained = ({ message, hint, place }) => [
  make("p", {}, [place && `${place}: `, ...withCode(sentence(message))]),
  hint && make("small", {}, withCode(sentence(hint))),
];

/** @param {Problem} problem @param {string} typed */
export function complain(problem, typed = "") {
  const kept = typed && make("small", {}, ["Not saved: ", make("q", { dir: "auto" }, [typed])]);
  show([...explained(problem), kept], "error", Boolean(typed) && ["conflict", "away"].includes(problem.code));
}

/** The first reason that holds is shown. @type {Record<string, Child[] | null>} */
const reasons = { away: null, error: null, bundled: null };

/** @param {string} reason @param {Child[] | null} parts */
export function announce(reason, parts) {
  reasons[reason] = parts;
  const [kind, shown] = Object.entries(reasons).find(([, each]) => each) ?? ["", null];
  fill(Object.assign(byId("banner"), { hidden: !shown, className: kind }), shown ?? []);
}

export const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

/** @param {string} title @param {Child[]} parts */
export function openDialog(title, parts) {
  const close = iconButton("close", "Close", () => dialog.close());
  fill(Object.assign(dialog, { ariaLabel: title }), [
    make("h2", {}, [title]),
    ...parts,
    Object.assign(close, { className: "plain corner" }),
  ]);
  if (!dialog.open) dialog.showModal();
}

/** @param {string} title @param {string} label @param {string} about @param {string} value @returns {Promise<string>} Never, if it is closed. */
export function askFor(title, label, about = "", value = "") {
  return new Promise((done) => {
    const input = make("input", { value, required: true, dir: "auto" });
    const field = make("label", { className: "stacked" }, [label, input]);
    const parts = [
      about && make("p", {}, [about]),
      field,
      make("menu", {}, [make("button", { className: "primary" }, [title])]),
    ];
    openDialog(title, [make("form", { method: "dialog", onsubmit: () => done(input.value) }, parts)]);
  });
}
