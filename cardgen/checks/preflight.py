"""Reopens an exported file and holds it against what the print shop was promised."""

import math
from collections.abc import Hashable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

import pikepdf
import pypdfium2 as pdfium
from PIL import Image

from cardgen.checks.art import is_too_coarse
from cardgen.checks.pdf_content import Content, ContentReader
from cardgen.core.diagnostics import Report, Span, listed, plural
from cardgen.core.geometry import Box
from cardgen.core.units import Size, millimetres, mm
from cardgen.export.press.pdfx import LABELS, VERSIONS
from cardgen.export.press.safe_margin import SLACK
from cardgen.export.targets.package import ExpectedPage, WrittenImages, WrittenPdf
from cardgen.export.targets.presets import Preset

_CODES = {"picture resolution": "low-resolution", "safe margin": "safe-margin"}
_XMP_KEYS = ("dc:title", "xmp:CreateDate", "xmp:ModifyDate", "pdf:Trapped", "xmpMM:DocumentID", "xmpMM:VersionID")


class PreflightResult(NamedTuple):
    rule: str
    passed: bool
    finding: str


def _verdict(rule: str, faults: Sequence[object], fault: str, otherwise: str) -> PreflightResult:
    return PreflightResult(rule, not faults, f"{fault} {listed(faults)}" if faults else otherwise)


def _box(page: Any, name: str) -> Box | None:
    if name not in page:
        return None
    left, bottom, right, top = map(float, page[name])
    return Box(left, bottom, right - left, top - bottom)


def _has_size(box: Box | None, size: Size) -> bool:
    return box is not None and math.dist(box[2:], size) < SLACK


def _label_faults(pdf: pikepdf.Pdf, standard: str) -> Iterator[str]:
    info: Any = pdf.trailer.get("/Info", {})
    if pdf.pdf_version != VERSIONS[standard]:
        yield f"PDF version {VERSIONS[standard]}"
    yield from (key[1:] for key in ("/Title", "/CreationDate", "/ModDate", "/Trapped") if not str(info.get(key, "")))
    if "/ID" not in pdf.trailer:
        yield "a file ID"
    xmp = pdf.open_metadata()
    if standard == "pdfx4":
        yield from (key for key in _XMP_KEYS if key not in xmp)
    if (xmp.get("pdfxid:GTS_PDFXVersion") if standard == "pdfx4" else info.get("/GTS_PDFXVersion")) != LABELS[standard]:
        yield f"the label {LABELS[standard]}"
    intents: Any = pdf.Root.get("/OutputIntents", [])
    profiles = [intent.get("/DestOutputProfile") for intent in intents if intent.get("/S") == "/GTS_PDFX"]
    if len(profiles) != 1 or profiles[0] is None or profiles[0].read_bytes()[12:20] != b"prtrCMYK":
        yield "one output intent with a CMYK printer profile"
    if pdf.is_encrypted or "/OpenAction" in pdf.Root or any("/Annots" in page or "/AA" in page for page in pdf.pages):
        yield "freedom from encryption, actions and annotations"


def _geometry(pages: Sequence[Any], promised: Sequence[ExpectedPage]) -> Iterator[PreflightResult]:
    missized, misnested = [], []
    for number, (page, promise) in enumerate(zip(pages, promised, strict=False), 1):
        media, bleed, trim = (_box(page, name) for name in ("/MediaBox", "/BleedBox", "/TrimBox"))
        if not (_has_size(trim, promise.trim) and _has_size(bleed, promise.page)):
            missized.append(number)
        if not (media and bleed and trim and media.contains(bleed) and math.dist(trim.centre, bleed.centre) < SLACK):
            misnested.append(number)
    size = f"{millimetres(promised[0].trim)}, and {millimetres(promised[0].page)} with bleed"
    yield _verdict("page size", missized, f"is not {size} on page", size)
    yield _verdict("boxes", misnested, "are missing or not nested on page", "trim inside bleed inside media")


def _order(drawings: Sequence[bytes], contents: Sequence[Content], promised: Sequence[ExpectedPage]) -> PreflightResult:
    """Pages repeat where the plan repeats a design, and each has as many letters as its design."""
    if len(drawings) != len(promised):
        return PreflightResult("page order", False, f"has {plural(len(drawings), 'page')}, not {len(promised)}")
    first: dict[Hashable, bytes] = {}
    strays = [
        number
        for number, (drawing, content, promise) in enumerate(zip(drawings, contents, promised, strict=True), 1)
        if first.setdefault(promise.design, drawing) != drawing or content.glyphs != promise.glyphs
    ]
    return _verdict("page order", strays, "has the wrong design on page", f"{plural(len(drawings), 'page')} as planned")


def _substance(whole: Content, preset: Preset) -> Iterator[PreflightResult]:
    unwanted = [name for name, embedded in whole.fonts.items() if preset.outlines or not embedded]
    fault = "should be outlines:" if preset.outlines else "are not embedded:"
    yield _verdict("fonts", unwanted, fault, f"{len(whole.fonts)}, all embedded" if whole.fonts else "none")
    foreign = sorted(space[1:] for space in whole.spaces - {"/DeviceCMYK", "/DeviceGray"})
    yield _verdict("colour spaces", foreign, "include", "CMYK and grey only")
    if preset.output == "pdfx1a":
        yield PreflightResult("transparency", not whole.transparent, "is present" if whole.transparent else "none")
    lowest = "no pictures" if whole.dpi == math.inf else f"lowest {whole.dpi:.0f} dpi; {preset.dpi} is wanted"
    yield PreflightResult("picture resolution", not is_too_coarse(whole.dpi, preset.dpi), lowest)
    yield PreflightResult(
        "ink", whole.ink <= preset.ink_limit + 0.01, f"peak {whole.ink:.0f}%; the limit is {preset.ink_limit}%"
    )


def _margins(path: Path, promised: Sequence[ExpectedPage]) -> PreflightResult:
    crowded, nearest = [], math.inf
    firsts = {promise.design: index for index, promise in reversed(list(enumerate(promised))) if promise.glyphs}
    with closing(pdfium.PdfDocument(path)) as document:
        for index in sorted(index for index in firsts.values() if index < len(document)):
            page = document[index]
            text, (left, bottom, right, top) = page.get_textpage(), page.get_trimbox()
            letters = (at for at in range(text.count_chars()) if text.get_text_range(at, 1).strip())
            inks = [box for box in map(text.get_charbox, letters) if box[0] < box[2]]
            gaps = (min(box[0] - left, box[1] - bottom, right - box[2], top - box[3]) for box in inks)
            if (gap := min(gaps, default=math.inf)) < promised[index].margin - 2 * SLACK:
                crowded.append(index + 1)
            nearest = min(nearest, gap)
    clear = "no live text" if nearest == math.inf else f"text keeps {mm(nearest)} mm from the cut"
    return _verdict("safe margin", crowded, "has text in it on page", clear)


def preflight_pdf(path: Path, promised: Sequence[ExpectedPage], preset: Preset) -> list[PreflightResult]:
    reader, whole = ContentReader(), Content()
    with pikepdf.open(path) as pdf:
        pages = [page.obj for page in pdf.pages]
        contents = [reader.read(page) for page in pages]
        for content in contents:
            whole.add(content)
        return [
            _verdict("standard", list(_label_faults(pdf, preset.output)), "lacks", LABELS[preset.output]),
            *_geometry(pages, promised),
            _order([page.Contents.read_bytes() for page in pages], contents, promised),
            *_substance(whole, preset),
            _margins(path, promised),
        ]


def preflight_images(promised: Sequence[tuple[str, Path, tuple[int, int]]]) -> list[PreflightResult]:
    """Each image comes with its name and the pixels that it must have."""
    missized, miscoloured = [], []
    for name, path, size in promised:
        with Image.open(path) as image:
            image.verify()
            if image.size != size:
                missized.append(name)
            if image.mode != "RGB":
                miscoloured.append(name)
    sizes = listed(dict.fromkeys(f"{width} × {height} px" for _, _, (width, height) in promised))
    return [
        _verdict("pixels", missized, "are not as the shop wants in", sizes),
        _verdict("colour spaces", miscoloured, "are not plain RGB in", "RGB only"),
    ]


def preflight(written: WrittenPdf | WrittenImages, preset: Preset, span: Span, report: Report) -> list[PreflightResult]:
    if isinstance(written, WrittenPdf):
        results = preflight_pdf(written.path, written.pages, preset)
    else:
        results = preflight_images(written.images)
    for rule, _, finding in (result for result in results if not result.passed):
        if rule in _CODES:
            report.warning(_CODES[rule], f"{rule}: {finding}", "`cardgen proof` shows it", span)
        else:
            report.error("preflight", f"{rule}: {finding}", "this is a fault in cardgen; please report it", span)
    return results
