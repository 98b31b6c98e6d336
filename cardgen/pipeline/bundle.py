"""A game → one zip for a download page: every language on A4 and Letter, in colour and in low ink."""

import re
import shutil
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cardgen.checks.sheets import check_inventory
from cardgen.core import limits
from cardgen.core.paths import display_path
from cardgen.core.progress import with_progress
from cardgen.export.pdf.writer import creation_date, pdf_bytes
from cardgen.export.raster.png import png_bytes
from cardgen.export.raster.render import rasterise
from cardgen.formats.nodes import span_of
from cardgen.frames import Face, Page
from cardgen.layout.edition import Edition, artists_of
from cardgen.layout.showcase import showcase_face
from cardgen.pipeline.home_edition import write_home_edition
from cardgen.pipeline.policy import BUNDLE
from cardgen.pipeline.prepare import GameSource, prepare
from cardgen.pipeline.printouts import book_pages
from cardgen.pipeline.release_file import in_a_file_name
from cardgen.pipeline.run import Run
from cardgen.project.context import own_word, version_words
from cardgen.project.library.credits import credits_text
from cardgen.project.lookup import Selection
from cardgen.project.model import Game
from cardgen.project.spec import PrintSpec
from cardgen.reports.leaflet import A4, LETTER, office_paper
from cardgen.sheets.low_ink import low_ink_pages

_PAPERS = {"A4": A4, "Letter": LETTER}
_INKS = {"colour": False, "low-ink": True}
_LICENCE_FILES = [f"{name}{suffix}" for name in ("LICENSE", "LICENCE") for suffix in (".txt", ".md", "")]
_FILE_NAME = re.compile(r"(?i)licen[cs]e|copying|(?!.*://)[^\n]+\.(txt|md|pdf)")  # Any other `licence` is the text.
_PICTURE_PIXELS = 1890  # Along its longer side.


def _licence(run: Run, source: GameSource) -> tuple[str, bytes] | None:
    """Its name in the bundle, and the text as the designer saved it."""
    game, stated = source.game, source.game.spec.publish.licence
    if stated and not _FILE_NAME.fullmatch(stated):
        return "LICENSE.txt", f"{stated.rstrip()}\n".encode("utf-8-sig")
    found = [game.files.file(stated)] if stated else map(game.files.find, _LICENCE_FILES)
    if path := next((file for file in found if file and file.is_file()), None):
        limits.enforce(path.stat().st_size, limits.TEXT_FILE_BYTES, "bytes in the licence", span_of(stated))
        run.summary.append(f"The licence in the bundle is {display_path(path)}.")
        return f"LICENSE{path.suffix.lower() or '.txt'}", path.read_bytes()
    hint = f"save its text as LICENSE.txt beside {game.source.name}"
    hint += "" if game.is_bare_table else ", or type it as the licence in the game's settings for publishing"
    message = "the bundle has no licence, so players are not told what they may do with the game"
    run.report.note("no-licence", message, hint, source.span)
    return None


def _credits(edition: Edition) -> bytes:
    game, lang = edition.game, edition.lang
    sources = [credit.source for credit in edition.credits]
    lines = [", ".join(filter(None, [edition.title, version_words(game, lang)])), ""]
    lines += game.texts("words.", lang).get("credits", "").splitlines()
    for (artist, licence), names in sorted(artists_of(edition.pieces).items()):
        if artist not in sources:
            who = f"{artist} ({licence})" if licence else artist
            lines.append(f"{own_word(game, lang, 'artist')}: {who}: {', '.join(names)}")
    return "\n".join([*lines, credits_text(edition.credits) + "Made with cardgen.\n"]).encode("utf-8-sig")


def _page_of(face: Face) -> Page:
    return Page(face.width, face.height, face.items)


def _books(edition: Edition, paper: str) -> Iterator[tuple[str, bytes]]:
    """Each with the part of its name that tells it from the others."""
    for kind, pages in book_pages(edition.renderer, _PAPERS[paper], edition.report).items():
        duplex = "duplex-short" if kind == "booklet" else ""
        for ink, is_low in _INKS.items() if not edition.report.errors else ():
            own = low_ink_pages(pages) if is_low else pages
            name = "rulebook-booklet" if kind == "booklet" else kind
            yield f"{name}-{paper}-{ink}.pdf", pdf_bytes(own, edition.title, lang=edition.lang, duplex=duplex)


class _Bundle:
    """Its files wait in a folder until all of them are made and checked."""

    def __init__(self, run: Run, source: GameSource, selection: Selection, suffix: str) -> None:
        game = source.game
        self.run, self.source, self.policy = run, source, replace(BUNDLE, selection=selection)
        self.stem = (
            "-".join(filter(None, [game.name, game.spec.version and in_a_file_name(game.spec.version)])) + suffix
        )
        self.has_book = bool(game.spec.rulebook) and not selection.sets
        self.files: dict[str, Path] = {}

    def path_for(self, name: str) -> Path:
        self.files[name] = self.run.staging.temporary_folder() / f"{self.stem}-{len(self.files)}"
        return self.files[name]

    def _add_pieces(self, lang: str, ink: str) -> Edition:
        run, source = self.run, self.source
        edition = prepare(source, lang, replace(self.policy, printing=PrintSpec(low_ink=_INKS[ink])))
        if run.ok:
            wanted = filter(self.policy.selection.predicate(source.game), source.game.cards())
            check_inventory(wanted, edition.pieces, run.report)
        for paper in with_progress(list(_PAPERS), run.progress, f"Writing {ink} sheets ({lang})", len(_PAPERS)):
            printing = PrintSpec(low_ink=_INKS[ink], paper=_PAPERS[paper])
            settings = source.print_settings(replace(self.policy, printing=printing))
            if run.ok:
                path = self.path_for(f"{lang}/{self.stem}-{lang}-{paper}-{ink}.pdf")
                write_home_edition(path, edition, settings, paper, self.has_book, run.cores)
        return edition

    def _add_showcase(self, edition: Edition) -> None:
        """The picture is also needed by itself, to upload. The sell sheet is for publishers, not for players."""
        run, game, lang = self.run, edition.game, edition.lang
        paper = self.source.print_settings(replace(self.policy, for_others=False)).shared.paper
        picture = showcase_face(edition.renderer, game.spec.publish.picture, A4)
        sheet = showcase_face(edition.renderer, game.spec.publish.sell_sheet, office_paper(paper))
        if not run.ok:
            return
        (pixels,) = rasterise([_page_of(picture)], 72 * _PICTURE_PIXELS / max(picture.width, picture.height))
        name, data = f"{self.stem}-{lang}-picture.png", png_bytes(pixels)
        self.path_for(f"{lang}/{name}").write_bytes(data)
        run.write(f"{game.name}/{name}", "picture", lang, data)
        sell_sheet = pdf_bytes([_page_of(sheet)], edition.title, lang=lang)
        run.write(f"{game.name}/{self.stem}-{lang}-sell-sheet.pdf", "sell-sheet", lang, sell_sheet)

    def add_language(self, lang: str) -> Edition:
        run = self.run
        edition, _ = (self._add_pieces(lang, ink) for ink in _INKS)
        papers = list(_PAPERS) if self.has_book and run.ok else []
        for paper in with_progress(papers, run.progress, f"Writing the rulebook ({lang})", len(papers)):
            for name, data in _books(edition, paper):
                self.path_for(f"{lang}/rulebook/{self.stem}-{lang}-{name}").write_bytes(data)
        if run.ok:
            self._add_showcase(edition)
            self.path_for(f"{lang}/CREDITS.txt").write_bytes(_credits(edition))
        return edition

    def write_zip(self, game: Game) -> None:
        """The same files give the same bytes."""
        date = max(creation_date().timetuple()[:6], (1980, 1, 1, 0, 0, 0))
        with (
            self.run.open(f"{game.name}/{self.stem}-print-and-play.zip", "bundle", None) as file,
            zipfile.ZipFile(file, "w") as archive,
        ):
            for name, path in sorted(self.files.items()):
                entry = zipfile.ZipInfo(name, date)
                entry.compress_type, entry.external_attr = zipfile.ZIP_DEFLATED, 0o644 << 16
                entry.file_size = path.stat().st_size
                with path.open("rb") as content, archive.open(entry, "w") as stored:
                    shutil.copyfileobj(content, stored)


def write_bundle(run: Run, source: GameSource, languages: Sequence[str], selection: Selection, suffix: str) -> None:
    """`suffix` goes into the names of the files."""
    game, bundle = source.game, _Bundle(run, source, selection, suffix)
    first, *_ = [bundle.add_language(lang) for lang in languages]
    if not run.ok:
        return
    if licence := _licence(run, source):
        bundle.path_for(licence[0]).write_bytes(licence[1])
    bundle.write_zip(game)
    run.count(game, first.pieces)
    if not game.is_bare_table and "words.time" not in game.phrases:
        message = "the picture and the sell sheet do not say how long the game takes"
        hint = "add `time` to the game's words, and `players`, `tagline` and `blurb` if it lacks those too"
        run.report.note("sell-sheet", message, hint, source.span)
    run.summary.append("Upload the zip to your download page, with the picture as its cover.")
