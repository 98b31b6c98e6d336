"""Changes one setting in the text of a YAML file, and leaves the rest as it was typed, comments too."""

import codecs
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from cardgen.core.names import fold


def _end(node: Any) -> int:
    """A block's own end mark lies at the next key, past any comments in between."""
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        return int(node.end_mark.index)
    return _end(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])


def _nested(keys: Sequence[str], value: str) -> str:
    return f"{keys[0]}: {{{_nested(keys[1:], value)}}}" if keys[1:] else f"{keys[0]}: {value}"


def _set(text: str, mapping: Any, keys: Sequence[str], value: str) -> str:
    for key, old in mapping.value:
        if fold(key.value) == keys[0]:
            if keys[1:] and isinstance(old, yaml.MappingNode) and old.value:
                return _set(text, old, keys[1:], value)
            return text[: key.start_mark.index] + _nested(keys, value) + text[_end(old) :]
    if mapping.flow_style:
        at = _end(mapping.value[-1][1])
        return f"{text[:at]}, {_nested(keys, value)}{text[at:]}"
    at = f"{text}\n".index("\n", _end(mapping) - 1)
    return f"{text[:at]}\n{' ' * mapping.value[0][0].start_mark.column}{_nested(keys, value)}{text[at:]}"


def with_setting(text: str, keys: Sequence[str], value: str) -> str:
    """`text` holds a mapping with at least one key. `value` is YAML on one line."""
    return _set(text, yaml.compose(text, yaml.SafeLoader), keys, value)


def encoded_like(text: str, path: Path) -> bytes:
    """The edited text with the line ends and byte-order mark that the file has now."""
    earlier = path.read_bytes() if path.is_file() else b""
    marks = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
    mark, encoding = next((each for each in marks.items() if earlier.startswith(each[0])), (b"", "utf-8"))
    line_end = "\r\n" if "\r\n".encode(encoding) in earlier else "\n"
    return mark + text.replace("\n", line_end).encode(encoding)
