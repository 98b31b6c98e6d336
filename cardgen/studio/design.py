"""One side of one card → what the canvas, the layers and the inspector show of it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardgen.core.colours import Colour, parse_colour
from cardgen.core.diagnostics import InputError
from cardgen.core.geometry import Box, rectangle
from cardgen.core.names import fold
from cardgen.core.paths import display_path
from cardgen.core.units import MM
from cardgen.formats.editing.spelling import Plain, plain
from cardgen.formats.nodes import Map, Node, Seq
from cardgen.frames import Face, Group, Page, PlacedElement, RenderedPiece, Shape, Slot, walk
from cardgen.layout.boxes import box_name, boxes
from cardgen.layout.column_roles import expression_for
from cardgen.layout.compiler import Layout
from cardgen.layout.edition import Edition
from cardgen.layout.elements import CONTAINERS, KINDS
from cardgen.layout.inheritance import LayoutSpec, find_layout
from cardgen.layout.properties import GradientFill, Shadow
from cardgen.pipeline.prepare import single_cards
from cardgen.project.model import Card, CardSet, Game
from cardgen.project.spec import BOXES
from cardgen.studio.faults import marks_on
from cardgen.studio.pictures import Pages
from cardgen.studio.sides import in_mm, side_of
from cardgen.studio.snapshot import Snapshot
from cardgen.templates.records import as_text
from cardgen.typeset.markup import plain_text

_MOST_PLACED = 2_000  # A map repeats its elements in every cell.
_MOST_ICONS = 300
_ICON_GROUND = Colour(0.78, 0.8, 0.83)  # On which both white and black icons show.


def as_typed(node: Node, dpi: int | None) -> Plain:
    """Without the resolution that the reader wrote after each `px`."""
    if isinstance(node, Map):
        return {str(key): as_typed(part, dpi) for key, part in node.items()}
    if isinstance(node, Seq):
        return [as_typed(part, dpi) for part in node]
    return re.sub(rf"px@{dpi}\b", "px", str(plain(node)))


def kind_of(node: Mapping[str, object]) -> str:
    return next((kind for kind in KINDS if kind in node), "")


def styled(node: Map, spec: LayoutSpec) -> dict[str, Node]:
    """The settings that an element gets from its named styles."""
    named, styles = node.get("style", Seq()), {fold(name): style for name, style in spec.styles.items()}
    found = (styles.get(fold(str(name))) for name in (named if isinstance(named, Seq) else [named]))
    settings = (entry for style in found if isinstance(style, Map) for entry in style.items())
    return {fold(key).replace("colour", "color"): value for key, value in settings}


def _layers(
    nodes: Mapping[str, Node], spec: LayoutSpec, own: Path | None, path: tuple[str, ...] = ()
) -> Iterator[dict[str, Any]]:
    for name, node in nodes.items():
        if isinstance(node, Map) and (kind := kind_of(node)):
            settings = {key: value for key, value in node.items() if key not in CONTAINERS}
            inside = node[kind] if kind in CONTAINERS else None
            yield {
                "path": (*path, name),
                "kind": kind,
                "values": {key: as_typed(value, spec.dpi) for key, value in (styled(node, spec) | settings).items()},
                "own": [key for key, value in settings.items() if value.range and value.range.path == own],
                "children": list(_layers(inside, spec, own, (*path, name))) if isinstance(inside, Map) else None,
            }


def _colours(value: object) -> list[str]:
    if isinstance(value, GradientFill):
        return [colour.hex for _, colour in value.stops]
    return [value.colour.hex] if isinstance(value, Shadow) else [value.hex] if isinstance(value, Colour) else []


def _pictures(face: Face) -> dict[tuple[str, Box], Box]:
    """Where each whole picture lies, before its box crops it."""
    found = {}
    for item, _ in walk(face.items):
        if isinstance(item, Group) and isinstance(slot := item.role, Slot) and slot.state != "missing" and item.origin:
            whole = item.items[-1]
            if slot.dpi and isinstance(whole, Group) and not isinstance(leaf := whole.items[0], Group):
                found[item.origin.element, slot.box] = leaf.box.transformed(whole.matrix)
    return found


def _placed(element: PlacedElement, pictures: Mapping[tuple[str, Box], Box]) -> dict[str, Any]:
    picture = pictures.get((element.source.path[-1], element.box))
    return {
        "path": element.source.path,
        "box": in_mm(element.box),
        "matrix": [*element.matrix[:4], *in_mm(element.matrix[4:])],
        "rotate": element.settings["rotate"],
        "colours": {key: found for key, value in element.settings.items() if (found := _colours(value))},
        "picture": picture and in_mm(picture),
        "flip": element.settings.get("flip"),
    }


def _columns(card_set: CardSet, card: Card, layout: Layout) -> Iterator[dict[str, Any]]:
    for key, heading in card_set.headings.items():
        is_colour = False
        with suppress(InputError):
            texts = {as_text(each.values[key]) for each in card_set.designs[:50]} - {""}
            is_colour = bool([parse_colour(text, layout.palette) for text in texts])
        yield {"key": key, "heading": heading, "expression": expression_for(key), "is_colour": is_colour}


def _layout(snapshot: Snapshot, card: Card, side: str, layout: Layout, face: Face) -> dict[str, Any]:
    game, spec = snapshot.game, layout.spec
    names = {name: own.back if side == "back" else own.layout for name, own in game.spec.sets.items()}
    path = find_layout(game, name, None) if (name := names[card.set]) else None
    is_own = path is None or game.files.is_own(path)
    pictures = _pictures(face)
    return {
        "file": display_path(path) if path and is_own else "",
        "shared_with": [other for other, own in names.items() if name and is_own and own == name and other != card.set],
        "layers": list(_layers(spec.elements, spec, path if is_own else Path())),
        "placed": [_placed(each, pictures) for each in face.elements[:_MOST_PLACED]],
        "shape": spec.shape or "rect",
        "palette": {name: colour.hex for name, colour in layout.palette.items()},
        "styles": list(spec.styles),
        "fonts": ["sans", "condensed", *game.spec.fonts],
        "columns": list(_columns(game.sets[card.set], card, layout)),
    }


def _listed(game: Game) -> list[Card]:
    """Those that are printed, and the rows that are in no deck."""
    cards: list[Card] = []
    for each in game.sets.values():
        printed = {card.id for card in each.cards}
        cards += [*each.cards, *(card for card in each.designs if card.id not in printed)]
    return cards


def _chosen(entries: list[dict[str, str]], asked: Mapping[str, str]) -> int:
    """A card that was renamed is found by its number."""
    number = int(asked["number"]) if asked.get("number", "").isdigit() else None
    tests = (
        lambda at, each: (each["key"], each["deck"]) == (asked.get("card"), asked.get("deck", "")),
        lambda at, each: each["key"] == asked.get("card"),
        lambda at, each: at == number and each["set"] == asked.get("card", "").partition("/")[0],
        lambda at, each: each["set"] == asked.get("card", "").partition("/")[0],
    )
    return next((at for test in tests for at, each in enumerate(entries) if test(at, each)), 0)


def design_of(snapshot: Snapshot, asked: Mapping[str, str], pages: Pages) -> dict[str, Any]:
    """A layout with errors is drawn as far as it can be, so that they can be mended on it."""
    game, lang = snapshot.game, snapshot.language(asked.get("lang", ""))
    cards = _listed(game)
    entries = [
        {
            "key": card.key,
            "set": card.set,
            "deck": card.deck,
            "name": plain_text(name) if "|" in (name := game.sets[card.set].name_of(card, lang)) else name,
            "group": game.text(f"decks.{card.deck}" if card.deck else f"sets.{card.set}", lang),
        }
        for card in cards
    ]
    entries += (
        {"key": f"{BOXES}/{name}", "set": BOXES, "deck": "", "name": box_name(game, name, lang), "group": "Boxes"}
        for name in game.spec.boxes
    )
    found: dict[str, Any] = {"cards": entries, "number": (number := _chosen(entries, asked)), "stamp": snapshot.stamp}
    if not entries:
        return found
    renderer, card = single_cards(snapshot.layouts, lang), cards[number] if number < len(cards) else None
    piece: RenderedPiece | None = None
    with renderer.report.catching():
        if card is None:
            piece = next((each for each in boxes(renderer) if each.key == entries[number]["key"]), None)
        elif card.set in renderer.layouts.sets:
            piece = renderer.piece(card)
    if piece is None:
        return found
    side, face = ("back", piece.back) if asked.get("side") == "back" and piece.back else ("face", piece.face)
    found |= {
        "side": side,
        "has_back": bool(piece.back),
        "shown": side_of(face, marks_on(face, Edition(renderer, [piece])), pages),
    }
    if card and (layout := getattr(renderer.layouts.sets[card.set], side)):
        found["layout"] = _layout(snapshot, card, side, layout, face)
    return found


def icons_of(snapshot: Snapshot, search: str, pages: Pages) -> list[dict[str, str]]:
    assets, found = snapshot.layouts.assets, []
    for name in [name for name in assets.icon_names if fold(search) in fold(name)][:_MOST_ICONS]:
        with suppress(InputError):
            icon = assets.icon(name, None, in_text=False)
            side = max(icon.width, icon.height)
            width, height = (10 * MM * each / side for each in icon[1:3])
            box = Box((12 * MM - width) / 2, (12 * MM - height) / 2, width, height)
            ground = Shape(rectangle(Box(0, 0, 12 * MM, 12 * MM)), _ICON_GROUND)
            found.append({"name": name, "picture": pages.add(Page(12 * MM, 12 * MM, (ground, icon.fitted(box))))})
    return found
