// Text from the game only ever goes into text nodes and attributes, never into HTML.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
export const control = (id) => /** @type {HTMLInputElement} */ (byId(id));
/** @param {string} selector @param {ParentNode} within */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
/** `font_size` gives "Font size". @param {string} name */
export const inWords = (name) => name.charAt(0).toUpperCase() + name.slice(1).replace(/[_-]/g, " ");

/** For searching, where case, accents and spaces make no difference. @param {string} text */
export const loosely = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\s/g, "");

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {Child[]} children
 * @param {Record<string, number | string>} variables Of CSS.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, children = [], variables = {}) {
  const element = document.createElement(tag);
  Object.assign(/** @type {object} */ (element), /** @type {object} */ (properties));
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, String(value));
  if (children.length) fill(element, children);
  return element;
}

/** An SVG element. @param {string} tag @param {Record<string, number | string>} attributes @param {Child[]} children */
export function drawn(tag, attributes, children = []) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  fill(element, children);
  return element;
}

/** @param {string} text @param {() => unknown} action */
export const button = (text, action, className = "") =>
  make("button", { type: "button", className, onclick: () => action() }, [text]);

/** @param {HTMLElement} select @param {string[][]} options Each a value and its text. @param {string} chosen */
export function offer(select, options, chosen) {
  const listed = JSON.stringify(options);
  // Replacing the options would close a list that is open.
  if (select.dataset.listed !== listed)
    fill(
      select,
      options.map(([value, text]) => new Option(text, value)),
    );
  select.dataset.listed = listed;
  return Object.assign(/** @type {HTMLSelectElement} */ (select), { value: chosen });
}

/** @param {string} accept @returns {Promise<File | undefined>} */
export function chooseFile(accept) {
  return new Promise((done) => {
    const input = make("input", { type: "file", accept, onchange: () => done(input.files?.[0]) });
    input.click();
  });
}

/** @param {HTMLElement} target @param {(files: File[], event: DragEvent) => unknown} take @param {() => boolean} isOpen */
export function takeDrops(target, take, isOpen) {
  target.addEventListener("dragover", (event) => {
    if (isOpen() && event.dataTransfer?.types.includes("Files")) target.classList.add("dropping");
  });
  target.addEventListener("dragleave", () => target.classList.remove("dropping"));
  target.addEventListener("drop", (event) => {
    target.classList.remove("dropping");
    if (isOpen() && event.dataTransfer?.files.length) take([...event.dataTransfer.files], event);
  });
}

/** Whether keys go to a field. @param {EventTarget | null} target */
export const isTyping = (target) =>
  target instanceof HTMLElement &&
  target.matches("textarea, select, input:not([type=checkbox], [type=range], [type=color])");

/** Whether a field inside holds something that is not saved yet. @param {HTMLElement} within */
export function hasDraft(within) {
  const field = document.activeElement;
  const isField =
    field instanceof HTMLTextAreaElement || (field instanceof HTMLInputElement && field.type !== "checkbox");
  return isField && within.contains(field) && field.value !== field.defaultValue;
}
