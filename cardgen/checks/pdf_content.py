"""Reads a PDF's drawing operators back, to learn what each page really holds."""

import math
from dataclasses import dataclass, field
from typing import Any

import pikepdf
from PIL import Image

from cardgen.core import geometry
from cardgen.core.geometry import IDENTITY, Matrix
from cardgen.export.press.separation import peak_ink

_OPERATORS = "q Q cm g G rg RG k K cs CS sh gs Do Tf TJ Tj"
_SPACES = {"g": "/DeviceGray", "rg": "/DeviceRGB", "k": "/DeviceCMYK"}


@dataclass
class Content:
    """`ink` is the most, in percent, of any one colour or pixel."""

    spaces: set[str] = field(default_factory=set)
    fonts: dict[str, bool] = field(default_factory=dict)
    ink: float = 0
    dpi: float = math.inf
    glyphs: int = 0
    transparent: bool = False

    def add(self, other: "Content") -> None:
        self.spaces |= other.spaces
        self.fonts |= other.fonts
        self.ink, self.dpi = max(self.ink, other.ink), min(self.dpi, other.dpi)
        self.glyphs += other.glyphs
        self.transparent |= other.transparent


def _is_embedded(font: Any) -> bool:
    descriptor = font.get("/DescendantFonts", [font])[0].get("/FontDescriptor", {})
    return any(key in descriptor for key in ("/FontFile", "/FontFile2", "/FontFile3"))


def _is_see_through(state: Any) -> bool:
    blends = state.get("/SMask", "/None") != "/None" or state.get("/BM", "/Normal") != "/Normal"
    return bool(blends or state.get("/ca", 1) < 1 or state.get("/CA", 1) < 1)


def _shading(shading: Any) -> Content:
    steps = shading.Function.get("/Functions", [shading.Function])
    inks = [sum(map(float, step[end])) * 100 for step in steps for end in ("/C0", "/C1")]
    return Content({str(shading.ColorSpace)}, ink=max(inks) if shading.ColorSpace == "/DeviceCMYK" else 0)


class ContentReader:
    """What pages share is read once."""

    def __init__(self) -> None:
        self._inks: dict[tuple[int, int], float] = {}
        self._forms: dict[tuple[object, ...], Content] = {}

    def _image(self, image: Any, matrix: Matrix) -> Content:
        size, space = (int(image.Width), int(image.Height)), str(image.get("/ColorSpace"))
        if space == "/DeviceCMYK" and image.objgen not in self._inks:
            self._inks[image.objgen] = peak_ink(Image.frombytes("CMYK", size, image.read_bytes()))
        dpi = 72 * min(size[0] / math.hypot(*matrix[:2]), size[1] / math.hypot(*matrix[2:4]))
        return Content({space}, ink=self._inks.get(image.objgen, 0), dpi=dpi, transparent="/SMask" in image)

    def _xobject(self, drawn: Any, matrix: Matrix) -> Content:
        if drawn.Subtype == "/Image":
            return self._image(drawn, matrix)
        if (key := (drawn.objgen, matrix[:4])) not in self._forms:
            own: Any = tuple(map(float, drawn.get("/Matrix", IDENTITY)))
            self._forms[key] = self.read(drawn, geometry.multiply(own, matrix))
        return self._forms[key]

    def read(self, source: Any, matrix: Matrix = IDENTITY) -> Content:
        """`source` is a page or a form."""
        content, saved = Content(transparent="/Group" in source), []
        resources = source.get("/Resources", {})
        for instruction in pikepdf.parse_content_stream(source, _OPERATORS):
            operator, operands = str(instruction.operator), instruction.operands
            if operator == "q":
                saved.append(matrix)
            elif operator == "Q":
                matrix = saved.pop()
            elif operator == "cm":
                given: Any = tuple(map(float, operands))
                matrix = geometry.multiply(given, matrix)
            elif space := _SPACES.get(operator.lower()):
                content.add(Content({space}, ink=sum(map(float, operands)) * 100 if space == "/DeviceCMYK" else 0))
            elif operator in ("cs", "CS"):
                content.spaces.add(str(operands[0]))
            elif operator == "sh":
                content.add(_shading(resources.Shading[operands[0]]))
            elif operator == "gs":
                content.transparent |= _is_see_through(resources.ExtGState[operands[0]])
            elif operator == "Do":
                content.add(self._xobject(resources.XObject[operands[0]], matrix))
            elif operator == "Tf":
                font = resources.Font[operands[0]]
                content.fonts[str(font.BaseFont)[1:]] = _is_embedded(font)
            else:
                shown: Any = operands[0] if operator == "TJ" else operands
                content.glyphs += sum(len(bytes(part)) // 2 for part in shown if isinstance(part, pikepdf.String))
        return content
