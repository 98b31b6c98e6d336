"""A game → its pieces in one language: every card through its set's layouts, with each fault located."""

from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator
from functools import cached_property, partial

from cardgen.core import geometry, limits, outlines
from cardgen.core.colours import ALARM
from cardgen.core.diagnostics import Doubt, InputError, Report, Severity, Span, quoted
from cardgen.core.geometry import Box
from cardgen.core.names import distinct_slugs, slug
from cardgen.core.remedies import Hint, Remedy, continued
from cardgen.core.units import Size
from cardgen.formats.nodes import span_of
from cardgen.frames import Face, Group, Item, PlacedElement, RenderedPiece, Shape, Stroke, walk
from cardgen.frames.turning import mirrored, quarter_turn, turned
from cardgen.layout.compiler import Element, Layout
from cardgen.layout.element_kind import ArtNotes
from cardgen.layout.layers import NestedLayer, Nesting
from cardgen.layout.layouts import AUTOMATIC, Layouts, SetLayouts
from cardgen.layout.painter import TEXT_FAULTS, ElementFault, Painter
from cardgen.layout.shown_pieces import ShownPieces
from cardgen.layout.surface import ART_BLEED, Surface
from cardgen.project.context import game_context, keywords_of
from cardgen.project.model import Card, CardSet
from cardgen.templates import Context
from cardgen.templates.records import Record, as_text
from cardgen.typeset.markup import plain_text
from cardgen.typeset.shaping import Shaper


def _note_keys(field: str, columns: Container[str]) -> list[str | None]:
    """The columns that hold a picture's state, artist, licence and brief, where the table has them."""

    def first(*names: str) -> str | None:
        keys = [f"{prefix}_{name}" for prefix in (field, "art") for name in names]
        return next((key for key in (*keys, *names) if key in columns and key != "state"), None)

    return [first("state"), first("artist"), first("licence", "license"), first("brief")]


class Renderer:
    """Lays cards out in one language. With `mark_faults`, each fault is also framed in red on its card."""

    def __init__(
        self,
        layouts: Layouts,
        lang: str,
        report: Report,
        bleed: float = ART_BLEED,
        mark_faults: bool = False,
        low_ink: Container[str] = (),
    ) -> None:
        """`low_ink` has the sets that are printed so."""
        self.low_ink = low_ink
        self.layouts, self.game, self.lang, self.report = layouts, layouts.game, lang, report
        self.bleed, self.mark_faults = bleed, mark_faults
        self.shaper = Shaper(lang, layouts.fonts, layouts.assets.icon)
        with report.catching():
            self.shaper.keywords = keywords_of(self.game, lang)
        self._measured: dict[str, list[dict[Element, float]]] = {}
        self.context = {**game_context(self.game, lang), "low_ink": False}
        self.shown_in_books: dict[Card, RenderedPiece] = {}  # The studio sets a rulebook again after each edit.
        self.faults: dict[Face, list[tuple[Box, str]]] = {}
        self.findings: dict[Face, list[ElementFault]] = {}
        self._painters: dict[Layout, tuple[Painter, Record]] = {}
        self._faces: dict[tuple[object, ...], Face] = {}
        self._layers: list[NestedLayer] = []  # Of the face that was painted last.
        self._derived: dict[Face, Face] = {}
        self._note_keys: dict[tuple[str, str], list[str | None]] = {}
        self._stems: dict[str, dict[str, str]] = {}
        self._shown = ShownPieces(self.game, lang, self._shown_side)
        self._depth = 0  # How many pieces the ones that it draws are shown in.

    @cached_property
    def _inner(self) -> "Renderer":
        """For the pieces that a layout shows. That layout's painter is in the middle of a face, and cannot be used."""
        inner = Renderer(self.layouts, self.lang, self.report, self.bleed, low_ink=self.low_ink)
        inner.shaper, inner._depth = self.shaper, self._depth + 1
        return inner

    def _shown_side(self, card: Card, is_back: bool) -> Face:
        if self._depth >= limits.SHOWN_DEPTH:
            message = (
                f"{card.label} shows itself, or pieces show one another too deep: the limit is {limits.SHOWN_DEPTH}"
            )
            raise InputError("limit", message, "show other pieces here, or only their backs")
        if not (layouts := self.layouts.sets.get(card.set)):
            raise InputError("bad-value", f"the layout of {card.label} has errors", "mend those first")
        if is_back and not layouts.back:
            raise InputError("unknown-card", f"{card.label} has no back", "show its face, or give its set a back")
        inner = self._inner
        ((_, context),) = inner._contexts(self.game.sets[card.set], [card])
        if is_back:
            return inner._back(layouts, context, card)
        return inner.face(layouts.face, layouts.size, layouts.shape, context, card)

    def _notes(self, card: Card | None, element: Element, named: str) -> ArtNotes:
        field = next(iter(element.content_fields), None)
        if card is None or field is None:
            return ArtNotes(element.origin.element, slug(element.origin.element))
        values = card.values
        if (card.set, field) not in self._note_keys:
            self._note_keys[card.set, field] = _note_keys(field, values)
        if card.set not in self._stems:
            self._stems[card.set] = distinct_slugs([design.id for design in self.game.sets[card.set].designs])
        named = named.strip()
        unnamed = not named or self.layouts.assets.is_stand_in(named)
        stem = (
            f"{slug(card.set)}-{self._stems[card.set][card.id]}-{slug(field)}".removesuffix("-art") if unnamed else ""
        )
        card_id = card.id if unnamed or not self.layouts.assets.has(named) else ""
        typed = [as_text(values[key]) if key else "" for key in self._note_keys[card.set, field]]
        return ArtNotes(card_id, stem, *typed)

    def _words_shown(self, finding: ElementFault, elements: Iterable[PlacedElement], card: Card | None) -> Span | None:
        """Where the game's own words are typed, if they and not a cell make up most of a text that is at fault."""
        element = finding.element
        if not any(setting.name == "text" for setting in element.varying):
            return None
        shown = " ".join(placed.settings["text"] for placed in elements if placed.source is element.source)
        cells = self.game.sets[card.set].record(card, self.lang).cells if card else {}
        longest_cell = max((len(as_text(cells.get(key))) for key in element.content_fields), default=0)
        phrases = (self.game.text(key, self.lang) for key in self.game.phrases)
        words = max((text for text in phrases if text.strip() in shown), key=len, default="")
        return span_of(words) if len(words) > longest_cell and len(words) * 3 > len(shown) else None

    def _hint_for_automatic(self, card: Card | None) -> Hint:
        from cardgen.layout.column_roles import helper_column

        redesign = Remedy("command", "new", "DIR --from TABLE")
        if card and (heading := helper_column(self.game.sets[card.set], card)):
            advice = f"shorten the text, leave out the column {quoted(heading)}, or change the layout"
            return Hint(advice, Remedy("table", "ignore", heading), redesign)
        return Hint("shorten the text, or change the layout", redesign)

    def _report(self, finding: ElementFault, elements: Iterable[PlacedElement], card: Card | None) -> None:
        (code, message, hint), element, _, setting, span, place = finding
        name, fields = element.origin.element, setting.fields if setting else element.content_fields
        language = f" ({self.lang})" if len(self.game.languages) > 1 else ""
        who = f"{card.label}{language}{f', cell {place}' if place else ''}: " if card else ""
        cell = card.span_of(fields[0], self.lang) if card and fields else card.span if card else element.origin.span
        group: object = None
        if setting:
            message = f"{who}`{setting.name}` of `{name}`: {message}"
            from_layout = code == "unknown-name" or not fields
            hint = continued(hint, f" (the card is at {cell})" if from_layout else f" (used at {setting.span})")
            cell, group = span or (setting.span if from_layout else cell), (setting.span, finding.fault)
        else:
            message = f"{who}`{name}` {message}"
            if not element.children and not any(each.name == element.kind.name for each in element.varying):
                cell = element.origin.span
            cell = span or (code in TEXT_FAULTS and self._words_shown(finding, elements, card)) or cell
            if code != "text-overflow" or not (fields or element.children):
                group = element.origin, finding.fault
        if element.origin.span and element.origin.span.file == AUTOMATIC and code == "text-overflow":
            hint = self._hint_for_automatic(card)
        severity: Severity = "warning" if isinstance(finding.fault, Doubt) else "error"
        if code in ("covered-text", "not-a-number"):
            group = element.origin, setting and setting.span
        elif place:
            group = element.origin, code
        self.report.add(
            severity, code, message, hint, cell, card=card.key if card else None, lang=self.lang, group=group
        )

    def _painter(self, layout: Layout) -> tuple[Painter, Record]:
        if layout not in self._painters:
            palette = Record({name: colour.typed for name, colour in layout.palette.items()}, "the palette")
            self._painters[layout] = Painter(layout, self.shaper, self.layouts.assets, self._shown.sides_of), palette
        return self._painters[layout]

    def _share_sizes(self, card_set: CardSet) -> None:
        """The whole set is tried first, even for one card, so that a reprint matches the rest."""
        layouts = [
            each for each in self.layouts.sets[card_set.name][:2] if isinstance(each, Layout) and each.shares_sizes
        ]
        if layouts and card_set.name not in self._measured:
            trial = Renderer(self.layouts, self.lang, Report(), self.bleed)
            trial._depth = self._depth
            trial.shaper, trial._measured = self.shaper, {card_set.name: [{} for _ in layouts]}
            deque(trial._set_pieces(card_set, (card for card in card_set.cards if card.copies)), maxlen=0)
            self._measured[card_set.name] = [trial._painter(layout)[0].least_sizes for layout in layouts]
        for layout, sizes in zip(layouts, self._measured.get(card_set.name, ()), strict=False):
            self._painter(layout)[0].common_sizes = sizes

    def face(self, layout: Layout, size: Size, shape: str, context: Context, card: Card | None) -> Face:
        painter, palette = self._painters.get(layout) or self._painter(layout)
        surface = Surface(Box(0, 0, *size), shape, self.bleed)
        painting = painter.paint({**context, "palette": palette}, surface, partial(self._notes, card))
        items, elements, findings, self._layers = painting
        for finding in findings:
            self._report(finding, elements, card)
        if self.mark_faults and (errors := [each for each in findings if not isinstance(each.fault, Doubt)]):
            frames = tuple(Shape(geometry.rectangle(each.box), None, Stroke(ALARM, 1.2, (3, 1.5))) for each in errors)
            marks: Item = Group(frames, role="mark")
            items += (marks,)
        key = layout, size, shape, *map(id, items)
        if (face := self._faces.get(key)) is None:
            face = self._faces[key] = Face(*size, shape, items, layout.safe, elements)
        if findings:
            self.findings[face] = findings
            self.faults[face] = [
                (each.box, f"`{each.element.origin.element}` {each.fault.message}") for each in findings
            ]
        return face

    def deck(self, name: str) -> Record:
        """Without a name, every field that a deck can have is blank."""
        decks = self.context["decks"]
        assert isinstance(decks, Record)
        blank = {key: "" for deck in decks.values() for key in deck.cells} if not name else {}
        return decks[name] if name else Record(blank | {"name": ""}, "the deck")

    def _back(self, layouts: SetLayouts, context: Context, card: Card) -> Face:
        """One that lies the other way from its face is turned a quarter."""
        layout, size, shape = layouts.back, layouts.size, outlines.from_behind(layouts.shape)
        assert layout
        if not layout.size or abs(layout.size[0] - size[0]) < 0.01:
            return self.face(layout, size, shape, context, card)
        upright = self.face(layout, layout.size, turned(Face(*size, shape, ()), False).shape, context, card)
        if upright not in self._derived:
            self._derived[upright] = back = turned(upright, True)
            matrix = quarter_turn(upright, True)
            self.faults[back] = [(box.transformed(matrix), text) for box, text in self.faults.get(upright, ())]
        return self._derived[upright]

    def _mirrored(self, layout: Layout, face: Face, card: Card) -> Face:
        """Its texts read forwards, so they may meet the edge or a picture that they keep clear of on the face."""
        if face not in self._derived:
            self._derived[face] = mirrored(face)
        back = self._derived[face]
        moves = {id(item): own.matrix for own in back.items if isinstance(own, Group) for item, _ in walk(own.items)}
        mirror = -1, 0, 0, 1, face.width, 0
        layers = [
            (layer.moved(moves.get(id(layer.items[0]), mirror)), Nesting(nesting.fades))
            for layer, nesting in self._layers
        ]
        known = {finding.element for finding in self.findings.get(face, ())}
        for finding in self._painter(layout)[0].hidden(layers, back.trim, back.shape):
            if finding.element not in known:
                message = f"{finding.fault.message} on the back, which is the face's mirror image"
                doubt = Doubt(finding.fault.code, message, "centre the text, or give the set a back of its own")
                self._report(finding._replace(fault=doubt), face.elements, card)
        return back

    def _contexts(self, card_set: CardSet, cards: Iterable[Card]) -> Iterator[tuple[Card, Context]]:
        lang = self.lang
        self._share_sizes(card_set)
        printed = [design.id for design in card_set.designs if design.copies]
        positions = {identity: index for index, identity in enumerate(printed, 1)}
        title = self.game.text(f"sets.{card_set.name}", lang)
        about = Record({"name": card_set.name, "title": title, "pieces": card_set.pieces}, "the set")
        shared = {**self.context, "set": about, "total": len(printed), "low_ink": card_set.name in self.low_ink}
        no_deck = self.deck("")
        for card in cards:
            deck = self.deck(card.deck) if card.deck else no_deck
            yield (
                card,
                {**shared, "card": card_set.record(card, lang), "index": positions.get(card.id, 0), "deck": deck},
            )

    def _set_pieces(self, card_set: CardSet, cards: Iterable[Card]) -> Iterator[RenderedPiece]:
        layouts, lang = self.layouts.sets[card_set.name], self.lang
        for card, context in self._contexts(card_set, cards):
            face = self.face(layouts.face, layouts.size, layouts.shape, context, card)
            back = self._back(layouts, context, card) if layouts.back else None
            if back is None and card_set.spec.kind == "standees":
                back = self._mirrored(layouts.face, face, card)
            name = card_set.name_of(card, lang)
            yield RenderedPiece(
                card.set,
                card.id,
                plain_text(name) if "|" in name else name,
                face,
                back,
                card.copies,
                card.deck,
                card.span,
            )

    def piece(self, card: Card) -> RenderedPiece:
        return next(self._set_pieces(self.game.sets[card.set], [card]))

    def pieces(self, wanted: Callable[[Card], bool] = lambda _: True) -> Iterator[RenderedPiece]:
        """Every card that has copies, set by set."""
        for name in self.layouts.sets:
            card_set = self.game.sets[name]
            with self.report.catching(card_set.span):
                yield from self._set_pieces(card_set, (card for card in card_set.cards if card.copies and wanted(card)))
