"""Each back lies behind its own face, once the paper has been turned or folded."""

import pytest

import cardgen
from tests.sheets.sheets import numbered, sheets, side
from tests.support.games import coded, file_of, make_game, write
from tests.support.pdfs import page_sizes, page_texts, places_of


def centre(path, text, page):
    ((left, top, right, bottom),) = places_of(path, text, page)
    return (left + right) / 2, (top + bottom) / 2


def is_behind(path, number, page, flip):
    (x, y), (width, height) = centre(path, f"Hc{number:02}H", page), page_sizes(path)[page]
    turned = (width - x, y) if flip == "sideways" else (x, height - y)
    return centre(path, f"Nc{number:02}N", page + (flip != "fold")) == pytest.approx(turned, abs=0.3)


@pytest.mark.parametrize(
    ("options", "on_a_sheet", "flip"),
    [
        ({"backs": "duplex"}, 9, "sideways"),
        ({"backs": "duplex-short"}, 9, "upwards"),
        ({"backs": "duplex", "paper": "letter"}, 9, "sideways"),
        # These pages are landscape, so their long edge is the top.
        ({"backs": "duplex", "gap": 6}, 8, "upwards"),
        ({"backs": "duplex-short", "gap": 6}, 8, "sideways"),
    ],
)
def test_two_sided_sheets_with_a_partial_last_one(options, on_a_sheet, flip):
    path = sheets(13, **options)
    assert len(page_sizes(path)) == 4
    assert [n for n in range(13) if not is_behind(path, n, 2 * (n // on_a_sheet), flip)] == []


def test_gutter_fold_has_four_pairs_on_a_landscape_page():
    path = sheets(5, "poker", backs="fold")
    assert page_sizes(path) == [pytest.approx((297, 210), abs=0.01)] * 2
    assert [n for n in range(5) if not is_behind(path, n, n // 4, "fold")] == []


@pytest.mark.parametrize(("backs", "upside_down"), [("duplex", False), ("duplex-short", True), ("fold", True)])
def test_a_back_is_the_same_way_up_as_its_face(backs, upside_down):
    path = sheets(1, backs=backs)
    page = int(backs != "fold")
    assert (centre(path, "Nc", page) > centre(path, "0N", page)) == upside_down


def test_cards_without_backs_before_cards_with_them():
    folder = make_game(numbered(11), side("H"), side("N"))
    write(folder / "more.csv", numbered(3, start=11))
    sets = {
        "plain": {"cards": "units.csv", "layout": "unit.yaml"},
        "backed": {"cards": "more.csv", "layout": "unit.yaml", "back": "back.yaml"},
    }
    write(folder / "game.yaml", {"sets": sets})
    path = file_of(cardgen.build(folder))
    assert [text.count("Nc") for text in page_texts(path)] == [0, 0, 0, 3]
    assert all(is_behind(path, number, 2, "sideways") for number in (11, 12, 13))


def test_no_backs_are_printed_when_none_are_wanted():
    assert [text.count("Nc") for text in page_texts(sheets(10, backs="none"))] == [0, 0]


@pytest.mark.parametrize("backs", ["duplex", "duplex-short"])
def test_an_offset_moves_only_the_backs(backs):
    def places(**options):
        path = sheets(1, backs=backs, **options)
        return *centre(path, "Hc00H", 0), *centre(path, "Nc00N", 1)

    moves = [after - before for after, before in zip(places(back_offset="+3,-1"), places(), strict=True)]
    assert moves == pytest.approx([0, 0, 3, -1], abs=0.01)


def test_a_back_with_rules_is_not_left_out_silently():
    (warning,) = coded(
        cardgen.build("pets-and-dice", lang="en", sets=["aids", "egg-dragons"], backs="none"), "back-left-out"
    )
    assert "`aids`" in warning.message
