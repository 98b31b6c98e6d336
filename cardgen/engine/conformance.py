"""One harness that every game's rules must pass."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from operator import is_
from random import Random

from cardgen.core.diagnostics import listed
from cardgen.engine.bots import bots_of, random_bot
from cardgen.engine.inventory import Piece
from cardgen.engine.leaks import LeakError, check_log, check_redealt_view
from cardgen.engine.match import Match
from cardgen.engine.match_code import any_bot
from cardgen.engine.protocol import Rules
from cardgen.engine.secrets import Secrets
from cardgen.engine.table import RulesError, described
from cardgen.engine.zone_rules import ZoneRules

_FORKS = 6
_CHOICES_COMPARED = 300
_CHANCE = "the same seed and choices gave another match: use only `table.rng` for chance, and keep changes in the state"


def _pieces(match: Match) -> list[Piece]:
    return list(match.rules.pieces(match.state))


def check_pieces(match: Match, at_start: Sequence[Piece]) -> None:
    now = _pieces(match)
    if len(now) != len(at_start) or set(now) != set(at_start):
        lost, created = Counter(at_start) - Counter(now), Counter(now) - Counter(at_start)
        raise RulesError(f"pieces were lost: {listed(lost)}" if lost else f"pieces were created: {listed(created)}")


def _course(match: Match, seed: int) -> list[object]:
    """What is offered from here on, under random play."""
    rng, seen = Random(seed), list[object]()
    while not match.outcome and len(seen) < _CHOICES_COMPARED:
        seen.append((match.choice.seat, match.choice.question, described(list(match.choice.options))))
        match.choose(random_bot(match, rng))
    return [*seen, match.outcome, sorted(piece._serial for piece in _pieces(match))]


def _check_start(match: Match) -> None:
    at_start = _pieces(match)
    if foreign := Counter(at_start) - Counter(match.rules.box.pieces):
        raise RulesError(f"the match has pieces that the box lacks: {listed(foreign)}")
    if unlisted := {piece.key for piece, _ in match.table._dealt} - {piece.key for piece in at_start}:
        raise RulesError(f"`pieces` leaves out pieces that were dealt: {listed(sorted(unlisted))}")


def _check_hidden(match: Match, seat: int) -> None:
    """A copy of a pile would be redealt in vain, and `search` would then see the true cards."""
    first, second = ([pile for piles in match.rules.hidden(match.state, seat) for pile in piles] for _ in range(2))
    if not all(isinstance(pile, list) for pile in first) or not all(map(is_, first, second)):
        raise RulesError("`hidden` must give groups of the state's own lists, such as [[state.deck, state.hands[1]]]")


def _check_fork(match: Match, restart: Callable[[], Match], rng: Random) -> None:
    seat, seed, before = match.choice.seat, rng.getrandbits(32), _pieces(match)
    expected = _course(restart().replay(match.choices), seed)
    for _ in range(2):  # The second fork shows whether the first one changed what they were both made from.
        try:
            alike = _course(match.fork(), seed) == expected and _pieces(match) == before
        except (IndexError, ValueError):
            alike = False
        if not alike:
            raise RulesError("a fork does not play as its original does: `copy` must copy all that changes in play")
    _check_hidden(match, seat)
    imagined = match.fork(seat, seed)
    check_pieces(imagined, before)
    for name, bot in bots_of(match.rules).items():
        if name != "search" and bot(match, Random(seed)) != bot(imagined, Random(seed)):
            raise RulesError(f"the bot `{name}` answers differently when hidden cards are redealt, so it sees them")
    _course(imagined, seed)
    check_pieces(imagined, before)


def _leak(match: Match, seed: int) -> str | None:
    """In rules that keep their own state it is only a doubt, as no seat's view decided their matches before."""
    try:
        for seat in range(match.table.players):
            check_redealt_view(match, seat, seed)
    except LeakError as fault:
        if isinstance(match.rules, ZoneRules):
            raise
        return str(fault)
    return None


def _check_replay(match: Match, restart: Callable[[], Match]) -> None:
    try:
        again = restart().replay(match.choices)
    except (IndexError, ValueError):
        raise RulesError(_CHANCE) from None
    if again.outcome != match.outcome or _pieces(again) != _pieces(match):
        raise RulesError(_CHANCE)


def check_conformance(
    rules: Rules, players: int, seed: int, decks: Sequence[str] = (), transcript: list[str] | None = None
) -> str | None:
    """Raises `RulesError` at the first breach, and gives any doubt about what the rules hide."""
    restart, rng = partial(Match, rules, players, seed, decks), Random(seed)
    choose = any_bot(rules, rng)
    match = restart(transcript=transcript)
    _check_start(match)
    _check_hidden(match, 0)
    at_start, secrets = _pieces(match), Secrets()
    while not match.outcome:
        if not isinstance(rules, ZoneRules):
            secrets.look(match)
        match.choose(choose(match))
        check_pieces(match, at_start)
    _check_replay(match, restart)
    # Forks come last: they can be judged only against rules that are known to repeat themselves.
    original, leak = restart(forkable=True), None
    for made in (3**power - 1 for power in range(_FORKS)):
        if made < len(match.choices):
            _check_fork(original.replay(match.choices[len(original.choices) : made]), restart, rng)
            leak = leak or _leak(original, seed)
    if isinstance(rules, ZoneRules):
        check_log(rules, players, seed, decks)
        return None
    return None if rules.open_hands else leak or secrets.doubt(match)
