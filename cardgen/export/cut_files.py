"""Die lines → SVG and DXF files for a cutting machine, in millimetres on a page of the sheet's size."""

from cardgen.core import geometry
from cardgen.core.geometry import Path
from cardgen.core.units import MM, Size
from cardgen.frames import DieLines

_CURVE_STEPS = 12


def _layers(lines: DieLines) -> list[tuple[str, tuple[Path, ...]]]:
    """Folds come first, since a piece that has been cut out may shift."""
    return [(name, paths) for name, paths in (("score", lines.folds), ("cut", lines.cuts)) if paths]


def svg_bytes(lines: DieLines, page: Size) -> bytes:
    def data(path: Path) -> str:
        steps = (
            " ".join(["Z" if step == "h" else step.upper(), *(f"{n / MM:.3f}" for n in numbers)])
            for step, numbers in path
        )
        return " ".join(steps)

    width, height = (f"{side / MM:.3f}" for side in page)
    text = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">'
    ]
    for name, paths in _layers(lines):
        text.append(
            f'<g id="{name}" fill="none" stroke="{"#ff0000" if name == "cut" else "#0000ff"}" stroke-width="0.1">'
        )
        text += [*(f'<path d="{data(path)}"/>' for path in paths), "</g>"]
    return "\n".join([*text, "</svg>", ""]).encode()


def dxf_bytes(lines: DieLines, page: Size) -> bytes:
    """Release 12 with only polylines, which is what Silhouette Studio's free edition opens. Its y runs upwards."""
    codes: list[object] = [0, "SECTION", 2, "HEADER", 9, "$ACADVER", 1, "AC1009", 9, "$INSUNITS", 70, 4, 0, "ENDSEC"]
    codes += [0, "SECTION", 2, "ENTITIES"]
    for name, paths in _layers(lines):
        for points in (each for path in paths for each in geometry.flattened(path, _CURVE_STEPS)):
            is_closed = name == "cut"
            codes += [0, "POLYLINE", 8, name, 62, 1 if is_closed else 5, 66, 1, 10, 0, 20, 0, 30, 0, 70, int(is_closed)]
            for x, y in points[:-1] if is_closed else points:
                codes += [0, "VERTEX", 8, name, 10, f"{x / MM:.3f}", 20, f"{(page[1] - y) / MM:.3f}", 30, 0]
            codes += [0, "SEQEND", 8, name]
    return "".join(f"{code}\r\n" for code in (*codes, 0, "ENDSEC", 0, "EOF")).encode()
