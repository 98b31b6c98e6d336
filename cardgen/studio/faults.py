"""A diagnostic → the card, side, element and cell that it is about, so that a click can go there."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from cardgen.checks.art import HOME_DPI, is_too_coarse
from cardgen.checks.design import TEXT_DOUBTS, design_doubts
from cardgen.core.diagnostics import Diagnostic, Doubt, InputError, Span
from cardgen.core.geometry import IDENTITY, Box
from cardgen.core.names import key_in
from cardgen.core.units import mm
from cardgen.export.press.safe_margin import COMMON_MARGIN, safe_margin, unsafe_text
from cardgen.formats.nodes import Map, Node, span_of
from cardgen.frames import Face, RenderedPiece, slots
from cardgen.layout.edition import Edition
from cardgen.layout.elements import CONTAINERS
from cardgen.layout.painter import TEXT_FAULTS
from cardgen.pipeline.prepare import single_cards
from cardgen.project.model import Card
from cardgen.studio.answers.faults import Fault, FaultPlace
from cardgen.studio.problems import problem_of
from cardgen.studio.snapshot import Snapshot

SIDES = ("face", "back")


def marks_on(face: Face, edition: Edition) -> Iterator[tuple[Box, str]]:
    renderer = edition.renderer
    matrices = {(placed.source.path, placed.box): placed.matrix for placed in face.elements}
    for (box, text), found in zip(renderer.faults.get(face, ()), renderer.findings.get(face, ()), strict=False):
        yield box.transformed(matrices.get((found.element.source.path, box), IDENTITY)), text
    yield from () if face in renderer.findings else renderer.faults.get(face, ())
    for slot, _, matrix in slots(face):
        if is_too_coarse(slot.dpi, HOME_DPI):
            yield slot.box.transformed(matrix), f"{slot.wanted} prints at {slot.dpi:.0f} dpi, below {HOME_DPI}"
    for _, box, clearance in unsafe_text(face, face.trim, safe_margin(face, COMMON_MARGIN)):
        yield box, f"this text is {mm(clearance)} mm from the cut"
    for doubt in design_doubts(face):
        yield doubt.box, f"`{doubt.origin.element}` {doubt.fault.message}"


def _elements(nodes: dict[str, Node], path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Map]]:
    for name, node in nodes.items():
        if isinstance(node, Map):
            yield (*path, name), node
            for inside in (node[kind] for kind in CONTAINERS if kind in node):
                yield from _elements(inside if isinstance(inside, Map) else {}, (*path, name))


def _names_at_fault(fault: Diagnostic, face: Face) -> set[str]:
    if fault.code == "safe-margin":
        origins = [run.origin for run, _, _ in unsafe_text(face, face.trim, safe_margin(face, COMMON_MARGIN))]
    else:
        origins = [doubt.origin for doubt in design_doubts(face) if doubt.fault.code == fault.code]
    named = (origin for origin in origins if origin and f"`{origin.element}`" in fault.message)
    # The face and the back may each have an element of that name.
    names = {own.element for own in named if own.span in (None, (fault.file, fault.line)) or fault.code in TEXT_DOUBTS}
    for slot, group, _ in slots(face):
        is_unfetched = slot.address and slot.state == "missing" and "web address" in fault.message
        if group.origin and (slot.wanted in fault.message or f"is a {slot.state}" in fault.message or is_unfetched):
            names.add(group.origin.element)
    return names


class FaultPlaces:
    """Without an edition, each card that is asked about is laid out alone."""

    def __init__(self, snapshot: Snapshot, lang: str, edition: Edition | None = None) -> None:
        self.snapshot, self.lang, self.edition = snapshot, lang, edition
        self._sets = snapshot.game.sets if snapshot.source else {}
        self._layouts = snapshot.layouts.sets | snapshot.layouts.faulty if snapshot.source else {}

    @cached_property
    def _edition(self) -> Edition:
        return self.edition or Edition(single_cards(self.snapshot.layouts, self.lang), [])

    @cached_property
    def _pieces(self) -> dict[str, RenderedPiece]:
        return {piece.key: piece for piece in self.edition.pieces} if self.edition else {}

    @cached_property
    def _cards(self) -> dict[str, Card]:
        return {card.key: card for card_set in self._sets.values() for card in card_set.designs}

    @cached_property
    def _lines(self) -> dict[Span, tuple[Card, str]]:
        """The card on each line of a table, and the column if the line holds only one."""
        found: dict[Span, tuple[Card, str]] = {}
        for card in self._cards.values():
            found |= {span: (card, key) for (key, _), span in card.translation_spans.items()}
            found |= {span: (card, key) for key, span in card.spans.items()}
            found[card.span] = card, ""
        return {span: place for span, place in found.items() if span.file == place[0].span.file}

    def _piece(self, key: str) -> RenderedPiece | None:
        if key not in self._pieces and key in self._cards and self._cards[key].set in self._layouts:
            with suppress(InputError):
                self._pieces[key] = self._edition.renderer.piece(self._cards[key])
        return self._pieces.get(key)

    def _on_card(self, fault: Diagnostic) -> tuple[FaultPlace, str | None]:
        """With the field that the element shows."""
        if not fault.card or not (piece := self._piece(fault.card)):
            return {}, None
        sides = list(zip(SIDES, piece.sides, strict=False))
        for side, face in sides:
            for found, element, _, setting, _, _ in self._edition.renderer.findings.get(face, ()):
                if found.message in fault.message and f"`{element.origin.element}`" in fault.message:
                    fields = setting.fields if setting else element.content_fields
                    return {"set": piece.set, "side": side, "element": [*element.source.path]}, next(iter(fields), None)
        for side, face in sides:
            names = _names_at_fault(fault, face)
            if path := next((placed.source.path for placed in face.elements if placed.source.path[-1] in names), None):
                return {"set": piece.set, "side": side, "element": [*path]}, self._field_of(piece.set, side, path)
        return {}, None

    def _field_of(self, name: str, side: str, path: tuple[str, ...]) -> str | None:
        layout = getattr(self._layouts.get(name), side, None)
        elements, fields = layout.elements if layout else (), tuple[str, ...]()
        for step in path:
            element = next((child for child in elements if child.origin.element == step), None)
            elements, fields = (element.children, element.content_fields) if element else ((), ())
        return next(iter(fields), None)

    def _in_layout(self, fault: Diagnostic) -> FaultPlace:
        for name, own in self._layouts.items():
            for side, layout in zip(SIDES, own[:2], strict=True):
                for path, node in _elements(layout.spec.elements) if layout else ():
                    is_there = Span(fault.file or "", fault.line) in (part.span for part in (node, *node.values()))
                    if is_there and f"`{path[-1]}`" in fault.message:
                        return {"set": name, "side": side, "element": [*path]}
        return {}

    def _about_set(self, fault: Diagnostic) -> FaultPlace:
        """By the set's line in game.yaml, or by its table's file, which may be unreadable."""
        for name, spec in self.snapshot.game.spec.sets.items() if self.snapshot.source else ():
            is_its_table = isinstance(spec.cards, str) and Path(fault.file or "").name == Path(spec.cards).name
            if is_its_table or span_of(name) == (fault.file, fault.line):
                return {"set": str(name)}
        return {"set": fault.card.partition("/")[0]} if fault.card in self._cards and fault.card else {}

    def _in_table(self, fault: Diagnostic, shown: str | None) -> FaultPlace:
        """The column is a field's key, with its language after a colon if the fault is in a translation."""
        if not (found := self._lines.get(Span(fault.file or "", fault.line))):
            return self._about_set(fault)
        card, key = found
        if fault.card in self._cards:
            card = self._cards[fault.card]
        card_set = self._sets[card.set]
        named = (key_in(name.rpartition("/")[2], card_set.headings) for name in re.findall("`([^`]+)`", fault.message))
        field = shown or next((name for name in named if name in card_set.headings), key)
        is_translated = field in card.translated.get(fault.lang or "", {}) or "translation" in fault.code
        lang = fault.lang if is_translated and fault.lang else self.snapshot.game.languages[0]
        return {"set": card.set, "card": card.key, "column": f"{field}:{lang}" if field else ""}

    def fault(self, diagnostic: Diagnostic) -> Fault:
        """What would stop a build counts as an error here, though the studio draws the card anyway."""
        on_card, field = self._on_card(diagnostic)
        own: FaultPlace = {"card": diagnostic.card} if diagnostic.card else {}
        place = own | self._in_table(diagnostic, field) | (on_card or self._in_layout(diagnostic))
        stops_build = diagnostic.code in TEXT_FAULTS and not self._is_doubt(diagnostic)
        return {
            **problem_of(diagnostic),
            **place,
            "severity": "error" if stops_build else diagnostic.severity,
            "stops_build": stops_build,
            "languages": [diagnostic.lang] if diagnostic.lang else [],
        }

    def _is_doubt(self, diagnostic: Diagnostic) -> bool:
        piece = self._piece(diagnostic.card or "")
        found = (
            finding
            for face in (piece.sides if piece else ())
            for finding in self._edition.renderer.findings.get(face, ())
        )
        return any(isinstance(own.fault, Doubt) and own.fault.message in diagnostic.message for own in found)
