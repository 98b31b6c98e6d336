// The Play tab. The table is a page of its own, the same that `cardgen play` serves.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { go } from "../store/address.js";
import { closeDialog } from "../store/notices.js";
import { game } from "../store/store.js";
import { html } from "../ui/html.js";

const watched = signal("");

/** @param {string} code The match as a check or a playtest names it. */
export function watchMatch(code) {
  closeDialog();
  watched.value = code;
  go({ tab: "play" });
}

export function PlayView() {
  useEffect(() => () => void (watched.value = ""), []);
  const address = `play/index.html#${new URLSearchParams({ game: game.value?.id ?? "", watch: watched.value })}`;
  return html`<iframe id="play" key=${address} title="The table" src=${address}></iframe>`;
}
