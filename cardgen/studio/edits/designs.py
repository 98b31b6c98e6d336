"""Gives a set one of the bundled layouts, whatever its table calls the columns."""

import re

from cardgen.core.diagnostics import InputError, Report, Span, quoted
from cardgen.core.names import slug
from cardgen.formats.editing.spelling import Plain, plain
from cardgen.formats.schema import FORMAT
from cardgen.formats.yaml_reader import parse_yaml
from cardgen.layout.automatic import as_yaml
from cardgen.layout.column_roles import Column, columns_of, roles_of
from cardgen.layout.inheritance import read_layout
from cardgen.project.model import CardSet
from cardgen.studio.choices import DESIGNS
from cardgen.studio.edits.edit import Edit, free_path
from cardgen.studio.edits.game_file import game_file, set_path
from cardgen.studio.history import Change

_CELL = re.compile(r"\bcard\.(\w+)")
# A number under another heading is left out, since a guess would print it as something that it is not.
_WORDS = {
    "cost": {"cost", "price", "mana"},
    "attack": {"attack", "atk", "power", "strength"},
    "health": {"health", "hp", "life", "toughness"},
    "flavour": {"flavour", "flavor", "quote"},
}


def _stand_ins(card_set: CardSet) -> dict[str, Column]:
    """For the columns that the designs name and this table lacks."""
    roles = roles_of(card_set)
    free = [each for each in (*roles.badges, *roles.traits, *roles.prose) if each.key not in _WORDS]
    found = {"name": roles.title or roles.centrepiece, "type": roles.kind, "colour": roles.colour}
    found["art"] = next(iter(roles.pictures), None)
    for name, words in _WORDS.items():
        fits = (each for each in free if each.is_short_number != (name == "flavour") and each not in found.values())
        found[name] = next((each for each in fits if words & {*each.key.split("_")}), None)
    prose = (each for each in roles.prose if each in free and each not in found.values())
    found["text"] = max(prose, key=lambda each: (each.is_rules_text, each.breadth), default=None)
    return {name: column for name, column in found.items() if column and name not in card_set.headings}


def _rebound(settings: Plain, stand_ins: dict[str, Column]) -> Plain:
    """Only the settings that read a missing column, made to read its stand-in."""
    if isinstance(settings, dict):
        return {str(key): new for key, value in settings.items() if (new := _rebound(value, stand_ins))}
    if not isinstance(settings, str):
        return ""
    new = _CELL.sub(lambda cell: stand_ins[cell[1]].expression if cell[1] in stand_ins else cell[0], settings)
    return new if new != settings else ""


def _adapted(edit: Edit, card_set: CardSet, design: str) -> str:
    """The name of the design, or of a new layout that extends it."""
    spec = read_layout(edit.game, design, Report())
    own: Plain = {
        key: {name: plain(node) for name, node in getattr(spec, key).items()} for key in ("styles", "elements")
    }
    changes = _rebound(own, _stand_ins(card_set))
    assert isinstance(changes, dict)
    text = as_yaml({"format": FORMAT, "extends": design, **changes})
    layout = edit.snapshot.layouts.compile(parse_yaml(text, lambda _: Span("")), card_set.headings, report := Report())
    for each in (each for each in report if each.severity == "error"):
        raise InputError(each.code, f"this design does not fit the table: {each.message}", "add that column first")
    if unused := [each.label for each in columns_of(card_set) if each.path[0] not in layout.columns]:
        edit.notices.append(
            f"This design leaves out {', '.join(unused)}. To print one, select a text and choose “Show a column”."
        )
    if not changes:
        return design
    path = free_path(edit.game.folder, f"{slug(card_set.name)}-face", ".yaml", *edit.game.layout_folders)
    edit.write([Change(path, None, text.encode())])
    return path.name


def use_design(edit: Edit, set: str, side: str, name: str | None) -> None:
    """For the back, None takes it away. The file of the present layout stays where it is."""
    if name is not None and name not in DESIGNS[side]:
        raise InputError("missing-file", f"there is no design {quoted(name)}")
    if name and side == "face":
        name = _adapted(edit, edit.card_set(set), name)
    settings = game_file(edit)
    path = set_path(settings, set, "back" if side == "back" else "layout")
    settings.remove(path) if name is None else settings.set(path, name)
    edit.save(settings)


EDITS = (use_design,)
