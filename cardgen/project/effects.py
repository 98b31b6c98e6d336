"""Effects as data: records that the engine runs and from which a card's sentences and tags are made."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from cardgen.core import units
from cardgen.core.diagnostics import InputError, Span, listed, quoted, suggest
from cardgen.core.names import fold
from cardgen.formats.nodes import Map, Node, Seq, Text, span_of
from cardgen.formats.yaml_reader import parse_yaml
from cardgen.project.rules.vocabulary import PLAYED, TIMINGS
from cardgen.project.spec import EffectsSpec, FieldSpec, VerbSpec
from cardgen.templates import Template, compile_text
from cardgen.templates.records import Record

_NUMBER = re.compile(r"[-+−]?\d+")
_NEEDS_SPACE = re.compile(r"[^\u3000-\u303f\uff00-\uffef]$")


def chosen_name(typed: Node | str, known: Iterable[str], code: str, what: str) -> str:
    for name in known:
        if fold(name) == fold(str(typed)):
            return str(name)
    raise InputError(code, f"there is no {what} `{typed}`", suggest(typed, known), span_of(typed))


def values_taken(verb: VerbSpec) -> dict[str, bool]:
    """For each of the verb's values, whether an effect must give it."""
    return {taken.rstrip("?"): not taken.endswith("?") for taken in verb.takes}


def timings_of(vocabulary: EffectsSpec) -> list[str]:
    return list(dict.fromkeys([*TIMINGS, *vocabulary.timings]))


def own_timing(effect: Mapping[str, Any], vocabulary: EffectsSpec) -> str | None:
    """The `when` that a cell gives, unless the verb has a value of that name."""
    return None if "when" in values_taken(vocabulary.verbs[effect["do"]]) else effect.get("when")


def timing_of(effect: Mapping[str, Any], vocabulary: EffectsSpec) -> str:
    typed = own_timing(effect, vocabulary) or vocabulary.verbs[effect["do"]].when or PLAYED
    return chosen_name(typed, timings_of(vocabulary), "bad-effect", "timing")


def effects_of(fields: Mapping[str, FieldSpec], values: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    """Those of all a card's cells."""
    return [effect for key, field in fields.items() if field.type == "effects" for effect in values[key]]


def _spelled_out(text: Text, vocabulary: EffectsSpec) -> dict[str, Node]:
    """`gain 2 coins`: the verb, and then its values in any order. Its numbers are in the order of `takes`."""
    words = text.split()
    verbs = {fold(name): verb for name, verb in vocabulary.verbs.items()}
    length = next((count for count in range(len(words), 0, -1) if fold(" ".join(words[:count])) in verbs), 0)
    if not length:
        return {"do": Text(re.sub(r"\s+[-+]?\d.*", "", text)).at(text.span)}
    verb, rest = " ".join(words[:length]), words[length:]
    entries, takes = {"do": verb}, values_taken(verbs[fold(verb)])
    numbers = [word for word in rest if _NUMBER.fullmatch(word)]
    others = " ".join(word for word in rest if word not in numbers)
    wanted = [name for name in takes if name not in vocabulary.terms]
    termed = [name for name in takes if name in vocabulary.terms]
    if len(numbers) > len(wanted) or (others and len(termed) != 1):
        example = ", ".join([f"do: {verb}", *(f"{name}: ..." for name in takes)])
        raise InputError("bad-effect", f"{quoted(text)} cannot be read", f"write it like {{{example}}}", text.span)
    entries |= zip(wanted, numbers, strict=False)
    if others:
        # So that `gain 1 coin` finds `coins`.
        is_singular = fold(others) not in map(fold, terms := vocabulary.terms[termed[0]])
        entries[termed[0]] = next((term for term in terms if is_singular and fold(term) == f"{fold(others)}s"), others)
    return {key: Text(value).at(text.span) for key, value in entries.items()}


def _entries(node: Node, vocabulary: EffectsSpec) -> dict[str, Node]:
    if not isinstance(node, Map):
        return _spelled_out(node, vocabulary) if isinstance(node, Text) else {}
    entries = {fold(key): value for key, value in node.items()}
    if len(node) == 1 and "do" not in entries:
        # `start of turn: draw 1`, or `night: damage 2`.
        ((first, effect),) = node.items()
        for key, known in (("when", timings_of(vocabulary)), ("if", vocabulary.conditions)):
            if fold(first) in map(fold, known):
                return {**_entries(effect, vocabulary), key: Text(first).at(node.span)}
    return entries


def _effect(node: Node, vocabulary: EffectsSpec) -> Record:
    entries = _entries(node, vocabulary)
    if "do" not in entries:
        hint = "write it like {do: damage, amount: 2}"
        if len(entries) == 1:
            before = suggest(next(iter(entries)), [*timings_of(vocabulary), *vocabulary.conditions])
            hint += f"; for a timing or a condition before the colon, {before}"
        raise InputError("bad-effect", "an effect needs a verb", hint, node.span)
    name = chosen_name(entries.pop("do"), vocabulary.verbs, "unknown-verb", "verb")
    verb, values = vocabulary.verbs[name], dict[str, Any](do=name)
    if not verb.text:
        raise InputError("missing-key", f"the verb `{name}` has no sentence to print", "give it a `text`", node.span)
    takes = values_taken(verb)
    if "if" in entries:
        values["if"] = chosen_name(entries.pop("if"), vocabulary.conditions, "bad-effect", "condition")
    if "when" in entries and "when" not in takes:
        values["when"] = chosen_name(entries.pop("when"), timings_of(vocabulary), "bad-effect", "timing")
    for key, value in entries.items():
        if key not in takes:
            raise InputError("bad-effect", f"`{name}` takes no `{key}`", suggest(key, takes), value.span)
        if key in vocabulary.terms:
            choices = verb.targets if key == "target" and verb.targets else vocabulary.terms[key]
            values[key] = chosen_name(value, choices, "bad-effect", f"{key} for `{name}` called")
        else:
            values[key] = units.parse_integer(value)
    if missing := [taken for taken, is_needed in takes.items() if is_needed and taken not in values]:
        raise InputError("bad-effect", f"`{name}` needs {listed(missing)}", "add it to the effect", node.span)
    return Record(values, "the effect")


def parse_effects(cell: str | Node, vocabulary: EffectsSpec, span: Span) -> tuple[Record, ...]:
    """A verb, a record or a list of them. A spreadsheet cell holds the same thing as YAML on one line."""
    node = (
        parse_yaml(f"[{cell}]" if cell.strip()[0] != "[" else cell, lambda _: span) if isinstance(cell, str) else cell
    )
    return tuple(_effect(item, vocabulary) for item in (node if isinstance(node, Seq) else [node]))


def tags_of(effects: Iterable[Mapping[str, Any]], vocabulary: EffectsSpec) -> list[str]:
    return list(dict.fromkeys(str(tag) for effect in effects for tag in vocabulary.verbs[effect["do"]].tags))


class Sentences:
    """Writes effects out in one language."""

    def __init__(
        self, vocabulary: EffectsSpec, text: Callable[[str], tuple[str, Span | None]], **shared: object
    ) -> None:
        self._vocabulary, self._text, self._shared = vocabulary, text, shared
        self._templates: dict[str, Template] = {}

    def _fill(self, key: str, values: Mapping[str, object]) -> str:
        source, span = self._text(key)
        try:
            if key not in self._templates:
                self._templates[key] = compile_text(source)
            return str(self._templates[key].run({**self._shared, **values})).strip()
        except InputError as fault:
            raise InputError(fault.code, fault.message, fault.hint, span) from fault

    def _sentence(self, effect: Mapping[str, Any], follows: bool) -> str:
        values: dict[str, object] = dict.fromkeys(values_taken(self._vocabulary.verbs[effect["do"]]), "")
        timing = own_timing(effect, self._vocabulary)
        for key, value in effect.items():
            is_term = key in self._vocabulary.terms and not (timing and key == "when")
            values[key] = self._text(f"terms.{key}.{value}")[0] if is_term else value
        sentence = self._fill(f"verbs.{effect['do']}", {**values, "effect": effect})
        sentence = sentence[:1].upper() + sentence[1:]
        around = [f"conditions.{effect['if']}"] if "if" in effect else []
        around += [f"timings.{timing}"] if timing in self._vocabulary.timings else []
        for key in around:
            sentence = self._fill(key, {"sentence": sentence[:1].lower() + sentence[1:], "follows": follows})
        return sentence

    def describe(self, effects: Iterable[Mapping[str, Any]]) -> str:
        sentences = (self._sentence(effect, index > 0) for index, effect in enumerate(effects))
        return "".join(f"{each} " if _NEEDS_SPACE.search(each) else each for each in sentences).strip()
