// How to play: the game's rulebook, or else its rules read back.
import { signal } from "@preact/signals";
import { html } from "../ui/html.js";
import { onNews, send } from "./connection.js";
import { Dialog } from "./controls.js";
import { Side } from "./looks.js";
import { store } from "./store.js";
import { say } from "./words.js";

const guide = signal(/** @type {Guide | null} */ (null));
onNews((news) => news.guide && (guide.value = news.guide));

function Contents() {
  if (!guide.value) return html`<p>${say("Opening the rules…")}</p>`;
  const [pages, parts] = [guide.value.pages, Object.entries(guide.value.parts)];
  if (pages.length) return pages.map((look) => html`<${Side} look=${look} />`);
  if (!parts.length) return html`<p>${say("This game has no rulebook yet.")}</p>`;
  return parts.map(
    ([heading, lines]) =>
      html`<section lang="en">
        <h3>${heading}</h3>
        ${lines.map((line) => html`<p>${line}</p>`)}
      </section>`,
  );
}

export function openGuide() {
  guide.value = null;
  send("guide");
  store.dialog.value = html`<${Dialog} title=${say("How to play")} class="guide"><${Contents} /><//>`;
}
