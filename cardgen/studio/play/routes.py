"""The table's two routes: a socket for each open page, and the pictures."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from cardgen.core.diagnostics import InputError
from cardgen.studio.play.live_room import UNKNOWN_LINK, LiveRoom
from cardgen.studio.play.looks import SIZES
from cardgen.studio.play.room import Room, Visitor
from cardgen.studio.routes.responses import KEPT, status


class Rooms:
    """A game's room is made when the host first comes to it. `open_room` takes the game's id and the server's port."""

    def __init__(self, host_secret: str, open_room: Callable[[str, int], Room]) -> None:
        self._host_secret, self._open_room = host_secret, open_room
        self._rooms: dict[str, LiveRoom] = {}
        self._opening = asyncio.Lock()

    async def _admit(self, secret: str, game: str, port: int) -> tuple[LiveRoom, Visitor] | None:
        is_host = secrets.compare_digest(secret.encode(), self._host_secret.encode())
        async with self._opening:
            if is_host and game not in self._rooms:
                with suppress(InputError):
                    self._rooms[game] = LiveRoom(await asyncio.to_thread(self._open_room, game, port))
        for name, live in self._rooms.items():
            if (name == game or not is_host) and (visitor := live.room.admit(secret)):
                return live, visitor
        return None

    async def _socket(self, socket: WebSocket) -> None:
        """The secret comes as a subprotocol, since a WebSocket can send no header and addresses get into logs."""
        own = f"http://{socket.headers.get('host')}"
        if socket.headers.get("origin", own) != own:
            await socket.close()
            return
        secret, game = "".join(socket.scope["subprotocols"][1:]), socket.query_params.get("game", "")
        admitted = await self._admit(secret, game, socket.scope["server"][1])
        await socket.accept(next(iter(socket.scope["subprotocols"]), None))
        await (admitted[0].serve(socket, admitted[1]) if admitted else socket.close(UNKNOWN_LINK))

    def _picture(self, request: Request) -> Response:
        address, size = request.path_params["address"], request.path_params["size"]
        for pictures in [live.room.shelf.pictures for live in list(self._rooms.values())]:
            if address in pictures and size in SIZES:
                with suppress(InputError, OSError, KeyError):  # Its file may have just changed.
                    return Response(pictures.picture(address, size), headers=KEPT, media_type="image/webp")
        return status(404)

    def routes(self) -> list[BaseRoute]:
        return [WebSocketRoute("/play/socket", self._socket), Route("/play/pictures/{size}/{address}", self._picture)]

    def close(self) -> None:
        for live in self._rooms.values():
            live.room.shelf.close()
