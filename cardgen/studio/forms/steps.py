"""Which keys of game.yaml hold steps, whose values are names and expressions."""

from collections.abc import Sequence

from cardgen.project.rules.vocabulary import STEP_KINDS, keys_of

_NOT_STEPS = ("players", "zones", "counters", "words", "unplayed")
_KEYS = [entry for kind in STEP_KINDS for entry in keys_of(kind).items()]
_WORDINGS = {name for name, key in _KEYS if key.holds in ("text", "word", "flag", "name", "verb", "timing", "python")}


def is_in_steps(keys: Sequence[str]) -> bool:
    is_in_a_verb = keys[:2] == ["effects", "verbs"] and keys[3:4] == ["steps"]
    return is_in_a_verb or (keys[0] == "play" and len(keys) > 1 and keys[1] not in _NOT_STEPS)


def is_wording(keys: Sequence[str]) -> bool:
    """Whether its value is a text or a fixed word, and no expression."""
    return keys[-1] in _WORDINGS and keys[:2] != ["play", "define"]
