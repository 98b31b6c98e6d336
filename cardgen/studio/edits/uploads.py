"""Pictures, icons and fonts that are dropped on the page, and the part of a picture that a card shows."""

import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, listed, quoted
from cardgen.core.names import fold, key_in, slug
from cardgen.formats import columns
from cardgen.formats.editing.spelling import Plain
from cardgen.formats.nodes import Map
from cardgen.frames import pictures, slots
from cardgen.layout.column_roles import expression_for
from cardgen.layout.svg.document import parse_svg
from cardgen.pipeline.prepare import single_cards
from cardgen.studio.card_table import CardTable
from cardgen.studio.edits.cells import set_cell_of
from cardgen.studio.edits.edit import Edit, free_path
from cardgen.studio.edits.elements import add_to
from cardgen.studio.edits.game_file import game_file
from cardgen.studio.edits.layout_file import ElementPath, LayoutFile, elements_inside
from cardgen.studio.edits.lengths import computed
from cardgen.studio.history import Change
from cardgen.templates import is_template
from cardgen.typeset.families import own_family

FONT_SUFFIXES = (".ttf", ".otf", ".woff", ".woff2")
# A template that gives a cell as it is, or else a fixed value.
_ONE_CELL = re.compile(
    r"""\{\{\s*card(?:\.((?:\w|[^ -~])+)|\[['"](.+?)['"]\])\s*"""
    r"""(?:\|\s*default\(['"]{2}\)\s*)?(?:or\s*['"][^'"]*['"]\s*)?\}\}"""
)


def safe_name(name: str, suffixes: Sequence[str], what: str) -> tuple[str, str]:
    """A dropped file's stem and suffix. Its own stem stays if every system takes it."""
    path = PurePosixPath(name.replace("\\", "/"))
    if (suffix := path.suffix.lower()) not in suffixes:
        raise InputError("unreadable", f"{quoted(path.name)} is not {what}", f"use one of {listed(suffixes)}")
    is_plain = re.fullmatch(r"\w[\w .-]{0,80}\w|\w", path.stem) and not slug(path.stem.partition(".")[0]).endswith("_")
    return path.stem if is_plain else slug(path.stem), suffix


def _picture_name(name: str, data: bytes) -> tuple[str, str]:
    stem, suffix = safe_name(name, columns.PICTURE_SUFFIXES, "a picture")
    if suffix == ".svg":
        limits.enforce(len(data), limits.SVG_BYTES, f"bytes in {stem}{suffix}")
        parse_svg(data, stem + suffix)
    else:
        pictures.describe(Path(stem + suffix), data)
    return stem, suffix


def _store(edit: Edit, folder: Path, stem: str, suffix: str, data: bytes, *shadowing: Path) -> Path:
    """No file is replaced: one of the same name and other content makes this one's name longer."""
    if not ((path := folder / f"{stem}{suffix}").is_file() and path.read_bytes() == data):
        edit.write([Change(path := free_path(folder, stem, suffix, *shadowing), None, data)])
    return path


def _store_art(edit: Edit, name: str, data: bytes) -> str:
    return _store(edit, edit.game.art_folder, *_picture_name(name, data), data, edit.game.folder).name


def _column_in(typed: Plain | None) -> str | None:
    return found[1] or found[2] if isinstance(typed, str) and (found := _ONE_CELL.fullmatch(typed)) else None


def _image_setting(edit: Edit, name: str, side: str, path: ElementPath) -> Plain | None:
    """Read without making a file for the layout, which a bare table then has no need of."""
    layouts = edit.snapshot.layouts
    layout = getattr((layouts.sets | layouts.faulty).get(name), side, None)
    node = elements_inside(layout.spec.elements, path[:-1]).get(path[-1]) if layout else None
    return str(node["image"]) if isinstance(node, Map) and "image" in node else None


def _under_wanted_name(edit: Edit, name: str, side: str, card: str, path: ElementPath, file: str, data: bytes) -> None:
    """For a cell that cannot be changed: the picture takes the name that the card looks for."""
    design = next(each for each in edit.card_set(name).designs if each.key == card)
    face = getattr(single_cards(edit.snapshot.layouts, edit.game.languages[0]).piece(design), side)
    slot = next((slot for slot, group, _ in slots(face) if group.origin and group.origin.element == path[-1]), None)
    if slot is None or slot.dpi or slot.state == "final":
        hint = f"save it in the art folder, and write its name, {file}, in the card's row"
        raise InputError("read-only", "this card has a picture already, and its cell cannot be changed from here", hint)
    stem, _ = safe_name(slot.wanted, columns.PICTURE_SUFFIXES, "a picture")
    _store(edit, edit.game.art_folder, stem, _picture_name(file, data)[1], data)


def _add_image(layout: LayoutFile, image: str) -> list[str]:
    """At the top of the card's main column if it has one, where it covers nothing."""
    inside = next(([name] for name, node in layout.children([]).items() if "column" in node), [])
    order, place = list(layout.children(inside)), ["15%", "20%", "70%", "35%"]
    path = add_to(
        layout,
        inside,
        "art",
        {"image": image, "min_size": "14", "radius": "1.2"} if inside else {"image": image, "box": [*place]},
    )
    if inside:
        layout.put_in_order(inside, [path[-1], *order])
    layout.save()
    return path


def give_art(edit: Edit, set: str, side: str, card: str, path: ElementPath | None, name: str, data: bytes) -> None:
    """`path` is the image that it was dropped on. Without one, the card gets a place for it."""
    table, headings = CardTable(edit.snapshot, set), edit.card_set(set).headings
    typed = _image_setting(edit, set, side, path) if path else None
    if path and typed is not None and not is_template(str(typed)):
        layout = LayoutFile(edit, set, side)
        layout.set(path, "image", _store_art(edit, name, data))
        edit.notices.append("This picture is part of the layout, so it has changed on every card.")
        return layout.save()
    if path and (table.is_workbook or not _column_in(typed)):
        return _under_wanted_name(edit, set, side, card, path, name, data)
    key = key_in(_column_in(typed) or next((each for each in columns.PICTURES if each in headings), "art"), headings)
    if not path and (edit.card_set(set).spec.layout or table.is_workbook or side == "back"):
        layout = LayoutFile(edit, set, side)
        image = f"{{{{ {expression_for(key)} | default('') }}}}" if side == "face" else _store_art(edit, name, data)
        path = _add_image(layout, image)
        edit.answer["select"] = [path]
        if side == "back" or table.is_workbook:
            return None if side == "back" else _under_wanted_name(edit, set, side, card, path, name, data)
    return set_cell_of(edit, set, card, key, _store_art(edit, name, data))


def set_focus(edit: Edit, set: str, side: str, card: str, path: ElementPath, focus: Sequence[float]) -> None:
    """Each card has its own picture, so its focus goes in a column where the table can take one."""
    layout, shares = LayoutFile(edit, set, side), [f"{round(100 * min(max(each, 0), 1), 1):g}%" for each in focus]
    typed, picture = layout.value(path, "focus"), _column_in(layout.value(path, "image"))
    column, is_workbook = _column_in(typed), CardTable(edit.snapshot, set).is_workbook
    if is_template(str(typed)) and (not column or is_workbook):
        raise computed(f"the focus of `{path[-1]}`")
    if not column and (not picture or is_workbook):
        layout.set(path, "focus", list(shares))
        edit.notices += ["This focus applies to every card of the set."] if picture else []
        return layout.save()
    if not column:
        column, usual = f"{fold(picture or '')}_focus", " ".join(map(str, typed)) if isinstance(typed, list) else typed
        fallback = f" or {usual!r}" if usual else ""
        layout.set(path, "focus", f"{{{{ {expression_for(column)} | default(''){fallback} }}}}")
        layout.save()
    return set_cell_of(edit, set, card, key_in(column, layout.headings), " ".join(shares))


def add_picture(edit: Edit, name: str, data: bytes) -> None:
    edit.answer["name"] = _store_art(edit, name, data)


def add_icon(edit: Edit, name: str, data: bytes) -> None:
    stem, suffix = _picture_name(name, data)
    edit.answer["name"] = _store(
        edit, edit.game.icon_folder or edit.game.folder / "icons", slug(stem), suffix, data
    ).stem


def add_font(edit: Edit, name: str, data: bytes) -> None:
    stem, suffix = safe_name(name, FONT_SUFFIXES, "a font")
    settings = game_file(edit)
    path = _store(edit, edit.game.folder / "fonts", stem, suffix, data)
    own_family({"regular": path}, {})
    settings.set([*settings.as_spelled("fonts"), fold(path.stem)], f"fonts/{path.name}")
    edit.answer["name"] = fold(path.stem)
    edit.save(settings)


EDITS = (give_art, set_focus, add_picture, add_icon, add_font)
