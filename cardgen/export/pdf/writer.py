"""Pages → a PDF, with every font embedded."""

import io
import mmap
import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, BinaryIO

from cardgen.core.geometry import Box
from cardgen.core.parallel import ONE_CORE, Cores
from cardgen.export.pdf.colour_space import ColourSpace
from cardgen.export.pdf.die_lines import DieLayer
from cardgen.export.pdf.objects import Objects, number, text_string
from cardgen.export.pdf.operators import Operators
from cardgen.frames import Bookmark, Face, Page


def _flipped(box: Box | None, page: Page) -> list[float] | None:
    return [box.x, page.height - box.bottom, box.right, page.height - box.y] if box else None


def _destination(objects: Objects, page: int, top: float) -> list[Any]:
    return [objects.reference(f"Page{page}"), "/XYZ", "null", top, "null"]


def _outline(objects: Objects, marks: Sequence[tuple[Bookmark, list[Any]]], parent: str) -> dict[str, Any]:
    """Writes the entries under `parent`, and gives the keys that link it to them."""
    branches: list[list[tuple[Bookmark, list[Any]]]] = []
    for mark in marks:
        if not branches or mark[0].level <= branches[-1][0][0].level:
            branches.append([])
        branches[-1].append(mark)
    names = [objects.new_name("Outline") for _ in branches]
    links = [None, *map(objects.reference, names), None]
    for index, (name, ((bookmark, destination), *below)) in enumerate(zip(names, branches, strict=True)):
        entries = {"Title": text_string(bookmark.title), "Dest": destination, "Parent": objects.reference(parent)}
        objects.add({**entries, "Prev": links[index], "Next": links[index + 2], **_outline(objects, below, name)}, name)
    return {"First": links[1], "Last": links[-2], "Count": len(marks)} if marks else {}


def _write_page(operators: Operators, page: Page, index: int, die_layer: DieLayer) -> str:
    objects = operators.objects
    content = f"1 0 0 -1 0 {number(page.height)} cm\n{operators.items(page.items)}\n"
    content += die_layer.operators(page.die_lines, operators) if page.die_lines else ""
    links = [
        {"Type": "/Annot", "Subtype": "/Link", "Rect": _flipped(link.box, page), "Border": [0, 0, 0]}
        | {"Dest": _destination(objects, link.page, page.height - link.y)}
        for link in page.links
    ]
    blending = {"S": "/Transparency", "CS": operators.colour_space.space}
    entries = {
        "Type": "/Page",
        "Parent": objects.reference("Pages"),
        "MediaBox": [0, 0, page.width, page.height],
        "TrimBox": _flipped(page.trim, page),
        "BleedBox": _flipped(page.bleed, page),
        "Group": blending if operators.uses_transparency else None,
        "Resources": objects.resources(content),
        "Contents": objects.stream({}, content.encode("ascii")),
        "Annots": [objects.add(link) for link in links] or None,
    }
    return objects.add(entries, f"Page{index}")


def write_pages(operators: Operators, pages: Iterable[Page]) -> dict[str, Any]:
    """Writes each page as it comes, and gives the catalog's entries for them."""
    objects, kids, marks = operators.objects, [], []
    die_layer = DieLayer(objects, objects.version >= "1.5")
    for index, page in enumerate(pages):
        kids.append(_write_page(operators, page, index, die_layer))
        marks += [(mark, _destination(objects, index, page.height - mark.y)) for mark in page.bookmarks]
    for font in operators.fonts.values():
        font.write()
    operators.images.finish()
    catalog = {
        "Pages": objects.add({"Type": "/Pages", "Kids": kids, "Count": len(kids)}, "Pages"),
        **die_layer.catalog(),
    }
    if marks:
        catalog["Outlines"] = objects.add({"Type": "/Outlines", **_outline(objects, marks, "Outlines")}, "Outlines")
    return catalog


def creation_date() -> datetime:
    """From SOURCE_DATE_EPOCH, or else fixed, so that the same input gives the same bytes."""
    seconds = os.environ.get("SOURCE_DATE_EPOCH", "").strip()
    return datetime.fromtimestamp(int(seconds), UTC) if seconds else datetime(2000, 1, 1, tzinfo=UTC)


def document_info(title: str) -> dict[str, str]:
    date = f"(D:{creation_date():%Y%m%d%H%M%S}+00'00')"
    entries = {"Title": text_string(title), "Creator": "(cardgen)", "Producer": "(cardgen)"}
    return {**entries, "CreationDate": date, "ModDate": date, "Trapped": "/False"}


def write_pdf(
    file: BinaryIO,
    pages: Iterable[Page],
    title: str = "",
    lang: str = "en",
    colour_space: ColourSpace | None = None,
    duplex: str = "",
    subject: str = "",
    cores: Cores = ONE_CORE,
    deflates: bool = True,
) -> dict[str, Face]:
    """`duplex` is the backs mode, passed on to print dialogs that read it. Gives the faces that became forms."""
    objects = Objects(file, "1.4", deflates)
    operators = Operators(objects, colour_space or ColourSpace(), cores)
    catalog = write_pages(operators, pages)
    flips = {"duplex": "/DuplexFlipLongEdge", "duplex-short": "/DuplexFlipShortEdge"}
    catalog |= {"Lang": text_string(lang), "ViewerPreferences": {"PrintScaling": "/None", "Duplex": flips.get(duplex)}}
    objects.finish(catalog, {**document_info(title), "Subject": text_string(subject)})
    return operators.faces


def pdf_bytes(pages: Iterable[Page], title: str = "", **options: Any) -> bytes:
    write_pdf(file := io.BytesIO(), pages, title, **options)
    return file.getvalue()


def subject_of(path: Path) -> str:
    """Of a file that `write_pdf` wrote."""
    with path.open("rb") as file, suppress(ValueError), mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        start = data.rfind(b"/Subject (") + len("/Subject (")
        found = re.match(rb"([ a-z]*)\)", data[start : start + 40])
        return found[1].decode() if found else ""
    return ""


def paper_of(path: Path) -> tuple[float, float] | None:
    """The shorter and the longer side of the first page, in a file that `write_pdf` wrote."""
    with path.open("rb") as file, suppress(ValueError), mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        start = data.find(b"/MediaBox")
        if found := re.match(rb"/MediaBox ?\[ ?0 0 ([\d.]+) ([\d.]+)", data[start : start + 60]):
            width, height = float(found[1]), float(found[2])
            return min(width, height), max(width, height)
    return None
