"""Raster files → `Picture` records, and on demand → upright sRGB pixels."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from PIL import ExifTags, Image, ImageOps

from cardgen.core import limits
from cardgen.core.colours import press_to_screen
from cardgen.core.diagnostics import InputError
from cardgen.core.names import digest
from cardgen.frames import Picture

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")


@contextmanager
def _opened(data: bytes, name: str) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings():
            # Our own limit applies instead of Pillow's, and damaged metadata harms no pixel.
            warnings.simplefilter("ignore")
            with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
                limits.enforce(image.width * image.height, limits.PICTURE_PIXELS, f"pixels in {name}")
                yield image
    except Image.DecompressionBombError:
        limits.enforce(float("inf"), limits.PICTURE_PIXELS, f"pixels in {name}")
    except (OSError, ValueError, SyntaxError) as fault:
        hint = "open it in a picture editor and save it again as PNG or JPEG"
        raise InputError("bad-picture", f"{name} is damaged, or is not a picture", hint) from fault


def describe(path: Path, data: bytes, keep_data: bool = False) -> Picture:
    """Decodes the whole file, so that a cut-off download is caught here and not on paper."""
    with _opened(data, path.name) as image:
        turn = image.getexif().get(ExifTags.Base.Orientation, 1)
        width, height = image.size[::-1] if turn in (5, 6, 7, 8) else image.size
        profile = image.info.get("icc_profile")
        plain_colour = image.mode in ("RGB", "L") and (not profile or b"sRGB" in profile)
        embeddable = image.format == "JPEG" and turn == 1 and plain_colour
        image.draft(None, (1, 1))
        image.load()
        transparent = image.has_transparency_data and image.convert("RGBA").getchannel("A").getextrema()[0] != 255
    return Picture(str(path), digest(data, 20), width, height, transparent, embeddable, data if keep_data else None)


@lru_cache(maxsize=4096)
def _probe(path: Path, _modified: int, _size: int) -> Picture:
    return describe(path, path.read_bytes())


def probe(path: Path) -> Picture:
    status = path.stat()
    limits.enforce(status.st_size, limits.BINARY_FILE_BYTES, f"bytes in {path.name}")
    return _probe(path, status.st_mtime_ns, status.st_size)


def file_bytes(picture: Picture) -> bytes:
    return picture.data or Path(picture.path).read_bytes()


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
    if image.mode not in ("CMYK", "L"):
        image = image.convert("RGB")
    if profile and b"sRGB" not in profile:
        from PIL import ImageCms

        try:
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            return ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), image.mode, "RGB").apply(image)
        except ImageCms.PyCMSError as fault:
            raise ValueError("its colour profile cannot be used") from fault
    converted: Image.Image = press_to_screen().apply(image) if image.mode == "CMYK" else image.convert("RGB")
    return converted


def pixels(picture: Picture, size: tuple[int, int]) -> tuple[Image.Image, Image.Image | None]:
    """The picture at `size` as RGB, and its alpha if it has any."""
    with _opened(file_bytes(picture), Path(picture.path).name) as stored:
        sideways = stored.size != (picture.width, picture.height)
        stored.draft(None, size[::-1] if sideways else size)
        upright = ImageOps.exif_transpose(stored)
        alpha = None
        if picture.transparent:
            # Resized together, so that the colour of invisible pixels does not fringe the edges.
            upright = upright.convert("RGBA").resize(size, Image.Resampling.LANCZOS)
            alpha = upright.getchannel("A")
        profile = stored.info.get("icc_profile") if stored.mode != "LA" else None
        return _in_srgb(upright, profile).resize(size, Image.Resampling.LANCZOS, reducing_gap=2), alpha
