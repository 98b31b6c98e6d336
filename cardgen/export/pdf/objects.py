"""A thin layer over ReportLab's PDF objects: plain dicts and lists in, references out."""

import re
import zlib
from collections.abc import Mapping
from typing import Any

from reportlab.pdfbase import pdfdoc

_RESOURCE_KINDS = {"F": "Font", "X": "XObject", "G": "ExtGState", "S": "Shading"}
_RESOURCE_NAME = re.compile(r"/([FXGS]\d+)")


def number(value: float, places: int = 4) -> str:
    return f"{value:.{places}f}".rstrip("0").rstrip(".")


def text_string(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"


def _converted(value: Any) -> Any:
    """Strings are PDF source, such as `/Name`; text from users goes through `text_string`."""
    if isinstance(value, Mapping):
        return pdfdoc.PDFDictionary({key: _converted(part) for key, part in value.items() if part is not None})
    if isinstance(value, list | tuple):
        return pdfdoc.PDFArrayCompact([_converted(part) for part in value])
    if isinstance(value, bool):
        return str(value).lower()
    return number(value) if isinstance(value, float) else value


class Objects:
    """The objects of one document. A resource can be used by name before it is defined."""

    def __init__(self, lang: str) -> None:
        # Invariant: dates come from SOURCE_DATE_EPOCH or are fixed, so the same input gives the same bytes.
        self.document = pdfdoc.PDFDocument(invariant=1, lang=lang, pdfVersion=(1, 4))
        self._count = 0

    @staticmethod
    def reference(name: str) -> Any:
        return pdfdoc.PDFObjectReference(name)

    def new_name(self, kind: str) -> str:
        self._count += 1
        return f"{kind}{self._count}"

    def add(self, entries: Mapping[str, Any], name: str | None = None) -> Any:
        return self.document.Reference(_converted(entries), name)

    def stream(self, entries: Mapping[str, Any], data: bytes, name: str | None = None) -> Any:
        """The data is deflated, unless `entries` names a filter that it already has."""
        if "Filter" not in entries:
            entries, data = {**entries, "Filter": "/FlateDecode"}, zlib.compress(data, 5)
        self.document.signature.update(zlib.crc32(data).to_bytes(4))
        return self.document.Reference(pdfdoc.PDFStream(_converted(entries), data), name)

    def resources(self, operators: str) -> dict[str, dict[str, Any]]:
        found: dict[str, dict[str, Any]] = {}
        for name in sorted(set(_RESOURCE_NAME.findall(operators))):
            found.setdefault(_RESOURCE_KINDS[name[0]], {})[name] = self.reference(name)
        return found

    def form(self, operators: str, group: Mapping[str, Any] | None = None) -> str:
        name, bounds = self.new_name("X"), [-32000, -32000, 32000, 32000]
        entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": bounds, "Group": group}
        self.stream({**entries, "Resources": self.resources(operators)}, operators.encode("ascii"), name)
        return name

    def set_catalog(self, **entries: Any) -> None:
        for key, value in entries.items():
            setattr(self.document.Catalog, key, _converted(value))
