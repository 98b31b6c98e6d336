// The Design tab: which card is on the canvas, and keeping all its parts up to date.
import { Refusal, allSaved, ask, isSaving, latest, showingProgress } from "../api.js";
import { all, byId, control, fill, make, pause } from "../dom.js";
import { explained, notify } from "../notices.js";
import { go, mayEdit, on, place, remember } from "../state.js";
import { drawInspector, isInUse } from "./inspector.js";
import { drawLayers } from "./layers.js";
import { currentCard, layerAt, model } from "./model.js";
import { useBack } from "./piece.js";
import { drawSelection, drawStage } from "./stage.js";

/** What a fault asks to have selected on the card that it leads to. @type {string[][] | null} */
let wanted = null;
let [isOutOfDate, aimedAt] = [false, 0];

function drawStepper() {
  const [{ cards, number, side, has_back }, list] = [model.design, byId("card")];
  const listed = JSON.stringify(cards);
  if (list.dataset.listed !== listed) {
    const groups = Map.groupBy(cards.entries(), ([, card]) => card.group);
    fill(
      list,
      [...groups].map(([label, own]) =>
        make(
          "optgroup",
          { label },
          own.map(([index, { name }]) => new Option(name, String(index))),
        ),
      ),
    );
    list.dataset.listed = listed;
  }
  control("card").value = String(number);
  byId("number").textContent = cards.length ? `${number + 1} of ${cards.length}` : "";
  for (const each of all("[data-side]")) {
    Object.assign(each, {
      ariaPressed: String(each.dataset.side === side),
      disabled: each.dataset.side === "back" && !has_back && !(mayEdit() && model.design.layout),
    });
  }
}

function drawPanels() {
  if (!mayEdit()) return;
  drawLayers();
  drawInspector();
}

export const refreshDesign = latest(async (isStale) => {
  await allSaved();
  const asked = { card: place.card, deck: place.deck, side: place.side, number: String(aimedAt) };
  /** @type {Design | Refusal} */
  const found = await showingProgress(ask("api/design", asked)).catch((fault) =>
    fault instanceof Refusal ? fault : Promise.reject(fault),
  );
  while (isInUse() && !isStale()) await pause(50);
  if (isStale() || isSaving() || (isOutOfDate = model.isDragging)) return;
  if (found instanceof Refusal || !found.shown) {
    const none =
      found instanceof Refusal
        ? explained(found.problem)
        : [
            found.cards.length
              ? "This card cannot be drawn until the error below is mended."
              : "There are no cards yet. Add a row in the Table.",
          ];
    fill(byId("no-piece"), none);
    if (found instanceof Refusal && model.design.shown) return;
  }
  const [earlier, earlierSide] = [currentCard(), model.design.side];
  model.design = found instanceof Refusal ? { cards: [], number: 0, stamp: "", since: 0 } : found;
  const card = currentCard();
  const isSameLayout = card?.set === earlier?.set && model.design.side === earlierSide;
  model.selection = (wanted ?? (isSameLayout ? model.selection : [])).filter(layerAt);
  model.isCropping &&= model.selection.length > 0;
  [wanted, aimedAt] = [null, model.design.number];
  if (card) remember({ card: card.key, deck: card.deck });
  const picture = drawStage();
  await pause(0); // The request for the picture leaves before the panels are made.
  drawStepper();
  drawPanels();
  await showingProgress(picture);
});

/** @param {number} number */
function showCard(number) {
  const card = model.design.cards.at(number % model.design.cards.length);
  if (!card) return;
  aimedAt = model.design.cards.indexOf(card);
  go({ card: card.key, deck: card.deck });
}

on("step", (by) => showCard(aimedAt + by));
on("select", (paths) => (wanted = paths));
on("selected", () => {
  drawSelection();
  drawLayers();
  drawInspector(true);
});
on("drag-ended", (isCancelled) => (isOutOfDate || isCancelled) && !isSaving() && refreshDesign());
on("session", () => model.design.shown && !model.selection.length && !isInUse() && drawPanels());
byId("previous").onclick = () => showCard(aimedAt - 1);
byId("next").onclick = () => showCard(aimedAt + 1);
byId("card").onchange = () => showCard(Number(control("card").value));
for (const each of all("[data-side]")) {
  each.onclick = () =>
    each.dataset.side === "back" && !model.design.has_back
      ? notify("These cards have no back.", "Add a back", () => useBack("card-back"))
      : go({ side: each.dataset.side });
}
