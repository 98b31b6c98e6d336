"""What changed between two releases → notes for playtesters, as Markdown and as pages with pictures."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from cardgen.core import geometry
from cardgen.core.colours import GREY, WHITE
from cardgen.core.geometry import Box
from cardgen.core.units import MM
from cardgen.frames import Face, Image, Item, Page, Picture, Shape, Stroke
from cardgen.frames.cut_out import shown_face
from cardgen.reports.leaflet import Leaflet
from cardgen.rulebook.strips import Strip, band, height_of, indented, spaced, stacked

# A side as it is now, or the picture that an earlier release kept of it. None if that picture is gone.
Look = Face | Picture | None
KEPT_DPI, KEPT_PIXELS = 150, 900  # Of the pictures that a release keeps, and the most along a side.
_LARGE, _SMALL, _GAP, _ARROW = 46 * MM, 38 * MM, 4 * MM, 7 * MM


class Entry(NamedTuple):
    """One piece in a list. `looks` is the piece alone, or a side before and after."""

    name: str
    group: str
    lines: Sequence[str] = ()
    looks: Sequence[Look] = ()

    @property
    def title(self) -> str:
        return f"{self.name} ({self.group})" if self.group and self.group != self.name else self.name


@dataclass
class Changes:
    changed: list[Entry] = field(default_factory=list)
    added: list[Entry] = field(default_factory=list)
    removed: list[Entry] = field(default_factory=list)
    new_look: list[Entry] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)  # A sentence for each that has a new heading.
    rulebook: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def lists(self) -> Iterator[tuple[str, list[Entry]]]:
        """Those that are not empty, each with the key of its heading."""
        for key in ("changed", "added", "removed", "new_look"):
            if entries := getattr(self, key):
                yield key, entries


def _literal(text: str) -> str:
    """Markdown then shows the text as it was typed."""
    return re.sub(r"[\\`*\[\]<>~|#]|&(?=#?\w+;)|(?<!\w)_|_(?!\w)", r"\\\g<0>", " ".join(text.split()))


def notes_markdown(title: str, opening: Sequence[str], changes: Changes, word: Callable[[str], str]) -> str:
    lines = [f"# {_literal(title)}", "", " ".join(map(_literal, opening))]
    if changes.columns:
        lines += ["", f"## {word('renamed')}", "", *(f"- {_literal(column)}" for column in changes.columns)]
    for key, entries in changes.lists():
        lines += ["", f"## {word(key)}", ""]
        for entry in entries:
            group = f" ({_literal(entry.group)})" if entry.title != entry.name else ""
            lines += [f"- **{_literal(entry.name)}**{group}", *(f"  - {_literal(line)}" for line in entry.lines)]
    if changes.rulebook:
        lines += ["", f"## {word('rulebook')}", "", *(f"- {_literal(section)}" for section in changes.rulebook)]
    return "\n".join(lines) + "\n"


def _picture(look: Look, x: float, width: float) -> Strip:
    """No taller than a card of that width, and no larger than life."""
    own_width, own_height = (look.width, look.height) if look else (63, 88)
    scale = min(width / own_width, width * 1.4 / own_height)
    if isinstance(look, Face):
        scale = min(scale, 1)
    elif isinstance(look, Picture):
        scale = min(scale, 72 / KEPT_DPI) if max(own_width, own_height) < KEPT_PIXELS - 1 else scale
    box = Box(x + (width - own_width * scale) / 2, 0, own_width * scale, own_height * scale)
    item: Item = Shape(geometry.rectangle(box, 2 * MM), None, Stroke(GREY, 0.5, (3, 2)))
    if look:
        item = shown_face(look, box.centre, box.width) if isinstance(look, Face) else Image(look, box)
    return Strip(box.height, (item,))


def _before_and_after(leaflet: Leaflet, looks: Sequence[Look], width: float) -> Strip:
    pictures = [_picture(look, at * (width + _ARROW), width) for at, look in enumerate(looks)]
    height = max(picture.height for picture in pictures)
    items = [item for picture in pictures for item in picture.items]
    if len(looks) < 2:
        return Strip(height, tuple(items))
    x, y = width + _ARROW / 2, height / 2
    items.append(Shape(geometry.polygon([(x - 4, y - 6), (x + 5, y), (x - 4, y + 6)]), leaflet.accent))
    for at, key in enumerate(("before", "after")):
        caption = Box(at * (width + _ARROW), height + 1, width, 4 * MM)
        items += leaflet.labels(leaflet.word(key), caption, 7.5, GREY, "center")
    return Strip(height + 4 * MM + 1, tuple(items))


def _add_with_values(leaflet: Leaflet, entry: Entry) -> None:
    """The values stand beside the pictures, and run on below them if they are many."""
    width, left = leaflet.area.width, 2 * _LARGE + _ARROW + _GAP
    text = leaflet.lines(entry.title, width - left, bold=True) + leaflet.bulleted(entry.lines, width - left)
    pictures = _before_and_after(leaflet, entry.looks, _LARGE)
    beside = next((count for count in range(len(text)) if height_of(text[:count]) >= pictures.height), len(text))
    rule = band(Box(0, -_GAP / 2, width, 0.3), leaflet.accent.mixed(WHITE, 0.75))
    items = (rule, *pictures.items, *stacked(text[:beside], left, 0))
    leaflet.strips.append(Strip(max(pictures.height, height_of(text[:beside])), items, before=_GAP))
    leaflet.strips += (indented(line, left) for line in text[beside:])


def add_gallery(leaflet: Leaflet, entries: Sequence[Entry]) -> None:
    """Rows of pictures over their names."""
    is_pair = any(len(entry.looks) > 1 for entry in entries)
    cell = 2 * _SMALL + _ARROW if is_pair else _SMALL
    across = int((leaflet.area.width + _GAP) // (cell + _GAP))
    step = (leaflet.area.width - cell) / max(across - 1, 1)
    for row in zip_longest(*[iter(entries)] * across):
        cells = []
        for entry in filter(None, row):
            height = min(leaflet.labels.measure(entry.name, 8.5, cell, bold=True).height + 2, 9 * MM)
            name = leaflet.labels(entry.name, Box(0, 0, cell, height), 8.5, align="center", bold=True)
            caption = [Strip(height, tuple(name), before=2)]
            details = "  ·  ".join([*([entry.group] if entry.title != entry.name else []), *entry.lines])
            caption += leaflet.lines(details, cell, colour=GREY, scale=0.8, align="center")
            cells.append([_before_and_after(leaflet, entry.looks, _SMALL), *caption])
        items = tuple(item for at, own in enumerate(cells) for item in stacked(own, at * step, 0))
        leaflet.strips += spaced([Strip(max(map(height_of, cells)), items)], _GAP)


def notes_pages(leaflet: Leaflet, opening: Sequence[str], changes: Changes) -> list[Page]:
    leaflet.paragraph(" ".join(opening))
    if changes.columns:
        leaflet.heading(leaflet.word("renamed"))
        leaflet.bullets(changes.columns)
    for key, entries in changes.lists():
        leaflet.heading(leaflet.word(key))
        if key == "changed":
            for entry in entries:
                _add_with_values(leaflet, entry)
        else:
            add_gallery(leaflet, entries)
    if changes.rulebook:
        leaflet.heading(leaflet.word("rulebook"))
        leaflet.bullets(changes.rulebook)
    return leaflet.pages()
