"""`release` records a game under its version, and writes patch notes against the release before."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Unpack

from cardgen.core.diagnostics import InputError, Span, listed, plural, quoted
from cardgen.core.paths import display_path, from_here
from cardgen.core.progress import Progress, with_progress
from cardgen.core.remedies import Hint, Remedy
from cardgen.core.resources import is_bundled_file
from cardgen.export.pdf.writer import write_pdf
from cardgen.formats.schema import FORMAT
from cardgen.layout.edition import Edition
from cardgen.pipeline.arguments import ReadOptions, load_options, usage_errors
from cardgen.pipeline.policy import RELEASE
from cardgen.pipeline.prepare import GameSource, prepare
from cardgen.pipeline.release_changes import changes_between
from cardgen.pipeline.release_file import Release, ReleasedEdition, Releases, in_a_file_name, release_text
from cardgen.pipeline.release_renames import renames_since
from cardgen.pipeline.released_edition import as_released, faces_by_fingerprint, kept_pictures
from cardgen.pipeline.results import OutputFile, Result
from cardgen.pipeline.run import GameName, Run
from cardgen.project.context import own_word, version_words
from cardgen.project.model import Game
from cardgen.project.spec import parse_version
from cardgen.reports.leaflet import Leaflet
from cardgen.reports.patch_notes import Changes, notes_markdown, notes_pages


def _differences(game: Game, release: Release, now: Mapping[str, ReleasedEdition]) -> list[str]:
    names: list[str] = []
    for lang, edition in now.items():
        if not (then := release.edition_in(game, lang)):
            names.append(f"the language {lang}")
        elif not names:
            changes = changes_between(then, edition, renames_since(release, now, game), game, lang)
            names += (quoted(entry.name) for _, entries in changes.lists() for entry in entries)
            names += ["a column's heading"] if changes.columns else []
            names += ["the rulebook"] if changes.rulebook else []
    return names


def _stated_version(source: GameSource, asked: str | None) -> str | None:
    """None for a bare table, which has nowhere to state one."""
    game = source.game
    if asked and game.spec.version not in (None, asked):
        message = f"the game is at version {quoted(game.spec.version)}, and its sheets print that, not {quoted(asked)}"
        raise InputError("bad-value", message, _new_version_hint(game, asked), source.span)
    if not (asked or game.spec.version or game.is_bare_table):
        hint = Hint("give the game a version", Remedy("game", "version", "0.1"))
        raise InputError("no-version", "the game has no version to record it under", hint, source.span)
    return asked or game.spec.version


def _new_version_hint(game: Game, version: str = "") -> Hint:
    if is_bundled_file(game.source):
        return Hint(
            "make a copy of the game, and give that a version", Remedy("command", "new", f"DIR --like {game.name}")
        )
    return Hint("give the game a new version", Remedy("game" if game.spec.version else "option", "version", version))


def _counted_version(releases: Releases, now: Mapping[str, ReleasedEdition]) -> str:
    """That of the last release if nothing has changed since, and otherwise the next free number."""
    last = next(reversed(releases.paths), None)
    if last and not _differences(releases.game, releases.read(last), now):
        return last
    return next(str(number) for number in count(releases.next_number) if str(number) not in releases.paths)


def _write_notes(
    run: Run,
    source: GameSource,
    edition: Edition,
    now: Mapping[str, ReleasedEdition],
    releases: Releases,
    previous: Release | None,
) -> None:
    game, lang = edition.game, edition.lang
    then = previous and previous.edition_in(game, lang)
    leaflet = Leaflet(edition.renderer, source.print_settings(RELEASE).shared.paper, own_word(game, lang, "notes"))
    changes, opening = Changes(), [leaflet.word("notes_first")]
    if previous and then:
        faces, renames = faces_by_fingerprint(now[lang], edition), renames_since(previous, now, game)
        changes = changes_between(then, now[lang], renames, game, lang, releases.picture, faces.get)
        opening = [leaflet.word("notes_since", version=previous.version)]
        opening += [] if changes else [leaflet.word("notes_same")]
        counts = [f"{len(entries)} {key.replace('new_look', 'with a new look')}" for key, entries in changes.lists()]
        counts += [plural(len(changes.columns), "renamed column")] if changes.columns else []
        counts += [plural(len(changes.rulebook), "rulebook section")] if changes.rulebook else []
        run.summary.append(f"  {lang}, since {previous.version}: {', '.join(counts) or 'nothing has changed'}")
    title = f"{edition.title}, {version_words(game, lang)}: {leaflet.word('notes')}"
    name = f"{game.name}/{game.name}-{in_a_file_name(game.spec.version or '')}-notes-{lang}"
    run.write(f"{name}.md", "notes", lang, notes_markdown(title, opening, changes, leaflet.word).encode())
    with run.open(f"{name}.pdf", "notes", lang) as file:
        write_pdf(file, notes_pages(leaflet, opening, changes), title, lang, cores=run.cores)


def _store(run: Run, releases: Releases, release: Release, editions: Sequence[Edition]) -> Path:
    """A picture that an earlier release has kept is not written again."""
    faces = {
        fingerprint: face
        for edition in editions
        for fingerprint, face in faces_by_fingerprint(release.languages[edition.lang], edition).items()
        if not releases.picture_path(fingerprint).exists()
    }
    staging, path = run.staging_beside(releases.folder), releases.new_path(release.version)
    for fingerprint, data in with_progress(
        kept_pictures(faces, run.cores), run.progress, "Keeping pictures", len(faces)
    ):
        staging.path_for(releases.picture_path(fingerprint)).write_bytes(data)
    staging.path_for(path).write_bytes(release_text(release).encode())
    return path


def release_game(run: Run, source: GameSource, languages: Sequence[str], asked: str | None) -> None:
    game, releases = source.game, Releases(source.game)
    version = _stated_version(source, asked)
    editions = [prepare(source, lang, replace(RELEASE, version=version)) for lang in languages]
    if not run.ok:
        return
    now = {lang: as_released(source, lang) for lang in languages}
    if not version:
        version = _counted_version(releases, now)
        editions = [prepare(source, lang, replace(RELEASE, checks=frozenset(), version=version)) for lang in languages]
    previous, path = releases.before(version), releases.paths.get(version)
    if path and (differences := _differences(game, releases.read(version), now)):
        message = f"version {quoted(version)} is released already, and this has changed since: {listed(differences, 5)}"
        raise InputError("already-released", message, _new_version_hint(game), Span(display_path(path)))
    run.summary.append(f"{game.name}: version {version} " + ("was released already" if path else "is released"))
    for edition in editions:
        _write_notes(run, source, edition, now, releases, previous)
    if not path:
        release = Release(format=FORMAT, version=version, number=releases.next_number, languages=now)
        path = _store(run, releases, release, editions)
    run.files.append(OutputFile(from_here(path), "release"))
    run.count(game, editions[0].pieces)
    entry = {"game": game.name, "version": version, "previous": previous and str(previous.version)}
    run.details.setdefault("releases", []).append(entry)


def release(
    game: GameName = None,
    *,
    out: str | Path = "output",
    lang: str | Sequence[str] | None = None,
    version: str | None = None,
    progress: Progress | None = None,
    **read_options: Unpack[ReadOptions],
) -> Result:
    """Record the game under its version, and write patch notes. `version` is for a game that states none."""
    with usage_errors("version"):
        asked = None if version is None else parse_version(str(version))
    with Run(out, progress) as run:
        for source, languages in run.games_in(game, load_options(read_options), lang):
            with run.report.catching(source.span):
                release_game(run, source, languages, asked)
    return run.result
