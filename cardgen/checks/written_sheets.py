"""Writes sheets so that their pieces can be found again in the PDF, and reads them back from its drawing operators."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import pypdf

from cardgen.checks.pdf_content import instructions
from cardgen.core import geometry
from cardgen.core.geometry import Matrix
from cardgen.frames import Face, Group, Item, Page


class FacesAsForms:
    """Has each face stored as a form of its own, however often it is used."""

    def __init__(self) -> None:
        self._items: dict[Face, tuple[Item, ...]] = {}

    def _changed(self, items: Iterable[Item]) -> Iterator[Item]:
        for item in items:
            if isinstance(item, Group) and isinstance(item.role, Face):
                yield replace(item, items=self._items.setdefault(item.role, (Group(item.items),)), shared=True)
            elif isinstance(item, Group) and not (item.role or item.shared):
                yield replace(item, items=tuple(self._changed(item.items)))
            else:
                yield item

    def __call__(self, page: Page) -> Page:
        return replace(page, items=tuple(self._changed(page.items)))


def _placed_faces(page: Any, faces: Mapping[str, Face]) -> Iterator[Group]:
    matrix: Matrix = (1, 0, 0, -1, 0, float(page.mediabox.height))
    saved: list[tuple[Matrix, geometry.Path]] = []
    clip: geometry.Path = ()
    path: list[geometry.Segment] = []
    for operands, operator in instructions(page["/Contents"].get_data()):
        if operator in ("m", "l", "c"):
            path.append((operator, tuple(map(float, operands.split()))))
        elif operator == "W":
            clip = geometry.transform_path(tuple(path), matrix)
        elif operator == "q":
            saved.append((matrix, clip))
        elif operator == "Q":
            (matrix, clip), path = saved.pop(), []
        elif operator == "cm":
            given: Any = tuple(map(float, operands.split()))
            matrix = geometry.multiply(given, matrix)
        elif operator == "Do" and (face := faces.get(operands.strip().removeprefix("/"))):
            if page["/Resources"]["/XObject"][operands.strip()]["/Subtype"] == "/Form":
                yield Group((), matrix, geometry.transform_path(clip, geometry.inverse(matrix)), role=face)
        elif operator != "h":
            path = []


def pages_as_written(path: Path, faces: Mapping[str, Face]) -> list[Page]:
    """Each page with only the places of its faces. `faces` has them by the names of their forms."""
    with path.open("rb") as file:
        return [
            Page(float(page.mediabox.width), float(page.mediabox.height), tuple(_placed_faces(page, faces)))
            for page in pypdf.PdfReader(file).pages
        ]
