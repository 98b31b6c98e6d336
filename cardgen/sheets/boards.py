"""A board and its tiling → an assembly map, and a page for each tile with its marks."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.core import geometry, outlines
from cardgen.core.colours import BLACK, GREY, WHITE, Colour
from cardgen.core.geometry import Box, Point
from cardgen.core.names import column_letters
from cardgen.core.units import MM, millimetres
from cardgen.frames import Bookmark, Face, Group, Item, Page, Shape, Stroke, shifted
from cardgen.sheets import marks
from cardgen.sheets.grid import SheetLabels, SheetSettings
from cardgen.sheets.impose import compensated
from cardgen.sheets.seams import Tiling

_SAFETY = 1.5 * MM  # The picture runs on this far under the next tile, in case that is glued askew.
_HATCH = Stroke(Colour(0.6, 0.6, 0.6), 0.3)


def tile_name(column: int, row: int) -> str:
    return f"{column_letters(column + 1)}{row + 1}"


def _tiles(tiling: Tiling) -> Iterator[tuple[int, int, Box]]:
    xs, ys = tiling.xs, tiling.ys
    for row in range(len(ys) - 1):
        for column in range(len(xs) - 1):
            yield column, row, Box(xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row])


def _badge(text: str, centre: Point, size: float, sheet_labels: SheetLabels) -> list[Item]:
    box = Box(*centre, 0, 0).padded(size * 1.15, size * 0.75, size * 1.15, size * 0.75)
    return [Shape(geometry.rectangle(box, size / 3), WHITE), *sheet_labels.label(text, box, size, BLACK, "center")]


def _strip(strip: Box, neighbour: str, sheet_labels: SheetLabels) -> Group:
    """The glue strip, hatched, with the name of the tile that covers it."""
    steps = range(0, int(strip.width + strip.height), 8)
    hatch = marks.lines((((strip.x + n, strip.y), (strip.x + n - strip.height, strip.bottom)) for n in steps), _HATCH)
    label = (
        _badge(neighbour, strip.centre, min(min(strip[2:]) / 2.4, 9), sheet_labels) if min(strip[2:]) > 3 * MM else []
    )
    return Group((Shape(geometry.rectangle(strip), WHITE), hatch, *label), clip=geometry.rectangle(strip))


def _ticks(tile: Box, kept: Box, room: Box) -> Shape:
    """In line with each edge of the tile, and at the middle of each side to match it with its neighbour."""
    outer, (x, y) = kept.grown(6 * MM).intersection(room) or kept, tile.centre
    inner = kept.grown(0.3 * MM)
    down = [
        ((at, a), (at, b))
        for at in (tile.x, x, tile.right)
        for a, b in ((outer.y, inner.y), (inner.bottom, outer.bottom))
    ]
    across = [
        ((a, at), (b, at))
        for at in (tile.y, y, tile.bottom)
        for a, b in ((outer.x, inner.x), (inner.right, outer.right))
    ]
    return marks.lines([*down, *across], marks.CUT)


def _tile_items(face: Face, tiling: Tiling, place: tuple[int, int, Box], bleed: float, labels: SheetLabels) -> Group:
    column, row, tile = place
    right, below = (
        tiling.overlap if at + 2 < len(seams) else 0 for at, seams in ((column, tiling.xs), (row, tiling.ys))
    )
    kept = tile.padded(0, 0, right, below)
    dx, dy = (ours - theirs for ours, theirs in zip(tiling.room.centre, kept.centre, strict=True))
    room = tiling.room._replace(x=tiling.room.x - dx, y=tiling.room.y - dy)
    reach = min(bleed, _SAFETY)
    inked = (
        tile.padded(reach, reach, min(right, _SAFETY) or reach, min(below, _SAFETY) or reach).intersection(room) or tile
    )
    drawn: list[Item] = []
    if right > _SAFETY:
        drawn.append(
            _strip(Box(inked.right, kept.y, kept.right - inked.right, kept.height), tile_name(column + 1, row), labels)
        )
    if below > _SAFETY:
        drawn.append(
            _strip(
                Box(kept.x, inked.bottom, tile.width, kept.bottom - inked.bottom), tile_name(column, row + 1), labels
            )
        )
    drawn += marks.haloed(_ticks(tile, kept, room))
    if face.shape != "rect" or not room.contains(kept.grown(marks.LEAST_TICK)):
        edge = (
            outlines.outline(face.shape, face.trim, 0.5)
            if face.shape != "rect"
            else geometry.rectangle(kept.grown(0.5))
        )
        drawn.append(Group(marks.haloed(Shape(edge, None, marks.CUT)), clip=geometry.rectangle(kept.grown(1))))
    return shifted(
        [face.placed(geometry.IDENTITY, geometry.rectangle(inked)), Group(tuple(drawn), role="mark")], dx, dy
    )


def _map_items(face: Face, name: str, tiling: Tiling, sheet_labels: SheetLabels) -> list[Item]:
    room, label = tiling.room.grown(-4 * MM), sheet_labels.label
    heading = f"{name}  ·  {sheet_labels.word('map')}  ·  {millimetres((face.width, face.height))}"
    items = label(heading, room._replace(height=10 * MM), 15)
    help_text = sheet_labels.word("overlap_help" if tiling.overlap else "butt_help")
    items += label(help_text, Box(room.x, room.y + 10 * MM, room.width, 12 * MM), 9.5, GREY)
    scale = min(room.width / face.width, (room.height - 26 * MM) / face.height)
    # Not placed as a face, since it is no tile.
    drawn: list[Item] = [Group(face.items, clip=outlines.outline(face.shape, face.trim), shared=True)]
    for column, row, tile in _tiles(tiling):
        drawn += (
            Shape(geometry.rectangle(tile), None, Stroke(ink, width / scale))
            for ink, width in ((WHITE, 2.2), (BLACK, 0.8))
        )
        drawn += _badge(tile_name(column, row), tile.centre, min(14 / scale, min(tile[2:]) / 3), sheet_labels)
    return [*items, shifted(drawn, room.centre[0] - face.width * scale / 2, room.y + 25 * MM, scale)]


def page_count(tiling: Tiling, copies: int) -> int:
    tiles = (len(tiling.xs) - 1) * (len(tiling.ys) - 1)
    return tiles * copies + (tiles > 1)


def board_pages(
    face: Face, name: str, copies: int, tiling: Tiling, settings: SheetSettings, sheet_labels: SheetLabels
) -> Iterator[Page]:
    def page(items: list[Item], *details: str) -> Page:
        words = [name, *details, sheet_labels.word("actual_size")]
        footer = marks.footer(tiling.room, tiling.sideways, words, sheet_labels)
        return compensated(Page(*tiling.page, (*items, footer)), settings)

    tiles = list(_tiles(tiling))
    pages = [page(_map_items(face, name, tiling, sheet_labels))] if tiles[1:] else []
    pages += [
        page([_tile_items(face, tiling, each, settings.bleed, sheet_labels)], tile_name(*each[:2])) for each in tiles
    ] * copies
    yield replace(pages[0], bookmarks=(Bookmark(name),))
    yield from pages[1:]
