"""A PNG image of each face and back, at a vendor's exact pixels or plain."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby
from pathlib import Path

from cardgen.core import limits, outlines
from cardgen.core.colours import BLACK
from cardgen.core.diagnostics import InputError
from cardgen.core.names import distinct_slugs
from cardgen.core.parallel import give_back_freed_memory
from cardgen.core.progress import with_progress
from cardgen.core.remedies import Hint, Remedy
from cardgen.core.units import millimetres
from cardgen.export.raster.pdfium import on_a_free_core, save_pngs
from cardgen.export.raster.render import batch_of, in_batches, pixel_size
from cardgen.export.targets.package import ManifestRow, Package, Target, WrittenImages
from cardgen.export.targets.shop_booklet import shop_booklet
from cardgen.frames import Face, Page, RenderedPiece, Shape
from cardgen.project.spec import RULEBOOK
from cardgen.sheets.single_pages import PagePlacement, single


def _file_names(pieces: Sequence[RenderedPiece]) -> tuple[dict[RenderedPiece, str], dict[Face | None, str]]:
    """Of each piece's face, and of each distinct back. A back that pieces share is named after their set."""
    names = {piece: "/".join(filter(None, (piece.deck or piece.set, piece.id))) for piece in pieces}
    if len(set(names.values())) < len(names):
        names = {piece: f"{piece.deck}/{piece.key}" for piece in pieces}
    slugs = distinct_slugs(list(names.values()))
    owners: dict[Face | None, list[RenderedPiece]] = {}
    for piece in (piece for piece in pieces if piece.back):
        owners.setdefault(piece.back, []).append(piece)
    sets = [own[0].set for own in owners.values()]
    backs = {back: own[0].set if sets.count(own[0].set) == 1 else names[own[0]] for back, own in owners.items()}
    back_slugs = distinct_slugs(list(backs.values()))
    return (
        {piece: f"faces/{slugs[name]}.png" for piece, name in names.items()},
        {back: f"backs/{back_slugs[name]}.png" for back, name in backs.items()},
    )


def _batches(faces: Sequence[Face], pages: Sequence[Page], dpi: float) -> Iterator[slice]:
    """Each has pieces of one shape."""
    start = 0
    for _, alike in groupby(face.shape for face in faces):
        end = start + len(list(alike))
        yield from (slice(start + part.start, start + part.stop) for part in in_batches(pages[start:end], dpi))
        start = end


def _booklet_pages(package: Package) -> Iterator[tuple[str, tuple[Face, PagePlacement, bool]]]:
    if not package.game.spec.rulebook or package.is_part:
        return
    preset = package.preset
    has_booklets = preset.rulebook and any(product.kind == RULEBOOK for product in preset.products.values())
    if not (booklet := shop_booklet(package.edition, preset) if has_booklets else None):
        reason = f"it fits in none of the booklets of {preset.title}" if has_booklets else ""
        package.leave_out_rulebook(reason if preset.shop else "these images are only of pieces")
        return
    placement, pages = booklet
    for number, page in enumerate(pages, 1):
        name, piece = f"rulebook/page-{number:02}.png", RenderedPiece(RULEBOOK, f"page-{number}", "", page, None, 1)
        package.book_rows.append(ManifestRow(piece, placement.trim, placement.product, name))
        yield name, (page, placement, False)
    package.remarks.append(
        f"rulebook: {len(pages)} pages of {millimetres(placement.trim)}, order as {placement.product}; "
        "upload the pictures in rulebook/ in their order, from the cover on"
    )


def write_images(package: Package) -> Iterator[WrittenImages]:
    preset, dpi = package.preset, package.preset.dpi
    placements = package.placements()
    faces, backs = _file_names([piece for piece, _ in placements])
    planned: dict[str, tuple[Face, PagePlacement, bool]] = {}
    shapes: set[tuple[str, str | None]] = set()
    for piece, placement in placements:
        for name, face in zip((faces[piece], backs.get(piece.back, "")), piece.sides, strict=False):
            planned[name] = face, placement, name != faces[piece]
            if preset.shop:
                package.kept_margin(piece, face, placement)
        if preset.shop and (piece.face.shape, placement.die) not in shapes:
            shapes.add((piece.face.shape, placement.die))
            package.write_cut_file(faces[piece].removesuffix(".png"), piece.face, placement)
        package.rows.append(
            ManifestRow(piece, placement.trim, placement.product, faces[piece], backs.get(piece.back, ""))
        )
    planned |= _booklet_pages(package)
    names, plans = list(planned), list(planned.values())
    blanks = [Page(*placement.page, ()) for _, placement, _ in plans]  # The real pages are made as they are drawn.
    sizes = [pixel_size(page, dpi) for page in blanks]
    if (pixels := max(width * height for width, height in sizes)) > limits.PICTURE_PIXELS:
        hint = Hint(
            "use a PDF target, or a lower resolution",
            Remedy("option", "dpi", str(int(dpi * (limits.PICTURE_PIXELS / pixels) ** 0.5))),
        )
        raise InputError("limit", f"too many pixels in one image: the limit is {limits.PICTURE_PIXELS:,}", hint)

    is_cut = not preset.bleed and not preset.shop
    faces_shown = [face for face, _, _ in plans]
    paths: list[Path] = []

    def with_empty_files(part: slice) -> slice:
        """The files are begun here, in order, and filled wherever their pages are drawn."""
        paths.extend(package.write(name, "image", b"").absolute() for name in names[part])
        return part

    def drawn(part: slice) -> list[Path]:
        pages = [single(*plan) for plan in plans[part]]
        own, stencils = list(zip(faces_shown[part], pages, strict=True)), None
        if is_cut and faces_shown[part.start].shape != "rect":
            edges = [
                replace(page, items=(Shape(outlines.outline(face.shape, face.trim), BLACK),)) for face, page in own
            ]
            stencils = batch_of(edges, dpi)
        on_a_free_core(package.cores, save_pngs, batch_of(pages, dpi), stencils, dpi, paths[part])
        give_back_freed_memory()
        return paths[part]

    saved = chain.from_iterable(package.cores.map(drawn, map(with_empty_files, _batches(faces_shown, blanks, dpi))))
    files = list(with_progress(saved, package.progress, f"Drawing images ({package.lang})", len(plans)))
    package.facts["images"] = f"{len(files)} in sRGB at {dpi} dpi; manifest.csv gives each one's count and back"
    if preset.shop:
        yield WrittenImages("faces and backs", list(zip(names, files, sizes, strict=True)))


TARGET = Target(("png",), ("bleed",), lambda *_: write_images)
