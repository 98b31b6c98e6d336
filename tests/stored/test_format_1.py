"""What users stored under format 1 opens whole. The files in `format-1` are never edited."""

import shutil
from pathlib import Path

import pytest

import cardgen
from tests.support.games import edit, file_of, passed
from tests.support.pdfs import page_sizes, text_of


@pytest.fixture(autouse=True)
def stored(monkeypatch):
    shutil.copytree(Path(__file__).with_name("format-1"), "woods")
    monkeypatch.setenv("CARDGEN_SETTINGS", "woods/settings.yaml")


def test_the_game_its_layouts_translations_rulebook_and_the_users_settings():
    result = cardgen.build("woods")
    assert result.diagnostics == ()
    assert "Frost Owl Cost 3 Deal 2 to an enemy. S1" in text_of(file_of(result, lang="en"))
    assert "霜のふくろうコスト3敵に2ダメージ。" in text_of(file_of(result, lang="ja")).replace(" ", "")
    assert "An owl" in text_of(file_of(result, "rulebook"))
    assert text_of(file_of(result, "dice")).count("☂") == 4
    assert page_sizes(file_of(result)) == [pytest.approx((215.9, 279.4), abs=0.01)] * 2


def test_the_print_record_still_knows_every_card():
    result = passed(cardgen.build("woods", changed=True))
    assert (result.files, result.details["pull"]) == ((), [])
    varied = passed(cardgen.build("woods", lang="en", changed=True, variants=["dear"]))
    assert [(each["id"], each["copies"]) for each in varied.details["pull"]] == [("owl", 2)]


def test_a_translation_still_knows_its_source():
    edit("woods/units.csv", "Frost Owl", "Snow Owl")
    assert [each.code for each in cardgen.check("woods").diagnostics] == ["stale-translation"]


def test_the_preset():
    result = cardgen.export_game("woods", to="woods/shop.yaml", lang="en")
    assert page_sizes(file_of(result)) == [pytest.approx((67, 92), abs=0.01)] * 12
