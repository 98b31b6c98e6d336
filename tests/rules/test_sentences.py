"""Rules read back as plain numbered sentences."""

import pytest

import cardgen
from cardgen.core.diagnostics import Report
from cardgen.project.load import LoadOptions, load_game
from cardgen.project.rules.sentences import numbered, read_back
from cardgen.project.rules.vocabulary import STEP_KINDS, keys_of
from tests.manual.pages import PAGES
from tests.rules.classics import GAMES, classic
from tests.rules.scenes import game
from tests.support.games import coded, file_of, passed, write
from tests.support.pdfs import text_of


def lines_of(folder):
    parts = read_back(load_game(folder / "game.yaml", LoadOptions(), Report()))
    return {name: [line.strip() for line in numbered(sentences)] for name, sentences in parts.items()}


@pytest.mark.parametrize(
    ("step", "sentence"),
    [
        ("{move: 2, from: pile, to: hand}", "Move 2 cards from the pile to your hand."),
        ("{move: 1, from: pile, to: hand, who: next}", "The next player: move a card from the pile to your hand."),
        (
            "{choose: card, from: row, where: card.cost <= life}",
            "Choose a card from the row whose cost is at most your life.",
        ),
        ("{if: not hand, then: {skip: next}}", "If your hand is empty, the next player misses a turn."),
        (
            "{subtract: sum(row.cost), from: others.life}",
            "Subtract the total cost in the row from the other players' life.",
        ),
        (
            "{stop: turn, if: not (pile and life > 2)}",
            "If the pile is empty or your life is not more than 2, end the turn.",
        ),
        ("{do: draw, amount: 2}", "Draw 2 cards."),
        ("{skip: next, say: The next player naps.}", "The next player naps."),
        (
            "{add: row | selectattr('cost') | list | length, to: pot}",
            "Add “row | selectattr('cost') | list | length” to the pot.",
        ),
    ],
)
def test_a_step(step, sentence):
    assert lines_of(game(f"turn: [{step}]", effects="common: [draw]"))["turn"] == [f"1. {sentence}"]


@pytest.mark.parametrize("name", [path.stem for path in sorted(GAMES.glob("*.yaml"))])
def test_a_whole_game_has_words_for_everything(name):
    parts = lines_of(classic(name))
    assert {"setup", "turn", "end"} <= parts.keys()
    for line in (line for lines in parts.values() for line in lines):
        assert line.endswith((".", ":"))
        assert not {*"{}[]=<>|_"} & {*line}


def test_check_prints_them_and_a_rulebook_too():
    play = """
    turn: [{each: everyone, steps: [{play: hand, to: row}, {play: pile, to: row, say: Play the *whole* pile.}]}]
    words: {Play the *whole* pile.: {de: Spiele den Stapel.}}
    """
    folder = game(play, rulebook="rules.md")
    write(folder / "rules.md", "# Rules\n\n{{ rules() }}\n\nThat is all.")
    result = passed(cardgen.check(folder, games=2, sentences=True))
    turn = ["1. Each player in turn does this:", "  1.1. Play your hand to the row.", "  1.2. Play the *whole* pile."]
    assert result.details["checks"][0]["sentences"]["turn"] == turn
    assert result.summary[result.summary.index("On your turn") + 1] == f"  {turn[0]}"
    book = " ".join(text_of(file_of(cardgen.build(folder), "rulebook")).split())
    assert "On your turn 1. Each player in turn does this: 1. Play your hand to the row. 2. Play the *whole*" in book

    folder = game(play, rulebook={"text": {"en": "rules.md", "de": "rules.md"}}, languages=["en", "de"])
    write(folder / "rules.md", "# Rules\n\n{{ rules('turn') }}")
    result = cardgen.build(folder, lang="de")
    assert "Spiele den Stapel." in text_of(file_of(result, "rulebook"))
    assert any("the rules have 2 sentences" in fault.message for fault in coded(result, "untranslated"))


def test_the_manual_has_every_step_and_key():
    keys = {key for kind in STEP_KINDS for key in keys_of(kind)}
    assert [key for key in sorted(keys) if f"`{key}`" not in PAGES["rules"] and f"{key}: " not in PAGES["rules"]] == []
