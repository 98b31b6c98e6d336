// Build, check, proof, export and download: their choices, progress and results.
import { Refusal, allSaved, ask, post } from "./api.js";
import { button, fill, inWords, make, offer, pause, plural } from "./dom.js";
import { faultItem, languageName } from "./faults.js";
import { dialog, explained, openDialog } from "./notices.js";
import { emit, shared } from "./state.js";

const MOST_LINKS = 12;
/** @type {Record<string, string>} */
const NAMES = {
  none: "None",
  duplex: "Two-sided, long edge",
  "duplex-short": "Two-sided, short edge",
  fold: "Fold and glue",
  a3: "A3",
  a4: "A4",
  a5: "A5",
};
/** What was chosen last time. @type {Record<string, Values>} */
const earlier = {};

/** @param {string} name @param {string} label @param {string[][]} options */
const list = (name, label, options) =>
  make("label", { className: "stacked" }, [label, offer(make("select", { name }), options, options[0][0])]);
/** @param {string} name @param {string} label @param {string[]} values */
const setting = (name, label, values) =>
  list(name, label, [["", "As the game says"], ...values.map((each) => [each, NAMES[each] ?? inWords(each)])]);
/** @param {string} name @param {string} label */
const flag = (name, label) => make("label", { className: "whole" }, [make("input", { type: "checkbox", name }), label]);
/** @param {string} name @param {string} label @param {string} placeholder */
const number = (name, label, placeholder) =>
  make("label", { className: "stacked" }, [
    label,
    make("input", { name, placeholder, type: "number", min: "0", step: name === "dpi" ? "1" : "any" }),
  ]);

function language() {
  const tags = shared.session.languages ?? [];
  return tags.length > 1 && list("lang", "Language", [["", "All"], ...tags.map((tag) => [tag, languageName(tag)])]);
}

function sets() {
  const own = shared.session.sets ?? [];
  return own.length > 1 && list("sets", "Set", [["", "All"], ...own.map((each) => [each.name, each.title])]);
}

/** @type {Record<string, { title: string, about: string, fields: (choices: Choices) => Child[] }>} */
const FORMS = {
  build: {
    title: "Build PDF",
    about: "Sheets for your own printer. Print them at 100%.",
    fields: (choices) => [
      setting("paper", "Paper", choices.papers),
      setting("backs", "Backs", choices.backs),
      language(),
      sets(),
      flag("low_ink", "Save ink"),
      flag("changed", "Only what changed since the last print"),
      flag("draft", "Print despite text faults, and mark them"),
      make("details", { className: "whole" }, [
        make("summary", {}, ["More choices"]),
        make("div", { className: "fields" }, [
          number("gap", "Gap, mm", "0"),
          number("bleed", "Bleed, mm", "3"),
          number("margin", "Margin, mm", "6.35"),
          setting("orientation", "Page", choices.orientations),
          setting("cut_marks", "Cut marks", choices.cut_marks),
          setting("cutter", "Cutting machine", choices.cutters),
        ]),
      ]),
    ],
  },
  check: {
    title: "Check",
    about: "Counts every piece, lays out every language, and reads the sheets back.",
    fields: () => [
      shared.session.rules &&
        flag(
          "run_rules",
          shared.session.has_own_rules
            ? `Also play the game. This runs the program ${shared.session.rules.split(":")[0]}, so tick it only if you trust that file`
            : "Also play the game",
        ),
    ],
  },
  proof: {
    title: "Proof",
    about: "Each design with its art’s state and resolution, and a pack for your illustrator.",
    fields: () => [language(), flag("cmyk", "Also show the colours as a press would print them")],
  },
  export: {
    title: "Export",
    about: "Files for a print shop, as images, or for Tabletop Simulator.",
    fields: (choices) => [
      list("to", "Target", Object.entries(choices.targets)),
      language(),
      sets(),
      number("dpi", "Resolution, dpi", "The target’s"),
      number("bleed", "Bleed, mm", "The target’s"),
      flag("allow_placeholders", "Export despite unfinished art"),
    ],
  },
};

/** @param {number} job @param {{ path: string }[]} files */
function links(job, files) {
  const items = files.map(({ path }, index) => {
    const name = path.split("/").at(-1) ?? path;
    const link = make("a", { href: `api/jobs/${job}/${index}/${encodeURIComponent(name)}`, target: "_blank" }, [name]);
    return make("li", {}, [link, make("small", {}, [path.slice(0, -name.length)])]);
  });
  const listed = (/** @type {HTMLElement[]} */ own) => make("ul", { className: "files" }, own);
  const images = items.length > MOST_LINKS ? items.filter((_, index) => files[index].path.endsWith(".png")) : [];
  return [
    listed(items.filter((each) => !images.includes(each))),
    images.length > 0 && make("details", {}, [make("summary", {}, [plural(images.length, "image")]), listed(images)]),
  ];
}

/** @param {number} job @param {Job} state */
function outcomeOf(job, { result, is_cancelled }) {
  if (!result) {
    const text = is_cancelled
      ? "Stopped. No file was changed."
      : "The job ended without a result. The terminal may say why.";
    return [make("p", { className: "verdict error" }, [text])];
  }
  const faults = [...result.diagnostics].sort(
    (a, b) => Number(b.severity === "error") - Number(a.severity === "error"),
  );
  const pieces = result.sets.reduce((sum, each) => sum + each.pieces, 0);
  const verdict = result.ok
    ? `Done${pieces ? `: ${plural(pieces, "piece")}` : ""}.`
    : `Failed with ${plural(faults.filter((each) => each.severity === "error").length, "error")}. No file was changed.`;
  return [
    make("p", { className: `verdict ${result.ok ? "fine" : "error"}` }, [verdict]),
    ...links(job, result.files),
    result.summary.length > 0 && make("pre", {}, [result.summary.join("\n")]),
    faults.length > 0 &&
      make("details", { open: !result.ok }, [
        make("summary", {}, [plural(faults.length, "message")]),
        make(
          "ul",
          { className: "faults" },
          faults.map((each) => faultItem(each, false)),
        ),
      ]),
  ];
}

/** The result shows when it is there, even if the dialog was closed. @param {string} title @param {string} command @param {Values} choices */
async function run(title, command, choices) {
  const [stage, bar] = [make("p", {}, ["Starting…"]), make("progress", { ariaLabel: "Progress" })];
  const body = make("div", { role: "status" }, [stage, bar, make("menu", {}, [button("Stop", () => post("stop"))])]);
  openDialog(title, [body]);
  try {
    await allSaved();
    const { job = 0 } = await post("run", { command, choices });
    /** @type {Job} */
    let state;
    while ((state = await ask(`api/jobs/${job}`)).is_running) {
      if (state.progress) Object.assign(bar, { max: state.progress.total || 1, value: state.progress.done });
      stage.textContent = state.progress?.stage ?? "Working…";
      await pause(150);
    }
    const record = () =>
      run(
        "Record as printed",
        "printed",
        Object.fromEntries(Object.entries(choices).filter(([key]) => ["lang", "sets"].includes(key))),
      );
    const offersRecord = command === "build" && state.result?.ok && state.result.files.length > 0;
    fill(body, [
      ...outcomeOf(job, state),
      make("menu", {}, [
        offersRecord && button("I have printed these", record),
        button("Done", () => dialog.close(), "primary"),
      ]),
    ]);
  } catch (fault) {
    fill(body, fault instanceof Refusal ? explained(fault.problem) : ["The studio is not answering."]);
  }
  if (!dialog.open) openDialog(title, [body]);
  emit("saved");
}

/** @param {string} command */
export function openJob(command) {
  const { title, about, fields } = FORMS[command];
  const form = make("form", {}, [
    make("p", {}, [about]),
    make("div", { className: "fields" }, fields(shared.choices)),
    make("menu", {}, [make("button", { className: "primary", autofocus: true }, [title])]),
  ]);
  const inputs = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]")]);
  for (const input of inputs.filter(({ name }) => earlier[command]?.[name])) {
    Object.assign(input, input.type === "checkbox" ? { checked: true } : { value: earlier[command][input.name] });
  }
  form.onsubmit = (event) => {
    event.preventDefault();
    const valueOf = (/** @type {HTMLInputElement} */ { type, name, value, checked }) =>
      type === "checkbox" ? checked : name === "dpi" ? Number(value) : name === "sets" && value ? [value] : value;
    earlier[command] = Object.fromEntries(
      inputs.map((input) => [input.name, valueOf(input)]).filter(([, value]) => value),
    );
    run(title, command, earlier[command]);
  };
  openDialog(title, [form]);
}

/** @param {string} set */
export const runDownload = (set) => run("Download", "download", { sets: [set] });
