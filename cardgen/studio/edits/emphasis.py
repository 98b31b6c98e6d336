"""Turns on markup for a text in which the designer has typed **stars**, or the name of one of the game's icons."""

import re
from collections.abc import Collection, Iterable, Iterator

from cardgen.checks.design import EMPHASIS
from cardgen.core.names import fold
from cardgen.layout.column_roles import expression_for
from cardgen.layout.compiler import Element
from cardgen.project.model import CardSet
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.layout_file import LayoutFile
from cardgen.studio.layers import typed_value
from cardgen.templates.records import as_text

_ICON = re.compile(r"\{([\w-]+)\}")
_OTHER_MARKS = re.compile(r"[{\\]|</")


def _texts_in(elements: Iterable[Element]) -> Iterator[Element]:
    for element in elements:
        if element.kind.name == "text":
            yield element
        yield from _texts_in(element.children)


def _cells(card_set: CardSet, field: str) -> list[str]:
    """In every language."""
    records = (own for card in card_set.designs for own in (card.values, *card.translated.values()))
    return [as_text(own.get(field)) for own in records]


def allow_emphasis(edit: Edit, name: str, fields: Collection[str]) -> None:
    """In the texts that show those fields, unless the layout has its own say, or other marks would change meaning.

    A bare table is left alone, since a change of design would move it to a folder.
    """
    layouts, card_set = edit.snapshot.layouts.sets.get(name), edit.game.sets.get(name)
    if not layouts or not card_set or edit.game.is_bare_table:
        return
    icons = set(map(fold, edit.snapshot.layouts.assets.icon_names))

    def without_icons(cell: str) -> str:
        return _ICON.sub(lambda icon: "" if fold(icon[1]) in icons else icon[0], cell)

    with_icons = [field for field in fields if any(without_icons(cell) != cell for cell in _cells(card_set, field))]
    starred = [field for field in fields if field in with_icons or any(map(EMPHASIS.search, _cells(card_set, field)))]
    for side, compiled in (("face", layouts.face), ("back", layouts.back)):
        for element in _texts_in(compiled.elements if compiled else ()):
            shown = [field for field in element.content_fields if field in starred]
            cells = (
                without_icons(cell) for field in element.content_fields if shown for cell in _cells(card_set, field)
            )
            is_stated = "markup" in element.source.values
            if not shown or any(map(_OTHER_MARKS.search, cells)) or (is_stated and not element.fixed.get("markup")):
                continue
            assert compiled
            path = element.source.path
            text = own = str(typed_value(compiled.spec, path, "text"))
            for expression in map(expression_for, shown):
                text = text.replace(f"{expression} | literal", expression)
            if text != own or not is_stated:
                layout = LayoutFile(edit, name, side)
                layout.set(path, *(("text", text) if is_stated else ("markup", "true")))
                layout.save()
                also = "icons now print as pictures, **two stars**" if with_icons else "**two stars** now print"
                edit.notices.append(f"In `{path[-1]}`, {also} as bold, and *one* as italic.")
