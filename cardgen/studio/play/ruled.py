"""The table at which the game's rules are played, by people and bots."""

import secrets
from functools import partial
from typing import Any

from cardgen.core.diagnostics import InputError
from cardgen.engine.bots import bots_of
from cardgen.engine.loading import own_code
from cardgen.engine.screen import ScreenViewer
from cardgen.engine.series import guarded
from cardgen.engine.state import State
from cardgen.studio.answers.faults import Problem
from cardgen.studio.answers.play import Scene, Setup, TableOffer
from cardgen.studio.play.box import GameBox
from cardgen.studio.play.playback import Watching
from cardgen.studio.play.ruled_match import RuledMatch
from cardgen.studio.play.scene_zones import supplies_in
from cardgen.studio.play.scenes import SceneMaker, beats_of
from cardgen.studio.play.tables import Message, Refused, Table, Thought, Viewer, Work, field
from cardgen.studio.problems import problem_of

_BEAT_SECONDS = {"slow": 1.5, "normal": 0.8, "fast": 0.3, "instant": 0.0}
_STEPS_IN_A_NEW_LOG = 150


class RuledTable(Table):
    kind = "rules"

    def __init__(self, box: GameBox, setup: Setup, seed: int | None = None) -> None:
        super().__init__(box, setup)
        self._match = match = RuledMatch(box, setup, secrets.randbits(62) if seed is None else seed)
        self._sitting, self._supplies = match.sitting, supplies_in(match.sitting.match.state)
        self._hints: dict[str, int | None] = {}  # By ticket. None while a bot thinks about it.
        self.watching = None if match.people else Watching(match, self._bot_thought)

    @classmethod
    def offer(cls, box: GameBox, may_run_code: bool) -> TableOffer | None:
        if not box.game.has_rules or (own_code(box.game) and not may_run_code):
            return None
        rules = box.rules
        bots = guarded(box.rules_source, lambda: list(bots_of(rules)))
        return {"kind": cls.kind, "players": list(rules.players), "bots": bots}

    # Saving

    def record(self) -> dict[str, Any]:
        return self._match.record()

    @classmethod
    def restored(cls, box: GameBox, setup: Setup, record: Message) -> "RuledTable":
        table = cls(box, setup, field(record, "seed", int))
        table._match.guarded(lambda: table._match.replay(record))
        return table

    def is_worth_saving(self) -> bool:
        has_played = any(answer.seat in self._match.people for answer in self._sitting.answers)
        return has_played and not self._sitting.match.outcome

    # Moves

    def awaited(self) -> list[int]:
        return [] if self._match.fault else list(self._sitting.tickets)

    def has_secrets(self) -> bool:
        """Even where all lies open, choices that are made at once are secret until all are in."""
        match = self._sitting.match
        if not isinstance(match.state, State) or len(match._asked_seats()) > 1:
            return True
        return any(kind.visible != "all" for kind in match.state._zone_kinds.values())

    def act(self, viewer: Viewer, move: Message) -> None:
        action = field(move, "action", str)
        if viewer.is_host and action == "pace" and field(move, "pace", str) in _BEAT_SECONDS:
            self.pace = move["pace"]
        elif viewer.is_host and self.watching:
            self.watching.act(action, move)
        elif viewer.seat is None or self._match.fault:
            raise Refused("late-move", "there is nothing for you to choose now")
        elif action == "undo":
            self._undo(viewer.seat, field(move, "ticket", str))
        else:
            self._answer(viewer.seat, action, move)

    def _undo(self, seat: int, ticket: str) -> None:
        if ticket != self._sitting.undo_ticket(seat):
            raise Refused("late-undo", "that move can no longer be taken back")
        self._match.play(lambda: self._sitting.undo(seat))

    def _answer(self, seat: int, action: str, move: Message) -> None:
        sitting, ticket = self._sitting, field(move, "ticket", str)
        if ticket != sitting.tickets.get(seat):
            raise Refused("late-move", "that choice has already been made")
        part = sitting.match._open_part_of(seat)
        if action == "hint":
            self._hints = {own: hint for own, hint in self._hints.items() if own in sitting.tickets.values()}
            self._hints.setdefault(ticket, None)
        elif action == "choose" and self._match.is_legal(seat, field(move, "option", int)):
            self._match.answer(seat, move["option"])
        elif action == "unpick" and part and 0 <= field(move, "pick", int) < len(part.indices):
            self._match.play(lambda: sitting.unpick(seat, move["pick"]))
        else:
            raise Refused("bad-message", "there is no such option")

    # Bots

    def _pause(self) -> float:
        """Long enough to follow the last answer by eye, and never so long that a bot seems stuck."""
        events = self._sitting.events_of(len(self._sitting.answers))
        if not events:
            return _BEAT_SECONDS[self.pace] / 4 if self.watching else 0
        beats = beats_of(self._viewer(None), events)
        return _BEAT_SECONDS[self.pace] * min(0.4 + 0.6 * max(len(beats), 1), 2.2)

    def _bot_thought(self) -> Thought | None:
        seat = next((seat for seat in self.awaited() if seat not in self._match.people), None)
        if seat is None:
            return None
        return self._match.thought(seat, self.setup["seats"][seat]["bot"], partial(self._match.answer, seat))

    def next_work(self) -> Work | None:
        for seat in self.awaited():
            ticket = self._sitting.tickets[seat]
            if ticket in self._hints and self._hints[ticket] is None:
                return Work(0, self._match.thought(seat, "search", partial(self._hints.__setitem__, ticket)))
        thought = self.watching.thought() if self.watching else self._bot_thought()
        return Work(self._pause(), thought) if thought else None

    # Views

    @property
    def _opens_hands(self) -> bool:
        return bool(self.watching and self.watching.opens_hands)

    def _viewer(self, seat: int | None) -> ScreenViewer:
        names = [seat["name"] for seat in self.setup["seats"]]
        return ScreenViewer(self._sitting.match, seat, self.box.lang, names, self._opens_hands)

    def view(self, viewer: Viewer) -> Scene:
        """The rules word the question, so they may crash here too. The scene then comes without the question."""
        try:
            return self._match.guarded(lambda: self._scene(viewer))
        except InputError as fault:
            self._match.fault, viewer.sent = fault, None
            return self._match.guarded(lambda: self._scene(viewer))

    def _news_since(self, viewer: Viewer) -> tuple[bool, int]:
        """Whether exactly one answer has come since the page's last scene, and the first step that its log lacks."""
        eyes = viewer.seat, self._opens_hands, [seat["name"] for seat in self.setup["seats"]]
        answers, (sent_eyes, sent_answers) = self._sitting.answers, viewer.sent or (None, [])
        viewer.sent = eyes, answers[:]
        follows = sent_eyes is not None and answers[: len(sent_answers)] == sent_answers
        is_one_step = follows and len(answers) == len(sent_answers) + 1
        return is_one_step, len(sent_answers) + 1 if follows and eyes == sent_eyes else 0

    def _scene(self, viewer: Viewer) -> Scene:
        sitting, seat, match = self._sitting, viewer.seat, self._sitting.match
        maker = SceneMaker(self.box, self._viewer(seat), self._supplies)
        zones = maker.zones(match.state) if isinstance(match.state, State) else maker.plain_zones(sitting.takers)
        step = len(sitting.answers)
        is_one_step, log_from = self._news_since(viewer)
        events = sitting.events_of(step) if is_one_step else []
        logged = range(max(log_from, step - _STEPS_IN_A_NEW_LOG), step + 1)
        question = None
        if seat is not None and seat in self.awaited():
            question = maker.question(seat, sitting.tickets[seat], self._hints)
        return {
            "step": step,
            "turn": match.table.turns,
            "turn_of": self._turn_of(),
            "waiting": self.awaited(),
            "zones": zones,
            "counters": maker.counters(None),
            "seat_counters": [maker.counters(own) for own in range(match.table.players)],
            "question": question,
            "undo_ticket": None if seat is None or self._match.fault else sitting.undo_ticket(seat),
            "undo_obstacle": ""
            if seat is None or self._match.fault or sitting.undo_ticket(seat)
            else sitting.undo_obstacle(seat),
            "beats": maker.beats(events),
            "shaken": maker.shaken(events),
            "named": maker.named(events),
            "log_from": log_from,
            "log": [line for own in logged for line in maker.lines(sitting.events_of(own), own)],
            "ending": maker.ending(),
            "fault": self._fault_for(viewer),
            "shortages": sorted(match.table._shortages) if viewer.is_host else [],
            "pace": self.pace,
            "playback": self.watching.about() if self.watching else None,
            "looks": maker.looks,
        }

    def _turn_of(self) -> int | None:
        """It is nobody's turn while several seats choose at once."""
        match = self._sitting.match
        asked = match._asked_seats()
        if len(asked) > 1:
            return None
        return match.state.seat if isinstance(match.state, State) else next(iter(asked), None)

    def _fault_for(self, viewer: Viewer) -> Problem | None:
        """Its words may name a hidden card or a file, and its seed tells the whole deal, so only the host gets them."""
        fault = self._match.fault
        if not fault or (self.watching and self.watching.ahead):
            return None
        vague = InputError("rules-fault", "the rules have a fault", "the host's screen says where")
        return problem_of(fault if viewer.is_host else vague)
