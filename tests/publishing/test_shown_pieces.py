"""A layout that places other pieces."""

import pytest

import cardgen
from tests.support.games import coded, edit, file_of, layout_of, make_game, only_error, passed, write
from tests.support.pdfs import picture_of, text_of
from tests.support.pictures import area_of, save

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
CARDS = 'name,colour,shows\nOwl,"#f00",\nFox,"#0f0",Owl\n'
CARD = layout_of(
    ground={"shape": "rect", "fill": "{{ card.colour }}"}, name={"text": "{{ card.name }}", "box": [5, 5, 50, 9]}
)
BACK = layout_of(ground={"shape": "rect", "fill": "#00f"})


def with_poster(card=CARD, **element):
    game = make_game(CARDS, card, BACK)
    write(game / "poster.yaml", layout_of((180, 100), hand=element))
    with (game / "game.yaml").open("a") as file:
        file.write("  poster: {cards: [{name: Poster}], layout: poster.yaml}\n")
    return game


def poster(**element):
    return picture_of(file_of(cardgen.build(with_poster(**element), sets=["poster"])), dpi=127)


def size_of(picture, colour):
    left, top, right, bottom = area_of(picture, colour)
    return (right - left) / 5, (bottom - top) / 5


def test_one_piece_fills_its_box_in_proportion_unless_it_is_held_to_life_size():
    assert size_of(poster(pieces="Owl"), RED) == pytest.approx((100 * 63 / 88, 100), abs=0.7)
    assert size_of(poster(pieces="Owl", max_scale=1), RED) == pytest.approx((63, 88), abs=0.7)


def test_a_fan_stays_in_its_box_with_its_last_card_on_top():
    picture = poster(pieces=["Owl", "Fox"], box=[40, 0, 100, 100], spread=20)
    red, green = area_of(picture, RED), area_of(picture, GREEN)
    assert (green[2] - red[0]) / 5 == pytest.approx(100, abs=2)
    assert red[2] - red[0] < green[2] - green[0]


def test_a_pile_of_backs_and_a_row_of_a_set():
    pile = size_of(poster(pieces="Owl", arrange="pile", side="back", count=6, max_scale=1), BLUE)
    assert pile == pytest.approx((63 + 6.9, 88 + 6.9), abs=0.8)
    row = poster(pieces="units", arrange="row")
    assert area_of(row, RED)[2] < area_of(row, GREEN)[0]


def test_a_poster_follows_its_cards_and_a_reprint_says_so():
    game = with_poster(pieces="Owl, Fox")
    passed(cardgen.printed(game))
    edit(game / "units.csv", "#0f0", "#ff0")
    reasons = {piece["name"]: piece["reason"] for piece in passed(cardgen.build(game, changed=True)).details["reasons"]}
    assert reasons == {"Fox": "colour #0f0 → #ff0", "Poster": "a piece that it shows changed"}


def test_a_card_shows_another_of_its_own_layout():
    layout = layout_of(**CARD["elements"], before={"pieces": "{{ card.shows }}", "box": [20, 40, 30, 40]})
    assert text_of(file_of(cardgen.build(make_game(CARDS, layout), cards=["Fox"]))).startswith("Fox Owl")


@pytest.mark.parametrize(
    ("element", "words"),
    [
        ({"pieces": "Owll"}, "there is no card"),
        ({"pieces": "Poster", "side": "back"}, "has no back"),
        ({"pieces": "Poster"}, "shows itself"),
    ],
)
def test_what_cannot_be_shown_is_an_error_at_its_line(element, words):
    error = only_error(cardgen.build(with_poster(**element)))
    assert (words in error.message, error.file) == (True, "game/poster.yaml")


def test_a_picture_that_is_enlarged_too_far_gets_a_warning():
    game = with_poster(layout_of((30, 40), art={"image": "a.png"}), pieces="Owl")
    write(game / "back.yaml", layout_of((30, 40)))
    save(game / "a.png", size=(426, 544))
    assert ["enlarges" in fault.message for fault in coded(cardgen.build(game), "low-resolution")] == [True]
