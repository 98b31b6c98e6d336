"""A room at work: it takes each page's messages in turn, lets the bots think meanwhile, and tells every page."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from starlette.websockets import WebSocket, WebSocketDisconnect

from cardgen.core import limits
from cardgen.core.diagnostics import InputError
from cardgen.studio.play.room import Room, Visitor
from cardgen.studio.play.tables import Refused
from cardgen.studio.problems import problem_of

Value = TypeVar("Value")
# The codes with which a socket is closed. After one from 4000, the page does not connect again by itself.
TOO_FAST, TOO_LARGE, TOO_SLOW, UNKNOWN_LINK, TOO_MANY_PAGES = 1008, 1009, 1013, 4003, 4009
_MOST_UNSENT = 200
_GLANCE_SECONDS = 0.7


class _Allowance:
    """Of messages. It fills at the limit's rate, and holds two seconds' worth."""

    def __init__(self) -> None:
        self._left, self._time = 2.0 * limits.MESSAGES_A_SECOND, time.monotonic()

    def take(self) -> bool:
        now, rate = time.monotonic(), limits.MESSAGES_A_SECOND
        self._left, self._time = min(self._left + (now - self._time) * rate, 2 * rate) - 1, now
        return self._left >= 0


class LiveRoom:
    def __init__(self, room: Room) -> None:
        self.room = room
        self._turn, self._changed = asyncio.Lock(), asyncio.Event()
        self._outboxes: dict[Visitor, asyncio.Queue[str | int]] = {}  # A number closes the socket with that code.
        self._tasks: list[asyncio.Task[None]] = []

    async def _in_turn(self, work: Callable[[], Value]) -> Value:
        """In a thread, so that pictures are served while the rules run or the game is laid out."""
        async with self._turn:
            return await asyncio.to_thread(work)

    def _letters(self, visitors: list[Visitor]) -> list[tuple[Visitor, str | int]]:
        room = self.room
        return [
            (visitor, json.dumps(room.news_for(visitor)) if room.is_welcome(visitor) else UNKNOWN_LINK)
            for visitor in visitors
        ]

    async def _change(self, work: Callable[[], object], sender: Visitor | None = None) -> None:
        """Does the work and tells every page, unless it gives False. A refusal goes to the sender alone."""

        def work_and_write() -> list[tuple[Visitor, str | int]]:
            try:
                return [] if work() is False else self._letters(list(self.room.visitors))
            except (InputError, OSError) as fault:
                told = [sender] if sender else [visitor for visitor in self.room.visitors if visitor.viewer.is_host]
                for visitor in told:
                    visitor.notice = problem_of(fault) if visitor.viewer.is_host or type(fault) is Refused else None
                return self._letters(told)

        async with self._turn:
            for visitor, letter in await asyncio.to_thread(work_and_write):
                if outbox := self._outboxes.get(visitor):
                    outbox.put_nowait(letter if outbox.qsize() < _MOST_UNSENT else TOO_SLOW)

    async def _after_a_move(self) -> None:
        self._changed.set()
        await self._change(self.room.save)

    # What goes on by itself, while any page is open

    async def _let_bots_play(self) -> None:
        room = self.room
        while True:
            self._changed.clear()
            table, started = room.table, time.monotonic()
            work = await self._in_turn(table.next_work) if table and self._outboxes else None
            if work is None:
                await self._changed.wait()
                continue
            finish = await asyncio.to_thread(work.think)
            await asyncio.sleep(started + work.pause - time.monotonic())
            if room.table is table:
                await self._change(finish)
                await self._after_a_move()

    async def _follow_files(self) -> None:
        while True:
            await asyncio.sleep(_GLANCE_SECONDS)
            if any(visitor.viewer.is_host for visitor in self._outboxes):
                await self._change(self.room.look_at_files)

    # One page

    def _handle(self, visitor: Visitor, text: str) -> None:
        if self.room.is_welcome(visitor):
            self.room.handle(visitor, _parsed(text))

    async def _listen(self, socket: WebSocket, visitor: Visitor) -> None:
        allowance, outbox = _Allowance(), self._outboxes[visitor]
        while (received := await socket.receive())["type"] == "websocket.receive":
            text = received.get("text") or ""
            is_too_large = len(text.encode()) > limits.MESSAGE_BYTES
            if is_too_large or not allowance.take():
                outbox.put_nowait(TOO_LARGE if is_too_large else TOO_FAST)
                return
            await self._change(partial(self._handle, visitor, text), visitor)
            await self._after_a_move()
        outbox.put_nowait(0)

    async def _speak(self, socket: WebSocket, visitor: Visitor) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while isinstance(letter := await self._outboxes[visitor].get(), str):
                await socket.send_text(letter)
            if letter:
                await socket.close(letter)

    async def serve(self, socket: WebSocket, visitor: Visitor) -> None:
        """Until the page goes. Of too many pages for one seat, the oldest is closed, as it may be a dead one."""
        if not self._tasks:
            self._tasks = [asyncio.create_task(self._let_bots_play()), asyncio.create_task(self._follow_files())]
        self._outboxes[visitor] = asyncio.Queue()
        alike = [other for other in self._outboxes if other.secret == visitor.secret]
        for other in alike[: -limits.PAGES_FOR_A_SEAT]:
            self._outboxes[other].put_nowait(TOO_MANY_PAGES)
        await self._change(lambda: self.room.visitors.append(visitor))
        self._changed.set()
        speaking = asyncio.create_task(self._speak(socket, visitor))
        try:
            await self._listen(socket, visitor)
            await speaking
        finally:
            speaking.cancel()
            del self._outboxes[visitor]
            await self._change(lambda: self.room.visitors.remove(visitor))


def _parsed(text: str) -> dict[str, object]:
    try:
        return dict(json.loads(text))
    except (ValueError, TypeError, RecursionError):
        raise Refused("bad-message", "a message must be a JSON object") from None
