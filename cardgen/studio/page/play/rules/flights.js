// Pieces fly from where they lay to where they lie now, and their neighbours slide aside.

const MOST_FLIGHTS = 14;
const EASING = "cubic-bezier(0.3, 0, 0.2, 1)";

/** The zones that were shuffled or rolled, and the pieces that the log names. @typedef {{ shaken: string[], named: string[] }} Accents */
/** @typedef {{ box: DOMRect, side: Element | null }} Spot */

/** @type {{ moves: SceneMove[], starts: (Spot | null)[], accents: Accents, places: Map<Element, DOMRect>, duration: number } | null} */
let planned = null;

const pieces = () => [...document.querySelectorAll("#felt .piece, #dock .piece")];

/** The piece that stands for a move's card in a zone, or else the zone, or its owner. @param {string} zone @param {string} look @param {Set<Element>} taken */
function elementIn(zone, look, taken) {
  const inZone = pieces().filter((piece) => piece.getAttribute("data-in") === zone);
  const alike = inZone.filter((piece) => piece.getAttribute("data-look") === look);
  const found =
    alike.findLast((piece) => !taken.has(piece)) ?? alike[0] ?? (zone === "attached" ? null : inZone.at(-1));
  if (found) taken.add(found);
  const seat = zone.split("/").at(-1);
  return (
    found ??
    document.querySelector(`[data-zone="${CSS.escape(zone)}"]:not([data-zone=attached]) .pieces`) ??
    document.querySelector(`[data-seat="${CSS.escape(seat ?? "")}"] .avatar`)
  );
}

/** @param {Element | null} element @returns {Spot | null} */
const spotOf = (element) => element && { box: element.getBoundingClientRect(), side: element.querySelector(".side") };

/** Before the table is drawn anew. @param {SceneMove[]} all @param {Accents} accents @param {number} duration */
export function prepareFlights(all, accents, duration) {
  if (!duration || document.hidden || matchMedia("(prefers-reduced-motion)").matches) return;
  const [moves, taken] = [all.slice(-MOST_FLIGHTS), new Set()];
  const starts = moves.map(({ source, look }) => spotOf(elementIn(source, look, taken)));
  const places = new Map(pieces().map((piece) => [piece, piece.getBoundingClientRect()]));
  planned = { moves, starts, accents, places, duration };
}

/** @param {DOMRect} box */
const centreOf = (box) => [box.x + box.width / 2, box.y + box.height / 2];

/** @param {Spot} start @param {Element} target @param {SceneMove} move @param {KeyframeAnimationOptions} timing */
function fly(start, target, move, timing) {
  const end = /** @type {Spot} */ (spotOf(target));
  const showsIt = target.getAttribute("data-look") === move.look;
  const side = (showsIt ? end.side : (start.side ?? end.side))?.cloneNode(true);
  const isOnAPiece = target.matches(".piece");
  const width = isOnAPiece ? end.box.width : start.box.width * 0.6;
  if (!side || !width) return;
  const ghost = Object.assign(document.createElement("div"), { className: "ghost" });
  ghost.style.width = `${width}px`;
  document.body.appendChild(ghost).append(side);
  const at = (/** @type {DOMRect} */ box, /** @type {number} */ scale) => {
    const [x, y] = centreOf(box);
    return `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale})`;
  };
  const flight = ghost.animate(
    [
      { transform: at(start.box, start.side ? start.box.width / width : 0.5), opacity: 1 },
      { opacity: 1, offset: 0.85 },
      { transform: at(end.box, 1), opacity: showsIt ? 1 : 0 },
    ],
    { ...timing, fill: "both" },
  );
  flight.onfinish = flight.oncancel = () => ghost.remove();
  if (showsIt && !target.matches(".stacked"))
    target.animate({ opacity: [0, 0] }, Number(timing.delay) + Number(timing.duration));
}

/** After the table has been drawn anew. */
export function startFlights() {
  if (!planned) return;
  const { moves, starts, accents, places, duration } = planned;
  planned = null;
  const taken = new Set();
  const targets = moves.map(({ to, look }) => elementIn(to, look, taken));
  const shifts = pieces().map(
    (piece) => /** @type {const} */ ([piece, places.get(piece), piece.getBoundingClientRect()]),
  );
  const gap = Math.min(140, duration / moves.length);
  for (const [index, move] of moves.entries()) {
    const [start, target] = [starts[index], targets[index]];
    if (start && target) fly(start, target, move, { duration, delay: index * gap, easing: EASING });
  }
  for (const [piece, before, now] of shifts) {
    if (!before || Math.hypot(before.x - now.x, before.y - now.y) < 2) continue;
    const transform = [`translate(${before.x - now.x}px, ${before.y - now.y}px)`, "none"];
    piece.animate({ transform }, { duration: duration * 0.6, easing: EASING });
  }
  stress(accents, duration);
}

/** @param {Accents} accents @param {number} duration */
function stress({ shaken, named }, duration) {
  for (const [index, target] of named.entries()) {
    const glow = { scale: [1, 1.12, 1], filter: ["none", "drop-shadow(0 0 12px #fff)", "none"] };
    const piece = document.querySelector(`#felt .cards[data-target="${target}"]`);
    piece?.animate(glow, { duration: 1.4 * duration, delay: Math.min(index, 2) * duration * 0.4 });
  }
  for (const piece of pieces().filter((piece) => shaken.includes(piece.getAttribute("data-in") ?? ""))) {
    const rotate = piece.matches(".dice") ? ["-200deg", "20deg", "0deg"] : ["0deg", "-7deg", "6deg", "-4deg", "0deg"];
    piece.firstElementChild?.animate({ rotate }, { duration, easing: "ease-out" });
  }
}
