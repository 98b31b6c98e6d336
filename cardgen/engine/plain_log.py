"""A log for rules that keep their own state, and so write none. Any choice of theirs may be a secret."""

from cardgen.engine.choices import Seat
from cardgen.engine.inventory import Piece
from cardgen.engine.log import Told, pieces_in
from cardgen.engine.match import Match
from cardgen.engine.views import _Viewer


def choose_and_tell(match: Match, seat: int, index: int, takers: dict[Piece, int]) -> list[Told]:
    """The others are told of a chosen piece only if it came into their sight, left it, or was taken before their eyes.

    `takers` gains the pieces that the seat took from where all could see them.
    """
    choice, seats, dealt_before = match._choice_of(seat), range(match.table.players), len(match.table._dealt)
    assert choice
    option = choice.options[index]
    pieces = pieces_in(option)

    def seen_by_seat() -> list[set[Piece]]:
        return [set(filter(_Viewer(match, other, None).knows, pieces)) for other in seats]

    before = seen_by_seat()
    match.choose(index, seat)
    after = seen_by_seat()
    dealt = {piece for piece, holder in match.table._dealt[dealt_before:] if holder == seat}
    taken = dealt.intersection(*before, *after)
    takers.update(dict.fromkeys(taken, seat))
    witnesses = sum(
        1 << other
        for other in seats
        if other != seat and pieces and set(pieces) == taken | (before[other] ^ after[other])
    )
    known = {piece: (piece in before[seat] | after[seat]) << seat for piece in pieces}
    return [
        Told("{} chooses {}", (Seat(seat), option), known, 1 << seat),
        Told("{} chooses {}", (Seat(seat), pieces), {}, witnesses),
        Told("{} makes a choice", (Seat(seat),), {}, ~(witnesses | 1 << seat)),
    ]
