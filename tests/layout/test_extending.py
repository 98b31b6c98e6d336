import pytest

from tests.support.cards import Card, build
from tests.support.games import layout_of, only_error, write

RED, BLUE, LIME = (255, 0, 0), (0, 0, 255), (0, 255, 0)


@pytest.fixture(autouse=True)
def parent():
    elements = {
        "ground": {"shape": "rect", "box": [10, 10, 40, 40], "fill": "main"},
        "badge": {"shape": "rect", "box": [10, 10, 10, 10], "fill": "blue"},
        "lines": {"box": [10, 60, 40, 20], "column": {"one": {"text": "One"}, "two": {"text": "Two"}}},
    }
    write("game/parent.yaml", {**layout_of(**elements), "palette": {"main": "red"}})


def child(elements, **keys):
    return Card(elements, layout={"extends": "parent.yaml", **keys})


def test_an_element_keeps_the_settings_that_its_child_leaves_alone():
    assert child({"badge": {"fill": "lime"}}).area("lime") == pytest.approx((10, 10, 20, 20), abs=0.2)


def test_a_childs_palette_recolours_its_parents_elements():
    assert child({}, palette={"main": "lime"}).colour_at(30, 30) == LIME


@pytest.mark.parametrize(("place", "on_top"), [({}, LIME), ({"after": "ground"}, BLUE)])
def test_a_new_element_is_painted_last_or_after_the_one_it_names(place, on_top):
    card = child({"band": {"shape": "rect", "box": [10, 10, 40, 5], "fill": "lime", **place}})
    assert (card.colour_at(12, 12), card.colour_at(30, 12)) == (on_top, LIME)


def test_an_element_can_be_removed():
    assert child({"badge": {"remove": True}}).colour_at(12, 12) == RED


def test_elements_inside_containers_merge_by_id_too():
    column = {"two": {"text": "Deux"}, "half": {"text": "Half", "after": "one"}}
    assert child({"lines": {"column": column}}).lines == ["One", "Half", "Deux"]


@pytest.mark.parametrize("elements", [{"bagde": {"remove": True}}, {"new": {"text": "x", "after": "bagde"}}])
def test_a_misspelt_id_gets_a_suggestion(elements):
    fault = only_error(build(elements, layout={"extends": "parent.yaml"}))
    assert (fault.code, fault.hint) == ("unknown-element", "did you mean `badge`?")
