// The socket to the room. It comes back by itself after a break, and the room then sends all anew.
import { batch } from "@preact/signals";
import { store } from "./store.js";

const FINAL = /** @type {Record<number, "refused" | "replaced">} */ ({ 4003: "refused", 4009: "replaced" });
const PATIENCE_MS = 8000;
const HOST_SECRET = "cardgen-host";

/** @type {WebSocket | undefined} */
let socket;
/** It runs while a move has had no answer. @type {number | undefined} */
let silence;
/** @type {((news: RoomNews) => void)[]} */
const listeners = [];

/** It is called with each message, in the same batch in which the store changes. @param {(news: RoomNews) => void} listener */
export const onNews = (listener) => listeners.push(listener);

const addressPart = (/** @type {string} */ name) => new URLSearchParams(location.hash.slice(1)).get(name);

/** A seat's secret stays in its address. The host's does not, as that screen is the one that others look at. */
function secret() {
  const own = addressPart("host");
  if (own) {
    localStorage.setItem(HOST_SECRET, own);
    history.replaceState(null, "", location.pathname);
  }
  return addressPart("seat") ?? localStorage.getItem(addressPart("game") ? "cardgen-token" : HOST_SECRET) ?? "";
}

/** The studio may name a match to watch, which waits in the lobby until the rules may be run. @param {RoomNews} news */
function watchWhenAllowed({ lobby }) {
  const match = addressPart("watch");
  if (match && lobby?.asks_to_run) store.isInLobby.value = true;
  if (!match || !lobby || lobby.asks_to_run) return;
  history.replaceState(null, "", `#${new URLSearchParams({ game: addressPart("game") ?? "" })}`);
  send("watch", { match });
}

/** @param {RoomNews} news */
function receive(news) {
  batch(() => {
    if (news.table?.id !== store.table.value?.id) {
      store.isInLobby.value = false;
      store.dialog.value = store.notice.value = null;
    }
    store.connection.value = "open";
    store.title.value = news.title;
    store.isHost.value = news.is_host;
    store.table.value = news.table;
    if (news.lobby) store.lobby.value = news.lobby;
    if (news.notice) store.notice.value = news.notice;
    for (const listener of listeners) listener(news);
  });
  watchWhenAllowed(news);
}

function open(failures = 0) {
  const shown = secret();
  if (!/^[\w-]+$/.test(shown)) return void (store.connection.value = "refused");
  const query = new URLSearchParams({ game: addressPart("game") ?? "" });
  const own = (socket = new WebSocket(`ws://${location.host}/play/socket?${query}`, ["cardgen", shown]));
  own.onmessage = (event) => {
    failures = 0;
    clearTimeout(silence);
    silence = undefined;
    receive(JSON.parse(event.data));
  };
  own.onclose = ({ code }) => {
    store.connection.value = FINAL[code] ?? "lost";
    if (!FINAL[code]) setTimeout(() => open(failures + 1), Math.min(200 * 2 ** failures, 2000));
  };
}

/** A phone that has slept, or changed its network, may hold a socket that is dead and does not say so. */
function openAnew() {
  silence = undefined;
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.onclose = socket.onmessage = null;
  socket.close();
  open();
}

export function connect() {
  let hiddenAt = 0;
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (hiddenAt && Date.now() - hiddenAt > PATIENCE_MS) openAnew();
  });
  addEventListener("hashchange", () => location.reload());
  open();
}

/** Nothing is kept to be sent later, when it might mean something else. @param {string} action */
export function send(action, values = {}) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify({ do: action, table: store.table.value?.id, ...values }));
  return true;
}

/** A move at the table, which its `act` gets. @param {string} action */
export function sendMove(action, values = {}) {
  const isSent = send("move", { action, ...values });
  if (isSent) silence ??= setTimeout(openAnew, PATIENCE_MS);
  return isSent;
}
