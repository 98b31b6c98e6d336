"""Build PDF, as the server and a job's process both do it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from cardgen.api.build import BuildPlan, build_games, build_plan
from cardgen.api.printed import Printing, printing_of
from cardgen.layout.edition import Edition
from cardgen.pipeline.arguments import load_options
from cardgen.pipeline.prepare import GameSource
from cardgen.pipeline.print_record import RecordedPiece
from cardgen.pipeline.run import Run
from cardgen.studio.job_choices import printing_of_choices


def plan_of(arguments: Mapping[str, Any], record: Callable[[Edition], Iterable[RecordedPiece]]) -> BuildPlan:
    kept = {key: arguments[key] for key in ("draft", "changed", "since", "variants", "sets") if key in arguments}
    return build_plan(printing_of_choices(arguments), **kept)._replace(record=record)


def games_of(run: Run, arguments: Mapping[str, Any], read_options: Any) -> list[tuple[GameSource, list[str]]]:
    """The job's game with the languages to build, or nothing if it cannot be loaded."""
    return run.games_in(arguments["game"], load_options(read_options, arguments["variants"]), arguments.get("lang"))


def build(run: Run, source: GameSource, languages: list[str], plan: BuildPlan) -> Printing | None:
    """Gives what "I have printed these" would record."""
    build_games(run, [(source, languages)], plan)
    return printing_of(source.game, plan.policy.selection, run.recorded) if run.ok and run.recorded else None
