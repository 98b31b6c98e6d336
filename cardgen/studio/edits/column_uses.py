"""Makes the layouts, rules and rulebooks that read a column follow a change of it."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from cardgen.core.diagnostics import Report
from cardgen.core.names import fold
from cardgen.formats.editing.spelling import Plain
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import TreeEditor, spelled
from cardgen.formats.nodes import Map, Node
from cardgen.layout.column_roles import expression_for
from cardgen.layout.elements import CONTAINERS
from cardgen.layout.inheritance import LayoutSpec, read_layout
from cardgen.project.lookup import CardIndex
from cardgen.project.model import Game
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.layout_file import LayoutFile, give_own_layout
from cardgen.studio.edits.rewriting import effects_files, in_code, in_quotes, rewrite_rulebooks, texts_in
from cardgen.studio.forms.steps import is_in_steps, is_wording
from cardgen.studio.layers import all_paths, as_typed, elements_inside
from cardgen.studio.sharing import users_of

Change = Callable[[str], str]
_NO_CARDS = ("game", "words", "deck", "decks", "set", "palette", "cell", "loop")
_READING = re.compile(r"""(?P<owner>\w*|\([^()]*\))(?:\.(?P<bare>[^\W\d]\w*)|\[(['"])(?P<quoted>[^'"]+)\3\])""")


def renamed_in(code: str, old: str, new: str, is_its_card: Callable[[str], bool]) -> str:
    """`is_its_card` is given what stands before the dot: a name, or the brackets of a call."""

    def replace(found: re.Match[str]) -> str:
        is_meant = fold(found["bare"] or found["quoted"]) == fold(old) and is_its_card(found["owner"])
        return expression_for(new, found["owner"]) if is_meant else found[0]

    code = _READING.sub(replace, code)
    if not is_its_card(""):
        return code
    filters = r"attribute=|\b(?:selectattr|rejectattr|groupby)\("
    return in_quotes(code, lambda name: new if fold(name) == fold(old) else name, before=filters)


# Layouts


def _changed(value: Plain, change: Change, is_code: bool) -> Plain:
    if isinstance(value, dict):
        return {key: _changed(part, change, is_code) for key, part in value.items()}
    if isinstance(value, list):
        return [_changed(part, change, is_code) for part in value]
    return change(value) if is_code else in_code(value, change)


def _new_settings(node: Node, spec: LayoutSpec, change: Change) -> Iterator[tuple[str, Plain]]:
    for key, part in node.items() if isinstance(node, Map) else ():
        if key not in CONTAINERS:
            old = as_typed(part, spec.dpi)
            if (new := _changed(old, change, is_code=fold(key) in ("when", "for"))) != old:
                yield str(key), new


def _follow_in_side(edit: Edit, name: str, side: str, sets: Collection[str], change: Change) -> LayoutFile | None:
    stated = edit.card_set(name).spec.back if side == "back" else edit.card_set(name).spec.layout
    if not stated:
        return None
    spec = read_layout(edit.game, stated, Report())
    in_elements = [
        (path, *setting)
        for path in all_paths(spec.elements)
        for setting in _new_settings(elements_inside(spec.elements, path[:-1])[path[-1]], spec, change)
    ]
    in_styles = [
        (own, *setting) for own, style in spec.styles.items() for setting in _new_settings(style, spec, change)
    ]
    if not in_elements and not in_styles:
        return None
    if any(other not in sets for other in users_of(edit.game, name, side)):
        give_own_layout(edit, name, side)
    layout = LayoutFile(edit, name, side)
    for path, key, value in in_elements:
        layout.set(path, key, value)
    for style, key, value in in_styles:
        place = [*layout.tree.as_spelled("styles"), str(style)]
        layout.tree.set([*place, spelled(layout.tree.get(place), key)], value)
    return layout


def changed_layouts(edit: Edit, sets: Collection[str], change: Change) -> Iterator[LayoutFile]:
    """Each is still to be saved. A set whose layout another set uses too first gets one of its own."""
    for name in sets:
        for side in ("back", "face"):  # A face may extend its back.
            if layout := _follow_in_side(edit, name, side, sets, change):
                yield layout


def rename_in_layouts(edit: Edit, sets: Collection[str], old: str, new: str) -> None:
    """The colours of a column's values are in the palette under its name, as in `type_beast`."""

    def change(code: str) -> str:
        code = code.replace(f"palette[{old + ' '!r} ~", f"palette[{new + ' '!r} ~")
        return renamed_in(code, old, new, lambda owner: owner == "card")

    for layout in changed_layouts(edit, sets, change):
        if f"palette[{new + ' '!r} ~" in layout.tree.text:
            place = layout.tree.as_spelled("palette")
            for name, colour in layout.merged().palette.items():
                if fold(name).startswith(f"{old}_") and layout.tree.get([*place, name]) is not None:
                    layout.tree.rename([*place, name], new + fold(name).removeprefix(old))
                elif fold(name).startswith(f"{old}_"):
                    layout.add_named("palette", {new + fold(name).removeprefix(old): str(colour)})
        edit.save(layout.tree)


# Rules and rulebooks, which may speak of the cards of any set


def _is_any_card(owner: str) -> bool:
    return owner not in _NO_CARDS


def _others_with(game: Game, sets: Collection[str], key: str) -> list[str]:
    return [name for name, card_set in game.sets.items() if name not in sets and key in card_set.headings]


def _is_expression(keys: Sequence[str]) -> bool:
    return keys == ["decks", "max_copies"] or (is_in_steps(keys) and not is_wording(keys))


def rename_in_rules(edit: Edit, game: Game, sets: Collection[str], old: str, new: str) -> None:
    """Where other sets have the column too, only a step that takes from this set is sure to mean it."""
    is_shared, is_in_doubt = bool(_others_with(game, sets, old)), False
    for path, root in ((game.source, []), *((own, ["effects"]) for own in effects_files(game))):
        editor = TreeEditor(TextFile(path))
        for steps, keys, text in list(texts_in(editor)):
            changed = renamed_in(text, old, new, _is_any_card) if _is_expression([*root, *keys]) else text
            source = editor.get([*steps[:-1], spelled(editor.get(steps[:-1]), "from")])
            sources = {fold(str(own)) for own in (source if isinstance(source, list) else [source])}
            if changed != text and (not is_shared or sources <= {*map(fold, sets)}):
                editor.set(steps, changed)
            elif changed != text and not sources <= {*map(fold, game.sets)}:
                is_in_doubt = True
            if keys[-1:] == ["trick"] and old in ("suit", "rank") and not is_shared:
                if editor.get([*steps[:-1], old]) is None:  # A trick reads these two unless it is told otherwise.
                    editor.set([*steps[:-1], old], expression_for(new))
            elif keys == ["play", "unplayed"] and fold(text) == old and not is_shared:
                editor.set(steps, new)
        edit.save(editor)
    if is_in_doubt:
        edit.notices.append(f"The rules still read “{old}”, which other sets have too. Look them over under Rules.")


def rename_in_rulebooks(edit: Edit, game: Game, sets: Collection[str], old: str, new: str) -> None:
    index, is_shared = CardIndex(game.sets.values()), bool(_others_with(game, sets, old))

    def is_of_these_sets(brackets: str) -> bool:
        name = brackets.strip("()'\" ")
        if name in game.decks:
            return all(card.set in sets for card in game.decks[name].cards)
        return name in sets or any(card.set in sets for card in index.matching(name))

    def change(book: str) -> str:
        given = re.findall(r"\{%-?\s*(?:set|for)\s+(\w+)\s*(?:=|in)\s*cards?(\([^()]*\))", book)
        names = {name for name, brackets in given if is_of_these_sets(brackets)}

        def is_its_card(owner: str) -> bool:
            if not is_shared:
                return _is_any_card(owner)
            return is_of_these_sets(owner) if owner.startswith("(") else owner in names

        return in_code(book, partial(renamed_in, old=old, new=new, is_its_card=is_its_card))

    rewrite_rulebooks(edit, game, change)
