"""A PNG image of each face and back, at a vendor's exact pixels or plain."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PIL import Image

from cardgen.core import geometry, limits
from cardgen.core.colours import BLACK
from cardgen.core.names import distinct_slugs
from cardgen.core.progress import with_progress
from cardgen.export.raster.png import encoded
from cardgen.export.raster.render import pixel_size, rasterise
from cardgen.export.targets.package import ManifestRow, Package, Target, WrittenImages
from cardgen.frames import Face, Page, RenderedPiece, Shape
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


def _cut_out(picture: Image.Image, face: Face, page: Page, dpi: float) -> Image.Image:
    edge = Shape(geometry.outline(face.shape, face.trim), BLACK)
    (stencil,) = rasterise([replace(page, items=(edge,))], dpi)
    picture.putalpha(stencil.getchannel(0).point(lambda value: 255 - value))
    return picture


def write_images(package: Package) -> Iterator[WrittenImages]:
    preset, dpi = package.preset, package.preset.dpi
    placements = package.placements()
    faces, backs = _file_names([piece for piece, _ in placements])
    planned: dict[str, tuple[Face, PagePlacement, bool]] = {}
    for piece, placement in placements:
        for name, face in zip((faces[piece], backs.get(piece.back, "")), piece.sides, strict=False):
            planned[name] = face, placement, name != faces[piece]
            if preset.shop:
                package.kept_margin(piece, face, placement)
        package.rows.append(
            ManifestRow(piece, placement.trim, placement.product, faces[piece], backs.get(piece.back, ""))
        )
    pages = [single(*plan) for plan in planned.values()]
    sizes = [pixel_size(page, dpi) for page in pages]
    limits.enforce(max(width * height for width, height in sizes), limits.PICTURE_PIXELS, "pixels in one image")

    def pictures() -> Iterator[Image.Image]:
        for (face, _, _), page, picture in zip(planned.values(), pages, rasterise(pages, dpi), strict=True):
            is_cut = face.shape != "rect" and not preset.bleed and not preset.shop
            yield _cut_out(picture, face, page, dpi) if is_cut else picture

    files = with_progress(encoded(pictures(), dpi), package.progress, f"Drawing images ({package.lang})", len(pages))
    paths = [package.write(name, "image", data) for name, data in zip(planned, files, strict=True)]
    package.facts["images"] = f"{len(paths)} in sRGB at {dpi} dpi; manifest.csv gives each one's count and back"
    if preset.shop:
        yield WrittenImages("faces and backs", list(zip(planned, paths, sizes, strict=True)))


TARGET = Target(("png",), ("bleed",), lambda *_: write_images)
