"""A printout for a cutting machine → a folder with its cut files, its page images and how to use them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from cardgen.core import geometry
from cardgen.core.colours import BLACK
from cardgen.core.units import millimetres, mm
from cardgen.export.cut_files import dxf_bytes, svg_bytes
from cardgen.export.raster.pdfium import draw_pngs
from cardgen.export.raster.render import batch_of
from cardgen.frames import Group, Shape
from cardgen.pipeline.run import Run
from cardgen.sheets import cutters
from cardgen.sheets.impose import die_lines, pieces_alone
from cardgen.sheets.plan import Sheet

_DPI = 300
_STEPS = {
    "silhouette": (
        "Print the PDF at 100%. In Silhouette Studio, choose the paper and turn registration marks on:\n"
        f"Type 1, length {mm(cutters.ARM)} mm, thickness {mm(cutters.THICKNESS)} mm, insets {mm(cutters.INSET)} mm.\n"
        "Open the SVG or, in the free edition, the DXF. Check its place and size against the list below."
    ),
    "cricut": (
        "Upload a sheet's PNG and SVG to Design Space. Give the SVG the size below, centre them on each other,\n"
        "and attach them. Print from there, as it adds its own marks."
    ),
    "laser": "Print the PDF at 100%, and lay the sheet in the corner of the bed. Red lines cut, and blue ones score.",
}


def _image(sheet: Sheet) -> bytes:
    """Clear where there is no piece, so that Cricut's software takes only the pieces' area."""
    page = pieces_alone(sheet)
    windows = [
        replace(each, items=(Shape(each.clip, BLACK),), shared=False)
        for each in page.items
        if isinstance(each, Group) and each.clip
    ]
    stencil = batch_of([replace(page, items=tuple(windows))], _DPI) if sheet.settings.cutter == "cricut" else None
    return draw_pngs(batch_of([page], _DPI), stencil, _DPI)[0]


def _files(sheets: Sequence[Sheet]) -> Iterator[tuple[str, str | None, bytes]]:
    cutter = sheets[0].settings.cutter
    notes = [_STEPS[cutter], ""]
    for (lines, page), alike in groupby(enumerate(sheets, 1), lambda each: (die_lines(each[1]), each[1].grid.page)):
        numbers = [number for number, _ in alike]
        name = f"sheets-{numbers[0]}-{numbers[-1]}" if numbers[1:] else f"sheet-{numbers[0]}"
        yield f"{name}.svg", "cut", svg_bytes(lines, page)
        if cutter != "cricut":
            yield f"{name}.dxf", "cut", dxf_bytes(lines, page)
        box = geometry.bounds(tuple(part for path in lines.cuts for part in path))
        place = f"{mm(box.x)} mm from the left and {mm(box.y)} mm from the top of {millimetres(page)} paper"
        notes.append(f"{name}: the cuts span {millimetres(box[2:])}, {place}")
    for number, sheet in enumerate(sheets if cutter != "silhouette" else (), 1):
        yield f"sheet-{number}.png", "image", _image(sheet)
    yield "how-to-cut.txt", None, "\n".join([*notes, ""]).encode("utf-8-sig")


def write_cut_files(run: Run, folder: str, sheets: Sequence[Sheet], lang: str) -> None:
    for name, kind, data in _files(sheets):
        run.write(f"{folder}/{name}", kind, lang, data)
    run.replace_folder(folder)
