"""The part of the table that rolls and turns dice."""

from collections.abc import Iterable
from random import Random

from cardgen.engine.choices import Seat
from cardgen.engine.inventory import Piece
from cardgen.engine.table import RulesError, several
from cardgen.engine.telling import COUNTED, ROLLED, TellingTable


class DiceMoves(TellingTable):
    _dice: dict[Piece, tuple[Piece, ...]]  # By each of their faces.

    def turn_die(self, die: Piece, face: str, *, quiet: bool = False) -> Piece:
        """A die lies in a zone as the face that is up. This turns it to the face with that id, and gives that."""
        if not (found := [own for own in self._faces(die) if own.id == face]):
            raise RulesError(f"the die has no face `{face}`")
        self._turn_up(die, found[0])
        if not quiet:
            self.tell(COUNTED, die, found[0])
        return found[0]

    def roll(self, dice: Piece | Iterable[Piece]) -> list[Piece]:
        """Gives the faces that are then up, which lie in the dice's places."""
        faces = []
        for die in list(several(dice)):
            faces.append(face := Random.choice(self.rng, self._faces(die)))
            self._turn_up(die, face)
            self.used(face)
        if faces and self._keeps_log:
            owner = self._state._places[faces[0]].owner
            self.tell(ROLLED, Seat(owner if type(owner) is int else self._state.seat), faces)
        return faces

    def _faces(self, die: Piece) -> tuple[Piece, ...]:
        zone = self._state._places.get(die)
        if die not in self._dice or zone is None or zone._viewers != self._state._everyone:
            raise RulesError(f"{die} is no die that lies in a zone which all can see")
        return self._dice[die]

    def _turn_up(self, die: Piece, face: Piece) -> None:
        state = self._state
        state._places[face] = zone = state._places.pop(die)
        if self._keeps_knowledge:
            state._knowledge.known[face] = state._knowledge.known.pop(die)
        list.__setitem__(zone, zone.index(die), face)
        self._dealt.append((face, None))
