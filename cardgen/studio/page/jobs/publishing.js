// The Publish form, and the choice of a release for an update pack.
import { useEffect, useState } from "preact/hooks";
import { edit } from "../store/edits.js";
import { openDialog } from "../store/notices.js";
import { ask, problemOf, showingProgress } from "../store/server.js";
import { mayEdit, store } from "../store/store.js";
import { Dialog, Explained, Input, Labelled, Select } from "../ui/controls.js";
import { html } from "../ui/html.js";
import { TITLES, runJob, runningJob } from "./progress.js";

function useVersions() {
  const [versions, setVersions] = useState(/** @type {Loaded<Versions>} */ ({}));
  useEffect(() => {
    showingProgress(ask("versions", { game: store.address.value.game })).then(
      (value) => setVersions({ value }),
      (fault) => setVersions({ problem: problemOf(fault) }),
    );
  }, []);
  return versions;
}

/** Its last number goes up by one, until no release has it. @param {string} version @param {string[]} released */
function nextVersion(version, released) {
  while (released.includes(version))
    version = /\d/.test(version) ? version.replace(/\d+(?=\D*$)/, (last) => String(Number(last) + 1)) : `${version} 2`;
  return version;
}

/** @param {{ versions: Versions, wantsNew: boolean }} props */
function VersionForm({ versions: { version, released, is_needed }, wantsNew }) {
  const usual = version || (is_needed ? "0.1" : "");
  const [typed, setTyped] = useState(wantsNew && mayEdit.value ? nextVersion(usual, released) : usual);
  const [isSent, setSent] = useState(false);
  const wanted = typed.trim();
  async function submit() {
    if (isSent) return;
    setSent(true);
    const saving =
      wanted === version ? undefined : edit("Set the version", "set_version", { version: wanted, was: version });
    await runJob("publish", {}, saving);
    setSent(false);
  }
  const last = released.at(-1);
  const standing = released.includes(wanted)
    ? `Version ${wanted} is released already. If the game has changed since, type a new one.`
    : last
      ? `The patch notes will say what has changed since version ${last}.`
      : "This will be the first release.";
  return html`<${Dialog} title=${TITLES.publish} submit=${submit}>
    <p>
      Records this version of the game, and writes a zip for a download page, a cover picture, a sell sheet, and patch
      notes for your playtesters.
    </p>
    <div class="fields">
      <${Labelled} label="Version"
        ><${Input}
          name="version"
          value=${typed}
          set=${setTyped}
          required=${is_needed}
          maxlength="30"
          disabled=${!mayEdit.value}
          placeholder=${is_needed ? "" : "Counted: 1, 2, 3…"}
      /><//>
    </div>
    <p role="status">${standing}</p>
    ${runningJob.value && html`<p class="busy-with">${`${TITLES[runningJob.value.command]} is still running.`}</p>`}
    <menu>
      <button class="primary" autofocus disabled=${isSent || Boolean(runningJob.value)}>${TITLES.publish}</button>
    </menu>
  <//>`;
}

/** @param {{ wantsNew: boolean }} props */
function PublishForm({ wantsNew }) {
  const { value, problem } = useVersions();
  if (value) return html`<${VersionForm} versions=${value} wantsNew=${wantsNew} />`;
  return html`<${Dialog} key="waiting" title=${TITLES.publish}
    >${problem ? html`<${Explained} problem=${problem} />` : html`<p>Working…</p>`}<//
  >`;
}

/** With `wantsNew`, it suggests a version that is not released yet. */
export const openPublishing = (wantsNew = false) =>
  openDialog(html`<${PublishForm} key=${`publish ${wantsNew}`} wantsNew=${wantsNew} />`);

/** Shown only once the game has a release. @param {{ value: string, set: (version: string) => void }} props */
export function UpdatePackChoice({ value, set }) {
  const released = useVersions().value?.released ?? [];
  const options = [["", "None"], ...[...released].reverse().map((own) => [own, `For someone who printed ${own}`])];
  return (
    (released.length > 0 || Boolean(value)) &&
    html`<${Labelled} label="Update pack" class="whole"
      ><${Select} name="since" options=${options} value=${value} set=${set}
    /><//>`
  );
}
