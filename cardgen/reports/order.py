"""What an export holds → its manifest, and the order sheet with the preflight report."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from cardgen.core.diagnostics import Diagnostic, plural
from cardgen.core.outlines import shape_name
from cardgen.core.units import millimetres
from cardgen.export.targets.package import ManifestRow, Package
from cardgen.formats.csv_writer import csv_bytes
from cardgen.project.context import version_words
from cardgen.project.spec import BOXES

if TYPE_CHECKING:
    from cardgen.checks.preflight import PreflightResult

HEADINGS = ("file", "page", "back_file", "back_page", "set", "deck", "id", "name", "copies", "size", "shape", "product")


def manifest(lines: Sequence[ManifestRow]) -> bytes:
    def row(line: ManifestRow) -> tuple[object, ...]:
        piece = line.piece
        what = (
            piece.set,
            piece.deck,
            piece.id,
            piece.name,
            piece.copies,
            millimetres(line.trim),
            shape_name(piece.face.shape),
        )
        return line.file, line.page, line.back_file, line.back_page, *what, line.product

    return csv_bytes(HEADINGS, map(row, lines))


def _pieces(lines: Sequence[ManifestRow]) -> Iterator[str]:
    copies: dict[tuple[str, str], list[int]] = {}
    for line in lines:
        shape = "" if line.piece.face.shape == "rect" else f", cut {shape_name(line.piece.face.shape)}"
        product = f", order as {line.product}" if line.product else ""
        where = line.file if line.page else line.piece.deck or line.piece.set
        # A shop's own box has the size of its whole image here, which would mislead.
        size = (
            "on the shop's die"
            if line.product and line.piece.set == BOXES and line.piece.parts
            else millimetres(line.trim)
        )
        copies.setdefault((where, f"{size}{shape}{product}"), []).append(line.piece.copies)
    for (where, kind), counts in copies.items():
        yield f"  {where}: {plural(sum(counts), 'piece')} of {plural(len(counts), 'design')}, {kind}"


def _steps(package: Package) -> Iterator[str]:
    preset, rows = package.preset, package.rows
    products = list(dict.fromkeys(row.product for row in rows if row.product))
    if products:
        yield f"At {preset.title}, add one item for each line of the order sheet, as the product that it names."
    else:
        yield "Send the shop this sheet, and ask for a quote for the pieces listed below."
    if any(row.page for row in rows):
        copies = (
            "Order each file once: it holds every copy." if preset.every_copy else "Send manifest.csv for the counts."
        )
        yield f"Upload the PDF files as they are; saving them again can change their colours. {copies}"
    else:
        yield "Upload the pictures in faces/ and backs/. They include the bleed, so do not crop or enlarge them."
        if any(row.piece.copies > 1 for row in rows):
            yield "Set each picture's quantity from the `copies` column of manifest.csv, which also names its back."
    yield "Look through the shop's own preview, and order one copy before you order many."


def _not_in_the_order(package: Package) -> Iterator[str]:
    game, lacking = package.game, list(package.left_out)
    if package.is_part:
        present = {piece.set for piece in package.edition.pieces}
        others = [f"`{name}`" for name, card_set in game.sets.items() if name not in present and card_set.pieces]
        others += ["the boxes"] if game.spec.boxes and BOXES not in present else []
        others += ["the rulebook"] if game.spec.rulebook else []
        lacking += [(f"{', '.join(others)}: you chose only some sets", "export the whole game")] if others else []
    if not lacking:
        yield "This order has every part of the game."
        return
    yield "NOT IN THIS ORDER"
    yield from (f"  left out: {what}\n    what to do: {hint}" for what, hint in lacking)


def order_sheet(
    package: Package, verdicts: Mapping[str, Sequence["PreflightResult"]], warnings: Sequence[Diagnostic]
) -> str:
    steps = [*(["Read the warnings at the end of this sheet."] if warnings else []), *_steps(package)]
    version = version_words(package.game, "en")
    text = [", ".join(filter(None, [package.title, version])), "", *_not_in_the_order(package)]
    text += ["", "WHAT TO DO NEXT", *(f"  {number}. {step}" for number, step in enumerate(steps, 1))]
    text += ["", "ORDER SHEET", *(f"  {name}: {value}" for name, value in package.facts.items()), ""]
    text += [*_pieces(package.rows), *(f"  {remark}" for remark in package.remarks)]
    text += ["", "PREFLIGHT, read back from the files as written"]
    for name, own in verdicts.items():
        text += [f"  {name}", *(f"    {'ok  ' if passed else 'WARN'} {rule}: {found}" for rule, passed, found in own)]
    if credits := package.edition.credits:
        text += ["", "CREDITS, which must go with the game wherever you share or sell it"]
        text += (f"  {credit.in_full}" for credit in credits)
    if warnings:
        text += ["", "WARNINGS", *(f"  {warning.message}\n    what to do: {warning.hint}" for warning in warnings)]
    return "\n".join(text) + "\n"
