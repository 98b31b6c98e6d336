"""A match of bots alone, as someone watches it: paused, stepped forwards and back, and with hands open."""

from collections.abc import Callable

from cardgen.engine.match_code import MatchCode
from cardgen.engine.sitting import SeatAnswer
from cardgen.studio.answers.play import Playback
from cardgen.studio.play.ruled_match import RuledMatch
from cardgen.studio.play.tables import Message, Refused, Thought, field


class Watching:
    """`ahead` has the answers that were stepped back over. `bot_thought` gives the next bot's, if any is to move."""

    def __init__(self, match: RuledMatch, bot_thought: Callable[[], Thought | None]) -> None:
        self._match, self._bot_thought = match, bot_thought
        self.ahead: list[SeatAnswer] = []
        self.is_running, self.opens_hands = True, False

    def about(self) -> Playback:
        length = len(self._match.sitting.answers) + len(self.ahead)
        return {"length": length, "is_running": self.is_running, "opens_hands": self.opens_hands}

    def act(self, action: str, move: Message) -> None:
        if action == "run":
            self.is_running = field(move, "is_running", bool)
        elif action == "open_hands":
            self.opens_hands = field(move, "is_open", bool)
        elif action == "seek":
            self._seek(field(move, "step", int))
        elif action == "back":
            self._seek(len(self._match.sitting.answers) - 1)
        elif action == "forward":
            self.is_running = False
            if thought := self._next_thought():
                thought()()
        else:
            raise Refused("bad-message", "there is no such action")

    def _seek(self, step: int) -> None:
        sitting, step = self._match.sitting, max(step, 0)
        answers = [*sitting.answers, *self.ahead]
        self._match.guarded(lambda: sitting.go_to(answers[:step]))
        self.ahead, self.is_running = answers[step:], False

    def _step_ahead(self) -> None:
        answer = self.ahead.pop(0)
        self._match.answer(answer.seat, answer.option)

    def _next_thought(self) -> Thought | None:
        return (lambda: self._step_ahead) if self.ahead else self._bot_thought()

    def thought(self) -> Thought | None:
        """The next move, which is dropped if the watcher pauses or steps before it is made."""
        thought, tickets = self._next_thought() if self.is_running else None, self._match.sitting.tickets
        if thought is None:
            return None

        def think() -> Callable[[], None]:
            conclude = thought()
            return lambda: conclude() if self.is_running and self._match.sitting.tickets is tickets else None

        return think

    def play_ahead(self, code: MatchCode) -> None:
        """Plays a match of `check` or `playtest`, and stands at its crash, where the box ran short, or at its start."""
        sitting, short_at = self._match.sitting, list[int]()

        def play() -> None:
            choose = code.chooser(sitting.match.rules)
            while not sitting.match.outcome:
                sitting.answer(sitting.match.choice.seat, choose(sitting.match))
                if sitting.match.table._shortages:
                    short_at.append(len(sitting.answers))

        self._match.play(play)
        self._seek(len(sitting.answers) if self._match.fault else min(short_at, default=0))
