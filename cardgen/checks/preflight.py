"""Reopens an exported file and, a page at a time, holds it against what the print shop was promised."""

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

import pypdf
import pypdfium2 as pdfium
from PIL import Image

from cardgen.checks.art import is_too_coarse
from cardgen.checks.pdf_content import Content, ContentReader, entry
from cardgen.core.diagnostics import Span, listed, plural
from cardgen.core.geometry import Box
from cardgen.core.names import digest
from cardgen.core.parallel import ONE_CORE, Cores
from cardgen.core.paths import display_path
from cardgen.core.progress import Progress, with_progress
from cardgen.core.remedies import Hint, Remedy
from cardgen.core.units import Size, millimetres, mm
from cardgen.export.press.pdfx import LABELS, VERSIONS, XMP_NAMESPACES
from cardgen.export.press.safe_margin import SLACK
from cardgen.export.raster.pdfium import ONE_AT_A_TIME
from cardgen.export.targets.package import ExpectedPage, Package, WrittenImages, WrittenPdf
from cardgen.export.targets.presets import Preset

_WARNINGS = {
    "picture resolution": (
        "low-resolution",
        Hint("a proof shows each picture's resolution, and the pixels it needs", Remedy("command", "proof")),
    ),
    "safe margin": ("safe-margin", Hint("move that text inwards; a proof marks it", Remedy("command", "proof"))),
}
_NEAR_ENOUGH = 0.5  # Percent of ink.
_MEASURED_ALONE = 4  # Pages. One of the darkest mostly settles the peak, and then no other is drawn.
_PAGES_AT_A_TIME = 40  # PDFium keeps all that it has read until the file is closed.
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


def _label_faults(pdf: Any, standard: str) -> Iterator[str]:
    info, root = entry(pdf.trailer, "/Info", {}), pdf.root_object
    if pdf.pdf_header != f"%PDF-{VERSIONS[standard]}":
        yield f"PDF version {VERSIONS[standard]}"
    yield from (key[1:] for key in ("/Title", "/CreationDate", "/ModDate", "/Trapped") if not entry(info, key))
    if "/ID" not in pdf.trailer:
        yield "a file ID"
    label = entry(info, "/GTS_PDFXVersion")
    if standard == "pdfx4":
        xmp = ElementTree.fromstring(root["/Metadata"].get_data() if "/Metadata" in root else "<none/>")
        yield from (key for key in _XMP_KEYS if xmp.find(f".//{key}", XMP_NAMESPACES) is None)
        label = xmp.findtext(".//pdfxid:GTS_PDFXVersion", None, XMP_NAMESPACES)
    if label != LABELS[standard]:
        yield f"the label {LABELS[standard]}"
    intents = [each.get_object() for each in entry(root, "/OutputIntents", [])]
    profiles = [entry(intent, "/DestOutputProfile") for intent in intents if entry(intent, "/S") == "/GTS_PDFX"]
    if len(profiles) != 1 or profiles[0] is None or profiles[0].get_data()[12:20] != b"prtrCMYK":
        yield "one output intent with a CMYK printer profile"
    if pdf.is_encrypted or "/OpenAction" in root or any("/Annots" in page or "/AA" in page for page in pdf.pages):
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


def _order(drawings: Sequence[str], contents: Sequence[Content], promised: Sequence[ExpectedPage]) -> PreflightResult:
    """Pages repeat where the plan repeats a design, and each has as many letters as its design."""
    if len(drawings) != len(promised):
        return PreflightResult("page order", False, f"has {plural(len(drawings), 'page')}, not {len(promised)}")
    first: dict[Hashable, str] = {}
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
    allowed = {"/DeviceCMYK", "/DeviceGray", *(("/CutContour", "/Crease") if preset.die_lines else ())}
    foreign = sorted(space[1:] for space in whole.spaces - allowed)
    yield _verdict(
        "colour spaces", foreign, "include", "CMYK and grey only" + (", and die lines" if preset.die_lines else "")
    )
    if preset.output == "pdfx1a":
        yield PreflightResult("transparency", not whole.transparent, "is present" if whole.transparent else "none")
    lowest = "no pictures" if whole.dpi == math.inf else f"lowest {whole.dpi:.0f} dpi; {preset.dpi} is wanted"
    yield PreflightResult("picture resolution", not is_too_coarse(whole.dpi, preset.dpi), lowest)


def _text_clearance(page: Any) -> float:
    with closing(page):
        text, (left, bottom, right, top) = page.get_textpage(), page.get_trimbox()
        # Each of these holds the ink of a row of letters.
        inks = [box for box in map(text.get_rect, range(text.count_rects())) if box[0] < box[2]]
    return min((min(box[0] - left, box[1] - bottom, right - box[2], top - box[3]) for box in inks), default=math.inf)


def _margins(path: Path, promised: Sequence[ExpectedPage], indices: Sequence[int]) -> PreflightResult:
    def measured(start: int) -> list[float]:
        with ONE_AT_A_TIME, closing(pdfium.PdfDocument(path)) as document:
            return [_text_clearance(document[index]) for index in indices[start : start + _PAGES_AT_A_TIME]]

    gaps = [gap for part in map(measured, range(0, len(indices), _PAGES_AT_A_TIME)) for gap in part]
    crowded = [index + 1 for index, gap in zip(indices, gaps, strict=True) if gap < promised[index].margin - 2 * SLACK]
    nearest = min(gaps, default=math.inf)
    clear = "no live text" if nearest == math.inf else f"text keeps {mm(nearest)} mm from the cut"
    return _verdict("safe margin", crowded, "has text in it on page", clear)


def _ink(
    written: WrittenPdf, bounds: Mapping[int, float], picture_inks: Mapping[int, float], limit: int, cores: Cores
) -> PreflightResult:
    """No page has more than its darkest part, which may be hidden. So only those that could have most are drawn."""

    def measured(index: int, known: float) -> float:
        # The renderer rounds each ink to a level of 255.
        return min(written.measure_ink(index, known, bounds[index], picture_inks[index]), bounds[index])

    ranked, peak, done = sorted(bounds, key=lambda index: -bounds[index]), 0.0, 0
    while done < len(ranked) and bounds[ranked[done]] > peak + _NEAR_ENOUGH:
        # Not tied to the cores, so that the figure does not depend on them.
        count = 1 if done < _MEASURED_ALONE else 2
        doubtful = [index for index in ranked[done : done + count] if bounds[index] > peak + _NEAR_ENOUGH]
        peak = max(peak, *cores.map(partial(measured, known=peak), doubtful))
        done += count
    is_within = (most := max(bounds.values(), default=0)) <= limit + 0.01
    return PreflightResult("ink", is_within, f"peak {peak if is_within else most:.0f}%; the limit is {limit}%")


def preflight_pdf(
    written: WrittenPdf, preset: Preset, cores: Cores = ONE_CORE, progress: Progress | None = None
) -> list[PreflightResult]:
    reader, whole, promised = ContentReader(cores), Content(), written.pages
    contents, drawings = [], []
    with written.path.open("rb") as file:
        pdf = pypdf.PdfReader(file)
        pages = list(pdf.pages)
        firsts = sorted({each.design: at for at, each in reversed(list(enumerate(promised[: len(pages)])))}.values())
        for page in with_progress(pages, progress, f"Checking {written.name}", len(pages)):
            drawings.append(digest(drawing := entry(page, "/Contents").get_data(), 20))
            contents.append(reader.read(page, drawing))
            whole.add(contents[-1])
            pdf.resolved_objects.clear()
        labels, inks = list(_label_faults(pdf, preset.output)), reader.picture_inks()
        sizes = list(_geometry(pages, promised))
    picture_inks = {index: max((inks[number] for number in contents[index].pictures), default=0) for index in firsts}
    bounds = {index: max(contents[index].ink, promised[index].overprint, picture_inks[index]) for index in firsts}
    return [
        _verdict("standard", labels, "lacks", LABELS[preset.output]),
        *sizes,
        _order(drawings, contents, promised),
        *_substance(whole, preset),
        _ink(written, bounds, picture_inks, preset.ink_limit, cores),
        _margins(written.path, promised, [index for index in firsts if promised[index].glyphs]),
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


def preflight(written: WrittenPdf | WrittenImages, package: Package) -> list[PreflightResult]:
    if isinstance(written, WrittenPdf):
        results = preflight_pdf(written, package.preset, package.cores, package.progress)
    else:
        results = preflight_images(written.images)
    span = Span(display_path(package.folder / written.name))
    for rule, _, finding in (result for result in results if not result.passed):
        if rule in _WARNINGS:
            package.report.warning(_WARNINGS[rule][0], f"{rule}: {finding}", _WARNINGS[rule][1], span)
        else:
            hint = "this is a fault in cardgen; please report it. Meanwhile, another target may work"
            package.report.error("preflight", f"{rule}: {finding}", hint, span)
    return results
