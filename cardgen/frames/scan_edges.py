"""Finds the light rim and round corners that a scan of a card has, and paints them over."""

from itertools import takewhile

from PIL import Image, ImageDraw

from cardgen.frames.display_list import ScanEdge

_LIGHT = 200
_WIDEST_RIM, _RADII = 0.012, (0.015, 0.1)  # Of the shorter side. Any more is part of the design.
_ARC_DEPTH = 0.293  # How far a round corner lies in from the square one, along each side, in radii.


def _rim(light: Image.Image) -> int | None:
    """The light rows at the top. None if the picture itself is light there."""
    rows = round(_WIDEST_RIM * min(light.size)) + 2
    shares = light.resize((1, rows), Image.Resampling.BOX, (light.width * 0.15, 0, light.width * 0.85, rows)).tobytes()
    if shares[-1] > 128:
        return None
    # A scan that lies askew has a wedge, which fills only part of each row.
    return len(list(takewhile(lambda share: share > shares[-1] + 64, shares)))


def _radius(light: Image.Image, rim: int) -> float:
    diagonal = (light.getpixel((step, step)) for step in range(rim, min(light.size) // 8))
    radius = len(list(takewhile(bool, diagonal))) / _ARC_DEPTH / min(light.size)
    return radius if _RADII[0] <= radius <= _RADII[1] else 0


def find_scan_edge(colours: Image.Image, alpha: Image.Image | None) -> ScanEdge | None:
    grey = colours.convert("L")
    if alpha:
        grey = Image.composite(grey, Image.new("L", grey.size, 255), alpha)
    # A frame with a clear window is an overlay, and what lies under it fills its corners.
    if min(grey.size) < 100 or (alpha and sum(alpha.histogram()[:128]) > grey.width * grey.height / 20):
        return None
    light = grey.point(lambda level: 255 if level > _LIGHT else 0)
    sides = [light.rotate(angle, expand=True) for angle in (0, 90, 180, 270)]
    rims = [rim for rim in map(_rim, sides) if rim is not None]
    if len(rims) < 3:
        return None
    radii = sorted(_radius(side, max(rims)) for side in sides)
    radius = radii[-1] if radii[1] else 0
    return ScanEdge(max(rims) / min(grey.size), radius) if radius or max(rims) else None


def mended(image: Image.Image, edge: ScanEdge) -> Image.Image:
    """What lies just inside the rim is drawn out over it. The rest stays where it is."""
    side, (width, height) = min(image.size), image.size
    rim, radius = (edge.rim + 0.002) * side + 1, (edge.radius * 1.1 + 0.005) * side
    depth = min(rim + _ARC_DEPTH * radius + 1, side / 3)
    under = image.resize(image.size, Image.Resampling.BILINEAR, (depth, depth, width - depth, height - depth))
    keep = Image.new("L", image.size)
    if side > 2 * rim + 2:
        ImageDraw.Draw(keep).rounded_rectangle((rim, rim, width - 1 - rim, height - 1 - rim), radius, 255)
    return Image.composite(image, under, keep)
