"""`check` is proved by spoiling a copy of the game, one change at a time."""

import re

import pytest
import yaml

import cardgen
from cardgen.checks import play
from cardgen.core.diagnostics import Report
from cardgen.core.resources import bundled
from cardgen.engine.conformance import check_conformance
from cardgen.games.crossroads import Crossroads
from cardgen.project.load import LoadOptions, load_game
from tests.games.crossroads.scenes import box_of
from tests.support.games import coded, copy_of, edit, file_of, only_error, passed, write
from tests.support.pdfs import text_of

VARIANTS = (*box_of("draft3").variants, None)


def bare_copy(*without):
    """In English and with no rulebook, which would report a missing card too and take longer."""
    game = copy_of("crossroads")
    spec = yaml.safe_load((game / "game.yaml").read_text("utf-8"))
    for key in ("rulebook", "variants", "boxes", *without):
        for holder in (spec, spec["sets"], *spec["sets"].values()):
            holder.pop(key, None)
    write(game / "game.yaml", spec)
    return game


def drop_rows(path, pattern):
    write(path, re.sub(rf"(?m)^{pattern},.*\n", "", path.read_text("utf-8")))


def errors(result):
    assert not result.ok
    return "\n".join(each.message for each in result.diagnostics if each.severity == "error")


def test_the_game_as_bundled_passes_all_three_checks():
    result = passed(cardgen.check("crossroads"))
    (verdict,) = result.details["checks"]
    assert [verdict[part] for part in ("counts", "sheets", "play")] == ["passed"] * 3
    assert [(each.set, each.designs, each.pieces) for each in result.sets] == [
        ("numbers", 6, 36),
        ("contracts", 9, 9),
        ("aids", 1, 5),
    ]


def test_the_designers_draft_has_7_of_9_contracts(without_conformance):
    game = copy_of("crossroads")
    drop_rows(game / "contracts.csv", "c[89]")
    found = errors(result := cardgen.check(game))
    assert all(words in found for words in ("has 7 of 9", "0 of 1 with number 8", "0 of 1 with number 9"))
    assert "7 of 9" in result.summary[1]


@pytest.mark.parametrize("number", range(1, 10))
def test_a_removed_contract_is_named(number, without_conformance):
    game = bare_copy("rules")
    drop_rows(game / "contracts.csv", f"c{number}")
    assert f"`contracts` has 0 of 1 with number {number}" in errors(cardgen.check(game))


@pytest.mark.parametrize(("number", "copies"), {3: 7, 4: 7, 5: 6, 6: 6, 7: 5, 8: 5}.items())
def test_a_removed_number_card_is_named(number, copies, without_conformance):
    table = bare_copy("rules") / "numbers.csv"
    write(table, re.sub(rf"(?m)^(n{number},.*),\d$", rf"\1,{copies - 1}", table.read_text("utf-8")))
    assert f"`numbers` has {copies - 1} of {copies} with number {number}" in errors(cardgen.check(table.parent))


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("aids.csv", ",5", ",4", "`aids` has 4 of 5"),
        ("numbers.csv", "bolt,5", "bolt,6", '6 of 5 with number 7 ("Rock")'),
        ("numbers.csv", "n8,", "n9,9,Metal,メタル,#555555,flame,1\nn8,", '1 of 0 with number 9 ("Metal")'),
        ("contracts.csv", "c2,", "c0,2,Encore,再演,hand,trim-hand,no,🎤,,,\nc2,", '2 of 1 with number 2 ("Encore"'),
        ("numbers.csv", "n5,5", "n5,2", '6 of 0 with number 2 ("Jazz")'),
        ("contracts.csv", "c4,4", "c4,5", '2 of 1 with number 5 ("Nine Lives"'),
        ("contracts.csv", "extra-draw", "time-travel", "time-travel"),
    ],
)
def test_an_added_card_a_changed_number_or_an_unknown_skill_is_named(file, old, new, words):
    edit(bare_copy("rules") / file, old, new)
    assert words in errors(cardgen.check("./crossroads"))


def test_a_skill_that_prints_but_that_the_rules_lack_fails_play():
    game = bare_copy()
    for file in ("contracts.csv", "skills.yaml"):
        edit(game / file, "extra-draw", "time-travel")
    error = only_error(cardgen.check(game))
    assert '"Midnight Muse" has the skill `time-travel`, which the rules lack' in error.message
    assert (error.file.endswith("contracts.csv"), error.line) == (True, 4)


def test_play_alone_catches_a_box_without_the_set_of_contracts():
    result = cardgen.check(bare_copy("expect", "contracts"))
    assert "needs 3 contracts" in only_error(result).message
    assert result.details["checks"][0]["play"] == "failed"


@pytest.mark.parametrize(
    ("file", "rows", "words"), [("contracts.csv", r"c\d", "needs 3 contracts"), ("numbers.csv", "n[3-5]", "has 16")]
)
def test_play_alone_catches_too_few_cards(file, rows, words, without_conformance):
    drop_rows(bare_copy("expect") / file, rows)
    result = cardgen.check("./crossroads")
    assert words in coded(result, "play")[0].message
    assert result.details["checks"][0]["play"] == "failed"


def test_play_alone_catches_a_card_that_can_never_be_released(without_conformance):
    edit(bare_copy("expect") / "numbers.csv", "n8,", "n20,20,Opera,オペラ,#555555,flame,1\nn8,")
    assert '"Opera" (numbers/n20) was never used' in only_error(cardgen.check("./crossroads", games=600)).message


@pytest.mark.parametrize("variant", sorted(VARIANTS, key=str))
def test_every_variant_conforms_and_reaches_full_coverage(variant):
    report, options = Report(), LoadOptions(variants=(variant,) if variant else ())
    game = load_game(bundled("data", "crossroads", "game.yaml"), options, report)
    validation = play.validate(game, *play.load_series(game, report), play.THOROUGH, report)
    assert (validation.unseen, list(report)) == ({}, [])


def test_the_harness_plays_each_match_to_its_end():
    for seed in range(15):
        check_conformance(Crossroads(box_of()), 3 + seed % 3, seed, transcript=(lines := []))
        assert "the game ends" in lines[-1]


def test_check_counts_the_cards_of_a_variant(without_conformance):
    assert passed(cardgen.check("crossroads", variants="draft3")).sets[0].pieces == 42


def test_build_prints_a_variants_cards_and_words_to_files_of_their_own():
    result = cardgen.build("crossroads", variants="draft3", lang="en")
    path = file_of(result)
    text = text_of(path)
    assert (path.name, result.sets[0].designs, result.sets[0].pieces) == ("crossroads-cards-en-draft3.pdf", 7, 42)
    assert all(words in text for words in ("METAL", "worth 1 more", "Everyone scores", "One per family"))
    assert not any(words in text for words in ("trash", "you die", "kills you"))
    assert "printed for these variants" in text_of(file_of(result, "rulebook"))
    assert sum("validation games played without a fault" in line for line in result.summary) == 1
