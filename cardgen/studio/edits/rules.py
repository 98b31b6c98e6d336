"""Gives a game a first set-up and first rules, which already work, for the designer to change."""

from cardgen.core.diagnostics import InputError
from cardgen.core.names import fold
from cardgen.formats.editing.spelling import Plain
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.game_file import game_file
from cardgen.studio.edits.setting_place import put
from cardgen.studio.edits.soundness import staying_sound
from cardgen.studio.problems import Conflict

_ZONES: dict[str, Plain] = {
    "pile": {"visible": "none"},
    "hand": {"per_player": "true", "visible": "owner"},
    "discards": {},
}
_HAND_SIZE = "3"


def _declare(edit: Edit, *zones: str) -> None:
    """Whatever the game has under these names already stays as it is."""
    play = edit.game.spec.play
    if not play.players:
        put(edit, ["play", "players"], ["2", "3", "4"])
    for name in zones:
        if name not in map(fold, play.zones):
            put(edit, ["play", "zones", name], _ZONES[name])


def start_setup(edit: Edit, set: str) -> None:
    """That set is shuffled into a pile, and each player gets a hand."""
    game_file(edit)
    if edit.game.spec.play.setup:
        raise Conflict("the set-up")
    steps: Plain = [
        {"move": "all", "from": set, "to": "pile"},
        {"shuffle": "pile"},
        {"move": _HAND_SIZE, "from": "pile", "to": "hand"},
    ]
    with staying_sound(edit, is_thorough=False):
        _declare(edit, *_ZONES)
        put(edit, ["play", "setup"], steps)


def start_rules(edit: Edit) -> None:
    """A player plays a card, scores a point and draws another, until the hands are empty."""
    game_file(edit)
    play = edit.game.spec.play
    if edit.game.has_rules:
        raise Conflict("the rules")
    if not play.setup:
        raise InputError("bad-setting", "the rules need a set-up that deals the cards", "write the set-up first")
    hands = (str(name) for name, zone in play.zones.items() if zone.per_player)
    piles = (str(name) for name, zone in play.zones.items() if zone.visible == "none" and not zone.lies_on)
    hand, pile = next(hands, "hand"), next(piles, None)
    turn: list[Plain] = [
        {"choose": "card", "from": hand},
        {"play": "card", "to": "discards"},
        {"add": "1", "to": "score"},
    ]
    with staying_sound(edit, is_thorough=False):
        _declare(edit, "discards", *(["hand"] if hand == "hand" else []))
        if "score" not in map(fold, play.counters):
            put(edit, ["play", "counters", "score"], {"per_player": "true"})
        put(edit, ["play", "turn"], [*turn, {"move": "1", "from": pile, "to": hand}] if pile else turn)
        if play.end.when is None:
            put(edit, ["play", "end", "when"], f"not {fold(hand)}")


EDITS = (start_setup, start_rules)
