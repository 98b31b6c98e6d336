"""The library's drawings by name, and the file that a game gets of each."""

import zipfile
from functools import cache
from io import BytesIO
from typing import NamedTuple

from cardgen.core.resources import bundled
from cardgen.project.library.credits import COLOUR_DRAWINGS, ICONS, Credit, Label, labelled

COLOUR = "-colour"  # Ends the name of each colour drawing.


class Drawing(NamedTuple):
    name: str
    emoji: str = ""
    tags: str = ""

    @property
    def is_colour(self) -> bool:
        return self.name.endswith(COLOUR)

    @property
    def words(self) -> list[str]:
        return self.name.removesuffix(COLOUR).split("-")

    @property
    def credit(self) -> Credit:
        return COLOUR_DRAWINGS if self.is_colour else ICONS


def lines_of(file: str) -> list[str]:
    lines = bundled("data", "library", file).read_text("utf-8").split("\n")
    return [line for line in lines if line and not line.startswith("#")]


def _lists(file: str) -> list[tuple[list[str], list[str]]]:
    halves = (line.split(":") for line in lines_of(file))
    return [(before.split(), after.split()) for before, after in halves]


@cache
def drawings() -> dict[str, Drawing]:
    return {drawing.name: drawing for drawing in (Drawing(*line.split("\t")) for line in lines_of("index.tsv"))}


@cache
def designers_words() -> dict[str, list[str]]:
    """Words such as `health`, each with the names of the drawings that fit it, best first."""
    return {
        word: [name.replace("+", COLOUR) for name in names] for words, names in _lists("words.txt") for word in words
    }


def drawing_named(name: str) -> Drawing | None:
    """By its own name, or else by a designer's word, or else the colour drawing of that name."""
    name = "-".join(name.lower().replace("_", " ").removesuffix(".svg").split())
    if name.endswith("-color"):
        name = name.removesuffix("-color") + COLOUR
    names = [name, *designers_words().get(name, ()), name + COLOUR]
    return next((drawings()[known] for known in names if known in drawings()), None)


def scene_for(drawing: Drawing) -> str:
    scenes = _lists("scenes.txt")
    for own in (drawing.words, drawing.tags.split()):
        for (scene,), words in scenes:
            if not set(words).isdisjoint(own):
                return scene
    return "glow"


@cache
def _archive() -> zipfile.ZipFile:
    return zipfile.ZipFile(BytesIO(bundled("data", "library", "drawings.zip").read_bytes()))


def svg_of(drawing: Drawing) -> bytes:
    source = _archive().read(f"{drawing.name}.svg").decode()
    return labelled(source, Label(drawing.credit, scene_for(drawing))).encode()
