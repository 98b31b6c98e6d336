"""A game's `boxes:` → pieces whose faces are the printed nets."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence

from cardgen.core import geometry
from cardgen.core.colours import WHITE
from cardgen.core.diagnostics import InputError
from cardgen.core.geometry import Box, Matrix
from cardgen.core.names import fold
from cardgen.core.outlines import OwnOutline
from cardgen.core.units import MM, Size
from cardgen.formats.nodes import span_of
from cardgen.frames import Face, Group, Item, RenderedPiece, Shape
from cardgen.layout.box_contents import contents, holds_rulebook, packing_of, tuck_inside, tuck_inside_for
from cardgen.layout.box_net import HALVES, REACH, Net, net_of
from cardgen.layout.renderer import Renderer
from cardgen.layout.showcase import game_colour, showcase_values
from cardgen.layout.tray_net import lid_over, tray_net, tray_parts
from cardgen.project.context import own_word
from cardgen.project.model import Game
from cardgen.project.spec import BOXES, TWO_PIECE
from cardgen.templates.records import Record

_OVER_A_FOLD = 3 * MM
_LEAST_FOR_CONTENTS, _LEAST_FOR_A_SHOWCASE = 46 * MM, 60 * MM


def most_pieces(renderer: Renderer, name: str, fit: Callable[[Sequence[Size]], bool]) -> int:
    """How many of its pieces a tuck box could hold, if `fit` must accept the sizes of its two parts."""
    spec = renderer.game.spec.boxes[name]
    cards = contents(renderer.game, spec)
    sizes = [renderer.layouts.sets[card.set].size for card in cards]

    def is_too_many(count: int) -> bool:
        return not fit([net_of(tuck_inside(spec, sizes, count), walls)[:2] for walls in HALVES])

    return bisect_left(range(1, sum(card.copies for card in cards)), True, key=is_too_many)


def _placing(net: Net, name: str) -> tuple[Matrix, Size]:
    """From a panel's layout to the net, and the size of that layout."""
    panel, turns = net.panels[name], net.turns.get(name, 0)
    matrices: list[Matrix] = [
        geometry.translation(panel.x, panel.y),
        (0, 1, -1, 0, panel.right, panel.y),
        (-1, 0, 0, -1, panel.right, panel.bottom),
        (0, -1, 1, 0, panel.x, panel.bottom),
    ]
    return matrices[turns], (panel.height, panel.width) if turns % 2 else (panel.width, panel.height)


def box_title(game: Game, name: str, lang: str) -> str:
    """Empty for a box that has no title and holds more than one deck."""
    deck = next((deck for deck in game.decks if [fold(deck)] == [*map(fold, game.spec.boxes[name].holds)]), None)
    key = f"boxes.{name}" if f"boxes.{name}" in game.phrases else f"decks.{deck}"
    return game.text(key, lang) if key in game.phrases else ""


def box_name(game: Game, name: str, lang: str, word: str = "") -> str:
    """`word` is the key of the word for one of its pieces."""
    style = game.spec.boxes[name].style
    has_peers = sum(box.style == style for box in game.spec.boxes.values()) > 1
    detail = box_title(game, name, lang) or (name if has_peers else "")
    word = word or ("two_piece_box" if style == TWO_PIECE else "box")
    return own_word(game, lang, word) + (f" ({detail})" if detail else "")


def piece_names(game: Game, name: str, lang: str) -> dict[str, str]:
    """The name of each of a box's pieces, by its id."""
    spec = game.spec.boxes[name]
    words = ("lid", "tray") if spec.style == TWO_PIECE else ("",)
    return {own: box_name(game, name, lang, word) for own, word in zip(spec.piece_ids(name), words, strict=True)}


class BoxDesign:
    """A box's layouts and what they see. It can be drawn on any net: our own, or a print shop's."""

    def __init__(self, renderer: Renderer, name: str) -> None:
        game, lang = renderer.game, renderer.lang
        self.renderer, self.spec = renderer, game.spec.boxes[name]
        self.cards, self.colour = contents(game, self.spec), game_colour(game, self.spec.color)
        self.values = {
            **showcase_values(game, lang, self.cards, holds_rulebook(game, self.spec)),
            "name": name,
            "title": box_title(game, name, lang),
            "color": self.colour.typed,
        }
        decks = {card.deck for card in self.cards}
        self.context = {
            **renderer.context,
            "card": Record(self.values, "the box"),
            "deck": renderer.deck(decks.pop() if len(decks) == 1 else ""),
            "low_ink": f"{BOXES}/{name}" in renderer.low_ink,
        }

    def _usual_layout(self, panel: str, size: Size) -> str:
        if panel in ("front", "back") and self.spec.style == TWO_PIECE and size[0] >= _LEAST_FOR_A_SHOWCASE:
            return "box-lid" if panel == "front" else "box-tray"
        if panel == "back" and size[1] >= _LEAST_FOR_CONTENTS:
            return "box-back"
        return "box-front" if panel == "front" else "box-side"

    def panels(self, net: Net) -> dict[str, Face]:
        renderer, faces = self.renderer, {}
        for panel in net.panels:
            size = _placing(net, panel)[1]
            named = getattr(self.spec, panel) or self._usual_layout(panel, size)
            layout = renderer.layouts.compile(named, {key: key for key in self.values}, renderer.report)
            faces[panel] = renderer.face(layout, size, "rect", self.context, None)
        return faces

    def face(self, net: Net, panels: Mapping[str, Face]) -> Face:
        """Each panel runs on over the flaps and the cuts beside it, but never into another panel."""
        whole = Box(0, 0, net.width, net.height)
        items: list[Item] = [Shape(geometry.rectangle(whole.grown(REACH)), self.colour)]
        elements, faults = [], []
        for name, panel in net.panels.items():
            probes = (panel.padded(*(1.0 if n == side else -1.0 for n in range(4))) for side in range(4))
            others = [other for other in net.panels.values() if other is not panel]
            spill = [0.1 if any(map(probe.intersection, others)) else _OVER_A_FOLD for probe in probes]
            matrix, own = _placing(net, name)[0], panels[name]
            items.append(Group((Group(own.items, matrix),), clip=geometry.rectangle(panel.padded(*spill))))
            elements += [placed._replace(matrix=geometry.multiply(placed.matrix, matrix)) for placed in own.elements]
            faults += [(place.transformed(matrix), text) for place, text in self.renderer.faults.get(own, ())]
        items.append(Group(tuple(Shape(geometry.rectangle(area), WHITE) for area in net.bare), role="mark"))
        folds = tuple(part for ends in net.folds for part in geometry.polyline(ends))
        face = Face(net.width, net.height, OwnOutline.of(net.edge), tuple(items), MM, tuple(elements), folds)
        self.renderer.faults[face] = faults
        return face

    def nets(self) -> Iterator[list[Net]]:
        """For each of its pieces, the whole net and then its parts for small paper."""
        layouts = self.renderer.layouts
        if self.spec.style != TWO_PIECE:
            inside = tuck_inside_for(layouts, self.spec, self.cards)
            yield [net_of(inside), *(net_of(inside, walls) for walls in HALVES)]
            return
        tray = packing_of(layouts, self.spec, self.cards).inside
        for inside, is_lid in ((lid_over(tray, self.spec.wall_thickness), True), (tray, False)):
            yield [tray_net(inside, is_lid), *tray_parts(inside, is_lid)]


def _box(renderer: Renderer, name: str) -> Iterator[RenderedPiece]:
    design, names = BoxDesign(renderer, name), piece_names(renderer.game, name, renderer.lang)
    if not {card.set for card in design.cards} <= renderer.layouts.sets.keys():
        return
    for (own_id, own_name), nets in zip(names.items(), design.nets(), strict=True):
        if own_id != name and own_id in renderer.game.spec.boxes:
            raise InputError("bad-value", f"the tray of `{name}` is called `{own_id}`, as another box is", "rename one")
        panels = design.panels(nets[0])
        face, *parts = (design.face(net, panels) for net in nets)
        yield RenderedPiece(BOXES, own_id, own_name, face, None, 1, "", span_of(name), tuple(parts))


def boxes(renderer: Renderer) -> Iterator[RenderedPiece]:
    game, report = renderer.game, renderer.report
    for name in game.spec.boxes:
        with report.catching(span_of(name)):
            if BOXES in game.sets:
                raise InputError("bad-value", f"a game with boxes cannot have a set called `{BOXES}`", "rename the set")
            if len(game.sets) == len(game.spec.sets):
                yield from _box(renderer, name)
