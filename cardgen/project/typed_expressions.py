"""An expression in `play` as a designer types it → as the sandbox reads it, and what to say if it cannot."""

import re
from collections.abc import Iterable

from cardgen.core.diagnostics import InputError, quoted
from cardgen.project.conditions import unreadable_hint
from cardgen.project.model import Game

_STRAIGHT_QUOTES = str.maketrans("‘’“”„", '\'\'"""')
_QUOTED = re.compile(r"""('[^']*'|"[^"]*")""")


def names_with_spaces(game: Game) -> list[str]:
    """Longest first, so that `draw pile top` is found before `draw pile`."""
    play = game.spec.play
    headings = (heading for own in game.sets.values() for heading in own.headings.values())
    names = (*play.zones, *play.counters, *play.define, *game.spec.sets, *game.vocabulary.verbs, *headings)
    spaced = {" ".join(name.replace("_", " ").split()) for name in names}
    return sorted((name for name in spaced if re.fullmatch(r"[^\W\d]\w*( \w+)+", name)), key=len, reverse=True)


def tidied(source: str, spaced_names: Iterable[str]) -> str:
    """`Draw Pile AND life` → `Draw_Pile and life`. What stands in quotes stays as it is."""
    has_straight_quotes = "'" in source or '"' in source
    parts = _QUOTED.split(source if has_straight_quotes else source.translate(_STRAIGHT_QUOTES))
    for place in range(0, len(parts), 2):
        for name in spaced_names if " " in parts[place] else ():
            pattern = rf"\b{re.escape(name)}\b"
            parts[place] = re.sub(pattern, lambda found: found[0].replace(" ", "_"), parts[place], flags=re.IGNORECASE)
        parts[place] = re.sub(r"\b(AND|OR|NOT|IN)\b", lambda found: found[0].lower(), parts[place])
    return "".join(parts)


def unreadable(source: str, fault: InputError, example: str) -> InputError:
    if fault.code == "limit":
        return fault
    hint = unreadable_hint(source, example)
    if re.search(r"\b(than|least|most|equals?)\b|\bis\b(?! not)|[≤≥≠]|=>|=<", source):
        hint = "compare with the signs ==, !=, <, <=, > and >="
    # Jinja's own words speak of tokens and of brackets that the designer never typed.
    reason = "" if "token" in fault.message or "unexpected" in fault.message else f": {fault.message}"
    return InputError(fault.code, f"{quoted(source)} cannot be read as an expression{reason}", hint)
