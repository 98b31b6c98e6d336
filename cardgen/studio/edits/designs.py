"""Gives a set one of the bundled layouts, whatever its table calls the columns."""

from collections.abc import Mapping

from cardgen.core.diagnostics import listed
from cardgen.studio.edits.colours import choose_colours, is_tinted_by
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.game_file import game_file, set_path
from cardgen.studio.edits.layout_file import add_layout
from cardgen.studio.library.designs import FACES
from cardgen.studio.library.fitting import DesignChoices, fitted


def _remove_back(edit: Edit, name: str) -> None:
    settings = game_file(edit)
    if settings.get(path := set_path(settings, name, "back")) is not None:
        settings.remove(path)
    edit.save(settings)


def use_design(
    edit: Edit,
    set: str,
    side: str,
    name: str | None,
    columns: Mapping[str, str] | None = None,
    details: Mapping[str, bool] | None = None,
    keeps_size: bool = True,
    with_back: bool = False,
) -> None:
    """For the back, None takes it away. The present layout's file stays."""
    if name is None:
        return _remove_back(edit, set)
    edit.card_set(set)
    choices = DesignChoices(columns or {}, details or {}, keeps_size)
    design = fitted(edit.snapshot, set, side, name, choices)
    if with_back and side == "face":
        add_layout(edit, set, "back", fitted(edit.snapshot, set, "back", FACES[name].back, choices).text)
    add_layout(edit, set, side, design.text)
    if side == "face" and design.filling.left_out:
        headings = listed((column.label or column.key for column in design.filling.left_out), 100)
        edit.notices.append(
            f"This design leaves out {headings}. To print one, select a text and choose “Replace with a column”."
        )
    return None


def colour_by_type(edit: Edit, name: str) -> None:
    """For a new design: the types of card get colours that can be told apart, and be changed."""
    layouts = edit.snapshot.layouts.sets.get(name)
    for key in edit.card_set(name).headings if layouts else ():
        if layouts and is_tinted_by(layouts.face.spec, key):
            choose_colours(edit, name, "face", key)


EDITS = (use_design,)
