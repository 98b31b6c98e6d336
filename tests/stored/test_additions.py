"""More of what users store under format 1. The print records here were written by aa170ea; none of it is edited."""

import shutil
from pathlib import Path

import cardgen
from tests.support.games import coded, edit, file_of, passed
from tests.support.pdfs import page_texts, text_of


def stored(name):
    return Path(shutil.copytree(Path(__file__).with_name(f"format-1-{name}"), name))


def test_a_drawing_is_reprinted_only_if_it_was_drawn_wrongly():
    result = passed(cardgen.build(stored("drawings"), changed=True))
    assert ([each["id"] for each in result.details["pull"]], result.sets[0].pieces) == (["ring"], 1)


def test_a_bare_table_whose_copies_were_missed_lacks_only_those():
    result = passed(cardgen.build(stored("drawings") / "vorrat.csv", changed=True))
    assert (result.details["pull"], result.sets[0].pieces) == ([], 10)


def test_the_keys_for_tables():
    result = cardgen.build(stored("tables"))
    assert ([each.pieces for each in result.sets], result.diagnostics) == ([2, 3], ())


def test_the_keys_that_leave_things_out():
    result = cardgen.build(stored("leaving-out"))
    words = text_of(file_of(result))
    assert ("Blizzard" in words, "#N/A" in words, "strong" in words, result.diagnostics) == (True, False, False, ())


def test_the_keys_for_type_and_finish():
    result = passed(cardgen.build(stored("finish")))
    assert (result.sets[0].pieces, {each.code for each in result.diagnostics}) == (6, {"placeholder-art"})


def test_the_keys_for_a_silhouettes_marks_and_a_shops_die():
    game = stored("marks")
    assert len(page_texts(file_of(cardgen.build(game)))) == 1
    assert coded(passed(cardgen.export_game(game, to=game / "shop.yaml")), "shop-die")


def test_the_keys_for_boards_and_boxes():
    result = passed(cardgen.build(stored("box")))
    assert {"boards", "standees", "boxes"} <= {each.kind for each in result.files}


def test_a_column_of_names_and_cells_that_win_over_the_table_s():
    words = text_of(file_of(passed(cardgen.build(stored("pinned")))))
    assert ("Hoots" in words, "Hunts" in words, "Digs" in words) == (True, False, True)


def test_a_source_and_a_focus_in_a_cell():
    assert passed(cardgen.build(stored("studio"))).sets[0].pieces == 2


def test_the_keys_for_orphans_and_ruby():
    result = cardgen.build(stored("type"))
    assert (result.sets[0].pieces, result.diagnostics) == (2, ())


def test_a_text_is_reprinted_only_if_it_was_set_wrongly():
    """This record was written by cb3f398."""
    result = passed(cardgen.build(stored("lettering"), changed=True))
    assert (sorted(card["id"] for card in result.details["pull"]), result.sets[0].pieces) == (["signs", "vowel"], 2)


def test_a_record_of_cb3f398_asks_once_for_a_blurred_shadow_and_says_why():
    game = stored("shadows")
    (reprint,) = passed(cardgen.build(game, changed=True)).details["reasons"]
    assert reprint["name"] == "Blurred"
    assert reprint["reason"].startswith("blurred shadows are now recorded in another way")
    passed(cardgen.printed(game))
    assert passed(cardgen.build(game, changed=True)).details["reasons"] == []


def test_a_map_with_its_own_first_coordinate_and_emoji_icons():
    result = cardgen.build(stored("map"))
    assert ("1100 1200 1300" in text_of(file_of(result)), result.diagnostics) == (True, ())


def test_the_keys_of_the_declared_table():
    assert passed(cardgen.check(stored("setup"))).details["checks"][0]["setup"] == "passed"


def test_a_starter_that_keeps_its_own_state():
    """`cardgen new` wrote it at cb3f398."""
    verdicts = passed(cardgen.check(stored("own-state"))).details["checks"][0]
    assert (verdicts["setup"], verdicts["play"]) == ("not declared", "passed")


def test_a_release_and_the_keys_for_publishing():
    game = stored("release")
    passed(cardgen.export_game(game, to=game / "shop.yaml", sets=["animals"]))
    assert passed(cardgen.release(game)).summary[0] == "release: version 0.1 was released already"
    edit(game / "game.yaml", '"0.1"', '"0.2"')
    edit(game / "animals.csv", "amount: 1", "amount: 3")
    assert "does (dig), amount: 1 → 3" in file_of(cardgen.release(game), "notes").read_text("utf-8")
    pulled = passed(cardgen.build(game, changed=True, since="0.1")).details["pull"]
    assert [piece["name"] for piece in pulled] == ["Vole", "Box lid"]


def test_copies_from_the_library_a_design_and_a_scene():
    result = passed(cardgen.build(stored("library")))
    assert ["stand-in" in fault.message for fault in result.diagnostics] == [True]
    assert "Fluent Emoji (MIT), game-icons.net (CC BY 3.0)" in text_of(file_of(result))


def test_a_rulebook_without_contents():
    _, text = page_texts(file_of(cardgen.build(stored("leaflet")), "rulebook"))
    assert ("Take turns." in text, "Contents" in text) == (True, False)


def test_rules_as_data_play_as_they_did():
    game = stored("rules")
    assert passed(cardgen.check(game, games=12)).diagnostics == ()
    match = cardgen.start_match(game, players=3, seed=0)
    while not match.outcome:
        match.choose(0)
    scores = [counter["value"] for counter in match.view(0)["counters"] if counter["name"] == "score"]
    assert (match.outcome, scores) == (("finished", (1,), 15), [2, 12, 7])
