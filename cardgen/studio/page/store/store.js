// All that the page knows. Components draw from it, and change it through the other modules of this folder.
import { computed, signal } from "@preact/signals";

/** @type {Address} */
export const NOWHERE = {
  game: "",
  tab: "",
  lang: "",
  card: "",
  deck: "",
  side: "",
  table: "",
  rows: "",
  sort: "",
  set: "",
  search: "",
  backs: "",
  guides: "",
  zoom: "",
  section: "",
  of: "",
  by: "",
};

/** @template T @typedef {import("@preact/signals").Signal<T>} Signal */

export const store = {
  address: signal(NOWHERE),
  /** A page is locked if it does not have the token. @type {Signal<"opening" | "open" | "away" | "locked">} */
  connection: signal(/** @type {"opening"} */ ("opening")),
  news: signal(/** @type {News | null} */ (null)),
  /** How many answers the page is waiting for. */
  loading: signal(0),

  // What the server has answered.
  session: signal(/** @type {Loaded<Session>} */ ({})),
  choices: signal(/** @type {Loaded<Choices>} */ ({})),
  offers: signal(/** @type {Loaded<Offers>} */ ({})),
  design: signal(/** @type {Loaded<Design>} */ ({})),
  table: signal(/** @type {Loaded<Table>} */ ({})),
  gallery: signal(/** @type {Loaded<Gallery>} */ ({})),
  sheets: signal(/** @type {Loaded<PaperPages>} */ ({})),
  rulebook: signal(/** @type {Loaded<PaperPages>} */ ({})),
  faults: signal(/** @type {Loaded<Fault[]>} */ ({})),
  form: signal(/** @type {Loaded<SettingForm>} */ ({})),
  settings: signal(/** @type {Loaded<GameSettings>} */ ({})),
  rules: signal(/** @type {Loaded<RulesOffer>} */ ({})),
  rulebookText: signal(/** @type {Loaded<RulebookText>} */ ({})),
  translations: signal(/** @type {Loaded<Translations>} */ ({})),
  stats: signal(/** @type {Loaded<Findings>} */ ({})),
  /** How many parts of the page show the game's settings just now. */
  settingsUsers: signal(0),

  // What the designer has done.
  draft: signal(/** @type {Draft | null} */ (null)),
  /** Those that are not saved yet, and those that the answers above do not show yet. */
  edits: signal(/** @type {PendingEdit[]} */ ([])),
  hasSaved: signal(false),
  notices: signal(/** @type {Notice[]} */ ([])),
  dialog: signal(/** @type {Child} */ (null)),
  /** The forms' choices for this game, by command. */
  jobChoices: signal(/** @type {Record<string, Texts>} */ ({})),
  isStarting: signal(false),
  /** The draw whose chance the Balance tab works out. */
  drawQuestion: signal(/** @type {Texts} */ ({})),

  canvas: {
    selection: signal(/** @type {string[][]} */ ([])),
    /** Where the elements under the pointer are just now. */
    dragged: signal(/** @type {Placed[]} */ ([])),
    hovered: signal(/** @type {Placed | undefined} */ (undefined)),
    /** The lines that a drag clings to, across and down, or the box that it encircles. */
    aids: signal(/** @type {{ lines?: (number | undefined)[], marquee?: Box }} */ ({})),
    /** A drag then moves the picture inside its box. */
    isCropping: signal(false),
    /** In pixels to the millimetre, or 0 to fit the window. */
    zoom: signal(0),
    room: signal([0, 0]),
    copied: signal(/** @type {CopiedElements | null} */ (null)),
    /** The label of the inspector's field that is to get the focus. */
    wantedField: signal(""),
  },

  grid: {
    shown: signal(/** @type {ShownRow[]} */ ([])),
    /** The two corners of the selection. Typing goes to the cursor. */
    cursor: signal(/** @type {CellPlace | null} */ (null)),
    corner: signal(/** @type {CellPlace | null} */ (null)),
    typing: signal(/** @type {CellDraft | null} */ (null)),
    /** A fault whose cell the cursor is to go to, once the table is there. */
    wanted: signal(/** @type {Fault | null} */ (null)),
  },
};

export const game = computed(() => store.session.value.value?.game ?? null);
export const loaded = computed(() => game.value?.loaded ?? null);
export const isStudio = computed(() => Boolean(store.session.value.value?.is_studio));
export const mayEdit = computed(() => isStudio.value && game.value?.is_bundled === false);
export const gameId = computed(() => store.address.value.game);
export const tab = computed(() => store.address.value.tab);
export const unsaved = computed(() => store.edits.value.filter((edit) => !edit.version));

export const newId = () => crypto.randomUUID();

/** @param {string | undefined} name */
export const setNamed = (name) => loaded.value?.sets.find((set) => set.name === name);
