"""Measures and caps the ink of CMYK pixels, a strip at a time so that large pictures need little memory."""

from collections.abc import Iterator
from typing import Any

from PIL import Image, ImageMath

_PIXELS_IN_A_STRIP = 200_000


def _strips(picture: Image.Image) -> Iterator[tuple[int, dict[str, Any]]]:
    rows = max(_PIXELS_IN_A_STRIP // picture.width, 1)
    for top in range(0, picture.height, rows):
        strip = picture.crop((0, top, picture.width, min(top + rows, picture.height)))
        yield top, dict(zip("cmyk", strip.split(), strict=True))


def _most(inks: dict[str, Any]) -> int:
    return int(ImageMath.lambda_eval(lambda of: of["c"] + of["m"] + of["y"] + of["k"], **inks).getextrema()[1])


def peak_ink(picture: Image.Image) -> float:
    """The most ink on any pixel, in percent."""
    return max(_most(inks) for _, inks in _strips(picture)) * 100 / 255


def _within(inks: dict[str, Any], most: int) -> Image.Image:
    black = inks["k"].point(lambda level: min(level, most))
    total = ImageMath.lambda_eval(lambda of: of["max"](of["c"] + of["m"] + of["y"], 1), **inks)
    is_over = ImageMath.lambda_eval(lambda of: of["total"] + of["k"] > most, k=black, total=total)
    # What is capped lands a level under the limit, so that no rounding by the shop puts it over.
    room = ImageMath.lambda_eval(
        lambda of: of["min"](most - of["k"] - of["over"], of["total"]), k=black, total=total, over=is_over
    )

    def share(of: dict[str, Any]) -> Any:
        return of["convert"](of["ink"] * of["room"] / of["total"], "L")

    coloured = [ImageMath.lambda_eval(share, ink=inks[name], room=room, total=total) for name in "cmy"]
    return Image.merge("CMYK", (*coloured, black))


def cap_ink(picture: Image.Image, limit: float) -> Image.Image:
    """Changes only the pixels over the limit, in place. Black stays, since it carries the detail."""
    most = int(limit * 255 / 100)
    for top, inks in _strips(picture):
        if _most(inks) > most:
            picture.paste(_within(inks, most), (0, top))
    return picture


def where_over(picture: Image.Image, limit: float) -> Image.Image:
    """A mask of the pixels that have more ink than the limit."""
    mask, most = Image.new("L", picture.size), int(limit * 255 / 100)

    def is_over(of: dict[str, Any]) -> Any:
        return of["convert"]((of["c"] + of["m"] + of["y"] + of["k"] > most) * 255, "L")

    for top, inks in _strips(picture):
        mask.paste(ImageMath.lambda_eval(is_over, **inks), (0, top))
    return mask
