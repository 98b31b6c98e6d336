"""An edition on one paper → one PDF with all its pieces after a guide, which is then read back."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.checks.written_sheets import FacesAsForms, pages_as_written
from cardgen.core.diagnostics import Report, quoted
from cardgen.core.parallel import Cores
from cardgen.core.remedies import Hint, Remedy
from cardgen.export.pdf.writer import write_pdf
from cardgen.frames import Bookmark, Page, RenderedPiece
from cardgen.layout.edition import Edition
from cardgen.pipeline.print_settings import PrintSettings
from cardgen.pipeline.printouts import Printout, printouts
from cardgen.project.context import own_word, version_words
from cardgen.project.spec import BOXES
from cardgen.reports.print_guide import PageRange, guide_pages


def _without_large_boxes(edition: Edition, settings: PrintSettings, paper_name: str) -> Edition:
    """A designer may print a box on larger paper. The game can be played without it."""
    boxes: dict[object, list[RenderedPiece]] = {}
    for piece in (piece for piece in edition.pieces if edition.kind_of(piece) == BOXES):
        boxes.setdefault(piece.span, []).append(piece)
    too_large: list[RenderedPiece] = []
    for own in boxes.values():
        list(printouts(replace(edition, pieces=own), settings, trial := Report()))
        if trial.errors:
            too_large += own
            message = (
                f"the box `{own[0].id}` is left out of the {paper_name} files, since it is too large for that paper"
            )
            hint = "share its pieces among smaller boxes, or let players do without it"
            edition.report.warning("left-out", message, hint, own[0].span)
    return replace(edition, pieces=[piece for piece in edition.pieces if piece not in too_large])


def _printouts(edition: Edition, settings: PrintSettings) -> list[Printout]:
    """Those with backs come first. The paper is no choice here, so a hint does not offer it."""
    found = list(printouts(edition, settings, own := Report()))
    tiled = Hint("make it smaller, or make it a set of boards, which are tiled", Remedy("set", "kind", "boards"))
    edition.report.extend(replace(fault, hint=tiled) if fault.code == "does-not-fit" else fault for fault in own)
    return sorted(found, key=lambda printout: not printout.settings.backs.startswith("duplex"))


def _contents(edition: Edition, printout: Printout) -> list[str]:
    own = {piece.key for piece in printout.pieces}
    counts: Counter[str] = Counter()
    for piece in (piece for piece in edition.pieces if piece.key in own):
        counts[edition.set_title(piece)] += piece.copies
    if printout.kind == BOXES:
        return list(counts)
    return [f"{title} ×{-(-count // 6) if printout.kind == 'dice' else count}" for title, count in counts.items()]


def _ranges(edition: Edition, printout: Printout, pages: Sequence[Page]) -> Iterator[PageRange]:
    """Stickers and paper dice need different stock."""
    contents, backs = _contents(edition, printout), printout.settings.backs
    if printout.kind != "dice":
        yield PageRange(printout.kind, contents, backs, len(pages))
        return
    nets = Bookmark(own_word(edition.game, edition.lang, "nets"))
    stickers = next((at for at, page in enumerate(pages) if nets in page.bookmarks), len(pages))
    for kind, count in (("stickers", stickers), ("nets", len(pages) - stickers)):
        if count:
            yield PageRange(kind, contents, backs, count)


def _with_bookmarks(edition: Edition, printout: Printout, pages: Sequence[Page]) -> Iterator[Page]:
    kind = Bookmark(own_word(edition.game, edition.lang, printout.kind))
    for number, page in enumerate(pages):
        own = [mark._replace(level=1) for mark in page.bookmarks]
        yield replace(page, bookmarks=(*own,) if number else (kind, *own))


def _read_back(written: Sequence[Page], first: int, parts: Sequence[Printout], edition: Edition) -> None:
    report, printed = edition.report, {piece.key for printout in parts for piece in printout.pieces}
    for printout in parts:
        printout.check(written[first : first + printout.page_count], report)
        first += printout.page_count
    hint = "this is a fault in cardgen, not in the game; please report it"
    if first != len(written):
        report.error("wrong-sheets", f"the file has {len(written)} pages, not {first}", hint)
    for piece in (piece for piece in edition.pieces if piece.key not in printed):
        report.error("wrong-sheets", f"{quoted(piece.name)} is on no sheet", hint, piece.span)


def write_home_edition(
    path: Path, edition: Edition, settings: PrintSettings, paper_name: str, has_book: bool, cores: Cores
) -> None:
    game, lang = edition.game, edition.lang
    edition = _without_large_boxes(edition, settings, paper_name)
    parts = _printouts(edition, settings)
    if edition.report.errors:
        return
    pages = [list(printout.pages()) for printout in parts]
    ranges = [found for printout, own in zip(parts, pages, strict=True) for found in _ranges(edition, printout, own)]
    ink = own_word(game, lang, "low_ink" if settings.shared.low_ink else "colour")
    manner = "  ·  ".join([own_word(game, lang, "print_and_play"), paper_name, ink])
    guide = guide_pages(edition, settings.shared.paper, manner, ranges, has_book)
    sheets = (page for part, own in zip(parts, pages, strict=True) for page in _with_bookmarks(edition, part, own))
    title = ", ".join(filter(None, [edition.title, version_words(game, lang), paper_name, ink]))
    # A print dialog is told to print two-sided only if that suits every page.
    duplex = ranges[0].backs if len({own.backs for own in ranges}) == 1 else ""
    with path.open("wb") as file:
        faces = write_pdf(file, [*guide, *map(FacesAsForms(), sheets)], title, lang, duplex=duplex, cores=cores)
    _read_back(pages_as_written(path, faces), len(guide), parts, edition)
