// A cell of effects is put together from lists, and shows as the sentence that it prints.
import { useEffect, useState } from "preact/hooks";
import { go } from "../store/address.js";
import { closeDialog, openDialog } from "../store/notices.js";
import { ask, problemOf, showingProgress } from "../store/server.js";
import { store } from "../store/store.js";
import { Button, Dialog, IconButton, Input, Select } from "../ui/controls.js";
import { html, withCode } from "../ui/html.js";
import { inWords, sentence } from "../ui/words.js";

/** @param {string} text @returns {Promise<EffectsCell>} */
const askAbout = (text) => ask("effects", { game: store.address.value.game, text });

/** As a cell holds them. @param {Texts[]} effects */
function typed(effects) {
  const word = (/** @type {string} */ text) => (/^[\p{L}\p{N}_ -]+$/u.test(text) ? text : JSON.stringify(text));
  const record = (/** @type {Texts} */ effect) =>
    Object.entries(effect).flatMap(([key, value]) => (value ? `${key}: ${word(value)}` : []));
  return effects.map((effect) => `{${record(effect).join(", ")}}`).join(", ");
}

/** With the values that it needs, kept from before where they still fit. @param {VerbOffer} verb @param {Texts} old @returns {Texts} */
function effectOf({ name, takes }, old = {}) {
  const values = takes.map(({ name: key, is_optional, choices }) => {
    const fits = old[key] && (!choices.length || choices.some(([value]) => value === old[key]));
    return [key, fits ? old[key] : is_optional ? "" : (choices[0]?.[0] ?? "1")];
  });
  return {
    do: name,
    ...Object.fromEntries(values),
    ...Object.fromEntries(["if", "when"].map((key) => [key, old[key] ?? ""])),
  };
}

/** @param {{ effect: Texts, cell: EffectsCell, set: (effect: Texts) => void }} props */
function EffectParts({ effect, cell: { verbs, modifiers }, set }) {
  const verb = (/** @type {string} */ name) => verbs.find((own) => own.name === name);
  const part = (/** @type {EffectValue} */ { name, is_optional, choices }) => {
    const own = {
      "aria-label": inWords(name),
      value: effect[name] ?? "",
      set: (/** @type {string} */ value) => set({ ...effect, [name]: value }),
    };
    return choices.length
      ? html`<${Select}
          key=${name}
          options=${[...(is_optional ? [["", `${inWords(name)}…`]] : []), ...choices]}
          ...${own}
        />`
      : html`<${Input}
          key=${name}
          type="number"
          placeholder=${name}
          title=${inWords(name)}
          required=${!is_optional}
          ...${own}
        />`;
  };
  return html`<${Select}
      aria-label="Verb"
      options=${verbs.map(({ name }) => [name, inWords(name)])}
      value=${effect.do}
      set=${(/** @type {string} */ name) => set(effectOf(verb(name) ?? verbs[0], effect))}
    />
    ${[...(verb(effect.do)?.takes ?? []), ...modifiers].map(part)}`;
}

/** @param {{ title: string, text: string, label: string, take: (text: string) => unknown }} props */
function EffectsDialog({ title, text, label, take }) {
  const [[cell, setCell], [effects, setEffects]] = [
    useState(/** @type {EffectsCell | null} */ (null)),
    useState(/** @type {Texts[] | null} */ (null)),
  ];
  const asked = effects ? typed(effects) : text;
  useEffect(() => {
    let isCurrent = true;
    showingProgress(askAbout(asked)).then(
      (found) => isCurrent && setCell(found),
      (fault) =>
        setCell({ effects: [], text, sentence: "", verbs: [], modifiers: [], problem: problemOf(fault).message }),
    );
    return () => void (isCurrent = false);
  }, [asked]);
  const shown = effects ?? cell?.effects ?? [];
  async function submit() {
    closeDialog();
    if (!effects) return;
    // A list in a YAML or JSON table keeps its brackets. If the server is away, the long form does as well.
    const shortest = () =>
      showingProgress(askAbout(asked)).then(
        (found) => found.text,
        () => asked,
      );
    take(text.startsWith("[") && asked ? `[${asked}]` : await shortest());
  }
  function toTheVerbs() {
    closeDialog();
    go({ tab: "game", section: "effects" });
  }
  return html`<${Dialog} title=${title} isWide submit=${submit}>
    <ol class="sentences">
      ${shown.map(
        (effect, index) =>
          html`<li class="sentence" aria-label="Effect ${index + 1}">
            <${EffectParts}
              effect=${effect}
              cell=${cell}
              set=${(/** @type {Texts} */ own) => setEffects(shown.with(index, own))}
            />
            <span class="row-tools">
              <${IconButton}
                icon="up"
                label="Move effect ${index + 1} up"
                disabled=${!index}
                run=${() => setEffects(shown.toSpliced(index - 1, 2, effect, shown[index - 1]))}
              />
              <${IconButton}
                icon="remove"
                label="Remove effect ${index + 1}"
                run=${() => setEffects(shown.toSpliced(index, 1))}
              />
            </span>
          </li>`,
      )}
    </ol>
    <p>
      <${Button} disabled=${!cell?.verbs.length} run=${() => cell && setEffects([...shown, effectOf(cell.verbs[0])])}
        >Add an effect<//
      >
    </p>
    <p class="prints ${cell?.problem ? "error" : ""}" role="status" dir="auto">
      ${cell?.problem ? withCode(sentence(cell.problem)) : cell?.sentence || (cell && !cell.verbs.length ? "The game has no verbs yet." : "This card does nothing.")}
    </p>
    <menu><${Button} class="apart" run=${toTheVerbs}>Edit the verbs<//><button class="primary">${label}</button></menu>
  <//>`;
}

/** @param {string} title @param {string} text @param {(text: string) => unknown} take */
export const chooseEffects = (title, text, take, label = "Done") =>
  openDialog(html`<${EffectsDialog} title=${title} text=${text} label=${label} take=${take} />`);
