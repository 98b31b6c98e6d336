"""The routes that only the studio has: its actions, the start page, and the results of jobs."""

import json
from typing import Any
from urllib.parse import unquote

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Route

from cardgen.core import limits
from cardgen.core.diagnostics import InputError
from cardgen.studio import start
from cardgen.studio.actions import NAMES, Actions
from cardgen.studio.editor import called
from cardgen.studio.routes.responses import GUARDS, as_json, refusal, status

_SHOWN_IN_THE_BROWSER = (".pdf", ".png", ".jpg", ".txt")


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


def writing_routes(actions: Actions) -> list[Route]:
    async def act(request: Request) -> Response:
        if (name := request.path_params["action"]) not in NAMES:
            return status(404)
        try:
            values = await _values(request)
        except InputError as fault:
            return refusal(fault)
        except ClientDisconnect:
            return status(400)
        return await run_in_threadpool(as_json, lambda: called(getattr(actions, name), **values))

    return [
        Route("/do/{action}", act, methods=["POST"]),
        Route("/start", lambda _: as_json(lambda: start.offers(actions.workspace.home))),
        Route("/job", lambda request: as_json(lambda: actions.job(request.query_params.get("job", "")).described())),
    ]


def job_file_route(actions: Actions) -> Route:
    def file(request: Request) -> Response:
        job = actions.jobs.get(request.path_params["job"])
        path = job.file(request.path_params["index"]) if job else None
        if not (job and path and path.is_file()):
            return status(404)
        if job.is_replaced(path):  # "I have printed these" would record other cards than the file has.
            message = f"{path.name} has been replaced since the studio wrote it. Run the job again in the studio."
            return PlainTextResponse(message, 410, GUARDS)
        how = "inline" if path.suffix in _SHOWN_IN_THE_BROWSER else "attachment"
        return FileResponse(path, headers=GUARDS, filename=path.name, content_disposition_type=how)

    return Route("/files/{job}/{index:int}/{name}", file)
