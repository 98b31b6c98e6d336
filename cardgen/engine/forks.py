"""Copies of a match at the same choice, in which what one seat cannot see may be redealt."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from cardgen.engine.choices import Option, renamed
from cardgen.engine.inventory import Piece
from cardgen.engine.state import State
from cardgen.engine.table import Chance

if TYPE_CHECKING:
    from cardgen.engine.match import Match


def _is_plain(value: Any) -> bool:
    """Whether it means the same in any copy of a match."""
    if type(value) in (list, tuple, Option):
        return all(map(_is_plain, value))
    return value is None or isinstance(value, Piece | str | int | float)


def _at_snapshot(match: "Match") -> "Match":
    """A copy as it was before this turn began."""
    state, chance, made, shown = match._snapshot
    fork = object.__new__(type(match))
    fork.rules, fork.seed, fork.state, fork._lang = match.rules, match.seed, match.rules.copy(state), match._lang
    fork.table = match.rules._table(match.table.players, Chance.__new__(Chance), match.table.decks, None)
    fork.table._state, fork.table._keeps_log = fork.state, match.table._keeps_log
    fork.table._shown.update(shown)
    fork.table.rng.setstate(chance)
    fork.table.turns, fork.table.first_seat = match.table.turns, match.table.first_seat
    fork.choices, fork._forkable, fork._open = match.choices[:made], False, ()
    return fork


def _resumed(match: "Match", choices: Sequence[int]) -> "Match":
    match._begin()
    match._advance(None)
    return match.replay(choices)


def _answered(match: "Match") -> list[int]:
    """This turn's choices, but for those of an open `Several` or `Together`."""
    return match.choices[match._snapshot[2] : match._opened_at if match._open else None]


def fork_of(match: "Match", seat: int | None, seed: int) -> "Match":
    if not match._forkable:
        raise ValueError("only a match made with forkable=True can be forked")
    fork = _resumed(_at_snapshot(match), _answered(match))
    for own, part in zip(match._open, fork._open, strict=False):
        for index in own.indices:
            part.pick(index)
    if match._open:
        fork._ask_next(match.choice.seat)
    if seat is not None:
        redeal(fork, seat, seed, match)
    return fork


def redeal(match: "Match", seat: int, seed: int, original: "Match | None" = None) -> None:
    match.table.rng.seed(seed)
    renaming = match.rules._redealt(match.state, match.table, seat)
    _rename(match, seat, renaming, keeps_answers=False)
    if original and renaming and match._asked_seats() not in ([], [seat]):
        _take_options(match, _dealt_otherwise(original, seat, renaming), seat)
    if match._open and not match._ask_next(seat):
        match._advance(match._close())


def _rename(match: "Match", seat: int, renaming: Mapping[Piece, Piece], keeps_answers: bool) -> None:
    """Puts other pieces in the hidden places, and in the options that stand for those places."""
    # Rules that keep their own state may offer a seat what it finds in a pile, and mean that very piece.
    kept = None if isinstance(match.state, State) else seat
    parts = []
    for part in match._open:
        if part.seat != kept:
            fresh = part.offering(renamed(part.options, renaming), renamed(part.asked.about, renaming))
            for index in part.indices if keeps_answers or part.seat == seat else ():
                fresh.pick(index)
            part = fresh
        parts.append(part)
    match._open = parts
    if not (match._open or match.outcome) and match.choice.seat != kept:
        options, about = renamed([list(match.choice.options), match.choice.about], renaming)
        match.choice = match.choice._replace(options=options, about=about)
    match.rules._rename(match.state, seat, renaming)


def _dealt_otherwise(match: "Match", seat: int, renaming: Mapping[Piece, Piece]) -> "Match | None":
    """The last step played again with the redealt pieces, so that the rules themselves work out the options."""
    answered = _answered(match)
    # The rules never met this deal at that point, so it may be one that they cannot play.
    with suppress(Exception):
        other = _at_snapshot(match)
        if not answered:
            match.rules._rename(other.state, seat, renaming)
            return _resumed(other, ())
        _rename(_resumed(other, answered[:-1]), seat, renaming, keeps_answers=True)
        if other._open:
            other._ask_next()
        return other.replay(answered[-1:])
    return None


def _take_options(match: "Match", other: "Match | None", seat: int) -> None:
    """Takes the other seats' options from `other`, if it asks the same questions with every piece in the same place."""
    if not other or other.outcome or list(match.rules.pieces(other.state)) != list(match.rules.pieces(match.state)):
        return
    ours, theirs = ([part.asked for part in own._open] or [own.choice] for own in (match, other))
    if [(own.seat, own.question) for own in ours] != [(own.seat, own.question) for own in theirs]:
        return
    parts = list(match._open)
    for index, asked in enumerate(theirs):
        if asked.seat == seat or not _is_plain(list(asked.options)):
            continue
        if parts:
            parts[index] = parts[index].offering(list(asked.options), parts[index].asked.about)
        else:
            match.choice = match.choice._replace(options=list(asked.options))
    match._open = parts
