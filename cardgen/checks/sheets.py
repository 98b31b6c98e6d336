"""Reads the imposed pages back, by their geometry alone, and compares them with the game's inventory."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.core import geometry
from cardgen.core.diagnostics import Report, quoted
from cardgen.core.geometry import Box, Matrix
from cardgen.core.units import Size
from cardgen.frames import Face, Group, Item, Page, RenderedPiece
from cardgen.project.model import Card
from cardgen.sheets.grid import SheetSettings

_CODE = "wrong-sheets"
_HINT = "this is a fault in cardgen, not in the game; please report it"


class Placement(NamedTuple):
    face: Face
    box: Box
    up: tuple[int, int]  # Where the face's top points on the page.
    visible: Box


def placements(items: Iterable[Item], matrix: Matrix = geometry.IDENTITY) -> Iterator[Placement]:
    for item in items:
        if isinstance(item, Group):
            inner = geometry.multiply(item.matrix, matrix)
            if isinstance(item.role, Face):
                up = (inner[2] < 0) - (inner[2] > 0), (inner[3] < 0) - (inner[3] > 0)
                yield Placement(
                    item.role,
                    item.role.trim.transformed(inner),
                    up,
                    geometry.bounds(item.clip or ()).transformed(inner),
                )
            else:
                yield from placements(item.items, inner)


def _pairs(
    page: Page, reverse: Page | None, settings: SheetSettings, own_backs: Container[Face | None]
) -> Iterator[tuple[Face | None, Face | None]]:
    """Each face with what lies behind it once the paper is turned or folded. A stray back has no face."""
    fronts, backs, shift = list(placements(page.items)), [], (0.0, 0.0)
    if reverse:
        backs = list(placements(reverse.items))
        shift = settings.back_offset[0] * 100 / settings.scale, settings.back_offset[1] * 100 / settings.scale
    elif settings.backs == "fold" and any(each.face in own_backs for each in fronts):
        backs = [each for each in fronts if each.box.centre[1] > page.height / 2]
        fronts = [each for each in fronts if each not in backs]
    long_edge_upright = page.height >= page.width
    sideways = bool(reverse) and long_edge_upright == (settings.backs == "duplex")
    for front in fronts:
        x, y = front.box.centre
        behind = (page.width - x, y) if sideways else (x, page.height - y)
        found = (
            back
            for back in backs
            if back.up == ((-front.up[0], front.up[1]) if sideways else (front.up[0], -front.up[1]))
            and all(abs(a + d - b) < 0.05 for a, d, b in zip(behind, shift, back.box.centre, strict=True))
        )
        if back := next(found, None):
            backs.remove(back)
        yield front.face, back.face if back else None
    yield from ((None, back.face) for back in backs)


def _check_room(number: int, page: Page, report: Report) -> None:
    boxes = [placement.box.grown(-0.02) for placement in placements(page.items)]
    if not all(map(Box(0, 0, page.width, page.height).contains, boxes)):
        report.error(_CODE, f"page {number} has a piece that runs off the paper", "reduce the back offset or the scale")
    if any(box.intersection(other) for index, box in enumerate(boxes) for other in boxes[:index]):
        report.error(_CODE, f"page {number} has pieces that overlap", _HINT)


def check_sheets(
    pieces: Sequence[RenderedPiece],
    pages: Sequence[Page],
    settings: SheetSettings,
    report: Report,
    offsets: Sequence[Size] = (),
) -> None:
    """`offsets` are those of each sheet's backs, where they differ from the settings."""
    backed = settings.backs != "none"
    two_sided = settings.backs.startswith("duplex") and any(piece.back for piece in pieces)
    own_backs = {piece.back for piece in pieces}
    found: Counter[tuple[Face | None, Face | None]] = Counter()
    for index in range(0, len(pages), 2 if two_sided else 1):
        own = replace(settings, back_offset=offsets[index // 2]) if two_sided and offsets[index // 2 :] else settings
        reverse = pages[index + 1] if two_sided and pages[index + 1 :] else None
        found.update(_pairs(pages[index], reverse, own, own_backs))
    for number, page in enumerate(pages, 1):
        _check_room(number, page, report)
    wanted: Counter[tuple[Face | None, Face | None]] = Counter()
    for piece in pieces:
        wanted[piece.face, piece.back if backed else None] += piece.copies
    for piece in pieces:
        pair = piece.face, piece.back if backed else None
        if found[pair] != wanted[pair]:
            message = (
                f"the sheets hold {found[pair]} of {wanted[pair]} copies of {quoted(piece.name)} with its own back"
            )
            report.error(_CODE, message, _HINT, piece.span)
    if strays := sum(count for pair, count in found.items() if pair not in wanted):
        report.error(_CODE, f"the sheets hold {strays} faces or backs that do not belong together", _HINT)


def check_tiles(boards: Sequence[RenderedPiece], pages: Sequence[Page], report: Report) -> None:
    """Every spot of a board is on the paper at least as often as the board has copies."""
    shown: dict[Face, list[Box]] = {}
    for page in pages:
        for face, box, _, visible in placements(page.items):
            part = visible.intersection(Box(0, 0, page.width, page.height)) or Box(0, 0, 0, 0)
            shown.setdefault(face, []).append(
                part.transformed(geometry.inverse(geometry.translation(*box[:2], box.width / face.width)))
            )
    for board in boards:
        parts, trim = shown.get(board.face, []), board.face.trim
        # Any hole has a corner beside the edges of tiles, or of the board.
        xs = {x for x in (0, *(part.right for part in parts)) if x < trim.width - 0.1}
        ys = {y for y in (0, *(part.bottom for part in parts)) if y < trim.height - 0.1}
        spots = (Box(x + 0.05, y + 0.05, 0, 0) for x in xs for y in ys)
        if any(sum(part.contains(spot) for part in parts) < board.copies for spot in spots):
            report.error(_CODE, f"the tiles of {quoted(board.name)} do not cover it", _HINT, board.span)


def check_inventory(cards: Iterable[Card], pieces: Iterable[RenderedPiece], report: Report) -> None:
    laid_out = {(piece.key, piece.deck): piece.copies for piece in pieces}
    for card in cards:
        if (copies := laid_out.get((card.key, card.deck), 0)) != card.copies:
            report.error(_CODE, f"{card.label} reaches the sheets {copies} times, not {card.copies}", _HINT, card.span)
