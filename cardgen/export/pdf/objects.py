"""A PDF file, written object by object as each is finished: plain dicts and lists in, references out."""

import re
import zlib
from collections.abc import Mapping
from hashlib import md5
from typing import Any, BinaryIO

from cardgen.core.deflate import deflated

_RESOURCE_KINDS = {"F": "Font", "X": "XObject", "G": "ExtGState", "S": "Shading", "C": "ColorSpace", "O": "Properties"}
_RESOURCE_NAME = re.compile(r"/([FXGSCO]\d+)")


def number(value: float, places: int = 4) -> str:
    return f"{value:.{places}f}".rstrip("0").rstrip(".")


def text_string(text: str) -> str:
    if re.fullmatch(r"[ -'*-\[\]-~]*", text):
        return f"({text})"
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"


def _source_of(value: Any) -> str:
    """Strings are PDF source, such as `/Name`; text from users goes through `text_string`."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        entries = [f"/{key} {_source_of(part)}" for key, part in value.items() if part is not None]
        return f"<<{' '.join(entries)}>>"
    if isinstance(value, list | tuple):
        return f"[{' '.join(map(_source_of, value))}]"
    return number(value) if isinstance(value, float) else str(value).lower()


class Objects:
    """The objects of one document. Each can be referred to by name before it is written."""

    def __init__(self, file: BinaryIO, version: str, deflates: bool = True) -> None:
        """A file that is drawn at once and thrown away is not worth deflating."""
        self._deflates = deflates
        self._file, self.version = file, version
        self._numbers: dict[str, int] = {}
        self._offsets: dict[int, int] = {}
        self._signature = md5(usedforsecurity=False)
        self._count = self._position = 0
        self._write(f"%PDF-{version}\n%".encode() + b"\xe2\xe3\xcf\xd3\n")

    def _write(self, *parts: bytes) -> None:
        for part in parts:
            self._position += self._file.write(part)

    def _source(self, entries: Mapping[str, Any] | list[Any]) -> bytes:
        source = _source_of(entries).encode("ascii")
        self._signature.update(source)
        return source

    def _put(self, name: str | None, *parts: bytes) -> str:
        reference = self.reference(name := name or f"#{len(self._numbers)}")
        self._offsets[self._numbers[name]] = self._position
        self._write(b"%d 0 obj\n" % self._numbers[name], *parts, b"\nendobj\n")
        return reference

    @property
    def identity(self) -> str:
        """A digest of all that has been written, so that the same input gives the same file ID."""
        return self._signature.hexdigest()

    def reference(self, name: str) -> str:
        return f"{self._numbers.setdefault(name, len(self._numbers) + 1)} 0 R"

    def new_name(self, kind: str) -> str:
        self._count += 1
        return f"{kind}{self._count}"

    def add(self, entries: Mapping[str, Any] | list[Any], name: str | None = None) -> str:
        return self._put(name, self._source(entries))

    def stream(self, entries: Mapping[str, Any], data: bytes, name: str | None = None) -> str:
        """The data is deflated, unless `entries` has a `Filter`: one that it already has, or None."""
        if self._deflates and "Filter" not in entries:
            entries, data = {**entries, "Filter": "/FlateDecode"}, deflated([data])
        self._signature.update(zlib.crc32(data).to_bytes(4))
        return self._put(name, self._source({**entries, "Length": len(data)}), b"\nstream\n", data, b"\nendstream")

    def resources(self, operators: str) -> dict[str, dict[str, str]]:
        found: dict[str, dict[str, str]] = {}
        for name in sorted(set(_RESOURCE_NAME.findall(operators))):
            found.setdefault(_RESOURCE_KINDS[name[0]], {})[name] = self.reference(name)
        return found

    def form(self, operators: str, group: Mapping[str, Any] | None = None) -> str:
        name, bounds = self.new_name("X"), [-32000, -32000, 32000, 32000]
        entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": bounds, "Group": group}
        self.stream({**entries, "Resources": self.resources(operators)}, operators.encode("ascii"), name)
        return name

    def finish(self, catalog: Mapping[str, Any], info: Mapping[str, Any]) -> None:
        trailer: dict[str, Any] = {"Root": self.add({"Type": "/Catalog", **catalog}), "Info": self.add(info)}
        size, start = len(self._numbers) + 1, self._position
        table = "".join(f"{self._offsets[each]:010d} 00000 n \n" for each in range(1, size))
        self._write(f"xref\n0 {size}\n0000000000 65535 f \n{table}trailer\n".encode())
        self._write(self._source({**trailer, "Size": size, "ID": [f"<{self.identity}>"] * 2}))
        self._write(f"\nstartxref\n{start}\n%%EOF\n".encode())
