// From clicks on pieces, seats and zones to one of the question's options.
import { computed, effect, signal } from "@preact/signals";
import { onNews, sendMove } from "../connection.js";
import { frame, lastOwnStep } from "./scenes.js";

const DOUBLE_CLICK_MS = 350;
const [SAME_SPOT_MS, SAME_SPOT_PIXELS] = [600, 16];

/** The targets that have been clicked so far. */
export const selected = signal(/** @type {string[]} */ ([]));
const answered = signal("");
let lastAnswerAt = 0;
/** The click that gave the last answer. @type {UIEvent | undefined} */
let lastClick;

export const question = computed(() => {
  const asked = frame.value?.question;
  return asked && asked.ticket !== answered.value ? asked : null;
});

const ticket = computed(() => frame.value?.question?.ticket);
effect(() => void (ticket.value, (selected.value = [])));
// A message that still has the ticket comes after a refusal or a lost connection, so the question is open again.
onNews((news) => {
  if (news.notice || news.rules?.log_from === 0) answered.value = "";
});

/** The options that have all the selected targets, each with its index. */
export const candidates = computed(() =>
  (question.value?.options ?? [])
    .map((option, index) => ({ ...option, index }))
    .filter(({ targets }) => selected.value.every((target) => targets.includes(target))),
);

const offered = computed(() => new Set(question.value?.options.flatMap(({ targets }) => targets)));
const picked = computed(() => new Set(frame.value?.question?.picked.flatMap(({ targets }) => targets)));

/** What may be clicked next. At first that is only where an option begins, such as the attacker. */
const marked = computed(
  () => new Set(candidates.value.flatMap(({ targets, leads }) => (selected.value.length ? targets : leads))),
);

/** @param {ScenePiece} piece */
const idOf = (piece) => `piece:${piece.number}`;

/** @param {ScenePiece} piece */
export const isPicked = (piece) => picked.value.has(idOf(piece));

/** @param {ScenePiece} piece */
export const isOffered = (piece) => offered.value.has(idOf(piece));

/** Whether nothing sets it apart from its like. @param {ScenePiece} piece */
export const isPlain = (piece) => !piece.counters.length && !piece.attached.length;

/** Rules often offer one of several equal cards. A click on any of them means that one. @param {ScenePiece[]} stack @param {SceneZone} zone */
export function targetOf(stack, zone) {
  const top = /** @type {ScenePiece} */ (stack.at(-1));
  const isTwin = (/** @type {ScenePiece} */ piece) => piece.look === top.look && isPlain(piece) && isPlain(top);
  const twins = isPicked(top) ? [] : zone.pieces.filter(isTwin);
  const isSelected = (/** @type {ScenePiece} */ piece) => selected.value.includes(idOf(piece));
  // In a stack, a further click takes a further copy, if an option needs one.
  const next = stack.findLast((piece) => !isSelected(piece) && marked.value.has(idOf(piece)));
  return idOf(next ?? stack.find(isSelected) ?? stack.findLast(isOffered) ?? twins.find(isOffered) ?? top);
}

/** What a click on the target would do, where it leaves one option, and that says more than its name. @param {string} target */
export function deedOf(target) {
  const [only, ...others] = candidates.value.filter(({ targets }) => targets.includes(target));
  return only && !others.length && !only.is_only_a_piece ? only.label : "";
}

/** The classes that show a target's part in the choice. @param {string} target */
export function marksOf(target) {
  const asked = question.value;
  const isSelected = selected.value.includes(target);
  return {
    legal: marked.value.has(target) && !isSelected,
    selected: isSelected,
    picked: picked.value.has(target),
    hinted: Boolean(asked && asked.hint !== null && asked.options[asked.hint].targets.includes(target)),
    concerned: Boolean(asked?.about.includes(target)),
  };
}

/** The second half of a double click must not answer the next question, which may have come by then. @param {UIEvent} [event] */
const isEcho = (event) => (event?.detail ?? 0) > 1 && (event?.timeStamp ?? 0) - lastAnswerAt < DOUBLE_CLICK_MS;

/** A slow second click is no double click to the browser, but it hits whichever button has just come under the pointer. @param {UIEvent} [event] */
function hitsNewButton(event) {
  if (!(event instanceof MouseEvent && lastClick instanceof MouseEvent && event.detail && lastClick.detail))
    return false;
  const distance = Math.hypot(event.clientX - lastClick.clientX, event.clientY - lastClick.clientY);
  const isOnAButton = event.target instanceof Element && event.target.closest(".options") !== null;
  return isOnAButton && distance < SAME_SPOT_PIXELS && event.timeStamp - lastClick.timeStamp < SAME_SPOT_MS;
}

/** @param {string} action @param {object} values @param {UIEvent} [event] */
function answer(action, values, event) {
  const asked = question.value;
  if (!asked || isEcho(event) || hitsNewButton(event)) return;
  if (!sendMove(action, { ticket: asked.ticket, ...values })) return;
  lastClick = event;
  [answered.value, lastAnswerAt, lastOwnStep.value] = [asked.ticket, performance.now(), frame.value?.step ?? 0];
  selected.value = [];
}

/** @param {number} option @param {UIEvent} [event] */
export const choose = (option, event) => answer("choose", { option }, event);

/** @param {number} pick @param {UIEvent} [event] */
export const unpick = (pick, event) => answer("unpick", { pick }, event);

/** The only option that the selected targets leave, if they name all of it. */
export const settled = computed(() => {
  const [only, ...others] = candidates.value;
  return selected.value.length && !others.length && only?.targets.length === selected.value.length ? only : null;
});

/**
 * Whether the click had a meaning. With `confirms`, a first click only selects, so that a small card can be read.
 * @param {string} target @param {UIEvent} [event]
 */
export function clickOn(target, event, confirms = false) {
  if (isEcho(event)) return true;
  const pick = question.value?.picked.findIndex(({ targets }) => targets.includes(target)) ?? -1;
  if (selected.value.includes(target)) {
    if (settled.value) choose(settled.value.index, event);
    else selected.value = selected.value.filter((own) => own !== target);
  } else if (offered.value.has(target)) {
    const isMarked = marked.value.has(target);
    const isFirst = !isMarked || !selected.value.length;
    selected.value = isFirst ? [target] : [...selected.value, target];
    const waits = !isMarked || (isFirst && confirms && !question.value?.takes_several);
    if (settled.value && !waits) choose(settled.value.index, event);
  } else if (pick >= 0) unpick(pick, event);
  else return false;
  return true;
}

/** @param {string} target @param {string[]} landings The targets under the pointer, from the innermost. */
export function dropOn(target, landings) {
  selected.value = [target];
  const landing = landings.find((own) => own !== target && marked.value.has(own));
  if (landing) selected.value = [target, landing];
  const [only, ...others] = candidates.value;
  if (only && !others.length) choose(only.index);
}
