"""The findings of a playtest → pages of charts."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from cardgen.colours import BLACK, GREY, WHITE, Colour
from cardgen.frames import Page
from cardgen.geometry import Box
from cardgen.reports.paper import ACCENT, Paper
from cardgen.reports.playtest import CAVEAT, Section, headline, sections
from cardgen.typeset.labels import Labels
from cardgen.typeset.shaping import Shaper
from cardgen.units import MM

_ROW, _LABELS, _FIGURES = 4.8 * MM, 50 * MM, 36 * MM
_BAR, _BELOW_ZERO, _TRACK = ACCENT.mixed(WHITE, 0.45), Colour(0.9, 0.6, 0.45), Colour(0.95, 0.95, 0.96)
_BINS = 30


def _bar_chart(paper: Paper, section: Section) -> None:
    paper.heading(section.title, keep=_ROW * min(len(section.bars), 6))
    low = min([0, *(bar.low for bar in section.bars)])
    high = 1 if section.unit == "%" else max([1e-9, *(bar.high for bar in section.bars)])
    for bar in section.bars:
        row = paper.take(_ROW)
        track = row.padded(-_LABELS, -0.6 * MM, -_FIGURES, -0.6 * MM)
        zero, value, start, end = (track.x + track.width * (at - low) / (high - low) for at in (0, *bar[1:]))
        paper.fill(track, _TRACK)
        paper.fill(track._replace(x=min(zero, value), width=abs(value - zero)), _BAR if bar.value >= 0 else _BELOW_ZERO)
        paper.fill(Box(start, track.centre[1] - 0.35, end - start, 0.7), BLACK)
        for tip in (start, end):
            paper.fill(Box(tip - 0.35, track.centre[1] - 2.5, 0.7, 5), BLACK)
        paper.items += paper.labels(bar.label, row._replace(width=_LABELS - 2 * MM), 8)
        paper.items += paper.labels(section.figure(bar), row.padded(_FIGURES - row.width, 0, 0, 0), 8, align="right")


def _histogram(paper: Paper, turns: Mapping[str, int]) -> None:
    shortest, longest = min(map(int, turns)), max(map(int, turns))
    step = (longest - shortest) // _BINS + 1
    bins: Counter[int] = Counter()
    for length, games in turns.items():
        bins[(int(length) - shortest) // step] += games
    paper.heading("Games by their number of turns")
    area, axis = paper.take(28 * MM), paper.take(4.5 * MM)
    width = area.width / (max(bins) + 1)
    for index in range(max(bins) + 1):
        x, height = area.x + index * width, (area.height - 4 * MM) * bins[index] / max(bins.values())
        paper.fill(Box(x + 0.6, area.bottom - height, width - 1.2, height), _BAR)
        paper.items += paper.labels(
            str(bins[index] or ""), Box(x, area.bottom - height - 9, width, 9), 6, GREY, "center"
        )
        paper.items += paper.labels(str(shortest + index * step), axis._replace(x=x, width=width), 7, align="center")


def playtest_pages(title: str, found: Mapping[str, Any], lang: str) -> list[Page]:
    paper = Paper(f"{title}: playtest", Labels(Shaper(lang)))
    paper.heading(paper.title, 20)
    paper.text(headline(found))
    paper.text(CAVEAT, colour=GREY)
    _histogram(paper, found["turns"])
    for section in sections(found):
        _bar_chart(paper, section)
    return paper.pages()
