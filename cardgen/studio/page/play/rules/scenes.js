// The scenes that the server sends, shown one beat after the other, so that every move can be followed.
import { batch, signal } from "@preact/signals";
import { onNews } from "../connection.js";
import { load } from "../looks.js";
import { prepareFlights } from "./flights.js";

/** A scene as it is drawn. `isPassing` while more beats are to come. @typedef {Scene & { seat: number | null, curtain: number | null, isPassing: boolean, isRewound?: boolean }} Frame */

export const frame = signal(/** @type {Frame | null} */ (null));
export const log = signal(/** @type {LogLine[]} */ ([]));
/** The step after which the viewer last moved. What came later is news to them. */
export const lastOwnStep = signal(-1);
/** Every face and back that this page has been sent. @type {Record<string, Look>} */
export const looks = Object.create(null);

const BEAT_MS = /** @type {Record<string, number>} */ ({ slow: 1100, normal: 700, fast: 280, instant: 0 });
const [LINES_KEPT, PICTURE_PATIENCE_MS] = [400, 40];

/** @type {Frame[]} */
let queue = [];
let [tableId, isPlaying] = ["", false];

const pause = (/** @type {number} */ milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** The zones as they are after those moves. Only the next scene tells of counters. @param {SceneZone[]} before @param {SceneMove[]} moves @param {SceneZone[]} final */
function afterMoves(before, moves, final) {
  const zones = before.map((zone) => ({ ...zone, pieces: [...zone.pieces] }));
  for (const { look, source, to } of moves) {
    const [left, reached] = [source, to].map((id) => zones.find((zone) => zone.id === id));
    if (left) {
      const at = left.pieces.findLastIndex((piece) => piece.look === look);
      if (at >= 0) left.pieces.splice(at, 1);
      left.count = Math.max(left.count - 1, 0);
      left.pieces = left.pieces.slice(0, left.count);
    }
    if (reached) {
      reached.count += 1;
      reached.back ||= final.find((zone) => zone.id === to)?.back || left?.back || "";
      const laid_by = reached.owner === null ? (left?.owner ?? null) : null;
      if (look) reached.pieces.push({ number: -1, look, counters: [], attached: [], laid_by });
    }
  }
  return zones;
}

/** @param {Frame} next */
async function show(next) {
  const isHurried = () => queue.length > 2 || document.hidden || !BEAT_MS[next.pace];
  const flightMs = Math.min(BEAT_MS[next.pace] * 0.65, 450);
  // Another's card waits a moment for its face. The viewer's own move waits for nothing.
  const isOwn = next.step === lastOwnStep.value + 1;
  await Promise.race([load(Object.values(next.looks)), isOwn || isHurried() || pause(PICTURE_PATIENCE_MS)]);
  const beats = [...next.beats];
  const id = tableId;
  while (frame.value && beats.length > 1 && !isHurried()) {
    const moves = beats.shift() ?? [];
    prepareFlights(moves, { shaken: [], named: [] }, flightMs);
    const zones = afterMoves(frame.value.zones, moves, next.zones);
    frame.value = {
      ...frame.value,
      zones,
      step: next.step,
      playback: next.playback,
      isRewound: false,
      question: null,
      undo_ticket: null,
      isPassing: true,
    };
    await pause(BEAT_MS[next.pace] * 1.2);
  }
  if (id !== tableId) return;
  prepareFlights(beats.at(-1) ?? [], next, flightMs);
  batch(() => {
    const kept = log.value.filter((line) => line.step < next.log_from);
    if (next.log.length || kept.length < log.value.length) log.value = [...kept, ...next.log].slice(-LINES_KEPT);
    if (next.step < lastOwnStep.value) lastOwnStep.value = next.step;
    frame.value = { ...next, isRewound: next.step < (frame.value?.step ?? 0) };
  });
}

async function playQueue() {
  isPlaying = true;
  for (let next = queue.shift(); next; next = queue.shift()) await show(next);
  isPlaying = false;
}

/** While the curtain is drawn, only what lies open is shown, even if everyone could remember more. @param {Scene} scene */
function behindCurtain(scene) {
  const closed = new Set(scene.zones.filter((zone) => !zone.is_open).map((zone) => zone.id));
  const zones = scene.zones.map((zone) => (zone.is_open ? zone : { ...zone, pieces: [] }));
  const beats = scene.beats.map((moves) => moves.filter(({ to }) => !closed.has(to))).filter((moves) => moves.length);
  return { ...scene, zones, beats };
}

onNews(({ table, rules }) => {
  if (!table || !rules) return;
  if (table.id !== tableId) [tableId, queue, frame.value, log.value, lastOwnStep.value] = [table.id, [], null, [], -1];
  Object.assign(looks, rules.looks);
  const scene = table.curtain === null ? rules : behindCurtain(rules);
  queue.push({ ...scene, seat: table.seat, curtain: table.curtain, isPassing: false });
  if (!isPlaying) playQueue();
});
