"""PDF/X files for a print shop: a piece to a page, and the rulebook."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardgen.core.diagnostics import plural
from cardgen.core.geometry import Box
from cardgen.core.names import distinct_slugs, fold
from cardgen.core.progress import with_progress
from cardgen.core.remedies import Hint, Remedy
from cardgen.core.resources import press_profile
from cardgen.core.units import millimetres, parse_paper
from cardgen.export.press.fine_work import FineWork
from cardgen.export.press.flatten import Flattener
from cardgen.export.press.pdfx import LABELS, write_pdfx
from cardgen.export.press.peak import peak_on
from cardgen.export.press.prepress import for_press
from cardgen.export.press.separation import Press
from cardgen.export.press.typed_inks import check_typed_inks
from cardgen.export.targets.package import ExpectedPage, ManifestRow, Package, Target, TargetOptions, Writer, WrittenPdf
from cardgen.export.targets.presets import Preset
from cardgen.formats.nodes import span_of
from cardgen.frames import Face, Page, RenderedPiece, TextRun, map_leaves, walk
from cardgen.project.spec import BOXES
from cardgen.sheets.single_pages import PagePlacement, Side, in_order, order_for, single, with_bleed
from cardgen.typeset.outlines import as_shape

_ORDERS = {
    "faces": "one-sided",
    "face-back": "each face is followed by its back",
    "back-face": "each back is followed by its face",
    "shared-back-last": "the last page is the back of all",
}
_BOOK = "rulebook"
Planned = tuple[Face | None, bool, float]  # What a page shows, whether it is a back, and its safe margin.


class _Prepress:
    """Makes faces ready for the press. What the files of one package share is worked out once."""

    def __init__(self, package: Package, press: Press) -> None:
        self.press, self._cores, self._outlines = press, package.cores, package.preset.outlines
        self._fine_work = FineWork(press)
        keeps_cut_outs = package.preset.output == "pdfx4"
        self._flattener = Flattener(press, package.cores, package.output.scratch, keeps_cut_outs)

    def _flattened(self, face: Face, area: Box, overprint: float) -> tuple[Face, float]:
        items = self._flattener.flattened(face.items, area)
        if self._outlines:
            items = map_leaves(items, lambda leaf: [as_shape(leaf) if isinstance(leaf, TextRun) else leaf])
        return replace(face, items=items), overprint

    def finished(self, faces: Iterable[Face], placement: PagePlacement) -> Iterator[tuple[Face, float]]:
        """Each as it goes to the press, with the most ink that its overprinting can give.

        Only flattening is spread over the cores. The rest is Python, in which threads would only wait for each other.
        """

        def with_inks(face: Face) -> tuple[Face, Box, float]:
            area = placement.area(face)
            items, overprint = for_press(face, area, self._fine_work)
            return replace(face, items=items), area, overprint

        return self._cores.map(lambda prepared: self._flattened(*prepared), map(with_inks, faces))


def _write(
    package: Package, prepress: _Prepress, name: str, kind: str, placement: PagePlacement, leaves: Sequence[Planned]
) -> Iterator[WrittenPdf]:
    preset, cores, press = package.preset, package.cores, prepress.press
    faces = list(dict.fromkeys(face for face, _, _ in leaves if face))
    for face in faces:
        check_typed_inks(face.items, press.ink_limit, package.report)
    if package.report.errors:
        return
    finished = prepress.finished(faces, placement)
    ready: dict[Face | None, tuple[Face | None, float, int]] = {None: (None, 0, 0)}
    promised: list[ExpectedPage] = []

    def page_at(index: int) -> Page:
        face, is_back, _ = leaves[index]
        return single(ready[face][0], placement, is_back, preset.marks, preset.die_lines and kind != _BOOK)

    def measure_ink(index: int, known: float, bound: float, picture_ink: float) -> float:
        return peak_on(replace(page_at(index), die_lines=None), known, bound, picture_ink, press, cores)

    def pages() -> Iterator[Page]:
        for index, (face, is_back, margin) in enumerate(leaves):
            if face not in ready:
                own, overprint = next(finished)
                words = (word for run, _ in walk(own.items) if isinstance(run, TextRun) for word in run.words)
                ready[face] = own, overprint, sum(word.text_glyphs for word in words)
            _, overprint, glyphs = ready[face]
            promised.append(ExpectedPage((face, is_back), placement.trim, placement.page, glyphs, margin, overprint))
            yield page_at(index)

    with package.output.open(name, kind) as file:
        tracked = with_progress(pages(), package.progress, f"Writing {name}", len(leaves))
        write_pdfx(file, tracked, package.title, package.lang, press, preset.output, cores)
    yield WrittenPdf(name, Path(file.name), promised, measure_ink)


def _write_pieces(
    package: Package, prepress: _Prepress, name: str, pieces: Sequence[RenderedPiece], placement: PagePlacement
) -> Iterator[WrittenPdf]:
    preset = package.preset
    is_box = package.edition.kind_of(pieces[0]) == BOXES
    order = "faces" if is_box else order_for(pieces, preset.order)
    sides = in_order(pieces, order, preset.every_copy)
    leaves = [
        (side.face, side.is_back, package.kept_margin(side.piece, side.face, placement) if side.face else 0)
        for side in sides
    ]
    yield from _write(package, prepress, name, package.edition.kind_of(pieces[0]), placement, leaves)
    pages = {side: number for number, side in reversed(list(enumerate(sides, 1)))}
    for piece in pieces:
        line = ManifestRow(piece, placement.trim, placement.product, name, page=pages[Side(piece, False)])
        if order != "faces":
            line = line._replace(back_file=name, back_page=pages.get(Side(piece, True), len(sides)))
        package.rows.append(line)
    counts = "every copy has a page" if preset.every_copy else "the counts are in manifest.csv"
    package.remarks.append(f"{name}: {plural(len(sides), 'page')}; {_ORDERS[order]}; {counts}")
    if blank := [side.piece for side in sides if not side.face]:
        message = f"{name} has {plural(len(blank), 'blank back')}"
        span = package.span_of(blank[0])
        package.report.warning("no-back", message, Hint("give the set a back", Remedy("set", "back")), span)


def _write_book(package: Package, prepress: _Prepress, name: str) -> Iterator[WrittenPdf]:
    from cardgen.rulebook.book import Book

    book = Book(package.edition.renderer, package.report)
    size = book.spec.size or parse_paper("a5")
    faces: list[Face | None] = [Face(*size, "rect", page.items) for page in book.pages(size)]
    faces += [None] * (-len(faces) % 4)
    leaves = [(face, False, package.preset.safe) for face in faces]
    yield from _write(package, prepress, name, "rulebook", with_bleed(size, package.preset.bleed), leaves)
    package.remarks.append(f"{name}: {len(faces)} pages of {millimetres(size)} in reading order, to fold and staple")


def _check_profile(package: Package, press: Press) -> None:
    preset, report = package.preset, package.report
    named = preset.names_profile
    if named and not all(word in fold(press.profile_name) for word in fold(named).split("_") if word != "us"):
        message = f"{preset.title} names the profile {named}; these files are made for {press.profile_name}"
        report.warning(
            "other-profile",
            message,
            Hint("get that profile from the shop, and export with it", Remedy("option", "icc")),
        )
    if preset.output == "pdfx1a" and press.profile_version >= 4:
        message = f"{press.profile_name} is a version 4 profile, which is newer than PDF/X-1a"
        report.warning("other-profile", message, "ask the shop for its version 2 profile, or export PDF/X-4")


def write_press_files(package: Package, press: Press) -> Iterator[WrittenPdf]:
    game, preset, prepress = package.game, package.preset, _Prepress(package, press)
    _check_profile(package, press)
    package.facts |= {
        "standard": LABELS[preset.output],
        "profile": press.profile_name,
        "ink limit": f"{preset.ink_limit}%",
        "photographs": "JPEG" if press.uses_jpeg else "lossless",
        "crop marks": "yes" if preset.marks else "no",
    }
    if preset.die_lines:
        package.facts["die lines"] = "the spot colours CutContour and Crease, which overprint and are not to be printed"
    files: dict[tuple[str, PagePlacement], list[RenderedPiece]] = {}
    for piece, placement in package.placements():
        kind = package.edition.kind_of(piece)
        name = (piece.deck or kind) if preset.files == "deck" and kind == "cards" else piece.set
        name = f"box-{piece.id}" if kind == BOXES else name
        if not placement.product:  # A deck is one file, whichever way its cards lie.
            turned = with_bleed((placement.trim[1], placement.trim[0]), preset.bleed)
            placement = turned if (name, turned) in files else placement
        files.setdefault((name, placement), []).append(piece)
    names = [name for name, _ in files]
    stems = [
        f"{name}-{names[:index].count(name) + 1}" if [*names, _BOOK].count(name) > 1 else name
        for index, name in enumerate(names)
    ]
    slugs = distinct_slugs([*stems, _BOOK])
    for stem, ((_, placement), own) in zip(stems, files.items(), strict=True):
        yield from _write_pieces(package, prepress, f"{game.name}-{slugs[stem]}.pdf", own, placement)
        package.write_cut_file(f"{game.name}-{slugs[stem]}", own[0].face, placement, preset.marks)
    if package.is_part:
        return
    if game.spec.rulebook and preset.rulebook:
        with package.report.catching(span_of(game.spec.rulebook)):
            yield from _write_book(package, prepress, f"{game.name}-{slugs[_BOOK]}.pdf")
    else:
        package.leave_out_rulebook()


def _writer(preset: Preset, options: TargetOptions) -> Writer:
    press = Press(
        Path(options.icc or preset.profile or press_profile()), preset.ink_limit, preset.dpi, preset.pictures == "jpeg"
    )
    return partial(write_press_files, press=press)


TARGET = Target(("pdfx4", "pdfx1a"), ("bleed", "marks", "icc", "pictures"), _writer)
