"""The functions that a rulebook calls to draw on its game. Each is first given the line that calls it."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import cached_property, partial
from inspect import signature
from types import UnionType
from typing import Any

from cardgen.core.cell_text import styled_form
from cardgen.core.diagnostics import InputError, Report, Span, quoted, suggest
from cardgen.core.geometry import Point
from cardgen.core.remedies import Hint, Remedy
from cardgen.core.units import MM, Size, mm, parse_distance, parse_integer, parse_length, parse_number, parse_size
from cardgen.frames import Face, RenderedPiece
from cardgen.layout.boxes import box_name
from cardgen.layout.edition import artists_of
from cardgen.layout.renderer import Renderer
from cardgen.project.context import own_word
from cardgen.project.library.credits import Credit
from cardgen.project.lookup import CardIndex
from cardgen.project.model import Card
from cardgen.rulebook import anatomy, diagrams, figures, reference
from cardgen.rulebook.source import Token
from cardgen.rulebook.strips import Strip, Typesetter
from cardgen.rulebook.tables import BookRow, table
from cardgen.templates.records import IntegerCell, Record, as_text
from cardgen.typeset.markup import StyledSpan

Drawing = Callable[[Typesetter, float], list[Strip]]
# How each function is called, for the hint when it is called otherwise.
USAGE = {
    "card": "card('Owl')",
    "cards": "cards('units')",
    "count": "count('units')",
    "show": "show('Owl', 'Fox', width=32, back=false, captions=['One', 'Two'])",
    "anatomy": "anatomy('Owl', {'title': 'Its name.'})",
    "reference": "reference('units', notes={'Owl': 'A note.'}, width=20, text=['title', 'rules'])",
    "diagram": "diagram([120, 40], [{'card': 'Owl', 'at': [20, 20]}], width=14, ground=true)",
    "setup": "setup(players=3)",
    "rules": "rules('turn')",
    "components": "components()",
    "credits": "credits()",
    "markup": "markup('**bold**')",
    "page_break": "page_break()",
    "back_cover": "back_cover()",
}
_SPOT_KEYS = ("at", "card", "back", "label", "rotate", "stack", "to", "width")


class _Misuse(Exception):
    """An argument of the wrong kind."""


def _expect(value: object, kind: type | UnionType, what: str) -> None:
    if not isinstance(value, kind):
        raise _Misuse(what)


def _listed(value: object) -> Sequence[object]:
    return value if isinstance(value, list | tuple) else [value]


class _Blank(dict[str, object]):
    def __missing__(self, _key: str) -> object:
        return IntegerCell(0).typed_as("")


def _stand_in(function: str, arguments: Sequence[object]) -> object:
    """What a call that failed gives, so that the rest of the book is still checked."""
    if function == "card":
        return Record(_Blank(key=as_text(arguments[:1])), "the card")
    return {"cards": [], "count": 0}.get(function, "")


def _point(typed: object, area: Size) -> Point:
    if not isinstance(typed, list | tuple) or len(typed) != 2:
        raise _Misuse("each thing's place as [x, y]")
    x, y = map(parse_length, typed)
    if not (0 <= x <= area[0] and 0 <= y <= area[1]):
        message = f"[{as_text(typed)}] lies outside the diagram, which is {mm(area[0])} by {mm(area[1])} mm"
        raise InputError("bad-value", message, "move it, or enlarge the diagram")
    return x, y


class BookFunctions:
    def __init__(self, renderer: Renderer, file: str, report: Report) -> None:
        self.renderer, self.game, self.lang, self.file, self.report = (
            renderer,
            renderer.game,
            renderer.lang,
            file,
            report,
        )
        self.drawings: list[Drawing] = []
        self.listed_credits: list[Credit] | None = None  # If the book calls `credits()`.
        self._pieces = renderer.shown_in_books
        self._index = CardIndex(self.game.sets.values())
        self._as_printed = {card.key: card for card in reversed(list(self.game.cards()))}

    def bound(self) -> dict[str, Callable[..., object]]:
        def call(name: str, line: int, *arguments: Any, **named: Any) -> object:
            function, span, hint = getattr(self, name), Span(self.file, line), f"write it like {USAGE[name]}"
            try:
                signature(function).bind(span, *arguments, **named)
            except TypeError as fault:
                self.report.error("bad-template", f"`{name}` cannot be called like this: {fault}", hint, span)
                return _stand_in(name, arguments)
            try:
                with self.report.catching(span):
                    return function(span, *arguments, **named)
            except _Misuse as fault:
                self.report.error("bad-template", f"`{name}` needs {fault}", hint, span)
            return _stand_in(name, arguments)

        return {name: partial(call, name) for name in USAGE}

    def find(self, name: object, among: Container[str] = ()) -> Card:
        """A card that is printed in decks is shown as it is in the first."""
        design = self._index.one(str(name["key"]) if isinstance(name, Record) else as_text(name), self.lang, among)
        return self._as_printed.get(design.key, design)

    def piece(self, card: Card) -> RenderedPiece:
        if card not in self._pieces:
            self._pieces[card] = self.renderer.piece(card)
        return self._pieces[card]

    def _face(self, name: object, back: bool = False) -> Face:
        piece = self.piece(self.find(name))
        if back and not piece.back:
            raise InputError(
                "unknown-card", f"{quoted(piece.name)} has no back", Hint("give its set a back", Remedy("set", "back"))
            )
        return piece.back if back and piece.back else piece.face

    def _group(self, name: str) -> list[tuple[Card, int]]:
        """The designs of a set or deck, each with its copies there."""
        _expect(name, str, "the name of one set or deck")
        if name in self.game.sets:
            cards: Sequence[Card] = self.game.sets[name].cards
        elif name in self.game.decks:
            cards = self.game.decks[name].cards
        else:
            hint = suggest(name, [*self.game.sets, *self.game.decks])
            raise InputError("unknown-set", f"there is no set or deck {quoted(name)}", hint)
        found: dict[str, tuple[Card, int]] = {}
        for card in (card for card in cards if card.copies):
            first, copies = found.get(card.key, (card, 0))
            found[card.key] = first, copies + card.copies
        order = (
            {card.key: index for index, card in enumerate(self.game.sets[name].designs)}
            if name in self.game.sets
            else {}
        )
        return sorted(found.values(), key=lambda entry: order.get(entry[0].key, 0))

    def _record(self, card: Card, copies: int) -> Record:
        card_set = self.game.sets[card.set]
        record, name = card_set.record(card, self.lang), card_set.name_of(card, self.lang)
        return Record(
            {"id": card.id, "name": name, **record.cells, "key": card.key, "copies": copies}, "the card", record.labels
        )

    def _figure(self, drawing: Drawing, is_text: bool = False) -> Token:
        self.drawings.append(drawing if is_text else lambda typesetter, width: typesetter.figure(drawing, width))
        return Token("F", str(len(self.drawings) - 1))

    def _table(
        self, span: Span, headings: Sequence[str], rows: Sequence[Sequence[str]], aligns: Sequence[str]
    ) -> Token:
        words = [own_word(self.game, self.lang, heading) for heading in headings]
        header, *body = (BookRow([[StyledSpan(cell)] for cell in cells], span) for cells in (words, *rows))
        return self._figure(
            lambda typesetter, width: table(typesetter, header, body, aligns, width) if body else [], True
        )

    def card(self, _span: Span, name: object) -> Record:
        card = self.find(name)
        return self._record(card, sum(each.copies for each in self.game.sets[card.set].cards if each.id == card.id))

    def cards(self, _span: Span, name: str) -> list[Record]:
        return [self._record(*entry) for entry in self._group(name)]

    def count(self, _span: Span, name: str) -> int:
        pieces = sum(copies for _, copies in self._group(name))
        return pieces // 6 if name in self.game.sets and self.game.sets[name].spec.dice else pieces

    def markup(self, _span: Span, text: object) -> Token:
        return Token("M", styled_form(text, as_text))

    def page_break(self, _span: Span) -> Token:
        return self._figure(lambda *_: [Strip(0, new_page=True)])

    def back_cover(self, _span: Span) -> Token:
        return self._figure(lambda *_: [Strip(0, new_page=True, opens_back_cover=True)])

    def show(self, span: Span, *names: object, width: object = 32, back: bool = False, captions: object = ()) -> Token:
        flat = [name for given in names for name in _listed(given)]
        captions = _listed(captions)
        if len(captions) > len(flat) > 0:
            raise _Misuse(f"at most one caption for each card, not {len(captions)} for {len(flat)}")
        texts = [*map(as_text, captions), *[""] * len(flat)]
        faces = [(self._face(name, back), caption) for name, caption in zip(flat, texts, strict=False)]
        wanted = max(parse_distance(width), 5 * MM)
        return self._figure(lambda typesetter, room: figures.row_of(typesetter, faces, wanted, span, room))

    def reference(
        self,
        span: Span,
        name: str,
        notes: Mapping[object, object] | None = None,
        width: object = None,
        text: object = (),
    ) -> Token:
        _expect(notes, Mapping | None, "its notes as {'card': 'note'}")
        cards, texts = {card.key: card for card, _ in self._group(name)}, {}
        for named, note in (notes or {}).items():
            with self.report.catching(span):
                card = self.find(named, cards)
                # A note on a card that a variant or a deck list leaves out of its set simply has no place.
                if card.key not in cards and card.set != name:
                    raise InputError(
                        "unknown-card", f"{card.label} has a note, but is not in `{name}`", "remove the note"
                    )
                texts[card.key] = as_text(note)
        faces = [(self.piece(card).face, texts.get(key, "")) for key, card in cards.items()]
        wanted = None if width is None else max(parse_distance(width), 5 * MM)
        if not text:
            return self._figure(lambda typesetter, room: reference.grid(typesetter, faces, wanted, span, room))
        groups = [[*map(as_text, _listed(group))] for group in _listed(text)]
        drawn = {placed.source.path[-1]: 0 for face, _ in faces for placed in reference.texts_of(face)}
        for element in (element for group in groups for element in group if faces and element not in drawn):
            raise InputError(
                "unknown-element", f"no card of `{name}` shows a text `{element}`", suggest(element, drawn)
            )
        return self._figure(lambda typesetter, room: reference.entries(typesetter, faces, groups, wanted, span, room))

    def anatomy(self, span: Span, name: object, notes: Mapping[str, object]) -> Token:
        _expect(notes, Mapping, "its notes as {'element': 'note'}")
        face = self._face(name)
        drawn = anatomy.element_boxes(face)
        for element in notes:
            if element not in drawn:
                raise InputError(
                    "unknown-element", f"{quoted(name)} shows no element `{element}`", suggest(element, drawn)
                )
        texts = {element: as_text(note) for element, note in notes.items()}
        return self._figure(lambda typesetter, room: anatomy.anatomy(typesetter, face, texts, span, room))

    def diagram(
        self, span: Span, size: object, things: Sequence[Mapping[str, Any]], width: object = None, ground: bool = True
    ) -> Token:
        _expect(things, list | tuple, "a list of things")
        area, spots = parse_size(size), []
        for thing in things:
            _expect(thing, Mapping, "each thing as {'at': [x, y], ...}")
            if unknown := [key for key in thing if key not in _SPOT_KEYS]:
                raise InputError(
                    "unknown-key", f"a diagram has no setting `{unknown[0]}`", suggest(unknown[0], _SPOT_KEYS)
                )
            at, to = _point(thing.get("at"), area), _point(thing["to"], area) if "to" in thing else None
            name = thing.get("card", thing.get("back"))
            face = self._face(name, "back" in thing) if {"card", "back"} & {*thing} else None
            own_width = max(parse_distance(thing["width"]), MM) if "width" in thing else 0
            turn, stack = parse_number(thing.get("rotate", 0)), min(parse_integer(thing.get("stack", 1)), 8)
            label, title = as_text(thing.get("label")), self.piece(self.find(name)).name if face else ""
            spots.append(diagrams.DiagramItem(at, own_width, face, label, turn, stack, to, title))
        card_width = None if width is None else max(parse_distance(width), MM)
        spots = diagrams.in_proportion(spots, card_width, area, self.report, span)
        return self._figure(lambda typesetter, room: diagrams.diagram(typesetter, area, spots, ground, span, room))

    def setup(self, span: Span, players: object = None) -> Token:
        # Imported here, so that a book without this picture does not load the engine.
        from cardgen.rulebook.setup_picture import SetupPicture

        count = None if players is None else parse_integer(players)
        picture = SetupPicture(self.game, self.lang, count, self.piece, span)
        picture.report_doubts(self.report)
        return self._figure(picture.strips)

    def rules(self, span: Span, part: object = None) -> Token:
        from cardgen.rulebook.rules_text import RulesText

        text = RulesText(self.game, self.lang, part)
        text.report_doubts(self.report, span)
        return text

    def components(self, span: Span) -> Token:
        rows = [(self.game.text(f"sets.{name}", self.lang), str(self.count(span, name))) for name in self.game.sets]
        rows += [(box_name(self.game, name, self.lang), "1") for name in self.game.spec.boxes]
        return self._table(span, ("component", "count"), rows, ("left", "right"))

    @cached_property
    def _artists(self) -> dict[tuple[str, str], dict[str, None]]:
        return artists_of(self.piece(card) for card in self.game.cards() if card.copies)

    def credits(self, span: Span) -> Token:
        artists = sorted(self._artists.items())  # This lays out every card, and so finds the library's drawings.
        self.listed_credits = self.renderer.layouts.assets.credits
        sources = [credit.source for credit in self.listed_credits]
        rows = [(artist, licence, ", ".join(names)) for (artist, licence), names in artists if artist not in sources]
        for credit in self.listed_credits:
            part = own_word(self.game, self.lang, credit.part)
            rows.append((f"{credit.source}: {credit.artists}", f"{credit.licence}\n{credit.licence_address}", part))
        return self._table(span, ("artist", "licence", "cards"), rows, ("left",) * 3)
