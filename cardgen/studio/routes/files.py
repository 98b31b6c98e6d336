"""The page's own files, the fonts that it shows names in, and pictures of cards and pages."""

import base64
import hashlib
import re
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from cardgen.studio import start
from cardgen.studio.pictures import RecentPages, png_of
from cardgen.studio.routes.responses import GUARDS, KEPT, status
from cardgen.studio.workspace import Workspace
from cardgen.typeset.families import bundled_families

_PAGE = Path(__file__).parents[1] / "page"
_KINDS = {".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript", ".css": "text/css"}


def _policy(page: Path) -> str:
    """An import map must stand in the page itself, so it is allowed by its hash. The studio frames only the table."""
    (import_map,) = re.findall(rb'<script type="importmap">(.*?)</script>', page.read_bytes(), re.DOTALL)
    allowed = base64.b64encode(hashlib.sha256(import_map).digest()).decode()
    framer = "self" if page.parent.name == "play" else "none"
    return f"default-src 'self'; script-src 'self' 'sha256-{allowed}'; img-src 'self' data:; frame-ancestors '{framer}'"


def page_routes(front: str, parts: tuple[str, ...] = ("/",)) -> list[Route]:
    """`front` is the file at /. Only the files whose addresses begin with one of the `parts` are served."""
    files = {f"/{path.relative_to(_PAGE).as_posix()}": path for path in _PAGE.rglob("*") if path.suffix in _KINDS}
    files = {address: path for address, path in files.items() if address.startswith(parts)}
    files["/"] = files[front]
    policies = {path: _policy(path) for path in files.values() if path.suffix == ".html"}

    async def page(request: Request) -> Response:
        path = files[request.url.path]
        headers = GUARDS | {"Content-Security-Policy": policies.get(path, policies[files[front]])}
        return Response(path.read_bytes(), headers=headers, media_type=_KINDS[path.suffix])

    async def font(request: Request) -> Response:
        if not (family := bundled_families().get(request.path_params["name"])):
            return status(404)
        file = family.face(request.path_params["weight"] == "bold", False).file
        return FileResponse(file.path, headers=KEPT, media_type="font/ttf")

    return [*(Route(path, page) for path in files), Route("/fonts/{name}/{weight}", font)]


def file_routes(workspace: Workspace, recent: RecentPages) -> list[Route]:
    def picture(request: Request) -> Response:
        key, width = request.path_params["key"], request.path_params["width"]
        samples = [start.sample_of(key.removeprefix("starter-"))] if key.startswith("starter-") else []
        shelves = [*samples, *recent.shelves, *(pages for game in workspace.games for pages in game.views.shelves())]
        data = png_of(key, width, *shelves)
        return status(404) if data is None else Response(data, headers=KEPT, media_type="image/png")

    return [*page_routes("/index.html"), Route("/pictures/{width:int}/{key}.png", picture)]
