// A board, with the zones that lie on it.
import { html } from "../../ui/html.js";
import { Side } from "../looks.js";
import { marksOf } from "./choosing.js";
import { Zone } from "./zones.js";

/** With several places, each player's zone takes one, and a shared zone deals its pieces round them. @param {SceneZone} zone */
function partsOf(zone) {
  const places = zone.on_board?.places ?? [];
  if (zone.owner !== null || places.length < 2) return [{ zone, place: places[(zone.owner ?? 0) % places.length] }];
  return places.map((place, index) => {
    const pieces = zone.is_open ? zone.pieces.filter((_, at) => at % places.length === index) : [];
    return { zone: { ...zone, pieces, count: Math.ceil((zone.count - index) / places.length) }, place };
  });
}

/** @param {{ look: Look, zones: SceneZone[] }} props */
export function Board({ look, zones }) {
  const [width, height] = look.size;
  const shown = zones.flatMap(partsOf).filter(({ zone }) => zone.count > 0 || marksOf(`zone:${zone.id}`).legal);
  return html`<div class="board" style=${{ "--ratio": width / height, "--board-mm": width }}>
    <${Side} look=${look} isLarge />
    ${[...Map.groupBy(shown, ({ place }) => place.join()).values()].map((parts) => {
      const [x, y] = parts[0].place;
      return html`<div class="place" style=${{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}>
        ${parts.map(({ zone }) => html`<${Zone} zone=${zone} />`)}
      </div>`;
    })}
  </div>`;
}
