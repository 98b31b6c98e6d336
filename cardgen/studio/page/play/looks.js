// A piece's printed side, and the same enlarged.
import { classes, html } from "../ui/html.js";
import { Dialog } from "./controls.js";
import { store } from "./store.js";

/** @param {Look} look @param {"small" | "large"} size */
export const pictureOf = (look, size = "small") => `/play/pictures/${size}/${look.picture}`;

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** Resolves when their pictures are ready to be shown. @param {Look[]} looks */
export function load(looks) {
  for (const look of looks.filter(({ picture }) => picture && !loading.has(picture))) {
    const image = Object.assign(new Image(), { src: pictureOf(look) });
    loading.set(
      look.picture,
      image.decode().then(
        () => image,
        () => loading.delete(look.picture),
      ),
    );
  }
  return Promise.all(looks.map(({ picture }) => loading.get(picture)));
}

/** It is as wide as its parent. The name shows until the picture has come. @param {{ look: Look, isLarge?: boolean }} props */
export function Side({ look, isLarge = false }) {
  const names = classes({ side: true, [look.kind]: true, plain: !look.picture, "cut-out": look.is_cut_out });
  return html`<span class=${names} style=${{ aspectRatio: look.size.join(" / ") }} data-name=${look.name}>
    ${look.picture && html`<img key=${look.picture} src=${pictureOf(look)} alt=${look.name} draggable=${false} />`}
    ${look.picture && isLarge && html`<img key="large ${look.picture}" src=${pictureOf(look, "large")} alt="" draggable=${false} />`}
  </span>`;
}

/** @param {Look} look @param {import("preact").ComponentChild} [details] */
export const enlarge = (look, details) => void (store.enlarged.value = { look, details });

export function Enlarged() {
  const shown = store.enlarged.value;
  if (!shown) return null;
  const close = () => void (store.enlarged.value = null);
  const [width, height] = shown.look.size;
  return html`<${Dialog} title=${shown.look.name} class="enlarged" close=${close}>
    <div class=${shown.look.kind} style=${{ "--ratio": width / height }} onClick=${close}>
      <${Side} look=${shown.look} isLarge />
    </div>
    ${shown.details}
  <//>`;
}
