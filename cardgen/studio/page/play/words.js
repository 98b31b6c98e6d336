// The page's own words, in the language of the match where there is a translation.
import { computed } from "@preact/signals";
import { FREE_TRANSLATIONS } from "./free/translations.js";
import { store } from "./store.js";
import { TRANSLATIONS } from "./translations.js";

export const language = computed(
  () => (store.isInLobby.value ? null : store.table.value?.lang) ?? store.lobby.value?.lang ?? "en",
);

/** Each `{}` takes the next value. @param {string} english @param {(string | number)[]} values */
export function say(english, ...values) {
  const column = [/^ja\b/i, /^zh-(hant|tw|hk)/i].findIndex((tag) => tag.test(language.value));
  return ((TRANSLATIONS[english] ?? FREE_TRANSLATIONS[english])?.[column] ?? english).replaceAll("{}", () =>
    String(values.shift()),
  );
}

/** @param {number} seat */
export const seatName = (seat) => store.table.value?.seats[seat]?.name || say("Player {}", seat + 1);

/** @param {number[]} seats */
export const seatNames = (seats) => seats.map(seatName).join(say(", "));

/** @param {string} text */
export const capitalised = (text) => text.replace(/^./u, (letter) => letter.toUpperCase());
