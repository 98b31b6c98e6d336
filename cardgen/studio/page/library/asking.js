// What a picker asks of the server while it is open.
import { useEffect, useState } from "preact/hooks";
import { ask, problemOf } from "../store/server.js";
import { store } from "../store/store.js";
import { Explained } from "../ui/controls.js";
import { html } from "../ui/html.js";

/**
 * The last answer stays until the next is there, and one that was overtaken is dropped.
 * @template T
 * @param {string} path @param {Texts} asked @returns {{ value?: T, problem?: Problem, isCurrent: boolean }}
 */
export function useAnswer(path, asked) {
  const question = JSON.stringify([path, asked]);
  const [last, setLast] = useState(/** @type {{ value?: T, problem?: Problem, question?: string }} */ ({}));
  useEffect(() => {
    let isWanted = true;
    ask(path, { game: store.address.value.game, ...asked }).then(
      (value) => isWanted && setLast({ value, question }),
      (fault) => isWanted && setLast({ problem: problemOf(fault), question }),
    );
    return () => void (isWanted = false);
  }, [question]);
  return { value: last.value, problem: last.problem, isCurrent: last.question === question };
}

/** What shows in place of an answer that is not there. @param {{ problem?: Problem }} props */
export const Waiting = ({ problem }) =>
  problem ? html`<div role="alert"><${Explained} problem=${problem} /></div>` : html`<p class="empty">Loading…</p>`;
