"""Edits of what belongs to no one element: the piece's size and colours, and the set."""

from cardgen.core import units
from cardgen.core.diagnostics import InputError, quoted
from cardgen.core.names import fold
from cardgen.formats.editing.spelling import Plain
from cardgen.formats.editing.tree import Step
from cardgen.formats.nodes import Map, Text
from cardgen.project.sources import table_address
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.game_file import game_file, set_path
from cardgen.studio.edits.layout_file import LayoutFile


def set_piece(edit: Edit, set: str, key: str, value: Plain) -> None:
    """A back that states the size or shape follows the face."""
    if key not in ("size", "shape", "safe"):
        raise InputError("unknown-key", f"a layout has no setting {quoted(key)}")
    own = edit.snapshot.layouts.sets.get(set)
    for side in ("face", "back") if own and own.back and getattr(own.back.spec, key) else ("face",):
        layout = LayoutFile(edit, set, side)
        layout.tree.set(layout.tree.as_spelled(key), value)
        layout.save()


def set_colour(edit: Edit, set: str, side: str, name: str, value: str) -> None:
    layout = LayoutFile(edit, set, side)
    typed = next((str(each) for each in layout.merged().palette if fold(each) == name), name)
    layout.tree.set([*layout.tree.as_spelled("palette"), typed], value)
    layout.save()


def set_title(edit: Edit, lang: str, title: str) -> None:
    settings = game_file(edit)
    path: list[Step] = settings.as_spelled("title")
    if isinstance(old := settings.get(path), Map):
        path.append(next((str(tag) for tag in old if fold(tag) == fold(lang)), lang))
    settings.set(path, title.strip())
    edit.save(settings)


def set_source(edit: Edit, set: str, source: str) -> None:
    if not isinstance(cards := edit.game.spec.sets[set].cards, Text):
        raise InputError("bad-source", "these cards are listed in game.yaml, and have no file to download to")
    if source := source.strip():
        table_address(source, edit.game.files.destination(cards).suffix.lower())
    settings = game_file(edit)
    path = set_path(settings, set, "source")
    if source or settings.get(path) is not None:
        settings.set(path, source) if source else settings.remove(path)
    edit.save(settings)


def set_total(edit: Edit, set: str, total: str) -> None:
    if total.strip() and units.parse_integer(total) < 0:
        raise InputError("bad-value", f"{quoted(total)} is below zero", "write 0 or more")
    settings = game_file(edit)
    path = set_path(settings, set, "expect", "total")
    if total.strip() or settings.get(path) is not None:
        settings.set(path, total) if total.strip() else settings.remove(path)
    edit.save(settings)


EDITS = (set_piece, set_colour, set_title, set_source, set_total)
