"""Who sits where, as the host's page or a saved match gives it, checked against what the game offers."""

import unicodedata
from collections.abc import Sequence

from cardgen.core import limits
from cardgen.core.diagnostics import listed, quoted
from cardgen.studio.answers.play import SeatSetup, Setup, TableOffer
from cardgen.studio.play.tables import Message, Refused, field

_PLAYERS = ("here", "link", "bot")
_TURNS_TEXT_ROUND = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def player_name(typed: str) -> str:
    """Without the characters that would break a line of the log, or turn it round."""
    if len(typed) > limits.PLAYER_NAME_LENGTH:
        raise Refused("limit", f"a name may have at most {limits.PLAYER_NAME_LENGTH} characters")
    kept = (
        letter
        for letter in " ".join(typed.split())
        if unicodedata.category(letter) not in ("Cc", "Cs")
        and unicodedata.bidirectional(letter) not in _TURNS_TEXT_ROUND
    )
    return "".join(kept)


def _seat(given: Message) -> SeatSetup:
    player = field(given, "player", str)
    if player not in _PLAYERS:
        raise Refused("bad-message", f"a seat is one of {listed(_PLAYERS)}")
    bot = field(given, "bot", str) if player == "bot" else ""
    return {
        "player": player,
        "bot": bot,
        "name": player_name(field(given, "name", str)),
        "deck": field(given, "deck", str),
    }


def read_setup(given: Message) -> Setup:
    seats = field(given, "seats", list)
    if len(seats) > limits.SEATS:
        raise Refused("limit", f"a table has at most {limits.SEATS} seats")
    return {
        "kind": field(given, "kind", str),
        "lang": field(given, "lang", str),
        "variants": [str(name) for name in field(given, "variants", list)],
        "seats": [_seat(seat) for seat in seats],
    }


def check_setup(setup: Setup, offer: TableOffer, decks: Sequence[str]) -> None:
    seats = setup["seats"]
    if len(seats) not in offer["players"]:
        raise Refused("bad-setup", f"this game is for {listed(offer['players'])} players, not {len(seats)}")
    for seat in seats:
        if seat["player"] == "bot" and seat["bot"] not in offer["bots"]:
            raise Refused("bad-setup", f"the game has no bot {quoted(seat['bot'])}")
        if seat["deck"] not in (decks or [""]):
            raise Refused("bad-setup", f"the game has no deck {quoted(seat['deck'])}")
    if len(seats) <= len(decks) and len({seat["deck"] for seat in seats}) < len(seats):
        raise Refused("bad-setup", "the box has one of each deck, so each player needs another")
