"""game.yaml's values in their full form, whichever of the shorter ways they are written in."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from cardgen.core.diagnostics import InputError
from cardgen.core.names import fold
from cardgen.formats.editing.spelling import Plain, plain
from cardgen.formats.editing.tree import Step, spelled
from cardgen.formats.nodes import Map, Node, Seq, Text
from cardgen.formats.tree import read_tree
from cardgen.project.model import Game
from cardgen.studio.answers.game import SettingForm
from cardgen.studio.forms.references import fits
from cardgen.studio.forms.shapes import game_form, part_of


def tag_in(node: Node | None, lang: str) -> str:
    """A language's tag as a mapping spells it."""
    return next((str(tag) for tag in (node if isinstance(node, Map) else ()) if fold(tag) == fold(lang)), lang)


def _expanded(node: Node, form: SettingForm, game: Game) -> Plain:
    kind = form["kind"]
    if isinstance(node, Text) and node and form["may_be_file"]:
        with suppress(InputError):
            node = read_tree(game.files.file(node))
    if isinstance(node, Text) and node and form["short"]:
        node = Map({form["short"]: node})
    if kind == "translated":
        texts = node if isinstance(node, Map) else Map({game.languages[0]: node})
        tags = {lang: tag_in(texts, lang) for lang in game.languages}
        return {lang: _expanded(texts[tag], part_of(form, lang), game) for lang, tag in tags.items() if tag in texts}
    if kind == "list":
        return [plain(item) for item in (node if isinstance(node, Seq) else [node]) if item != ""]
    if kind not in ("record", "named"):
        return plain(node)
    if not isinstance(node, Map):
        return {}
    names = {spelled(node, field["name"]): field["name"] for field in form["fields"]}
    return {
        names.get(key, str(key)): _expanded(part, part_of(form, names.get(key, key)), game)
        for key, part in node.items()
        if part != "" or kind == "named"
    }


def values_of(game: Game) -> dict[str, Plain]:
    if game.is_bare_table:
        title: Plain = {game.languages[0]: str(game.spec.title)}
        return {"title": title, "sets": {str(name): {"title": title} for name in game.spec.sets}}
    values = _expanded(read_tree(game.source), game_form(), game)
    assert isinstance(values, dict)
    return values


def value_in(values: Plain | None, path: Sequence[Step]) -> Plain | None:
    for step in path:
        if isinstance(values, dict) and step == 0:
            continue  # A single step may stand for a list of one.
        if isinstance(values, dict):
            values = values.get(str(step))
        else:
            is_there = isinstance(values, list) and isinstance(step, int) and step in range(len(values))
            values = values[int(step)] if values and is_there else None
    return values


def paths_in(values: Plain, path: Sequence[Step] = ()) -> Iterator[tuple[list[Step], Plain]]:
    """Each value before those inside it. A set's own list of cards is left out."""
    parts = values.items() if isinstance(values, dict) else enumerate(values) if isinstance(values, list) else ()
    for step, part in parts:
        yield [*path, step], part
        if not fits("sets.*.cards", [*path, step]):
            yield from paths_in(part, [*path, step])
