"""Pages → the bytes of a PDF, with every font embedded."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from cardgen.core.geometry import Box
from cardgen.export.pdf.colour_space import ColourSpace
from cardgen.export.pdf.objects import Objects, number, text_string
from cardgen.export.pdf.operators import Operators
from cardgen.frames import Bookmark, Page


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


def pdf_bytes(
    pages: Iterable[Page],
    title: str = "",
    lang: str = "en",
    colour_space: ColourSpace | None = None,
    duplex: str = "",
    subject: str = "",
) -> bytes:
    """`duplex` is the backs mode, passed on to print dialogs that read it."""
    objects = Objects(lang)
    operators = Operators(objects, colour_space or ColourSpace())
    document, marks = objects.document, []
    for index, page in enumerate(pages):
        content = f"1 0 0 -1 0 {number(page.height)} cm\n{operators.items(page.items)}\n"
        links = [
            {"Type": "/Annot", "Subtype": "/Link", "Rect": _flipped(link.box, page), "Border": [0, 0, 0]}
            | {"Dest": _destination(objects, link.page, page.height - link.y)}
            for link in page.links
        ]
        blending = {"S": "/Transparency", "CS": operators.colour_space.space}
        entries = {
            "Type": "/Page",
            "Parent": document.Reference(document.Pages),
            "MediaBox": [0, 0, page.width, page.height],
            "TrimBox": _flipped(page.trim, page),
            "BleedBox": _flipped(page.bleed, page),
            "Group": blending if operators.uses_transparency else None,
            "Resources": objects.resources(content),
            "Contents": objects.stream({}, content.encode("ascii")),
            "Annots": [objects.add(link) for link in links] or None,
        }
        document.Pages.addPage(objects.add(entries, f"Page{index}"))
        marks += [(mark, _destination(objects, index, page.height - mark.y)) for mark in page.bookmarks]
    for font in operators.fonts.values():
        font.write()
    operators.images.write()
    flips = {"duplex": "/DuplexFlipLongEdge", "duplex-short": "/DuplexFlipShortEdge"}
    objects.set_catalog(
        ViewerPreferences={"PrintScaling": "/None", "Duplex": flips.get(duplex)},
        Outlines=objects.add({"Type": "/Outlines", **_outline(objects, marks, "Outlines")}, "Outlines")
        if marks
        else None,
    )
    info = document.info
    info.title, info.author, info.subject, info.creator = title, "", subject, "cardgen"
    return bytes(document.format())


def subject_of(data: bytes) -> str:
    """Of a file that `pdf_bytes` wrote."""
    found = re.search(rb"/Subject \(([ a-z]*)\)", data)
    return found[1].decode() if found else ""
