"""A game → its pieces in one language: every card through its set's layouts, with each fault located."""

from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from cardgen.core import geometry
from cardgen.core.colours import ALARM
from cardgen.core.diagnostics import Doubt, InputError, Report, Severity, Span
from cardgen.core.geometry import Box
from cardgen.core.names import distinct_slugs, fold, slug
from cardgen.core.parallel import Cores
from cardgen.core.units import MM, Size, millimetres
from cardgen.formats.columns import is_emoji
from cardgen.formats.nodes import Node, span_of
from cardgen.formats.yaml_reader import parse_yaml
from cardgen.frames import Face, Group, Item, RenderedPiece, Shape, Stroke, pictures
from cardgen.layout.assets import Assets, own_fonts
from cardgen.layout.compiler import Element, Layout, compile_layout
from cardgen.layout.element_kind import ArtNotes
from cardgen.layout.inheritance import read_layout
from cardgen.layout.painter import ElementFault, Painter
from cardgen.layout.surface import ART_BLEED, Surface
from cardgen.project.context import game_context
from cardgen.project.model import Card, CardSet, Game
from cardgen.templates import Context
from cardgen.templates.records import Record, as_text
from cardgen.typeset.families import bundled_families
from cardgen.typeset.markup import plain_text
from cardgen.typeset.shaping import Shaper

_AUTOMATIC = "the automatic layout"
_MANY_PICTURES = 24
_DEFAULT_SIZE = (63 * MM, 88 * MM)


class SetLayouts(NamedTuple):
    face: Layout
    back: Layout | None
    size: Size
    shape: str


def _automatic(card_set: CardSet) -> Node:
    from cardgen.layout.automatic import layout_for

    return parse_yaml(layout_for(card_set), lambda _: Span(_AUTOMATIC))


class Layouts:
    """A game's layouts, compiled once for all its languages. A set whose layouts are faulty is left out."""

    def __init__(self, game: Game, report: Report) -> None:
        self.game, self.report = game, report
        self.fonts = own_fonts(game, report)
        self.assets = Assets(game, self.fonts)
        self.sets: dict[str, SetLayouts] = {}
        self._backs: dict[str, Layout] = {}
        for name, card_set in game.sets.items():
            own = Report()
            with own.catching(card_set.span):
                layouts = self._for_set(card_set, own)
            if not own.errors:
                self.sets[name] = layouts
            report.extend(own)

    def read_pictures_ahead(self, cores: Cores) -> None:
        """Those that the tables name. One that is faulty is reported when its card is laid out."""

        def read(name: str) -> None:
            with suppress(InputError, OSError):
                if path := self.assets.find(name):
                    pictures.probe(path)

        cells = (
            card.values.get(key)
            for name, own in self.sets.items()
            for card in self.game.sets[name].cards
            for key in (own.face.columns if card.copies else ())
        )
        names = {
            cell: None for cell in cells if isinstance(cell, str) and cell[-4:].lower() in (".png", ".jpg", "webp")
        }
        if len(names) > _MANY_PICTURES:
            deque(cores.map(read, list(names)[: pictures.MOST_REMEMBERED]), maxlen=0)

    def compile(self, start: str | Node, headings: Mapping[str, str], report: Report) -> Layout:
        fonts = [*bundled_families(), *map(fold, self.game.spec.fonts)]
        return compile_layout(read_layout(self.game, start, report), headings, fonts, report)

    def _for_set(self, card_set: CardSet, report: Report) -> SetLayouts:
        spec = card_set.spec
        face = self.compile(spec.layout or _automatic(card_set), card_set.headings, report)
        back = self.compile(spec.back, card_set.headings, report) if spec.back else None
        if back and not report.errors:
            back = self._backs.setdefault(str(spec.back), back)  # Sets with one back then get the very same face.
        size = face.size or _DEFAULT_SIZE
        if back and back.size and max(abs(a - b) for a, b in zip(back.size, size, strict=True)) > 0.01:
            message = f"the back is {millimetres(back.size)}, and the face {millimetres(size)}"
            raise InputError("bad-value", message, "give both the same size, or the back none", span_of(spec.back))
        if spec.dice and (abs(size[0] - size[1]) > 0.01 or back):
            raise InputError("bad-value", "a die's face is square and has no back", "use a size such as [15, 15]")
        return SetLayouts(face, back, size, face.shape or "rect")


def _note_keys(field: str, columns: Container[str]) -> list[str | None]:
    """The columns that hold a picture's state, artist, licence and brief, where the table has them."""

    def first(*names: str) -> str | None:
        keys = [f"{prefix}_{name}" for prefix in (field, "art") for name in names]
        return next((key for key in (*keys, *names) if key in columns and key != "state"), None)

    return [first("state"), first("artist"), first("licence", "license"), first("brief")]


class Renderer:
    """Lays cards out in one language. With `mark_faults`, each fault is also framed in red on its card."""

    def __init__(
        self, layouts: Layouts, lang: str, report: Report, bleed: float = ART_BLEED, mark_faults: bool = False
    ) -> None:
        self.layouts, self.game, self.lang, self.report = layouts, layouts.game, lang, report
        self.bleed, self.mark_faults = bleed, mark_faults
        self.shaper = Shaper(lang, layouts.fonts, layouts.assets.icon)
        self.context = game_context(self.game, lang)
        self.faults: dict[Face, list[tuple[Box, str]]] = {}
        self._painters: dict[Layout, tuple[Painter, Record]] = {}
        self._faces: dict[tuple[object, ...], Face] = {}
        self._note_keys: dict[tuple[str, str], list[str | None]] = {}
        self._stems: dict[str, dict[str, str]] = {}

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
        unnamed = not named or is_emoji(named)
        stem = (
            f"{slug(card.set)}-{self._stems[card.set][card.id]}-{slug(field)}".removesuffix("-art") if unnamed else ""
        )
        card_id = card.id if unnamed or not self.layouts.assets.has(named) else ""
        return ArtNotes(
            card_id, stem, *(as_text(values[key]) if key else "" for key in self._note_keys[card.set, field])
        )

    def _report(self, finding: ElementFault, card: Card | None) -> None:
        (code, message, hint), element, _, setting, span = finding
        name, fields = element.origin.element, setting.fields if setting else element.content_fields
        language = f" ({self.lang})" if len(self.game.languages) > 1 else ""
        who = f"{card.label}{language}: " if card else ""
        cell = card.span_of(fields[0]) if card and fields else card.span if card else element.origin.span
        group: object = None
        if setting:
            message = f"{who}`{setting.name}` of `{name}`: {message}"
            from_layout = code == "unknown-name" or not fields
            hint += f" (the card is at {cell})" if from_layout else f" (used at {setting.span})"
            cell, group = span or (setting.span if from_layout else cell), (setting.span, finding.fault)
        else:
            message = f"{who}`{name}` {message}"
            if not element.children and not any(each.name == element.kind.name for each in element.varying):
                cell = element.origin.span
            if code != "text-overflow" or not (fields or element.children):
                group = element.origin, finding.fault
        if element.origin.span and element.origin.span.file == _AUTOMATIC and code == "text-overflow":
            hint = "shorten the text, or get a layout of your own to edit with `cardgen new DIR --from TABLE`"
        severity: Severity = "warning" if isinstance(finding.fault, Doubt) else "error"
        if code in ("covered-text", "not-a-number"):
            group = element.origin, setting and setting.span
        self.report.add(
            severity, code, message, hint, cell, card=card.key if card else None, lang=self.lang, group=group
        )

    def face(self, layout: Layout, size: Size, shape: str, context: Context, card: Card | None) -> Face:
        if layout not in self._painters:
            palette = Record({name: colour.typed for name, colour in layout.palette.items()}, "the palette")
            self._painters[layout] = Painter(layout, self.shaper, self.layouts.assets), palette
        painter, palette = self._painters[layout]
        surface = Surface(Box(0, 0, *size), shape, self.bleed)
        items, elements, findings = painter.paint({**context, "palette": palette}, surface, partial(self._notes, card))
        for finding in findings:
            self._report(finding, card)
        if self.mark_faults and (errors := [each for each in findings if not isinstance(each.fault, Doubt)]):
            frames = tuple(Shape(geometry.rectangle(each.box), None, Stroke(ALARM, 1.2, (3, 1.5))) for each in errors)
            marks: Item = Group(frames, role="mark")
            items += (marks,)
        key = layout, size, *map(id, items)
        if key not in self._faces:
            self._faces[key] = Face(*size, shape, items, layout.safe, elements)
        if findings:
            self.faults[self._faces[key]] = [
                (each.box, f"`{each.element.origin.element}` {each.fault.message}") for each in findings
            ]
        return self._faces[key]

    def _set_pieces(self, card_set: CardSet, cards: Iterable[Card]) -> Iterator[RenderedPiece]:
        layouts, lang = self.layouts.sets[card_set.name], self.lang
        printed = [design.id for design in card_set.designs if design.copies]
        positions = {identity: index for index, identity in enumerate(printed, 1)}
        title = self.game.text(f"sets.{card_set.name}", lang)
        about = Record({"name": card_set.name, "title": title, "pieces": card_set.pieces}, "the set")
        shared = {**self.context, "set": about, "total": len(printed)}
        decks = self.context["decks"]
        assert isinstance(decks, Record)
        no_deck = Record({key: "" for deck in decks.values() for key in deck.cells} | {"name": ""}, "the deck")
        for card in cards:
            deck = decks[card.deck] if card.deck else no_deck
            context = {**shared, "card": card_set.record(card, lang), "index": positions.get(card.id, 0), "deck": deck}
            face = self.face(layouts.face, layouts.size, layouts.shape, context, card)
            back = self.face(layouts.back, layouts.size, layouts.shape, context, card) if layouts.back else None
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
