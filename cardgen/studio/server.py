"""Serves the preview on 127.0.0.1: the page, the game as JSON, and pictures by their fingerprints."""

import gc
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
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from cardgen.core.diagnostics import InputError
from cardgen.pipeline.arguments import ReadOptions, load_options
from cardgen.pipeline.results import Result
from cardgen.pipeline.run import GameName, Run
from cardgen.studio.watcher import Watcher

_HOST = "127.0.0.1"
_PAGE = {
    "/": ("index.html", "text/html"),
    "/app.js": ("app.js", "text/javascript"),
    "/style.css": ("style.css", "text/css"),
}
_WIDTHS = (200, 400, 800, 1600)
_GUARDS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def application(watch: Watcher) -> Starlette:
    def page(request: Request) -> Response:
        name, kind = _PAGE[request.url.path]
        return Response((Path(__file__).parent / "page" / name).read_bytes(), headers=_GUARDS, media_type=kind)

    def chosen(request: Request) -> tuple[str, str]:
        return request.query_params.get("game", ""), request.query_params.get("lang", "")

    async def version(_request: Request) -> Response:
        return JSONResponse(watch.version, headers=_GUARDS)

    def cards(request: Request) -> Response:
        return JSONResponse(watch.cards(*chosen(request)), headers=_GUARDS)

    def papers(request: Request) -> Response:
        return JSONResponse(watch.papers(*chosen(request)), headers=_GUARDS)

    def picture(request: Request) -> Response:
        key, width = request.path_params["key"], request.path_params["width"]
        if width not in _WIDTHS or (data := watch.picture(key, width)) is None:
            return Response(status_code=404, headers=_GUARDS)
        return Response(data, headers=_GUARDS | {"Cache-Control": "max-age=3600"}, media_type="image/png")

    routes = [
        *(Route(path, page) for path in _PAGE),
        *(Route(f"/{answer.__name__}", answer) for answer in (version, cards, papers)),
        Route("/pictures/{width:int}/{key}.png", picture),
    ]
    # A foreign Host header is how another site's page would try to read this one.
    return Starlette(routes=routes, middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=[_HOST, "localhost"])])


def _listener(port: int) -> socket.socket:
    try:
        return socket.create_server((_HOST, port))
    except OSError as fault:
        hint = "stop the other preview, or choose another port with --port"
        raise InputError("port-in-use", f"port {port} cannot be used: {fault.strerror}", hint) from fault


def serve(
    game: GameName,
    port: int,
    variants: Sequence[str],
    announce: Callable[[str], None],
    **read_options: Unpack[ReadOptions],
) -> Result:
    """Runs until it is interrupted."""
    gc.set_threshold(100_000, 2, 2)  # Unlike a build, a preview lives long and drops view after view.
    with Run() as run:
        watch, stop = Watcher(game, load_options(read_options, variants)), threading.Event()
        with _listener(port) as listener, suppress(KeyboardInterrupt):
            watcher = watch.start(stop)
            try:
                announce(f"http://{_HOST}:{listener.getsockname()[1]}/")
                uvicorn.Server(uvicorn.Config(application(watch), log_level="warning", ws="none")).run([listener])
            finally:
                stop.set()
                watcher.join()
    return run.result
