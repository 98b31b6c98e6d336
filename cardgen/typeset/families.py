"""The bundled font families, users' own, and the order in which they stand in for each other."""

import re
import zlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cardgen.core.diagnostics import InputError, suggest
from cardgen.core.resources import bundled
from cardgen.frames import FontFile
from cardgen.typeset.fonts import load_font
from cardgen.typeset.scripts import SCRIPT_FAMILIES, script_family

# Like `condensed`, these have one weight, which is heavy, so what stands in for them is bold.
HEAVY_FAMILIES = ("bangers", "pirata")

_READ_WHOLE = 5_000_000  # Bytes.


class FontFace(NamedTuple):
    file: FontFile
    embolden: bool
    slant: bool


class Family(NamedTuple):
    regular: FontFile
    bold: FontFile | None = None
    italic: FontFile | None = None
    bold_italic: FontFile | None = None

    def face(self, bold: bool, italic: bool) -> FontFace:
        if bold and italic and self.bold_italic:
            return FontFace(self.bold_italic, False, False)
        if bold and self.bold:
            return FontFace(self.bold, False, italic)
        if italic and self.italic:
            return FontFace(self.italic, bold, False)
        return FontFace(self.regular, bold, italic)


@cache
def bundled_families() -> dict[str, Family]:
    def files(folder: str, stem: str, *styles: str) -> list[FontFile]:
        return [FontFile(str(bundled("fonts", folder, f"{stem}{style}.ttf"))) for style in styles]

    def upright(file: FontFile) -> Family:
        return Family(file, file, file, file)

    def library(folder: str, *styles: str) -> Family:
        return Family(*files(f"library/{folder}", folder.title().replace("-", ""), *styles))

    regular, bold = "_400Regular", "_700Bold"
    with_italics = regular, bold, f"{regular}_Italic", f"{bold}_Italic"
    return {
        "sans": Family(*files("noto-sans", "NotoSans", *with_italics)),
        "condensed": Family(*files("barlow-condensed", "BarlowCondensed", bold, bold)),
        "alegreya": library("alegreya", *with_italics),
        "crimson": library("crimson-pro", *with_italics),
        "bitter": library("bitter", *with_italics),
        "fredoka": library("fredoka", regular, "_600SemiBold"),
        "cinzel": library("cinzel", regular, bold),
        "oswald": library("oswald", regular, bold),
        "orbitron": library("orbitron", regular, bold),
        "caveat": library("caveat", regular, bold),
        "bangers": library("bangers", regular, regular),
        "pirata": library("pirata-one", regular, regular),
        "japanese": Family(*files("noto-sans-jp", "NotoSansJP", regular, bold)),
        "traditional": Family(*files("noto-sans-tc", "NotoSansTC", regular, bold)),
        "simplified": Family(*files("noto-sans-sc", "NotoSansSC", regular)),
        "korean": Family(*files("noto-sans-kr", "NotoSansKR", regular)),
        **{
            name: Family(*files(f"noto-sans-{name}", f"NotoSans{name.title()}", regular, bold))
            for name in SCRIPT_FAMILIES
        },
        "symbols": upright(*files("dejavu-sans", "DejaVuSans", "")),
        "emoji": upright(*files("noto-emoji", "NotoEmoji", regular)),
    }


def _stamp(path: Path) -> int:
    """The fonts of one download often have the same time, and the studio must see when one replaces another."""
    status = path.stat()
    return zlib.crc32(path.read_bytes()) if status.st_size < _READ_WHOLE else status.st_mtime_ns + status.st_size


def own_family(paths: Mapping[str, Path], axes: Mapping[str, float]) -> Family:
    """A variable font supplies the styles that it has axes for and that no file was given for."""

    def instance(path: Path, **wanted: float) -> FontFile | None:
        plain = FontFile(str(path), (), _stamp(path))
        available = {axis.tag for axis in load_font(plain).face.axis_infos}
        if not available >= set(wanted):
            return None
        if style_axes := [tag for tag in axes if tag not in available] if path == paths["regular"] else []:
            raise InputError(
                "bad-font", f"{path.name} has no axis `{style_axes[0]}`", suggest(style_axes[0], available)
            )
        settings = {"wght": 400.0, **axes, **wanted}
        return plain._replace(variations=tuple(sorted(item for item in settings.items() if item[0] in available)))

    def heavy(style: str, lighter: str) -> FontFile | None:
        if style in paths:
            return instance(paths[style], wght=700) or instance(paths[style])
        return instance(paths[lighter], wght=700) if lighter in paths else None

    regular = instance(paths["regular"])
    assert regular
    italic = instance(paths["italic"]) if "italic" in paths else instance(paths["regular"], ital=1)
    return Family(regular, heavy("bold", "regular"), italic, heavy("bold_italic", "italic"))


def home_family(lang: str) -> str | None:
    """Japanese and Chinese share code points but not shapes, so the language's own font comes first."""
    tag = lang.lower()
    if re.match(r"(zh|yue)\b", tag):
        return "traditional" if re.search(r"hant|^yue|-(tw|hk|mo)$", tag) and "hans" not in tag else "simplified"
    return {"ja": "japanese", "ko": "korean"}.get(tag.partition("-")[0])


def fallback_order(cluster: str, lang: str) -> list[str]:
    home = home_family(lang)
    order = ["sans", home, "symbols", "emoji", "japanese", "traditional", "simplified", "korean"]
    if own := script_family(cluster):
        order.insert(0, own)
    elif cluster[0] >= "\U0001f000" or "\ufe0f" in cluster or "\u200d" in cluster:
        order.insert(0, "emoji")
    elif home and cluster in "…‥—―":
        order.insert(0, home)
    return [name for name in order if name]
