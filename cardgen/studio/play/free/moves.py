"""What each move does to the free table. A move only works out its changes, so one that is refused changes nothing."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from cardgen.core import limits
from cardgen.engine.arrangement import grouped
from cardgen.studio.answers.free import FreeEvent, FreeMark
from cardgen.studio.play.free.things import (
    CHANCE,
    Changes,
    Counter,
    Entry,
    Sides,
    Stack,
    Thing,
    event,
    hand_id,
    new_id,
    shuffled,
)
from cardgen.studio.play.setups import player_name
from cardgen.studio.play.tables import Message, Refused, field

Value = TypeVar("Value")
_REACH = 10_000  # Millimetres from the table's corner.
_LARGEST_COUNT = 999_999
_SPREAD_ACROSS, _SPREAD_GAP = 6, 4
_NAMES_IN_A_LINE = 24


def taken_first() -> Refused:
    return Refused("late-move", "someone else has just moved that")


def within(number: int, most: int = _REACH) -> int:
    return max(-most, min(number, most))


def optional(message: Message, name: str, kind: type[Value]) -> Value | None:
    return None if message.get(name) is None else field(message, name, kind)


class Move:
    """One seat's message. A stack `is_free` if nobody else holds it, and `is_as_seen` if nobody else changed it."""

    def __init__(
        self,
        message: Message,
        seat: int | None,
        entries: Mapping[str, Entry],
        marks: Sequence[FreeMark],
        sides: Sides,
        is_free: Callable[[str], bool],
        is_as_seen: Callable[[str], bool],
    ) -> None:
        self._message, self._seat, self._entries, self._marks, self._sides = message, seat, entries, marks, sides
        self._is_free, self._is_as_seen = is_free, is_as_seen
        self._layer = max(entry.layer for entry in entries.values() if isinstance(entry, Stack))
        self.changes: Changes = {}
        self.event: FreeEvent | None = None

    def make(self, action: str) -> None:
        if action not in _ACTIONS:
            raise Refused("bad-message", "there is no such move")
        _ACTIONS[action](self)

    # Reading the message

    def _lying(self, name: object, takes_any_card: bool = False) -> Stack:
        """With `takes_any_card`, a pile that lies face down may have changed, so that two can draw at one moment."""
        stack = self._entries.get(name) if isinstance(name, str) else None
        if not isinstance(stack, Stack) or stack.seat is not None or not self._is_free(str(name)):
            raise taken_first()
        if not self._is_as_seen(str(name)) and not (takes_any_card and not stack.things[-1].is_up):
            raise taken_first()
        return stack

    def stacks(self) -> dict[str, Stack]:
        """From the lowest."""
        stacks = [(self._lying(name), name) for name in field(self._message, "stacks", list)]
        if not stacks:
            raise Refused("bad-message", "the move names no piece")
        return {name: stack for stack, name in sorted(stacks, key=lambda pair: pair[0].layer)}

    def _hand(self, seat: int | None) -> tuple[str, Stack]:
        hand = None if seat is None else self._entries.get(hand_id(seat))
        if seat is None or not isinstance(hand, Stack):
            raise Refused("no-seat", "take a seat first")
        return hand_id(seat), hand

    def _count(self) -> int:
        if (count := field(self._message, "count", int)) < 1:
            raise Refused("bad-message", "a move takes at least one piece")
        return count

    # Making changes

    def _on_top(self, stack: Stack, x: int, y: int) -> Stack:
        self._layer += 1
        return replace(stack, x=within(x), y=within(y), layer=self._layer)

    def _leave(self, name: str, stack: Stack, things: Sequence[Thing]) -> None:
        self.changes[name] = replace(stack, things=tuple(things)) if things or stack.seat is not None else None

    def _slot_at(self, stack: Stack | None) -> FreeMark | None:
        slots = (mark for mark in self._marks if mark["kind"] in ("slot", "discards"))
        return next((slot for slot in slots if stack and (slot["x"], slot["y"]) == (stack.x, stack.y)), None)

    def tell(
        self, what: str, things: Sequence[Thing], at: Stack | None = None, shown: Sequence[Thing] = ()
    ) -> FreeEvent:
        """`shown` are pieces that everyone can see on the table. Those of them that lie face up are named."""
        slot = self._slot_at(at)
        self.event = event(what, self._seat, len(things), slot["title"] if slot else "")
        self.event["are_cards"] = all(self._sides.face(thing)["kind"] == "cards" for thing in things)
        self.event["names"] = [self._sides.face(thing)["name"] for thing in shown[:_NAMES_IN_A_LINE] if thing.is_up]
        return self.event

    # Pieces that go from one place to another

    def _lift(self) -> tuple[str, Stack, list[Thing]]:
        """From the player's hand, or from a stack: the piece with a handle, or else so many from the top."""
        name, handle = optional(self._message, "stack", str), optional(self._message, "handle", str)
        if name is None:
            name, source = self._hand(self._seat)
        else:
            source = self._lying(name, takes_any_card=handle is not None or self._message.get("is_draw") is True)
        if handle is None:
            taken = list(source.things[-self._count() :])
        else:
            taken = [thing for thing in source.things if thing.handle == handle]
        if not taken:
            raise taken_first()
        handles = {thing.handle for thing in taken}
        self._leave(name, source, [thing for thing in source.things if thing.handle not in handles])
        return name, source, taken

    def _add_to_hand(self, seat: int, things: Sequence[Thing], index: int | None = None) -> str:
        name, hand = self._hand(seat)
        if not all(map(self._sides.is_flat, things)):
            raise Refused("bad-move", "only cards and tokens go in a hand")
        changed = self.changes.get(name)
        held = list((changed if isinstance(changed, Stack) else hand).things)
        at = len(held) if index is None else max(index, 0)
        held[at:at] = [thing if thing in hand.things else thing.lying(is_up=True) for thing in things]
        self._leave(name, hand, held)
        return name

    def hold(self) -> None:
        seat = field(self._message, "seat", int)
        name, source, taken = self._lift()
        target = self._add_to_hand(seat, taken[::-1], optional(self._message, "index", int))
        if target != name:
            is_public = source.seat is None and taken[-1] is source.things[-1]
            told = self.tell("draw" if seat == self._seat else "give", taken, source, taken[-1:] * is_public)
            told.update({"other": seat, "source": name, "targets": [target]})

    def _pile_at(self, x: int, y: int, thing: Thing) -> tuple[str, Stack] | None:
        """The pile that the player aimed at. If it has gone meanwhile, their piece is just laid in its place."""
        name = optional(self._message, "onto", str) or ""
        pile = self.changes.get(name, self._entries.get(name))
        if not isinstance(pile, Stack) or pile.seat is not None or not self._is_free(name):
            return None
        fits = self._sides.likeness(pile.things[-1]) == self._sides.likeness(thing)
        return (name, pile) if fits and (pile.x, pile.y) == (x, y) else None

    def lay(self) -> None:
        x, y = field(self._message, "x", int), field(self._message, "y", int)
        name, source, taken = self._lift()
        is_up, is_from_hand = optional(self._message, "is_up", bool), source.seat is not None
        if is_from_hand or (is_up is not None and self._sides.is_flat(taken[0])):
            taken = [thing.lying(bool(is_up)) for thing in taken]
        is_whole, is_under = self.changes[name] is None, self._message.get("is_under") is True
        if found := self._pile_at(x, y, taken[0]):
            target, pile = found
            laid = replace(pile, things=(*taken, *pile.things) if is_under else (*pile.things, *taken))
        else:
            target = name if is_whole else new_id()
            laid = self._on_top(Stack(tuple(taken), turn=source.turn), x, y)
        self.changes[target] = laid
        slot = self._slot_at(laid)
        if target != name or taken[-1].is_up != source.things[-1].is_up or slot:
            what = "discard" if slot and slot["kind"] == "discards" else "play" if is_from_hand else "lay"
            told = self.tell("tuck", taken, laid) if found and is_under else self.tell(what, taken, laid, taken[-1:])
            told.update({"source": name, "targets": [target]})
        else:
            self._tell_of_moving(taken[-1:])

    def deal(self) -> None:
        name = field(self._message, "stack", str)
        pile, count = self._lying(name), self._count()
        seats = [entry.seat for entry in self._entries.values() if isinstance(entry, Stack) and entry.seat is not None]
        dealt = pile.things[::-1][: count * len(seats)]
        self._leave(name, pile, pile.things[: -len(dealt)])
        hands = [self._add_to_hand(seat, dealt[seat :: len(seats)]) for seat in seats[: len(dealt)]]
        is_enough = len(dealt) == count * len(seats)
        told = self.tell("deal", dealt[:count], pile) if is_enough else self.tell("deal-all", dealt, pile)
        told.update({"source": name, "targets": hands})

    def steal(self) -> None:
        other = field(self._message, "seat", int)
        (name, hand), (own, _) = self._hand(other), self._hand(self._seat)
        if self._seat is None or name == own or not hand.things:
            raise Refused("bad-move", "there is no card to take")
        taken = CHANCE.choice(hand.things)
        self._leave(name, hand, [thing for thing in hand.things if thing is not taken])
        self._add_to_hand(self._seat, [taken])
        self.tell("steal", [taken]).update({"other": other, "source": name, "targets": [own]})

    # Stacks that stay on the table

    def shift(self) -> None:
        dx, dy = field(self._message, "dx", int), field(self._message, "dy", int)
        stacks = self.stacks()
        for name, stack in stacks.items():
            self.changes[name] = self._on_top(stack, stack.x + dx, stack.y + dy)
        self._tell_of_moving([stack.things[-1] for stack in stacks.values()])

    def _tell_of_moving(self, tops: Sequence[Thing]) -> None:
        """Where a standee or a token stands is part of the game, while cards are mostly just tidied."""
        if moved := [thing for thing in tops if self._sides.face(thing)["kind"] != "cards"]:
            self.tell("move", moved, shown=moved)

    def turn(self) -> None:
        degrees = field(self._message, "degrees", int)
        for name, stack in self.stacks().items():
            self.changes[name] = replace(stack, turn=(stack.turn + degrees) % 360)

    def flip(self) -> None:
        tops, flipped = [], list[Thing]()
        for name, stack in self.stacks().items():
            things = tuple(thing.flipped() for thing in reversed(stack.things))
            if len(things) > 1:  # Of a pile, only one piece was seen.
                things = tuple(thing.lying(thing.is_up) for thing in things)
            self.changes[name] = replace(stack, things=things)
            tops.append(things[-1])
            flipped += things
        self.tell("flip", flipped, shown=tops)

    def shuffle(self) -> None:
        piles = {name: stack for name, stack in self.stacks().items() if len(stack.things) > 1}
        for name, pile in piles.items():
            self.changes[name] = replace(pile, things=shuffled(pile.things), stirs=pile.stirs + 1)
        if piles:
            mixed = [thing for pile in piles.values() for thing in pile.things]
            self.tell("shuffle", mixed, pile if len(piles) == 1 else None)

    def roll(self) -> None:
        rolled = []
        for name, stack in self.stacks().items():
            if len((die := stack.things[0]).keys) > 1:
                rolled.append(replace(die, face=CHANCE.randrange(len(die.keys))))
                self.changes[name] = replace(stack, things=(rolled[-1],), stirs=stack.stirs + 1)
        if rolled:
            self.tell("roll", rolled, shown=rolled)

    def gather(self) -> None:
        """Like pieces go onto the tallest of their piles, and face down if its top is."""
        stacks, gathered = self.stacks(), list[Thing]()
        for names in grouped(stacks, lambda name: self._sides.likeness(stacks[name].things[0])):
            base = max(names, key=lambda name: len(stacks[name].things))
            added = [thing for name in names if name != base for thing in stacks[name].things]
            if added:
                is_up = stacks[base].things[-1].is_up
                things = (*stacks[base].things, *(thing.lying(is_up and thing.is_up) for thing in added))
                self.changes |= dict.fromkeys(names) | {base: replace(stacks[base], things=things)}
                gathered += things
        if gathered:
            self.tell("gather", gathered)

    def spread(self) -> None:
        """In rows from the place that the page has found free."""
        name, source, taken = self._lift()
        x, y = field(self._message, "x", int), field(self._message, "y", int)
        sizes = [self._sides.showing(thing)["size"] for thing in taken]
        width, height = (math.ceil(max(lengths)) + _SPREAD_GAP for lengths in zip(*sizes, strict=True))
        targets = [new_id() for _ in taken]
        for index, thing in enumerate(reversed(taken)):
            row, column = divmod(index, _SPREAD_ACROSS)
            self.changes[targets[index]] = self._on_top(Stack((thing,)), x + column * width, y + row * height)
        self.tell("spread", taken, source).update({"source": name, "targets": targets})

    # Counters

    def _counters(self) -> dict[str, Counter]:
        return {name: entry for name, entry in self._entries.items() if isinstance(entry, Counter)}

    def count(self) -> None:
        """It adds, so that two people's clicks both count."""
        name, added = field(self._message, "counter", str), field(self._message, "add", int)
        if not (counter := self._counters().get(name)):
            raise taken_first()
        value = within(counter.value + added, _LARGEST_COUNT)
        self.changes[name] = replace(counter, value=value)
        self.event = event("count", self._seat, value, counter.title)
        self.event["other"] = counter.seat

    def add_counter(self) -> None:
        title, counters = player_name(field(self._message, "title", str)), self._counters().values()
        titles = {counter.title for counter in counters}
        if len(titles) >= limits.FREE_COUNTERS:
            raise Refused("limit", f"a free table has at most {limits.FREE_COUNTERS} kinds of counter")
        if not title or title in titles:
            raise Refused("bad-move", "give the counter a name of its own")
        for entry in self._entries.values():
            if isinstance(entry, Stack) and entry.seat is not None:
                self.changes[new_id()] = Counter(title, entry.seat, 0)

    def remove_counter(self) -> None:
        title = field(self._message, "title", str)
        self.changes = dict.fromkeys(name for name, counter in self._counters().items() if counter.title == title)
        self.event = event("remove-counter", self._seat, title=title) if self.changes else None


_ACTIONS: dict[str, Callable[[Move], None]] = {
    action.__name__: action
    for action in (
        *(Move.hold, Move.lay, Move.deal, Move.steal),
        *(Move.shift, Move.turn, Move.flip, Move.shuffle, Move.roll, Move.gather, Move.spread),
        *(Move.count, Move.add_counter, Move.remove_counter),
    )
}
