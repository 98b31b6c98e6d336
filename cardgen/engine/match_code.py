"""A match of `check` or `playtest` in one word, by which `play --watch` plays it again."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple
from urllib.parse import quote, unquote

from cardgen.core.diagnostics import InputError, quoted
from cardgen.engine.bots import bots_of
from cardgen.engine.match import Match
from cardgen.engine.protocol import Rules

ANY_BOT = "any-bot"  # In a match that tests the rules' conformance, each choice is that of another bot.


def bot_streams(seed: int, players: int) -> list[Random]:
    return [Random(seed * 1009 + seat + 1) for seat in range(players)]


def any_bot(rules: Rules, rng: Random) -> Callable[[Match], int]:
    bots = [bot for name, bot in bots_of(rules).items() if name != "search"]
    return lambda match: rng.choice(bots)(match, rng)


class MatchCode(NamedTuple):
    """It reads like `8127:greedy,random:wildfire,riptide:no-trash`."""

    seed: int
    bots: Sequence[str]
    decks: Sequence[str] = ()
    variants: Sequence[str] = ()

    def __str__(self) -> str:
        lists = (",".join(quote(name, safe="") for name in names) for names in self[1:])
        return ":".join([str(self.seed), *lists]).rstrip(":")

    @classmethod
    def parse(cls, text: str) -> "MatchCode":
        seed, *lists = text.split(":")
        if not (seed.isdecimal() and len(seed) < 30 and 1 <= len(lists) <= 3):
            raise InputError("bad-match", f"{quoted(text)} names no match", "copy it from a check or a playtest")
        return cls(int(seed), *([unquote(name) for name in names.split(",") if name] for names in lists))

    def chooser(self, rules: Rules) -> Callable[[Match], int]:
        """It makes each choice as it was made then."""
        if ANY_BOT in self.bots:
            return any_bot(rules, Random(self.seed))
        known, streams = bots_of(rules), bot_streams(self.seed, len(self.bots))
        return lambda match: known[self.bots[match.choice.seat]](match, streams[match.choice.seat])
