"""The games that are open, each as last loaded, with the newest and the last good view in each language."""

import threading
import time
from collections import deque
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from cardgen.core.resources import bundled_folders, is_bundled_file
from cardgen.project.load import LoadOptions
from cardgen.project.locate import GAME_FILES
from cardgen.studio.pictures import Pages, png_of
from cardgen.studio.snapshot import Snapshot, stamp_of
from cardgen.studio.view import Papers, View

_PAGES_KEPT = 24
_PAUSE_SECONDS = 0.3  # After a change, in which the card on the canvas has the processor to itself.


class _Superseded(Exception):
    """The files changed while a view of them was being made."""


class Workspace:
    """Views are made when they are asked for. `version` rises with every change to a file."""

    def __init__(self, paths: Iterable[Path], options: LoadOptions, out: Path) -> None:
        self.out, self.home = out, Path.cwd()
        self.version = time.time_ns() // 1_000_000  # So that an open page notices a restart too.
        self._loading, self._making = threading.RLock(), threading.Lock()
        self._working_on: int | None = None  # The version of the view being made, unless it must be finished.
        self._written: dict[Path, str] = {}
        self._recent: deque[Pages] = deque(maxlen=_PAGES_KEPT)
        self.open(paths, options)

    def open(self, paths: Iterable[Path], options: LoadOptions) -> None:
        with self._loading:
            self.sources = {path.resolve().parent.name: self.home / path for path in paths}
            self.options, self._snapshots = options, dict[str, Snapshot]()
            self._picture_folders: set[Path] = set()
            self._newest: dict[tuple[str, str], View] = {}
            self._good: dict[tuple[str, str], View] = {}
            self._good_papers: dict[tuple[str, str, str], Papers] = {}
            self.version += 1

    # Following the files

    def folders(self) -> dict[Path, bool]:
        source = next(iter(self.sources.values()), None)
        if source is None:
            return {self.home: False}
        # A bare table may lie in a home folder, which is too large to follow whole.
        own = bundled_folders() if is_bundled_file(source) else (source.parent, *self._picture_folders)
        is_game = source.name.lower() in GAME_FILES or any(
            each.source and not each.game.is_bare_table for each in [*self._snapshots.values()]
        )
        return dict.fromkeys((*own, *(self.home / each for each in self.options.allow)), is_game)

    def changed(self, paths: set[Path]) -> None:
        """The studio's own writes have been counted already."""
        out = (self.home / self.out).resolve()
        is_apart = not any(source.resolve().is_relative_to(out) for source in self.sources.values())

        def counts(path: Path) -> bool:
            if (is_apart and path.is_relative_to(out)) or any(part.startswith(".cardgen-") for part in path.parts):
                return False
            return self._written.get(path) != stamp_of([path])

        if any(counts(path.resolve()) for path in paths):
            self._written = {}
            self.version += 1

    def wrote(self, paths: Collection[Path]) -> None:
        with self._loading:
            self._written |= {path.resolve(): stamp_of([path]) for path in paths}
            old = self._snapshots.get(game := self.name_of(""))
            is_same_data = bool(old and old.version == self.version and old.has_as_layouts(paths))
            self.version += 1
            if is_same_data:
                self._snapshots[game] = Snapshot(self.sources[game], self.options, self.version, old, is_same_data)

    # What the page shows

    def name_of(self, game: str) -> str:
        return game if game in self.sources else next(iter(self.sources), "")

    def snapshot(self, game: str = "") -> Snapshot:
        with self._loading:
            old = self._snapshots.get(game := self.name_of(game))
            if old and old.version == self.version and not old.is_current:
                self.version += 1  # The watcher has yet to tell.
            if not old or old.version != self.version:
                old = self._snapshots[game] = Snapshot(self.sources[game], self.options, self.version, old)
                self._picture_folders = old.picture_folders()
            return old

    def _give_way(self, *_: object) -> None:
        if self._working_on not in (None, self.version):
            raise _Superseded

    def _view(self, game: str, lang: str, part: str) -> View:
        """With that part made. A change to the files ends the work, so that an edit need not wait for it."""
        with self._making:
            for attempt in range(3, -1, -1):
                snapshot = self.snapshot(game)
                key = self.name_of(game), snapshot.language(lang)

                self._working_on = snapshot.version if attempt else None
                with suppress(_Superseded):
                    if not (view := self._newest.get(key)) or view.snapshot is not snapshot:
                        view = self._newest[key] = View(snapshot, key[1], self._give_way)
                    getattr(view, part)
                    break
                time.sleep(0 if part == "state" else _PAUSE_SECONDS)
            self._working_on = None
            assert view
            if view.ok:
                self._good[key] = view
            return view

    def cards(self, game: str, lang: str) -> dict[str, Any]:
        game = self.name_of(game)
        if not game:
            return {"game": "", "games": [], "ok": True, "diagnostics": []}
        view = self._view(game, lang, "state")
        others = (each for (name, _), each in self._good.items() if name == game and view.edition is None)
        shown = self._good.get((game, view.lang)) or next(others, view)
        with self._making:
            state = shown.state
        return {
            **state,
            "game": game,
            "games": list(self.sources),
            "ok": view.ok,
            "is_earlier": shown is not view,
            "diagnostics": [asdict(each) for each in view.diagnostics],
        }

    def _papers(self, game: str, lang: str, part: str) -> tuple[Papers, Papers | None]:
        """As they are now, and as they last were without an error in that language."""
        view = self._view(game, lang, part)
        papers, key = getattr(view, part), (self.name_of(game), view.lang, part)
        if papers.ok:
            self._good_papers[key] = papers
        return papers, self._good_papers.get(key)

    def papers(self, game: str, lang: str, parts: Iterable[str] = ("sheets", "rulebook")) -> dict[str, Any]:
        """An error in one part does not hold the other back."""
        found: dict[str, Any] = {"ok": True, "diagnostics": []}
        for part in parts if self.sources else ():
            papers, good = self._papers(game, lang, part)
            found[part] = good.listed if good else []
            found["ok"] &= papers.ok
            found["diagnostics"] += [asdict(each) for each in papers.diagnostics]
        return found

    def faults(self, game: str, with_papers: bool) -> list[dict[str, Any]]:
        """In every language. One that they all have is listed once."""
        snapshot, found = self.snapshot(game), dict[tuple[object, ...], dict[str, Any]]()
        for lang in snapshot.game.languages if snapshot.source else ("",):
            own = list(self._view(game, lang, "faults").faults)
            for part in ("sheets", "rulebook") if with_papers else ():
                own += ({**asdict(each), "tab": part} for each in self._papers(game, lang, part)[0].diagnostics)
            for each in own:
                is_same_anyway = each["card"] and each["code"] in ("placeholder-art", "low-resolution")
                what = each["card"] if is_same_anyway else each["message"].replace(f" ({lang})", "")
                key = each["code"], each["file"], each["line"], what, each.get("side"), *each.get("element", ())
                found.setdefault(key, {**each, "languages": []})["languages"].append(lang)
        return sorted(found.values(), key=lambda each: ("error", "warning", "note").index(each["severity"]))

    def keep(self, pages: Pages) -> None:
        self._recent.appendleft(pages)

    def picture(self, key: str, width: int) -> bytes | None:
        holders: list[View | Papers] = [*self._newest.values(), *self._good.values(), *self._good_papers.values()]
        return png_of(key, width, *list(self._recent), *(each.pages for each in holders))
