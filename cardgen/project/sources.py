"""A set's `source` → the bytes of its table. This is the only code that uses the network for a game's files."""

import re
import threading
import time
from concurrent.futures import Future
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urlencode, urlsplit

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, quoted
from cardgen.formats.tables import WORKBOOKS

if TYPE_CHECKING:
    import httpx

HOW_TO_SHARE = (
    "in Google Sheets, choose Share, set General access to Anyone with the link, and copy the link of the cards' tab"
)
_SHEET = re.compile(r"/spreadsheets(?:/u/\d+)?/d/(?P<id>(?P<published>e/)?[\w-]+)(?:/(?P<view>[\w/-]*))?")
_FORMATS = {".csv": "csv", ".tsv": "tsv", ".tab": "tsv", ".txt": "tsv", ".xlsx": "xlsx", ".ods": "ods"}


def table_address(source: str, suffix: str, names_sheet: bool = False) -> str:
    """A sheet's sharing link becomes its export, in the format of the set's file. Other addresses stay as they are."""
    try:
        parts = urlsplit(source.strip())
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.netloc:
        raise InputError(
            "bad-source", f"{quoted(source, 80)} is not a web address", "paste a link that starts https://"
        )
    given = dict(parse_qsl(parts.query)) | dict(parse_qsl(parts.fragment))
    # A query (`gviz`) blanks text in a column of numbers, so it stays only where an export cannot stand in for it.
    if not (sheet := _SHEET.fullmatch(parts.path)) or ("gviz" in parts.path and {"sheet", "tq"} & {*given}):
        return parts.geturl()
    if suffix not in _FORMATS:
        message = f"a Google Sheet cannot be saved as {suffix or 'this file'}"
        raise InputError("bad-source", message, "name a .csv, .tsv, .xlsx or .ods file under `cards:`")
    action, key = ("pub", "output") if sheet["published"] else ("export", "format")
    kept = ("resourcekey", "range") if sheet["view"] == action else ("resourcekey",)
    query = {key: _FORMATS[suffix], **{name: given[name] for name in kept if name in given}}
    if "gid" in given and not (names_sheet and suffix in WORKBOOKS):
        query |= {"gid": given["gid"], **({"single": "true"} if sheet["published"] else {})}
    return parts._replace(path=f"/spreadsheets/d/{sheet['id']}/{action}", query=urlencode(query), fragment="").geturl()


def _too_slow() -> InputError:
    message = f"the download took too long: the limit is {limits.DOWNLOAD_SECONDS} seconds"
    return InputError("limit", message, "try again later")


def _body(response: "httpx.Response", most: int, deadline: float) -> bytes:
    if response.status_code != 200:
        message = f"the server answered {response.status_code} {response.reason_phrase}".strip()
        hint = "try again later" if response.status_code in (429, 500, 502, 503, 504) else HOW_TO_SHARE
        raise InputError("download-failed", message, hint)
    if "html" in response.headers.get("content-type", ""):
        raise InputError("download-failed", "the address gives a web page, such as one to sign in", HOW_TO_SHARE)
    data = bytearray()
    for chunk in response.iter_bytes():
        data += chunk
        limits.enforce(len(data), most, "bytes in the download")
        if time.monotonic() > deadline:
            raise _too_slow()
    return bytes(data)


def _get(address: str, most: int, deadline: float) -> bytes:
    import httpx

    # Redirects are followed here, since the client would read their bodies without a limit.
    with httpx.Client(timeout=limits.DOWNLOAD_SECONDS, headers={"Accept-Encoding": "identity"}) as client:
        request = client.build_request("GET", address)
        for _ in range(limits.REDIRECTS + 1):
            response = client.send(request, stream=True)
            try:
                if response.next_request is None:
                    return _body(response, most, deadline)
                request = response.next_request
            finally:
                response.close()
    raise InputError("limit", f"too many redirects: the limit is {limits.REDIRECTS}", HOW_TO_SHARE)


def fetch(address: str, suffix: str) -> bytes:
    import httpx

    most = limits.WORKBOOK_BYTES if suffix in WORKBOOKS else limits.TEXT_FILE_BYTES
    deadline, outcome = time.monotonic() + limits.DOWNLOAD_SECONDS, Future[bytes]()

    def work() -> None:
        try:
            outcome.set_result(_get(address, most, deadline))
        except Exception as fault:
            outcome.set_exception(fault)

    # The client's timeout is for each read, so a server that drips its headers would outlast it.
    threading.Thread(target=work, daemon=True).start()
    try:
        return outcome.result(limits.DOWNLOAD_SECONDS)
    except (TimeoutError, httpx.TimeoutException) as fault:
        raise _too_slow() from fault
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as fault:
        hint = "check the address and your connection"
        raise InputError("download-failed", f"the table could not be fetched: {fault}", hint) from fault
