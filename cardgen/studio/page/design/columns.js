// A column shows as ⟦Its heading⟧ in the fields, and as a template in the file.
import { layout } from "./model.js";

const CELL =
  /\{\{\s*((?:describe\()?card(?:\.[\p{L}\p{M}\p{N}_]+|\[(?:'[^']*'|"[^"]*")\])\)?)\s*(?:\|\s*default\((?:''|"")\)\s*)?\}\}/gu;

export const columns = () => layout.value?.columns ?? [];
/** @param {DesignColumn} column */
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

/** What a key is set to, to follow a column. @param {Key} key @param {DesignColumn} column */
export function following({ name }, { expression }) {
  if (name === "when") return `${expression} != ""`;
  if (name === "for") return `value in ${expression} | split`;
  return `{{ ${expression} }}`;
}

/** @param {string} formula */
function columnsIn(formula) {
  const expressions = formula.match(/card(?:\.[\p{L}\p{M}\p{N}_]+|\['[^']*'\])/gu) ?? [];
  return [...new Set(expressions.flatMap((expression) => columnIn(expression) ?? []))];
}

/** @param {string} formula */
export function summaryOf(formula) {
  const headings = columnsIn(formula).map(({ heading }) => heading);
  return headings.length ? `From ${headings.join(", ")}` : "A formula";
}

/** The column of words whose values a colour follows. @param {string} formula */
export const colouringColumn = (formula) =>
  /\| tint\b/.test(formula) ? columnsIn(formula).findLast(({ swatches }) => swatches.length) : undefined;
