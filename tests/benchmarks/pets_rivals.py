"""Simple ways to play Pets & Dice, each `greedy` with one habit changed. None should beat it by much."""

from cardgen.games.pets_and_dice import PetsAndDice
from cardgen.games.pets_and_dice.greedy import Greedy
from cardgen.games.pets_and_dice.state import Player


def _draws(wanted):
    def bot(greedy, state, choice):
        if choice.question == "draw":
            player = state.players[choice.seat]
            count = wanted(player)
            return None if count is None else min(count, choice.options[-1], len(player.deck) - 1)
        return None

    return bot


def _prefers(question, is_wanted):
    def bot(greedy, state, choice):
        if choice.question == question:
            options = [option for option in choice.options if is_wanted(option)]
            return [greedy(state, choice._replace(options=options), None)] if options else None
        return None

    return bot


def _never(question, action):
    return _prefers(question, lambda option: option is None or option[0] != action)


HABITS = {
    "hoard": _draws(lambda player: 10 if len(player.deck) > 16 else None),
    "always-draw": _draws(lambda _: 10),
    "never-draw": _draws(lambda _: 0),
    "rush": _prefers("target", lambda target: isinstance(target, Player)),
    "hunt": _prefers("target", lambda target: not isinstance(target, Player)),
    "always-block": _prefers("respond", lambda option: option is not None),
    "never-block": _prefers("respond", lambda option: option is None),
    "every-skill": _prefers("skill", lambda option: option is not None),
    "never-awaken": _never("skill", "awaken"),
    "never-rank-up": _never("line up", "rank up"),
    "never-recover": _never("attack", "recover"),
}


class WithRivals(PetsAndDice):
    def bots(self):
        greedy = Greedy(self.designs)

        def rival(habit):
            def bot(state, choice, rng):
                answer = habit(greedy, state, choice)
                return (
                    greedy(state, choice, rng) if answer is None else answer if isinstance(answer, int) else answer[0]
                )

            return bot

        return {"greedy": greedy, **{name: rival(habit) for name, habit in HABITS.items()}}
