// Choosing a column, or a file of one's own.
import { edit } from "../store/edits.js";
import { Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icons.js";
import { chooseFiles } from "../ui/input.js";
import { columns } from "./columns.js";

/** A list that looks like a small button. @param {{ label: string, take: (column: DesignColumn) => unknown, showsLabel?: boolean }} props */
export function ColumnPicker({ label, take, showsLabel }) {
  const options = [["", "Column…"], ...columns().map(({ key, heading }) => [key, heading])];
  const set = (/** @type {string} */ chosen) =>
    columns()
      .filter(({ key }) => key === chosen)
      .forEach(take);
  return html`<span class="column-picker"
    ><${Icon} name="link" />${showsLabel && label}<${Select}
      aria-label=${label}
      title=${label}
      options=${options}
      value=""
      set=${set}
  /></span>`;
}

/** @param {string} kind @param {string} accept @returns {Promise<string | undefined>} What the game calls it. */
export async function upload(kind, accept) {
  const [file] = await chooseFiles(accept);
  return (await edit(`Add the ${kind} ${file.name}`, `add_${kind}`, {}, { file }))?.name;
}
