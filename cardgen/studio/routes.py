"""What the server answers. Routes under /api serve the page alone, and may change with it."""

import asyncio
import inspect
import json
import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, UsageError
from cardgen.core.resources import is_bundled_file
from cardgen.engine.loading import is_bundled
from cardgen.pipeline.staging import file_error
from cardgen.studio import start
from cardgen.studio.card_table import CardTable
from cardgen.studio.choices import choices
from cardgen.studio.design import design_of, icons_of
from cardgen.studio.editor import Editor
from cardgen.studio.history import Conflict
from cardgen.studio.pictures import Pages, png_of
from cardgen.studio.snapshot import Snapshot
from cardgen.studio.view import first_cards
from cardgen.studio.workspace import Workspace
from cardgen.typeset.families import bundled_families

_PAGE = Path(__file__).parent / "page"
_KINDS = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
_SHOWN_IN_THE_BROWSER = (".pdf", ".png", ".jpg", ".txt")
_SHARED_GUARDS = {
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_GUARDS = _SHARED_GUARDS | {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"
}
_KEPT = {"Cache-Control": "max-age=3600"}


def _refusal(fault: InputError | UsageError | OSError) -> Response:
    fault = file_error(fault) if isinstance(fault, OSError) else fault
    fault = InputError("usage", str(fault)) if isinstance(fault, UsageError) else fault
    about = {"code": fault.code, "message": fault.message, "hint": fault.hint, "place": str(fault.span or "")}
    return JSONResponse({"error": about}, 409 if isinstance(fault, Conflict) else 422, _GUARDS)


def _as_json(work: Callable[[], object]) -> Response:
    try:
        # Not JSONResponse, which fails on the half characters of a file name that is not UTF-8.
        return Response(json.dumps(work(), separators=(",", ":")), headers=_GUARDS, media_type="application/json")
    except (InputError, UsageError, OSError) as fault:
        return _refusal(fault)


def _page_routes() -> list[Route]:
    files = {f"/{path.relative_to(_PAGE).as_posix()}": path for path in _PAGE.rglob("*") if path.suffix in _KINDS}
    files["/"] = files["/index.html"]

    async def page(request: Request) -> Response:
        path = files[request.url.path]
        return Response(path.read_bytes(), headers=_GUARDS, media_type=_KINDS[path.suffix])

    async def font(request: Request) -> Response:
        if not (family := bundled_families().get(request.path_params["name"])):
            return Response(status_code=404, headers=_GUARDS)
        file = family.face(request.path_params["weight"] == "bold", False).file
        return FileResponse(file.path, headers=_GUARDS | _KEPT, media_type="font/ttf")

    return [*(Route(path, page) for path in files), Route("/fonts/{name}/{weight}", font)]


def _about(snapshot: Snapshot, lang: str) -> dict[str, Any]:
    found: dict[str, Any] = {"stamp": snapshot.stamp, "is_bundled": is_bundled_file(snapshot.path)}
    if snapshot.source:
        game, lang = snapshot.game, snapshot.language(lang)
        sets = [
            {
                "name": name,
                "title": game.text(f"sets.{name}", lang),
                "source": spec.source or "",
                "total": spec.expect.total,
                "pieces": game.sets[name].pieces if name in game.sets else 0,
            }
            for name, spec in game.spec.sets.items()
        ]
        found |= {"title": game.text("title", lang), "lang": lang, "languages": game.languages, "sets": sets}
        found |= {"rules": game.spec.rules or "", "has_own_rules": bool(game.spec.rules) and not is_bundled(game)}
    return found


def reading_routes(workspace: Workspace, editor: Editor | None, token: str) -> list[Route]:
    def route(path: str, answer: Callable[[str, str, Request], object]) -> Route:
        def endpoint(request: Request) -> Response:
            asked = request.query_params
            if not workspace.sources and path.startswith("/api/") and answer not in (session, offers):
                return _refusal(InputError("no-game", "no game is open"))
            return _as_json(lambda: answer(asked.get("game", ""), asked.get("lang", ""), request))

        return Route(path, endpoint)

    def with_pages(make: Callable[[Pages], object]) -> object:
        workspace.keep(pages := Pages())
        return make(pages)

    def session(game: str, lang: str, _request: Request) -> dict[str, Any]:
        about = _about(workspace.snapshot(game), lang) if workspace.sources else {}
        titles = {name: start.title_of(path) for name, path in workspace.sources.items()}
        own = {"token": token, **editor.history.labels()} if editor else {}
        return {**about, **own, "game": workspace.name_of(game), "games": list(workspace.sources), "titles": titles}

    def offers(*_: object) -> dict[str, Any]:
        return start.offers(workspace.home) if editor else {}

    def table(game: str, _lang: str, request: Request) -> dict[str, Any]:
        snapshot = workspace.snapshot(game)
        return {**CardTable(snapshot, request.query_params.get("set", "")).described(), "stamp": snapshot.stamp}

    async def version(request: Request) -> Response:
        """With `after`, it waits a moment for a newer one."""
        for _ in range(50):
            if request.query_params.get("after") == str(workspace.version):
                await asyncio.sleep(0.02)
        return JSONResponse(workspace.version, headers=_GUARDS)

    def picture(request: Request) -> Response:
        key, width = request.path_params["key"], request.path_params["width"]
        is_sample = key.startswith("starter-")
        data = (
            png_of(key, width, start.sample_of(key.removeprefix("starter-")))
            if is_sample
            else workspace.picture(key, width)
        )
        if data is None:
            return Response(status_code=404, headers=_GUARDS)
        return Response(data, headers=_GUARDS | _KEPT, media_type="image/png")

    answers: dict[str, Callable[[str, str, Request], object]] = {
        "/cards": lambda game, lang, _: workspace.cards(game, lang),
        "/papers": lambda game, lang, _: workspace.papers(game, lang),
        "/api/sheets": lambda game, lang, _: workspace.papers(game, lang, ["sheets"]),
        "/api/rulebook": lambda game, lang, _: workspace.papers(game, lang, ["rulebook"]),
        "/api/faults": lambda game, _, request: workspace.faults(game, "papers" in request.query_params),
        "/api/design": lambda game, _, request: with_pages(
            lambda pages: design_of(workspace.snapshot(game), request.query_params, pages)
        ),
        "/api/icons": lambda game, _, request: with_pages(
            lambda pages: icons_of(workspace.snapshot(game), request.query_params.get("search", ""), pages)
        ),
        "/api/first-cards": lambda game, lang, _: with_pages(partial(first_cards, workspace.snapshot(game), lang)),
        "/api/session": session,
        "/api/start": offers,
        "/api/table": table,
    }
    return [
        *_page_routes(),
        *(route(path, answer) for path, answer in answers.items()),
        Route("/api/choices", lambda _: _as_json(choices)),
        Route("/version", version),
        Route("/pictures/{width:int}/{key}.png", picture),
    ]


async def _values(request: Request) -> dict[str, Any]:
    """A file comes as the body, and the other values then as a header."""
    beside, data = request.headers.get("x-values"), bytearray()
    most = limits.BINARY_FILE_BYTES if beside else limits.TEXT_FILE_BYTES
    limits.enforce(int(request.headers.get("content-length", 0)), most, "bytes in the file")
    async for chunk in request.stream():
        data += chunk
        limits.enforce(len(data), most, "bytes in the file")
    try:
        values = json.loads(unquote(beside) if beside else data)
        json.dumps(values, ensure_ascii=False, allow_nan=False).encode()
        return {**values, "data": bytes(data)} if beside else {**values}
    except (ValueError, TypeError, RecursionError) as fault:
        raise InputError("usage", "the request is not a JSON object of whole characters and numbers") from fault


def writing_routes(editor: Editor, token: str) -> list[Route]:
    async def act(request: Request) -> Response:
        is_own = request.headers.get("origin") == f"http://{request.headers['host']}"
        if not (is_own and secrets.compare_digest(request.headers.get("x-token", "").encode(), token.encode())):
            return Response(status_code=403, headers=_GUARDS)
        if not (action := editor.actions().get(request.path_params["action"])):
            return Response(status_code=404, headers=_GUARDS)
        try:
            bound = inspect.signature(action).bind(**await _values(request))
        except InputError as fault:
            return _refusal(fault)
        except (TypeError, ClientDisconnect):
            return Response(status_code=400, headers=_GUARDS)
        return await run_in_threadpool(
            _as_json, lambda: {**action(*bound.args, **bound.kwargs), "version": editor.workspace.version}
        )

    async def job(request: Request) -> Response:
        if (number := request.path_params["job"]) >= len(editor.jobs):
            return Response(status_code=404, headers=_GUARDS)
        if (index := request.path_params.get("index")) is None:
            return _as_json(lambda: editor.jobs[number].state)
        if not (path := editor.jobs[number].file(index)) or not path.is_file():
            return Response(status_code=404, headers=_GUARDS)
        how = "inline" if path.suffix in _SHOWN_IN_THE_BROWSER else "attachment"
        return FileResponse(path, headers=_SHARED_GUARDS, filename=path.name, content_disposition_type=how)

    return [
        Route("/api/do/{action}", act, methods=["POST"]),
        Route("/api/jobs/{job:int}", job),
        Route("/api/jobs/{job:int}/{index:int}/{name}", job),
    ]
