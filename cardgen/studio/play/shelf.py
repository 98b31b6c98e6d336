"""A game's files → what the host may choose from before a match, and the table that they have chosen."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, listed
from cardgen.engine.loading import own_code
from cardgen.engine.match_code import ANY_BOT, MatchCode
from cardgen.studio.answers.play import Lobby, Look, Setup
from cardgen.studio.history import GamePlace
from cardgen.studio.play.box import GameBox
from cardgen.studio.play.free.table import FreeTable
from cardgen.studio.play.looks import Pictures
from cardgen.studio.play.ruled import RuledTable
from cardgen.studio.play.saves import Saves
from cardgen.studio.play.setups import check_setup, read_setup
from cardgen.studio.play.tables import Message, Refused, Table, field
from cardgen.studio.problems import problem_of

TABLES: dict[str, type[Table]] = {table.kind: table for table in (RuledTable, FreeTable)}
_COVER_CARDS, _CARDS_NAMED = 5, 5


def _cover(box: GameBox) -> list[Look]:
    cards = [look for look in box.faces.values() if look["kind"] == "cards"] or list(box.faces.values())
    return cards[:: max(len(cards) // _COVER_CARDS, 1)][:_COVER_CARDS]


class Shelf:
    """It holds the game as its files were last read, in the language and with the variants last asked for."""

    def __init__(self, place: Callable[[], GamePlace], out: Path, lang: str, may_run_code: bool) -> None:
        self._place, self._out, self.may_run_code = place, out, may_run_code
        self.pictures, self.in_use = Pictures(), list[str]()
        self._stop_drawing = threading.Event()
        self._drawing: threading.Thread | None = None
        self._load(lang, place().options.variants)

    def _load(self, lang: str, variants: Sequence[str]) -> None:
        self.close()
        self.pictures.keep_only(set(self.in_use))
        self.box, self.fault = GameBox(self._place(), lang, variants, self.pictures), None
        try:
            self.box.lay_out()
        except InputError as fault:
            self.fault = fault
        self._stop_drawing.clear()
        addresses = [*(look["picture"] for look in _cover(self.box)), *self.box.addresses]
        self._drawing = threading.Thread(target=self.pictures.draw_ahead, args=(addresses, self._stop_drawing))
        self._drawing.start()

    def close(self) -> None:
        self._stop_drawing.set()
        if self._drawing:
            self._drawing.join()

    def choose(self, lang: str, variants: Sequence[str]) -> bool:
        """Whether the game had to be read again."""
        box = self.box
        is_same = (box.lang, box.variants) == (box.snapshot.language(lang), list(variants))
        if is_same and not box.is_outdated():
            return False
        self._load(lang, variants)
        return True

    @property
    def title(self) -> str:
        source = self.box.snapshot.source
        return source.game.text("title", self.box.lang) if source else self._place().path.parent.name

    @property
    def saves(self) -> Saves:
        source = self.box.snapshot.source
        return Saves(self._out / (source.game.name if source else "") / "matches")

    def _has_changed_since(self, saved: Message) -> bool:
        """A match with other variants cannot be compared with the game as it is loaded."""
        if self.fault or saved["setup"]["variants"] != self.box.variants:
            return False
        try:
            return saved.get("game") != self.box.fingerprint
        except InputError:
            return True

    def lobby(self) -> Lobby:
        box, faults = self.box, [self.fault] if self.fault else []
        lobby: Lobby = {
            "title": self.title,
            "offers": [],
            "lang": box.lang,
            "languages": [box.lang],
            "decks": [],
            "variants": [],
            "chosen_variants": box.variants,
            "cover": _cover(box),
            "saves": self.saves.listed(self._has_changed_since),
            "asks_to_run": "",
            "problems": [],
        }
        if source := box.snapshot.source:
            game = source.game
            lobby["languages"] = list(game.languages)
            lobby["decks"] = [{"name": name, "title": game.text(f"decks.{name}", box.lang)} for name in game.decks]
            lobby["variants"] = [{"name": name, "title": spec.description} for name, spec in game.spec.variants.items()]
            if not self.may_run_code:
                lobby["asks_to_run"] = ", ".join(own_code(game))
        for table in () if self.fault else TABLES.values():
            try:
                if offer := table.offer(box, self.may_run_code):
                    offer["players"] = [players for players in offer["players"] if players <= limits.SEATS]
                    lobby["offers"].append(offer)
            except InputError as fault:
                faults.append(fault)
        lobby["problems"] = [problem_of(fault) for fault in faults]
        return lobby

    def kind_for(self, setup: Setup) -> type[Table]:
        """It reads the game again if it has changed, and refuses a set-up that the game does not allow."""
        self.choose(setup["lang"], setup["variants"])
        if self.fault:
            raise self.fault
        kind = TABLES.get(setup["kind"])
        offer = kind.offer(self.box, self.may_run_code) if kind else None
        if not kind or not offer:
            raise Refused("bad-setup", "this game cannot be played at such a table")
        check_setup(setup, offer, list(self.box.game.decks))
        return kind

    def new_table(self, given: Message) -> Table:
        setup = read_setup(given)
        return self.kind_for(setup)(self.box, setup)

    def restored(self, saved: Message) -> Table:
        setup = read_setup(field(saved, "setup", dict))
        kind = self.kind_for(setup)
        try:
            return kind.restored(self.box, setup, field(saved, "table", dict))
        except Refused as fault:
            names = self.box.changed_since(field(saved, "cards", dict)) if "cards" in saved else []
            if fault.code != "match-differs" or not names:
                raise
            cards = listed(names) if len(names) <= _CARDS_NAMED else f"{len(names)} cards"
            raise Refused(fault.code, f"{fault.message} (you changed {cards})", fault.hint) from fault

    def watched(self, text: str) -> Table:
        """A match that `check` or `playtest` has named."""
        code = MatchCode.parse(text)
        decks = code.decks or [""] * len(code.bots)
        seats = [
            {"player": "bot", "bot": "random" if bot == ANY_BOT else bot, "name": "", "deck": deck}
            for bot, deck in zip(code.bots, decks, strict=False)
        ]
        setup = read_setup({"kind": "rules", "lang": self.box.lang, "variants": list(code.variants), "seats": seats})
        self.kind_for(setup)
        table = RuledTable(self.box, setup, code.seed)
        assert table.watching
        table.watching.play_ahead(code)
        return table
