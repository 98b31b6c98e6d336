"""The fonts for text inside an SVG: the game's own, then the bundled ones, and never the computer's."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from cardgen.core.diagnostics import Doubt, listed
from cardgen.core.names import fold
from cardgen.core.remedies import Hint, Remedy
from cardgen.core.resources import bundled
from cardgen.frames import FontFile
from cardgen.layout.svg.document import drawn_elements, rewrite_values
from cardgen.typeset.fonts import load_font

_GENERIC = ("serif", "sans_serif", "monospace", "cursive", "fantasy", "system_ui", "inherit", "sans")
_DECLARATION = re.compile(r"(?<![\w-])font-family\s*:\s*([^;}]+)")
_SHORTHAND = re.compile(r"(?<![\w-])(font\s*:[^;}]*?[\d.]+[a-z%]+(?:\s*/\s*\S+)?\s+)([^;}]+)")


def _family(file: FontFile) -> str:
    face, names = load_font(file).face, hb.OTNameIdPredefined
    return str(face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY) or "")


class SvgFonts:
    """`own` has each of the game's font files under its name in game.yaml."""

    def __init__(self, own: Sequence[tuple[str, FontFile]]) -> None:
        self.own = list(dict.fromkeys(FontFile(file.path, (), file.stamp) for _, file in own))
        self.bundled = [FontFile(str(path)) for path in sorted(bundled("fonts").glob("*/*.ttf"))]
        self.families = {fold(_family(file)): _family(file) for file in (*self.bundled, *self.own)}
        self.families |= {name: _family(file) for name, file in own}
        self.lacking: dict[str, None] = {}

    def files(self, scratch: Path) -> list[str]:
        """resvg reads no WOFF, so the game's fonts are written out unpacked."""
        copies = [scratch / f"{number}.ttf" for number in range(len(self.own))]
        for copy, file in zip(copies, self.own, strict=True):
            copy.write_bytes(load_font(file).face.blob.data)
        return [*map(str, copies), *(file.path for file in self.bundled)]

    def _available(self, wanted: str) -> str:
        """resvg draws nothing where it knows none of the names."""
        names = [name.strip(" '\"") for name in wanted.split(",")]
        if family := next((self.families[fold(name)] for name in names if fold(name) in self.families), None):
            return f"'{family}'"
        if fold(names[0]) not in _GENERIC:
            self.lacking[names[0]] = None
        return wanted if fold(names[0]) == "inherit" else "'Noto Sans'"

    def apply(self, root: Any, name: str) -> list[Doubt]:
        """Rewrites each list of families to one that is at hand."""

        def in_styles(css: str) -> str:
            css = _SHORTHAND.sub(lambda found: found[1] + self._available(found[2]), css)
            return _DECLARATION.sub(lambda found: f"font-family:{self._available(found[1])}", css)

        rewrite_values(root, in_styles)
        letters: set[str] = set()
        for tag, element in drawn_elements(root):
            if element.get("font-family"):
                element.set("font-family", self._available(element.get("font-family")))
            if tag == "text":
                letters.update(char for char in "".join(element.itertext()) if char.isprintable())
        doubts, hint = [], Hint("turn the text into paths, or add the font", Remedy("game", "fonts"))
        if self.lacking:
            message = f"is set in Noto Sans: {name} asks for {listed(self.lacking, 4)}, which the game does not have"
            doubts.append(Doubt("unsupported-svg", message, hint))
        fonts = [load_font(file) for file in (*self.own, *self.bundled)]
        if missing := [char for char in sorted(letters) if not any(font.has(char) for font in fonts)]:
            doubts.append(Doubt("missing-glyph", f"has {listed(missing, 6)} in {name}, which no font can draw", hint))
        return doubts
