"""A text file as it was saved, so that an edited text goes back with the same encoding, mark and line ends."""

import codecs
import re
from collections import Counter
from pathlib import Path

import webencodings

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, Span, quoted
from cardgen.core.paths import display_path
from cardgen.formats.text import codec, decode, read_bytes

_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def _shared_start(first: list[str], second: list[str]) -> int:
    pairs = list(zip(first, second, strict=False))
    return next((index for index, (a, b) in enumerate(pairs) if a != b), len(pairs))


class TextFile:
    """`text` has `\\n` line ends. A file that is not there is an empty one."""

    def __init__(self, path: Path, encoding: str | None = None) -> None:
        self.path, self.name = path, display_path(path)
        self.data = read_bytes(path, limits.TEXT_FILE_BYTES) if path.exists() else None
        self.text = decode(path, encoding, self.data or b"")
        own, found = webencodings.decode(self.data or b"", codec(encoding or "utf-8"))
        self._codec = found.codec_info
        self._mark = next((mark for mark in _MARKS if (self.data or b"").startswith(mark)), b"")
        self._ends: list[str] = re.findall(r"\r\n?|\n", own)

    def _line_ends(self, lines: list[str]) -> list[str]:
        """Each line keeps its own: Excel ends rows with CRLF, and the lines inside a cell with LF."""
        old, ends = self.text.split("\n"), self._ends
        if len(lines) == len(old):
            return [*ends, ""]
        most = min(len(old), len(lines)) - 1
        head = _shared_start(old[:most], lines[:most])
        tail = _shared_start(old[head:-1][::-1], lines[head:-1][::-1])
        usual = Counter(ends).most_common(1)[0][0] if ends else "\n"
        return [*ends[:head], *[usual] * (len(lines) - 1 - head - tail), *ends[len(ends) - tail :], ""]

    def _known_lines(self) -> dict[str, bytes]:
        """Some code pages have two codes for one character, and a line keeps those that it has."""
        if self._codec.name.startswith(("utf", "iso2022")):
            return {}
        return {self._codec.decode(line)[0]: line for line in (self.data or b"").splitlines(keepends=True)}

    def encoded(self, text: str) -> bytes:
        lines, known = text.split("\n"), self._known_lines()
        whole = [line + end for line, end in zip(lines, self._line_ends(lines), strict=True)]
        try:
            parts = whole if known else ["".join(whole)]
            return self._mark + b"".join(known.get(part) or self._codec.encode(part)[0] for part in parts)
        except UnicodeEncodeError as fault:
            message = f"the file is in {self._codec.name}, which has no {quoted(fault.object[fault.start])}"
            raise InputError("encoding", message, "save the file as UTF-8", Span(self.name)) from fault
