"""Pets & Dice: speed, the soundness of `greedy`, and balance. `python -m tests.benchmarks.pets_play [PART...]`."""

import sys
import tempfile
from operator import itemgetter
from pathlib import Path

import cardgen
from tests.benchmarks import pets_rivals
from tests.benchmarks.measure import command, print_table, python

GAMES, SEED = 1200, 52817  # No tuning has used this seed.
DUELS = 10_008  # As many for each order of each pair of decks.


def played(game="pets-and-dice", **options):
    with tempfile.TemporaryDirectory() as out:
        result = cardgen.playtest(game, **{"seed": SEED, "search_games": 0, **options}, jobs=1, out=out)
    assert result.ok, result.diagnostics
    return result.details


def figure(measure, entry):
    rate, (low, high) = entry["win_rate"], entry["interval"]
    return measure, f"{rate:.1%} ({100 * low:.0f} to {100 * high:.0f})", "", None


def row(measure, entry, least, most):
    target = f"{least} to {most}%" if least else f"{most}% at most"
    return *figure(measure, entry)[:2], target, least <= 100 * entry["win_rate"] <= most


def speed():
    seconds = python("-m", "cardgen", "check", "pets-and-dice").cpu
    yield "`check pets-and-dice`", f"{seconds:.1f} s", "30 s at most", seconds <= 30
    rate = GAMES / command("playtest", "pets-and-dice", "--games", GAMES, "--search-games", 0).cpu
    yield "Two-player `greedy` games a second, start-up included", f"{rate:.0f}", "40 or more", rate >= 40


def rivals():
    with tempfile.TemporaryDirectory() as folder:
        cardgen.new(game := Path(folder, "pets"), like="pets-and-dice")
        (game / "rules.py").write_text(
            "from tests.benchmarks.pets_rivals import WithRivals\nclass Rules(WithRivals): ..."
        )
        text = (game / "game.yaml").read_text("utf-8")
        (game / "game.yaml").write_text(
            text.replace("cardgen.games.pets_and_dice:PetsAndDice", "rules.py:Rules"), "utf-8"
        )
        for name in pets_rivals.HABITS:
            entry = played(game, bots=[name, "greedy"], games=720)["bots"][0]
            yield row(f"`{name}` against `greedy`", entry, 0, 42 if name == "never-awaken" else 55)


def search():
    yield row("`search` against `greedy`", played(bots="search,greedy", games=96)["bots"][0], 0, 65)


def balance():
    found = played(games=DUELS)
    yield from (row(f"`{deck['name']}`, two players", deck, 47, 53) for deck in found["decks"])
    for each in (each for each in found["matchups"] if each["name"] < each["against"]):
        yield row(f"`{each['name']}` against `{each['against']}`", each, 38, 62)
    yield "Turns for each player", f"{found['mean_turns'] / 2:.1f}", "", None
    yield figure("The first player", found["seats"][0])
    within = sum(games for turns, games in found["turns"].items() if int(turns) <= 60) / DUELS
    yield "Duels that end within 60 turns", f"{within:.1%}", "95% or more", within >= 0.95
    pets = [entry for entry in found["usage"] if entry["set"] == "pets"]
    for pet in sorted(pets, key=itemgetter("played"))[:3]:
        yield f"{pet['name']}, deployed on its draws", f"{pet['played']:.0%}", "20% or more", pet["played"] >= 0.2
    yield from (row(f"`{deck['name']}`, four players", deck, 20, 30) for deck in played(games=1920, players=4)["decks"])


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, rivals, search, balance)}
    print_table(each for name in sys.argv[1:] or parts for each in parts[name]())
