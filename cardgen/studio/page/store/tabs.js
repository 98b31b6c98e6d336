// The tabs, in their order. `frame/app.js` has the view of each.

/**
 * A line is drawn between groups. A tab that `needsStudio` is not in `preview`.
 * @type {{ name: string, icon: string, group: "make" | "look" | "try", needsStudio?: boolean }[]}
 */
export const TABS = [
  { name: "design", icon: "shape", group: "make" },
  { name: "table", icon: "link", group: "make" },
  { name: "game", icon: "box", group: "make", needsStudio: true },
  { name: "rules", icon: "steps", group: "make", needsStudio: true },
  { name: "rulebook", icon: "book", group: "make" },
  { name: "languages", icon: "globe", group: "make", needsStudio: true },
  { name: "cards", icon: "cards", group: "look" },
  { name: "sheets", icon: "grid", group: "look" },
  { name: "balance", icon: "chart", group: "try", needsStudio: true },
  { name: "play", icon: "play", group: "try", needsStudio: true },
];

/** @param {boolean} isStudio */
export const tabsOf = (isStudio) => TABS.filter(({ needsStudio }) => isStudio || !needsStudio);

/** @param {string} name @param {boolean} isStudio */
export const isTab = (name, isStudio) => tabsOf(isStudio).some((known) => known.name === name);
