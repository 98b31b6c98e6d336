"""sRGB colours and pictures → the four inks of a press, through its ICC profile and under its ink limit."""

import io
from array import array
from collections.abc import Iterable
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageCms, ImageFilter

from cardgen.core import limits
from cardgen.core.colours import WHITE, Cmyk, Colour, press_transform
from cardgen.core.deflate import deflated
from cardgen.core.diagnostics import InputError, Span
from cardgen.core.paths import display_path
from cardgen.export.pdf.colour_space import ColourSpace, Samples, deflated_mask
from cardgen.export.press.ink_limit import cap_ink
from cardgen.export.press.jpeg import as_jpeg
from cardgen.export.press.recent_pictures import Pixels, RecentPictures
from cardgen.export.raster.png import best_packing, deflated_rows, inflated_rows
from cardgen.frames import Picture, pictures

DEFAULT_INK_LIMIT = 300
_NEUTRAL = 0.05  # A colour whose red, green and blue lie this close together is a grey.
_PHOTOGRAPH_BYTES = 0.5  # A pixel, without loss. A picture that needs less is a drawing.
_WORTH_A_LOSS = 0.7  # The most that a JPEG may take of the lossless size.
_NODES = range(0, 256, 5)
_ROUNDING = 1  # Percent of ink kept in hand, since each of four inks may round up by half a level.


def is_neutral(colour: Colour) -> bool:
    return max(colour[:3]) - min(colour[:3]) <= _NEUTRAL


def _lookup_table(transform: Any, ink_limit: float) -> ImageFilter.Color3DLUT:
    """The profile with the limit built in: what lies between two capped colours is under the limit too."""
    count = len(_NODES)
    ramps = (b"".join(bytes([level]) * run for level in _NODES) * (count**2 // run) for run in (1, count, count**2))
    nodes = Image.merge("RGB", [Image.frombytes("L", (count**2, count), ramp) for ramp in ramps])
    inks = cap_ink(transform.apply(nodes), ink_limit - _ROUNDING).tobytes()
    shares = Image.frombytes("L", (len(inks), 1), inks).convert("F").point(lambda level: level / 255)
    table = array("f", shares.tobytes())
    lookup = ImageFilter.Color3DLUT(count, table, 4, "CMYK")
    lookup.table = table  # Pillow would read a list again for each picture.
    return lookup


@lru_cache(maxsize=4)
def _transforms(profile: bytes, ink_limit: float) -> tuple[ImageFilter.Color3DLUT, Any]:
    """To inks, and back to the screen. Making them takes longer than the rest of a small export."""
    opened = ImageCms.ImageCmsProfile(io.BytesIO(profile))
    return _lookup_table(press_transform(opened, to_screen=False), ink_limit), press_transform(opened, to_screen=True)


def _is_grey(picture: Image.Image) -> bool:
    red, green, blue = picture.split()
    return not any(sum(ImageChops.difference(green, other).histogram()[9:]) for other in (red, blue))


def _is_line_art(picture: Image.Image, alpha: Image.Image | None) -> bool:
    """Without colour, and with much bare paper."""
    if alpha:
        picture = Image.composite(picture, Image.new("RGB", picture.size, "white"), alpha)
    if not (_is_grey(picture.resize((16, 16), Image.Resampling.NEAREST)) and _is_grey(picture)):
        return False
    return sum(picture.getchannel("G").histogram()[235:]) > picture.width * picture.height / 4


def has_own_inks(colours: Image.Image, alpha: Image.Image | None) -> bool:
    """Such a picture does not go through the profile: it is in CMYK already, or needs black ink only."""
    return colours.mode != "RGB" or _is_line_art(colours, alpha)


class Press(ColourSpace):
    space = "/DeviceCMYK"
    gradient_steps = 12

    def __init__(self, profile: Path, ink_limit: float, dpi: int = 300, uses_jpeg: bool = False) -> None:
        self.ink_limit, self.dpi, self.uses_jpeg = ink_limit, dpi, uses_jpeg
        self.inks = RecentPictures(self._separated)
        self.decoded = RecentPictures(partial(pictures.pixels, keep_inks=True))
        self._inks: dict[tuple[float, ...], Cmyk] = {WHITE[:3]: (0, 0, 0, 0)}
        self._blacks: dict[float, int] = {}
        span, hint = (
            Span(display_path(profile)),
            "ask the print shop for its CMYK profile, a file ending in .icc or .icm",
        )
        try:
            limits.enforce(profile.stat().st_size, limits.BINARY_FILE_BYTES, "bytes in the profile", span)
            self.profile_bytes = profile.read_bytes()
            opened = ImageCms.ImageCmsProfile(io.BytesIO(self.profile_bytes))
            if (opened.profile.xcolor_space, opened.profile.device_class) != ("CMYK", "prtr"):
                raise InputError("bad-profile", "this is not the profile of a CMYK printer", hint, span)
            self._separation, self._show = _transforms(self.profile_bytes, ink_limit)
        except (OSError, ImageCms.PyCMSError) as fault:
            reason = getattr(fault, "strerror", None) or "it is damaged, or is not an ICC profile"
            raise InputError("bad-profile", f"the profile cannot be used: {reason}", hint, span) from fault
        self.profile_name: str = (opened.profile.profile_description or profile.stem).strip()
        self.profile_version: float = opened.profile.version

    def _separated(self, picture: Picture, size: tuple[int, int]) -> Pixels:
        if picture.separated:
            return inflated_rows(pictures.file_bytes(picture), "CMYK", size), None
        colours, alpha = pictures.pixels(picture, size, keep_inks=True)
        if colours.mode == "CMYK":
            return cap_ink(colours, self.ink_limit), alpha
        is_black_only = _is_grey(colours) if picture.is_shadow else has_own_inks(colours, alpha)
        return self.in_one_ink(colours) if is_black_only else self.in_four_inks(colours), alpha

    def in_four_inks(self, colours: Image.Image) -> Image.Image:
        return colours.filter(self._separation)

    def in_one_ink(self, greys: Image.Image) -> Image.Image:
        blank = Image.new("L", greys.size)
        return Image.merge("CMYK", (blank, blank, blank, greys.convert("L").point(self._black_levels)))

    def samples(self, picture: Picture, size: tuple[int, int]) -> Samples:
        """A drawing in flat colours is small without loss, so it never becomes a JPEG."""
        if not self.uses_jpeg:
            return self._lossless(picture, size)
        pixels = self._separated(picture, size)
        lossless = self._lossless(picture, size, pixels)
        is_large = len(lossless.data) > size[0] * size[1] * _PHOTOGRAPH_BYTES
        data = as_jpeg(pixels[0], self.ink_limit) if is_large else None
        if not data or len(data) > len(lossless.data) * _WORTH_A_LOSS:
            return lossless
        # As Adobe's programs do, a CMYK JPEG stores its inks inverted.
        return Samples({"ColorSpace": self.space, "Filter": "/DCTDecode", "Decode": [1, 0] * 4}, data, lossless.mask)

    def _lossless(self, picture: Picture, size: tuple[int, int], pixels: Pixels | None = None) -> Samples:
        rows = {"Predictor": 15, "Colors": 4, "Columns": size[0]}
        entries = {"ColorSpace": self.space, "Filter": "/FlateDecode", "DecodeParms": rows}
        if picture.separated:
            return Samples(entries, pictures.file_bytes(picture))
        inks, alpha = pixels or self._separated(picture, size)
        if (packing := best_packing(inks)) == "rows":
            return Samples(entries, deflated_rows(inks), deflated_mask(alpha))
        if packing == "none":
            return Samples({"ColorSpace": self.space, "Filter": None}, inks.tobytes(), deflated_mask(alpha))
        return Samples({**entries, "DecodeParms": None}, deflated([inks.tobytes()]), deflated_mask(alpha))

    def on_screen(self, picture: Image.Image) -> Image.Image:
        shown_in_srgb: Image.Image = self._show.apply(picture)
        return shown_in_srgb

    def as_printed(self, colour: Colour) -> Colour:
        """A colour that has inks of its own, with the red, green and blue that those give on this press."""
        if not colour.cmyk:
            return colour
        patch = Image.new("CMYK", (1, 1), tuple(round(ink * 255) for ink in colour.cmyk))
        red, green, blue = (level / 255 for level in self.on_screen(patch).tobytes())
        return colour._replace(red=red, green=green, blue=blue)

    def separate(self, colours: Iterable[Colour]) -> None:
        """For `components`. Pillow prepares the whole table at each call, so many colours cost no more than one."""
        new = list({colour[:3] for colour in colours if not colour.cmyk and colour[:3] not in self._inks})
        if not new:
            return
        patches = Image.frombytes("RGB", (len(new), 1), bytes(round(part * 255) for key in new for part in key))
        levels = self.in_four_inks(patches).tobytes()
        for index, key in enumerate(new):
            cyan, magenta, yellow, black = (level / 255 for level in levels[4 * index : 4 * index + 4])
            self._inks[key] = cyan, magenta, yellow, black

    def components(self, colour: Colour) -> Cmyk:
        if colour.cmyk:
            return colour.cmyk
        if colour[:3] not in self._inks:
            self.separate([colour])
        return self._inks[colour[:3]]

    @cached_property
    def _black_ramp(self) -> bytes:
        ramp = Image.frombytes("CMYK", (256, 1), bytes(part for ink in range(256) for part in (0, 0, 0, ink)))
        return self.on_screen(ramp).convert("L").tobytes()

    def _black_for(self, lightness: float) -> int:
        if lightness not in self._blacks:
            misses = [abs(level - lightness) for level in self._black_ramp]
            self._blacks[lightness] = misses.index(min(misses))
        return self._blacks[lightness]

    @cached_property
    def _black_levels(self) -> list[int]:
        """For a grey picture. Black ink alone is not quite black, so the darkest greys are eased to stay apart."""
        darkest = self._black_ramp[255]
        eased = (level + darkest * max(1 - level / (3 * darkest + 1), 0) ** 2 for level in range(1, 255))
        return [255, *map(self._black_for, eased), 0]

    def in_black_ink(self, colour: Colour) -> Colour:
        """A black or grey as one ink, which stays sharp when the plates do not quite register."""
        if colour.cmyk or not is_neutral(colour):
            return colour
        ramp, wanted = self._black_ramp, colour.lightness * 255
        ink = 255 if wanted < ramp[255] + 12 else self._black_for(wanted)
        return colour._replace(cmyk=(0, 0, 0, ink / 255))
