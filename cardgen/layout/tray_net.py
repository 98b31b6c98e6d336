"""The inside of a tray or a lid → its net: a floor with four walls, and a glue flap at each corner."""

from cardgen.core import geometry
from cardgen.core.geometry import Box, Point
from cardgen.core.units import MM, Size
from cardgen.layout.box_net import REACH, Inside, Net

# A net of this size fits on both A4 and Letter, with room for the marks beside it.
HOME_PAPER = 188 * MM, 256 * MM
_FLAP, _TAPER = 12 * MM, 2.5 * MM
_PLAY, _GRIP = 1 * MM, 5 * MM
# Quarter turns that make each wall read upright on a lid. A tray stands the other way up.
_LID_TURNS = {"top": 2, "right": 3, "bottom": 0, "left": 1}


def lid_over(tray: Inside, wall: float) -> Inside:
    """Its walls are a little shorter, so that fingers can hold the tray."""
    spare = 2 * wall + _PLAY
    return Inside(tray.width + spare, tray.height + spare, tray.depth - min(_GRIP, tray.depth / 5))


def _flap_width(inside: Inside) -> float:
    return min(_FLAP, inside.depth * 0.7)


def _turns(is_lid: bool) -> dict[str, int]:
    return {name: (turns + (0 if is_lid else 2)) % 4 for name, turns in _LID_TURNS.items()}


def _around_wall(wall: Box, flap: float) -> list[Point]:
    """The edge of a left wall and of its two corner flaps, from its lower right corner to its upper right one."""
    taper = _TAPER if flap else 0
    inner, outer = wall.right - taper, wall.x + taper
    below = [(wall.right, wall.bottom), (inner, wall.bottom + flap), (outer, wall.bottom + flap)]
    above = [(outer, wall.y - flap), (inner, wall.y - flap), (wall.right, wall.y)]
    return [*below, (wall.x, wall.bottom), (wall.x, wall.y), *above]


def _sides(box: Box) -> list[tuple[Point, Point]]:
    """Top, right, bottom and left."""
    corners = box.corners
    return [(corners[at], corners[(at + 1) % 4]) for at in range(4)]


def tray_net(inside: Inside, is_lid: bool) -> Net:
    """The floor is the panel `front` of a lid, and `back` of a tray."""
    width, height, depth = inside
    floor, whole = Box(depth, depth, width, height), Box(0, 0, width + 2 * depth, height + 2 * depth)
    left, top = floor._replace(x=0, width=depth), floor._replace(y=0, height=depth)
    right, bottom = left._replace(x=floor.right), top._replace(y=floor.bottom)
    half = [*_around_wall(left, _flap_width(inside)), *top.corners[:2]]
    edge = geometry.polygon([*half, *((whole.width - x, whole.height - y) for x, y in half)])
    folds = (*_sides(floor), *_sides(left)[::2], *_sides(right)[::2])
    side = REACH + depth
    bare = (Box(x, y, side, side).grown(-MM) for x in (-REACH, floor.right) for y in (-REACH, floor.bottom))
    panels = {"front" if is_lid else "back": floor, "left": left, "right": right, "top": top, "bottom": bottom}
    return Net(whole.width, whole.height, panels, tuple(bare), edge, folds, _turns(is_lid))


def _loose_wall(name: str, wall: Size, corner_flap: float, is_lid: bool) -> Net:
    """It lies as a left wall does. Its long flap is glued inside, on the floor."""
    panel, far = Box(0, corner_flap, *wall), wall[0] + _FLAP
    long_flap = [(far, panel.y + _FLAP), (far, panel.bottom - _FLAP)]
    edge = geometry.polygon(list(dict.fromkeys([*_around_wall(panel, corner_flap), *long_flap])))
    whole = Box(0, 0, far, panel.bottom + corner_flap)
    ground = whole.grown(REACH)
    bare, folds = [ground._replace(x=panel.right + MM)], _sides(panel)[1:2]
    if corner_flap:
        bare += [ground._replace(height=panel.y - MM - ground.y), ground._replace(y=panel.bottom + MM)]
        folds += _sides(panel)[::2]
    return Net(*whole[2:], {name: panel}, tuple(bare), edge, tuple(folds), {name: _turns(is_lid)["left"]})


def tray_parts(inside: Inside, is_lid: bool) -> list[Net]:
    """For small paper, two or all of the walls come apart, so that no seam runs through the floor's picture."""
    width, height, depth = inside
    keeps_ends = height + 2 * depth <= HOME_PAPER[1]
    floor = Box(0, depth if keeps_ends else 0, width, height)
    panels, whole = {"front" if is_lid else "back": floor}, floor.padded(0, floor.y, 0, floor.y)
    walls = [_loose_wall(name, (depth, height), _flap_width(inside), is_lid) for name in ("left", "right")]
    if keeps_ends:
        panels |= {"top": Box(0, 0, width, depth), "bottom": Box(0, floor.bottom, width, depth)}
    else:
        walls += (_loose_wall(name, (depth, width), 0, is_lid) for name in ("top", "bottom"))
    folds = tuple(_sides(floor)[::2]) if keeps_ends else ()
    return [Net(*whole[2:], panels, (), geometry.rectangle(whole), folds, _turns(is_lid)), *walls]
