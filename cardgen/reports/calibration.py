"""A two-sided page from which a printer's back offset is read against the light, and its scale with a ruler."""

from cardgen.core.colours import BLACK, GREY
from cardgen.core.geometry import Box, Point
from cardgen.core.units import MM, Size
from cardgen.frames import Item, Page, Stroke
from cardgen.reports.document import ACCENT
from cardgen.sheets.grid import turns_about_vertical
from cardgen.sheets.marks import lines
from cardgen.typeset.labels import Labels

RULER_MM = 150
_OFFSETS = [step / 4 for step in range(-20, 21)]
_LINE = Stroke(BLACK, 0.25 * MM)
_ACROSS_PITCH, _DOWN_PITCH = 4.4 * MM, 3.4 * MM
_READING = (
    "Hold this side towards you against a lamp or a window. Two long lines show through from the front.\n\n"
    "X is the number beside the upright stroke that lies on the upright line.\n\n"
    "Y is the number under the level stroke that lies on the level line."
)
_SAVING = (
    "Save the two numbers:\n\ncardgen calibrate {game}--back-offset=X,Y\n\n"
    f"If the line on the front is not {RULER_MM} mm long, add --ruler and its length.\n\n"
    "This page is always printed with no correction, so you can repeat it at any time."
)


def _signed(offset: float) -> str:
    return f"{offset:+g}" if offset else "0"


def calibration_pages(page: Size, backs: str, game: str, labels: Labels) -> list[Page]:
    """Each stroke is moved by its number, so the one that meets the front's line names the move that backs need."""
    width, height = page
    middle, level = width / 2, height / 2 - 72 * MM
    left, top = middle - 20 * _ACROSS_PITCH, level + 19 * MM
    strokes: list[tuple[Point, Point]] = []
    back: list[Item] = []
    for index, offset in enumerate(_OFFSETS):
        x, y, whole = left + index * _ACROSS_PITCH, top + index * _DOWN_PITCH, offset.is_integer()
        strokes.append(((x - 1.7 * MM, level + offset * MM), (x + 1.7 * MM, level + offset * MM)))
        strokes.append(((middle + offset * MM, y - 1.3 * MM), (middle + offset * MM, y + 1.3 * MM)))
        under = Box(x - 4 * MM, level + (6.5 + 3.5 * (index % 2)) * MM, 8 * MM, 3.5 * MM)
        back += labels(_signed(offset), under, 7, BLACK, "center", bold=whole)
        back += labels(_signed(offset), Box(middle + 7 * MM, y - 1.7 * MM, 10 * MM, 3.4 * MM), 7, bold=whole)
    back += labels("Y", Box(left, level + 15 * MM, 10 * MM, 7 * MM), 14, ACCENT, bold=True)
    back += labels("X", Box(middle - 14 * MM, top, 8 * MM, 7 * MM), 14, ACCENT, bold=True)
    back += labels("Printer calibration: back", Box(left, level - 22 * MM, 170 * MM, 9 * MM), 16, ACCENT, bold=True)
    back += labels(_READING, Box(left, top + 30 * MM, 70 * MM, 90 * MM), 10, valign="top")
    saving = _SAVING.format(game=f"{game} " if game else "")
    back += labels(saving, Box(middle + 21 * MM, top + 30 * MM, 70 * MM, 90 * MM), 10, valign="top")

    # The front's lines are the middle of each row of strokes, once the paper is turned over.
    def through(y: float, depth: float = 0) -> float:
        return y if turns_about_vertical(page, backs) else height - y - depth

    bottom, start = top + 40 * _DOWN_PITCH, middle - RULER_MM / 2 * MM
    ruler = through(bottom + 8 * MM)
    front_lines = [
        ((left - 3 * MM, through(level)), (width - left + 3 * MM, through(level))),
        ((middle, through(top - 3 * MM)), (middle, through(bottom + 3 * MM))),
        ((start, ruler), (width - start, ruler)),
        *(((x, ruler - 2 * MM), (x, ruler + 2 * MM)) for x in (start, width - start)),
    ]
    edge = "long" if backs == "duplex" else "short"
    heading = f"Printer calibration: print at 100%, two-sided, flipped on the {edge} edge"
    front = [
        *labels(heading, Box(left, through(level - 22 * MM, 9 * MM), 176 * MM, 9 * MM), 13, ACCENT, bold=True),
        *labels(f"{RULER_MM} mm between the two ticks", Box(start + 2 * MM, ruler - 5 * MM, 70 * MM, 4 * MM), 8, GREY),
    ]
    return [Page(*page, (lines(front_lines, _LINE), *front)), Page(*page, (lines(strokes, _LINE), *back))]
