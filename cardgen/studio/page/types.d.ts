// The page's own types. Those of the server's answers are in answers/.

type Plain = string | Plain[] | { [key: string]: Plain };
type Box = number[];
type Values = Record<string, unknown>;
type Texts = Record<string, string>;
type Child = import("preact").ComponentChildren;
/** Keys of game.yaml, and places in its lists. */
type SettingPath = (string | number)[];
type Point = { x: number; y: number };

/** All that a reload, Back or a second tab must come back to. `rows` is the search in the table. */
interface Address {
  game: string;
  tab: string;
  lang: string;
  card: string;
  deck: string;
  side: string;
  table: string;
  rows: string;
  sort: string;
  set: string;
  search: string;
  backs: string;
  guides: string;
  zoom: string;
  section: string;
  of: string;
  by: string;
}

/** The last answer to a question stays while the next is on its way, and while there is a problem. */
interface Loaded<T> {
  value?: T;
  asked?: Texts;
  problem?: Problem;
}

/** Without `before` it adds a row, and without `after` it removes one. `seen` finds the row after a restart. */
interface RowChange {
  row: string;
  seen: Texts;
  before: Texts | null;
  after: Texts | null;
  follows?: string | null;
}

/** It is plain data, so that it can outlast a reload. */
interface PendingEdit {
  request: string;
  game: string;
  action: "edit" | "undo" | "redo";
  values: Values;
  /** What would be lost if it is refused. */
  typed?: string;
  /** The names of its rows and columns by their ids, for the message if it is refused. */
  names?: Texts;
  /** Where its elements will be. */
  placed?: Placed[];
  file?: File;
  /** The answer that will show it, if that is not the design's or the table's. */
  shownIn?: "settings" | "translations";
  isSent?: boolean;
  /** Once it is saved. */
  version?: number;
}

interface Action {
  label: string;
  run: () => unknown;
}
interface Notice {
  /** A notice replaces an earlier one of the same key. */
  key: string;
  kind: "note" | "error" | "unsaved";
  text: string;
  hint?: string;
  lines?: string[];
  actions?: Action[];
}

/** Something typed that is not yet an edit. */
interface Draft {
  commit: () => void;
}

interface ShownRow extends TableRow {
  /** It has gone, but keeps its place for now, so that nothing moves under the pointer. */
  isRemoved?: boolean;
  /** The blank one at the end, which becomes a card when it is typed in. */
  isNew?: boolean;
}
interface CellPlace {
  row: string;
  column: string;
}
interface CellDraft extends CellPlace {
  /** The row and the version as they were when the typing began. */
  seen: ShownRow;
  since: number;
  /** After F2 or a double click, the arrow keys move in the text and not to another cell. */
  keepsArrows: boolean;
}

interface CopiedElements {
  elements: Record<string, Record<string, Plain>>;
  palette: Texts;
  styles: Record<string, Plain>;
  dpi: number | null;
}
