"""The steps that move, shuffle, show and roll pieces."""

from collections.abc import Sequence
from typing import Any

from cardgen.core.diagnostics import InputError
from cardgen.engine.data_rules.doing import Doing
from cardgen.engine.data_rules.effects import effect_tasks
from cardgen.engine.data_rules.values import Cards, as_number, as_pieces, as_whole_number, flattened
from cardgen.engine.inventory import Piece
from cardgen.engine.state import Zone
from cardgen.project.rules.vocabulary import PLAYED
from cardgen.templates.records import Record

WINS_TRICK = "{} wins the trick"


def _counts_as_use(doing: Doing, piece: Piece, source: Zone | None, to: Zone) -> bool:
    """A token is there to be moved. A card has done its job once a player has gained it, but not by being dealt."""
    if doing.runner.program.set_kinds[piece.set] != "cards":
        return True
    is_gained = to.owner is not None and (source is None or source.owner != to.owner)
    return is_gained and doing.state._zone_kinds[to.name].visible != "owner" and doing.progress.active is not None


def put(doing: Doing, pieces: Sequence[Piece], to: Zone, how: str = "move") -> None:
    """`how` is `move`, `play` or `buy`. Pieces that move together keep their order."""
    state, table, progress = doing.state, doing.table, doing.progress
    is_under = doing.step.words.get("put") == "bottom"
    is_shared_and_open = to.owner is None and state._zone_kinds[to.name].visible == "all"
    table._asked = doing.me
    for piece in reversed(pieces) if is_under else pieces:
        source, holder = state.place_of(piece), doing.evaluator.holder_of(piece)
        if is_shared_and_open:
            progress.played_by[piece] = doing.me if holder is None else holder
        else:
            progress.played_by.pop(piece, None)
        if how == "move":
            table.move(piece, to, at=0 if is_under else None, quiet=source is to)
        else:
            (table.play if how == "play" else table.buy)(piece, to)
            if is_under:
                table.move(piece, to, at=0, quiet=True)
        if how == "buy" or _counts_as_use(doing, piece, source, to):
            table.used(piece)
        if progress.bonuses and source is not to:
            # A piece's counters start again in its new zone, so there is nothing left to take back.
            progress.bonuses = {key: amount for key, amount in progress.bonuses.items() if key[1] is not piece}


def _taken(doing: Doing, pieces: Sequence[Piece], amount: int | None) -> list[Piece]:
    fitting, take = doing.fitting(list(pieces), "card"), doing.step.words.get("take")
    count = len(fitting) if amount is None else min(amount, len(fitting))
    if take == "random":
        return doing.table.rng.sample(fitting, count)
    return fitting[:count] if take == "bottom" else fitting[len(fitting) - count :]


def _refill(doing: Doing, zone: Zone) -> None:
    """The new pile goes under what is left of the old one."""
    state, name = doing.state, doing.runner.program.refills.get(zone.name)
    if name is None:
        return
    is_own = state._zone_kinds[name].per_player
    spare = state.zone(name, (doing.me if zone.owner is None else zone.owner) if is_own else None)
    if spare:
        for piece in spare:
            doing.progress.played_by.pop(piece, None)
        doing.table.move_all(spare, zone)
        doing.table.shuffle(zone)


def _source_of(doing: Doing) -> tuple[Zone | Cards | None, list[Piece]]:
    """The zone or else the set in the box that `from` names, if it is one of those, and its pieces."""
    if (zone := doing.plain_zone("from")) is not None:
        return zone, zone
    value = doing.value("from")
    pieces = as_pieces(value, doing.step.formulas["from"].source)
    if not isinstance(value, Cards):
        return None, pieces
    return value if value.zone is None else value.zone, pieces


def _note_shortage(doing: Doing, source: object, amount: int, found: int) -> None:
    if found < amount and doing.step.flags.get("must", isinstance(source, Cards)):
        typed = doing.step.formulas["from"].source
        where = f" for which `{doing.step.formulas['where'].source}` holds" if doing.has("where") else ""
        doing.table.short(f"pieces in `{getattr(source, 'name', typed)}`{where}, at {doing.step.label}")


def amount_of(doing: Doing) -> int | list[Piece] | None:
    """How many pieces the step takes, with None for all of them, or else the very pieces."""
    if not doing.has(doing.step.kind):
        return None
    value, source = doing.value(doing.step.kind), doing.step.formulas[doing.step.kind].source
    if isinstance(value, list | Record) or (isinstance(value, str) and not value):
        return as_pieces(value, source)
    if not doing.has("from"):
        raise InputError("bad-step", f"`{source}` is a number, and the step does not say from where", "add `from`")
    return max(as_whole_number(value, source), 0)


def move(doing: Doing) -> None:
    """Also plays and buys. The task's data is the amount, if that was worked out before any player took."""
    step = doing.step
    amount = amount_of(doing) if doing.task.data is None else doing.task.data
    to = doing.zone("to") if "to" in step.places and amount != [] else None
    if isinstance(amount, list):
        source, taken = None, doing.fitting(amount, "card")
    else:
        source, pieces = _source_of(doing)
        taken = _taken(doing, pieces, amount)
    if to is not None:
        put(doing, taken, to, step.kind)
    if isinstance(amount, int) and len(taken) < amount:
        if isinstance(source, Zone) and to is not None:
            _refill(doing, source)
            put(doing, more := _taken(doing, source, amount - len(taken)), to, step.kind)
            taken += more
        _note_shortage(doing, source, amount, len(taken))
    if "as" in step.words:
        is_one = step.kind in step.formulas and step.formulas[step.kind].constant == 1
        doing.bind("", taken[0] if is_one and taken else taken)
    if step.kind == "play":
        doing.table._asked = doing.me
        for piece in taken if to is None else ():
            doing.table.played(piece)
            doing.table.used(piece)
        doing.runner.push(effect_tasks(doing.runner, taken, PLAYED, doing.me, doing.task.frame))


def shuffle(doing: Doing) -> None:
    for owner in doing.owners("shuffle"):
        doing.table.shuffle(doing.state.zone(doing.named_place("shuffle").name, owner))


def pass_around(doing: Doing) -> None:
    seats = doing.number("by", 1) * doing.progress.direction
    if seats % doing.state.players:
        doing.table.pass_around(doing.named_place("pass").name, seats)


def show(doing: Doing) -> None:
    pieces = doing.pieces("show")
    for seat in doing.seats("to") if doing.has("to") else [None]:
        doing.table.show(pieces, seat)


def roll(doing: Doing) -> None:
    dice = [piece for piece in doing.pieces("roll") if piece in doing.table._dice]
    doing.table._asked = doing.me
    doing.progress.rename(dict(zip(dice, doing.table.roll(dice), strict=True)))


def trick(doing: Doing) -> None:
    """The first card leads. Of equal cards, the one that was played first wins."""
    cards = list(doing.zone("trick"))
    if not cards:
        raise InputError("bad-step", "the trick has no cards", "let the players play to it first")

    def cells(key: str) -> list[Any]:
        if doing.has(key):
            return doing.values(doing.step.formulas[key], "card", cards)
        return [doing.evaluator.seen(card)[key] for card in cards]

    suits, trumps = cells("suit"), flattened(doing.value("trump")) if doing.has("trump") else []
    strengths = [
        (suit in trumps, suit == suits[0], as_number(rank, "rank"))
        for suit, rank in zip(suits, cells("rank"), strict=True)
    ]
    best = cards[strengths.index(max(strengths))]
    holder = doing.evaluator.holder_of(best)
    winner = doing.by(doing.me if holder is None else holder)
    winner.tell(WINS_TRICK)
    put(winner, cards, winner.zone("to"))
    doing.progress.given_next_turn = winner.me
    doing.runner.push(winner.tasks("then"))
