// game.yaml as the page shows it: the server's values, with the edits that are on their way.
import { computed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { edit, editsAfter } from "../store/edits.js";
import { loaded, store } from "../store/store.js";

export const settings = computed(() => store.settings.value.value);
export const firstLanguage = () => loaded.value?.languages[0] ?? "en";

/** The settings are asked for only while something shows them. False until they are there. */
export function useSettings() {
  useEffect(() => {
    store.settingsUsers.value += 1;
    return () => void (store.settingsUsers.value -= 1);
  }, []);
  return Boolean(settings.value && store.form.value.value);
}

/** @param {Plain | undefined | null} value @returns {value is Record<string, Plain>} */
export const isMapping = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);
/** @param {Plain | undefined} value @returns {Record<string, Plain>} */
export const asMapping = (value) => (isMapping(value) ? value : {});
/** A single value stands for a list of one. @param {Plain | undefined} value @returns {Plain[]} */
export const asList = (value) => (Array.isArray(value) ? value : value ? [value] : []);

/** @param {Plain | undefined} whole @param {SettingPath} path @param {(old: Plain | undefined) => Plain | null} changed @returns {Plain | null} */
function withChange(whole, [step, ...rest], changed) {
  if (step === undefined) return changed(whole);
  if (typeof step === "number") {
    const part = withChange(asList(whole)[step], rest, changed);
    return asList(whole).toSpliced(step, 1, ...(part === null ? [] : [part]));
  }
  const [mapping, part] = [{ ...asMapping(whole) }, withChange(asMapping(whole)[step], rest, changed)];
  if (part === null) delete mapping[step];
  else mapping[step] = part;
  return mapping;
}

/** @param {Plain} whole @param {Values} values Of an edit. */
function withEdit(whole, values) {
  const [path, value] = [/** @type {SettingPath} */ (values.path), /** @type {Plain} */ (values.value)];
  if (values.do === "set_setting") return withChange(whole, path, () => value);
  const [list, index] = [path?.slice(0, -1), Number(path?.at(-1))];
  if (values.do === "insert_item") return withChange(whole, list, (old) => asList(old).toSpliced(index, 0, value));
  if (values.do !== "move_item") return whole;
  return withChange(whole, list, (old) =>
    asList(old).toSpliced(index, 1).toSpliced(Number(values.to), 0, asList(old)[index]),
  );
}

const values = computed(() =>
  editsAfter(settings.value?.version ?? 0).reduce(
    (whole, pending) => withEdit(whole, pending.values) ?? {},
    /** @type {Plain} */ (settings.value?.values ?? {}),
  ),
);

/** @param {SettingPath} path @returns {Plain | undefined} */
export const valueAt = (path) =>
  path.reduce(
    (whole, step) => (typeof step === "number" ? asList(whole)[step] : asMapping(whole)[step]),
    /** @type {Plain | undefined} */ (values.value),
  );

/** @param {SettingPath} path @returns {SettingForm} */
export const formAt = (path) =>
  path.reduce(
    (form, step) => form.fields.find(({ name }) => name === step) ?? form.item ?? form,
    /** @type {SettingForm} */ (store.form.value.value),
  );

/** @param {string} label @param {string} name @param {Values} values */
export const editGame = (label, name, values, typed = "") =>
  edit(label, name, { since: settings.value?.version, ...values }, { typed, shownIn: "settings" });

/** It knows the value that it replaces, as that is now. Null takes the setting away. @param {SettingPath} path @param {string} label */
export function setter(path, label) {
  const [was, since] = [valueAt(path) ?? null, settings.value?.version];
  return (/** @type {Plain | null} */ value) =>
    editGame(label, "set_setting", { path, value, was, since }, typeof value === "string" ? value : "");
}

/** Each is a name and its title. @param {string[]} kinds @returns {string[][]} */
export const namesOf = (...kinds) =>
  kinds.flatMap((kind) =>
    kind === "card"
      ? (settings.value?.sets ?? []).flatMap(({ cards }) => cards.map(({ called, title }) => [called, title]))
      : (settings.value?.names[kind] ?? []).map(({ name, title }) => [name, title]),
  );

/** @param {string | undefined} name */
export const setOverview = (name) => settings.value?.sets.find((set) => set.name === name);
