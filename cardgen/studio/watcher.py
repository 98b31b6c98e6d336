"""Follows a game's files, and keeps the newest view of it and the last good one."""

import threading
import time
from collections import deque
from pathlib import Path
from typing import Any

import watchfiles

from cardgen.core.diagnostics import InputError
from cardgen.core.resources import bundled_folders, is_bundled_file
from cardgen.pipeline.run import GameName
from cardgen.project.load import LoadOptions
from cardgen.project.locate import GAME_FILES, locate
from cardgen.studio.view import View

_VIEWS_KEPT = 6


class Watcher:
    """Views are made when they are asked for, so only the language on show costs time."""

    def __init__(self, game: GameName, options: LoadOptions) -> None:
        self.sources, self.options = {path.resolve().parent.name: path for path in locate(game)}, options
        self.version = time.time_ns() // 1_000_000  # So that an open page notices a restart too.
        self._making = threading.Lock()
        self._newest: dict[tuple[str, str], tuple[int, View]] = {}
        self._good: dict[str, View] = {}
        self._good_papers: dict[str, dict[str, Any]] = {}
        self._shown: deque[View] = deque(maxlen=_VIEWS_KEPT)

    def start(self, stop: threading.Event) -> threading.Thread:
        """Returns once changes are being noticed."""
        source, ready = next(iter(self.sources.values())), threading.Event()
        # A bare table may lie in a home folder, which is too large to follow whole.
        is_game = source.name.lower() in GAME_FILES
        own = (
            bundled_folders()
            if is_bundled_file(source)
            else (source.parent, *([] if is_game else [source.parent / "art"]))
        )
        folders: list[Path] = [folder for folder in (*own, *self.options.allow) if folder.is_dir()]

        def follow() -> None:
            try:
                for changes in watchfiles.watch(
                    *folders,
                    stop_event=stop,
                    step=25,
                    rust_timeout=100,
                    yield_on_timeout=True,
                    recursive=is_game,
                    ignore_permission_denied=True,
                ):
                    ready.set()
                    self.version += bool(changes)
            finally:
                ready.set()

        (thread := threading.Thread(target=follow, daemon=True)).start()
        ready.wait()
        return thread

    def _view(self, game: str, lang: str) -> tuple[str, View]:
        game, version = game if game in self.sources else next(iter(self.sources)), self.version
        made_at, view = self._newest.get((game, lang), (None, None))
        if view is None or made_at != version:
            view = View(self.sources[game], self.options, lang)
            self._newest = {key: each for key, each in self._newest.items() if each[0] == version}
            self._newest[game, lang] = version, view
        if view.ok:
            self._good[game] = view
            if view not in self._shown:
                self._shown.appendleft(view)
        return game, view

    def cards(self, game: str, lang: str) -> dict[str, Any]:
        with self._making:
            game, view = self._view(game, lang)
            shown = self._good.get(game, view).state
        return {**shown, "game": game, "games": list(self.sources), "ok": view.ok, "diagnostics": view.diagnostics}

    def papers(self, game: str, lang: str) -> dict[str, Any]:
        with self._making:
            game, view = self._view(game, lang)
            papers = view.papers if view.ok else {"ok": False, "diagnostics": []}
            if papers["ok"]:
                self._good_papers[game] = papers
            return {
                **papers,
                **self._good_papers.get(game, {}),
                "ok": papers["ok"],
                "diagnostics": papers["diagnostics"],
            }

    def picture(self, key: str, width: int) -> bytes | None:
        try:
            return next(filter(None, (view.picture(key, width) for view in list(self._shown))), None)
        except (InputError, OSError):
            return None  # Its file has just changed, and the next view will say how.
