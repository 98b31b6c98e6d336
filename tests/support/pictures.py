"""Small pictures for tests."""

from functools import reduce
from pathlib import Path

from PIL import Image, ImageChops


def save(path, colour="red", size=(900, 1200), mode="RGB", **options):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.new(mode, size, colour).save(path, **options)
    return path


def opened(path):
    with Image.open(path) as image:
        return image.copy()


def is_near(colour, wanted, slack=12):
    return all(abs(have - want) <= slack for have, want in zip(colour, wanted, strict=False))


def svg(content):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{content}</svg>'


def area_of(picture, colour, slack=12):
    """Left, top, right and bottom, in pixels, around all that has this colour; None if nothing has."""
    distance = ImageChops.difference(picture, Image.new("RGB", picture.size, colour))
    farthest = reduce(ImageChops.lighter, distance.split())
    return farthest.point(lambda value: 255 * (value <= slack)).getbbox()
