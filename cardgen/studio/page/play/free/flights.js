// Cards that are drawn, dealt or played fly to their new place, so that a move can be followed by eye.
import { onNews } from "../connection.js";
import { lastDrop } from "./carrying.js";
import { prefersStillness } from "./pieces.js";

const [FLIGHT_MS, BETWEEN_MS, MOST_IN_A_FLIGHT] = [300, 70, 4];

/** The player's own hand comes after their seat in the page, and is the one to fly to. @param {string} id */
const elementOf = (id) => [...document.querySelectorAll(`[data-stack="${id}"], [data-hand="${id}"]`)].at(-1);

/** @param {Element} side @param {DOMRect} from @param {DOMRect} to @param {number} width @param {number} delay */
function fly(side, from, to, width, delay) {
  const flight = Object.assign(document.createElement("div"), { className: "free-flight" });
  flight.style.width = `${width}px`;
  flight.append(side.cloneNode(true));
  document.body.append(flight);
  const at = (/** @type {DOMRect} */ box) => ({
    translate: `calc(${box.x + box.width / 2}px - 50%) calc(${box.y + box.height / 2}px - 50%)`,
    scale: Math.min(box.height / width, 1),
  });
  const timing = { duration: FLIGHT_MS, delay, easing: "ease-in-out", fill: /** @type {const} */ ("backwards") };
  flight.animate([at(from), at(to)], timing).finished.finally(() => flight.remove());
}

/** It is called before the page is drawn anew, while the source is still as it was. @param {FreeEvent} event */
function show({ source, targets, count, what }) {
  const start = elementOf(source);
  if (!start) return;
  const from = start.getBoundingClientRect();
  const leaving = start.matches("[data-stack]") ? start.querySelector(".side")?.cloneNode(true) : null;
  requestAnimationFrame(() => {
    for (const end of targets.flatMap((id) => elementOf(id) ?? [])) {
      const [to, isOnTable] = [end.getBoundingClientRect(), end.matches("[data-stack]")];
      const side = isOnTable ? end.querySelector(".side") : leaving;
      if (!(side instanceof Element) || end === start || what === "tuck") continue;
      if (isOnTable && !end.querySelector(".grip")) end.animate({ opacity: [0, 0] }, FLIGHT_MS);
      for (let number = 0; number < (isOnTable ? 1 : Math.min(count, MOST_IN_A_FLIGHT)); number++)
        fly(side, from, to, (isOnTable ? to : from).width, number * BETWEEN_MS);
    }
  });
}

export const watchFlights = () =>
  onNews(({ free }) => {
    if (!free || free.is_whole || prefersStillness()) return;
    if (lastDrop.ticket && free.answered === lastDrop.ticket) lastDrop.ticket = "";
    else free.events.filter((event) => event.source).forEach(show);
  });
