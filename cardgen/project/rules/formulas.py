"""An expression or a place as it is typed in the rules → what its names stand for, or a fault with a suggestion."""

import re
from collections.abc import Collection, Mapping
from functools import cached_property

from cardgen.core.diagnostics import InputError, Report, quoted, suggest, together
from cardgen.core.names import fold, key_in
from cardgen.formats.nodes import Node, Seq, Text, span_of
from cardgen.project.model import Game
from cardgen.project.play_names import PlayNames
from cardgen.project.rules.functions import USAGE
from cardgen.project.rules.mismatches import Mismatches
from cardgen.project.rules.program import Formula, Name, Place
from cardgen.project.rules.vocabulary import CHOSEN, GIVEN_NAMES, PERSONAL_NAMES
from cardgen.project.typed_expressions import names_with_spaces, tidied, unreadable
from cardgen.templates import compile_expression
from cardgen.templates.mentions import Mentions, mentions_of
from cardgen.templates.records import as_text

PIECE_PARTS = ("id", "name", "set")  # Every piece has these, whatever its columns.
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,9}")
_PLAIN_NAME = re.compile(r"[\w -]+")


def source_of(typed: Node) -> str:
    """YAML reads `[hand, table]` as a list, where an expression is meant."""
    if isinstance(typed, Seq):
        return f"[{', '.join(map(source_of, typed))}]"
    if not isinstance(typed, Text):
        hint = "write an expression without braces, such as card.cost + 1"
        raise InputError("bad-value", f"{quoted(typed)} is no expression", hint, span_of(typed))
    return re.sub(r"^\{\{(.*)\}\}$", r"\1", typed.strip(), flags=re.DOTALL).strip()


class FormulaReader:
    """`bound` has the names that earlier steps have given, such as `card` after a choice."""

    def __init__(self, game: Game, declared: PlayNames, report: Report) -> None:
        self.game, self.declared, self.report = game, declared, report
        self.columns = {key: heading for own in game.sets.values() for key, heading in own.headings.items()}
        self.columns_read: set[str] = set()
        self._spaced_names = names_with_spaces(game)
        self.columns_counted: set[str] = set()
        self.texts_named: set[str] = set()
        self.defines: dict[str, Formula] = {}
        self.names = {name: Name("given", name) for name in (*GIVEN_NAMES, *PERSONAL_NAMES)}
        for kind in ("deck", "set", "zone", "counter"):
            self.names |= {fold(name): Name(kind, str(name)) for name in declared.of_kind(kind)}

    def define(self, name: str, typed: Node) -> None:
        if self.names.get(fold(name), Name("given", "")).kind != "given" or fold(name) in CHOSEN:
            message = f"`{name}` already has a meaning"
            raise InputError("name-clash", message, "give the definition another name", span_of(name))
        try:
            self.defines[str(name)] = self.read(typed, CHOSEN)
        finally:
            # A faulty definition is reported once, and not at each use.
            self.defines.setdefault(str(name), Formula("0", constant=0))
            self.names[fold(name)] = Name("define", str(name))

    def is_personal(self, name: Name) -> bool:
        if name.kind in ("zone", "counter"):
            return self.declared.matching(name.name, [name.kind])[0].is_per_player
        if name.kind == "define":
            return self.defines[name.name].is_personal
        return name.kind == "given" and name.name in PERSONAL_NAMES

    def _is_on_pieces(self, name: Name) -> bool:
        return name.kind in ("zone", "counter") and self.declared.matching(name.name, [name.kind])[0].is_per_piece

    def _unknown(self, typed: str, bound: Collection[str]) -> InputError:
        if fold(typed) in (*CHOSEN, "this"):
            hint = f"put it after `choose: {fold(typed)}` or in that step's `then`; to test the options, use `where`"
            if fold(typed) == "this":
                hint = "`this` is the card whose effect is being carried out, so only a verb's steps know it"
            return InputError("unknown-name", f"there is no `{typed}` at this point", hint)
        if key_in(typed, self.columns) in self.columns:
            return InputError("unknown-name", f"`{typed}` is a column", f"write card.{typed}")
        if fold(typed) in map(fold, self.game.spec.play.define):
            return InputError("unknown-name", f"`{typed}` is not defined yet", "move its line further up in `define`")
        hint = suggest(typed, [*bound, *self.names]) + "; a word that is meant as text needs quotes, as in 'red'"
        return InputError("unknown-name", f"there is no zone, counter or definition `{typed}`", hint)

    def _name(self, typed: str, bound: Collection[str]) -> Name:
        if fold(typed) in bound:
            return Name("bound", fold(typed))
        if not (name := self.names.get(fold(typed))):
            raise self._unknown(typed, bound)
        if self._is_on_pieces(name):
            raise InputError("unknown-name", f"each card has its own `{typed}`", f"write card.{typed}")
        return name

    @cached_property
    def _cells(self) -> dict[str, set[str]]:
        cells: dict[str, set[str]] = {}
        for card in (card for own in self.game.sets.values() for card in own.designs):
            for key, value in {"id": card.id, "name": card.name, **card.values}.items():
                cells.setdefault(key, set()).update(map(as_text, value if isinstance(value, tuple) else [value]))
        return cells

    def _faults_in(self, mentions: Mentions, source: str, typed: Node) -> list[InputError]:
        faults = []
        for function, given in mentions.calls:
            if function not in (*USAGE, "range"):
                faults.append(
                    InputError("unknown-name", f"there is no function `{function}`", suggest(function, USAGE))
                )
            elif function in USAGE and not USAGE[function][0] <= given <= USAGE[function][1]:
                message = f"`{function}` cannot be used as in {quoted(source)}"
                faults.append(InputError("bad-template", message, f"write it like {USAGE[function][2]}"))
        known = [*self.columns, *PIECE_PARTS, *self.names, *map(fold, self.game.vocabulary.verbs)]
        has_every_set = len(self.game.sets) == len(self.game.spec.sets)
        for part in mentions.parts if has_every_set else ():
            self.columns_read.add(key := key_in(part, self.columns))
            if key not in known:
                faults.append(InputError("unknown-column", f"no card or player has a `{part}`", suggest(part, known)))
        for part, text in mentions.texts:
            self.texts_named.add(text)
            cells = self._cells.get(key_in(part, self.columns))
            if text and cells and text not in cells and fold(part) not in self.names:
                message = f"no card has {quoted(text)} as its `{part}`"
                self.report.warning("unknown-value", message, suggest(text, sorted(cells)), span_of(typed))
        return faults

    def read(self, typed: Node, bound: Collection[str], source: str | None = None) -> Formula:
        """`source` is the part of the typed value that is meant, if that is not all of it."""
        source = source_of(typed) if source is None else source.strip()
        if _WHOLE_NUMBER.fullmatch(source):
            return Formula(source, constant=int(source))
        if _PLAIN_NAME.fullmatch(source) and fold(source) in (*self.names, *bound) and source[0] != "-":
            source = fold(source)
            name = self._name(source, bound)
            return Formula(source, {source: name}, is_personal=self.is_personal(name))
        source = tidied(source, [*self._spaced_names, *(name.replace("_", " ") for name in bound if "_" in name)])
        try:
            template = compile_expression(source)
        except InputError as fault:
            raise unreadable(source, fault, "card.cost <= coins") from fault
        mentions = mentions_of(source)
        faults = self._faults_in(mentions, source, typed)
        names = {function: Name("function", function) for function, _ in mentions.calls if function != "range"}
        for used in sorted(template.names - {function for function, _ in mentions.calls}):
            try:
                names[used] = self._name(used, bound)
            except InputError as fault:
                faults.append(fault)
        mismatches = Mismatches(source, names, self.names)
        if faults := faults or list(mismatches.faults()):
            raise together(faults)
        self.columns_counted.update(key_in(part, self.columns) for part in mismatches.counted_parts())
        reads_cells = all(key_in(part, self.columns) in self.columns for part in mentions.parts)
        is_of_card = all(name == ("bound", "card") or name.kind == "function" for name in names.values())
        reads_only_card = is_of_card and reads_cells and not template.reads_whole_card
        return Formula(source, names, None, any(map(self.is_personal, names.values())), reads_only_card)

    def _declared(self, typed: str, kinds: tuple[str, ...]) -> Name:
        """A definition that is only another name for a zone or counter stands for that."""
        name = self.names.get(fold(typed))
        if name and name.kind == "define" and (same := self.defines[name.name]).source in same.names:
            return self._declared(same.source, kinds)
        return name if name and name.kind in kinds else Name(*self.declared.find(typed, *kinds)[:2])

    def place(
        self, typed: Node, kinds: tuple[str, ...], bound: Collection[str], terms: Mapping[str, Collection[str]]
    ) -> Place:
        """`terms` has the choices for each of a verb's values that is a word."""
        source = source_of(typed)
        owner, _, last = ("", "", source) if fold(source) in self.names else source.rpartition(".")
        formula = self.read(typed, bound, owner) if owner else None
        if fold(last) in terms:
            for term in terms[fold(last)]:
                self._declared(term, kinds)
            return Place("bound", fold(last), formula)
        name = self._declared(last, kinds)
        if self._is_on_pieces(name) and not formula:
            raise InputError("bad-step", f"each card has its own `{last}`", f"write card.{last}")
        if formula and not self._is_on_pieces(name) and not self.is_personal(name):
            raise InputError("bad-step", f"there is only one `{last}`, which all share", f"write only {last}")
        return Place(name.kind, name.name, formula)
