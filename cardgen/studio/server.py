"""Serves the studio or the preview on 127.0.0.1, until it is interrupted."""

import gc
import secrets
import socket
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Unpack

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware

from cardgen.core.diagnostics import InputError
from cardgen.core.resources import is_bundled_file
from cardgen.pipeline.arguments import ReadOptions, load_options
from cardgen.pipeline.results import Result
from cardgen.pipeline.run import GameName, Run
from cardgen.project.locate import locate
from cardgen.studio.design import design_of
from cardgen.studio.editor import Editor
from cardgen.studio.pictures import Pages
from cardgen.studio.routes import reading_routes, writing_routes
from cardgen.studio.watcher import watching
from cardgen.studio.workspace import Workspace

_HOST = "127.0.0.1"


def application(workspace: Workspace, editor: Editor | None) -> Starlette:
    token = secrets.token_urlsafe()
    routes = [*reading_routes(workspace, editor, token), *(writing_routes(editor, token) if editor else ())]
    # A foreign Host header is how another site's page would try to read this one.
    return Starlette(routes=routes, middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=[_HOST, "localhost"])])


def _listener(port: int) -> socket.socket:
    try:
        listener = socket.create_server((_HOST, port))
    except OSError as fault:
        hint = "stop the other studio or preview, or choose another port with --port"
        raise InputError("port-in-use", f"port {port} cannot be used: {fault.strerror}", hint) from fault
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or each answer waits 40 ms between head and body.
    return listener


def _warm_up(workspace: Workspace, is_editing: bool) -> None:
    """What the page will ask for first is made while the browser starts."""
    with suppress(InputError, OSError):
        if is_editing:
            design_of(workspace.snapshot(), {}, Pages())
        workspace.cards("", "")


def serve(
    game: GameName,
    port: int,
    variants: Sequence[str],
    announce: Callable[[str], None],
    *,
    is_editing: bool = False,
    out: str | Path = "output",
    **read_options: Unpack[ReadOptions],
) -> Result:
    gc.set_threshold(500_000, 2, 2)  # Unlike a build, this lives long and drops view after view.
    with Run() as run:
        paths = [path for path in locate(game) if game is not None or not (is_editing and is_bundled_file(path))]
        workspace = Workspace(paths, load_options(read_options, variants), Path(out))
        editor = Editor(workspace) if is_editing else None
        with _listener(port) as listener, suppress(KeyboardInterrupt), watching(workspace.folders, workspace.changed):
            try:
                if paths:
                    threading.Thread(target=_warm_up, args=(workspace, is_editing), daemon=True).start()
                announce(f"http://{_HOST}:{listener.getsockname()[1]}/")
                config = uvicorn.Config(application(workspace, editor), log_level="warning", ws="none")
                uvicorn.Server(config).run([listener])
            finally:
                if editor:
                    editor.stop()
    return run.result
