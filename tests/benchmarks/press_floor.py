"""The least that a press file can cost: each picture decoded, separated and encoded, with no PDF and no check."""

import io
import sys
from pathlib import Path

from PIL import Image, ImageCms

if __name__ == "__main__":
    game, profile = sys.argv[1:]
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    separation = ImageCms.buildTransform(ImageCms.createProfile("sRGB"), profile, "RGB", "CMYK", intent, flags)
    for path in Path(game, "art").iterdir():
        separation.apply(Image.open(path)).save(io.BytesIO(), "JPEG", quality=95)
