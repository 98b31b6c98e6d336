"""Plain data → YAML or JSON source. A scalar is always a `str`, as it is in the nodes that are read."""

import json
import re
from collections.abc import Iterator

from cardgen.core.names import composed

Plain = str | list["Plain"] | dict[str, "Plain"]

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_BARE = re.compile(r"(?:[\w(+./]|-[\d.])(?:[^:#,?\[\]{}]*[^\s:#,?\[\]{}])?")
_JSON_LITERAL = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?|true|false")


def plain(value: object) -> Plain:
    """A node or plain data, as two are compared. A block scalar's last line break makes no difference."""
    if isinstance(value, dict):
        return {composed(str(key)): plain(part) for key, part in value.items()}
    return [plain(part) for part in value] if isinstance(value, list) else composed(str(value)).rstrip("\n")


def double_quoted(text: str) -> str:
    return _UNPRINTABLE.sub(lambda char: f"\\u{ord(char[0]):04x}", json.dumps(text, ensure_ascii=False))


def one_line(value: Plain, is_json: bool = False) -> str:
    if isinstance(value, dict):
        key = double_quoted if is_json else one_line
        return "{" + ", ".join(f"{key(name)}: {one_line(part, is_json)}" for name, part in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(one_line(part, is_json) for part in value)}]"
    # Other YAML readers take `no` for false, though it is Norwegian's tag.
    is_bare = _BARE.fullmatch(value) and not _UNPRINTABLE.search(value) and value not in ("null", "no")
    return value if (_JSON_LITERAL.fullmatch(value) if is_json else is_bare) else double_quoted(value)


def block_lines(key: str, value: Plain, depth: int = 0) -> Iterator[str]:
    """A mapping of mappings gets a line for each key, and so does any mapping within `depth` levels."""
    if isinstance(value, dict) and value and (depth > 0 or any(isinstance(part, dict) for part in value.values())):
        yield f"{one_line(key)}:"
        yield from (f"  {line}" for name, part in value.items() for line in block_lines(name, part, depth - 1))
    elif isinstance(value, list) and value and depth > 0 and all(isinstance(item, dict) for item in value):
        yield f"{one_line(key)}:"
        yield from (f"  - {one_line(item)}" for item in value)
    else:
        yield f"{one_line(key)}: {one_line(value)}"


def in_style_of(old: str, value: str, is_json: bool) -> Iterator[str]:
    """Ways to write a scalar where `old` stood, the closest first. Not every one reads back right."""
    is_one_line = not _UNPRINTABLE.search(value)
    if old.startswith('"'):
        yield double_quoted(value)
    elif old.startswith("'") and is_one_line:
        yield "'" + value.replace("'", "''") + "'"
    elif block := re.match(r"([|>].*)\n+( +)", old):
        lines = value.replace("\n", "\n\n") if old[0] == ">" else value
        yield "\n".join([block[1], *(line and block[2] + line for line in lines.split("\n"))])
    elif not is_json and is_one_line and re.match(r"[\w(+]", value) and value != "no":
        yield value
    yield one_line(value, is_json)
    yield double_quoted(value)
