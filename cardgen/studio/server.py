"""Serves the studio or the preview on 127.0.0.1, until it is interrupted."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Unpack

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.routing import BaseRoute, Mount

from cardgen.core.diagnostics import InputError
from cardgen.core.resources import is_bundled_file
from cardgen.pipeline.arguments import ReadOptions, load_options
from cardgen.pipeline.results import Result
from cardgen.pipeline.run import GameName, Run
from cardgen.project.locate import locate
from cardgen.studio.access import lasting_token
from cardgen.studio.actions import Actions
from cardgen.studio.design import design_of
from cardgen.studio.listening import LOOPBACK, listening, run_server
from cardgen.studio.memory import tune_memory
from cardgen.studio.open_game import OpenGame
from cardgen.studio.pictures import Pages, RecentPages
from cardgen.studio.play.in_studio import studio_rooms
from cardgen.studio.play.routes import Rooms
from cardgen.studio.routes.files import file_routes
from cardgen.studio.routes.guard import Guard
from cardgen.studio.routes.news import news_route
from cardgen.studio.routes.reading import reading_routes
from cardgen.studio.routes.released import released_routes
from cardgen.studio.routes.writing import job_file_route, writing_routes
from cardgen.studio.watcher import watching
from cardgen.studio.workspace import Workspace


def application(workspace: Workspace, actions: Actions | None, token: str | None, rooms: Rooms | None) -> Starlette:
    recent = RecentPages()
    api: list[BaseRoute] = [*reading_routes(workspace, recent, bool(actions)), news_route(workspace, actions)]
    routes: list[BaseRoute] = [*file_routes(workspace, recent), *released_routes(workspace)]
    if actions:
        api += writing_routes(actions)
        routes.append(job_file_route(actions))
    routes += rooms.routes() if rooms else []
    routes.append(Mount("/api", routes=api, middleware=[Middleware(Guard, token)]))
    # A foreign Host header is how another site's page would try to read this one.
    return Starlette(
        routes=routes, middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=[LOOPBACK, "localhost"])]
    )


def _warm_up(game: OpenGame, is_editing: bool) -> None:
    """What the page will ask for first is made while the browser starts."""
    with suppress(InputError, OSError):
        if is_editing:
            design_of(game.snapshot(), {}, Pages())
        game.views.cards("")


def serve(
    game: GameName,
    port: int,
    variants: Sequence[str],
    announce: Callable[[str], None],
    *,
    is_editing: bool = False,
    opens_browser: bool = False,
    out: str | Path = "output",
    **read_options: Unpack[ReadOptions],
) -> Result:
    tune_memory()
    with Run() as run:
        paths = [path for path in locate(game) if game is not None or not (is_editing and is_bundled_file(path))]
        workspace = Workspace(paths, load_options(read_options, variants), Path(out))
        actions, token = (Actions(workspace), lasting_token()) if is_editing else (None, None)
        rooms = studio_rooms(workspace, token) if token else None
        with listening(port) as listener, suppress(KeyboardInterrupt), watching(workspace.folders, workspace.look_at):
            try:
                for first in workspace.named[:1]:
                    threading.Thread(target=_warm_up, args=(first, is_editing), daemon=True).start()
                port = listener.getsockname()[1]
                announce(address := f"http://{LOOPBACK}:{port}/" + (f"#token={token}" if token else ""))
                run_server(application(workspace, actions, token, rooms), listener, address if opens_browser else None)
            finally:
                if actions:
                    actions.close()
                if rooms:
                    rooms.close()
    return run.result
