// The tabs stand down the left edge, or in a strip below the header on a phone.
import { useLayoutEffect, useRef } from "preact/hooks";
import { go } from "../store/address.js";
import { game, isStudio, mayEdit, store, tab } from "../store/store.js";
import { tabsOf } from "../store/tabs.js";
import { Button } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icons.js";
import { inWords } from "../ui/words.js";

/** @param {KeyboardEvent} event */
function stepByKeys(event) {
  const { previousElementSibling: before, nextElementSibling: after } = /** @type {HTMLElement} */ (event.target);
  const next = { ArrowLeft: before, ArrowUp: before, ArrowRight: after, ArrowDown: after }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
  next.click();
}

export function Tabs() {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const isShown = Boolean(game.value) && store.connection.value !== "locked";
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [tab.value, isShown]);
  if (!isShown) return null;
  return html`<nav id="tabs" ref=${list} role="tablist" aria-label="Views" onKeyDown=${stepByKeys}>
    ${tabsOf(isStudio.value).map(
      ({ name, icon, group }, index, tabs) =>
        html`<${Button}
          role="tab"
          class=${index && tabs[index - 1].group !== group ? "first-of-group" : ""}
          aria-selected=${name === tab.value}
          tabindex=${name === tab.value || tab.value === "start" ? 0 : -1}
          run=${() => go({ tab: name })}
          ><${Icon} name=${icon} />${name === "design" && !mayEdit.value ? "One card" : inWords(name)}<//
        >`,
    )}
  </nav>`;
}
