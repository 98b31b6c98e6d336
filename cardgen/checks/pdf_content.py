"""Reads a PDF's drawing operators back, to learn what each page really holds."""

import io
import math
import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from isal import isal_zlib
from PIL import Image, ImageChops
from pypdf.generic import StreamObject

from cardgen.core import geometry
from cardgen.core.geometry import IDENTITY, Matrix
from cardgen.core.parallel import Cores
from cardgen.export.press.ink_limit import peak_ink
from cardgen.export.raster.png import inflated_rows

# pypdf's own parser makes an object of every number, which takes longer than separating the card's picture.
_OUTLINES = r"(?:[-.\d\s]*+[mlch](?![A-Za-z]))*+"
_INSTRUCTION = re.compile(rf"{_OUTLINES}((?:/\w+|<[^>]*>|[^A-Za-z/<]+)*+)([A-Za-z]+)")
_SPACES = {"g": "/DeviceGray", "rg": "/DeviceRGB", "k": "/DeviceCMYK"}


@dataclass
class Content:
    """`ink` is the most, in percent, of any one colour. `pictures` are the object numbers of those in CMYK."""

    spaces: set[str] = field(default_factory=set)
    fonts: dict[str, bool] = field(default_factory=dict)
    pictures: set[int] = field(default_factory=set)
    ink: float = 0
    dpi: float = math.inf
    glyphs: int = 0
    transparent: bool = False

    def add(self, other: "Content") -> None:
        self.spaces |= other.spaces
        self.fonts |= other.fonts
        self.pictures |= other.pictures
        self.ink, self.dpi = max(self.ink, other.ink), min(self.dpi, other.dpi)
        self.glyphs += other.glyphs
        self.transparent |= other.transparent


def instructions(drawing: bytes) -> list[tuple[str, str]]:
    """Each operator after its operands, but for those that only trace an outline."""
    return _INSTRUCTION.findall(drawing.decode("latin-1"))


def entry(source: Any, key: str, default: Any = None) -> Any:
    """pypdf's `get` does not follow references."""
    return source[key] if key in source else default  # noqa: SIM401


def _font(font: Any) -> dict[str, bool]:
    descriptor = entry(entry(font, "/DescendantFonts", [font])[0].get_object(), "/FontDescriptor", {})
    return {font["/BaseFont"][1:]: any(key in descriptor for key in ("/FontFile", "/FontFile2", "/FontFile3"))}


def _is_see_through(state: Any) -> bool:
    blends = entry(state, "/SMask", "/None") != "/None" or entry(state, "/BM", "/Normal") != "/Normal"
    return bool(blends or entry(state, "/ca", 1) < 1 or entry(state, "/CA", 1) < 1)


def _shading(shading: Any) -> Content:
    steps = entry(shading["/Function"], "/Functions", [shading["/Function"]])
    inks = [sum(step[end]) * 100 for step in steps for end in ("/C0", "/C1")]
    return Content({shading["/ColorSpace"]}, ink=max(inks) if shading["/ColorSpace"] == "/DeviceCMYK" else 0)


def _picture_ink(image: Any, size: tuple[int, int], has_png_rows: bool) -> float:
    if entry(image, "/Filter") == "/DCTDecode":
        with Image.open(io.BytesIO(StreamObject.get_data(image))) as decoded:  # Pillow undoes Adobe's inversion.
            is_inverted = list(entry(image, "/Decode", ())) == [1, 0] * 4
            return peak_ink(decoded if is_inverted else ImageChops.invert(decoded))
    if has_png_rows:  # pypdf would undo the rows' filter in Python.
        return peak_ink(inflated_rows(StreamObject.get_data(image), "CMYK", size))
    is_deflated = entry(image, "/Filter") == "/FlateDecode"  # pypdf refuses to inflate as much as a board has.
    samples = isal_zlib.decompress(StreamObject.get_data(image)) if is_deflated else image.get_data()
    return peak_ink(Image.frombuffer("CMYK", size, samples, "raw", "CMYK", 0, 1))


class ContentReader:
    """What pages share is read once. Pictures are measured on the other cores, and then forgotten."""

    def __init__(self, cores: Cores) -> None:
        self.cores = cores
        self._inks: dict[int, float] = {}
        self._measuring: deque[tuple[int, Callable[[], float]]] = deque()
        self._images: dict[int, tuple[tuple[int, int], Content]] = {}
        self._forms: dict[tuple[object, ...], Content] = {}
        self._drawings: dict[int, Content] = {}  # Gradients and forms with no picture: the same at any size.
        self._fonts: dict[int, dict[str, bool]] = {}

    def picture_inks(self, still_waiting: int = 0) -> dict[int, float]:
        while len(self._measuring) > still_waiting:
            number, result = self._measuring.popleft()
            self._inks[number] = result()
        return self._inks

    def _add_image(self, number: int, image: Any) -> None:
        size, space = (int(image["/Width"]), int(image["/Height"])), str(entry(image, "/ColorSpace"))
        self._images[number] = size, Content({space}, transparent="/SMask" in image)
        if space == "/DeviceCMYK":
            self._images[number][1].pictures.add(number)
            has_png_rows = entry(entry(image, "/DecodeParms", {}), "/Predictor", 1) >= 10
            self._measuring.append((number, self.cores.start(_picture_ink, image, size, has_png_rows)))
            self.picture_inks(still_waiting=2 * self.cores.jobs)

    def _xobject(self, reference: Any, matrix: Matrix) -> Content:
        number, key = reference.idnum, (reference.idnum, matrix[:4])
        if number in self._drawings:
            return self._drawings[number]
        if number not in self._images and key not in self._forms:
            if (drawn := reference.get_object())["/Subtype"] == "/Image":
                self._add_image(number, drawn)
            else:
                own: Any = tuple(map(float, entry(drawn, "/Matrix", IDENTITY)))
                self._forms[key] = self.read(drawn, drawn.get_data(), geometry.multiply(own, matrix))
                if self._forms[key].dpi == math.inf:
                    self._drawings[number] = self._forms[key]
        if number not in self._images:
            return self._forms[key]
        (width, height), content = self._images[number]
        shown = Content(dpi=72 / max(math.hypot(*matrix[:2]) / width, math.hypot(*matrix[2:4]) / height, 1e-9))
        shown.add(content)
        return shown

    def read(self, source: Any, drawing: bytes, matrix: Matrix = IDENTITY) -> Content:
        """`source` is a page or a form."""
        content, saved, resources = Content(transparent="/Group" in source), [], entry(source, "/Resources", {})
        for operands, operator in instructions(drawing):
            if operator == "q":
                saved.append(matrix)
            elif operator == "Q":
                matrix = saved.pop()
            elif operator == "cm":
                given: Any = tuple(map(float, operands.split()))
                matrix = geometry.multiply(given, matrix)
            elif space := _SPACES.get(operator.lower()):
                content.spaces.add(space)
                if space == "/DeviceCMYK":
                    content.ink = max(content.ink, sum(map(float, operands.split())) * 100)
            elif operator in ("cs", "CS"):
                named = entry(entry(resources, "/ColorSpace", {}), operands.strip())
                content.spaces.add(named[1] if named else operands.strip())
            elif operator == "sh":
                shading = resources["/Shading"].raw_get(operands.strip())
                if shading.idnum not in self._drawings:
                    self._drawings[shading.idnum] = _shading(shading.get_object())
                content.add(self._drawings[shading.idnum])
            elif operator == "gs":
                content.transparent |= _is_see_through(resources["/ExtGState"][operands.strip()])
            elif operator == "Do":
                content.add(self._xobject(resources["/XObject"].raw_get(operands.strip()), matrix))
            elif operator == "Tf":
                font = resources["/Font"].raw_get(operands.split()[0])
                if font.idnum not in self._fonts:
                    self._fonts[font.idnum] = _font(font.get_object())
                content.fonts |= self._fonts[font.idnum]
            elif operator in ("TJ", "Tj"):
                content.glyphs += sum(map(len, re.findall(r"<([^>]*)>", operands))) // 4
        return content
