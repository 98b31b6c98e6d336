import json
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardgen
from cardgen.reports.column_counts import chance_of
from tests.support.games import coded, file_of, only_error, passed, write
from tests.support.pdfs import text_of

CARDS = """
    Name;Faction;Cost;Copies
    Owl;Sky;1;4
    Hawk;sky;3;2
    Mole;Earth;2;3
    Wyrm;Earth;X;1
"""


def stats(**options):
    return passed(cardgen.stats(write("cards.csv", CARDS), **options))


def test_a_bare_table_is_counted_by_copies_and_whatever_the_letter_case():
    (entry,) = json.loads(json.dumps(stats().to_json()))["stats"]
    faction, cost = entry["columns"]
    assert (entry["pieces"], entry["designs"], faction["counts"]) == (10, 4, {"Sky": 6, "Earth": 4})
    assert list(cost["counts"].items()) == [("1", 4), ("2", 3), ("3", 2), ("X", 1)]
    assert (cost["mean"], cost["median"], cost["not_numbers"]) == (pytest.approx(16 / 9), 2, 1)
    assert entry["cross_tables"][0]["counts"]["Earth"] == {"1": 0, "2": 3, "3": 0, "X": 1}
    assert entry["averages"][0]["means"] == pytest.approx({"Sky": 10 / 6, "Earth": 2})


@given(st.integers(1, 9), st.data())
def test_the_chance_is_the_share_of_all_possible_hands(pile, data):
    fitting, drawn, least = (data.draw(st.integers(0, pile)) for _ in range(3))
    hands = Counter(sum(card < fitting for card in hand) >= least for hand in combinations(range(pile), drawn))
    assert chance_of(pile, fitting, drawn, least) == Fraction(hands[True], hands.total())


@pytest.mark.parametrize("where", ["card.cost <= 2", "Cost <= 2"])
def test_a_draw_has_its_exact_chance_and_a_cell_that_is_no_number_is_named(where):
    result = stats(where=where, draw=3, at_least=2)
    assert result.details["chance"] == pytest.approx((21 * 3 + 35) / 120)
    assert "Wyrm" in coded(result, "not-a-number")[0].message
    assert "81.7%" in text_of(file_of(result, "report"))


def test_a_deck_is_one_pile_across_its_sets():
    found = passed(cardgen.stats("pets-and-dice", decks=["wildfire"], where="card.hp > 0", draw=1)).details
    assert (found["pile"], found["chance"]) == (40, pytest.approx(27 / 40))


def test_a_misspelt_column_is_named():
    error = only_error(cardgen.stats(write("cards.csv", CARDS), where="card.cots < 2"))
    assert "`cost`" in error.hint.lower()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"draw": 3}, "needs a condition"),
        ({"where": "cost = 2"}, "=="),
        ({"where": "cost == 2", "draw": 11}, "from 10"),
    ],
)
def test_wrong_usage_is_refused(options, words):
    with pytest.raises(cardgen.UsageError, match=words):
        stats(**options)
