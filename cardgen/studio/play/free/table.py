"""A table without rules. It decides whose move counts when two collide, and what each player can take back."""

import time
from collections import defaultdict, deque
from functools import partial
from typing import Any, NamedTuple

from cardgen.studio.answers.free import FreeEvent, FreeMark, FreeView
from cardgen.studio.answers.play import Setup, TableOffer
from cardgen.studio.play.box import GameBox
from cardgen.studio.play.free.laying import Laying
from cardgen.studio.play.free.moves import Move, taken_first, within
from cardgen.studio.play.free.records import read_entries, saved_entries, saved_list
from cardgen.studio.play.free.things import Changes, Sides, event
from cardgen.studio.play.free.views import Page, add_changes
from cardgen.studio.play.tables import Message, Refused, Table, Viewer, field

HOLD_SECONDS = 4.0  # A piece that is being dragged is let go if its page falls silent for this long.
_USUAL_PLAYERS = range(1, 9)
_STEPS_TO_UNDO, _EVENTS_KEPT = 200, 200
_TICKETS_KEPT, _TICKET_LENGTH = 2000, 40


class _Step(NamedTuple):
    before: Changes
    after: Changes
    marks_before: list[FreeMark] | None  # Only a reset changes them.
    told: FreeEvent | None = None


class FreeTable(Table):
    kind = "free"
    after_changes = "the game has changed since, so the table has its pieces as they are now"

    def __init__(self, box: GameBox, setup: Setup) -> None:
        super().__init__(box, setup)
        self._sides = Sides(box)
        laying = Laying(box, setup, self._sides)
        self.entries, self._marks = laying.entries, laying.marks
        self._events, self._events_told = deque(laying.events, _EVENTS_KEPT), len(laying.events)
        self._revision = 0
        self._changed_by: dict[str, dict[Page, int]] = defaultdict(dict)  # The last revision, by entry and page.
        self._tickets: deque[str] = deque(maxlen=_TICKETS_KEPT)
        self._steps: dict[int | None, deque[_Step]] = defaultdict(partial(deque, maxlen=_STEPS_TO_UNDO))
        self._carriers: list[Page] = []

    @classmethod
    def offer(cls, box: GameBox, may_run_code: bool) -> TableOffer | None:
        players = box.game.spec.play.players or _USUAL_PLAYERS
        return {"kind": cls.kind, "players": list(map(int, players)), "bots": []} if box.faces else None

    # Saving

    def record(self) -> dict[str, Any]:
        return {"moves": self._revision, "marks": self._marks, "log": list(self._events), **saved_entries(self.entries)}

    @classmethod
    def restored(cls, box: GameBox, setup: Setup, record: Message) -> "FreeTable":
        table = cls(box, setup)
        table.entries, news = read_entries(record, table.entries, table._sides)
        table._marks, table._revision = saved_list(record, "marks", FreeMark), max(field(record, "moves", int), 0)
        table._events.clear()
        for told in (*saved_list(record, "log", FreeEvent), *news):
            table._tell(told)
        return table

    def is_worth_saving(self) -> bool:
        return self._revision > 0

    # Views

    def _page_of(self, viewer: Viewer) -> Page:
        if viewer.sent is None:
            viewer.sent = Page(viewer.seat)
        page: Page = viewer.sent
        if page.seat != viewer.seat:  # The shared screen has been passed on.
            page.seat, page.searched, page.is_stale = viewer.seat, "", True
        return page

    def view(self, viewer: Viewer) -> FreeView:
        page = self._page_of(viewer)
        untold = min(self._events_told - page.events, len(self._events))
        view: FreeView = {
            "is_whole": page.marks is None,
            "revision": self._revision,
            "answered": page.answered,
            "can_undo": self._step_to_undo(viewer) is not None,
            "stacks": [],
            "gone": [],
            "events": list(self._events)[len(self._events) - untold :],
            "carries": [other.carry for other in self._other_carriers(page) if other.carry],
        }
        if page.marks is not self._marks:
            view["marks"] = page.marks = self._marks
        if page.revision != self._revision or page.is_stale:
            add_changes(view, page, self.entries, self._sides)
        page.revision, page.events, page.is_stale = self._revision, self._events_told, False
        return view

    # Whose move counts

    def _other_carriers(self, page: Page) -> list[Page]:
        earliest = time.monotonic() - HOLD_SECONDS
        self._carriers = [other for other in self._carriers if other.carry and other.carried_at > earliest]
        return [other for other in self._carriers if other is not page]

    def _move(self, page: Page, message: Message) -> Move:
        """A player's own changes never make their next move late, so they need not wait for each answer."""
        seen = field(message, "seen", int)
        if self._revision - seen >= _TICKETS_KEPT:
            raise taken_first()
        held = {name for other in self._other_carriers(page) if other.carry for name in other.carry["stacks"]}

        def is_as_seen(name: str) -> bool:
            return all(other is page or revision <= seen for other, revision in self._changed_by[name].items())

        return Move(
            message, page.seat, self.entries, self._marks, self._sides, lambda name: name not in held, is_as_seen
        )

    def act(self, viewer: Viewer, move: Message) -> None:
        page, action = self._page_of(viewer), field(move, "action", str)
        page.carry = None
        if action == "carry":
            self._carry(page, move)
        elif action != "let_go":
            page.answered = field(move, "ticket", str)[:_TICKET_LENGTH]
            if page.answered in self._tickets:
                raise Refused("late-move", "that move has already been made")
            self._do(viewer, page, action, move)
            self._tickets.append(page.answered)

    def _do(self, viewer: Viewer, page: Page, action: str, message: Message) -> None:
        if action == "undo":
            self._undo(viewer, page)
        elif action == "reset":
            self._reset(viewer, page)
        elif action == "search":
            self._search(page, self._move(page, message))
        elif action == "end_search":
            page.searched, page.is_stale = "", True
        else:
            move = self._move(page, message)
            move.make(action)
            if move.changes:
                self._steps_of(viewer).append(_Step(self._change(page, move.changes), move.changes, None, move.event))
            if message.get("handle") and message.get("stack") == page.searched:
                page.searched_pile = self.entries.get(page.searched)
            self._tell(move.event)

    def _carry(self, page: Page, message: Message) -> None:
        """The first to grab a piece has it. A second page sees that and lets go, so it needs no refusal."""
        dx, dy, is_top_only = field(message, "dx", int), field(message, "dy", int), field(message, "is_top_only", bool)
        move = self._move(page, message)
        try:
            stacks = list(move.stacks())
        except Refused:
            return
        page.carry = {
            "seat": page.seat,
            "stacks": stacks,
            "is_top_only": is_top_only,
            "dx": within(dx),
            "dy": within(dy),
        }
        page.carried_at = time.monotonic()
        self._carriers = [*self._other_carriers(page), page]

    def _search(self, page: Page, move: Move) -> None:
        name, pile = move.stacks().popitem()
        page.searched, page.searched_pile, page.is_stale = name, pile, True
        if not all(thing.is_up for thing in pile.things):
            self._tell(move.tell("search", pile.things, pile))

    # Changes, and taking them back

    def _tell(self, told: FreeEvent | None) -> None:
        if told:
            self._events.append(told)
            self._events_told += 1

    def _change(self, page: Page, changes: Changes) -> Changes:
        """Gives what was there before."""
        before = {name: self.entries.get(name) for name in changes}
        self._revision += 1
        for name, entry in changes.items():
            if entry is None:
                self.entries.pop(name, None)
                self._changed_by.pop(name, None)
            else:
                self.entries[name] = entry
                self._changed_by[name][page] = self._revision
        return before

    def _steps_of(self, viewer: Viewer) -> deque[_Step]:
        """All who share the host's screen have one history."""
        return self._steps[None if viewer.is_host else viewer.seat]

    def _step_to_undo(self, viewer: Viewer) -> _Step | None:
        """The player's own last move, unless someone has moved any of its pieces since."""
        steps = self._steps_of(viewer)
        is_intact = steps and all(self.entries.get(name) is entry for name, entry in steps[-1].after.items())
        return steps[-1] if is_intact else None

    def _undo(self, viewer: Viewer, page: Page) -> None:
        if not (step := self._step_to_undo(viewer)):
            raise Refused("late-undo", "that move can no longer be taken back")
        self._steps_of(viewer).pop()
        self._change(page, step.before)
        self._marks = self._marks if step.marks_before is None else step.marks_before
        if step.told:
            self._tell({**step.told, "what": f"undo:{step.told['what']}", "source": "", "targets": []})
        else:
            self._tell(event("undo", page.seat))

    def _reset(self, viewer: Viewer, page: Page) -> None:
        if not viewer.is_host:
            raise Refused("not-host", "only the host can do that")
        laying = Laying(self.box, self.setup, self._sides)
        changes: Changes = {**dict.fromkeys(self.entries), **laying.entries}
        self._steps_of(viewer).append(_Step(self._change(page, changes), changes, self._marks))
        self._marks = laying.marks
        for told in (event("reset", page.seat), *laying.events):
            self._tell(told)
