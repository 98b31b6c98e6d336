"""The Publish button: what its form shows, and its job, which is a release and a bundle together."""

from pathlib import Path
from typing import Unpack

from cardgen.core.progress import Progress
from cardgen.pipeline.arguments import ReadOptions, load_options
from cardgen.pipeline.release_file import Releases
from cardgen.pipeline.results import Result
from cardgen.pipeline.run import Run
from cardgen.project.lookup import Selection
from cardgen.project.model import Game
from cardgen.studio.answers.publishing import Versions


def versions_of(game: Game) -> Versions:
    version = game.spec.version or ""
    return {"version": version, "released": list(Releases(game).paths), "is_needed": not game.is_bare_table}


def publish(game: str, out: str | Path, progress: Progress, **read_options: Unpack[ReadOptions]) -> Result:
    """No release is recorded unless its bundle can be made too."""
    from cardgen.api.release import release_game
    from cardgen.pipeline.bundle import write_bundle

    with Run(out, progress) as run:
        for source, languages in run.games_in(game, load_options(read_options), None):
            with run.report.catching(source.span):
                release_game(run, source, languages, None)
                if run.ok:
                    run.sets.clear()  # The bundle counts them again.
                    write_bundle(run, source, languages, Selection(), "")
        run.files.sort(key=lambda file: file.kind != "bundle")
    return run.result
