// The list of faults in every language. A click goes to the place.
import { ask, latest } from "./api.js";
import { button, byId, fill, make, pause, plural } from "./dom.js";
import { announce, sentence, withCode } from "./notices.js";
import { emit, go, mayEdit, place, shared } from "./state.js";

const FIRST_SHOWN = 200;
// Faults wait for a quiet moment, so that the card on the canvas comes first.
const QUIET_MILLISECONDS = { cards: 350, papers: 1200 };

/** @type {Fault[]} */
let faults = [];
let [showsAll, isChosenByHand] = [false, false];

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

/** @param {Fault} fault @returns {Partial<Place>} */
const inItsLanguage = ({ languages = [] }) =>
  languages[0] && !languages.includes(shared.session.lang ?? "") ? { lang: languages[0] } : {};

/** @param {Fault} fault */
function showOnCard(fault) {
  const isThere = !fault.card && place.card.startsWith(`${fault.set}/`);
  emit("select", fault.element ? [fault.element] : []);
  go({
    ...inItsLanguage(fault),
    tab: "design",
    side: fault.side ?? "face",
    ...(!isThere && { card: fault.card ?? `${fault.set}/`, deck: "" }),
  });
}

/** @param {Fault} fault */
function showInTable(fault) {
  emit("reveal-cell", fault);
  go({ ...inItsLanguage(fault), tab: "table", table: fault.set });
}

/** @param {Fault} fault */
export function faultItem(fault, leadsThere = true) {
  const { severity, file, line, message, hint, languages = [] } = fault;
  const [onCard, inTable] = [Boolean(fault.element || (fault.card && !fault.row)), Boolean(fault.row)];
  const ways = /** @type {[string, () => void][]} */ (
    [
      onCard && ["Show on the card", () => showOnCard(fault)],
      inTable && ["Show the cell", () => showInTable(fault)],
      fault.tab && !onCard && [`Show the ${fault.tab}`, () => go({ ...inItsLanguage(fault), tab: fault.tab })],
    ].filter((each) => each && leadsThere)
  );
  const only =
    languages.length && languages.length < (shared.session.languages?.length ?? 0)
      ? languages.map(languageName).join(", ")
      : "";
  const where = [
    [file, line].filter(Boolean).join(":"),
    fault.side === "back" && "back",
    only,
    fault.stops_build && "stops a build",
  ]
    .filter(Boolean)
    .join(" · ");
  const text = make("div", { onclick: ways[0]?.[1] }, [
    make("p", {}, withCode(message)),
    make("small", {}, [where && make("span", { className: "where" }, [where]), ...withCode(sentence(hint))]),
  ]);
  return make("li", { className: `${severity} ${ways.length ? "leads" : ""}` }, [
    text,
    ...ways.map(([label, way]) => button(label, way)),
  ]);
}

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  byId("faults").hidden = !isOpen;
  byId("tally").ariaExpanded = String(isOpen);
}

function show() {
  const counts = ["error", "warning", "note"].map(
    (kind) => /** @type {const} */ ([kind, faults.filter((each) => each.severity === kind).length]),
  );
  const parts = counts
    .filter(([, count]) => count)
    .map(([kind, count]) => make("span", { className: kind }, [plural(count, kind)]));
  fill(byId("tally"), parts.length ? parts : [make("span", { className: "fine" }, ["No faults"])]);
  const listed = showsAll ? faults : faults.slice(0, FIRST_SHOWN);
  const showAll = () => {
    showsAll = true;
    show();
  };
  const more =
    listed.length < faults.length &&
    make("li", {}, [`These are the first ${listed.length} of ${faults.length}.`, button("Show all", showAll)]);
  fill(byId("faults"), [...listed.map((each) => faultItem(each)), more]);
  // While editing, a list that opened by itself would move the canvas under the pointer.
  if (!isChosenByHand || !faults.length)
    setOpen(Boolean(counts[0][1] || (counts[1][1] && !mayEdit() && innerWidth > 700)));
  const stays =
    place.tab === "design" || place.tab === "table"
      ? ""
      : " What it spoils is shown in its last good version, if it had one.";
  announce("error", counts[0][1] ? [`The game has an error, listed below.${stays}`] : null);
  emit("faults", faults);
}

export const refreshFaults = latest(async (isStale) => {
  for (const [stage, wait] of Object.entries(QUIET_MILLISECONDS)) {
    await pause(wait);
    if (isStale() || !shared.session.game) return;
    /** @type {Fault[]} */
    const found = await ask("api/faults", stage === "papers" ? { papers: "" } : {});
    if (isStale()) return;
    const next = stage === "papers" ? found : [...found, ...faults.filter((each) => each.tab)];
    if (JSON.stringify(next) === JSON.stringify(faults) && byId("tally").childElementCount) continue;
    faults = next;
    show();
  }
});

byId("tally").onclick = () => {
  isChosenByHand = true;
  setOpen(byId("faults").hidden !== false && faults.length > 0);
};
