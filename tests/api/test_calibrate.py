import os
from pathlib import Path

import pytest
import yaml
from PIL import ImageOps

import cardgen
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import TreeEditor
from tests.support.games import LAYOUT, file_of, make_game, passed, write
from tests.support.pdfs import page_sizes, picture_of, places_of


def dark_middle(line):
    """The middle, in mm, of the dark pixels in a strip one pixel thick."""
    dark = [index for index, value in enumerate(line.convert("L").tobytes()) if value < 128]
    return (dark[0] + dark[-1] + 1) / 20


@pytest.mark.parametrize("backs", ["duplex", "duplex-short"])
def test_the_stroke_that_meets_the_fronts_line_names_the_correction(backs):
    """A printer that puts backs 3 mm left and 1 mm down needs +3, -1."""
    path = file_of(cardgen.calibrate(backs=backs), "report")
    front, back = picture_of(path), picture_of(path, 1)
    seen_through = ImageOps.mirror(front) if backs == "duplex" else ImageOps.flip(front)

    def label(text, of_x):
        places = [each for each in places_of(path, text, 1) if (each[1] > 93) == of_x]
        left, top, right, bottom = (
            min(places, key=lambda each: each[1] * of_x + each[0])
            if text[0] == "+"
            else max(places, key=lambda each: each[0])
        )
        return round((left + right) * 5), round((top + bottom) * 5)

    y = label("+3", True)[1]
    across = 980, y, 1110, y + 1
    assert dark_middle(back.crop(across)) - 3 == pytest.approx(dark_middle(seen_through.crop(across)), abs=0.15)
    x = label("-1", False)[0]
    down = x, 700, x + 1, 825
    assert dark_middle(back.crop(down)) + 1 == pytest.approx(dark_middle(seen_through.crop(down)), abs=0.15)


def test_the_page_lies_as_the_games_sheets_do():
    make_game(back=LAYOUT, print={"gap": 6})
    assert page_sizes(file_of(cardgen.calibrate("game"), "report")) == page_sizes(file_of(cardgen.build("game")))


@pytest.mark.parametrize("saved_to", [None, "game"])
def test_saved_readings_move_the_backs_and_undo_the_scale(saved_to):
    make_game(back=LAYOUT)

    def places():
        path = file_of(cardgen.build("game"))
        return [places_of(path, "Owl", page)[0] for page in (0, 1)]

    face, back = places()
    passed(cardgen.calibrate(saved_to, back_offset="+3,-1"))
    assert Path(os.environ["CARDGEN_SETTINGS"]).exists() == (saved_to is None)
    assert places() == [face, pytest.approx((back[0] + 3, back[1] - 1, back[2] + 3, back[3] - 1), abs=0.02)]
    passed(cardgen.calibrate(saved_to, ruler=144))
    assert places()[0][0] == pytest.approx(105 - (105 - face[0]) / 0.96, abs=0.02)


def test_a_game_that_is_not_the_users_is_not_written_to():
    for game in ("crossroads", write("cards.csv", "name\nOwl\n")):
        with pytest.raises(cardgen.UsageError, match="cardgen new"):
            cardgen.calibrate(game, back_offset="1,1")


@pytest.mark.parametrize(
    "printing",
    [
        "",
        "print:\n",
        "print: {}\n",
        "print: {gap: 2}\n",
        "print: {back_offset: [0, 0], gap: 2}\n",
        "print:\n    gap: 2  # 広め\n",
        "print:\n  back_offset:\n    - 0\n    - 0\n  gap: 2\n",
    ],
)
@pytest.mark.parametrize("last", ["title: 猫  # kept\n", "title: |\n  Cats # kept\n", "title: Cats # kept"])
def test_saving_a_setting_keeps_the_rest_of_the_file(printing, last):
    text = f"# 見出し\nformat: 1\n{printing}{last}"
    editor = TreeEditor(TextFile(write("game.yaml", text.encode())))
    editor.set(("print", "back_offset"), ["3", "-1"])
    changed, expected = editor.text, yaml.safe_load(text)
    expected["print"] = {**(expected.get("print") or {}), "back_offset": [3, -1]}
    assert yaml.safe_load(changed) == expected
    assert changed.count("#") == text.count("#")
