// The kinds of table, by the name that the server gives each.
import { FreeMenu, FreeTools } from "./free/tools.js";
import { FreeView } from "./free/view.js";
import { RulesMenu, RulesTools } from "./rules/tools.js";
import { RulesView } from "./rules/view.js";

/** @typedef {import("preact").FunctionComponent} Part */

/**
 * `View` fills the page below the bar. `Tools` stand in the bar, and `Menu` in its menu.
 * @type {Record<string, { title: string, View: Part, Tools: Part, Menu: Part }>}
 */
export const KINDS = {
  rules: { title: "With rules", View: RulesView, Tools: RulesTools, Menu: RulesMenu },
  free: { title: "Free table", View: FreeView, Tools: FreeTools, Menu: FreeMenu },
};
