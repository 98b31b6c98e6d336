"""One harness that every game's rules must pass."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from cardgen.diagnostics import listed
from cardgen.engine.bots import bots_of, random_bot
from cardgen.engine.match import Match, RulesError
from cardgen.engine.protocol import Rules, described

_FORKS = 6


def _pieces(match: Match) -> Counter[object]:
    return Counter(match.rules.pieces(match.state))


def _check_pieces(match: Match, at_start: Counter[object]) -> None:
    if (now := _pieces(match)) != at_start:
        lost, created = at_start - now, now - at_start
        raise RulesError(f"pieces were lost: {listed(lost)}" if lost else f"pieces were created: {listed(created)}")


def _course(match: Match, seed: int) -> list[object]:
    """What is offered from here to the end, under random play."""
    rng, seen = Random(seed), list[object]()
    while not match.outcome and len(seen) < 300:
        seen.append((match.choice.seat, match.choice.question, len(match.choice.options)))
        match.choose(random_bot(match, rng))
    return [*seen, match.outcome, sorted(piece._serial for piece in match.rules.pieces(match.state))]


def _check_fork(match: Match, restart: Callable[[], Match], rng: Random) -> None:
    seat, seed = match.choice.seat, rng.getrandbits(32)
    if _course(match.fork(), seed) != _course(restart().replay(match.choices), seed):
        raise RulesError("a fork does not play as its original does: something that changes is kept outside the state")
    imagined = match.fork(seat, seed)
    _check_pieces(imagined, _pieces(match))
    for name, heuristic in match.rules.bots().items():
        answers = [heuristic(each.state, each.choice, Random(seed)) for each in (match, imagined)]
        if described(answers[0]) != described(answers[1]):
            raise RulesError(f"the bot `{name}` answers differently when hidden cards are redealt, so it sees them")
    before = _pieces(imagined)
    _course(imagined, seed)
    _check_pieces(imagined, before)


def check_conformance(
    rules: Rules, players: int, seed: int, decks: Sequence[str] = (), transcript: list[str] | None = None
) -> None:
    """Plays one match and raises `RulesError` at the first breach. The match's own checks cover empty options."""

    def restart() -> Match:
        return Match(rules, players, seed, decks)

    match, rng = Match(rules, players, seed, decks, forkable=True, transcript=transcript), Random(seed)
    at_start = _pieces(match)
    if foreign := at_start - Counter(rules.box.pieces):
        raise RulesError(f"the match has pieces that the box lacks: {listed(foreign)}")
    if unlisted := {key for key, _ in match.table._dealt} - {piece.key for piece in rules.pieces(match.state)}:
        raise RulesError(f"`pieces` leaves out pieces that were dealt: {listed(sorted(unlisted))}")
    bots = [bot for name, bot in bots_of(rules).items() if name != "search"]
    forks = 0
    while not match.outcome:
        if forks < _FORKS and len(match.choices) >= 3**forks - 1:
            forks += 1
            _check_fork(match, restart, rng)
        match.choose(rng.choice(bots)(match, rng))
        _check_pieces(match, at_start)
    again: list[list[str]] = [[], []]
    for lines in again:
        try:
            Match(rules, players, seed, decks, transcript=lines).replay(match.choices)
        except (IndexError, ValueError):
            lines.append(f"diverged {id(lines)}")
    if again[0] != again[1]:
        raise RulesError("the same seed and choices gave another match: use only `table.rng` for chance")
