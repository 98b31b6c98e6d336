"""Validation games: plays until all that the box holds and the rules require has been seen, or a bound is reached."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from pathlib import Path
from typing import NamedTuple

from cardgen.core.diagnostics import Fault, Report, Span, plural, quoted
from cardgen.core.paths import display_path
from cardgen.core.remedies import Hint, Remedy, for_shell
from cardgen.core.resources import is_bundled_file
from cardgen.engine.bots import bots_of
from cardgen.engine.inventory import inventory_of
from cardgen.engine.loading import find_rules
from cardgen.engine.match_code import MatchCode
from cardgen.engine.protocol import UNFINISHED, Remark, Rules
from cardgen.engine.series import Series, batches, conform, guarded, make_rules, play_batch
from cardgen.engine.tally import Tally
from cardgen.project.locate import GAME_FILES
from cardgen.project.model import Game

CODE = "play"


class PlayBudget(NamedTuple):
    """Bounds are in games and choices, never in seconds, so a result does not depend on the machine."""

    least_games: int
    most_games: int
    most_choices: float
    conformance_games: int
    patience: int  # Rules as data are slower, so they give up after this many steps that show nothing new.


THOROUGH = PlayBudget(90, 10_000, 500_000, 2, 200_000)
BRIEF = PlayBudget(10, 300, 25_000, 0, 5_000)


class Validation(NamedTuple):
    tally: Tally
    required: int
    unseen: dict[str, Span | None]


def _located(remarks: Iterable[Remark]) -> dict[str, Span | None]:
    return dict((each, None) if isinstance(each, str) else (each[0], each[1]._span) for each in remarks)


def load_series(game: Game, report: Report, trying: str = "") -> tuple[Series, Rules] | None:
    """The game's series with all its player counts and bots, or None if the rules find the box unplayable.

    A change that is only being tried is played all the same, as nobody has to print it.
    """
    source, box = find_rules(game), inventory_of(game)
    rules = make_rules(source, box)
    faults = guarded(source, lambda: _located(rules.faults()))
    if 0 < len(box.decks) < max(rules.players):
        faults[f"{max(rules.players)} players need as many decks, and the box has {len(box.decks)}"] = None
    for message, span in faults.items():
        span = span or game.rules_span
        if trying:
            report.warning(CODE, f"with {trying}: {message}", "it is played anyway; mend this if you keep it", span)
        else:
            report.error(CODE, message, "the rules cannot play the box as it is", span)
    bots = tuple(name for name in guarded(source, lambda: bots_of(rules)) if name != "search")
    return (
        None
        if faults and not trying
        else (Series(source, box, tuple(rules.players), bots, 0, box.decks, mixed=True), rules)
    )


def _needs(rules: Rules) -> dict[tuple[str, str], tuple[str, Span | None]]:
    needs: dict[tuple[str, str], tuple[str, Span | None]] = {}
    for piece in rules.box.pieces:
        if piece.set not in rules.unplayed:
            for verb in ("dealt", "used"):
                needs[verb, piece.key] = f"{quoted(piece)} ({piece.key}) was never {verb}", piece._span
    for event, span in _located(rules.required()).items():
        needs["event", event] = f"this never happened: {event}", span
    for ending in rules.endings:
        needs["ending", ending] = f"no game ended by `{ending}`", None
    for players in rules.players:
        needs["players", str(players)] = f"no game had {players} players", None
    return needs


def shortage_faults(game: Game, tally: Tally) -> Iterator[Fault]:
    for what, (games, needed, _) in sorted(tally.shortages.items()):
        message = f"the box ran short of {what} in {games:,} of {plural(tally.games, 'game')}"
        if not game.spec.rules:
            yield Fault(CODE, message, "print more of them or, if a step may take fewer, give it `must: false`")
        elif needed is None:
            hint = f"print more of them; to learn how many, have the rules call `table.short({what!r}, needed=N)`"
            yield Fault(CODE, f"{message}; the rules do not say how many were needed", hint)
        else:
            hint = f"print at least {needed:,}, and play again, since a rarer game may need more"
            yield Fault(CODE, f"{message}; the most that any game needed was {needed:,}", hint)


def watching(advice: str, game: Game, match: MatchCode, deck_lists: Iterable[Path] = ()) -> Hint:
    """A line that leads to this match at the table on screen."""
    is_plain = game.source.name.lower() in GAME_FILES
    name = game.name if is_bundled_file(game.source) else display_path(game.source.parent if is_plain else game.source)
    decks = "".join(f" --deck {for_shell(display_path(path))}" for path in deck_lists)
    return Hint(advice, Remedy("command", "play", f"{for_shell(name)}{decks} --watch {match}"))


def _line_of_hidden(rules: Rules, series: Series) -> Span | None:
    code = getattr(rules.hidden, "__code__", None)
    return Span(display_path(Path(code.co_filename)), code.co_firstlineno) if code and series.source.text else None


def validate(
    game: Game,
    series: Series,
    rules: Rules,
    effort: PlayBudget,
    report: Report,
    executor: Executor | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Validation:
    """Reports shortages. What was never seen is left to the caller, since a brief run may simply have missed it."""
    needs = guarded(series.source, lambda: _needs(rules))
    conformance_games = effort.conformance_games * len(series.players)
    program = series.box._play.program
    if program and not program.python_files:
        conformance_games = min(conformance_games, 1)  # Steps cannot break the protocol as Python can.
    for number in range(conformance_games):
        if doubt := conform(series, number):
            hint = "add the missing piles to `hidden`; if this is meant, write `open_hands = True` in the class"
            report.warning("open-hands", doubt, hint, _line_of_hidden(rules, series) or game.rules_span)
    tally, unseen, last_news = Tally(), dict(needs), 0
    for batch in batches(play_batch, series, range(effort.most_games), executor):
        tally.add(batch)
        unseen_before = len(unseen)
        seen = [*batch.events, *(("ending", name) for name in batch.endings)]
        for key in (*seen, *(("players", str(players)) for players in batch.table_sizes)):
            unseen.pop(key, None)
        if progress:
            progress(len(needs) - len(unseen), len(needs))
        last_news = tally.steps if len(unseen) < unseen_before else last_news
        is_in_vain = not game.spec.rules and tally.steps - last_news > effort.patience
        decided = not unseen or tally.shortages or is_in_vain
        if (decided and tally.games >= effort.least_games) or tally.decisions > effort.most_choices:
            break
    where = game.rules_span
    for fault in shortage_faults(game, tally):
        report.fault(fault, where)
    if tally.endings[UNFINISHED] == tally.games:
        message = f"none of {tally.games} games ended within {rules.max_turns} turns a player"
        ending = "call `table.end`" if game.spec.rules else "see that the `when` of `end` can come true"
        report.error(CODE, message, f"{ending}, or raise `max_turns`", where)
    return Validation(tally, len(needs), {message: span or where for message, span in unseen.values()})
