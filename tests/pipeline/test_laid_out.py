"""A print record takes the cards that were laid out for print, wherever it would lay out the same."""

from pathlib import Path

import pytest

import cardgen
from cardgen.layout.renderer import Renderer
from cardgen.pipeline.prepare import GameSource
from tests.support.games import layout_of, make_game, passed
from tests.support.pictures import save


@pytest.fixture
def layouts_made(monkeypatch):
    made, pieces = [], Renderer.pieces
    monkeypatch.setattr(Renderer, "pieces", lambda *given: made.append(1) or pieces(*given))
    return made


@pytest.mark.parametrize(
    ("text", "options", "times"),
    [
        ("{{ game.title }}", {}, 1),
        ("{{ game.name }}", {"low_ink": True, "bleed": 0}, 1),
        ("{{ 'pale' if low_ink }}", {}, 1),
        ("{{ 'pale' if low_ink }}", {"low_ink": True}, 2),
        ("{{ game.title }} {{ game.version }}", {}, 2),
        ("{{ game['ver' ~ 'sion'] }}", {}, 2),
        ("{% set about = game %}{{ about.version }}", {}, 2),
        ("plain", {"bleed": 5}, 2),
    ],
)
def test_the_cards_are_laid_out_again_only_if_they_could_differ(layouts_made, monkeypatch, text, options, times):
    save("game/art/owl.png", size=(630, 480))
    layout = layout_of(art={"image": "owl.png", "box": [0, 40, 63, 48]}, title={"text": text, "box": [5, 5, 50, 10]})
    game = make_game("name\nOwl\n", layout, version="1.2", boxes={"tuck": {"holds": ["units"]}})
    passed(cardgen.build(game, **options))
    layouts_made.clear()
    assert not passed(cardgen.printed(game)).diagnostics
    assert len(layouts_made) == times
    layouts_made.clear()
    assert "nothing has changed" in passed(cardgen.build(game, changed=True, **options)).summary[0]
    assert len(layouts_made) == times

    record = Path("game/printed.json").read_text("utf-8")
    monkeypatch.setattr(GameSource, "with_cards", lambda source, _: source)
    passed(cardgen.printed(game))
    assert Path("game/printed.json").read_text("utf-8") == record
