// The players, zones and counters. A zone's places on a board are chosen by clicking on it.
import { useState } from "preact/hooks";
import { Entries, FormRow, MainFields, Setting } from "../forms/form.js";
import { asList, asMapping, setOverview, setter, settings, valueAt } from "../forms/model.js";
import { closeDialog, openDialog } from "../store/notices.js";
import { Button, Dialog } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { fieldOf } from "../ui/input.js";
import { addressOf } from "../ui/pictures.js";
import { plural, quoted } from "../ui/words.js";

/** One place may be written by itself. @param {SettingPath} zone */
function placesOf(zone) {
  const typed = asList(valueAt([...zone, "at"]));
  return (typed.length && !Array.isArray(typed[0]) ? [typed] : typed).map((place) => asList(place).map(String));
}

/** @param {{ zone: SettingPath, board: SetOverview }} props */
function PlacesDialog({
  zone,
  board: {
    name,
    picture,
    size: [width, height],
  },
}) {
  const [[places, setPlaces], [save]] = [
    useState(placesOf(zone)),
    useState(() => setter(zone, "Place a zone on the board")),
  ];
  const radius = Math.max(width, height) / 40;
  function onClick(/** @type {MouseEvent} */ event) {
    const box = fieldOf(event).getBoundingClientRect();
    const [x, y] = [
      ((event.clientX - box.left) / box.width) * width,
      ((event.clientY - box.top) / box.height) * height,
    ];
    const others = places.filter((place) => Math.hypot(parseFloat(place[0]) - x, parseFloat(place[1]) - y) > radius);
    if (event.detail < 2)
      setPlaces(others.length < places.length ? others : [...places, [x, y].map((length) => length.toFixed(0))]);
  }
  function submit() {
    closeDialog();
    const others = Object.entries(asMapping(valueAt(zone))).filter(([key]) => !["lies_on", "at"].includes(key));
    const placed = places.length ? { lies_on: name, at: places.length > 1 ? places : places[0] } : {};
    save({ ...Object.fromEntries(others), .../** @type {Record<string, Plain>} */ (placed) });
  }
  return html`<${Dialog} title="Where ${quoted(String(zone.at(-1)))} lies" isWide submit=${submit}>
    <p class="about">
      Click the board to add a place, and click a place to take it away. Pieces are dealt round the places in order.
    </p>
    <svg
      class="board"
      role="img"
      aria-label="The board"
      viewBox="0 0 ${width} ${height}"
      style=${{ "--ratio": String(width / height) }}
      onClick=${onClick}
    >
      <image href=${addressOf(picture, 700)} width=${width} height=${height} />
      ${places.map(([x, y], index) => html`<g transform="translate(${parseFloat(x)} ${parseFloat(y)})"><circle r=${radius} /><text font-size=${radius * 1.2}>${index + 1}</text></g>`)}
    </svg>
    <menu><button class="primary">Done</button></menu>
  <//>`;
}

/** @param {SettingPath} path */
function zone(path) {
  const own = setOverview(String(valueAt([...path, "lies_on"])));
  const boards = own ? [own] : (settings.value?.sets.filter(({ kind, picture }) => kind === "boards" && picture) ?? []);
  const buttons = boards.map(
    (board) =>
      html`<${Button} key=${board.name} run=${() => openDialog(html`<${PlacesDialog} zone=${path} board=${board} />`)}>
        ${own ? `${plural(placesOf(path).length, "place")} on ${board.title}…` : `Put it on ${board.title}…`}
      <//>`,
  );
  return html`<${MainFields} path=${path} first=${["visible", "per_player"]} but=${["lies_on", "at"]}>
    ${boards.length > 0 && html`<${FormRow} label="On a board"><span class="cluster">${buttons}</span><//>`}
  <//>`;
}

export const Places = () =>
  html`<${Setting} path=${["play", "players"]} about="Every number of players that the game is for, such as 2, 3, 4." />
    <h3>Zones</h3>
    <p class="about">A zone is a place where pieces lie, such as a pile, a hand or a market.</p>
    <div class="side-by-side"><${Entries} path=${["play", "zones"]} noun="zone" body=${zone} /></div>
    <h3>Counters</h3>
    <p class="about">A counter is a number that is kept, such as a score.</p>
    <div class="side-by-side">
      <${Entries} path=${["play", "counters"]} noun="counter" fresh=${() => ({ per_player: "true" })} />
    </div>`;
