"""One game's room: its table, the secrets of its seats, and what each open page is told."""

import secrets
from dataclasses import dataclass
from typing import Any

from cardgen.core.diagnostics import InputError
from cardgen.studio.answers.faults import Problem
from cardgen.studio.answers.play import Guide, RoomNews, SeatAbout, SeatLink, TableAbout
from cardgen.studio.play.box import GameBox
from cardgen.studio.play.links import Reach, qr_code
from cardgen.studio.play.saves import new_match_id, saved_form
from cardgen.studio.play.setups import player_name
from cardgen.studio.play.shelf import Shelf
from cardgen.studio.play.tables import Message, Refused, Table, Viewer, field
from cardgen.studio.problems import problem_of


@dataclass(eq=False)
class Visitor:
    """An open page. `notice` and `guide` go with its next message."""

    secret: str
    viewer: Viewer
    notice: Problem | None = None
    lobby_sent: int = -1
    guide: Guide | None = None


def _notice(code: str, message: str) -> Problem:
    return problem_of(InputError(code, message))


class Room:
    """Its methods are called one at a time."""

    def __init__(self, shelf: Shelf, host_secret: str, reach: Reach) -> None:
        self.shelf, self._host_secret, self._reach = shelf, host_secret, reach
        self.table: Table | None = None
        self.visitors: list[Visitor] = []
        self._seat_secrets: dict[int, str] = {}
        self._match_id, self._table_id = "", ""
        self._is_kept = self._is_outdated = self._has_failed_to_save = False
        self._lobby_version = 0
        self._unfit_box: GameBox | None = None  # The changed game with which this match could not go on.

    # Pages

    def admit(self, secret: str) -> Visitor | None:
        for seat, own in [(None, self._host_secret), *self._seat_secrets.items()]:
            if secrets.compare_digest(secret.encode(), own.encode()):
                return Visitor(secret, Viewer(seat, is_host=seat is None))
        return None

    def is_welcome(self, visitor: Visitor) -> bool:
        """A seat's link lasts from match to match, for as long as a friend has that seat."""
        return visitor.viewer.is_host or visitor.secret in self._seat_secrets.values()

    def _seats_of(self, player: str) -> list[int]:
        seats = self.table.setup["seats"] if self.table else []
        return [number for number, seat in enumerate(seats) if seat["player"] == player]

    def _pass_the_screen(self, table: Table, viewer: Viewer) -> int | None:
        """Seats the host's page, and gives the seat for which its curtain is drawn."""
        here = self._seats_of("here")
        awaited = [seat for seat in table.awaited() if seat in here]
        if len(here) <= 1:
            viewer.seat = next(iter(here), None)
        elif awaited and viewer.seat not in awaited:
            viewer.seat = None if table.has_secrets() else awaited[0]
        return next(iter(awaited), None) if viewer.seat is None else None

    def _about(self, table: Table, viewer: Viewer) -> TableAbout:
        present = {visitor.secret for visitor in self.visitors}
        seats: list[SeatAbout] = [
            {
                "name": seat["name"],
                "player": seat["player"],
                "bot": seat["bot"],
                "is_away": seat["player"] == "link" and self._seat_secrets[number] not in present,
            }
            for number, seat in enumerate(table.setup["seats"])
        ]
        curtain = self._pass_the_screen(table, viewer) if viewer.is_host else None
        return {
            "id": self._table_id,
            "kind": table.kind,
            "lang": table.box.lang,
            "seat": viewer.seat,
            "seats": seats,
            "curtain": curtain,
            "links": [self._link(seat) for seat in self._seat_secrets] if viewer.is_host else [],
            "is_outdated": viewer.is_host and self._is_outdated,
            "can_go_on": self.shelf.box is not self._unfit_box,
        }

    def _link(self, seat: int) -> SeatLink:
        address = f"{self._reach.page}#seat={self._seat_secrets[seat]}"
        return {"seat": seat, "address": address, "code": qr_code(address) if self._reach.is_open else []}

    def news_for(self, visitor: Visitor) -> RoomNews:
        table, viewer = self.table, visitor.viewer
        news: Any = {"title": self.shelf.title, "is_host": viewer.is_host, "table": None}
        if viewer.is_host and visitor.lobby_sent != self._lobby_version:
            news["lobby"], visitor.lobby_sent = self.shelf.lobby(), self._lobby_version
        if table:
            try:
                about = self._about(table, viewer)
                news |= {"title": table.box.edition.title, "table": about, table.kind: table.view(viewer)}
            except InputError as fault:
                visitor.notice = problem_of(fault) if viewer.is_host else None
        if visitor.guide:
            news["guide"], visitor.guide = visitor.guide, None
        if visitor.notice:
            news["notice"], visitor.notice = visitor.notice, None
        return news  # type: ignore[no-any-return]

    # What pages ask for

    def handle(self, visitor: Visitor, message: Message) -> None:
        action, viewer = field(message, "do", str), visitor.viewer
        if action == "move":
            self._table_of(message).act(viewer, message)
        elif action == "name" and viewer.seat is not None:
            self._table_of(message).setup["seats"][viewer.seat]["name"] = player_name(field(message, "name", str))
        elif action == "guide":
            box = self._table_of(message).box
            visitor.guide = box.guide()
            self.shelf.in_use = box.addresses
        elif not viewer.is_host:
            raise Refused("not-host", "only the host can do that")
        elif action == "sit":
            seat = None if message.get("seat") is None else field(message, "seat", int)
            if seat is not None and seat not in self._seats_of("here"):
                raise Refused("bad-message", "that seat is not played at this screen")
            viewer.seat = seat
        else:
            self._lobby_version += 1
            self._arrange(visitor, action, message)

    def _table_of(self, message: Message) -> Table:
        if not self.table or message.get("table") != self._table_id:
            raise Refused("late-move", "that match is over")
        return self.table

    def _arrange(self, visitor: Visitor, action: str, message: Message) -> None:
        shelf = self.shelf
        if action == "lobby":
            shelf.choose(field(message, "lang", str), [str(name) for name in field(message, "variants", list)])
        elif action == "allow":
            shelf.may_run_code = True
        elif action == "start":
            self.open(shelf.new_table(field(message, "setup", dict)), new_match_id())
        elif action == "watch":
            self.open(shelf.watched(field(message, "match", str)), new_match_id())
        elif action == "again":
            self.open(shelf.new_table(self._table_of(message).setup), new_match_id())
        elif action == "resume":
            saved = shelf.saves.read(field(message, "id", str))
            self._go_on(visitor, saved, message["id"])
            self._is_kept = True
        elif action == "reload":
            self._reload(visitor, self._table_of(message))
        elif action == "save":
            shelf.saves.write(self._match_id, self._table_of(message))
            self._is_kept, visitor.notice = True, _notice("saved", "the match is saved")
        elif action == "forget":
            shelf.saves.remove(field(message, "id", str))
        else:
            raise Refused("bad-message", "there is no such action")

    def _reload(self, visitor: Visitor, table: Table) -> None:
        try:
            self._go_on(visitor, saved_form(table), self._match_id)
        except Refused:
            self._unfit_box = self.shelf.box
            raise

    def _go_on(self, visitor: Visitor, saved: Message, match_id: str) -> None:
        self.open(table := self.shelf.restored(saved), match_id)
        if saved.get("game") != table.box.fingerprint:
            visitor.notice = _notice("game-changed", table.after_changes)

    def open(self, table: Table, match_id: str) -> None:
        for earlier, seat in zip(self.table.setup["seats"] if self.table else (), table.setup["seats"], strict=False):
            if earlier["player"] == seat["player"] == "link":
                seat["name"] = seat["name"] or earlier["name"]
        table.pace = (self.table or table).pace
        self._is_kept = self._is_kept and match_id == self._match_id
        self.table, self._match_id, self._table_id = table, match_id, secrets.token_hex(8)
        self._is_outdated, self.shelf.in_use = False, table.box.addresses
        self._unfit_box = None
        old = self._seat_secrets
        self._seat_secrets = {seat: old.get(seat) or secrets.token_urlsafe(16) for seat in self._seats_of("link")}
        for viewer in (visitor.viewer for visitor in self.visitors):
            viewer.sent, viewer.seat = None, None if viewer.is_host else viewer.seat

    # Files

    def save(self) -> bool:
        """Whether the host has something new to be told. A match that is over goes, unless the host has saved it."""
        table, saves = self.table, self.shelf.saves
        try:
            if table and (self._is_kept or table.is_worth_saving()):
                saves.write(self._match_id, table)
            elif table:
                saves.remove(self._match_id)
        except OSError as fault:
            is_first, self._has_failed_to_save = not self._has_failed_to_save, True
            for visitor in self.visitors:
                visitor.notice = problem_of(fault) if is_first and visitor.viewer.is_host else None
            return is_first
        return False

    def look_at_files(self) -> bool:
        """Whether the game has changed. A match goes on with its own cards until the host asks for the new ones."""
        was_outdated, box = self._is_outdated, self.shelf.box
        self._is_outdated = self.table is not None and self.table.box.is_outdated()
        is_read_again = self.shelf.choose(box.lang, box.variants)
        self._lobby_version += is_read_again
        return is_read_again or was_outdated != self._is_outdated
