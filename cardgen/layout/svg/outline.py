"""An SVG file, or a path's own text → the outline of a piece."""

from pathlib import Path

from cardgen.core import geometry, limits
from cardgen.core.diagnostics import InputError
from cardgen.core.outlines import OwnOutline, corners_of
from cardgen.formats.text import read_bytes
from cardgen.frames import Shape, walk
from cardgen.layout.svg.document import parse_svg
from cardgen.layout.svg.plain import as_plain_vectors
from cardgen.layout.svg.vectors import as_vectors

_HINT = 'give an SVG with one closed shape, or a path such as "M 0 0 H 10 L 5 10 Z"'
_ONE_PATH = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" viewBox="0 0 9 9"><path/></svg>'
_NEGLIGIBLE = 0.005  # As a share of the piece's area.


def _loops(path: geometry.Path) -> list[geometry.Path]:
    loops = geometry.subpaths(path)
    return [loop for loop in loops if len(corners := corners_of(loop)) > 2 and geometry.signed_area(corners) > 1e-9]


def _shapes(source: Path | str) -> list[geometry.Path]:
    if isinstance(source, Path):
        root = parse_svg(read_bytes(source, limits.SVG_BYTES), source.name)
    else:
        root = parse_svg(_ONE_PATH, "outline")
        root[0].set("d", source)
    try:
        items = (as_plain_vectors(root) or as_vectors(root)).items
    except Exception as fault:  # svglib has errors of many kinds for a drawing that it cannot follow.
        raise InputError("bad-value", "the outline cannot be read", _HINT) from fault
    return [geometry.transform_path(item.path, matrix) for item, matrix in walk(items) if isinstance(item, Shape)]


def _closed(loop: geometry.Path) -> geometry.Path:
    return loop if loop[-1] == geometry.CLOSE else (*loop, geometry.CLOSE)


def _lying_apart() -> InputError:
    return InputError("bad-value", "the outline has shapes that lie apart", "unite them into one shape")


def _largest_first(source: Path | str) -> list[geometry.Path]:
    loops = sorted(
        (loop for path in _shapes(source) for loop in _loops(path)),
        key=lambda loop: -geometry.signed_area(corners_of(loop)),
    )
    if not loops:
        raise InputError("bad-value", "the outline encloses nothing", _HINT)
    limits.enforce(len(loops[0]), limits.OUTLINE_POINTS, "points in an outline")
    return loops


def read_outline(source: Path | str) -> OwnOutline:
    """The largest shape, for a picture's mask."""
    loops = _largest_first(source)
    room = geometry.bounding_box(corners_of(loops[0]))
    if not all(room.contains(geometry.bounding_box(corners_of(loop)), room.width / 100) for loop in loops):
        raise _lying_apart()
    return OwnOutline.of(_closed(loops[0]))


def read_cut_outline(source: Path | str) -> OwnOutline:
    """The line around all of the drawing. Its inner details are not cut, nor is a line where it crosses itself."""
    from cardgen.core import regions

    loops = _largest_first(source)
    edge, *others = sorted(geometry.subpaths(regions.union(loops)), key=regions.area, reverse=True)
    whole = regions.area(edge)
    if any(regions.area(regions.difference(other, edge)) > whole * _NEGLIGIBLE for other in others):
        raise _lying_apart()
    is_as_drawn = abs(regions.area(loops[0]) - whole) <= whole * _NEGLIGIBLE
    return OwnOutline.of(_closed(loops[0]) if is_as_drawn else edge)
