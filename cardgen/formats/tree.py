"""A YAML or JSON file → its tree of nodes."""

from pathlib import Path

from cardgen.core.diagnostics import Span
from cardgen.core.paths import display_path
from cardgen.formats.json_reader import parse_json
from cardgen.formats.nodes import Map, Node
from cardgen.formats.text import decode
from cardgen.formats.yaml_reader import parse_yaml


def read_tree(path: Path, encoding: str | None = None) -> Node:
    text, file = decode(path, encoding), display_path(path)
    if not text.strip():
        return Map().at(Span(file, 1))
    if path.suffix.lower() == ".json":
        return parse_json(text, file, path)
    return parse_yaml(text, lambda line: Span(file, line), path)
