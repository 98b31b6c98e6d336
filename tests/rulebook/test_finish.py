"""A book's own fonts, columns, background, side boxes and direction."""

import shutil
from pathlib import Path

import pypdfium2
import pytest

import cardgen
from tests.support.games import edit, passed

SAND, WHITE = (251, 241, 220), (255, 255, 255)


@pytest.fixture
def game():
    return Path(shutil.copytree(Path(__file__).parents[1] / "stored" / "format-1-finish", "game"))


def last_page(game, lang, *words, **options):
    """The colour of its corner, and where each word lies: from the left and the top, as shares of the page."""
    files = passed(cardgen.build(game, lang=lang, **options)).files
    with pypdfium2.PdfDocument(next(each.path for each in files if each.kind == "rulebook")) as pdf:
        page = pdf[len(pdf) - 1]
        text, (width, height) = page.get_textpage(), page.get_size()
        boxes = [text.get_charbox(text.search(word).get_next()[0]) for word in words]
        corner = page.render(scale=0.5).to_pil().convert("RGB").getpixel((3, 3))
    return corner, *((box[0] / width, 1 - box[1] / height) for box in boxes)


def test_the_background_is_left_out_to_save_ink(game):
    assert (last_page(game, "en"), last_page(game, "en", low_ink=True)) == ((SAND,), (WHITE,))


def test_the_first_column_is_on_the_side_where_the_script_begins(game):
    for lang in ("en", "ar"):
        edit(game / f"rules.{lang}.md", "> [!aside]", "777\n\n> [!aside]")
    (_, english), (_, arabic) = last_page(game, "en", "777"), last_page(game, "ar", "777")
    assert (english[0] < 0.15, arabic[0] > 0.85) == (True, True)


def test_text_stands_beside_a_side_box_if_the_column_has_room(game):
    _, box, text = last_page(game, "en", "Thirst", "Shuffle")
    assert text[1] > box[1] + 0.02
    edit(game / "game.yaml", "columns: 2", "columns: 1")
    _, box, text = last_page(game, "en", "Thirst", "Shuffle")
    assert (box[0] > 0.5, text[1]) == (True, pytest.approx(box[1], abs=0.02))
