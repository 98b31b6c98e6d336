// Texts as the page says, searches and sorts them.

/** Letters whose mark is no accent that could be taken off. @type {Texts} */
const PLAIN_LETTERS = { ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th" };
const NUMBER = /^[-+−]?\d+([.,]\d+)?$/;
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** `font_size` gives "Font size". @param {string} name */
export const inWords = (name) => name.charAt(0).toUpperCase() + name.slice(1).replace(/[_-]/g, " ");

/** @param {string} text */
export const sentence = (text) =>
  text && text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");

/** @param {string} text */
export const quoted = (text) => `“${text}”`;

/** A text, as an expression writes it. @param {string} text */
export const literal = (text) => `'${text.replace(/[\\']/g, "\\$&")}'`;

/** @param {string[]} names */
export const listed = (names, most = 6) =>
  names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");

/** For searching, where case, accents and spaces make no difference. @param {string} text */
export const loosely = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\s/g, "")
    .replace(/[øłđðħıßæœþ]/g, (letter) => PLAIN_LETTERS[letter]);

/** As headings are compared. @param {string} heading */
export const folded = (heading) => heading.toLowerCase().replace(/[\s_-]+/g, " ");

/** Numbers go by their value, with either decimal mark, and before any other text. @param {string} a @param {string} b */
export function compare(a, b) {
  const [first, second] = [a, b].map((text) =>
    NUMBER.test(text) ? Number(text.replace(",", ".").replace("−", "-")) : Infinity,
  );
  return first === second ? collator.compare(a, b) : first - second;
}

/** @param {string} tag */
export function languageName(tag) {
  try {
    const [own, english] = [tag, "en"].map(
      (lang) => new Intl.DisplayNames([lang], { type: "language" }).of(tag) ?? tag,
    );
    return own === english ? own : `${own} – ${english}`;
  } catch {
    return tag;
  }
}

/** @param {string} tag */
export const inEnglish = (tag) => languageName(tag).split(" – ").at(-1) ?? tag;

export const COMMON_LANGUAGES =
  "ar bn cs da de el en es fi fr he hi hu id it ja ko nb nl pl pt pt-BR ro ru sv ta th tr uk vi zh-Hans zh-Hant".split(
    " ",
  );
