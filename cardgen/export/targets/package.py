"""What every kind of export shares: the shop's products, the manifest's rows, and what was promised."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.core.diagnostics import InputError, Span, listed, plural
from cardgen.core.paths import display_path
from cardgen.core.progress import Progress
from cardgen.core.units import Size, millimetres, mm
from cardgen.export.press.safe_margin import check_margin, safe_margin
from cardgen.export.targets.presets import MOST_LARGER, MOST_SMALLER, Preset, Product
from cardgen.frames import Face, RenderedPiece
from cardgen.layout.edition import Edition
from cardgen.sheets.single_pages import PagePlacement, with_bleed


class ManifestRow(NamedTuple):
    """Where a piece's face and back are. In a PDF, the pages are those of its first copy."""

    piece: RenderedPiece
    trim: Size
    product: str
    file: str
    back_file: str = ""
    page: int | str = ""
    back_page: int | str = ""


class ExpectedPage(NamedTuple):
    """One page as planned. Pages with the same `design` are alike. `margin` is what its text keeps from the cut."""

    design: Hashable
    trim: Size
    page: Size
    glyphs: int
    margin: float


class WrittenPdf(NamedTuple):
    name: str
    path: Path
    pages: Sequence[ExpectedPage]


class WrittenImages(NamedTuple):
    """Each image with its name, its path and the pixels that it must have."""

    name: str
    images: Sequence[tuple[str, Path, tuple[int, int]]]


# Writes a package's files, and gives those that are to be read back and checked.
Writer = Callable[["Package"], Iterable[WrittenPdf | WrittenImages]]


class TargetOptions(NamedTuple):
    icc: str | Path | None = None
    base_url: str | None = None


class Target(NamedTuple):
    """`takes` names those of the options bleed, marks, icc and base_url that apply to it."""

    outputs: tuple[str, ...]
    takes: tuple[str, ...]
    writer: Callable[[Preset, TargetOptions], Writer]


class Package:
    """One edition on its way to one target. `write` takes a file's name, kind and bytes, and gives where it waits."""

    def __init__(
        self,
        edition: Edition,
        preset: Preset,
        folder: Path,
        write: Callable[[str, str, bytes], Path],
        progress: Progress | None,
    ) -> None:
        self.edition, self.preset, self.folder, self.write, self.progress = edition, preset, folder, write, progress
        self.game, self.lang, self.title, self.report = edition.game, edition.lang, edition.title, edition.report
        self.facts = {"for": preset.title, "language": self.lang, "bleed": f"{mm(preset.bleed)} mm"}
        self.rows: list[ManifestRow] = []
        self.remarks: list[str] = []
        self._margins: dict[Face, float] = {}

    def _on(self, name: str, product: Product, face: Face, is_die: bool) -> Iterator[PagePlacement]:
        placement = with_bleed(product.size, self.preset.bleed)._replace(product=str(name))
        if product.pixels:
            across, down = (side * 72 / self.preset.dpi for side in product.pixels)
            placement = placement._replace(page=(across, down))
        if product.dice and is_die:
            yield placement._replace(scale=min(product.size) / face.width)
        elif not (product.dice or is_die) and face.shape == "rect":
            for turned, size in ((False, (face.width, face.height)), (True, (face.height, face.width))):
                if all(
                    -MOST_SMALLER <= theirs - ours <= MOST_LARGER
                    for theirs, ours in zip(product.size, size, strict=True)
                ):
                    yield placement._replace(turned=turned)

    def _placement(self, piece: RenderedPiece) -> PagePlacement | None:
        face, is_die = piece.face, self.edition.kind_of(piece) == "dice"
        if not self.preset.products:
            return with_bleed((face.width, face.height), self.preset.bleed)
        fitting = (
            placement for name, each in self.preset.products.items() for placement in self._on(name, each, face, is_die)
        )
        return min(fitting, key=lambda placement: abs(sum(placement.trim) - face.width - face.height), default=None)

    def placements(self) -> list[tuple[RenderedPiece, PagePlacement]]:
        """The pieces that the shop can make. The others are named in a warning and on the order sheet."""
        pieces = self.edition.pieces
        firsts = {piece.set: piece for piece in pieces}
        placements = {name: self._placement(piece) for name, piece in firsts.items()}
        offered = listed(f"{name} ({millimetres(each.size)})" for name, each in self.preset.products.items())
        hint = f"this preset knows {offered}; print the rest at home, or add a product in a preset of your own"
        for name in (name for name, placement in placements.items() if not placement):
            face, count = firsts[name].face, sum(piece.copies for piece in pieces if piece.set == name)
            what = f"{plural(count, 'piece')} of {millimetres((face.width, face.height))}"
            self.leave_out(f"`{name}` ({what})", hint, self.game.sets[name].span)
        if not any(placements.values()):
            message = f"{self.preset.title} has no product for any piece of this game"
            raise InputError("no-product", message, hint, Span(display_path(self.game.source)))
        return [(piece, placement) for piece in pieces if (placement := placements[piece.set])]

    def leave_out(self, what: str, hint: str, span: Span | None) -> None:
        self.remarks.append(f"left out: {what}")
        self.report.warning("left-out", f"{what} is left out: {self.preset.title} has no such product", hint, span)

    def kept_margin(self, piece: RenderedPiece, face: Face, placement: PagePlacement) -> float:
        """The safe margin that the face's text keeps. It is 0, with a warning, if the text strays into it."""
        if face not in self._margins:
            own = (face.height, face.width) if placement.turned else (face.width, face.height)
            spare = min(theirs / placement.scale - ours for theirs, ours in zip(placement.trim, own, strict=True)) / 2
            margin = safe_margin(face, self.preset.safe)
            clear = check_margin(piece, face, face.trim.grown(spare), margin, self.report)
            self._margins[face] = margin * placement.scale if clear else 0
        return self._margins[face]
