// Pictures of cards and pages, at the size at which they show. One that fails is tried again.
import { drawn, make } from "./dom.js";

const WIDTHS = [200, 400, 800, 1600, 3200];
const RETRY_MILLISECONDS = 1500;

/** @param {string} key @param {number} pixels Across, on the screen. */
export function addressOf(key, pixels) {
  return `pictures/${WIDTHS.find((width) => width >= pixels * devicePixelRatio) ?? WIDTHS.at(-1)}/${key}.png`;
}

/** @param {HTMLElement} image @param {number} zoom In pixels to the millimetre. */
export function sharpen(image, zoom) {
  const source = addressOf(image.dataset.key ?? "", Number(image.dataset.mm) * zoom);
  if (image.getAttribute("src") !== source) image.setAttribute("src", source);
}

/** @param {string} key @param {number} mm @param {number} zoom @param {string} alt */
export function picture(key, mm, zoom, alt) {
  const image = make("img", { alt, loading: "lazy", draggable: false });
  Object.assign(image.dataset, { key, mm });
  sharpen(image, zoom);
  return image;
}

/** @param {{ trim_path: string, safe_path: string }} side */
export const guides = (side) => [
  drawn("path", { class: "trim", d: side.trim_path }),
  drawn("path", { class: "safe", d: side.safe_path }),
];

/** @param {Side} side */
export const faultMarks = (side) =>
  side.faults.map(({ box: [x, y, width, height], message }) =>
    drawn("rect", { class: "fault", x, y, width: Math.max(width, 0), height: Math.max(height, 0) }, [
      drawn("title", {}, [message]),
    ]),
  );

document.addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLImageElement)) return;
    setTimeout(() => {
      if (target.isConnected && !target.naturalWidth) target.setAttribute("src", target.getAttribute("src") ?? "");
    }, RETRY_MILLISECONDS);
  },
  true,
);
