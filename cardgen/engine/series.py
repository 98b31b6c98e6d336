"""Plays a series of matches, here or on an executor. A match depends only on the seed and its number."""

import gc
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import permutations
from random import Random
from typing import NamedTuple, TypeVar

from cardgen.core.diagnostics import InputError, listed
from cardgen.core.names import digest
from cardgen.engine.bots import bots_of, match_class_for
from cardgen.engine.conformance import check_conformance, check_pieces
from cardgen.engine.inventory import Inventory
from cardgen.engine.loading import DATA_RULES, RulesSource, load_rules, place_of
from cardgen.engine.match import Match
from cardgen.engine.match_code import ANY_BOT, MatchCode, bot_streams
from cardgen.engine.protocol import Rules
from cardgen.engine.table import RulesError
from cardgen.engine.tally import MatchResult, Tally
from cardgen.engine.watchdog import PATIENCE_SECONDS, Stuck, Watchdog

BATCH = 10
_IN_FLIGHT = 64
_SHORT_ROUND = 24
_TRANSCRIPT_LINES = 25
_MEND = "mend the rules"
Answer = TypeVar("Answer")


class Seating(NamedTuple):
    """`bots` are indices into the series' bots, one for each seat."""

    seed: int
    bots: tuple[int, ...]
    decks: tuple[str, ...]


@lru_cache(maxsize=16)
def _deck_orders(decks: tuple[str, ...], players: int) -> list[tuple[str, ...]]:
    """A playtest may end partway through a long list, and in sorted order the first decks would always play first."""
    orders = list(permutations(decks, players))
    if len(orders) > _SHORT_ROUND:
        Random(0).shuffle(orders)
    return orders


@dataclass(frozen=True)
class Series:
    """With `mixed`, tables also take turns at being all one bot, which a rotation never gives."""

    source: RulesSource
    box: Inventory
    players: tuple[int, ...]
    bots: tuple[str, ...]
    seed: int
    decks: tuple[str, ...] = ()
    mixed: bool = False
    keeps_results: bool = False
    watched: tuple[str, ...] = ()  # Cards whose holders the results name.
    search_steps: int | None = None  # The most that `search` may take, if fewer than the rules allow.

    def seating(self, number: int) -> Seating:
        round_, size = divmod(number, len(self.players))
        players, count = self.players[size], len(self.bots)
        deal, shift = divmod(round_, count)
        bots = tuple((seat + shift) % count for seat in range(players))
        if self.mixed and deal % 3:
            bots = (shift,) * players
        decks: tuple[str, ...] = ()
        if self.decks:
            # Every order of every choice of decks comes up in turn; past 5,040 orders they are sampled.
            if len(self.decks) <= 7:
                orders = _deck_orders(self.decks, players)
                decks = orders[deal % len(orders)]
            else:
                decks = tuple(Random(f"{self.seed}/{deal}").sample(self.decks, players))
        return Seating(int(digest(f"{self.seed}/{number}", 10), 16), bots, decks)

    def code(self, number: int) -> MatchCode:
        seed, bots, decks = self.seating(number)
        return MatchCode(seed, [self.bots[index] for index in bots], decks, sorted(self.box.variants))


def guarded(source: RulesSource, work: Callable[[], Answer], rules: Rules | None = None) -> Answer:
    """Runs some of a designer's code, and turns a crash or an endless loop in it into a located error."""
    try:
        with Watchdog(lambda: rules._progress if rules else 0):
            return work()
    except InputError:
        raise
    except (Exception, Stuck, SystemExit) as fault:
        message = f"the rules crashed with {type(fault).__name__}: {fault}"
        if isinstance(fault, Stuck):
            message = f"the rules are in an endless loop: no choice came for {PATIENCE_SECONDS} seconds"
        elif isinstance(fault, RulesError):
            message = str(fault)
        raise InputError("rules-fault", message, _MEND, place_of(fault, source)) from fault


def make_rules(source: RulesSource, box: Inventory) -> Rules:
    rules = guarded(source, lambda: load_rules(source)(box))
    if declared := box._play.players:
        if rules.players is not Rules.players and set(rules.players) != set(declared):
            message = f"`play.players` has {listed(declared)}, but the rules are for {listed(rules.players)} players"
            raise InputError("bad-rules", message, "make them the same, or remove one", box._play.rules_span)
        vars(rules)["players"] = declared
    return rules


class MatchError(InputError):
    """Carries the whole transcript of the match that failed."""

    transcript: Sequence[str] = ()
    match: MatchCode


def with_transcript(fault: InputError, series: Series, number: int, lines: Sequence[str]) -> MatchError:
    seating = series.seating(number)
    where = f"game {number + 1} of --seed {series.seed} (match seed {seating.seed}, {len(seating.bots)} players)"
    shown = ["...", *lines[-_TRANSCRIPT_LINES:]] if len(lines) > _TRANSCRIPT_LINES else lines
    advice = f"{fault.hint}; " if fault.hint not in ("", _MEND) else ""
    hint = "\n    ".join([f"{advice}the transcript up to that point:", *(shown or ["(still setting up)"])])
    error = MatchError(fault.code, f"{where}: {fault.message}", hint, fault.span)
    error.transcript, error.match = lines, series.code(number)
    return error


def play(series: Series, rules: Rules, number: int, transcript: list[str] | None = None) -> Match:
    seating, known = series.seating(number), bots_of(rules)
    names = [series.bots[index] for index in seating.bots]
    bots = [known[name] for name in names]
    streams = bot_streams(seating.seed, len(bots))
    if transcript is not None:
        decks = [f" with {deck}" for deck in seating.decks] or [""] * len(names)
        transcript += (
            f"{rules._seat_name(seat)} is {name}{deck}"
            for seat, (name, deck) in enumerate(zip(names, decks, strict=True))
        )
    kind = match_class_for(bots) if transcript is None else Match
    match = kind(rules, len(bots), seating.seed, seating.decks, forkable="search" in names, transcript=transcript)
    table, at_start = match.table, list(rules.pieces(match.state))
    while not table.outcome:
        seat = match.choice.seat
        match.choose(bots[seat](match, streams[seat]))
    check_pieces(match, at_start)
    return match


def transcript_of(series: Series, number: int) -> list[str]:
    rules, lines = make_rules(series.source, series.box), list[str]()
    try:
        guarded(series.source, lambda: play(series, rules, number, lines), rules)
    except InputError as fault:
        raise with_transcript(fault, series, number, lines) from fault
    return lines


def conform(series: Series, number: int) -> str | None:
    rules, seating, lines = make_rules(series.source, series.box), series.seating(number), list[str]()
    try:
        work = partial(check_conformance, rules, len(seating.bots), seating.seed, seating.decks, lines)
        return guarded(series.source, work, rules)
    except InputError as fault:
        error = with_transcript(fault, series, number, lines)
        error.match = error.match._replace(bots=[ANY_BOT] * len(seating.bots))
        raise error from fault


def play_batch(series: Series, numbers: range) -> Tally:
    if series.source == DATA_RULES:
        gc.collect(0)  # Such matches refer to themselves, and the command line collects garbage only seldom.
    rules, tally = make_rules(series.source, series.box), Tally()
    if series.search_steps:
        vars(rules)["search_steps"] = min(rules.search_steps, series.search_steps)

    def play_all() -> None:
        for number in numbers:
            match = play(series, rules, number)
            tally.record(match, number, series.seating(number).bots)
            if series.keeps_results:
                tally.results.append(MatchResult.of(match, series.watched))
        tally.steps = rules._progress

    try:
        guarded(series.source, play_all, rules)
    except InputError as fault:
        # Transcripts are too slow to keep for every match, so the one that failed is played again.
        transcript_of(series, numbers[tally.games])
        raise with_transcript(fault, series, numbers[tally.games], ["(it did not recur on replay)"]) from fault
    return tally


def batches(
    work: Callable[[Series, range], Answer],
    series: Series,
    numbers: range,
    executor: Executor | None,
    size: int = BATCH,
) -> Iterator[Answer]:
    """The answers in order, whoever plays them. The caller may stop early."""
    parts = (numbers[start : start + size] for start in range(0, len(numbers), size))
    if executor is None:
        yield from (work(series, part) for part in parts)
        return
    waiting: deque[Future[Answer]] = deque()
    try:
        for part in parts:
            waiting.append(executor.submit(work, series, part))
            if len(waiting) >= _IN_FLIGHT:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()
