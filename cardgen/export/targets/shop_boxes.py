"""A game's tuck box → the same panels on the die of the shop's smallest box that takes its cards."""

import math
from dataclasses import replace
from typing import NamedTuple

from cardgen.core import geometry
from cardgen.core.geometry import Box
from cardgen.core.units import MM, millimetres, mm
from cardgen.export.targets.presets import Preset, Product
from cardgen.frames import Face, RenderedPiece
from cardgen.layout.box_contents import card_thickness, packing_of
from cardgen.layout.box_net import REACH, SPINES, Inside, Net
from cardgen.layout.boxes import BoxDesign
from cardgen.layout.renderer import Renderer
from cardgen.project.spec import BOXES, TWO_PIECE

_LEAST_PLAY = 0.5 * MM
_INK_PAST_THE_SEAM = 3 * MM


class ShopBox(NamedTuple):
    """`face` is the shop's whole image. `spare` is the most room that is left beside the cards."""

    product: str
    face: Face
    panels: list[Face]
    spare: float


def _boxes(preset: Preset, has_die: bool) -> list[tuple[str, Product]]:
    """From the smallest."""
    own = [
        (str(name), product)
        for name, product in preset.products.items()
        if product.kind == BOXES and product.depth and bool(product.front and product.pixels) == has_die
    ]
    return sorted(own, key=lambda entry: (math.prod(entry[1].size), entry[1].depth))


def _net(product: Product, preset: Preset) -> Net:
    """From the left: a side, the front with its two lids, a side, the back with its notch, and the glue flap."""
    assert product.front and product.depth
    image, depth = Box(0, 0, *product.page(preset.dpi, preset.bleed)), product.depth
    front = Box(*product.front, *product.size)
    panels = {
        "left": front._replace(x=front.x - depth, width=depth),
        "front": front,
        "right": front._replace(x=front.right, width=depth),
        "back": front._replace(x=front.right + depth),
        "top": front._replace(y=front.y - depth, height=depth),
        "bottom": front._replace(y=front.bottom, height=depth),
    }
    bare = image.grown(REACH)._replace(x=panels["back"].right + _INK_PAST_THE_SEAM)
    return Net(image.width, image.height, panels, (bare,), geometry.rectangle(image), (), SPINES)


def _stack(design: BoxDesign) -> tuple[Inside, int]:
    spec, sizes = design.spec, [design.renderer.layouts.sets[card.set].size for card in design.cards]
    width, height = (max(map(pick, sizes)) + (spec.sleeve_extra if spec.sleeves else 0) for pick in (min, max))
    sets = design.renderer.game.sets
    count = sum(card.copies for card in design.cards)
    # A shop's tokens are cut from board, and take the room of several cards.
    thick = sum(card.copies for card in design.cards if sets[card.set].spec.kind in ("tokens", "standees"))
    return Inside(width, height, (count - thick) * card_thickness(spec) + thick * spec.board_thickness), count


def _design(renderer: Renderer, piece: RenderedPiece) -> BoxDesign:
    boxes = renderer.game.spec.boxes
    return BoxDesign(renderer, next(name for name, spec in boxes.items() if piece.id in spec.piece_ids(name)))


def shop_box(renderer: Renderer, piece: RenderedPiece, preset: Preset) -> ShopBox | None:
    design = _design(renderer, piece)
    if design.spec.style == TWO_PIECE:
        return None
    stack, count = _stack(design)
    for name, product in _boxes(preset, has_die=True):
        spare = [theirs - ours for theirs, ours in zip((*product.size, product.depth or 0), stack, strict=True)]
        if min(spare) >= _LEAST_PLAY and count <= (product.holds or count):
            net = _net(product, preset)
            panels = design.panels(net)
            face = replace(design.face(net, panels), shape="rect")
            return ShopBox(name, face, list(panels.values()), max(spare[:2]))
    return None


def nearest_box(renderer: Renderer, piece: RenderedPiece, preset: Preset) -> str:
    """A hint for a box that the shop's files lack."""
    design, at_home = _design(renderer, piece), "print it at home"
    if design.spec.style == TWO_PIECE:
        needed = packing_of(renderer.layouts, design.spec, design.cards).inside
        for name, product in _boxes(preset, has_die=False):
            if all(
                theirs > ours for theirs, ours in zip((*sorted(product.size), product.depth or 0), needed, strict=True)
            ):
                return (
                    f"the nearest that is larger is {name} ({millimetres(product.size)}, {mm(product.depth or 0)} mm "
                    f"deep); design it on the shop's own template, or {at_home}"
                )
        return at_home
    stack, _ = _stack(design)
    wide_enough = [
        (name, product)
        for name, product in _boxes(preset, has_die=True)
        if min(product.size[0] - stack.width, product.size[1] - stack.height) >= _LEAST_PLAY
    ]
    if not wide_enough:
        return at_home
    name, product = max(wide_enough, key=lambda entry: (entry[1].holds or 0, -math.prod(entry[1].size)))
    takes = f", which takes {product.holds} cards without sleeves" if product.holds else ""
    return f"the nearest is {name}{takes}; share the cards among several boxes, or {at_home}"
