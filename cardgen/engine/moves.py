"""The part of the table that moves and shows pieces. Each move changes the state, what the seats know, and the log."""

from collections.abc import Iterable, Sequence

from cardgen.engine.change import payment
from cardgen.engine.choices import Seat
from cardgen.engine.inventory import Piece
from cardgen.engine.state import Zone
from cardgen.engine.table import Chance, RulesError, several
from cardgen.engine.telling import BUYS, LOOKS, PLAYS, SHOWN, SHOWS, SHUFFLED, TellingTable


class PieceMoves(TellingTable):
    _dice: dict[Piece, tuple[Piece, ...]]  # By each of their faces.

    def _leave_hand(self, piece: Piece, hand: Zone, to: Zone) -> None:
        """The others do not see which card is picked from a hand, so what they knew of the hand may no longer hold."""
        knowledge = self._state._knowledge
        known, blind = knowledge.known, self._state._everyone & ~hand._viewers
        if unseeing := blind & ~to._viewers:
            knowledge.mix((piece, *hand), unseeing)
        # To those who now see it, it may be the very copy that they knew to be there.
        surprised = blind & to._viewers & ~known[piece]
        for twin in hand if surprised else ():
            if twin.key == piece.key and (doubting := surprised & known[twin]):
                knowledge.mix((piece, twin), doubting)
                surprised &= ~doubting

    def _arrive(self, piece: Piece, source: Zone | None, to: Zone, is_dealt: bool, quiet: bool = False) -> None:
        state = self._state
        state._places[piece] = to
        if state._counted and piece in state._counted and source is not to:
            state._clear_counters(piece)
        holder = to._holder
        if holder is not None and is_dealt and (source is None or source.owner is None or self._is_new(source, to)):
            self._dealt.append((piece, holder))
            if to.name not in state._hands:
                self._laid_out.append(piece)
        elif (source is None or not source._viewers) and to._viewers:
            self._dealt.append((piece, None))
        if self._keeps_knowledge:
            known = state._knowledge.known
            known[piece] |= to._viewers
            if self._keeps_log:
                state._log.append(move := (piece, source, to, None if quiet else known[piece]))
                if self._narrator and not quiet:
                    self._narrate_moves([move])

    def _is_new(self, source: Zone, to: Zone) -> bool:
        """Whether it comes from another player, or into a hand from a pile. A card that is taken back is not new."""
        if source.owner != to.owner and type(source.owner) is int:
            return True
        return not source._viewers and to._viewers != self._state._everyone

    def move(
        self, piece: Piece, to: Zone, *, at: int | None = None, is_dealt: bool = True, quiet: bool = False
    ) -> None:
        """From wherever it lies to the top of a zone, or to the place `at`, where 0 is the bottom.

        A `quiet` move gets no line in the log, for rules that `tell` of it in their own words.
        """
        state = self._state
        source = state._places.get(piece)
        if source is None:
            self._check_from_box([piece])
            if self._keeps_knowledge:
                state._knowledge.enter((piece,), to._viewers)
        else:
            list.remove(source, piece)
            if self._keeps_knowledge and source and 0 < source._viewers < state._everyone and source is not to:
                self._leave_hand(piece, source, to)
        if at is None:
            list.append(to, piece)
        else:
            list.insert(to, at, piece)
        self._arrive(piece, source, to, is_dealt, quiet)

    def _check_from_box(self, pieces: Sequence[Piece]) -> None:
        for piece in pieces:
            if not isinstance(piece, Piece):
                raise RulesError(f"{piece!r} cannot be moved, as it is no piece")
            if piece in self._dice and any(face in self._state._places for face in self._dice[piece]):
                raise RulesError(f"the die with the face {piece} lies with another face up; move that face")

    def move_all(self, pieces: Iterable[Piece], to: Zone, *, quiet: bool = False) -> None:
        """One after the other, so the last ends on top. A whole zone thus keeps its order."""
        pieces = tuple(pieces)
        if not quiet and self._are_cards_in_box(pieces):
            self._unpack(pieces, to)
        else:
            for piece in pieces:
                self.move(piece, to, quiet=quiet)

    def _are_cards_in_box(self, pieces: Sequence[Piece]) -> bool:
        """Whether they are different pieces, all still in the box, and none is a die."""
        if not pieces or not self._state._places.keys().isdisjoint(pieces):
            return False
        different = set(pieces)
        return len(different) == len(pieces) and self._dice.keys().isdisjoint(different)

    def _unpack(self, pieces: Sequence[Piece], to: Zone) -> None:
        """They come from the box in one go, so a seat that cannot see the zone does not know their order."""
        state = self._state
        self._check_from_box(pieces[:1])
        list.extend(to, pieces)
        state._places.update(dict.fromkeys(pieces, to))
        if to._viewers:
            self._dealt += [(piece, to._holder) for piece in pieces]
            if to._holder is not None and to.name not in state._hands:
                self._laid_out += pieces
        if self._keeps_knowledge:
            state._knowledge.enter(pieces, to._viewers)
        if self._keeps_log:
            state._log += (moves := [(piece, None, to, to._viewers) for piece in pieces])
            if self._narrator:
                self._narrate_moves(moves)

    def play(self, piece: Piece, to: Zone, *, quiet: bool = False) -> None:
        """A move that counts as playing the piece, for the log and the playtest's figures."""
        self._use(piece, to, PLAYS, quiet)
        self.played(piece)
        self.used(piece)

    def buy(self, piece: Piece, to: Zone, *, quiet: bool = False) -> None:
        self._use(piece, to, BUYS, quiet)
        self.bought(piece)

    def _use(self, piece: Piece, to: Zone, words: str, quiet: bool) -> None:
        self.move(piece, to, quiet=quiet)
        if not quiet:
            self.tell(words, Seat(self._actor(piece)), piece)

    def shuffle(self, zone: Zone) -> None:
        pieces = zone[:]
        Chance.shuffle(self.rng, pieces)  # type: ignore[arg-type]
        list.__setitem__(zone, slice(None), pieces)
        if self._keeps_knowledge:
            self._state._knowledge.mix(pieces, ~zone._viewers)
        self.tell(SHUFFLED, zone)

    def draw(
        self, pile: Zone, to: Zone, count: int = 1, *, reshuffle: Zone | None = None, is_dealt: bool = True
    ) -> list[Piece]:
        """From the top, as many as there are. If the pile runs out, `reshuffle` is shuffled to make a new one."""
        drawn: list[Piece] = []
        while len(drawn) < count:
            if not pile:
                if not reshuffle:
                    break
                self.move_all(reshuffle, pile)
                self.shuffle(pile)
            drawn.append(piece := pile[-1])
            if pile._viewers:
                self.move(piece, to, is_dealt=is_dealt)
            else:
                list.append(to, list.pop(pile))
                self._arrive(piece, pile, to, is_dealt)
        return drawn

    def deal(self, pile: Zone, name: str, count: int) -> None:
        """That many to each player's zone of that name, one player after the other."""
        for seat in range(self.players):
            self.draw(pile, self._state.zone(name, seat), count)

    def refill(self, row: Zone, pile: Zone, size: int, *, reshuffle: Zone | None = None) -> list[Piece]:
        return self.draw(pile, row, size - len(row), reshuffle=reshuffle)

    def pass_around(self, name: str, step: int = 1) -> None:
        """Each player's zone of that name goes whole to the next seat, or with -1 to the one before."""
        zones = [self._state.zone(name, seat) for seat in range(self.players)]
        held = [zone[:] for zone in zones]
        for zone in zones:
            list.clear(zone)
        for seat, pieces in enumerate(held):
            list.extend(to := zones[(seat + step) % self.players], pieces)
            for piece in pieces:
                self._arrive(piece, zones[seat], to, True)

    def pay(self, amount: int, purse: Zone, till: Zone, value: str = "value") -> bool:
        """Moves tokens worth that much, by their column `value`, with change. If it cannot, nothing moves.

        Where a shared zone lacks the amount or there is no change, the box has run short.
        """
        if amount < 0:
            raise RulesError(f"{amount} cannot be paid; pay it the other way round")

        def value_of(token: Piece) -> int:
            return int(token.get(value, 1))

        if not (found := payment(amount, purse, till, value_of)):
            lacking = amount - sum(map(value_of, purse))
            if lacking <= 0:
                self.short(f"change in `{(purse if purse.owner is None else till).name}`")
            elif purse.owner is None:
                self.short(f"tokens in `{purse.name}`")
            return False
        for tokens, to in zip(found, (till, purse), strict=True):
            for token in tokens:
                self.move(token, to, is_dealt=False)
                self.used(token)
        return True

    # Showing pieces

    def reveal(self, pieces: Piece | Iterable[Piece]) -> None:
        """Everyone sees them, and knows them until they are shuffled or picked from a hand unseen."""
        self.show(pieces)

    def look_at(self, pieces: Piece | Iterable[Piece], seat: int) -> None:
        self.show(pieces, seat)

    def show(self, pieces: Piece | Iterable[Piece], seat: int | None = None) -> None:
        shown, audience = self._placed(pieces), self._audience(seat)
        for piece in shown:
            self._dealt.append((piece, None))
            if self._keeps_knowledge:
                self._state._knowledge.known[piece] |= audience
        if not shown or not self._keeps_log:
            return
        owner, *other_owners = {self._state._places[piece].owner for piece in shown}
        if seat is not None:
            self.tell(LOOKS, Seat(seat), shown)
        elif type(owner) is int and not other_owners:
            self.tell(SHOWS, Seat(owner), shown)
        else:
            self.tell(SHOWN, shown)

    def forget(self, pieces: Piece | Iterable[Piece]) -> None:
        if not self._keeps_knowledge:
            return
        lost, places = self._placed(pieces), self._state._places
        seeing = 0
        for piece in lost:
            seeing |= places[piece]._viewers
        self._state._knowledge.mix(lost, ~seeing)

    def _placed(self, pieces: Piece | Iterable[Piece]) -> list[Piece]:
        return [piece for piece in several(pieces) if piece in self._state._places]
