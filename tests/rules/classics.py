"""Well-known games, written as data, in a folder with a pack of playing cards."""

from pathlib import Path

from cardgen.core.diagnostics import Report
from cardgen.engine.data_rules.rules import DataRules
from cardgen.engine.inventory import inventory_of
from cardgen.project.load import LoadOptions, load_game
from tests.support.games import write

GAMES = Path(__file__).with_name("games")
SUITS = ("clubs", "diamonds", "hearts", "spades")
_EFFECTS = {2: "penalty", 8: "wild", 12: "skip", 14: "reverse"}


def number_of(card):
    """As OpenSpiel numbers the pack."""
    return (card["rank"] - 2) * 4 + SUITS.index(card["suit"])


def _penalty(name, suit, rank):
    if name == "hearts":
        return 13 if (suit, rank) == ("spades", 12) else int(suit == "hearts")
    # OpenSpiel charges a pip card by its number in the pack, where its own description says by its face value.
    return 50 if rank == 8 else 10 if rank > 10 else number_of({"suit": suit, "rank": rank}) + 2


def classic(name, text=None):
    effects = _EFFECTS if name == "crazy_eights" else {}
    rows = [
        f"{rank} of {suit},{suit},{rank},{_penalty(name, suit, rank)},{effects.get(rank, '')}"
        for suit in SUITS
        for rank in range(2, 15)
    ]
    write(f"{name}/pack.csv", "\n".join(["name,suit,rank,penalty,does", *rows]))
    return write(f"{name}/game.yaml", text or (GAMES / f"{name}.yaml").read_text("utf-8")).parent


def rules_of(folder, kind=DataRules):
    report = Report()
    game = load_game(folder / "game.yaml", LoadOptions(), report)
    assert not report.errors, [str(fault) for fault in report]
    return kind(inventory_of(game))
