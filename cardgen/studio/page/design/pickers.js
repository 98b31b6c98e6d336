// Choosing a column, an icon or a font of one's own.
import { ask, edit, latest } from "../api.js";
import { button, chooseFile, fill, make } from "../dom.js";
import { icon } from "../icons.js";
import { dialog, openDialog } from "../notices.js";
import { addressOf } from "../pictures.js";
import { columns } from "./columns.js";
import { model } from "./model.js";

/** A list that looks like a small button. @param {string} label @param {(column: Column) => unknown} take */
export function columnPicker(label, take) {
  const options = [
    new Option("Column…", "", true, true),
    ...columns().map(({ key, heading }) => new Option(heading, key)),
  ];
  const list = make("select", { ariaLabel: label, title: label }, options);
  list.onchange = () => {
    const column = columns().find(({ key }) => key === list.value);
    list.value = "";
    if (column) take(column);
  };
  return make("span", { className: "column-picker" }, [icon("link"), list]);
}

/** @param {string} name @param {string} accept @returns {Promise<string | undefined>} What the game calls it. */
export async function upload(name, accept) {
  const file = await chooseFile(accept);
  return file && (await edit(model.design, `Add ${name}`, `add_${name}`, {}, { file }))?.name;
}

/** @returns {Promise<string>} Never, if the dialog is closed. */
export function chooseIcon() {
  return new Promise((done) => {
    const take = (/** @type {string | undefined} */ name) => {
      dialog.close();
      if (name) done(name);
    };
    const [search, found] = [
      make("input", { type: "search", ariaLabel: "Search icons", placeholder: "Search icons" }),
      make("div", { className: "icons" }),
    ];
    const refresh = latest(async () => {
      /** @type {{ name: string, picture: string }[]} */
      const icons = await ask("api/icons", { search: search.value });
      const tiles = icons.map(({ name, picture }) =>
        make("button", { className: "plain", onclick: () => take(name) }, [
          make("img", { src: addressOf(picture, 48), alt: "", loading: "lazy" }),
          name,
        ]),
      );
      fill(
        found,
        tiles.length
          ? tiles
          : [
              make("p", { className: "empty" }, [
                search.value ? "No icon has that name." : "This game has no icons yet. Add an SVG or PNG file.",
              ]),
            ],
      );
    });
    search.oninput = refresh;
    openDialog("Choose an icon", [
      search,
      found,
      make("menu", {}, [button("Add an icon file", async () => take(await upload("icon", ".svg,.png,.webp")))]),
    ]);
    refresh();
  });
}
