"""Finds steps whose keys are each well written, but cannot work together."""

from collections.abc import Collection

from cardgen.core.diagnostics import InputError
from cardgen.project.rules.formulas import FormulaReader
from cardgen.project.rules.program import Name, RuleStep
from cardgen.project.rules.vocabulary import keys_of, kind_named

_WHERE_TO_STOP = {
    "repeat": "inside a `repeat`, or a choice with `again`",
    "each": "inside an `each`",
    "effect": "among a verb's steps",
    "phase": "in a turn",
    "turn": "in a turn",
    "round": "in a turn",
    "game": "before the final scoring",
}
# What a single name of these kinds can never stand for.
_NEVER = {
    "cards": ("counter",),
    "things": ("counter",),
    "number": ("zone", "set", "deck"),
}


def _fault(step: RuleStep, message: str, hint: str | None = None) -> InputError:
    return InputError("bad-step", f"{step.label} {message}", hint or f"write it like {kind_named(step.kind).example}")


def _check_names(step: RuleStep) -> None:
    for key, own in keys_of(step.kind).items():
        formula = step.formulas.get(key)
        name = formula.names.get(formula.source) if formula else None
        if name and name.kind in _NEVER.get(own.holds, ()):
            wanted = "a number" if own.holds == "number" else "cards"
            hint = f"the number of its cards is count({formula and formula.source})" if own.holds == "number" else None
            raise _fault(step, f"needs {wanted} for `{key}`, and `{name.name}` is a {name.kind}", hint)


def _check_places(step: RuleStep, formulas: FormulaReader) -> None:
    places = step.places
    if step.kind == "pay":
        source, to = places["from"], places.get("to")
        if source.kind == "zone" and not to:
            raise _fault(step, "does not say where the tokens go", "add a zone, as in `to: bank`")
        if to and "bound" not in (source.kind, to.kind) and source.kind != to.kind:
            raise _fault(step, f"pays from a {source.kind} to a {to.kind}", "name two zones of tokens, or two counters")
    key = "pass" if step.kind == "pass" else "to" if step.kind == "majority" else None
    if key and (places[key].owner or not formulas.is_personal(Name(*places[key][:2]))):
        raise _fault(step, f"needs a `{places[key].name}` for each player", "give it `per_player: true`")


def check_step(step: RuleStep, may_stop: Collection[str], formulas: FormulaReader) -> None:
    _check_names(step)
    _check_places(step, formulas)
    if step.kind in ("move", "play", "buy") and "from" not in step.formulas:
        amount = step.formulas.get(step.kind)
        if not amount or amount.constant is not None:
            raise _fault(step, "does not say from where", f"add a zone, as in `{step.kind}: 1, from: pile`")
    if step.kind == "choose cards" and "count" in step.formulas and {"least", "most"} & {*step.formulas}:
        raise _fault(step, "has `count` beside `least` or `most`", "keep either `count` or the other two")
    for key in ("where", "prefer") if step.kind == "choose cards" else ():
        if key in step.formulas and ("bound", step.words.get("as", "cards")) in step.formulas[key].names.values():
            hint = "write it about `card`; `such_that` is the condition on all of them together"
            raise _fault(step, f"works out `{key}` for each card alone, and not for the chosen cards", hint)
    if step.kind == "trick":
        for key in (key for key in ("suit", "rank") if key not in step.formulas):
            formulas.columns_read.add(key)
            if key not in formulas.columns:
                raise _fault(step, f"needs each card's {key}", f"add a column `{key}`, or a key `{key}: card.COLUMN`")
    if step.kind == "stop":
        what = step.words["stop"]
        if what not in may_stop:
            raise _fault(step, f"has no {what} to stop", f"`stop: {what}` belongs {_WHERE_TO_STOP[what]}")
        if what != "game" and ("winner" in step.formulas or "ending" in step.words):
            raise _fault(step, "has a `winner` or an `ending`, and does not stop the game", "write `stop: game`")
    if step.kind == "repeat" and not {"times", "while", "until"} & {*step.formulas}:
        may_stop_it = any(inner.kind in ("stop", "do", "play", "python") for inner in step.with_inner_steps())
        if not may_stop_it:
            raise _fault(step, "would repeat for ever", "add `times`, `while` or `until`, or a step `{stop: repeat}`")
