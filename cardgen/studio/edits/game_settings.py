"""Edits of any key of game.yaml, by its path in the forms. Each has the value that it expects to replace."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from cardgen.core.diagnostics import InputError, quoted
from cardgen.core.names import fold
from cardgen.formats.editing.spelling import Plain, plain
from cardgen.formats.editing.tree import Step
from cardgen.formats.nodes import Seq
from cardgen.project.common_verbs import common_vocabulary, sentences_to_rewrite
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.renaming import follow_name
from cardgen.studio.edits.setting_place import SettingPlace, put
from cardgen.studio.edits.soundness import STILL_USED, staying_sound
from cardgen.studio.edits.translations import following_phrases
from cardgen.studio.forms.references import DEFINED_IN
from cardgen.studio.forms.values import value_in, values_of
from cardgen.studio.problems import Conflict

# A mistake in any other shows as soon as the game is read, which is quicker to find out.
_SHOWN_WHEN_DRAWN = ("variants", "boxes", "rulebook", "keywords", "styles", "effects", "words", "fonts")


def _in_words(path: Sequence[Step]) -> str:
    return " › ".join(f"step {step + 1}" if isinstance(step, int) else step for step in path)


def _expect(edit: Edit, path: Sequence[Step], was: Plain | None) -> None:
    """A step goes by its number, which another edit may have shifted, so it must be exactly as it was."""
    values = values_of(edit.game)
    if not path or (path[0] == "sets" and value_in(values, path[:2]) is None):
        raise Conflict(_in_words(path[:2]))
    found = value_in(values, path) or None
    if any(isinstance(step, int) for step in path) and found != (was or None):
        raise Conflict(_in_words(path))
    edit.expect(_in_words(path), was or None, found)


def _give_sentences(edit: Edit) -> None:
    """A common verb needs a sentence in the game's first language, so it starts with the English one."""
    game, values = edit.game, values_of(edit.game)
    common, own = value_in(values, ["effects", "common"]), value_in(values, ["effects", "verbs"])
    asked = {fold(str(name)) for name in (common if isinstance(common, list) else [common])}
    written = {fold(name) for name in own} if isinstance(own, dict) else set()
    for name, verb in common_vocabulary().verbs.items():
        if fold(name) in asked - written and (texts := sentences_to_rewrite(verb, game.languages)):
            put(
                edit,
                ["effects", "verbs", name],
                {"text": {tag: str(text) for tag, text in texts.items()}, "takes": [*map(str, verb.takes)]},
            )
            edit.notices.append(f"“{name}” has its English sentence for now. Rewrite it under Your own verbs.")


@contextmanager
def _changing(edit: Edit, path: Sequence[Step], is_removal: bool = False) -> Iterator[None]:
    is_thorough = is_removal or path[0] in _SHOWN_WHEN_DRAWN
    with staying_sound(edit, is_thorough, STILL_USED if is_removal else ""), following_phrases(edit):
        yield
        if list(path[:2]) == ["effects", "common"]:
            _give_sentences(edit)


def set_setting(edit: Edit, path: list[Step], value: Plain | None, was: Plain | None) -> None:
    """None takes the key, the entry or the step away."""
    _expect(edit, path, was)
    is_entry = isinstance(path[-1], str) and ".".join(map(str, path[:-1])) in (*DEFINED_IN, "effects.verbs")
    with _changing(edit, path, is_removal=value is None and is_entry):
        put(edit, path, value)


def free_name(edit: Edit, path: Sequence[Step], typed: str, own: str = "") -> str:
    """For a new entry among those at the path. Names that differ only in case or punctuation count as one."""
    name, entries = " ".join(typed.split()), value_in(values_of(edit.game), path)
    if not name or "/" in name:
        raise InputError("bad-value", "a name cannot be blank, or have a slash in it", "choose another name")
    if any(fold(other) == fold(name) for other in (entries if isinstance(entries, dict) else ()) if other != own):
        raise InputError("repeated-key", f"{quoted(name)} is there already", "choose another name")
    return name


def add_entry(edit: Edit, path: list[Step], name: str, value: Plain) -> None:
    edit.answer["name"] = name = free_name(edit, path, name)
    with _changing(edit, path):
        put(edit, [*path, name], value)


def rename_entry(edit: Edit, path: list[Step], name: str) -> None:
    """All that names it follows."""
    old = str(path[-1])
    if value_in(values_of(edit.game), path) is None:
        raise Conflict(_in_words(path))
    edit.answer["name"] = name = free_name(edit, path[:-1], name, old)
    if name == old:
        return
    with staying_sound(edit, opening="the old name is still in use where cardgen cannot change it: "):
        place = SettingPlace(edit, path)
        game = edit.game
        place.editor.rename(place.steps, name)
        place.save()
        if kind := DEFINED_IN.get(".".join(map(str, path[:-1]))):
            follow_name(edit, game, kind, old, name)


def _list_at(edit: Edit, path: Sequence[Step]) -> tuple[SettingPlace, int]:
    """With its length. A single step is first made a list of one."""
    place = SettingPlace(edit, path)
    node = place.editor.get(place.steps)
    if node and not isinstance(node, Seq):
        place.editor.set(place.steps, [plain(node)])
    return place, len(place.editor.get(place.steps) or ())


def _shift(place: SettingPlace, length: int, start: int, end: int) -> None:
    order = list(range(length))
    order.insert(end, order.pop(start))
    if start != end:
        place.editor.reorder(place.steps, order)


def insert_item(edit: Edit, path: list[Step], value: Plain, was: Plain | None) -> None:
    """The path ends with the place that it is to have in its list, and that list `was` so."""
    edit.expect(_in_words(path[:-1]), was or None, value_in(values_of(edit.game), path[:-1]) or None)
    with _changing(edit, path):
        place, length = _list_at(edit, path[:-1])
        if length:
            place.editor.append(place.steps, value)
        else:
            place.set([value])
        _shift(place, length + 1, length, min(int(path[-1]), length))
        place.save()


def move_item(edit: Edit, path: list[Step], to: int, was: Plain) -> None:
    _expect(edit, path, was)
    with _changing(edit, path):
        place, length = _list_at(edit, path[:-1])
        _shift(place, length, int(path[-1]), min(max(to, 0), length - 1))
        place.save()


EDITS = (set_setting, add_entry, rename_entry, insert_item, move_item)
