"""PDF/X files for a print shop: a piece to a page, and the rulebook."""

from collections.abc import Sequence

from cardgen.api.packages.package import Package
from cardgen.api.printing import kind_of
from cardgen.checks.preflight import Promise, preflight_pdf
from cardgen.checks.press import check_typed_inks
from cardgen.diagnostics import plural
from cardgen.export.pdfx import LABELS, pdfx_bytes
from cardgen.export.prepress import for_press
from cardgen.export.separation import Press
from cardgen.frames import Face, Piece, TextRun, walk
from cardgen.names import distinct_slugs, fold
from cardgen.project.tree import span_of
from cardgen.reports.order import Line
from cardgen.rulebook.book import Book
from cardgen.sheets.singles import Mount, Side, in_order, order_for, single, with_bleed
from cardgen.units import millimetres, parse_paper

_ORDERS = {
    "faces": "one-sided",
    "face-back": "each face is followed by its back",
    "back-face": "each back is followed by its face",
    "shared-back-last": "the last page is the back of all",
}
_BOOK = "rulebook"
Planned = tuple[Face | None, bool, float]  # What a page shows, whether it is a back, and its safe margin.


def _write(package: Package, press: Press, name: str, kind: str, mount: Mount, leaves: Sequence[Planned]) -> None:
    run, preset = package.run, package.preset
    faces = list(dict.fromkeys(face for face, _, _ in leaves if face))
    for face in faces:
        check_typed_inks(face.items, press.ink_limit, run.report)
    if not run.ok:
        return
    ready: dict[Face | None, Face] = {
        face: for_press(face, mount.area(face), press, preset.output == "pdfx1a", preset.outlines)
        for face in run.tracked(faces, f"Separating {name}", len(faces))
    }
    glyphs = {
        face: sum(len(word.glyphs) for run, _ in walk(own.items) if isinstance(run, TextRun) for word in run.words)
        for face, own in ready.items()
    }
    pages = [single(ready.get(face), mount, is_back, preset.marks) for face, is_back, _ in leaves]
    tracked = run.tracked(pages, f"Writing {name}", len(pages))
    path = package.write(name, kind, pdfx_bytes(tracked, package.title, package.lang, press, preset.output))
    promised = [
        Promise((face, is_back), mount.trim, mount.page, glyphs.get(face, 0), margin)
        for face, is_back, margin in leaves
    ]
    package.judge(name, preflight_pdf(path, promised, preset))


def _write_pieces(package: Package, press: Press, name: str, pieces: Sequence[Piece], mount: Mount) -> None:
    preset = package.preset
    order = order_for(pieces, preset.order)
    sides = in_order(pieces, order, preset.every_copy)
    leaves = [
        (side.face, side.is_back, package.kept_margin(side.piece, side.face, mount) if side.face else 0)
        for side in sides
    ]
    _write(package, press, name, kind_of(package.game, pieces[0]), mount, leaves)
    pages = {side: number for number, side in reversed(list(enumerate(sides, 1)))}
    for piece in pieces:
        line = Line(piece, mount.trim, mount.product, name, page=pages[Side(piece, False)])
        if order != "faces":
            line = line._replace(back_file=name, back_page=pages.get(Side(piece, True), len(sides)))
        package.lines.append(line)
    counts = "every copy has a page" if preset.every_copy else "the counts are in manifest.csv"
    package.remarks.append(f"{name}: {plural(len(sides), 'page')}; {_ORDERS[order]}; {counts}")
    if blank := [side.piece for side in sides if not side.face]:
        message = f"{name} has {plural(len(blank), 'blank back')}"
        span = package.game.sets[blank[0].set].span
        package.run.report.warning("no-back", message, "give the set a `back:` layout", span)


def _write_book(package: Package, press: Press, name: str) -> None:
    book = Book(package.renderer, package.run.report)
    size = book.spec.size or parse_paper("a5")
    faces: list[Face | None] = [Face(*size, "rect", page.items) for page in book.pages(size)]
    faces += [None] * (-len(faces) % 4)
    leaves = [(face, False, package.preset.safe) for face in faces]
    _write(package, press, name, "rulebook", with_bleed(size, package.preset.bleed), leaves)
    package.remarks.append(f"{name}: {len(faces)} pages of {millimetres(size)} in reading order, to fold and staple")


def _check_profile(package: Package, press: Press) -> None:
    preset, report = package.preset, package.run.report
    named = preset.names_profile
    if named and not all(word in fold(press.profile_name) for word in fold(named).split("_") if word != "us"):
        message = f"{preset.title} names the profile {named}; these files are made for {press.profile_name}"
        report.warning("other-profile", message, "get that profile from the shop, and pass it with --icc FILE")
    if preset.output == "pdfx1a" and press.profile_version >= 4:
        message = f"{press.profile_name} is a version 4 profile, which is newer than PDF/X-1a"
        report.warning("other-profile", message, "ask the shop for its version 2 profile, or export PDF/X-4")


def write_press_files(package: Package, pieces: Sequence[Piece], press: Press) -> None:
    game, preset = package.game, package.preset
    _check_profile(package, press)
    package.facts |= {
        "standard": LABELS[preset.output],
        "profile": press.profile_name,
        "ink limit": f"{preset.ink_limit}%",
        "crop marks": "yes" if preset.marks else "no",
    }
    files: dict[tuple[str, Mount], list[Piece]] = {}
    for piece, mount in package.mounted(pieces):
        kind = kind_of(game, piece)
        name = (piece.deck or kind) if preset.files == "deck" and kind == "cards" else piece.set
        files.setdefault((name, mount), []).append(piece)
    names = [name for name, _ in files]
    stems = [
        f"{name}-{names[:index].count(name) + 1}" if [*names, _BOOK].count(name) > 1 else name
        for index, name in enumerate(names)
    ]
    slugs = distinct_slugs([*stems, _BOOK])
    for stem, ((_, mount), own) in zip(stems, files.items(), strict=True):
        _write_pieces(package, press, f"{game.name}-{slugs[stem]}.pdf", own, mount)
    if game.spec.rulebook and preset.rulebook:
        with package.run.report.catching(span_of(game.spec.rulebook)):
            _write_book(package, press, f"{game.name}-{slugs[_BOOK]}.pdf")
    elif game.spec.rulebook:
        package.leave_out("the rulebook", "`cardgen build` writes one to print at home", None)
