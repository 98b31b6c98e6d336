"""Takes a column off the cards, so that a layout which is written out does not break when the column is ignored."""

from collections.abc import Iterator, Sequence

from cardgen.core.diagnostics import InputError, listed, quoted
from cardgen.core.names import key_in
from cardgen.layout.compiler import Element
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.elements import remove
from cardgen.studio.edits.layout_file import give_own_layout
from cardgen.studio.sharing import users_of


def _own_fields(element: Element) -> set[str]:
    settings = (*element.varying, element.when, element.loop and element.loop[1])
    return {field for setting in settings if setting for field in setting.fields}


def _contents(element: Element) -> set[str]:
    return {*element.content_fields}.union(*map(_contents, element.children))


def _serving(elements: Sequence[Element], keys: set[str], heading: str) -> Iterator[Element]:
    """Those that show nothing but these columns, or appear only for them, as their headings do."""
    for element in elements:
        condition = {*element.when.fields} if element.when else set()
        if ({*element.content_fields} | condition) & keys and _contents(element) | condition <= keys:
            yield element
        elif _own_fields(element) & keys:
            name = element.origin.element
            message = f"`{name}` on the card uses the column {heading} along with others, so it cannot be left out"
            raise InputError("unknown-column", message, f"in Design, change or delete `{name}`")
        else:
            yield from _serving(element.children, keys, heading)


def take_off_cards(edit: Edit, name: str, ignored: Sequence[str]) -> None:
    """The automatic layout follows the columns by itself."""
    if (layouts := edit.snapshot.layouts.sets.get(name)) is None:
        return
    card_set = edit.card_set(name)
    keys = {key_in(heading, card_set.headings) for heading in ignored} & {*card_set.headings}
    for side, layout in (("face", layouts.face if card_set.spec.layout else None), ("back", layouts.back)):
        if layout and (used := keys & layout.columns):
            heading = listed(quoted(card_set.headings[key]) for key in sorted(used))
            serving = list(_serving(layout.elements, used, heading))
            if serving:
                if users_of(edit.game, name, side):
                    give_own_layout(edit, name, side)  # The other sets keep their own columns.
                remove(edit, name, side, [list(element.source.path) for element in serving])
                edit.notices.append(f"What showed {heading} is taken off the {side}. Undo brings it back.")
