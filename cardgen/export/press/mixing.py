"""Frames → CMYK pixels in which see-through colours have mixed as they do at home.

Inks do not mix as light does: half-clear black over dark red takes away more red than it adds black. So colours are
mixed in sRGB and then separated. Where the designer chose the inks, those stay wherever they give the same colour.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from PIL import Image as Pixels
from PIL import ImageChops

from cardgen.core.colours import WHITE, Colour
from cardgen.core.geometry import Box
from cardgen.core.parallel import ONE_CORE, Cores
from cardgen.export.pdf.colour_space import ColourSpace, Samples, deflated_mask
from cardgen.export.press.ink_limit import cap_ink
from cardgen.export.press.plate_drawing import draw_inks
from cardgen.export.press.plates import plates_of
from cardgen.export.press.see_through import mixes
from cardgen.export.press.separation import Press, has_own_inks
from cardgen.export.raster.pdfium import draw, on_a_free_core
from cardgen.export.raster.render import batch_of
from cardgen.frames import Group, Item, Page, Picture, chosen_leaves, placed_leaves, shifted

# In levels of 255: inks that miss their colour by no more than this stay.
_NEAR = 2
_NEAR_FOR_A_TINT = 7  # Who fades a typed colour to white expects the same inks, only less of each.
_FADE = 6  # Over this many more levels they give way, so that no contour shows.
_FULL_COVER = 12  # A fainter layer changes the inks only in part, for the same reason.
_GREY = 7  # The most that red, green and blue differ in what black ink alone can print.
_PIXELS_IN_A_STRIP = 400_000


class _AtHome(ColourSpace):
    """sRGB. It notes whether it meets anything whose inks do not follow from its colour."""

    def __init__(self, press: Press, dpi: float) -> None:
        self.press, self.dpi = press, round(dpi)
        self.met_own_inks = False

    def components(self, colour: Colour) -> tuple[float, ...]:
        self.met_own_inks |= any(colour.cmyk or ())  # White has no ink, however it was typed.
        return self.press.as_printed(colour)[:3]

    def samples(self, picture: Picture, size: tuple[int, int]) -> Samples:
        colours, alpha = self.press.decoded(picture, size)
        if not (picture.is_shadow or self.met_own_inks):
            self.met_own_inks = has_own_inks(colours, alpha)
        if colours.mode == "CMYK":
            colours = self.press.on_screen(colours)
        space = "/DeviceGray" if colours.mode == "L" else self.space
        return Samples({"ColorSpace": space, "Filter": None}, colours.tobytes(), deflated_mask(alpha))


class _Cover(ColourSpace):
    """Everything is black, so the page shows how much of the paper is covered."""

    def __init__(self, press: Press, dpi: float) -> None:
        self.press, self.dpi = press, round(dpi)

    def components(self, colour: Colour) -> tuple[float, ...]:
        return 0, 0, 0

    def samples(self, picture: Picture, size: tuple[int, int]) -> Samples:
        alpha = self.press.decoded(picture, size)[1] if picture.transparent else None
        return Samples({"ColorSpace": "/DeviceGray", "Filter": None}, bytes(size[0] * size[1]), deflated_mask(alpha))


def _unblended(items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(
        replace(item, items=_unblended(item.items), blend="") if isinstance(item, Group) else item for item in items
    )


def _most_of(bands: Sequence[Pixels.Image]) -> Pixels.Image:
    return ImageChops.lighter(ImageChops.lighter(bands[0], bands[1]), bands[2])


def _corrected(
    inks: Pixels.Image, wanted: Pixels.Image, cover: Pixels.Image, press: Press, near: int = _NEAR
) -> Pixels.Image:
    """The inks, changed under the cover to give the colours wanted. Greys in black ink alone stay so."""
    miss = _most_of(ImageChops.difference(press.on_screen(inks), wanted).split())
    weight = ImageChops.multiply(
        miss.point(lambda level: (level - near) * 255 // _FADE),
        cover.point(lambda level: level * 255 // _FULL_COVER),
    )
    if not weight.getbbox():
        return inks
    red, green, blue = wanted.split()
    hue = ImageChops.lighter(ImageChops.difference(red, green), ImageChops.difference(green, blue))
    is_black_only = ImageChops.darker(
        _most_of(inks.split()).point(lambda level: 255 * (level == 0)), hue.point(lambda level: 255 * (level <= _GREY))
    )
    right = Pixels.composite(press.in_one_ink(wanted), press.in_four_inks(wanted), is_black_only)
    changed = Pixels.composite(right, inks, weight)
    is_half_way = ImageChops.subtract(weight.point(lambda level: 255 * (0 < level < 255)), is_black_only)
    if not is_half_way.getbbox():
        return changed
    # Half-way between two ways to print one colour lies a lighter one, so what is then missing is added.
    given = press.in_four_inks(press.on_screen(changed))
    lacking, spare = ImageChops.subtract(right, given), ImageChops.subtract(given, right)
    return Pixels.composite(ImageChops.subtract(ImageChops.add(changed, lacking), spare), changed, is_half_way)


def mixed_colour(colour: Colour, ground: Colour, opacity: float, press: Press) -> Colour:
    """The solid colour that a see-through one makes on a ground."""
    share = colour.alpha * opacity
    if share == 1:
        return colour
    mixed = press.as_printed(ground).mixed(press.as_printed(colour), share)._replace(alpha=1)
    if not (colour.cmyk or ground.cmyk):
        return mixed
    pairs = zip(press.components(ground), press.components(colour), strict=True)
    inks = Pixels.new("CMYK", (1, 1), tuple(round(255 * (under + (over - under) * share)) for under, over in pairs))
    wanted = Pixels.new("RGB", (1, 1), tuple(round(255 * part) for part in mixed[:3]))
    near = _NEAR_FOR_A_TINT if WHITE[:3] in (colour[:3], ground[:3]) else _NEAR
    inks = cap_ink(_corrected(inks, wanted, Pixels.new("L", (1, 1), 255), press, near), press.ink_limit)
    cyan, magenta, yellow, black = (level / 255 for level in inks.tobytes())
    return mixed._replace(cmyk=(cyan, magenta, yellow, black))


def draw_in_inks(items: Sequence[Item], area: Box, dpi: float, press: Press, cores: Cores = ONE_CORE) -> Pixels.Image:
    """The items within `area`, under the ink limit."""

    def page_of(shown: Iterable[Item]) -> Page:
        return Page(area.width, area.height, (shifted(shown, -area.x, -area.y),))

    def drawn(shown: Iterable[Item], colour_space: ColourSpace) -> Pixels.Image:
        return on_a_free_core(cores, draw, batch_of([page_of(shown)], dpi, colour_space))[0]

    def plates() -> Pixels.Image:
        return on_a_free_core(cores, draw_inks, *plates_of(page_of(_unblended(items)), press, dpi))

    mixing = chosen_leaves(items, [bool(placed.box) and mixes(placed) for placed in placed_leaves(items, area)])
    if not mixing:
        return cap_ink(plates(), press.ink_limit)
    at_home = _AtHome(press, dpi)
    wanted = drawn(items, at_home)
    if not at_home.met_own_inks:
        return press.in_four_inks(wanted)
    inks, cover = plates(), ImageChops.invert(drawn(_unblended(mixing), _Cover(press, dpi)).getchannel(0))
    left, top, right, bottom = cover.getbbox() or (0, 0, 0, 0)
    rows = max(_PIXELS_IN_A_STRIP // inks.width, 1)
    for start in range(top, bottom, rows):
        strip = left, start, right, min(start + rows, bottom)
        inks.paste(_corrected(inks.crop(strip), wanted.crop(strip), cover.crop(strip), press), strip)
    # Capped last of all, since resampling and blending round each ink on its own.
    return cap_ink(inks, press.ink_limit)
