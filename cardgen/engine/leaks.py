"""Checks that a seat's view holds all that it can see, and nothing that it cannot."""

import json
import re
from collections.abc import Sequence
from dataclasses import fields, replace
from random import Random

from cardgen.engine.inventory import Inventory, Piece
from cardgen.engine.log import Told
from cardgen.engine.match import Match
from cardgen.engine.protocol import Rules
from cardgen.engine.state import State
from cardgen.engine.table import RulesError
from cardgen.engine.telling import LOOKS, SHOWN, SHOWS

_MARK = re.compile(r"⟦(\d+)⟧")
_MOST_CHOICES = 243
_LOOKED_AT = {0, 1, 2, 3, 5, 9, 14, 27, 50, 81, 150}


class LeakError(RulesError):
    """A seat can learn what it should not."""


def check_redealt_view(match: Match, seat: int, seed: int) -> None:
    real, imagined = match.view(seat), match.fork(seat, seed).view(seat)
    if parts := [f"`{part}`" for part in real if real[part] != imagined[part]]:
        raise LeakError(f"seat {seat} can tell what is hidden from it: a redeal changes its view's {', '.join(parts)}")


class _MarkedName(str):
    """Equal to the plain name, so rules that compare names play as before. Put into a text, it shows its mark."""

    serial: int

    def __str__(self) -> str:
        return f"{str.__str__(self)}⟦{self.serial}⟧"

    def __format__(self, _spec: str) -> str:
        return str(self)


class _MarkedPiece(Piece):
    __slots__ = ()

    def __repr__(self) -> str:
        return str(self.name)


def _marked(piece: Piece) -> Piece:
    name = _MarkedName(piece.name or piece.id)
    name.serial = piece._serial
    return _MarkedPiece(**{**{own.name: getattr(piece, own.name) for own in fields(piece)}, "name": name})


def _uniquely_named(box: Inventory) -> Inventory:
    marked = {piece: _marked(piece) for piece in box.pieces}
    dice = {name: tuple(tuple(map(marked.__getitem__, die)) for die in own) for name, own in box._dice.items()}
    return replace(box, pieces=tuple(marked.values()), _dice=dice, _play=replace(box._play, names={}))


def _ever_seen(state: State, seat: int) -> set[int]:
    """Worked out from the zones that the pieces have been in, and not from what the engine takes the seat to know."""
    seen = {piece for piece in state._box.pieces if piece not in state._places}
    for event in state._log:
        if not isinstance(event, Told):
            seen.update([event[0]] if event[2]._viewers >> seat & 1 else [])
        elif event.words in (SHOWN, SHOWS) or (event.words == LOOKS and event.values[0] == seat):
            seen.update(event.values[-1])
    faces = (face for dice in state._box._dice.values() for die in dice for face in die)
    return {piece._serial for piece in (*seen, *faces)}


def _check_names(match: Match, seat: int) -> None:
    state, view = match.state, match.view(seat)
    # A question may offer names, as in "guess a card", which tells nothing of where those cards are.
    told = json.dumps({**view, "question": None, "options": None, "picked": None}, ensure_ascii=False)
    named = {int(serial) for serial in _MARK.findall(told)}
    by_serial = {piece._serial: piece for piece in state._box.pieces}
    if unseen := sorted(named - _ever_seen(state, seat)):
        line = next((entry["text"] for entry in view["log"] if f"⟦{unseen[0]}⟧" in entry["text"]), "")
        message = f"seat {seat} is told of {by_serial[unseen[0]]}, which it has never seen"
        advice = f", in “{line}”; give `table.tell` the piece as a value, and not inside its words" if line else ""
        raise LeakError(_MARK.sub("", message + advice))
    for zone in state._zones.values():
        for piece in zone if zone._viewers >> seat & 1 else ():
            if piece._serial not in named:
                raise LeakError(_MARK.sub("", f"seat {seat} can see {piece}, but its view does not name it"))


def check_log(rules: Rules, players: int, seed: int, decks: Sequence[str]) -> None:
    """A redeal leaves the log as it is. So this plays with a name for each piece, and looks for those in the views."""
    match, rng = Match(type(rules)(_uniquely_named(rules.box)), players, seed, decks), Random(seed)
    made = 0
    while not match.outcome and made < _MOST_CHOICES:
        for seat in range(players) if made in _LOOKED_AT else ():
            _check_names(match, seat)
        match.choose(rng.randrange(len(match.choice.options)))
        made += 1
    for seat in range(players):
        _check_names(match, seat)
