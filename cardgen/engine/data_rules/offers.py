"""A step `choose` → the options that one player has."""

from collections.abc import Callable, Hashable
from itertools import combinations, compress
from math import comb
from typing import Any

from cardgen.core import limits
from cardgen.engine.choices import DONE, Choice, Option, Seat, Several
from cardgen.engine.data_rules.doing import Doing
from cardgen.engine.inventory import Piece
from cardgen.project.rules.program import RuleStep

PASS = Option("pass")
_WITH_THING = "{}: {}"
QUESTIONS = {
    "card": "Choose a card",
    "cards": "Choose cards",
    "player": "Choose a player",
    "number": "Choose a number",
    "value": "Choose one",
    "action": "Choose an action",
}


def chosen_kind(step: RuleStep) -> str:
    return step.words.get("choose", "action")


def _likeness(doing: Doing) -> Callable[[Piece], Hashable]:
    """Copies that lie in one zone are the same choice, unless counters or attached cards tell them apart."""
    state = doing.state
    counters = [name for name, kind in state._counter_kinds.items() if kind.per_piece]
    zones = [name for name, kind in state._zone_kinds.items() if kind.per_piece]

    def likeness(piece: Piece) -> Hashable:
        if any(state.zone(name, piece) for name in zones):
            return piece
        holder = doing.progress.played_by.get(piece)
        return piece.key, id(state.place_of(piece)), holder, *(state.count(name, piece) for name in counters)

    return likeness


def _candidates(doing: Doing, kind: str) -> list[Any]:
    step, progress = doing.step, doing.progress
    if kind == "card":
        pieces = doing.pieces("from")
        if len({piece.key for piece in pieces}) == len(pieces):
            return pieces
        return list(dict(zip(map(_likeness(doing), pieces), pieces, strict=True)).values())
    if kind == "player":
        others = filter(progress.is_in, progress.around_from(doing.me)[1:])
        return [Seat(seat) for seat in dict.fromkeys(doing.seats("from") if doing.has("from") else others)]
    if kind == "number":
        least, most = doing.number("least"), doing.number("most")
        limits.enforce(most - least + 1, limits.OPTIONS, "options in a choice")
        return list(range(least, most + 1))
    values = [own.constant for own in step.lists["from"]] if "from" in step.lists else doing.things("from")
    return list(dict.fromkeys(values))


def _single_things(doing: Doing) -> list[Any]:
    kind = chosen_kind(doing.step)
    things = doing.fitting(_candidates(doing, kind), kind)
    for condition in doing.step.lists.get("if_able", ()):
        if len(things) > 1:
            things = list(compress(things, doing.values(condition, kind, things))) or things
    return things


def _bounds(doing: Doing, cards: list[Piece]) -> tuple[int, int]:
    """A player who has too few cards chooses all that they have."""
    count = doing.number("count") if doing.has("count") else None
    least = max(doing.number("least") if count is None else count, 0)
    most = max(doing.number("most", len(cards)) if count is None else count, 0)
    return min(least, most) if doing.has("most") else least, most


def _groups(doing: Doing) -> list[list[Piece]]:
    """Every different group of cards that fits. Unlike a plain choice of cards, none is too small or empty."""
    cards = doing.fitting(doing.pieces("from"), "card")
    least, most = _bounds(doing, cards)
    sizes = range(max(least, 1), min(most, len(cards)) + 1)
    limits.enforce(sum(comb(len(cards), size) for size in sizes), limits.OPTIONS, "groups of cards to choose from")
    likeness = _likeness(doing)
    kinds = {piece: likeness(piece) for piece in cards}
    order = list(kinds.values())
    cards.sort(key=lambda piece: order.index(kinds[piece]))
    groups = {tuple(map(kinds.get, group)): list(group) for size in sizes for group in combinations(cards, size)}
    return doing.fitting(list(groups.values()), "cards", "such_that")


def _things(doing: Doing) -> list[Any]:
    return _groups(doing) if chosen_kind(doing.step) == "cards" else _single_things(doing)


def _actions(doing: Doing) -> list[Option]:
    options = []
    for action in doing.step.blocks["options"]:
        own, label = doing.by(doing.task.me, action), action.words["label"]
        if not own.holds("if"):
            continue
        if action.kind == "action":
            options.append(Option(label))
        else:
            options += (
                Option(label, thing) if "{}" in label else Option(_WITH_THING, label, thing) for thing in _things(own)
            )
    return options


def action_of(step: RuleStep, option: Option) -> tuple[RuleStep, Any]:
    """The action that the option belongs to, and the card, player or value that goes with it."""
    label, thing = (option.first, option.second) if option.words == _WITH_THING else (option.words, option.first)
    return next(action for action in step.blocks["options"] if action.words["label"] == label), thing


def is_pass(answer: Any) -> bool:
    """A redeal may rebuild an option, but not one that holds no piece."""
    return answer is PASS or answer is DONE


def offer(doing: Doing) -> Choice | Several | None:
    """None if the player has no option."""
    step, kind = doing.step, chosen_kind(doing.step)
    question, about = doing.text("ask") if "ask" in step.words else (QUESTIONS[kind], None)
    is_optional = step.flags.get("optional", False)
    if kind == "cards" and not doing.has("such_that"):
        cards = doing.fitting(doing.pieces("from"), "card")
        least, most = _bounds(doing, cards)
        if not is_optional or not least:
            return Several(doing.me, question, cards, least, max(most, least), about)
    options: list[Any] = _actions(doing) if kind == "action" else _things(doing)
    if not options:
        return None
    return Choice(
        doing.me, question, [*options, DONE if step.flags.get("again") else PASS] if is_optional else options, about
    )
