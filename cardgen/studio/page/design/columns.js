// A column shows as ⟦Its heading⟧ in the fields, and as a template in the file.
import { model } from "./model.js";

const CELL = /\{\{\s*(card(?:\.[\p{L}\p{M}\p{N}_]+|\[(?:'[^']*'|"[^"]*")\]))\s*(?:\|\s*default\((?:''|"")\)\s*)?\}\}/gu;

export const columns = () => model.design.layout?.columns ?? [];
/** @param {Column} column */
export const tokenOf = ({ heading }) => `⟦${heading}⟧`;
/** @param {string} expression */
const columnIn = (expression) =>
  columns().find((each) => each.expression === expression.replaceAll('"', "'").toLowerCase());

/** @param {string} typed */
export const shownText = (typed) =>
  typed.replace(CELL, (whole, expression) => {
    const column = columnIn(expression);
    return column ? tokenOf(column) : whole;
  });

/** A column that was there before is written as it was. @param {string} shown @param {string} before */
export function typedText(shown, before) {
  return shown.replace(/⟦[^⟦⟧]*⟧/g, (token) => {
    const column = columns().find((each) => tokenOf(each) === token);
    const earlier = [...before.matchAll(CELL)].find(([, expression]) => columnIn(expression) === column);
    return column ? (earlier?.[0] ?? `{{ ${column.expression} }}`) : token;
  });
}

/** What a key is set to, to follow a column. @param {Key} key @param {Column} column */
export function following({ name, type }, { expression, is_colour }) {
  if (name === "when") return `${expression} != ""`;
  if (name === "for") return `value in ${expression} | split`;
  // Words such as "Beast" each get a steady colour of their own.
  return type === "colour" && !is_colour ? `{{ ${expression} | tint }}` : `{{ ${expression} }}`;
}

/** @param {string} formula */
export function summaryOf(formula) {
  const used = [...formula.matchAll(/card(?:\.[\p{L}\p{M}\p{N}_]+|\['[^']*'\])/gu)].map(([expression]) =>
    columnIn(expression),
  );
  const headings = new Set(used.flatMap((column) => column?.heading ?? []));
  return headings.size ? `From ${[...headings].join(", ")}` : "A formula";
}
