"""A game's `boxes:` → pieces whose faces are the printed nets."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence

from cardgen.core import geometry
from cardgen.core.colours import WHITE, Colour
from cardgen.core.diagnostics import InputError, quoted, suggest
from cardgen.core.geometry import Box, Matrix
from cardgen.core.names import fold
from cardgen.core.outlines import OwnOutline
from cardgen.core.units import MM, Size, millimetres
from cardgen.formats.nodes import span_of
from cardgen.frames import Face, Group, Item, RenderedPiece, Shape
from cardgen.layout.box_net import HALVES, Inside, Net, net_of
from cardgen.layout.renderer import Renderer
from cardgen.layout.showcase import game_colour
from cardgen.project.context import own_word
from cardgen.project.model import Card, Game
from cardgen.project.spec import BOXES, BoxSpec
from cardgen.templates.records import Record

_CARD, _SLEEVED_CARD = 0.32 * MM, 0.65 * MM
_LEAST_DEPTH, _LEAST_SIDE = 6 * MM, 20 * MM
_REACH, _OVER_A_FOLD = 12 * MM, 3 * MM
_LEAST_FOR_CONTENTS = 46 * MM


def contents(game: Game, spec: BoxSpec) -> list[Card]:
    groups: dict[str, Sequence[Card]] = {fold(name): deck.cards for name, deck in game.decks.items()}
    groups |= {fold(name): each.cards for name, each in game.sets.items()}
    for name in (name for name in spec.holds if fold(name) not in groups):
        hint = suggest(name, [*game.sets, *game.decks])
        raise InputError("unknown-set", f"there is no set or deck {quoted(name)} to put in a box", hint, span_of(name))
    cards = {(card.key, card.deck): card for name in spec.holds for card in groups[fold(name)] if card.copies}
    for card in cards.values():
        if (own := game.sets[card.set].spec).dice or own.kind == "boards":
            raise InputError(
                "bad-value", f"a tuck box cannot hold `{card.set}`", "it takes cards and other flat pieces"
            )
    if not cards:
        raise InputError("bad-value", "the box holds nothing", "name a set or a deck under `holds`")
    return list(cards.values())


def inside_of(spec: BoxSpec, sizes: Sequence[tuple[float, float]], count: int) -> Inside:
    spare = spec.clearance + (spec.sleeve_extra if spec.sleeves else 0)
    width, height = (max(pick(size) for size in sizes) + spare for pick in (min, max))
    if width < _LEAST_SIDE:
        message = f"a box of {millimetres((width, height))} is too small to fold"
        raise InputError("does-not-fit", message, "each side needs 20 mm; raise its `clearance`, or add larger pieces")
    thickness = spec.card_thickness or (_SLEEVED_CARD if spec.sleeves else _CARD)
    return Inside(width, height, max(count * thickness + spec.clearance, _LEAST_DEPTH))


def most_pieces(renderer: Renderer, name: str, fit: Callable[[Sequence[Size]], bool]) -> int:
    """How many of its pieces a box could hold, if `fit` must accept the sizes of its two parts."""
    spec = renderer.game.spec.boxes[name]
    cards = contents(renderer.game, spec)
    sizes = [renderer.layouts.sets[card.set].size for card in cards]

    def is_too_many(count: int) -> bool:
        return not fit([net_of(inside_of(spec, sizes, count), walls)[:2] for walls in HALVES])

    return bisect_left(range(1, sum(card.copies for card in cards)), True, key=is_too_many)


def _placing(name: str, panel: Box) -> tuple[Matrix, tuple[float, float]]:
    """The sides read from top to bottom, like the spine of a book."""
    if name in ("left", "right"):
        return (0, 1, -1, 0, panel.right, panel.y), (panel.height, panel.width)
    return geometry.translation(panel.x, panel.y), (panel.width, panel.height)


def _usual_layout(name: str, panel: Box) -> str:
    if name == "back" and panel.height >= _LEAST_FOR_CONTENTS:
        return "box-back"
    return "box-front" if name == "front" else "box-side"


def _net_face(net: Net, faces: Mapping[str, Face], ground: Colour) -> Face:
    """Each panel runs on over the flaps and the cuts beside it, but never into another panel."""
    whole = Box(0, 0, net.width, net.height)
    items: list[Item] = [Shape(geometry.rectangle(whole.grown(_REACH)), ground)]
    elements = []
    for name, panel in net.panels.items():
        probes = (panel.padded(*(1.0 if n == side else -1.0 for n in range(4))) for side in range(4))
        others = [each for each in net.panels.values() if each is not panel]
        spill = [0.1 if any(map(probe.intersection, others)) else _OVER_A_FOLD for probe in probes]
        matrix = _placing(name, panel)[0]
        items.append(Group((Group(faces[name].items, matrix),), clip=geometry.rectangle(panel.padded(*spill))))
        elements += [each._replace(matrix=geometry.multiply(each.matrix, matrix)) for each in faces[name].elements]
    bare = Box(-_REACH - 1, -_REACH - 1, net.glue.right + _REACH + 1 - MM, net.height + 2 * _REACH + 2)
    items.append(Group((Shape(geometry.rectangle(bare), WHITE),), role="mark"))  # Glue does not hold on ink.
    folds = tuple(part for ends in net.folds for part in geometry.polyline(ends))
    return Face(net.width, net.height, OwnOutline.of(net.edge), tuple(items), MM, tuple(elements), folds)


def box_title(game: Game, name: str, lang: str) -> str:
    """Empty for a box that has no title and holds more than one deck."""
    deck = next((each for each in game.decks if [fold(each)] == [*map(fold, game.spec.boxes[name].holds)]), None)
    key = f"boxes.{name}" if f"boxes.{name}" in game.phrases else f"decks.{deck}"
    return game.text(key, lang) if key in game.phrases else ""


def box_name(game: Game, name: str, lang: str) -> str:
    detail = box_title(game, name, lang) or (name if len(game.spec.boxes) > 1 else "")
    return own_word(game, lang, "box") + (f" ({detail})" if detail else "")


def _box(renderer: Renderer, name: str, spec: BoxSpec) -> Iterator[RenderedPiece]:
    game, lang, layouts = renderer.game, renderer.lang, renderer.layouts
    cards = contents(game, spec)
    if not {card.set for card in cards} <= layouts.sets.keys():
        return
    count, colour = sum(card.copies for card in cards), game_colour(game, spec.color)
    inside = inside_of(spec, [layouts.sets[card.set].size for card in cards], count)
    counts: dict[str, int] = {}
    for card in cards:
        title = game.text(f"sets.{card.set}", lang)
        counts[title] = counts.get(title, 0) + card.copies
    line = own_word(game, lang, "box_contents")
    values = {
        "name": name,
        "title": box_title(game, name, lang),
        "color": colour.typed,
        "pieces": count,
        "contents": "\n".join(line.replace("{n}", str(n)).replace("{name}", title) for title, n in counts.items()),
    }
    decks = {card.deck for card in cards}
    deck = renderer.deck(decks.pop() if len(decks) == 1 else "")
    context = {
        **renderer.context,
        "card": Record(values, "the box"),
        "deck": deck,
        "low_ink": f"{BOXES}/{name}" in renderer.low_ink,
    }
    whole, faces, faults = net_of(inside), {}, []
    for panel, box in whole.panels.items():
        matrix, size = _placing(panel, box)
        layout = layouts.compile(
            getattr(spec, panel) or _usual_layout(panel, box), {key: key for key in values}, renderer.report
        )
        faces[panel] = renderer.face(layout, size, "rect", context, None)
        faults += [(place.transformed(matrix), text) for place, text in renderer.faults.get(faces[panel], ())]
    face, *parts = (_net_face(net, faces, colour) for net in (whole, *(net_of(inside, walls) for walls in HALVES)))
    renderer.faults[face] = faults
    yield RenderedPiece(BOXES, str(name), box_name(game, name, lang), face, None, 1, "", span_of(name), tuple(parts))


def boxes(renderer: Renderer) -> Iterator[RenderedPiece]:
    game, report = renderer.game, renderer.report
    for name, spec in game.spec.boxes.items():
        with report.catching(span_of(name)):
            if BOXES in game.sets:
                raise InputError("bad-value", f"a game with boxes cannot have a set called `{BOXES}`", "rename the set")
            if len(game.sets) == len(game.spec.sets):
                yield from _box(renderer, name, spec)
