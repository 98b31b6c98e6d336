"""The steps that change counters, pay, and score majorities."""

from itertools import groupby

from cardgen.core.diagnostics import InputError
from cardgen.engine.change import payment
from cardgen.engine.data_rules.doing import Doing
from cardgen.engine.data_rules.values import as_number, as_whole_number, stored
from cardgen.engine.inventory import Piece
from cardgen.engine.state import Zone
from cardgen.engine.zone_plan import Owner

_LARGEST = 10**12
_COST_HINT = "offer only what a player can pay for, as with `where: card.cost <= coins`"


def _number_in(doing: Doing, name: str, owner: Owner) -> int:
    value = doing.state.count(name, owner)
    if type(value) is not int:
        raise InputError("bad-step", f"`{name}` holds {value}, which is no number", "use `set` to change it")
    return value


def _within_bounds(name: str, value: int) -> int:
    if abs(value) > _LARGEST:
        raise InputError("limit", f"`{name}` has passed {_LARGEST:,}", "look for a step that makes it grow for ever")
    return value


def _change(doing: Doing, key: str, amount: int) -> None:
    name, lasting = doing.named_place(key).name, doing.runner.lasting
    for owner in doing.owners(key):
        _within_bounds(name, _number_in(doing, name, owner) + amount)
        if lasting is None:
            doing.table.add(name, amount, owner)
        else:
            lasting[name, owner] = lasting.get((name, owner), 0) + amount


def add(doing: Doing) -> None:
    _change(doing, "to", as_whole_number(doing.score("add"), doing.step.formulas["add"].source))


def subtract(doing: Doing) -> None:
    _change(doing, "from", -as_whole_number(doing.score("subtract"), doing.step.formulas["subtract"].source))


def set_counter(doing: Doing) -> None:
    """A counter may also hold a word or a player. What lasting effects add stays on top of a number."""
    name, value = doing.named_place("set").name, doing.score("to")
    kept = stored(value)
    if isinstance(kept, Piece | list):
        hint = "keep a card in a zone, or set the counter to one of its cells, such as card.suit"
        raise InputError("bad-step", f"the counter `{name}` cannot hold a card or a list", hint)
    is_number = kept is value and (not isinstance(value, str) or not value or hasattr(value, "number"))
    for owner in doing.owners("set"):
        if is_number:
            number = _within_bounds(name, as_whole_number(value, doing.step.formulas["to"].source))
            kept = number + doing.progress.bonuses.get((name, owner), 0)
        doing.table.set_count(name, kept, owner)


def _value_of(token: Piece) -> int:
    return int(token.get("value", 1))


def _trade_up(doing: Doing, *zones: Zone) -> None:
    """When the bank has no change, each player swaps their small tokens for large ones, as people would."""
    banks, own = [zone for zone in zones if zone.owner is None], [zone for zone in zones if type(zone.owner) is int]
    for seat in range(doing.state.players) if banks and own else ():
        bank, purse = banks[0], doing.state.zone(own[0].name, seat)
        fewest = payment(sum(map(_value_of, purse)), [*bank, *purse], (), _value_of)
        if fewest and len(fewest[0]) < len(purse):
            doing.table.move_all([token for token in purse if token not in fewest[0]], bank)
            doing.table.move_all([token for token in fewest[0] if token not in purse], purse)


def pay(doing: Doing) -> None:
    amount, (kind, name) = max(doing.number("pay"), 0), doing.named_place("from")
    doing.table._asked = doing.me
    if kind == "zone":
        purse, till = doing.zone("from"), doing.zone("to")
        held = sum(map(_value_of, purse))
        if held >= amount and not payment(amount, purse, till, _value_of):
            _trade_up(doing, purse, till)
        # Where a shared zone lacks tokens, or there is no change, the table notes that the box has run short.
        if not doing.table.pay(amount, purse, till) and held < amount and purse.owner is not None:
            raise InputError("bad-step", f"{amount} must be paid from `{name}`, which holds {held}", _COST_HINT)
        return
    if (held := _number_in(doing, name, doing.owner("from"))) < amount:
        raise InputError("bad-step", f"{amount} must be paid from `{name}`, which holds {held}", _COST_HINT)
    _change(doing, "from", -amount)
    if "to" in doing.step.places:
        _change(doing, "to", amount)


def majority(doing: Doing) -> None:
    """A player with none takes no place. Tied players take up as many places as there are of them."""
    step, seats = doing.step, doing.progress.in_game()
    held = {seat: as_number(doing.by(seat).score("majority"), step.formulas["majority"].source) for seat in seats}
    prizes = [
        as_whole_number(doing.evaluator.value(own, doing.me, doing.names), own.source) for own in step.lists["gives"]
    ]
    for _, group in groupby(sorted(filter(held.get, seats), key=held.__getitem__, reverse=True), held.get):
        tied = list(group)
        won, prizes = prizes[: len(tied)] or [0], prizes[len(tied) :]
        ties = step.words.get("ties", "a share") if len(tied) > 1 else "it all"
        amount = {"a share": sum(won) // len(tied), "it all": won[0], "nothing": 0}[ties]
        for seat in tied:
            _change(doing.by(seat), "to", amount)
