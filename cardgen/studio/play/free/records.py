"""The free table as it is saved, and read back into a game that may have changed since."""

from collections import Counter as Tally
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_origin, get_type_hints

from cardgen.engine.arrangement import grouped
from cardgen.studio.answers.free import FreeEvent
from cardgen.studio.play.free.moves import optional, within
from cardgen.studio.play.free.things import Counter, Entry, Sides, Stack, Thing, event, hand_id, new_id
from cardgen.studio.play.tables import Message, Refused, field

_NEW_PILE_GAP = 20


def _damaged() -> Refused:
    return Refused("bad-match", "this saved table is damaged")


def saved_entries(entries: Mapping[str, Entry]) -> dict[str, Any]:
    def saved_stack(stack: Stack) -> dict[str, Any]:
        pieces = [[thing.deck, thing.keys, thing.face, thing.is_up, thing.is_known] for thing in stack.things]
        return {"seat": stack.seat, "x": stack.x, "y": stack.y, "turn": stack.turn, "pieces": pieces}

    stacks = sorted((entry for entry in entries.values() if isinstance(entry, Stack)), key=lambda stack: stack.layer)
    return {
        "stacks": [saved_stack(stack) for stack in stacks],
        "counters": [vars(entry) for entry in entries.values() if isinstance(entry, Counter)],
    }


def saved_list(record: Message, name: str, shape: Any) -> list[Any]:
    """A list of the record, each of whose items must have the keys of the typed dictionary `shape`."""
    hints = get_type_hints(shape)
    kinds = {key: list if get_origin(hint) is list else hint for key, hint in hints.items()}
    items = field(record, name, list)
    for item in items:
        if not isinstance(item, dict) or not all(isinstance(item.get(key, ...), kind) for key, kind in kinds.items()):
            raise _damaged()
    return items


def _thing(saved: object) -> Thing:
    match saved:
        case [str(deck), list(keys), int(face), bool(is_up), bool(is_known)] if 0 <= face < len(keys):
            return Thing(deck, tuple(map(str, keys)), face, is_up, is_known)
    raise _damaged()


def read_entries(record: Message, fresh: Mapping[str, Entry], sides: Sides) -> tuple[dict[str, Entry], list[FreeEvent]]:
    """`fresh` is a new deal of today's game. Pieces that it lacks leave the table, and its new ones are laid beside."""
    todays = [thing for entry in fresh.values() if isinstance(entry, Stack) for thing in entry.things]
    unplaced, removed = Tally((thing.deck, thing.keys) for thing in todays), 0

    def claim(thing: Thing) -> bool:
        unplaced[thing.deck, thing.keys] -= 1
        return unplaced[thing.deck, thing.keys] >= 0

    hands = {name: entry for name, entry in fresh.items() if isinstance(entry, Stack) and entry.seat is not None}
    stacks = {name: replace(hand, things=()) for name, hand in hands.items()}
    for layer, saved in enumerate(field(record, "stacks", list)):
        pieces = field(saved, "pieces", list)
        things, seat = tuple(filter(claim, map(_thing, pieces))), optional(saved, "seat", int)
        removed += len(pieces) - len(things)
        x, y, turn = (within(field(saved, key, int)) for key in ("x", "y", "turn"))
        if seat is not None and (hand_id(seat) not in hands or stacks[hand_id(seat)].things):
            raise _damaged()
        if things:
            stacks[new_id() if seat is None else hand_id(seat)] = Stack(things, x, y, turn, layer, seat=seat)
    added = [thing.lying(is_up=True) for thing in sorted(todays, key=lambda thing: thing.keys) if claim(thing)]
    entries: dict[str, Entry] = {**stacks, **_beside(stacks, added, sides)}
    for saved in field(record, "counters", list):
        entries[new_id()] = Counter(
            field(saved, "title", str), optional(saved, "seat", int), field(saved, "value", int)
        )
    return entries, [event(what, count=count) for what, count in (("removed", removed), ("added", len(added))) if count]


def _beside(stacks: Mapping[str, Stack], things: list[Thing], sides: Sides) -> dict[str, Stack]:
    lying = [stack for stack in stacks.values() if stack.seat is None]
    right = max((stack.x + max(sides.showing(stack.things[-1])["size"]) / 2 for stack in lying), default=0)
    y, piles = min((stack.y for stack in lying), default=0), {}
    for pile in grouped(things, sides.likeness):
        width = sides.face(pile[-1])["size"][0]
        piles[new_id()] = Stack(pile, round(right + _NEW_PILE_GAP + width / 2), y)
        right += _NEW_PILE_GAP + width
    return piles
