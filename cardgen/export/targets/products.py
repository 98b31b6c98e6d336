"""Finds the shop's product for a piece, and how the piece sits on it."""

import math
from collections.abc import Iterator

from cardgen.core.diagnostics import listed
from cardgen.core.names import fold
from cardgen.core.units import millimetres
from cardgen.export.targets.presets import MOST_LARGER, MOST_SMALLER, Preset, Product
from cardgen.frames import Face
from cardgen.project.spec import BOXES, RULEBOOK
from cardgen.sheets.single_pages import PagePlacement, with_bleed

_MOST_RESIZED = 0.2  # Tokens come in few sizes, and need fit no sleeve.


def _placed(name: str, product: Product, face: Face, kind: str, preset: Preset) -> Iterator[PagePlacement]:
    if product.dice != (kind == "dice") or (product.shape != face.shape and not product.dice):
        return
    placement = PagePlacement(product.size, product.page(preset.dpi, preset.bleed), name, die=product.outline)
    if product.top is not None:
        # Such a piece stands one way up, and the rest of the image is not ours to fill.
        if product.kind not in (None, kind) or placement.turns(face):
            return
        placement = placement._replace(top=product.top)
    sides = list(zip(sorted(product.size), sorted((face.width, face.height)), strict=True))
    scale = min(theirs / ours for theirs, ours in sides)

    def fits(factor: float) -> bool:
        return all(-MOST_SMALLER <= theirs - ours * factor <= MOST_LARGER for theirs, ours in sides)

    if fits(1) and not product.dice:
        yield placement
    elif product.dice or (product.kind == kind == "tokens" and abs(scale - 1) <= _MOST_RESIZED and fits(scale)):
        yield placement._replace(scale=scale)


def _distance(face: Face, size: tuple[float, float]) -> float:
    return round(math.dist(sorted(size), sorted((face.width, face.height))), 2)


def _for_pieces(preset: Preset) -> list[tuple[str, Product]]:
    return [(str(name), product) for name, product in preset.products.items() if product.kind not in (BOXES, RULEBOOK)]


def placement_for(face: Face, kind: str, preset: Preset, set_name: str = "") -> PagePlacement | None:
    """A product of the piece's own kind wins, then the nearest in size, and then a mat for a set called `mats`."""
    if not preset.products:
        return with_bleed((face.width, face.height), preset.bleed)
    words = {word.removesuffix("s") for word in fold(set_name).split("_")}

    def is_namesake(product: str) -> bool:
        return product.rpartition("-")[2] in words

    fitting = (
        ((product.kind not in (None, kind), _distance(face, product.size), not is_namesake(name)), placement)
        for name, product in _for_pieces(preset)
        for placement in _placed(name, product, face, kind, preset)
    )
    return min(fitting, key=lambda each: each[0], default=(None, None))[1]


def nearest(face: Face, kind: str, preset: Preset) -> str:
    """A hint for a piece that the shop does not make."""
    ranked = sorted(
        _for_pieces(preset),
        key=lambda each: (
            each[1].dice,
            (each[1].kind == "standees") != (kind == "standees"),
            each[1].shape != face.shape,
            _distance(face, each[1].size),
        ),
    )
    offered = listed(f"{name} ({millimetres(each.size)})" for name, each in ranked[:3])
    return f"the nearest are {offered}; change the piece's size, print it at home, or add a product in a preset file"
