"""Effects as data: records that the engine runs and from which a card's sentences and tags are made."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from cardgen.core import units
from cardgen.core.diagnostics import InputError, Span, listed, suggest
from cardgen.core.names import fold
from cardgen.formats.nodes import Map, Node, Seq, Text
from cardgen.formats.yaml_reader import parse_yaml
from cardgen.project.spec import EffectsSpec
from cardgen.templates import Template, compile_text
from cardgen.templates.records import Record

_NEEDS_SPACE = re.compile(r"[^\u3000-\u303f\uff00-\uffef]$")


def _chosen(typed: Node, known: Iterable[str], code: str, what: str) -> str:
    for name in known:
        if fold(name) == fold(str(typed)):
            return str(name)
    raise InputError(code, f"there is no {what} `{typed}`", suggest(typed, known), typed.span)


def _effect(node: Node, vocabulary: EffectsSpec) -> Record:
    entries: dict[str, Node] = {"do": node} if isinstance(node, Text) else {}
    if isinstance(node, Map):
        entries = {fold(key): value for key, value in node.items()}
    if "do" not in entries:
        raise InputError("bad-effect", "an effect needs a verb", "write it like {do: damage, amount: 2}", node.span)
    name = _chosen(entries.pop("do"), vocabulary.verbs, "unknown-verb", "verb")
    verb, values = vocabulary.verbs[name], dict[str, Any](do=name)
    if "if" in entries:
        values["if"] = _chosen(entries.pop("if"), vocabulary.conditions, "bad-effect", "condition")
    takes = [taken.rstrip("?") for taken in verb.takes]
    for key, value in entries.items():
        if key not in takes:
            raise InputError("bad-effect", f"`{name}` takes no `{key}`", suggest(key, takes), value.span)
        if key in vocabulary.terms:
            choices = verb.targets if key == "target" and verb.targets else vocabulary.terms[key]
            values[key] = _chosen(value, choices, "bad-effect", f"{key} for `{name}` called")
        else:
            values[key] = units.parse_integer(value)
    if missing := [taken for taken in verb.takes if not taken.endswith("?") and taken not in values]:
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
        values: dict[str, object] = {taken.rstrip("?"): "" for taken in self._vocabulary.verbs[effect["do"]].takes}
        for key, value in effect.items():
            values[key] = self._text(f"terms.{key}.{value}")[0] if key in self._vocabulary.terms else value
        sentence = self._fill(f"verbs.{effect['do']}", {**values, "effect": effect})
        if "if" in effect:
            clause = sentence[:1].lower() + sentence[1:]
            return self._fill(f"conditions.{effect['if']}", {"sentence": clause, "follows": follows})
        return sentence[:1].upper() + sentence[1:]

    def describe(self, effects: Iterable[Mapping[str, Any]]) -> str:
        sentences = (self._sentence(effect, index > 0) for index, effect in enumerate(effects))
        return "".join(f"{each} " if _NEEDS_SPACE.search(each) else each for each in sentences).strip()
