"""Finds where a setting of the forms is written: in which file, and under which spelling of its keys."""

from collections.abc import Sequence

from cardgen.core.diagnostics import InputError, Span, quoted
from cardgen.formats.editing.spelling import Plain, plain
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import Step, TreeEditor, spelled
from cardgen.formats.nodes import Map, Seq, Text
from cardgen.formats.yaml_reader import parse_yaml
from cardgen.studio.answers.game import SettingForm
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.game_file import game_file
from cardgen.studio.forms.shapes import game_form, part_of
from cardgen.studio.forms.values import tag_in

_OPEN_LEVELS = 2


def _is_a_part(form: SettingForm) -> bool:
    """Whether it can go when it is empty. An entry such as a zone is there by its name alone."""
    return form["name"] != "*" and not form["is_required"]


class SettingPlace:
    """`path` is that of the forms, and `steps` that in the file. A short form on the way is written out in full."""

    def __init__(self, edit: Edit, path: Sequence[Step]) -> None:
        self.edit, self.editor = edit, game_file(edit, _OPEN_LEVELS)
        self.steps: list[Step] = []
        self.form = game_form()
        self._forms: list[SettingForm] = []  # One for each of the steps.
        for number, step in enumerate(path, 1):
            self._go_into(step, is_last=number == len(path))

    def _open_its_file(self, name: Text) -> None:
        path = self.edit.game.files.file(name)
        if not self.edit.game.files.is_own(path):
            message = f"this is written in {quoted(name)}, which is outside your game's folder"
            raise InputError("outside-folder", message, "copy that file into the game first")
        self.editor, self.steps, self._forms = TreeEditor(TextFile(path), _OPEN_LEVELS - 1), [], []

    def _go_into(self, step: Step, is_last: bool) -> None:
        form, node = self.form, self.editor.get(self.steps)
        self.form = part_of(form, step)
        if isinstance(node, Text) and node and form["may_be_file"]:
            self._open_its_file(node)
            node = self.editor.root
        elif isinstance(node, Text) and node and form["short"]:
            if step == form["short"] and is_last:
                return
            self.editor.set(self.steps, {form["short"]: str(node)})
        elif form["kind"] == "translated" and not isinstance(node, Map):
            first = self.edit.game.languages[0]
            if step == first:
                return
            self.editor.set(self.steps, {first: plain(node) if node else [] if self.form["kind"] == "list" else ""})
        elif isinstance(step, int) and node and not isinstance(node, Seq):
            self.editor.set(self.steps, [plain(node)])
        if isinstance(step, str) and form["kind"] != "named":
            step = tag_in(node, step) if form["kind"] == "translated" else spelled(node, step)
        self.steps.append(step)
        self._forms.append(self.form)

    def set(self, value: Plain) -> None:
        """Several numbers are typed with commas, as in `2, 3`."""
        if self.form["kind"] == "numbers" and isinstance(value, str) and "{{" not in value:
            if value.startswith(("[", "{")):
                value = plain(parse_yaml(value, lambda _: Span("")))
            elif ", " in value and "(" not in value:
                value = [part.strip() for part in value.split(", ")]
        self.editor.set(self.steps, value)

    def remove(self) -> None:
        """What is left empty goes too."""
        steps, forms = list(self.steps), list(self._forms)
        if self.editor.get(steps) is None:
            return
        self.editor.remove(steps)
        while steps[1:] and _is_a_part(forms[-2]) and not self.editor.get(steps[:-1]):
            if forms[-2]["kind"] == "free" and forms[:-2] and forms[-3]["kind"] == "free":
                break  # Inside a step, an empty list may be needed.
            del steps[-1], forms[-1]
            self.editor.remove(steps)

    def save(self) -> None:
        self.edit.save(self.editor)


def put(edit: Edit, path: Sequence[Step], value: Plain | None) -> None:
    """None takes the key away."""
    place = SettingPlace(edit, path)
    if value is None:
        place.remove()
    else:
        place.set(value)
    place.save()
