"""A game's views, made when they are asked for, and what was last shown without an error."""

import gc
import threading
import time
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from cardgen.pipeline.laid_out import LaidOutCards
from cardgen.studio.answers.faults import Fault
from cardgen.studio.pictures import Pages
from cardgen.studio.snapshot import Snapshot
from cardgen.studio.view import Cards, Papers, View, rulebook_of

T = TypeVar("T")
_PAUSE_SECONDS = 0.3  # After a change, in which the card on the canvas has the processor to itself.
_GLANCE_SECONDS = 0.02
_RULEBOOK_SECONDS = 2  # For which the pages that follow the typing go before the search for faults.
_LARGE = 2_500  # Cards. Two layouts of so many are not held in memory at once.
_ALIKE_IN_ALL_LANGUAGES = ("placeholder-art", "low-resolution", "safe-margin", "low-contrast", "short-background")
_SEVERITIES = ("error", "warning", "note")


class _Superseded(Exception):
    """The files changed while a view of them was being made."""


class _Part(NamedTuple):
    lang: str
    name: str


def _is_large(snapshot: Snapshot) -> bool:
    return bool(snapshot.source) and sum(len(own.cards) for own in snapshot.game.sets.values()) > _LARGE


class Views:
    """One is made at a time, and none holds up an edit."""

    def __init__(self, snapshot: Callable[[], Snapshot], version: Callable[[], int]) -> None:
        self._snapshot, self._version = snapshot, version
        self._lock = threading.RLock()
        self._rulebook_lock = threading.Lock()  # Its pages do not wait for all the cards.
        self._newest: dict[str, View] = {}
        self._last_good: dict[_Part, Cards | Papers] = {}
        self._gives_way_after: int | None = None  # The version of the view being made, unless it must be finished.
        self._held_back_until = 0.0

    def hold_back(self, seconds: float) -> None:
        """Work on views pauses for so long from now, since it would share one core with what a designer waits for."""
        self._held_back_until = time.monotonic() + seconds

    def _give_way(self, *_: object) -> None:
        while time.monotonic() < self._held_back_until:
            time.sleep(_GLANCE_SECONDS)
        if self._gives_way_after not in (None, self._version()):
            raise _Superseded

    def make_room_for_an_edit(self) -> None:
        """A large game's views are about to be out of date, and the edit needs their memory."""
        if any(_is_large(view.snapshot) for view in list(self._newest.values())):
            self._newest, self._last_good = {}, {}
            gc.collect()

    def _make_room(self, snapshot: Snapshot) -> None:
        self._newest = {lang: view for lang, view in self._newest.items() if view.snapshot is snapshot}
        if _is_large(snapshot):
            if not snapshot.report.errors:
                self._last_good = {part: shown for part, shown in self._last_good.items() if part.name == "rulebook"}
            gc.collect()

    def _view(self, snapshot: Snapshot, lang: str) -> View:
        if (view := self._newest.get(lang)) and view.snapshot is snapshot:
            return view
        del view  # Its memory is wanted for the next one.
        self._make_room(snapshot)
        self._newest[lang] = made = View(snapshot, lang, self._give_way)
        return made

    def _from_view(self, lang: str, take: Callable[[View], T], pause: float = _PAUSE_SECONDS) -> T:
        """A change to the files starts the work again, but only a few times, so that an answer does come."""
        with self._lock:
            for tries_left in range(3, -1, -1):
                snapshot = self._snapshot()
                own = snapshot.language(lang)
                self._gives_way_after = snapshot.version if tries_left else None
                try:
                    return take(self._view(snapshot, own))
                except _Superseded:
                    pass
                finally:
                    self._gives_way_after = None
                time.sleep(pause)
        raise AssertionError

    def laid_out(self, snapshot: Snapshot, lang: str) -> LaidOutCards | None:
        """None if the files change before the cards are ready. Once they are, it waits for no search for faults."""
        self.hold_back(0)
        while not ((view := self._newest.get(lang)) and view.snapshot is snapshot):
            if not self._lock.acquire(timeout=_GLANCE_SECONDS):
                continue
            self._gives_way_after = snapshot.version
            try:
                self._give_way()
                return self._view(snapshot, lang).laid_out
            except _Superseded:
                return None
            finally:
                self._gives_way_after = None
                self._lock.release()
        return view.laid_out

    def cards(self, lang: str) -> tuple[Cards, Cards]:
        """As they are now, and as they are to be shown: while they have an error, as they last were without."""
        now = self._from_view(lang, lambda view: view.cards, pause=0)
        if now.ok:
            self._last_good[_Part(now.lang, "cards")] = now
        earlier = {part.lang: own for part, own in list(self._last_good.items()) if isinstance(own, Cards)}
        return now, earlier.get(now.lang) or (now if now.about else next(iter(earlier.values()), now))

    def papers(self, lang: str, part: str, choices: Mapping[str, str]) -> tuple[Papers, Papers | None]:
        """The sheets or the rulebook as they are now, and as they last were without an error in that language."""
        if part == "rulebook":
            with self._rulebook_lock:
                snapshot = self._snapshot()
                own = snapshot.language(lang)
                self.hold_back(_RULEBOOK_SECONDS)
                now = rulebook_of(snapshot, own, choices)
                self.hold_back(_PAUSE_SECONDS)  # In which its pages are drawn.
        else:
            own, now = self._from_view(lang, lambda view: (view.lang, view.sheets(choices)))
        if now.ok:
            self._last_good[_Part(own, part)] = now
        good = self._last_good.get(_Part(own, part))
        return now, good if isinstance(good, Papers) else None

    def faults(self, with_papers: bool) -> list[Fault]:
        """In every language, with those that stop a build first. One that all languages have is listed once."""
        snapshot, found = self._snapshot(), dict[tuple[object, ...], Fault]()
        languages = snapshot.game.languages if snapshot.source else ("",)
        del snapshot  # It must not outlive the next change.
        for lang in languages:
            for fault in self._from_view(lang, lambda view: view.faults + (view.paper_faults if with_papers else [])):
                is_same_anyway = "card" in fault and fault["code"] in _ALIKE_IN_ALL_LANGUAGES
                what = fault["card"] if is_same_anyway else fault["message"].replace(f" ({lang})", "")
                key = fault["code"], fault["place"], what, fault.get("side"), *fault.get("element", ())
                found.setdefault(key, {**fault, "languages": []})["languages"].append(lang)
        return sorted(found.values(), key=lambda fault: _SEVERITIES.index(fault["severity"]))

    def shelves(self) -> list[Pages]:
        """All the pages that a picture may be asked for."""
        holders: list[View | Cards | Papers] = [*self._newest.values(), *self._last_good.values()]
        return [holder.pages for holder in holders]
