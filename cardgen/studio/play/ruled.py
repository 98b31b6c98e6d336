"""The table at which the game's rules are played, by people and bots."""

import secrets
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, TypeVar

from cardgen.core.diagnostics import InputError, plural
from cardgen.engine.bots import bots_of
from cardgen.engine.loading import own_code
from cardgen.engine.match import Match
from cardgen.engine.match_code import MatchCode
from cardgen.engine.screen import ScreenViewer
from cardgen.engine.series import guarded
from cardgen.engine.sitting import SeatAnswer, Sitting, events_of
from cardgen.engine.state import State
from cardgen.studio.answers.faults import Problem
from cardgen.studio.answers.play import LogLine, Scene, Setup, TableOffer
from cardgen.studio.play.box import GameBox
from cardgen.studio.play.scenes import SceneMaker, beats_of, supplies_in
from cardgen.studio.play.tables import Message, Refused, Table, Viewer, Work, field
from cardgen.studio.problems import problem_of

Value = TypeVar("Value")
THINKING_SECONDS = 1.2
_BEAT_SECONDS = {"slow": 1.5, "normal": 0.8, "fast": 0.3, "instant": 0.0}
_STEPS_IN_A_NEW_LOG = 150


class RuledTable(Table):
    """A table of bots alone is watched: it can be paused, and `_ahead` has the answers that were stepped back over."""

    kind = "rules"

    def __init__(self, box: GameBox, setup: Setup, seed: int | None = None) -> None:
        super().__init__(box, setup)
        self.seed = secrets.randbits(62) if seed is None else seed
        seats = setup["seats"]
        self._people = [number for number, seat in enumerate(seats) if seat["player"] != "bot"]
        self._bots = self._guarded(lambda: bots_of(box.rules, THINKING_SECONDS))
        decks = [seat["deck"] for seat in seats if seat["deck"]]
        start = partial(Match, box.rules, len(seats), self.seed, decks, forkable=True)
        self.sitting = self._guarded(lambda: Sitting(start, self._people))
        self._supplies = supplies_in(self.sitting.match.state)
        self._hints: dict[str, int | None] = {}  # By ticket. None while a bot thinks about it.
        self._ahead: list[SeatAnswer] = []
        self.fault: Problem | None = None
        self.pace, self.is_running, self.opens_hands = "normal", True, False

    @classmethod
    def offer(cls, box: GameBox, may_run_code: bool) -> TableOffer | None:
        if not box.game.has_rules or (own_code(box.game) and not may_run_code):
            return None
        bots = guarded(box.rules_source, lambda: list(bots_of(box.rules)))
        return {"kind": cls.kind, "players": list(box.rules.players), "bots": bots}

    def _guarded(self, work: Callable[[], Value]) -> Value:
        try:
            return guarded(self.box.rules_source, work, self.box.rules)
        except Refused:
            raise
        except InputError as fault:
            message = f"{fault.message} (match seed {self.seed}, {plural(len(self.setup['seats']), 'player')})"
            raise InputError(fault.code, message, fault.hint, fault.span) from fault

    def _play(self, work: Callable[[], None]) -> None:
        """A crash in the rules ends the match where it stood before."""
        try:
            self._guarded(work)
        except Refused:
            raise
        except InputError as fault:
            self.fault = problem_of(fault)
            self._guarded(lambda: self.sitting.go_to(self.sitting.answers))

    # Saving

    def record(self) -> dict[str, Any]:
        answers = [[answer.seat, answer.option, answer.position] for answer in self.sitting.answers]
        return {"moves": len(answers), "seed": self.seed, "start": self.sitting.first_position, "answers": answers}

    @classmethod
    def restored(cls, box: GameBox, setup: Setup, record: Message) -> "RuledTable":
        table = cls(box, setup, field(record, "seed", int))
        sitting = table.sitting

        def differs(where: str) -> Refused:
            message = f"the cards or the rules have changed, and this match would go differently {where}"
            return Refused("match-differs", message, "start a new match, or put the game back as it was")

        def replay() -> None:
            if sitting.first_position != record.get("start"):
                raise differs("from the deal on")
            for number, saved in enumerate(field(record, "answers", list), 1):
                match saved:
                    case [int(seat), int(option), str(position)] if table._is_legal(seat, option):
                        sitting.answer(seat, option)
                        if sitting.answers[-1].position == position:
                            continue
                raise differs(f"from move {number} on")

        table._guarded(replay)
        return table

    def play_ahead(self, code: MatchCode) -> None:
        """Plays a match of `check` or `playtest`, and goes back to where the box ran short, or to its start."""
        sitting, short_at = self.sitting, list[int]()

        def play() -> None:
            choose = code.chooser(self.box.rules)
            while not sitting.match.outcome:
                sitting.answer(sitting.match.choice.seat, choose(sitting.match))
                if sitting.match.table._shortages:
                    short_at.append(len(sitting.answers))

        self._play(play)
        self.seek(len(sitting.answers) if self.fault else min(short_at, default=0))

    def is_worth_saving(self) -> bool:
        has_played = any(answer.seat in self._people for answer in self.sitting.answers)
        return has_played and not self.sitting.match.outcome

    # Moves

    def _is_legal(self, seat: int, option: int) -> bool:
        choice = self.sitting.match._choice_of(seat)
        return choice is not None and 0 <= option < len(choice.options)

    def awaited(self) -> list[int]:
        return [] if self.fault else list(self.sitting.tickets)

    def has_secrets(self) -> bool:
        state = self.sitting.match.state
        return not isinstance(state, State) or any(kind.visible != "all" for kind in state._zone_kinds.values())

    def act(self, viewer: Viewer, move: Message) -> None:
        action = field(move, "action", str)
        if viewer.is_host and action == "pace" and field(move, "pace", str) in _BEAT_SECONDS:
            self.pace = move["pace"]
        elif viewer.is_host and not self._people:
            self._direct(action, move)
        elif viewer.seat is None or self.fault:
            raise Refused("late-move", "there is nothing for you to choose now")
        elif action == "undo":
            self._undo(viewer.seat, field(move, "step", int))
        else:
            self._answer(viewer.seat, action, move)

    def _undo(self, seat: int, step: int) -> None:
        if step != len(self.sitting.answers) or not self.sitting.can_undo(seat):
            raise Refused("late-undo", "that move can no longer be taken back")
        self._play(lambda: self.sitting.undo(seat))

    def _answer(self, seat: int, action: str, move: Message) -> None:
        sitting, ticket = self.sitting, field(move, "ticket", str)
        if ticket != sitting.tickets.get(seat):
            raise Refused("late-move", "that choice has already been made")
        part = sitting.match._open_part_of(seat)
        if action == "hint":
            self._hints = {own: hint for own, hint in self._hints.items() if own in sitting.tickets.values()}
            self._hints.setdefault(ticket, None)
        elif action == "choose" and self._is_legal(seat, field(move, "option", int)):
            self._play(lambda: sitting.answer(seat, move["option"]))
        elif action == "unpick" and part and 0 <= field(move, "pick", int) < len(part.indices):
            self._play(lambda: sitting.unpick(seat, move["pick"]))
        else:
            raise Refused("bad-message", "there is no such option")

    def _direct(self, action: str, move: Message) -> None:
        """What someone who watches bots may do."""
        if action == "run":
            self.is_running = field(move, "is_running", bool)
        elif action == "open_hands":
            self.opens_hands = field(move, "is_open", bool)
        elif action == "step":
            self.seek(len(self.sitting.answers) + field(move, "steps", int))
        elif action == "seek":
            self.seek(field(move, "step", int))
        else:
            raise Refused("bad-message", "there is no such action")

    def seek(self, step: int) -> None:
        """One step past the last has a bot make one more move."""
        sitting, self.is_running = self.sitting, False
        answers = [*sitting.answers, *self._ahead]
        if step > len(answers) == len(sitting.answers) and (work := self._bot_work()):
            work.think()()
            return
        if step == len(sitting.answers) + 1 and self._ahead:
            self._step_ahead()
            return
        step = max(step, 0)
        self._guarded(lambda: sitting.go_to(answers[:step]))
        self._ahead = answers[step:]

    # Bots

    def _thought(
        self, seat: int, bot: str, rng: Random, use: Callable[[int], None]
    ) -> Callable[[], Callable[[], None]]:
        ticket = self.sitting.tickets[seat]
        forks: list[Match] = []
        self._play(lambda: forks.append(self.sitting.fork_for(seat)))

        def think() -> Callable[[], None]:
            try:
                options = [self._guarded(partial(self._bots[bot], fork, rng)) for fork in forks]
            except InputError as fault:
                return partial(setattr, self, "fault", problem_of(fault))
            return lambda: use(options[0]) if options and self.sitting.tickets.get(seat) == ticket else None

        return think

    def _pause(self) -> float:
        """Long enough to follow the last answer by eye."""
        sitting = self.sitting
        events = events_of(sitting.match)[sitting.log_ends[-2] :] if sitting.answers else None
        if events == [] and isinstance(sitting.match.state, State):
            return 0 if self._people else _BEAT_SECONDS[self.pace] / 4
        beats = beats_of(self._viewer(None), events or [])
        return _BEAT_SECONDS[self.pace] * min(0.4 + 0.6 * max(len(beats), 1), 2.2)

    def _bot_work(self) -> Work | None:
        seat = next((seat for seat in self.awaited() if seat not in self._people), None)
        if seat is None:
            return None

        def answer(option: int) -> None:
            self._play(lambda: self.sitting.answer(seat, option))

        rng = Random(secrets.randbits(62))
        return Work(self._pause(), self._thought(seat, self.setup["seats"][seat]["bot"], rng, answer))

    def _go_on(self, ticket: str, work: Callable[[], None]) -> None:
        if self.is_running and ticket in self.sitting.tickets.values():
            work()

    def _step_ahead(self) -> None:
        answer = self._ahead.pop(0)
        self._play(lambda: self.sitting.answer(answer.seat, answer.option))

    def next_work(self) -> Work | None:
        for seat in self.awaited():
            ticket = self.sitting.tickets[seat]
            if self._hints.get(ticket, 0) is None:
                return Work(0, self._thought(seat, "search", Random(), partial(self._hints.__setitem__, ticket)))
        if not self.is_running:
            return None
        work = Work(self._pause(), lambda: self._step_ahead) if self._ahead else self._bot_work()
        if work is None or self._people:
            return work
        # Whoever watches may pause or step back while the bot thinks.
        ticket = next(iter(self.sitting.tickets.values()))
        return Work(work.pause, lambda: partial(self._go_on, ticket, work.think()))

    # Views

    def _viewer(self, seat: int | None) -> ScreenViewer:
        names = [seat["name"] for seat in self.setup["seats"]]
        return ScreenViewer(self.sitting.match, seat, self.box.lang, names, self.opens_hands)

    def view(self, viewer: Viewer) -> Scene:
        return self._guarded(lambda: self._scene(viewer))

    def _log(self, maker: SceneMaker, first_step: int) -> list[LogLine]:
        sitting = self.sitting
        events, ends = events_of(sitting.match), [0, *sitting.log_ends]
        steps = range(first_step, len(sitting.log_ends))
        return [line for step in steps for line in maker.lines(events[ends[step] : ends[step + 1]], step)]

    def _scene(self, viewer: Viewer) -> Scene:
        sitting, seat, match = self.sitting, viewer.seat, self.sitting.match
        maker = SceneMaker(self.box, self._viewer(seat), self._supplies)
        zones, step = maker.zones(), len(sitting.answers)
        eyes = seat, self.opens_hands
        sent_eyes, sent_answers = viewer.sent or (None, [])
        viewer.sent = eyes, sitting.answers[:]
        follows = sent_eyes is not None and sitting.answers[: len(sent_answers)] == sent_answers
        is_step = follows and step - len(sent_answers) == 1
        events = events_of(match)[sitting.log_ends[-2] :] if is_step else []
        is_same_log = follows and eyes == sent_eyes
        ticket = sitting.tickets.get(seat) if seat is not None and not self.fault else None
        return {
            "step": step,
            "turn": match.table.turns,
            "turn_of": match.state.seat if isinstance(match.state, State) else min(self.awaited(), default=None),
            "waiting": self.awaited(),
            "zones": zones,
            "counters": maker.counters(None),
            "seat_counters": [maker.counters(own) for own in range(match.table.players)],
            "question": maker.question(seat or 0, ticket, self._hints.get(ticket)) if ticket else None,
            "can_undo": seat is not None and not self.fault and sitting.can_undo(seat),
            "beats": maker.beats(events),
            "shaken": maker.shaken(events),
            "log_from": len(sent_answers) + 1 if is_same_log else 0,
            "log": self._log(maker, len(sent_answers) + 1 if is_same_log else max(step - _STEPS_IN_A_NEW_LOG, 0)),
            "ending": maker.ending(),
            "fault": None if self._ahead else self._fault_for(viewer),
            "shortages": sorted(match.table._shortages),
            "pace": self.pace,
            "playback": None
            if self._people
            else {"length": step + len(self._ahead), "is_running": self.is_running, "opens_hands": self.opens_hands},
            "looks": maker.looks,
        }

    def _fault_for(self, viewer: Viewer) -> Problem | None:
        """Its words may name a hidden card or a file, and its seed tells the whole deal."""
        if self.fault and not viewer.is_host:
            return problem_of(InputError("rules-fault", "the rules have a fault", "the host's screen says where"))
        return self.fault
