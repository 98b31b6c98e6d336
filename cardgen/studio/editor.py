"""Makes the page's edits, one at a time for each game, and keeps each tab's history."""

import inspect
from collections import OrderedDict
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from cardgen.core.diagnostics import InputError
from cardgen.core.resources import is_bundled_file
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import TreeEditor
from cardgen.studio.answers.edits import Answer
from cardgen.studio.edits import (
    arranging,
    art,
    cells,
    colours,
    columns,
    decks,
    designs,
    elements,
    game_settings,
    languages,
    library,
    maps,
    placing,
    restoring,
    rulebook,
    rules,
    sets,
    settings,
    sizing,
    translations,
    uploads,
)
from cardgen.studio.edits.edit import Edit
from cardgen.studio.history import Step
from cardgen.studio.layers import typed_values
from cardgen.studio.open_game import OpenGame
from cardgen.studio.problems import Conflict
from cardgen.studio.workspace import Workspace
from cardgen.studio.writing import Overtaken

_OF_LAYOUTS = (arranging, colours, designs, elements, placing, sizing)
_OTHERS = (library, art, cells, restoring, settings, translations, uploads)
_OF_THE_GAME = (columns, decks, game_settings, languages, maps, rulebook, rules, sets)
EDITS: dict[str, Callable[..., None]] = {
    own.__name__: own for module in (*_OF_LAYOUTS, *_OTHERS, *_OF_THE_GAME) for own in module.EDITS
}
_TRIES, _ANSWERS_KEPT = 5, 500


def called(function: Callable[..., Any], *first: object, **values: Any) -> Any:
    try:
        inspect.signature(function).bind(*first, **values)
    except TypeError as fault:
        raise InputError("usage", f"the page sent a request that makes no sense: {fault}", "reload it") from fault
    return function(*first, **values)


def _with_present_paths(edit: Edit, values: Mapping[str, Any]) -> dict[str, Any]:
    """An element that was renamed or grouped after the page showed it is still the same element."""

    def now(path: list[str]) -> list[str]:
        return path and edit.open_game.element_now(values["set"], values["side"], path, edit.since)

    def followed(key: str, value: Any) -> Any:
        if "side" not in values:
            return value  # Its paths are not those of elements.
        if key in ("path", "inside"):
            return now(value)
        if key == "paths":
            return list(map(now, value))
        if key in ("moves", "expects"):
            return [{**entry, "path": now(entry["path"])} for entry in value]
        return value

    return {key: followed(key, value) for key, value in values.items()}


def _require_expected(edit: Edit, name: str, side: str, expects: list[Mapping[str, Any]]) -> None:
    """Each has an element's `path`, and the `values` that the page showed for the keys which are to change."""
    layouts = edit.snapshot.layouts
    layout = getattr((layouts.sets | layouts.faulty).get(name), side, None)
    for entry in expects if layout else ():
        assert layout
        found = typed_values(layout.spec, entry["path"])
        for key, expected in entry["values"].items() if found else ():
            edit.expect(f"the {key.replace('_', ' ')} of `{entry['path'][-1]}`", expected, found.get(key))


def _make(edit: Edit, do: str, values: Mapping[str, Any]) -> None:
    values = _with_present_paths(edit, values)
    if expects := values.pop("expects", None):
        _require_expected(edit, values["set"], values["side"], expects)
    is_of_layouts = any(EDITS[do] in module.EDITS for module in _OF_LAYOUTS)
    known = [fault.message for fault in edit.snapshot.report if fault.severity == "error"] if is_of_layouts else []
    called(EDITS[do], edit, **values)
    # Another set may extend this layout, or share it.
    errors = [fault for fault in edit.snapshot.report if fault.severity == "error"] if is_of_layouts else []
    for fault in errors if len(errors) > len(known) else ():
        if fault.message not in known:
            raise InputError(fault.code, f"this would spoil another layout: {fault.message}", fault.hint)


class Editor:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._answers: OrderedDict[str, Answer | InputError] = OrderedDict()

    def once(self, game: OpenGame, request: str, work: Callable[[], Answer]) -> Answer:
        """A page that got no answer, or was reloaded, sends the same request again."""
        with game.lock:
            if request not in self._answers:
                try:
                    self._answers[request] = work()
                except InputError as fault:
                    self._answers[request] = InputError(fault.code, fault.message, fault.hint, fault.span)
                if len(self._answers) > _ANSWERS_KEPT:
                    self._answers.popitem(last=False)
            answer = self._answers[request]
        if isinstance(answer, InputError):
            raise answer
        return answer

    def _attempt(self, game: OpenGame, tab: str, since: int, work: Callable[[Edit], object]) -> Edit:
        """All of it or none."""
        if is_bundled_file(game.place.path):
            raise InputError("read-only", "a bundled game is not changed", "make a copy of it to edit")
        game.views.make_room_for_an_edit()
        for tries_left in range(_TRIES - 1, -1, -1):
            game.wait_for_quiet()
            edit = Edit(game, self.workspace.home / self.workspace.out, tab, since)
            try:
                work(edit)
                break
            except BaseException as fault:
                edit.take_back()
                if not (isinstance(fault, Overtaken) and tries_left):
                    raise
        return edit

    def _finish(self, edit: Edit, step: Step | None) -> Answer:
        game = edit.open_game
        if step and not step.patches:
            game.changed(edit.tab)  # A blank row is in no file, but other tabs show it.
        if step and step.is_typed:
            for name, changes in step.rows.items():
                game.ledger.note_rows(name, changes)
            for path, values in step.values.items():
                with suppress(InputError):
                    game.ledger.note_values(TreeEditor(TextFile(path)), values)
        if step and not step.rows:
            restoring.forget_reshaped(edit, step)
        return {**edit.answer, "version": game.version, "game": game.id, "notices": edit.notices}

    def apply(
        self,
        game: OpenGame,
        tab: str,
        label: str,
        work: Callable[[Edit], object],
        since: int = 0,
        is_typed: bool = True,
    ) -> Answer:
        """What `is_typed` is offered back if another program's save replaces it."""
        with game.lock:
            edit = self._attempt(game, tab, since, work)
            if step := edit.step(label, is_typed):
                game.history.add(tab, step)
            return self._finish(edit, step)

    def edit(self, game: OpenGame, tab: str, do: str, label: str, since: int, **values: Any) -> Answer:
        if do not in EDITS:
            raise InputError("usage", f"the page asked for `{do}`, which is no edit", "reload it")
        return self.apply(game, tab, label, lambda edit: _make(edit, do, values), since)

    def _travel(self, game: OpenGame, tab: str, is_undo: bool) -> Answer:
        with game.lock:
            done, undone = game.history.done[tab], game.history.undone[tab]
            steps, others = (done, undone) if is_undo else (undone, done)
            if not steps:
                raise InputError("no-step", f"there is nothing to {'undo' if is_undo else 'redo'} in this tab")
            step = steps[-1]
            try:
                edit = self._attempt(game, tab, 0, lambda edit: restoring.take_back(edit, step))
            except Conflict as fault:
                steps.pop()  # So that those before it can still be reached.
                game.changed(tab)
                message = f"“{step.label}” cannot be {'undone' if is_undo else 'redone'}: {fault.message}"
                raise InputError(fault.code, message) from fault
            steps.pop()
            if reverse := edit.step(step.label, step.is_typed):
                others.append(reverse)
            else:
                game.changed(tab)
            edit.notices.insert(0, f"{'Undone' if is_undo else 'Redone'}: {step.label}")
            return self._finish(edit, reverse)

    def undo(self, game: OpenGame, tab: str) -> Answer:
        return self._travel(game, tab, True)

    def redo(self, game: OpenGame, tab: str) -> Answer:
        return self._travel(game, tab, False)
