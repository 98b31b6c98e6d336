// Pictures that are dropped on a card.
import { ask, edit } from "../api.js";
import { takeDrops } from "../dom.js";
import { mayEdit, on } from "../state.js";
import { elementAt } from "./gestures.js";
import { currentCard, editLayout, flattened, isTemplate, layerAt, model } from "./model.js";
import { pointOf, stage } from "./stage.js";

export const PICTURES = ".png,.jpg,.jpeg,.webp,.svg,.gif,.tif,.tiff,.bmp";

/** The first picture that differs from card to card. @param {Layer[]} layers */
const artIn = (layers) =>
  flattened(layers).find(({ kind, values }) => kind === "image" && isTemplate(values.image))?.path ?? null;

/** @param {File | undefined} file @param {string[] | null} path The image to fill, or null to make one. */
export const giveArt = (file, path) =>
  file && editLayout("Add a picture", "give_art", { card: currentCard()?.key, path }, { file });

takeDrops(
  stage,
  ([file, ...others], event) => {
    const images = (/** @type {boolean} */ varies) =>
      elementAt(
        pointOf(event),
        ({ path }) => layerAt(path)?.kind === "image" && isTemplate(layerAt(path)?.values.image) === varies,
      )?.path;
    if (others.length)
      for (const each of [file, ...others]) edit(model.design, "Add a picture", "add_picture", {}, { file: each });
    else giveArt(file, images(true) ?? artIn(model.design.layout?.layers ?? []) ?? images(false) ?? null);
  },
  () => mayEdit() && Boolean(model.design.layout),
);

on("dropped-on-card", async (/** @type {{ card: Card, file: File }} */ { card, file }) => {
  /** @type {Design} */
  const design = await ask("api/design", { card: card.key, deck: card.deck });
  const values = { set: card.set, side: "face", card: card.key, path: artIn(design.layout?.layers ?? []) };
  edit(design, "Add a picture", "give_art", values, { file });
});
