"""Pushes each change to the open pages.

This is a WebSocket, since a browser allows a site only six requests at once, and so only six tabs with event streams.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from cardgen.studio.actions import Actions
from cardgen.studio.answers.session import News
from cardgen.studio.workspace import Workspace

PROTOCOL = "cardgen"


def _news(workspace: Workspace, actions: Actions | None) -> News:
    jobs = list(actions.jobs.values()) if actions else []
    return {
        "run": workspace.run,
        "folder": workspace.folder_version,
        "versions": {own: game.version for game in workspace.games for own in game.ids},
        "jobs": [job.summary() for job in jobs if not job.is_dismissed],
    }


async def _push(socket: WebSocket, changed: asyncio.Event, news: Callable[[], News]) -> None:
    sent = None
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            changed.clear()
            if (now := news()) != sent:
                await socket.send_json(sent := now)
            await changed.wait()


def news_route(workspace: Workspace, actions: Actions | None) -> WebSocketRoute:
    async def endpoint(socket: WebSocket) -> None:
        changed, loop = asyncio.Event(), asyncio.get_running_loop()

        def wake() -> None:
            with suppress(RuntimeError):  # The server has just stopped.
                loop.call_soon_threadsafe(changed.set)

        await socket.accept(PROTOCOL)
        workspace.listeners.add(wake)
        pushing = asyncio.create_task(_push(socket, changed, lambda: _news(workspace, actions)))
        try:
            await socket.receive()  # The page sends nothing, so this is its leaving.
        finally:
            workspace.listeners.discard(wake)
            pushing.cancel()

    return WebSocketRoute("/news", endpoint)
