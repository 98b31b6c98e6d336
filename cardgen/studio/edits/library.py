"""Copies the library's drawings into a game, as icons or as stand-in art."""

from collections.abc import Mapping
from pathlib import Path

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, plural
from cardgen.formats import columns
from cardgen.layout.column_roles import expression_for
from cardgen.project.library.catalogue import Drawing, svg_of
from cardgen.project.library.copies import folder_for, is_taken, place_for, required_drawing
from cardgen.studio.edits.art import add_image
from cardgen.studio.edits.cells import set_cells_of_cards
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.file_names import safe_name
from cardgen.studio.edits.game_file import game_file
from cardgen.studio.edits.uploads import store
from cardgen.studio.library.stand_ins import MOST_AT_ONCE, ArtPlace
from cardgen.studio.writing import Write


def _free_name(drawing: Drawing, folder: Path) -> str:
    """Any picture of the same name would be drawn in its place, whatever its kind."""
    name, number = drawing.name, 1
    while is_taken(drawing, name, folder):
        number += 1
        name = f"{drawing.name}-{number}"
    return name


def add_library_icon(edit: Edit, drawing: str, called: str = "") -> None:
    """Unless it must be `called` something, it gets its own name, or a longer one if that is taken."""
    found = required_drawing(drawing)
    game_file(edit)  # A bare table prints braces as typed, so it becomes a game.
    folder = folder_for(edit.game, is_art=False)
    name = called or _free_name(found, folder)
    if path := place_for(found, name, folder):
        edit.write([Write(path, None, svg_of(found))])
    edit.answer["name"] = name


def give_stand_ins(edit: Edit, set: str, drawings: Mapping[str, str]) -> None:
    """`drawings` has a name from the library for each card's key. A card that has a picture by now keeps it."""
    limits.enforce(len(drawings), MOST_AT_ONCE, "cards that get stand-in art at once")
    place = ArtPlace(edit.snapshot, set)
    cards = [card for card in place.card_set.designs if card.key in drawings and place.lacks_picture(card)]
    if not cards:
        raise InputError("unknown-card", "these cards have pictures by now, or are no longer in the table")
    cells: dict[str, dict[str, str]] = {}
    files: list[tuple[str, bytes]] = []
    folder = folder_for(edit.game, is_art=True)
    for card in cards:
        drawing, cell = required_drawing(drawings[card.key]), place.cell(card)
        if place.column and (not cell or columns.is_emoji(cell)):
            path = store(edit, folder, drawing.name, ".svg", svg_of(drawing), edit.game.folder)
            cells[card.key] = {place.column: path.name}
        elif slot := place.slot(card):
            # The cell keeps the name of the picture that is to come, and the stand-in answers to it until then.
            files.append((safe_name(slot.wanted, columns.PICTURE_SUFFIXES, "a picture")[0], svg_of(drawing)))
    for stem, data in dict(files).items():
        store(edit, folder, stem, ".svg", data)
    if cells and not place.path and place.column and place.card_set.spec.layout:
        add_image(edit, set, "face", f"{{{{ {expression_for(place.column)} | default('') }}}}")
    if cells:
        set_cells_of_cards(edit, set, cells)
    edit.notices.append(f"{plural(len(cards), 'card')} got stand-in art. The proof lists the pictures still wanted.")


EDITS = (add_library_icon, give_stand_ins)
