"""The game's own layout for one side of a set. A bundled or automatic one first gets a file in the game."""

import copy
from collections.abc import Mapping, Sequence
from contextlib import suppress

from cardgen.core.diagnostics import Diagnostic, InputError, Report
from cardgen.core.names import fold, slug
from cardgen.formats.editing import refusal
from cardgen.formats.editing.spelling import Plain, one_line
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import Step, TreeEditor, spelled
from cardgen.formats.nodes import Map, Node
from cardgen.formats.schema import FORMAT
from cardgen.layout.automatic import layout_for
from cardgen.layout.inheritance import LayoutSpec, find_layout, read_layout
from cardgen.studio.design import as_typed, kind_of, styled
from cardgen.studio.edits.edit import Edit, free_path
from cardgen.studio.edits.game_file import game_file, set_path
from cardgen.studio.history import Change

ElementPath = Sequence[str]


def _own_file(edit: Edit, name: str, side: str) -> TextFile:
    key, spec = "back" if side == "back" else "layout", edit.card_set(name).spec
    if (stated := getattr(spec, key)) and edit.game.files.is_own(path := find_layout(edit.game, stated, None)):
        return TextFile(path)
    if not stated and key == "back":
        raise InputError("bad-value", "these cards have no back", "add one first")
    text = f"format: {FORMAT}\nextends: {one_line(str(stated))}\n" if stated else layout_for(edit.card_set(name))
    settings = game_file(edit)
    path = free_path(edit.game.folder, f"{slug(name)}-{side}", ".yaml", *edit.game.layout_folders)
    settings.set(set_path(settings, name, key), path.name)
    edit.write([Change(path, None, text.encode()), Change(settings.file.path, settings.file.data, settings.encoded())])
    if stated:
        edit.notices.append(f"Your changes to {stated} are saved in {path.name}.")
    return TextFile(path)


def elements_inside(nodes: Mapping[str, Node], path: ElementPath) -> Mapping[str, Node]:
    for name in path:
        node = nodes.get(name)
        inside = node.get(kind_of(node)) if isinstance(node, Map) else None
        nodes = inside if isinstance(inside, Map) else {}
    return nodes


class LayoutFile:
    def __init__(self, edit: Edit, name: str, side: str) -> None:
        self.edit, self.tree = edit, TreeEditor(_own_file(edit, name, side))
        self.game, self.headings = edit.game, edit.card_set(name).headings
        self._merged: dict[str, LayoutSpec] = {}
        self._known = {(each.code, each.message) for each in self.errors()}
        root = self.tree.root
        assert isinstance(root, Map)
        rest = Map({key: value for key, value in root.items() if fold(key) != "elements"}).at(root.span, root.range)
        self.inherited = read_layout(self.game, rest, Report()).elements

    def merged(self) -> LayoutSpec:
        if self.tree.text not in self._merged:
            self._merged[self.tree.text] = read_layout(self.game, self.tree.root, Report())
        return self._merged[self.tree.text]

    def errors(self) -> list[Diagnostic]:
        report = Report()
        with report.catching():
            self.edit.snapshot.layouts.compile(self.tree.root, self.headings, report)
        return [each for each in report if each.severity == "error"]

    def refuse_new_errors(self) -> None:
        for each in (each for each in self.errors() if (each.code, each.message) not in self._known):
            raise InputError(each.code, each.message, each.hint)

    def save(self) -> None:
        self.refuse_new_errors()
        self.edit.save(self.tree)

    # Elements, by their ids after those of their containers

    def children(self, path: ElementPath) -> Mapping[str, Node]:
        return elements_inside(self.merged().elements, path)

    def element(self, path: ElementPath) -> Map:
        if not path or not isinstance(node := self.children(path[:-1]).get(path[-1]), Map):
            raise InputError("unknown-element", f"the layout no longer has `{'/'.join(path)}`")
        return node

    def is_inherited(self, path: ElementPath) -> bool:
        return path[-1] in elements_inside(self.inherited, path[:-1])

    def value(self, path: ElementPath, key: str) -> Plain | None:
        """As it is typed, wherever it comes from."""
        spec, node = self.merged(), self.element(path)
        found = (styled(node, spec) | node).get(key)
        return None if found is None else as_typed(found, spec.dpi)

    def holder(self, path: ElementPath) -> list[Step]:
        """The place in the file of a container's elements."""
        steps = self.tree.as_spelled("elements")
        for length, name in enumerate(path, 1):
            steps += [name, spelled(self.tree.get([*steps, name]), kind_of(self.element(path[:length])))]
        return steps

    def place(self, path: ElementPath, key: str | None = None) -> list[Step]:
        steps = [*self.holder(path[:-1]), path[-1]]
        return [*steps, spelled(self.tree.get(steps), key)] if key else steps

    def set(self, path: ElementPath, key: str, value: Plain) -> None:
        self.tree.set(self.place(path, key), value)

    def unset(self, path: ElementPath, key: str) -> None:
        if self.tree.get(steps := self.place(path, key)) is not None:
            self.tree.remove(steps)
            if self.tree.get(steps[:-1]) == {} and self.is_inherited(path):
                self.tree.remove(steps[:-1])

    def free_id(self, path: ElementPath, stem: str) -> str:
        own = self.tree.get(self.holder(path))
        taken = {
            *map(
                fold,
                (*self.children(path), *elements_inside(self.inherited, path), *(own if isinstance(own, Map) else ())),
            )
        }
        return next(
            name for name in (stem, *(f"{stem}_{n}" for n in range(2, len(taken) + 3))) if fold(name) not in taken
        )

    def put_in_order(self, path: ElementPath, order: Sequence[str]) -> None:
        """By the order of the keys where that is enough, and otherwise with as few `after`s as will do."""
        start = self.tree
        for least in (None, *range(len(order) - 1, 0, -1), 0):
            self.tree = copy.copy(start)
            with suppress(InputError):
                if least == 0:
                    self.unset([*path, order[0]], "after")
                moved = [] if least is None else [least] if least else range(1, len(order))
                for index in moved:
                    self.set([*path, order[index]], "after", order[index - 1])
                if isinstance(own := self.tree.get(self.holder(path)), Map) and [*own] != (keys := _sorted(own, order)):
                    self.tree.reorder(self.holder(path), keys)
                if list(self.children(path)) == list(order):
                    self.refuse_new_errors()
                    return
        raise refusal(start.file.name)


def _sorted(own: Map, order: Sequence[str]) -> list[str]:
    """Keys that are not in the order, such as those that remove an element, keep their places."""
    wanted = iter([name for name in order if name in own])
    return [next(wanted) if name in order else name for name in own]
