"""Raster files → `Picture` records, and on demand → upright sRGB pixels."""

import io
import threading
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from functools import lru_cache
from itertools import product
from pathlib import Path

from PIL import ExifTags, Image, ImageChops, ImageOps

from cardgen.core import limits
from cardgen.core.colours import BLACK, WHITE, Colour, press_to_screen
from cardgen.core.diagnostics import Doubt, InputError
from cardgen.core.names import digest
from cardgen.frames import Picture, ScanEdge

_SRGB_PRIMARIES = (0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06)
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")
MOST_REMEMBERED = 4096
_LARGE = 16_000_000  # Pixels.
_ONE_LARGE_AT_A_TIME = threading.Lock()


@contextmanager
def _opened(source: bytes | Path, name: str) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings():
            # Our own limit applies instead of Pillow's, and damaged metadata harms no pixel.
            warnings.simplefilter("ignore")
            with Image.open(io.BytesIO(source) if isinstance(source, bytes) else source, formats=_FORMATS) as image:
                limits.enforce(image.width * image.height, limits.PICTURE_PIXELS, f"pixels in {name}")
                yield image
    except Image.DecompressionBombError:
        limits.enforce(float("inf"), limits.PICTURE_PIXELS, f"pixels in {name}")
    except (OSError, ValueError, SyntaxError) as fault:
        hint = "open it in a picture editor and save it again as PNG or JPEG"
        raise InputError("bad-picture", f"{name} is damaged, or is not a picture", hint) from fault


@lru_cache(maxsize=16)
def _is_srgb(profile: bytes) -> bool:
    """By what it does to colours: linear and extended profiles have sRGB in their names too."""
    if b"sRGB" not in profile:
        return False
    from PIL import ImageCms

    mode = "L" if profile[16:20] == b"GRAY" else "RGB"
    levels = range(0, 256, 51)
    patches = Image.frombytes("RGB", (216, 1), bytes(part for colour in product(levels, repeat=3) for part in colour))
    patches = patches.convert(mode)
    try:
        transform = ImageCms.buildTransform(io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB")
    except (OSError, ImageCms.PyCMSError):
        return True
    return max(ImageChops.difference(transform.apply(patches), patches.convert("RGB")).tobytes()) <= 6


def _gamma(image: Image.Image) -> float | None:
    """That of a PNG which has no profile and is not nearly sRGB."""
    gamma = image.info.get("gamma")
    if not gamma or "srgb" in image.info or image.info.get("icc_profile") or abs(gamma - 1 / 2.2) < 0.03:
        return None
    return float(gamma)


def _refuse_unknown_tones(image: Image.Image, name: str) -> None:
    primaries = () if "srgb" in image.info or image.info.get("icc_profile") else image.info.get("chromaticity", ())
    hint = "save it with 8 or 16 bits a channel, in sRGB or with its colour profile"
    if image.mode == "F" or (image.mode == "I" and image.format == "TIFF"):
        raise InputError("bad-picture", f"{name} has floating-point or 32-bit samples, which have no fixed white", hint)
    if any(primaries) and any(abs(a - b) > 0.05 for a, b in zip(primaries, _SRGB_PRIMARIES, strict=False)):
        raise InputError("bad-picture", f"{name} is in a wide colour space, and has no profile", hint)


@contextmanager
def _in_turn(image: Image.Image) -> Iterator[None]:
    """Only one large picture is in memory at a time. A JPEG is decoded at a fraction of its size."""
    is_large = image.width * image.height > _LARGE and image.format != "JPEG"
    with _ONE_LARGE_AT_A_TIME if is_large else nullcontext(), closing(image):
        yield


def _strips(image: Image.Image, rows: int) -> Iterator[tuple[int, Image.Image]]:
    """So that no second copy of a large picture is made."""
    for top in range(0, image.height, rows):
        yield top, image.crop((0, top, image.width, min(top + rows, image.height)))


def describe(path: Path, data: bytes, keep_data: bool = False) -> Picture:
    """Decodes the whole file, so that a cut-off download is caught here and not on paper."""
    with _opened(data, path.name) as image, _in_turn(image):
        _refuse_unknown_tones(image, path.name)
        turn = image.getexif().get(ExifTags.Base.Orientation, 1)
        # Pillow turns a TIFF upright by itself.
        is_sideways = turn in (5, 6, 7, 8)
        width, height = image.size[::-1] if is_sideways and image.format != "TIFF" else image.size
        profile = image.info.get("icc_profile")
        plain_colour = image.mode in ("RGB", "L") and (not profile or _is_srgb(profile))
        embeddable = image.format == "JPEG" and turn == 1 and plain_colour
        # Print records may know these files as they were once misprinted.
        misnamed = profile and b"sRGB" in profile and not _is_srgb(profile)
        is_mended = misnamed or _gamma(image) or (is_sideways and image.format == "TIFF")
        unmarked = image.format == "JPEG" and image.mode == "CMYK" and "adobe" not in image.info
        image.draft(None, (1, 1))
        image.load()
        transparent = image.has_transparency_data and any(
            strip.convert("RGBA").getchannel("A").getextrema()[0] != 255 for _, strip in _strips(image, 512)
        )
    identity = digest(digest(data, 20), 20) if is_mended else digest(data, 20)
    kept = data if keep_data else None
    return Picture(str(path), identity, width, height, transparent, embeddable, kept, unmarked_cmyk=unmarked)


def doubts_about(picture: Picture) -> tuple[Doubt, ...]:
    if not picture.unmarked_cmyk:
        return ()
    message = (
        f"may print as a negative: {Path(picture.path).name} is a CMYK JPEG without Adobe's marker, "
        "and programs disagree on how to read such a file"
    )
    hint = "open it in a picture editor that shows it rightly, and save it again as a TIFF or an RGB JPEG"
    return (Doubt("unmarked-cmyk", message, hint),)


@lru_cache(maxsize=MOST_REMEMBERED)
def _probe(path: Path, _modified: int, _size: int) -> Picture:
    return describe(path, path.read_bytes())


def probe(path: Path) -> Picture:
    status = path.stat()
    limits.enforce(status.st_size, limits.BINARY_FILE_BYTES, f"bytes in {path.name}")
    return _probe(path, status.st_mtime_ns, status.st_size)


def is_still_on_disk(picture: Picture) -> bool:
    """Whether its file has the very bytes that were probed."""
    try:
        now = digest(Path(picture.path).read_bytes(), 20)
    except OSError:
        return False
    return picture.digest in (now, digest(now, 20))


def forget_all() -> None:
    _probe.cache_clear()


def format_of(data: bytes) -> str:
    """Pillow's name for the kind of picture, such as PNG. It is blank for any other kind of file."""
    try:
        with _opened(data, "the picture") as image:
            return image.format or ""
    except InputError as fault:
        if fault.code == "limit":
            raise
        return ""


def mode_of(data: bytes, name: str) -> str:
    with _opened(data, name) as image:
        return image.mode


def file_bytes(picture: Picture) -> bytes:
    return picture.data or Path(picture.path).read_bytes()


def _srgb_level(level: int, gamma: float) -> int:
    light = (level / 255) ** (1 / gamma)
    return int(255 * (12.92 * light if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055) + 0.5)


def _in_srgb(image: Image.Image, profile: bytes | None, gamma: float | None) -> Image.Image:
    if image.mode not in ("CMYK", "L", "RGB"):
        image = image.convert("RGB")
    if gamma:
        image = image.point(lambda level: _srgb_level(level, gamma))
    if profile and not _is_srgb(profile):
        from PIL import ImageCms

        try:
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            return ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), image.mode, "RGB").apply(image)
        except ImageCms.PyCMSError as fault:
            raise ValueError("its colour profile cannot be used") from fault
    converted: Image.Image = press_to_screen().apply(image) if image.mode == "CMYK" else image
    return converted if converted.mode == "RGB" else converted.convert("RGB")


def _eight_bits(grey: Image.Image) -> Image.Image:
    reduced = grey.convert("I").point(lambda value: value * (1 / 257)).convert("L")
    reduced.info.pop("transparency", None)
    if grey.has_transparency_data:
        reduced.putalpha(grey.convert("RGBA").getchannel("A"))
    return reduced


def _reduced(image: Image.Image, size: tuple[int, int], transparent: bool) -> Image.Image:
    """With 8 bits a sample and, if it is large, not much more than twice the size wanted."""

    def plain(part: Image.Image) -> Image.Image:
        part = _eight_bits(part) if part.mode.startswith("I") else part
        mode = "RGBA" if transparent else part.mode if part.mode in ("CMYK", "L") else "RGB"
        return part if part.mode == mode else part.convert(mode)

    factor = min(image.width // size[0], image.height // size[1]) // 2
    if image.width * image.height < _LARGE or factor < 2:
        return plain(image)
    parts = [(top // factor, plain(strip).reduce(factor)) for top, strip in _strips(image, 64 * factor)]
    result = Image.new(parts[0][1].mode, (parts[0][1].width, sum(part.height for _, part in parts)))
    for top, part in parts:
        result.paste(part, (0, top))
    return result


def _colour_and_alpha(stored: Image.Image, size: tuple[int, int]) -> tuple[Image.Image, Image.Image]:
    """Of a picture that `from_alpha` made, where each pixel's place in the palette is its alpha."""
    alpha = Image.frombytes("L", stored.size, stored.tobytes()).resize(size, Image.Resampling.LANCZOS)
    return Image.new("RGB", size, tuple((stored.getpalette() or [])[:3])), alpha


def _decoded(picture: Picture, size: tuple[int, int], keep_inks: bool) -> tuple[Image.Image, Image.Image | None]:
    with _opened(picture.data or Path(picture.path), Path(picture.path).name) as stored:
        if picture.is_shadow and stored.mode == "P":
            return _colour_and_alpha(stored, size)
        sideways = stored.size != (picture.width, picture.height)
        stored.draft(None, size[::-1] if sideways else size)
        with _in_turn(stored):
            ImageOps.exif_transpose(stored, in_place=True)
            upright, alpha = _reduced(stored, size, picture.transparent), None
            if picture.transparent:
                # Resized together, so that the colour of invisible pixels does not fringe the edges.
                upright = upright.resize(size, Image.Resampling.LANCZOS)
                alpha = upright.getchannel("A")
            profile, is_grey = stored.info.get("icc_profile"), Image.getmodebase(stored.mode) == "L"
            if profile and profile[16:20] == b"GRAY":
                upright = upright.convert("L")
            elif stored.mode == "LA":
                profile = None
            if not (keep_inks and upright.mode == "CMYK"):
                upright = _in_srgb(upright, profile, _gamma(stored))
            colours = upright.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
    return colours.convert("L") if keep_inks and is_grey else colours, alpha


def through_tone(lightness: float, tone: Colour) -> Colour:
    """Middle grey becomes the tone. With a hue, even black and white keep some of it."""
    reach = 1 if tone.red == tone.green == tone.blue else 0.8
    return tone.mixed(WHITE if lightness > 0.5 else BLACK, abs(2 * lightness - 1) * reach)


def is_grey_tone(tone: Colour) -> bool:
    return not any(tone.cmyk[:3]) if tone.cmyk else tone.red == tone.green == tone.blue


def pixels(picture: Picture, size: tuple[int, int], keep_inks: bool = False) -> tuple[Image.Image, Image.Image | None]:
    """The picture at `size` as RGB, and its alpha if it has any. With `keep_inks`, CMYK and grey stay so."""
    colours, alpha = _decoded(picture, size, keep_inks and not picture.tone)
    if picture.tone:
        ramp = [through_tone(level / 255, picture.tone)[:3] for level in range(256)]
        colours = (
            colours.convert("L").convert("RGB").point([round(each[band] * 255) for band in range(3) for each in ramp])
        )
        if keep_inks and is_grey_tone(picture.tone):
            colours = colours.convert("L")
    if picture.mend:
        from cardgen.frames.scan_edges import mended

        return mended(colours, picture.mend), alpha and mended(alpha, picture.mend)
    return colours, alpha


@lru_cache(maxsize=4096)
def scan_edge(picture: Picture) -> ScanEdge | None:
    from cardgen.frames.scan_edges import find_scan_edge

    share = min(750 / min(picture.width, picture.height), 1)
    return find_scan_edge(*pixels(picture, (round(picture.width * share), round(picture.height * share))))


def without_scan_edge(picture: Picture) -> Picture:
    if (edge := scan_edge(picture)) is None:
        return picture
    return picture._replace(digest=digest(f"mended {picture.digest}", 20), embeddable_jpeg=False, mend=edge)


def from_alpha(alpha: Image.Image, colour: Colour, name: str) -> Picture:
    """One colour through a mask. With a palette it takes a byte a pixel, and so is quick to store and to read."""
    flat = alpha.copy()
    flat.putpalette(bytes(round(part * 255) for part in colour[:3]) * 256)
    flat.save(file := io.BytesIO(), "PNG", compress_level=1, transparency=bytes(range(256)))
    return Picture(f"{name}.png", digest(file.getvalue(), 20), *flat.size, transparent=True, data=file.getvalue())


def from_pixels(image: Image.Image, name: str) -> Picture:
    image.save(file := io.BytesIO(), "PNG", compress_level=1)
    return describe(Path(name).with_suffix(".png"), file.getvalue(), keep_data=True)
