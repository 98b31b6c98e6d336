"""What every kind of export shares: the shop's products, the manifest's rows, and what was promised."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import BinaryIO, NamedTuple

from cardgen.core.diagnostics import InputError, Span, plural
from cardgen.core.outlines import OwnOutline
from cardgen.core.parallel import Cores
from cardgen.core.paths import display_path
from cardgen.core.progress import Progress
from cardgen.core.remedies import Hint, Remedy
from cardgen.core.units import MM, Size, millimetres, mm
from cardgen.export.cut_files import svg_bytes
from cardgen.export.press.safe_margin import check_margin, safe_margin
from cardgen.export.targets.presets import Preset
from cardgen.export.targets.products import nearest, placement_for
from cardgen.export.targets.shop_boxes import nearest_box, shop_box
from cardgen.formats.nodes import span_of
from cardgen.frames import Face, RenderedPiece
from cardgen.layout.edition import Edition
from cardgen.project.spec import BOXES
from cardgen.sheets.single_pages import PagePlacement, single

_LOOSE = 5 * MM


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
    overprint: float = 0  # The most ink that its overprinted text can reach.


class WrittenPdf(NamedTuple):
    name: str
    path: Path
    pages: Sequence[ExpectedPage]
    measure_ink: Callable[[int, float, float, float], float]  # `peak_on`, for the page with that index.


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
    """`takes` names those of the options bleed, marks, icc, pictures and base_url that apply to it."""

    outputs: tuple[str, ...]
    takes: tuple[str, ...]
    writer: Callable[[Preset, TargetOptions], Writer] | None  # None if the pipeline itself writes it.


class Output(NamedTuple):
    """`open` takes a file's name and kind. `scratch` is a folder for work in progress."""

    folder: Path
    open: Callable[[str, str], AbstractContextManager[BinaryIO]]
    scratch: Path
    cores: Cores
    progress: Progress | None


class Package:
    """One edition on its way to one target. `is_part` says that it holds only some of the game's sets."""

    def __init__(self, edition: Edition, preset: Preset, output: Output, is_part: bool) -> None:
        self.edition, self.preset, self.output, self.is_part = edition, preset, output, is_part
        self.folder, self.cores, self.progress = output.folder, output.cores, output.progress
        self.game, self.lang, self.title, self.report = edition.game, edition.lang, edition.title, edition.report
        self.facts = {"for": preset.title, "language": self.lang, "bleed": f"{mm(preset.bleed)} mm"}
        self.rows: list[ManifestRow] = []
        self.remarks: list[str] = []
        self.book_rows: list[ManifestRow] = []
        self.left_out: list[tuple[str, str]] = []  # What the files lack, and what to do about that.
        self._margins: dict[Face, float] = {}

    def write(self, name: str, kind: str, data: bytes) -> Path:
        """Gives the place where the file waits until the whole package is done."""
        with self.output.open(name, kind) as file:
            file.write(data)
        return Path(file.name)

    def _on_the_shops_die(self, box: RenderedPiece) -> tuple[RenderedPiece, PagePlacement] | None:
        renderer = self.edition.renderer
        if not (made := shop_box(renderer, box, self.preset)):
            if box.id in self.game.spec.boxes:  # A tray goes with its lid.
                reason = f"{self.preset.title} has no box for it whose die cardgen knows"
                self.leave_out(f"`{box.key}`", nearest_box(renderer, box, self.preset), box.span, reason)
            return None
        for panel in made.panels:
            check_margin(box, panel, panel.trim, safe_margin(panel, self.preset.safe), self.report)
        if made.spare > _LOOSE:
            message = f"`{box.key}` becomes a {made.product}, which leaves {mm(made.spare)} mm beside the cards"
            self.report.warning("resized", message, "print the box at home, if it must fit closely", box.span)
        size = made.face.width, made.face.height
        return replace(box, face=made.face), PagePlacement(size, size, made.product)

    def _placement_of_set(self, pieces: Sequence[RenderedPiece]) -> PagePlacement | None:
        piece = pieces[-1]
        name, face, kind, span = piece.set, piece.face, self.edition.kind_of(piece), self.span_of(piece)
        size = millimetres((face.width, face.height))
        if not (placement := placement_for(face, kind, self.preset, name)):
            count = plural(sum(own.copies for own in pieces), "piece")
            self.leave_out(f"`{name}` ({count} of {size})", nearest(face, kind, self.preset), span)
            return None
        if placement.die:
            message = f"`{name}` is cut to the shape of the shop's {placement.product}, which is no rectangle"
            hint = "lay the file that ends in -cut.svg over the image, and keep what matters inside its line"
            self.report.warning("shop-die", message, hint, span)
        if placement.scale != 1 and kind != "dice":
            message = f"`{name}` is resized from {size} to {millimetres(placement.trim)}, the nearest that is made"
            self.report.warning("resized", message, "give its layout that size, if it must not change", span)
        if kind == "dice" and self.preset.shop:
            what, dice = f"blank dice for the faces in `{name}`", sum(own.copies for own in pieces) // 6
            self.left_out.append((what, f"order them apart; the game needs {dice}"))
        return placement

    def placements(self) -> list[tuple[RenderedPiece, PagePlacement]]:
        """The pieces that the shop can make. The others are named in a warning, and first in the report."""
        placed: list[tuple[RenderedPiece, PagePlacement]] = []
        for _, group in groupby(self.edition.with_upright_backs(), self._group_of):
            pieces = list(group)
            if self.edition.kind_of(pieces[0]) == BOXES and self.preset.products:
                placed += filter(None, [self._on_the_shops_die(pieces[0])])
            elif placement := self._placement_of_set(pieces):
                product = self.preset.products.get(placement.product)
                if product and product.one_sided and pieces[0].back:
                    hint = f"its {placement.product} is printed on one side; make the back a board of its own"
                    self.leave_out(f"the back of `{pieces[0].set}`", hint, self.span_of(pieces[0]))
                    pieces = [replace(piece, back=None) for piece in pieces]
                placed += ((piece, placement) for piece in pieces)
        if not any(self.edition.kind_of(piece) != BOXES or self.is_part for piece, _ in placed):
            message = f"{self.preset.title} has no product for any piece of this game"
            raise InputError("no-product", message, self.left_out[0][1], Span(display_path(self.game.source)))
        return placed

    def _group_of(self, piece: RenderedPiece) -> str:
        return piece.set if piece.set in self.game.sets else piece.key

    def span_of(self, piece: RenderedPiece) -> Span | None:
        return self.game.sets[piece.set].span if piece.set in self.game.sets else piece.span

    def write_cut_file(self, stem: str, face: Face, placement: PagePlacement, has_marks: bool = False) -> None:
        """For a piece whose edge a shop cannot guess. It matches the page or the image."""
        if placement.die or isinstance(face.shape, OwnOutline):
            page = single(face, placement, crop_marks=has_marks, die_lines=True)
            assert page.die_lines
            self.write(f"{stem}-cut.svg", "cut", svg_bytes(page.die_lines, (page.width, page.height)))
            self.remarks.append(f"{stem}-cut.svg: red lines are cuts, and blue ones folds")

    def leave_out(self, what: str, hint: str, span: Span | None, reason: str = "") -> None:
        """It is a warning at a shop, where one expects to get the whole game."""
        self.left_out.append((what, hint))
        message = f"{what} is left out: {reason or f'{self.preset.title} has no such product'}"
        self.report.add("warning" if self.preset.shop else "note", "left-out", message, hint, span)

    def leave_out_rulebook(self, reason: str = "") -> None:
        if self.game.spec.rulebook and not self.is_part:
            book, hint = self.game.spec.rulebook, Hint("print it at home, or share its PDF", Remedy("command", "build"))
            text = book if isinstance(book, str) else book.text
            self.leave_out(
                "the rulebook", hint, span_of(text if isinstance(text, str) else next(iter(text), None)), reason
            )

    def kept_margin(self, piece: RenderedPiece, face: Face, placement: PagePlacement) -> float:
        """The safe margin that the face's text keeps. It is 0, with a warning, if the text strays into it."""
        if face not in self._margins:
            own = (face.height, face.width) if placement.turns(face) else (face.width, face.height)
            spare = min(theirs / placement.scale - ours for theirs, ours in zip(placement.trim, own, strict=True)) / 2
            margin = safe_margin(face, self.preset.safe)
            cut = replace(face, shape=placement.die) if placement.die else face
            clear = check_margin(piece, cut, face.trim.grown(spare), margin, self.report)
            self._margins[face] = margin * placement.scale if clear else 0
        return self._margins[face]
