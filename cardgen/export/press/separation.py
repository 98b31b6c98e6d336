"""sRGB colours and pictures → the four inks of a press, through its ICC profile and under its ink limit."""

import io
from functools import cached_property
from pathlib import Path
from typing import Any

from PIL import Image, ImageCms, ImageMath

from cardgen.core import limits
from cardgen.core.colours import Cmyk, Colour, press_transform
from cardgen.core.diagnostics import InputError, Span
from cardgen.core.paths import display_path
from cardgen.export.pdf.colour_space import ColourSpace

DEFAULT_INK_LIMIT = 300
_NEUTRAL = 0.05  # A colour whose red, green and blue lie this close together is a grey.


def peak_ink(picture: Image.Image) -> float:
    """The most ink on any pixel of a CMYK picture, in percent."""
    bands = dict(zip("cmyk", picture.split(), strict=True))
    total = ImageMath.lambda_eval(lambda ink: ink["c"] + ink["m"] + ink["y"] + ink["k"], **bands)
    return float(total.getextrema()[1]) * 100 / 255


def _capped(picture: Image.Image, limit: float) -> Image.Image:
    """Black stays, since it carries the detail; the other three give way together."""
    if peak_ink(picture) <= limit:
        return picture
    *coloured, black = picture.split()
    total = ImageMath.lambda_eval(lambda of: of["c"] + of["m"] + of["y"], **dict(zip("cmy", coloured, strict=True)))
    most = int(limit * 255 / 100)

    def share(of: dict[str, Any]) -> Any:
        room = of["max"](most - of["black"], 0)
        return of["convert"](of["ink"] * of["min"](room, of["total"]) / of["max"](of["total"], 1), "L")

    inks = [ImageMath.lambda_eval(share, ink=ink, total=total, black=black) for ink in coloured]
    return Image.merge("CMYK", (*inks, black))


class Press(ColourSpace):
    space = "/DeviceCMYK"
    keeps_jpeg = False  # JPEG's ringing would carry pixels over the ink limit.
    gradient_steps = 12

    def __init__(self, profile: Path, ink_limit: float, dpi: int = 300) -> None:
        self.ink_limit, self.dpi = ink_limit, dpi
        self._inks: dict[tuple[float, ...], Cmyk] = {}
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
            self._separate, self._show = (press_transform(opened, to_screen) for to_screen in (False, True))
        except (OSError, ImageCms.PyCMSError) as fault:
            reason = getattr(fault, "strerror", None) or "it is damaged, or is not an ICC profile"
            raise InputError("bad-profile", f"the profile cannot be used: {reason}", hint, span) from fault
        self.profile_name: str = (opened.profile.profile_description or profile.stem).strip()
        self.profile_version: float = opened.profile.version

    def convert(self, picture: Image.Image) -> Image.Image:
        # One percent is kept in hand for the rounding of whoever measures the plates.
        return _capped(self._separate.apply(picture), max(self.ink_limit - 1, 100))

    def on_screen(self, picture: Image.Image) -> Image.Image:
        shown_in_srgb: Image.Image = self._show.apply(picture)
        return shown_in_srgb

    def components(self, colour: Colour) -> Cmyk:
        if colour.cmyk:
            return colour.cmyk
        if (key := colour[:3]) not in self._inks:
            patch = Image.new("RGB", (1, 1), tuple(round(part * 255) for part in key))
            cyan, magenta, yellow, black = (ink / 255 for ink in self.convert(patch).tobytes())
            self._inks[key] = (0, 0, 0, 0) if key == (1, 1, 1) else (cyan, magenta, yellow, black)
        return self._inks[key]

    @cached_property
    def _black_ramp(self) -> bytes:
        ramp = Image.frombytes("CMYK", (256, 1), bytes(part for ink in range(256) for part in (0, 0, 0, ink)))
        return self.on_screen(ramp).convert("L").tobytes()

    def in_black_ink(self, colour: Colour) -> Colour:
        """A black or grey as one ink, which stays sharp when the plates do not quite register."""
        if colour.cmyk or max(colour[:3]) - min(colour[:3]) > _NEUTRAL:
            return colour
        ramp, wanted = self._black_ramp, colour.lightness * 255
        ink = 255 if wanted < ramp[255] + 12 else min(range(256), key=lambda ink: abs(ramp[ink] - wanted))
        return colour._replace(cmyk=(0, 0, 0, ink / 255))
