"""CMYK pixels → a JPEG that looks the same and, once decoded, is still under the ink limit."""

import io

from PIL import Image, ImageChops, ImageStat

from cardgen.export.press.ink_limit import where_over

_QUALITIES = (85, 92, 97)
_MOST_ERROR = 6  # The root mean square on any ink, in levels of 255.
_DECODERS = 2  # Percent of ink kept in hand, since another decoder may round each ink a level higher.
_NEAR_THE_LIMIT = 50  # Percent of ink.
_STEP, _MOST_TRIES = 4, 12  # Levels of cyan, magenta and yellow that each try takes away.
_BLOCK = 8
_LONGEST_SIDE = 65_500  # What the format allows.


def _encoded(inks: Image.Image, quality: int) -> tuple[bytes, Image.Image]:
    """The file, and what it decodes to. Each ink is coded alone, so an ink that the picture lacks stays absent."""
    inks.save(file := io.BytesIO(), "JPEG", quality=quality, subsampling=0, optimize=True)
    decoded = Image.open(file)
    decoded.load()
    return file.getvalue(), decoded


def _whole_blocks(mask: Image.Image) -> Image.Image:
    blocks = mask.reduce(_BLOCK).point(lambda level: 255 if level else 0)
    return blocks.resize((blocks.width * _BLOCK, blocks.height * _BLOCK), Image.Resampling.NEAREST).crop(
        (0, 0, *mask.size)
    )


def _under_the_limit(inks: Image.Image, quality: int, ink_limit: float) -> tuple[bytes, Image.Image] | None:
    """JPEG overshoots beside edges. In the blocks where that passes the limit, the darkest pixels give up ink."""
    source, dark = inks, None
    for _ in range(_MOST_TRIES):
        data, decoded = _encoded(source, quality)
        if not (over := where_over(decoded, ink_limit - _DECODERS)).getbbox():
            return data, decoded
        dark = dark or where_over(inks, ink_limit - _NEAR_THE_LIMIT)
        lighter = ImageChops.subtract(source, Image.new("CMYK", inks.size, (_STEP, _STEP, _STEP, 0)))
        source = Image.composite(lighter, source, ImageChops.darker(_whole_blocks(over), dark))
    return None


def as_jpeg(inks: Image.Image, ink_limit: float) -> bytes | None:
    """None if no JPEG is both close to the picture and under the limit."""
    for quality in _QUALITIES if max(inks.size) <= _LONGEST_SIDE else ():
        if found := _under_the_limit(inks, quality, ink_limit):
            data, decoded = found
            if max(ImageStat.Stat(ImageChops.difference(inks, decoded)).rms) <= _MOST_ERROR:
                return data
    return None
