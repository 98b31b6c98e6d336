"""The rules as sentences, cells of effects, maps, findings, and a whole game that is made in the page."""

from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

import cardgen
from cardgen.project.rules.vocabulary import STEP_KINDS
from cardgen.studio.downloading import failed_fetches
from cardgen.studio.effects_cell import effects_cell
from cardgen.studio.findings import playtest_findings, stats_findings
from cardgen.studio.maps import map_of
from cardgen.studio.rules_offer import rules_offer
from cardgen.studio.usual_printing import usual_printing
from tests.studio.driving import cell, keys, paste, press, saved_rows, show
from tests.studio.without_a_browser import Studio, text
from tests.support.browser import settled
from tests.support.games import layout_of, make_game, write
from tests.support.sheets_server import sheets_server

TRICKS = {
    "players": [2],
    "zones": {"hand": {"per_player": True}, "table": {}, "won": {"per_player": True}},
    "setup": [{"move": 1, "from": "units", "to": "hand"}],
    "turn": [
        {"choose": "card", "from": "hand", "where": "card.suit in next.hand.suit or 'hand' != card.name"},
        {"play": "card", "to": "table"},
        {"trick": "table", "to": "won", "if": "count(table) == 2"},
        {"tell": "A hand of {count(hand)}"},
    ],
    "end": {"when": "not everyone.hand", "most": "sum(won.rank)"},
}


def test_the_rules_follow_a_zone_and_a_column_and_every_kind_of_step_is_on_offer():
    make_game("name,suit,rank\nOwl,air,1\nBat,air,2\n", play=TRICKS)
    studio = Studio("game/game.yaml")
    studio.rename("play", "zones", "hand", to="my cards")
    studio.do("rename_column", set="units", column="suit", heading="Home")
    play = yaml.safe_load(text("game/game.yaml"))["play"]
    assert play["turn"][0]["where"] == "card.home in next.my_cards.home or 'hand' != card.name"
    assert (play["turn"][2]["suit"], play["turn"][3]["tell"]) == ("card.home", "A hand of {count(my_cards)}")
    offer = rules_offer(studio.game.snapshot())
    assert {kind["name"] for kind in offer["kinds"]} >= {*STEP_KINDS}
    assert offer["words"]["count(table) == 2"]["condition"] == "the number of cards in the table is 2"
    assert [term["words"] for term in offer["terms"] if "“" in term["words"]] == []


@pytest.mark.parametrize(
    ("picked", "typed", "sentence"),
    [
        ("{do: hit, amount: 2}, {do: hit, amount: 1, if: night}", "hit 2, night: hit 1", "Hit 2. At night, hit 1."),
        ("{do: swap, last: 3}", "{do: swap, last: 3}", "Swap /3."),
    ],
)
def test_effects_are_saved_without_braces_only_where_that_means_the_same(picked, typed, sentence):
    verbs = {
        "hit": {"text": "hit **{{ amount }}**.", "takes": ["amount"]},
        "swap": {"text": "swap {{ first }}/{{ last }}.", "takes": ["first?", "last?"]},
    }
    make_game(effects={"verbs": verbs, "conditions": {"night": "At night, {{ sentence }}"}})
    found = effects_cell(Studio("game/game.yaml").game.snapshot().game, picked)
    assert (found["text"], found["sentence"]) == (typed, sentence)


def test_painting_a_map_changes_only_the_cells_that_differ():
    grid = {"map": "map.csv", "cells": "land.csv", "grid": {"land": {"shape": "piece", "fill": "{{ cell.colour }}"}}}
    make_game(layout=layout_of(chart=grid))
    write("game/map.csv", 'w;"w";g\r\ng;-;w\r\n')
    write("game/land.csv", "sign,colour\nw,blue\ng,green\n")
    studio = Studio("game/game.yaml")
    was = map_of(studio.game.snapshot(), "units", "face", ["chart"])
    painted = {**was, "rows": [["r", "w"], ["g", "-"], ["g", "g"]], "kinds": [*was["kinds"], ["r", "red"]]}
    studio.face("paint_map", path=["chart"], painted=painted, was=was)
    assert Path("game/map.csv").read_bytes() == b'r;"w"\r\ng;-\r\ng;g\r\n'
    assert text("game/land.csv").endswith("g,green\nr,red\n")


def test_the_counts_give_the_chance_of_a_draw():
    make_game("name,cost,copies\nOwl,1,1\nFox,3,3\n")
    found = stats_findings(Studio("game/game.yaml").game.snapshot().game, {"where": "card.cost == 1", "draw": "2"})
    assert "is 50.0%" in found["sentences"][1]
    assert [(bar["label"], bar["value"]) for bar in found["charts"][1]["bars"]] == [("1", 1), ("2", 0), ("3", 3)]


def test_the_usual_printing_names_what_the_game_and_its_sets_say():
    make_game(print={"paper": "letter"}, units={"print": {"gap": 4}})
    usual = usual_printing(Studio("game/game.yaml").game.snapshot().game)
    assert (usual["paper"], usual["backs"], usual["gap"]) == (["letter"], ["duplex"], ["0", "4"])


def test_a_failed_fetch_keeps_its_reason_until_the_address_changes():
    with sheets_server() as server:
        make_game(f"name,art\nOwl,{server.url}/gone.png\n", layout_of(art={"image": "{{ card.art }}"}))
        studio = Studio("game/game.yaml")
        job = studio.actions.job(studio.actions.run(studio.game.id, studio.tab, "download", {"art": "on"})["job"])
        job._thread.join()
    studio.actions.dismiss(job.id)
    assert [(fault["column"], "404" in fault["message"]) for fault in failed_fetches(studio.game)] == [("art:en", True)]
    studio.type("Owl", art="owl.png")
    assert failed_fetches(studio.game) == []


def test_a_rulebook_s_pages_follow_its_text_and_then_a_card():
    make_game(rulebook="rules.md")
    write("game/rules.md", "One")
    studio, seen = Studio("game/game.yaml"), set()
    for change in (
        lambda: studio.do("write_rulebook", lang="en", text="{{ show('Owl') }}", was="One"),
        lambda: studio.do("write_rulebook", lang="en", text="See {{ show('Owl') }}", was="{{ show('Owl') }}"),
        lambda: studio.move("title", 2, 30),
    ):
        change()
        seen.add(studio.game.views.papers("en", "rulebook", {})[0].listed[-1]["picture"])
    assert len(seen) == 3


def choose(page, label, option):
    page.get_by_label(label, exact=True).last.select_option(label=option)
    settled(page)


def name_it(page, button, name):
    press(page, button)
    page.get_by_role("dialog").get_by_role("textbox").fill(name)
    keys(page, "Enter")


def test_a_game_is_made_from_nothing_in_the_page(studio):
    with studio() as page:
        page.get_by_label("Title of the new game").fill("Race")
        press(page, "Begin")
        show(page, "Table")
        name_it(page, "Add column", "Does")
        cell(page, "First card", "name").click()
        paste(page, "Breeze\tSail.\t9\nGale\tSail far.\t9")
        press(page, "Change the column Does")
        choose(page, "It holds", "Effects")
        press(page, "Done")
        name_it(page, "Add a set", "Coins")

        show(page, "Rules")
        press(page, "Begin like this")
        press(page, "A turn")
        press(page, "Start the rules")
        choose(page, "Add a step", "If …")
        page.get_by_role("button", name="If:").click()
        choose(page, "Part 1", "that card's Name")
        choose(page, "Link 1", "is")
        choose(page, "Part 2", "a word")
        choose(page, "Part 2: word", "Gale")
        press(page, "Done")
        press(page, "Add this step")
        page.get_by_role("group", name="Then").get_by_label("Add a step").select_option("add")
        choose(page, "Add", "2")
        press(page, "Add this step")
        press(page, "Move step 5 up")
        press(page, "Divide the turn into phases")
        expect(page.get_by_role("group", name="main")).to_contain_text("that card's Name is “Gale”")

        show(page, "Game")
        press(page, "Boxes")
        name_it(page, "Add a box", "main")
        press(page, "Effects")
        choose(page, "Add to Common verbs", "score")
        show(page, "Table")
        choose(page, "Table of", "Cards")
        cell(page, "Gale", "does").dblclick()
        press(page, "Add an effect")
        press(page, "Done")
        expect(cell(page, "Gale", "does")).to_have_text("Score 1 point.")

        show(page, "Rulebook")
        press(page, "Start a rulebook")
        page.get_by_label("Rulebook’s text").click()
        keys(page, "Control+End")
        page.keyboard.type("Mine.")
        press(page, "Components")
        assert text("race/rulebook.md").endswith("who wins.\nMine.\n\n{{ components() }}\n")
        page.route("**/api/rulebook*", lambda route: None)  # So that the page types on without having seen this save.
        write("race/rulebook.md", "Theirs.\n")
        page.get_by_label("Rulebook’s text").fill("Mine again.")
        page.get_by_role("button", name="Save mine").wait_for()
        assert text("race/rulebook.md") == "Theirs.\n"
        page.unroute_all(behavior="ignoreErrors")
        page.reload()
        press(page, "Save mine")
    assert text("race/rulebook.md") == "Mine again."
    assert saved_rows("race/cards.csv")[1] == ["Gale", "Sail far.", "9", "score 1"]
    game = yaml.safe_load(text("race/game.yaml"))
    assert game["play"]["turn"]["main"][3] == {"if": "card.name == 'Gale'", "then": [{"add": 2, "to": "score"}]}
    assert game["boxes"] == {"main": {"holds": ["cards"]}}
    assert cardgen.start_match("race", players=2).view(0)["options"]


def test_a_counter_and_a_colour_are_followed_into_the_cells():
    top = {"palette": {"moss": "#2f5d3a"}, "effects": {"common": ["gain"]}, "play": {"counters": {"coins": {}}}}
    face = layout_of(ground={"shape": "rect", "fill": "{{ card.colour }}"})
    make_game("name,colour,does\nmoss,moss,\n", face, units={"fields": {"does": "effects"}}, **top)
    studio = Studio("game/game.yaml")
    studio.type("moss", does="gain 1 coin, gain 2 coins")
    studio.rename("palette", "moss", to="leaf")
    studio.rename("play", "counters", "coins", to="gold")
    assert saved_rows() == [["moss", "leaf", "gain 1 gold, gain 2 gold"]] and studio.about()["replaced"] == []


def test_a_layout_that_shows_other_pieces_follows_their_names():
    back = layout_of(one={"pieces": ["Owl"], "box": [5, 5, 20, 30]}, all={"pieces": "units", "box": [5, 40, 40, 30]})
    make_game(back=back)
    studio = Studio("game/game.yaml")
    studio.type("Owl", name="Bat")
    studio.rename("sets", "units", to="beasts")
    assert [own["pieces"] for own in yaml.safe_load(text("game/back.yaml"))["elements"].values()] == [["Bat"], "beasts"]


def test_a_tried_change_is_told_in_words():
    cardgen.new("duel", like="duel")
    card = next(Studio("duel/game.yaml").game.snapshot().game.cards())
    found = cardgen.playtest("duel", games=4, tries=[f"{card.key}.cost=9"]).details
    shown = playtest_findings(found)
    assert any(sentence.startswith(f"Setting the cost of “{card.id}” to “9” ") for sentence in shown["sentences"])
    assert "cost=9" not in str(shown)
