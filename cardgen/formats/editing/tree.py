"""Edits the text of a YAML or JSON file at a path of keys and indexes."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import pairwise
from operator import getitem
from typing import Any, NamedTuple

from cardgen.core.diagnostics import InputError, Span
from cardgen.core.names import fold
from cardgen.formats.editing import refusal
from cardgen.formats.editing.spelling import Plain, block_lines, double_quoted, in_style_of, one_line, plain
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.json_reader import parse_json
from cardgen.formats.nodes import Map, Node, Seq, Text
from cardgen.formats.yaml_reader import parse_yaml

Step = str | int
_PROPERTIES = re.compile(r"(?:[&!]\S*\s+)*")  # An anchor or a tag, before the value itself.
_ALIAS = re.compile(r"(?:\s|#.*)*[:,-]?(?:\s|#.*)*(\*[^\s,\]}]+)")


_COMMENTS_ABOVE = re.compile(r"\n *((?:#.*\n *)+)\Z")


class _Entry(NamedTuple):
    """Offsets in the text. `start` is that of the key, or of the dash before an item."""

    step: Step
    start: int
    key_end: int
    value_start: int
    end: int


def spelled(node: Node | None, key: str) -> str:
    """A setting's key as the mapping has it, in whatever case or spelling."""
    own = node if isinstance(node, Map) else ()
    return next((str(each) for each in own if fold(each).replace("colour", "color") == key), key)


def _nested(path: Sequence[Step], value: Plain) -> Plain:
    return {str(path[0]): _nested(path[1:], value)} if path else value


class TreeEditor:
    """In the top `open_levels`, a new mapping gets a line for each key, since more keys are likely to follow."""

    def __init__(self, file: TextFile, open_levels: int = 0) -> None:
        self._open_levels = open_levels
        self.file, self._is_json = file, file.path.suffix.lower() == ".json"
        self._take(file.text, self._parsed(file.text))

    def _parsed(self, text: str) -> Node:
        name, path = self.file.name, self.file.path
        return parse_json(text, name, path) if self._is_json else parse_yaml(text, lambda line: Span(name, line), path)

    def _take(self, text: str, root: Node) -> None:
        self.text, self.root = text, root
        breaks = re.finditer("\n" if self._is_json else "[\n\x85\u2028\u2029]", text)
        self._lines = [0, *(each.end() for each in breaks), len(text)]

    def encoded(self) -> bytes:
        return self.file.encoded(self.text)

    def get(self, path: Sequence[Step]) -> Node | None:
        node: Any = self.root
        for step in path:
            has = step in node if isinstance(node, Map) else isinstance(node, Seq) and step in range(len(node))
            node = node[step] if has else None
        return node if isinstance(node, Text | Seq | Map) else None

    def as_spelled(self, *keys: str) -> list[Step]:
        """The path of a setting, whose keys match loosely."""
        path: list[Step] = []
        for key in keys:
            path.append(spelled(self.get(path), key))
        return path

    # Where things are

    def _offsets(self, node: Node) -> tuple[int, int]:
        if not (at := node.range):
            return len(self.text), len(self.text)
        start, end = self._lines[at.line - 1] + at.column, self._lines[at.end_line - 1] + at.end_column
        end = start + len(self.text[start:end].rstrip(" \n"))  # A block scalar takes in the empty lines after it.
        properties = _PROPERTIES.match(self.text, start, end)
        return properties.end() if properties else start, end

    def _is_flow(self, node: Node) -> bool:
        return self.text.startswith(("{", "["), self._offsets(node)[0])

    def _line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def _line_end(self, offset: int) -> int:
        return end if (end := self.text.find("\n", offset)) >= 0 else len(self.text)

    def _begins_line(self, offset: int) -> bool:
        return not self.text[self._line_start(offset) : offset].strip()

    def _indent(self, offset: int) -> str:
        return re.sub(r"\S", " ", self.text[self._line_start(offset) : offset])

    def _entries(self, node: Node) -> list[_Entry]:
        """Those that are typed inside it, and not merged in from an anchor."""
        (first, last), is_flow, entries = self._offsets(node), self._is_flow(node), list[_Entry]()
        for step, child in node.items() if isinstance(node, Map) else enumerate(node):
            after = entries[-1].end if entries else first + is_flow
            start, key_end = self._offsets(step) if isinstance(step, Text) else (after, after)
            if start < after or key_end > last:
                continue
            assert isinstance(child, Text | Seq | Map)
            value_start, end = self._offsets(child)
            if value_start < key_end and (alias := _ALIAS.match(self.text, key_end)):
                value_start, end = alias.span(1)
            if isinstance(step, int):
                dash = re.compile(r"^ *(-)", re.MULTILINE).search(
                    self.text, self._line_start(first) if not step else after
                )
                start = dash.start(1) if dash and not is_flow else value_start
                key_end = start + (not is_flow)
            entries.append(_Entry(step, start, key_end, value_start, end))
        return entries

    def _entry(self, path: Sequence[Step]) -> _Entry | None:
        parent = self.get(path[:-1])
        entries = self._entries(parent) if isinstance(parent, Map | Seq) else ()
        return next((each for each in entries if each.step == path[-1]), None)

    def _own(self, path: Sequence[Step]) -> tuple[Node, list[_Entry], int]:
        if (parent := self.get(path[:-1])) is None or (entry := self._entry(path)) is None:
            raise refusal(self.file.name)
        return parent, (entries := self._entries(parent)), entries.index(entry)

    # Changing

    def _spliced(self, start: int, end: int, source: str) -> str:
        return self.text[:start] + source + self.text[end:]

    def _accept(self, texts: Iterable[str], path: Sequence[Step], change: Callable[[Any], object]) -> None:
        """The first text that reads as the tree does once `change` is made to the collection at `path`."""
        target: Any = (expected := plain(self.root))
        for step in path:
            target = target[step]
        change(target)
        for text in texts:
            try:
                root = self._parsed(text)
            except InputError as fault:
                if fault.code == "limit":
                    raise
                continue
            if plain(root) == plain(expected):
                return self._take(text, root)
        node = self.get(path)
        raise refusal(self.file.name, None if node is None else node.span.line)

    def _replacements(self, entry: _Entry, old: Node, value: Plain, in_flow: bool) -> Iterable[str]:
        typed = self.text[entry.value_start : entry.end]
        if typed.startswith("*") and isinstance(old, Map) and isinstance(value, dict):
            own = {key: part for key, part in value.items() if key not in old or plain(old[key]) != plain(part)}
            yield self._spliced(entry.value_start, entry.end, f"{{<<: {typed}, {one_line(own)[1:]}")
        if typed and (isinstance(old, Text) or typed[0] in "*[{"):
            ways = in_style_of(typed, value, self._is_json) if isinstance(value, str) else ()
            for source in (*ways, one_line(value, self._is_json)):
                yield self._spliced(entry.value_start, entry.end, source)
        elif not typed and not in_flow and isinstance(value, dict) and value and isinstance(entry.step, str):
            lines = list(block_lines(entry.step, value, 1))[1:]
            at = self._line_end(entry.end)
            yield self._spliced(at, at, "".join(f"\n{self._indent(entry.start)}{line}" for line in lines))
        else:
            colon = ": " if isinstance(entry.step, str) else " "
            yield self._spliced(entry.key_end, entry.end, colon + one_line(value))

    def _with_entry(self, node: Node, source: str, lines: Sequence[str], after: Step | None) -> str:
        """`source` is the entry for a flow collection, and `lines` for a block."""
        entries, (first, last) = self._entries(node), self._offsets(node)
        if not node.range:
            return self.text + ("\n" if self.text[-1:].strip() else "") + "".join(f"{line}\n" for line in lines)
        before = next((each for each in entries if each.step == after), entries[-1] if entries else None)
        if self._is_flow(node):
            if before is None:
                return self._spliced(last - 1, last - 1, f", {source}" if node else source)
            has_own_lines = all(self._begins_line(each.start) for each in entries)
            gap = f"\n{self._indent(before.start)}" if has_own_lines else " "
            return self._spliced(before.end, before.end, f",{gap}{source}")
        at, indent = (
            self._line_end(before.end if before else last),
            self._indent(entries[0].start if entries else first),
        )
        # Comments that are indented further belong to the entry above, and may be settings that are switched off.
        if deeper := re.compile(rf"(?:\n+{indent} +#.*)+").match(self.text, at):
            at = deeper.end()
        is_airy = entries[1:] and all("\n\n" in self.text[a.end : b.start] for a, b in pairwise(entries))
        return self._spliced(at, at, ("\n" if is_airy else "") + "".join(f"\n{indent}{line}" for line in lines))

    def set(self, path: Sequence[Step], value: Plain, after: str | None = None) -> None:
        """Mappings on the way are made if need be. A new key goes last, or just `after` another."""
        for length in range(1, len(path)):
            node, entry = self.get(path[:length]), self._entry(path[:length])
            if not isinstance(node, Map | Seq):
                return self.set(path[:length], _nested(path[length:], value))
            if entry is None or self.text[entry.value_start] == "*":
                # What it shares with others gets a copy of its own.
                target: Any = (whole := plain(node))
                for step in path[length:-1]:
                    target = target[step] if isinstance(step, int) else target.setdefault(step, {})
                target[path[-1]] = value
                return self.set(path[:length], whole)
        parent, old, entry = self.get(path[:-1]), self.get(path), self._entry(path)
        assert parent is not None
        if old is not None and plain(old) == plain(value):
            return None
        if entry is None or old is None:
            source = one_line({str(path[-1]): value}, self._is_json)[1:-1]
            lines = list(block_lines(str(path[-1]), value, self._open_levels - len(path) + 1))
            texts: Iterable[str] = [self._with_entry(parent, source, lines, after)]
        elif self.text[entry.value_start : entry.end][:1] != "*" and self._set_parts(path, old, value):
            return None
        else:
            texts = self._replacements(entry, old, value, self._is_flow(parent))
        return self._accept(texts, path[:-1], lambda target: target.__setitem__(path[-1], value))

    def _set_parts(self, path: Sequence[Step], old: Node, value: Plain) -> bool:
        """A collection is changed part by part where it can be, so that the others stay as typed."""
        if isinstance(old, Seq) and isinstance(value, list) and len(old) == len(value):
            for index, part in enumerate(value):
                self.set([*path, index], part)
            return True
        if isinstance(old, Map) and isinstance(value, dict) and value:
            for key, part in value.items():
                self.set([*path, key], part)
            for key in [key for key in old if key not in value]:
                self.remove([*path, key])
            return True
        return False

    def append(self, path: Sequence[Step], value: Plain, after: Step | None = None) -> None:
        """At the end of a list, or just `after` the item with that index."""
        node = self.get(path)
        assert isinstance(node, Seq)
        lines = [f"- {one_line(value)}"]
        if isinstance(value, dict) and value and node and not self._is_flow(node[-1]):
            first, *rest = (f"{one_line(key)}: {one_line(part)}" for key, part in value.items())
            lines = [f"- {first}", *(f"  {line}" for line in rest)]
        text = self._with_entry(node, one_line(value, self._is_json), lines, after)
        index = after + 1 if isinstance(after, int) else len(node)
        self._accept([text], path, lambda target: target.insert(index, value))

    def remove(self, path: Sequence[Step]) -> None:
        parent, entries, index = self._own(path)
        entry, following = entries[index], entries[index + 1 : index + 2]
        is_flow, empty = self._is_flow(parent), "{}" if isinstance(parent, Map) else "[]"
        if following and (is_flow or not self._begins_line(entry.start)):
            texts = [self._spliced(entry.start, following[0].start, "")]
        elif is_flow:
            texts = [self._spliced(entries[index - 1].end if index else entry.start, entry.end, "")]
        else:
            texts = [self._spliced(self._line_start(entry.start), self._line_end(entry.end) + 1, "")]
            if len(parent) == 1 and path[:-1] and (outer := self._entry(path[:-1])) and isinstance(outer.step, str):
                colon = self.text.index(":", outer.key_end) + 1
                texts = [f"{texts[0][:colon]} {empty}{texts[0][colon:]}"]
        texts.append(self._spliced(*self._offsets(parent), empty))
        self._accept(texts, path[:-1], lambda target: target.pop(path[-1]))

    def rename(self, path: Sequence[Step], key: str) -> None:
        self.rename_all([path], key)

    def rename_all(self, paths: Sequence[Sequence[Step]], key: str) -> None:
        """The paths are in the order of the file, and no two are in one mapping. The file is read back only once."""
        text, source = self.text, double_quoted(key) if self._is_json else one_line(key)
        for path in reversed(paths):
            parent, entries, index = self._own(path)
            if key in parent:
                raise InputError("repeated-key", f"`{key}` is there already", "choose another name", parent.span)
            text = text[: entries[index].start] + source + text[entries[index].key_end :]

        def change(root: Any) -> None:
            for path in paths:
                target = reduce(getitem, path[:-1], root)
                target[key] = target.pop(path[-1])

        self._accept([text], [], change)

    def reorder(self, path: Sequence[Step], keys: Sequence[Step]) -> None:
        """By a mapping's keys or a list's indexes. Each entry takes along the comments above it and beside it."""
        node, places = self.get(path), dict[Step, tuple[int, int]]()
        assert isinstance(node, Map | Seq)
        outer = self._entry(path) if path else None
        floor = outer.key_end if outer else self._offsets(node)[0]
        for entry in self._entries(node):
            start, end = entry.start, entry.end
            if not self._is_flow(node):
                comments = _COMMENTS_ABOVE.search(self.text, floor, start)
                start, end = comments.start(1) if comments else start, self._line_end(end)
            places[entry.step], floor = (start, end), end
        text, wanted = self.text, [key for key in keys if key in places]
        for (start, end), key in reversed(list(zip(places.values(), wanted, strict=False))):
            text = text[:start] + self.text[slice(*places[key])] + text[end:]

        def change(target: Any) -> None:
            if isinstance(target, list):
                target[:] = [target[int(index)] for index in wanted]

        self._accept([text], path, change)
