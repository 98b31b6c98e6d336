"""One side of one card → what the canvas, the layers and the inspector show of it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from cardgen.core.colours import Colour, parse_colour
from cardgen.core.diagnostics import InputError
from cardgen.core.geometry import Box, rectangle
from cardgen.core.names import fold
from cardgen.core.paths import display_path
from cardgen.core.units import MM
from cardgen.formats.editing.tree import spelled
from cardgen.formats.nodes import Map, Seq
from cardgen.frames import Face, Group, Page, PlacedElement, RenderedPiece, Shape, Slot, walk
from cardgen.layout.boxes import boxes, piece_names
from cardgen.layout.column_roles import expression_for
from cardgen.layout.compiler import Layout
from cardgen.layout.edition import Edition
from cardgen.layout.inheritance import ancestry
from cardgen.layout.properties import GradientFill, Shadow
from cardgen.pipeline.prepare import single_cards
from cardgen.project.model import Card, CardSet, Game
from cardgen.project.spec import BOXES
from cardgen.studio.answers.design import CardEntry, Design, DesignColumn, IconTile, LayoutAbout, Placed
from cardgen.studio.faults import marks_on
from cardgen.studio.layers import as_typed, layers_of
from cardgen.studio.library.fonts import FONTS
from cardgen.studio.pictures import Pages
from cardgen.studio.sharing import layout_files, sized_with, users_of
from cardgen.studio.sides import in_mm, side_of
from cardgen.studio.snapshot import Snapshot
from cardgen.studio.swatches import swatches_of
from cardgen.templates.records import as_text
from cardgen.typeset.markup import plain_text

_MOST_PLACED = 2_000  # A map repeats its elements in every cell.
_MOST_ICONS = 300
_ICON_GROUND = Colour(0.78, 0.8, 0.83)  # On which both white and black icons show.


def typed_size(snapshot: Snapshot, name: str) -> list[str]:
    """The width and height, each with its unit if the layout gives it one."""
    layouts = (snapshot.layouts.sets | snapshot.layouts.faulty).get(name)
    if layouts is None:
        return []
    stated = snapshot.game.spec.sets[name].layout
    nodes = (node for node in ancestry(snapshot.game, stated or "") if isinstance(node, Map))
    typed = next((node[key] for node in nodes if (key := spelled(node, "size")) in node), None)
    return [str(side) for side in typed] if isinstance(typed, Seq) else [f"{side / MM:.6g}" for side in layouts.size]


def shape_of(layout: Layout) -> str:
    return "outline" if layout.spec.outline else layout.spec.shape or "rect"


def typed_safe(layout: Layout) -> str:
    return "" if layout.safe is None else f"{layout.safe / MM:.4g}"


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


def _placed(element: PlacedElement, pictures: Mapping[tuple[str, Box], Box]) -> Placed:
    picture = pictures.get((element.source.path[-1], element.box))
    return {
        "path": list(element.source.path),
        "box": in_mm(element.box),
        "matrix": [*element.matrix[:4], *in_mm(element.matrix[4:])],
        "rotate": element.settings["rotate"],
        "colours": {key: found for key, value in element.settings.items() if (found := _colours(value))},
        "picture": in_mm(picture) if picture else None,
        "flip": element.settings.get("flip"),
    }


def _columns(card_set: CardSet, layout: Layout) -> Iterator[DesignColumn]:
    for key, heading in card_set.headings.items():
        is_colour = False
        with suppress(InputError):
            texts = {as_text(card.values[key]) for card in card_set.designs[:50]} - {""}
            is_colour = bool([parse_colour(text, layout.palette) for text in texts])
        swatches = [] if is_colour else swatches_of(card_set, key, layout.palette)
        has_effects = key in card_set.fields and card_set.fields[key].type == "effects"
        yield {
            "key": key,
            "heading": heading,
            "expression": f"describe({expression_for(key)})" if has_effects else expression_for(key),
            "is_colour": is_colour,
            "swatches": swatches,
        }


def _layout(snapshot: Snapshot, name: str, side: str, layout: Layout, face: Face) -> LayoutAbout:
    game, spec = snapshot.game, layout.spec
    path = next(iter(layout_files(game, name, side)), None)
    is_own = path is None or game.files.is_own(path)
    pictures, layouts = _pictures(face), (snapshot.layouts.sets | snapshot.layouts.faulty)[name]
    return {
        "file": display_path(path) if path and is_own else "",
        "shared_with": users_of(game, name, side),
        "sized_with": sized_with(snapshot, name),
        "layers": list(layers_of(spec, path if is_own else Path())),
        "placed": [_placed(element, pictures) for element in face.elements[:_MOST_PLACED]],
        "shape": shape_of(layouts.face),
        "size": typed_size(snapshot, name),
        "safe": typed_safe(layouts.face),
        "dpi": spec.dpi,
        "palette": {own: colour.typed for own, colour in layout.palette.items()},
        "palette_on_screen": {own: colour.hex for own, colour in layout.palette.items()},
        "styles": {own: as_typed(style, spec.dpi) for own, style in spec.styles.items()},
        "fonts": list(dict.fromkeys([*FONTS, *game.spec.fonts])),
        "columns": list(_columns(game.sets[name], layout)),
    }


def _listed(game: Game) -> list[Card]:
    """Those that are printed, and the rows that are in no deck."""
    cards: list[Card] = []
    for each in game.sets.values():
        printed = {card.id for card in each.cards}
        cards += [*each.cards, *(card for card in each.designs if card.id not in printed)]
    return cards


def _chosen(entries: list[CardEntry], asked: Mapping[str, str]) -> int:
    """A card that was renamed is found by its number."""
    number = int(asked["number"]) if asked.get("number", "").isdigit() else None
    tests = (
        lambda at, each: (each["key"], each["deck"]) == (asked.get("card"), asked.get("deck", "")),
        lambda at, each: each["key"] == asked.get("card"),
        lambda at, each: at == number and each["set"] == asked.get("card", "").partition("/")[0],
        lambda at, each: each["set"] == asked.get("card", "").partition("/")[0],
    )
    return next((at for test in tests for at, each in enumerate(entries) if test(at, each)), 0)


def design_of(snapshot: Snapshot, asked: Mapping[str, str], pages: Pages) -> Design:
    """A layout with errors is drawn as far as it can be, so that they can be mended on it."""
    game, lang = snapshot.game, snapshot.language(asked.get("lang", ""))
    cards = _listed(game)
    entries: list[CardEntry] = [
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
        {"key": f"{BOXES}/{own}", "set": BOXES, "deck": "", "name": name, "group": "Boxes"}
        for box in game.spec.boxes
        for own, name in piece_names(game, box, lang).items()
    )
    number = _chosen(entries, asked)
    found: Design = {
        "version": snapshot.version,
        "cards": entries,
        "number": number,
        "side": "face",
        "has_back": False,
        "shown": None,
        "layout": None,
    }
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
    found["side"], found["has_back"] = side, bool(piece.back)
    found["shown"] = side_of(face, marks_on(face, Edition(renderer, [piece])), pages)
    if card and (layout := getattr(renderer.layouts.sets[card.set], side)):
        found["layout"] = _layout(snapshot, card.set, side, layout, face)
    return found


def icons_of(snapshot: Snapshot, search: str, pages: Pages) -> list[IconTile]:
    assets, found = snapshot.layouts.assets, list[IconTile]()
    for name in [name for name in assets.icon_names if fold(search) in fold(name)][:_MOST_ICONS]:
        with suppress(InputError):
            icon = assets.icon(name, None, in_text=False)
            side = max(icon.width, icon.height)
            width, height = (10 * MM * each / side for each in icon[1:3])
            box = Box((12 * MM - width) / 2, (12 * MM - height) / 2, width, height)
            ground = Shape(rectangle(Box(0, 0, 12 * MM, 12 * MM)), _ICON_GROUND)
            found.append({"name": name, "picture": pages.add(Page(12 * MM, 12 * MM, (ground, icon.fitted(box))))})
    return found
