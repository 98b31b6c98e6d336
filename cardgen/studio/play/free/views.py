"""The free table → what one page is told. A hidden piece is never more to it than a count and a back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cardgen.studio.answers.free import FreeCard, FreeCarry, FreeMark, FreeSearch, FreeStack, FreeView
from cardgen.studio.play.free.things import Counter, Entry, Sides, Stack, Thing, hand_id


@dataclass(eq=False)
class Page:
    """What an open page has been sent, and what its player is in the middle of."""

    seat: int | None = None
    revision: int = -1
    entries: Mapping[str, Entry] = field(default_factory=dict)
    marks: Sequence[FreeMark] | None = None
    events: int = 0
    answered: str = ""
    carry: FreeCarry | None = None
    carried_at: float = 0
    searched: str = ""
    searched_pile: Entry | None = None  # As the player has left it.
    is_stale: bool = False  # Its seat or its search has changed, though the table may not have.


def _stack_view(name: str, stack: Stack, sides: Sides) -> FreeStack:
    top, below = stack.things[-1], stack.things[-2:-1]
    return {
        "id": name,
        "x": stack.x,
        "y": stack.y,
        "turn": stack.turn,
        "layer": stack.layer,
        "stirs": stack.stirs,
        "count": len(stack.things),
        "is_up": top.is_up,
        "look": sides.showing(top),
        "under": sides.showing(below[0]) if below and top.is_up else None,
    }


def _card_view(thing: Thing, sides: Sides) -> FreeCard:
    return {"handle": thing.handle, "look": sides.face(thing), "back": sides.back(thing)}


def _search_view(page: Page, pile: Entry | None, sides: Sides) -> FreeSearch | None:
    """A pile with hidden cards is listed by name, so its order stays secret.

    The search ends when anyone else changes the pile, or the list would show which card they drew or added.
    """
    if not isinstance(pile, Stack) or pile is not page.searched_pile:
        page.searched = ""
        return None
    things = pile.things[::-1]
    cards, is_sorted = [_card_view(thing, sides) for thing in things], not all(thing.is_up for thing in things)
    if is_sorted:
        cards.sort(key=lambda card: (card["look"]["name"], card["look"]["picture"], card["handle"]))
    return {"stack": page.searched, "is_sorted": is_sorted, "cards": cards}


def add_changes(view: FreeView, page: Page, entries: Mapping[str, Entry], sides: Sides) -> None:
    """Adds all that differs from what the page has."""
    known = page.entries
    stacks = {name: entry for name, entry in entries.items() if isinstance(entry, Stack)}
    view["stacks"] = [
        _stack_view(name, stack, sides)
        for name, stack in stacks.items()
        if stack.seat is None and known.get(name) is not stack
    ]
    view["gone"] = [name for name in known if name not in entries]
    view["counters"] = [
        {"id": name, "title": entry.title, "seat": entry.seat, "value": entry.value}
        for name, entry in entries.items()
        if isinstance(entry, Counter)
    ]
    view["hand_sizes"] = [len(stack.things) for stack in stacks.values() if stack.seat is not None]
    held = () if page.seat is None else stacks[hand_id(page.seat)].things
    view["hand"] = [_card_view(thing, sides) for thing in held]
    view["search"] = _search_view(page, entries.get(page.searched), sides)
    page.entries = dict(entries)
