"""A download as a job. The tables are replaced between two edits, so that nothing typed meanwhile is lost."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardgen.api.download import stage_downloads
from cardgen.core.diagnostics import Diagnostic, InputError, Report, quoted
from cardgen.formats.tables import WORKBOOKS
from cardgen.pipeline.art_download import download_art
from cardgen.pipeline.prepare import GameSource
from cardgen.pipeline.run import Run
from cardgen.pipeline.staging import Staging
from cardgen.pipeline.table_download import Fetched, fetch_sources
from cardgen.project.web_pictures import addresses_in, stem_for
from cardgen.studio.answers.faults import Fault
from cardgen.studio.editor import Editor
from cardgen.studio.edits.edit import Edit
from cardgen.studio.faults import FaultPlaces
from cardgen.studio.jobs import Job
from cardgen.studio.open_game import OpenGame
from cardgen.studio.writing import Write, content_of


def _replace_tables(edit: Edit, run: Run, fetched: dict[Path, Fetched]) -> None:
    source, options = edit.open_game.place
    writes = [Write(path, content_of(path), own.data) for path, own in fetched.items()]
    with Staging(source.resolve().parent) as trial:
        stage_downloads(run, source, fetched, options, trial)
    if not run.ok:
        return
    names = [name for own in fetched.values() for name in own.sets]
    for name in names:
        with suppress(InputError):  # There may be no table yet.
            table = edit.table(name)
            edit.set_rows(table.owner, edit.rows_of(table).rows)
    edit.write(writes, is_covered=all(write.before and write.path.suffix.lower() not in WORKBOOKS for write in writes))
    for name in names:
        edit.rows_of(edit.table(name))


def _fetch_pictures(run: Run, job: Job) -> None:
    def progress(stage: str, done: int, total: int) -> None:
        job.progress = {"stage": stage, "done": done, "total": total}
        job.workspace.tell()

    run.progress = progress
    source = GameSource(*job.game.place, Report())
    download_art(run, source, job.arguments.get("sets", ()), lambda: job.is_stopped)
    job.game.refresh(with_pictures=True)


def _fetch_tables(editor: Editor, tab: str, run: Run, job: Job) -> None:
    source, options = job.game.place
    fetched = fetch_sources(source, job.arguments.get("sets", ()), options, run.report)
    if run.ok and not job.is_stopped:
        editor.apply(job.game, tab, "Download", lambda edit: _replace_tables(edit, run, fetched), is_typed=False)


def _keep_reasons(job: Job, diagnostics: Sequence[Diagnostic]) -> None:
    """They stay in the list of faults once the job's result is dismissed."""
    with suppress(InputError):
        game, failed = job.game.snapshot().game, job.game.failed_fetches
        if job.arguments.get("art"):
            for card in game.cards():
                for address in addresses_in(card):
                    refusal = f"{quoted(address, 200)} is not saved"
                    failed.update((address, fault) for fault in diagnostics if refusal in fault.message)
            return
        error = next((fault for fault in diagnostics if fault.severity == "error"), None)
        for name in job.arguments.get("sets") or game.spec.sets:
            link = game.spec.sets[name].source if name in game.spec.sets else None
            if link and error:
                failed[link] = replace(error, severity="warning", message=f"the last download failed: {error.message}")
            elif link:
                failed.pop(link, None)


def failed_fetches(open_game: OpenGame) -> list[Fault]:
    """Those whose address the game still has, and still lacks the picture of."""
    if not open_game.failed_fetches or not (snapshot := open_game.snapshot()).source:
        return []
    game, places = snapshot.game, FaultPlaces(snapshot, snapshot.language(""))
    pictures = (address for card in game.cards() for address in addresses_in(card))
    wanted = {address for address in pictures if not snapshot.layouts.assets.dropped_in(stem_for(address))}
    wanted |= {spec.source for spec in game.spec.sets.values() if spec.source}
    faults = dict.fromkeys(fault for address, fault in list(open_game.failed_fetches.items()) if address in wanted)
    return [{**places.fault(fault), "languages": list(game.languages)} for fault in faults]


def download(editor: Editor, tab: str, job: Job) -> None:
    """The page fetches the pictures apart from the tables, so that asking for them replaces nothing that was typed."""
    with Run(job.workspace.out) as run:
        if job.arguments.get("art"):
            _fetch_pictures(run, job)
        else:
            _fetch_tables(editor, tab, run, job)
    if not job.is_stopped:
        _keep_reasons(job, run.result.diagnostics)
        job.game.changed(tab)
    # What arrived before the job was stopped is kept, and is shown.
    job.result = None if job.is_stopped and not run.files else run.result
