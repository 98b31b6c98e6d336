"""The commands share one pipeline, and so agree about a game."""

from functools import partial

import pytest

import cardgen
from cardgen.core.resources import bundled_root
from tests.support.games import coded, layout_of, make_game, only_error, passed, write

COMMANDS = {
    "build": cardgen.build,
    "check": cardgen.check,
    "proof": cardgen.proof,
    "printed": cardgen.printed,
    "shop": partial(cardgen.export_game, to="makeplayingcards"),
    "png": partial(cardgen.export_game, to="png"),
}


def severities(code):
    found = {name: coded(command("game"), code) for name, command in COMMANDS.items()}
    return {name: each[0].severity for name, each in found.items() if each}


def test_a_game_with_nothing_to_print_fails_everywhere():
    make_game("name,copies\nOwl,0\n", units={"expect": {"total": 0}})
    assert severities("no-cards") == dict.fromkeys(COMMANDS, "error")


def test_a_shop_export_needs_all_that_the_counts_check_does():
    write("game/book.md", "{{ card('Nobody').name }}")
    make_game(rulebook="book.md")
    assert cardgen.check("game").details["checks"][0]["counts"] == "failed"
    assert severities("unknown-card") == dict.fromkeys(("build", "check", "shop"), "error")


def test_a_miscount_stops_only_what_promises_a_whole_game():
    make_game(units={"expect": {"total": 2}})
    mild = dict.fromkeys(("build", "proof", "png"), "warning")
    assert severities("incomplete-set") == {"check": "error", "shop": "error", **mild}


def test_a_piece_too_large_for_the_paper_still_goes_to_a_shop():
    make_game(layout=layout_of((400, 400), ground={"shape": "rect", "fill": "teal"}))
    assert only_error(cardgen.check("game")).code == "does-not-fit"
    assert passed(cardgen.export_game("game", to="pdfx4")).diagnostics == ()


def test_the_first_run_has_one_note():
    (note,) = passed(cardgen.build(lang="en")).diagnostics
    assert (note.severity, note.code, note.file) == ("note", "placeholder-art", None)


@pytest.mark.parametrize("inside_the_installation", [False, True])
def test_a_bundled_file_is_named_by_its_game(inside_the_installation, monkeypatch, here):
    if inside_the_installation:
        monkeypatch.chdir(bundled_root())
    result = cardgen.export_game("crossroads", to="pdfx4", lang="en", out=here)
    assert only_error(result).file == "crossroads/contracts.csv"


def test_a_bundled_layout_is_named_as_cardgens():
    result = cardgen.build(make_game("name\nOwl\n", units={"layout": "playing-card"}))
    assert {each.file for each in coded(result, "unknown-field")} == {"cardgen/layouts/playing-card.yaml"}
