"""Which keys of game.yaml hold steps, whose values are names and expressions."""

from collections.abc import Sequence

_NOT_STEPS = ("players", "zones", "counters", "words")


def is_in_steps(keys: Sequence[str]) -> bool:
    is_in_a_verb = keys[:2] == ["effects", "verbs"] and keys[3:4] == ["steps"]
    return is_in_a_verb or (keys[0] == "play" and len(keys) > 1 and keys[1] not in _NOT_STEPS)


def is_wording(keys: Sequence[str]) -> bool:
    """Whether it is a text for the players to read."""
    return keys[-1] in ("ask", "say", "take")
