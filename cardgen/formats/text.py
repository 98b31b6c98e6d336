"""A file → its bytes or its text, within the size limits."""

import codecs
import re
import stat
from contextlib import suppress
from pathlib import Path

import webencodings

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, Span, UsageError, quoted
from cardgen.core.names import composed
from cardgen.core.paths import display_path
from cardgen.core.remedies import Hint, Remedy

_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7")


def _whole(path: Path) -> Span:
    return Span(display_path(path))


def read_bytes(path: Path, limit: int, first: int = -1) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # Reading a pipe would wait for ever.
            raise InputError("unreadable", "this is a folder or a device, not a file", "name a file", _whole(path))
        if status.st_size > limit:
            limits.enforce(status.st_size, limit, "bytes in the file", _whole(path))
        with path.open("rb") as file:
            return file.read(first)
    except OSError as fault:
        hint = "check that it exists and that no other program has locked it"
        raise InputError("unreadable", f"the file cannot be read: {fault.strerror}", hint, _whole(path)) from fault


def codec(name: str) -> webencodings.Encoding:
    with suppress(LookupError, ValueError):
        "".encode(name)  # Refuses codecs such as zlib, which are not for text.
        if (found := codecs.lookup(name)).name not in _NOT_FOR_FILES:
            return webencodings.Encoding(name, found)
    raise UsageError(f"{quoted(name)} is not an encoding; try cp1252, cp850, cp932 or cp950")


def is_utf8_after_all(data: bytes, encoding: str | None) -> bool:
    """Whether a file that is said to be in an old encoding has since been saved as UTF-8.

    Such text is almost never valid UTF-8 by chance, except for a few Chinese, Japanese or Korean characters.
    """
    if not encoding or data.isascii() or (stated := codec(encoding).codec_info).name.startswith("utf"):
        return False
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError:
        return False
    is_one_byte_each = len(stated.decode(bytes(range(128, 256)), "replace")[0]) == 128
    return is_one_byte_each or len(re.findall("[\u0800-\U0010ffff]", text)) >= 3


def codec_for(data: bytes, encoding: str | None) -> webencodings.Encoding:
    return codec("utf-8" if not encoding or is_utf8_after_all(data, encoding) else encoding)


def decode(path: Path, encoding: str | None = None, data: bytes | None = None) -> str:
    """The file's own characters, with `\\n` line ends. `data` is its bytes, if they have been read already."""
    data = read_bytes(path, limits.TEXT_FILE_BYTES) if data is None else data
    try:
        text: str = webencodings.decode(data, codec_for(data, encoding), errors="strict")[0]
    except UnicodeDecodeError as fault:
        hint = Hint(
            "save it as UTF-8 or, for a table, name its encoding: cp1252 or cp850 in western Europe, cp932 for "
            "Japanese, cp950 or gbk for Chinese",
            Remedy("table", "encoding"),
        )
        span = Span(display_path(path), data.count(b"\n", 0, fault.start) + 1)
        raise InputError("encoding", f"the file is not {encoding or 'UTF-8'} text", hint, span) from fault
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, encoding: str | None = None) -> str:
    return composed(decode(path, encoding))
