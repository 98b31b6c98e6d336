"""Folds the printed net, knowing only the lines and colours on the paper."""

from collections import Counter
from itertools import pairwise

import pytest

import cardgen
from tests.games.pets_and_dice.scenes import SIX_ORBS, game
from tests.support.games import file_of
from tests.support.pdfs import page_texts, picture_of, places_of

EDGE = 18
PAPER, TAB = (255, 255, 255), (240, 240, 240)
STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Sheet:
    """The first sheet of nets. A cell is a square of the first net's grid, counted from its top face."""

    def __init__(self, path):
        self.path = path
        self.page = next(number for number, text in enumerate(page_texts(path)) if "glue" in text)
        self.picture = picture_of(path, self.page)
        coloured = self.picture.convert("HSV").getchannel("S").point(lambda level: 255 * (level > 120))
        top = coloured.getbbox()[1]
        self.origin = coloured.crop((0, top, coloured.width, top + 30)).getbbox()[0] / 10, top / 10
        self.faces, waiting = {}, [(0, 0)]
        while waiting:
            cell = waiting.pop()
            if cell not in self.faces and (orb := self.orb_in(cell)):
                self.faces[cell] = orb
                waiting += [(cell[0] + dx, cell[1] + dy) for dx, dy in STEPS]

    def colour(self, x, y):
        place = [round((start + at * EDGE) * 10) for start, at in zip(self.origin, (x, y), strict=True)]
        return self.picture.getpixel(place) if min(place) >= 0 else PAPER

    def orb_in(self, cell):
        corners = {self.colour(cell[0] + x, cell[1] + y) for x in (0.08, 0.92) for y in (0.08, 0.92)}
        inks = {orb: tuple(bytes.fromhex(game().spec.palette[orb][1:])) for orb in SIX_ORBS}
        return next((orb for orb, ink in inks.items() if corners == {ink}), None)

    def has_tab(self, cell, step):
        (x, y), (dx, dy) = cell, step
        return self.colour(x + 0.5 + 0.55 * dx + 0.3 * dy, y + 0.5 + 0.55 * dy + 0.3 * dx) == TAB

    def folded(self):
        """Each cell's outward direction in space, and those of the paper's x and y on it."""
        frames, waiting = {}, [((0, 0), ((0, 0, 1), (1, 0, 0), (0, 1, 0)))]
        while waiting:
            cell, (out, right, down) = waiting.pop()
            if cell in self.faces and cell not in frames:
                frames[cell] = out, right, down
                for sign in (1, -1):
                    waiting.append(((cell[0] + sign, cell[1]), (times(sign, right), times(-sign, out), down)))
                    waiting.append(((cell[0], cell[1] + sign), (times(sign, down), right, times(-sign, out))))
        return frames


def times(sign, vector):
    return tuple(sign * part for part in vector)


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDGEN_SETTINGS", str(tmp_path_factory.mktemp("user") / "settings.yaml"))
        result = cardgen.build("pets-and-dice", lang="en", sets=["orb-dice"], out=tmp_path_factory.mktemp("dice"))
    return Sheet(file_of(result, "dice"))


def test_the_net_folds_into_a_cube_with_six_different_faces(sheet):
    sides = {out: sheet.faces[cell] for cell, (out, _, _) in sheet.folded().items()}
    assert len(sheet.faces) == 6
    assert sorted(sides.values()) == sorted(SIX_ORBS)


def test_each_of_the_seven_seams_has_exactly_one_glue_tab(sheet):
    tabs = Counter()
    for cell, (out, right, down) in sheet.folded().items():
        for dx, dy in STEPS:
            if (cell[0] + dx, cell[1] + dy) not in sheet.faces:
                seam = frozenset((out, times(dx, right) if dx else times(dy, down)))
                tabs[seam] += sheet.has_tab(cell, (dx, dy))
    assert list(tabs.values()) == [1] * 7


def test_hinges_are_dashed_and_the_outline_is_solid(sheet):
    def changes(y):
        """How often the darkest ink across a level line gives way to light."""
        along = [0.1 + step / 250 for step in range(200)]
        dark = [min(max(sheet.colour(x, y + off / 180)) for off in (-1, 0, 1)) < 150 for x in along]
        return sum(first != second for first, second in pairwise(dark))

    assert changes(1) > 4
    assert changes(4) == 0


def test_there_are_nets_for_24_dice(sheet):
    assert sum(len(places_of(sheet.path, "glue", page)) for page in range(len(page_texts(sheet.path)))) == 24 * 7
