"""What an export holds → its manifest, and the order sheet with the preflight report."""

from collections.abc import Iterator, Mapping, Sequence

from cardgen.checks.preflight import PreflightResult
from cardgen.core.diagnostics import Diagnostic, plural
from cardgen.core.units import millimetres
from cardgen.export.targets.package import ManifestRow
from cardgen.formats.csv_writer import csv_bytes

HEADINGS = ("file", "page", "back_file", "back_page", "set", "deck", "id", "name", "copies", "size", "shape", "product")


def manifest(lines: Sequence[ManifestRow]) -> bytes:
    def row(line: ManifestRow) -> tuple[object, ...]:
        piece = line.piece
        what = piece.set, piece.deck, piece.id, piece.name, piece.copies, millimetres(line.trim), piece.face.shape
        return line.file, line.page, line.back_file, line.back_page, *what, line.product

    return csv_bytes(HEADINGS, map(row, lines))


def _pieces(lines: Sequence[ManifestRow]) -> Iterator[str]:
    copies: dict[tuple[str, str], list[int]] = {}
    for line in lines:
        shape = "" if line.piece.face.shape == "rect" else f", cut {line.piece.face.shape}"
        product = f", order as {line.product}" if line.product else ""
        where = line.file if line.page else line.piece.deck or line.piece.set
        copies.setdefault((where, f"{millimetres(line.trim)}{shape}{product}"), []).append(line.piece.copies)
    for (where, kind), counts in copies.items():
        yield f"  {where}: {plural(sum(counts), 'piece')} of {plural(len(counts), 'design')}, {kind}"


def order_sheet(
    title: str,
    facts: Mapping[str, str],
    lines: Sequence[ManifestRow],
    remarks: Sequence[str],
    verdicts: Mapping[str, Sequence[PreflightResult]],
    warnings: Sequence[Diagnostic],
) -> str:
    text = [title, "", "ORDER SHEET", *(f"  {name}: {value}" for name, value in facts.items()), ""]
    text += [*_pieces(lines), *(f"  {remark}" for remark in remarks)]
    text += ["", "PREFLIGHT, read back from the files as written"]
    for name, own in verdicts.items():
        text += [f"  {name}", *(f"    {'ok  ' if passed else 'WARN'} {rule}: {found}" for rule, passed, found in own)]
    if warnings:
        text += ["", "WARNINGS", *(f"  {warning.message}" for warning in warnings)]
    return "\n".join(text) + "\n"
