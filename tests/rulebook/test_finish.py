"""A book's columns, background, side boxes and direction."""

import shutil
from pathlib import Path

import pytest

import cardgen
from tests.support.games import edit, file_of
from tests.support.pdfs import page_sizes, picture_of, places_of

SAND, WHITE = (251, 241, 220), (255, 255, 255)


@pytest.fixture
def game():
    return Path(shutil.copytree(Path(__file__).parents[1] / "stored" / "format-1-finish", "game"))


def last_page(game, lang, *words, **options):
    """The colour of its corner, and where each word lies: from the left and the top, as shares of the page."""
    book = file_of(cardgen.build(game, lang=lang, **options), "rulebook")
    *earlier, (width, height) = page_sizes(book)
    places = [places_of(book, word, len(earlier))[0] for word in words]
    corner = picture_of(book, len(earlier), dpi=36).getpixel((3, 3))
    return corner, *((left / width, bottom / height) for left, _, _, bottom in places)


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
