"""Pictures that are dropped on the page, and the part of a picture that a card shows."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from cardgen.core.diagnostics import InputError
from cardgen.core.names import fold, key_in, slug
from cardgen.core.paths import display_path
from cardgen.formats import columns
from cardgen.formats.editing.spelling import Plain
from cardgen.frames import Slot, slots
from cardgen.layout.column_roles import expression_for
from cardgen.layout.inheritance import LayoutSpec
from cardgen.pipeline.prepare import single_cards
from cardgen.project.model import Card, CardSet
from cardgen.studio.edits.cells import set_cells_of
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.elements import add_to
from cardgen.studio.edits.file_names import safe_name
from cardgen.studio.edits.layout_file import LayoutFile
from cardgen.studio.edits.lengths import computed
from cardgen.studio.edits.uploads import picture_name, store
from cardgen.studio.layers import ElementPath, all_paths, typed_value
from cardgen.studio.writing import Write
from cardgen.templates import is_template

_OTHER_PICTURES = (
    "bild",
    "grafik",
    "foto",
    "imagen",
    "imagem",
    "immagine",
    "afbeelding",
    "obraz",
    "картинка",
    "이미지",
)
# A template that gives a cell as it is, or else a fixed value.
_ONE_CELL = re.compile(
    r"""\{\{\s*card(?:\.((?:\w|[^ -~])+)|\[['"](.+?)['"]\])\s*"""
    r"""(?:\|\s*default\(['"]{2}\)\s*)?(?:or\s*['"][^'"]*['"]\s*)?\}\}"""
)


def _column_in(typed: Plain | None) -> str | None:
    found = _ONE_CELL.fullmatch(typed) if isinstance(typed, str) else None
    return found[1] or found[2] if found else None


def _store_art(edit: Edit, name: str, data: bytes) -> str:
    return store(edit, edit.game.art_folder, *picture_name(name, data), data, edit.game.folder).name


def _spec(edit: Edit, name: str, side: str) -> LayoutSpec:
    """Read without making a file for the layout, which a bare table then has no need of."""
    layouts = edit.snapshot.layouts
    if (layout := getattr((layouts.sets | layouts.faulty).get(name), side, None)) is None:
        raise InputError("unknown-set", f"the {side} of `{name}` cannot be drawn", "mend its errors first")
    spec: LayoutSpec = layout.spec
    return spec


def own_images(spec: LayoutSpec) -> Iterator[list[str]]:
    """Those that differ from card to card."""
    return (path for path in all_paths(spec.elements) if is_template(str(typed_value(spec, path, "image"))))


def art_column(spec: LayoutSpec, path: ElementPath, card_set: CardSet) -> str | None:
    """The key of the one cell that names an image's picture. The table may lack that column so far."""
    column = _column_in(typed_value(spec, path, "image"))
    return key_in(column, card_set.headings) if column else None


def _slot(edit: Edit, name: str, side: str, card: str, path: ElementPath) -> Slot | None:
    design = next((design for design in edit.card_set(name).designs if design.key == card), None)
    if design is None:
        raise InputError("unknown-card", "the table no longer has this card")
    face = getattr(single_cards(edit.snapshot.layouts, edit.game.languages[0]).piece(design), side)
    return next((slot for slot, group, _ in slots(face) if group.origin and group.origin.element == path[-1]), None)


def add_image(edit: Edit, name: str, side: str, image: str) -> list[str]:
    """The card's first picture goes at the top of its main column, if it has one, where it covers nothing."""
    layout = LayoutFile(edit, name, side)
    is_first = not any(typed_value(layout.merged(), path, "image") for path in all_paths(layout.merged().elements))
    inside = next(([own] for own, node in layout.children([]).items() if is_first and "column" in node), [])
    order, box = (
        list(layout.children(inside)),
        ["15%", "20%", "70%", "35%"] if is_first else ["30%", "35%", "40%", "30%"],
    )
    place: dict[str, Plain] = {"min_size": "14", "radius": "1.2"} if inside else {"box": [*box]}
    path = add_to(layout, inside, "art" if is_first else "picture", {"image": image, **place})
    if inside:
        layout.put_in_order(inside, [path[-1], *order])
    layout.save()
    edit.answer["select"] = [path]
    return path


def _add_background(edit: Edit, name: str, side: str, image: str) -> list[str]:
    """At the very back, or else just over the shape that colours the piece."""
    layout = LayoutFile(edit, name, side)
    children = layout.children([])
    order, behind = list(children), int("shape" in next(iter(children.values()), {}))
    path = add_to(layout, [], "background", {"image": image, "box": ["0", "0", "100%", "100%"]})
    layout.put_in_order([], [*order[:behind], path[-1], *order[behind:]])
    layout.save()
    edit.answer["select"] = [path]
    return path


def _fill(edit: Edit, name: str, side: str, card: str, path: ElementPath, file: str, data: bytes) -> None:
    """Gives one card its picture in an image that differs from card to card."""
    spec, headings = _spec(edit, name, side), edit.card_set(name).headings
    column, slot = _column_in(typed_value(spec, path, "image")), _slot(edit, name, side, card, path)
    is_missing = slot is not None and not slot.dpi and slot.state != "final"
    if slot and is_missing and (not column or edit.table(name).is_kept_elsewhere):
        # No cell need change: the picture takes the name that the card looks for.
        stem, _ = safe_name(slot.wanted, columns.PICTURE_SUFFIXES, "a picture")
        store(edit, edit.game.art_folder, stem, picture_name(file, data)[1], data)
        return
    if not column:
        hint = f"replace {slot.wanted if slot else 'it'} by dropping a picture of that name beside the cards"
        raise InputError("read-only", "this card has a picture already, whose name comes from a formula", hint)
    cells = {key_in(column, headings): _store_art(edit, file, data)}
    if (focus := key_in(_column_in(typed_value(spec, path, "focus")) or "", headings)) in headings:
        cells[focus] = ""  # It was chosen for the old picture.
    set_cells_of(edit, name, card, cells)


def give_art(
    edit: Edit,
    set: str,
    side: str,
    card: str,
    path: ElementPath | None,
    name: str,
    data: bytes,
    for_all: bool = False,
    fills: bool = False,
) -> None:
    """`path` is the image to fill. Without it there is a new one, the same `for_all` cards or each one's own."""
    spec, card_set = _spec(edit, set, side), edit.card_set(set)
    if path and is_template(str(typed_value(spec, path, "image"))):
        return _fill(edit, set, side, card, path, name, data)
    if path:
        layout = LayoutFile(edit, set, side)
        layout.set(path, "image", _store_art(edit, name, data))
        if not is_template(str(layout.value(path, "focus"))):
            layout.unset(path, "focus")
        return layout.save()
    if for_all:
        (_add_background if fills else add_image)(edit, set, side, _store_art(edit, name, data))
        return None
    shown = {fold(_column_in(typed_value(spec, own, "image")) or "") for own in own_images(spec)}
    blank = (key for key in _OTHER_PICTURES if not any(own.values.get(key) for own in card_set.designs))
    spare = [
        key for key in (*columns.PICTURES, *blank) if key in card_set.headings and key not in shown and side == "face"
    ]
    stem = "art" if side == "face" else "back_art"
    names = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
    key = spare[0] if spare else next(own for own in names if own not in shown and own not in card_set.headings)
    if not card_set.spec.layout and side == "face" and key in columns.PICTURES:
        return set_cells_of(edit, set, card, {key: _store_art(edit, name, data)})  # The automatic layout shows it.
    path = add_image(edit, set, side, f"{{{{ {expression_for(key)} | default('') }}}}")
    return set_cells_of(edit, set, card, {key: _store_art(edit, name, data)})


def set_focus(edit: Edit, set: str, side: str, card: str, path: ElementPath, focus: Sequence[float]) -> None:
    """Where each card has its own picture, it has its own focus too, in a column."""
    layout, shares = LayoutFile(edit, set, side), [f"{round(100 * min(max(share, 0), 1), 1):g}%" for share in focus]
    typed, picture = layout.value(path, "focus"), _column_in(layout.value(path, "image"))
    column = _column_in(typed)
    if is_template(str(typed)) and not column:
        raise computed(f"the focus of `{path[-1]}`")
    if not column and not picture:
        layout.set(path, "focus", list(shares))
        return layout.save()
    if not column:
        column, usual = f"{fold(picture or '')}_focus", " ".join(map(str, typed)) if isinstance(typed, list) else typed
        fallback = f" or {usual!r}" if usual else ""
        layout.set(path, "focus", f"{{{{ {expression_for(column)} | default(''){fallback} }}}}")
        layout.save()
    return set_cells_of(edit, set, card, {key_in(column, layout.headings): " ".join(shares)})


def _cards_naming(edit: Edit, stem: str) -> list[Card]:
    """In a cell, or by the name that a card with a blank cell looks for."""

    def names(card: Card) -> Iterator[str]:
        yield f"{slug(card.set)}-{slug(card.id)}"
        for key, cell in card.values.items():
            if isinstance(cell, str) and (columns.is_picture_name(cell) or key in columns.PICTURES):
                yield Path(cell.replace("\\", "/")).stem.casefold()

    return [card for own in edit.game.sets.values() for card in own.designs if stem.casefold() in names(card)]


def _give_to_namesake(edit: Edit, stem: str, name: str, data: bytes) -> list[Card]:
    """To the one card of that name, if it has no picture yet."""
    found = [card for own in edit.game.sets.values() for card in own.designs if fold(card.name) == fold(stem)]
    if len(found) != 1:
        return []
    path = next(own_images(_spec(edit, found[0].set, "face")), None)
    slot = _slot(edit, found[0].set, "face", found[0].key, path) if path else None
    if slot and (slot.dpi or slot.state == "final"):
        return []
    give_art(edit, found[0].set, "face", found[0].key, path, name, data)
    return found


def add_picture(edit: Edit, name: str, data: bytes, replaces: bool = False) -> None:
    """Into the art folder. One of the same name is replaced only if asked, and then a copy of it is kept."""
    stem, suffix = picture_name(name, data)
    old = edit.snapshot.layouts.assets.find(stem + suffix)
    old_data = old.read_bytes() if old else None
    is_taken = old_data not in (None, data)
    if old and old_data and is_taken and replaces:
        new = old if old.suffix.lower() == suffix else edit.game.art_folder / f"{stem}{suffix}"
        edit.write([Write(old, old_data, data)] if new == old else [Write(old, old_data, None), Write(new, None, data)])
        edit.notices.append(f"The earlier {old.name} is kept as {display_path(edit.keep_copy(old, old_data))}.")
    elif old is None:
        _store_art(edit, name, data)
    is_waiting = is_taken and not replaces
    cards = _cards_naming(edit, stem) or ([] if is_waiting else _give_to_namesake(edit, stem, name, data))
    edit.answer.pop("select", None)
    edit.answer["picture"] = {
        "name": stem + suffix,
        "exists": is_waiting,
        "cards": [card.name or card.id for card in cards],
    }


EDITS = (give_art, set_focus, add_picture)
