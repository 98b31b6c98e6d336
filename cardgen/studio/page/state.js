// Where the page is, kept in its address so that a reload comes back to it, and what all its parts share.

/** @type {Place} */
export const place = {
  tab: "",
  game: "",
  lang: "",
  search: "",
  set: "",
  table: "",
  card: "",
  deck: "",
  side: "",
  backs: "",
  guides: "",
  zoom: "",
  ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))),
};

export const shared = {
  /** @type {Session} */
  session: { game: "", games: [], stamp: "", since: 0 },
  choices: /** @type {Choices} */ ({}),
};

export const mayEdit = () => Boolean(shared.session.token && !shared.session.is_bundled);

/** @type {Map<string, ((detail: any) => unknown)[]>} */
const listeners = new Map();

/** @param {string} name @param {(detail: any) => unknown} listener */
export function on(name, listener) {
  listeners.set(name, [...(listeners.get(name) ?? []), listener]);
}

/** @param {string} name @param {unknown} [detail] */
export function emit(name, detail) {
  for (const listener of listeners.get(name) ?? []) listener(detail);
}

/** Without telling anyone. @param {Partial<Place>} changes */
export function remember(changes) {
  Object.assign(place, changes);
  const hash = `#${new URLSearchParams(Object.entries(place).filter(([, value]) => value))}`;
  if (hash !== location.hash) history.replaceState(null, "", hash);
}

/** @param {Partial<Place>} changes */
export function go(changes) {
  remember(changes);
  emit("moved", changes);
}
