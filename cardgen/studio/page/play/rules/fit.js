// Finds the largest size of card at which the whole table fits its box.

const [SMALLEST, LARGEST] = [68, 290]; // A card's longer side, in pixels. Below the smallest, the table scrolls.
const WORTH_GROWING = 1.2;

/** It grows only by a good step, so that the table does not breathe with every move. @param {HTMLElement} felt */
export function fit(felt, isFresh = false) {
  function fitsAt(/** @type {number} */ size) {
    felt.style.setProperty("--fit", `${size}px`);
    const content = /** @type {HTMLElement} */ (felt.firstElementChild);
    return content.offsetHeight <= felt.clientHeight + 1 && content.scrollWidth <= felt.clientWidth + 1;
  }
  const largest = Math.max(Math.min(LARGEST, innerWidth * 0.42, innerHeight * 0.27), SMALLEST);
  const current = parseFloat(felt.style.getPropertyValue("--fit"));
  const stillFits = !isFresh && fitsAt(current);
  if (stillFits && (current * WORTH_GROWING > largest || !fitsAt(current * WORTH_GROWING))) return void fitsAt(current);
  let [low, high] = [SMALLEST, largest];
  while (high - low > 6) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  fitsAt(Math.max(low * 0.97, SMALLEST));
}
