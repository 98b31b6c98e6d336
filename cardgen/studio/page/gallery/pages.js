// The pages that Build PDF would write.
import { useEffect, useRef } from "preact/hooks";
import { store } from "../store/store.js";
import { Explained } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { GuideLines, Picture, addressOf } from "../ui/pictures.js";
import { Pane, zoom } from "./view.js";

export const PAGE_MM = 130;

/** A board's tile has only its own part of the board's lines. @param {{ piece: PieceGuides }} props */
function Guides({ piece }) {
  const [lines, [x, y, width, height]] = [html`<${GuideLines} side=${piece} />`, piece.clip ?? []];
  return html`<g transform="matrix(${piece.matrix.join()})">
    ${piece.clip ? html`<svg class="tile" x=${x} y=${y} width=${width} height=${height} viewBox=${piece.clip.join(" ")}>${lines}</svg>` : lines}
  </g>`;
}

/** @param {{ page: PaperPage, number: number }} props */
function Page({ page: { picture, size, guides }, number }) {
  return html`<div class="page" style=${{ "--ratio": String(size[0] / size[1]) }}>
    <${Picture} src=${addressOf(picture, PAGE_MM * zoom.value)} alt="Page ${number}" />
    <svg viewBox="0 0 ${size.join(" ")}">${guides.map((piece) => html`<${Guides} piece=${piece} />`)}</svg>
  </div>`;
}

/** While a rulebook is written, the first page that an edit changes comes into sight. @param {string} part @param {PaperPage[]} pages */
function useFollowing(part, pages) {
  const before = useRef(pages);
  useEffect(() => {
    const [old, pane] = [before.current, document.getElementById(part)];
    before.current = pages;
    if (part !== "rulebook" || !old.length || !pane || !document.activeElement?.matches(".markdown textarea")) return;
    const changed = pages.flatMap(({ picture }, index) => (picture === old[index]?.picture ? [] : index));
    // The contents, which follow the cover, change whenever a heading or a later page does.
    const page = pane.querySelectorAll(".page")[changed.find((index) => index > 1) ?? changed.at(-1) ?? -1];
    page?.scrollIntoView({ block: "nearest" });
  }, [pages.map(({ picture }) => picture).join()]);
}

/** @param {{ part: "sheets" | "rulebook", label: string, none: string }} props */
export function Pages({ part, label, none }) {
  const { value: found, problem } = store[part].value;
  const [pages, error] = [found?.pages ?? [], problem ?? found?.errors[0]];
  useFollowing(part, pages);
  const nothing = !found
    ? "Laying out the pages…"
    : found.is_current
      ? none
      : "The pages will show once the error below is mended.";
  return html`<${Pane} name=${part} aria-label=${label}>
    ${error && html`<div class="stale"><${Explained} problem=${error} />${pages.length > 0 && html`<p>These are the pages as they last were.</p>`}</div>`}
    ${!pages.length && !error && html`<p class="empty">${nothing}</p>`}
    ${pages.map((page, index) => html`<${Page} key=${index} page=${page} number=${index + 1} />`)}
  <//>`;
}
