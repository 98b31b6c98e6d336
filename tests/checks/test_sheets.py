"""The sheets check is fed pages that were spoilt after imposition."""

from dataclasses import replace

import pytest

import cardgen
from cardgen.core.units import MM
from cardgen.frames import shifted
from cardgen.layout.renderer import Renderer
from cardgen.pipeline import prepare
from tests.support.games import LAYOUT, make_game, passed


def game(**printing):
    cards = "name,copies\n" + "".join(f"Card {number},2\n" for number in range(8))
    return make_game(cards, back=LAYOUT, print=printing)


def moved(page, by):
    return replace(page, items=(shifted(page.items, by, 0),))


SPOILT = {
    "a sheet is missing": (lambda pages: pages[:2], '0 of 2 copies of "Card 7"'),
    "a sheet is doubled": (lambda pages: pages + pages[:2], '4 of 2 copies of "Card 0"'),
    "backs are swapped": (lambda pages: [pages[0], pages[3], pages[2], pages[1]], "with its own back"),
    "backs are not mirrored": (lambda pages: [pages[0], pages[0], *pages[2:]], "do not belong together"),
    "backs are off by 1 mm": (lambda pages: [pages[0], moved(pages[1], MM), *pages[2:]], "with its own back"),
    "cards leave the paper": (lambda pages: [moved(page, 40 * MM) for page in pages], "runs off the paper"),
    "cards overlap": (lambda pages: [replace(page, items=page.items * 2) for page in pages], "overlap"),
}


@pytest.mark.parametrize("backs", ["none", "duplex", "duplex-short", "fold"])
def test_sound_sheets_pass_with_every_kind_of_back(backs):
    assert passed(cardgen.check(game(backs=backs))).details["checks"][0]["sheets"] == "passed"


@pytest.mark.parametrize("fault", SPOILT)
def test_spoilt_sheets_fail(fault, monkeypatch):
    (spoil, words), printouts = SPOILT[fault], prepare.printouts

    def spoilt(*arguments):
        return [each._replace(pages=spoil(list(each.pages())).__iter__) for each in printouts(*arguments)]

    monkeypatch.setattr(prepare, "printouts", spoilt)
    result = cardgen.check(game(backs="duplex"))
    assert not result.ok
    assert [result.details["checks"][0][part] for part in ("counts", "sheets")] == ["passed", "failed"]
    assert any(words in each.message for each in result.diagnostics)


def test_a_card_that_never_reaches_the_sheets_is_named(monkeypatch):
    pieces = Renderer.pieces
    monkeypatch.setattr(Renderer, "pieces", lambda *given: list(pieces(*given))[1:])
    assert '"Card 0" reaches the sheets 0 times, not 2' in [each.message for each in cardgen.check(game()).diagnostics]
