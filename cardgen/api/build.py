"""`build`: a game → sheets of pieces, boxes and rulebooks for a home printer."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple, Unpack

from cardgen.checks.backs import check_unprinted_backs
from cardgen.core.diagnostics import Report, Span, plural
from cardgen.core.names import slug
from cardgen.core.paths import display_path
from cardgen.core.progress import Progress, with_progress
from cardgen.core.remedies import Hint, Remedy, continued
from cardgen.core.units import MM, PAPERS, Size, millimetres
from cardgen.export.pdf.writer import paper_of, subject_of, write_pdf
from cardgen.frames import Page, RenderedPiece
from cardgen.layout.edition import Edition
from cardgen.pipeline.arguments import ReadOptions, as_list, load_options, print_arguments, suffix_for
from cardgen.pipeline.last_build import build_notes
from cardgen.pipeline.policy import BUILD, DRAFT, Policy
from cardgen.pipeline.prepare import GameSource, prepare
from cardgen.pipeline.print_record import RecordedPiece
from cardgen.pipeline.print_settings import PrintSettings
from cardgen.pipeline.printouts import printouts
from cardgen.pipeline.results import Result
from cardgen.pipeline.run import GameName, Run
from cardgen.pipeline.side_by_side import Step, side_by_side
from cardgen.project.library.credits import credits_text
from cardgen.project.lookup import Selection
from cardgen.project.phrases import by_language
from cardgen.project.spec import BOXES, KINDS, PrintSpec
from cardgen.sheets.low_ink import low_ink_pages

Length = str | float | None


def _file_name(edition: Edition, kind: str, suffix: str) -> str:
    return f"{edition.game.name}/{edition.game.name}-{kind}-{edition.lang}{suffix}.pdf"


def _paper_name(size: Size | None) -> str:
    if size is None:
        return "unknown"
    in_mm = [side / MM for side in size]
    names = (name.title() for name, known in PAPERS.items() if math.dist(sorted(known), in_mm) < 0.5)
    return next(names, millimetres(size))


def _note_replaced(run: Run, path: Path) -> None:
    """A file's name says nothing of its ink or its paper, so one kind may take the other's place."""
    if not path.is_file():
        return
    files = path, run.staging.path_for(path)
    manners = [subject_of(file) or "full colour" for file in files]
    papers = [_paper_name(paper_of(file)) for file in files]
    if differences := [pair for pair in (manners, papers) if pair[0] != pair[1]]:
        old, new = (" ".join(words) for words in zip(*differences, strict=True))
        message = f"the {old} sheets in this file are replaced by {new} ones"
        hint = "to keep both, rename the file before you build the other"
        run.report.note("replaced", message, hint, Span(display_path(path)))


def _write_edition(run: Run, edition: Edition, settings: PrintSettings, suffix: str, is_draft: bool) -> None:
    def write(name: str, kind: str, pages: Iterable[Page], duplex: str = "", subject: str = "") -> None:
        with run.open(name, kind, edition.lang) as file:
            write_pdf(file, pages, edition.title, edition.lang, duplex=duplex, subject=subject, cores=run.cores)
        _note_replaced(run, run.out / name)

    check_unprinted_backs([piece for piece in edition.pieces if _loses_its_back(edition, piece, settings)], run.report)
    for printout in list(printouts(edition, settings, edition.report)):
        if run.ok:
            name, stage = (
                _file_name(edition, printout.kind, printout.suffix + suffix),
                f"Writing {printout.kind} ({edition.lang})",
            )
            manner = "low ink" if printout.settings.low_ink else "draft" if is_draft else ""
            pages = with_progress(printout.pages(), run.progress, stage, printout.page_count)
            write(name, printout.kind, pages, printout.settings.backs, manner)
            cut_folder = f"{name.removesuffix('.pdf')}-cut"
            if printout.settings.cutter != "none" and printout.sheets:
                from cardgen.pipeline.cutting import write_cut_files

                write_cut_files(run, cut_folder, printout.sheets, edition.lang)
            elif (run.out / cut_folder).is_dir():
                run.replace_folder(cut_folder)  # Its cut files belong to the sheets that were just replaced.
    for kind, book in edition.books.items() if run.ok else ():
        own = low_ink_pages(book) if settings.shared.low_ink else book
        duplex = "duplex-short" if kind == "booklet" else ""
        write(_file_name(edition, kind, suffix), kind, own, duplex, "low ink" if settings.shared.low_ink else "")
    if run.ok and edition.credits and not _book_has_credits(edition):
        name = _file_name(edition, "credits", suffix).removesuffix(".pdf")
        run.write(f"{name}.txt", "credits", edition.lang, credits_text(edition.credits).encode())


def _book_has_credits(edition: Edition) -> bool:
    game, book = edition.game, edition.game.spec.rulebook
    if not book:
        return False
    name = by_language(book if isinstance(book, str) else book.text, game.languages).get(edition.lang)
    path = game.files.find(name) if name else None
    return bool(path and path.is_file() and b"credits(" in path.read_bytes())


def _loses_its_back(edition: Edition, piece: RenderedPiece, settings: PrintSettings) -> bool:
    return bool(piece.back) and settings.of(piece).backs == "none" and edition.kind_of(piece) != "standees"


def _only_changed(run: Run, source: GameSource, edition: Edition, plan: "BuildPlan") -> Edition:
    from cardgen.pipeline.reprints import only_changed

    # An earlier reprint that stayed would be printed again by mistake.
    apart = ["", *(f"-{slug(name)}" for name in (*edition.game.sets, *edition.game.spec.boxes))]
    kinds = (*KINDS, "dice", BOXES, "rulebook", "booklet", "update")
    earlier = (run.out / _file_name(edition, kind, own + plan.suffix) for kind in kinds for own in apart)
    run.staging.remove_on_commit(path for path in earlier if path.exists())
    if plan.since is None:
        return replace(edition, pieces=only_changed(run, source, edition))
    from cardgen.pipeline.update_pack import update_pack

    edition, pages = update_pack(run, source, edition, plan.since, source.print_settings(plan.policy).shared.paper)
    if pages:
        with run.open(_file_name(edition, "update", plan.suffix), "notes", edition.lang) as file:
            write_pdf(file, pages, edition.title, edition.lang, cores=run.cores)
    return edition


def _play_briefly(run: Run, source: GameSource, policy: Policy) -> None:
    """Only bundled rules and rules as data are played: `build` runs no designer's code."""
    from cardgen.checks import play
    from cardgen.engine.loading import own_code

    game = source.game
    if not run.ok or own_code(game):
        return
    own = Report()
    with own.catching(game.rules_span):
        if loaded := play.load_series(game, own):
            progress = partial(run.progress, f"Playing {game.name}") if run.progress else None
            tally, required, unseen = play.validate(game, *loaded, play.BRIEF, own, progress=progress)
    run.report.with_severities(policy.severities).extend(own)
    if own.errors:
        found = f"{game.name}: validation play found {plural(own.errors, 'fault')}"
        run.summary.append(Hint(found, Remedy("command", "check")))
    else:
        rest = Hint("; a check plays on for the rest", Remedy("command", "check")) if unseen else ""
        seen = f"{required - len(unseen)} of {required} required things seen"
        run.summary.append(
            continued(f"{game.name}: {tally.games} validation games played without a fault, {seen}", rest)
        )


class BuildPlan(NamedTuple):
    """`suffix` goes into the names of the files. `since` is the release that the changes are counted from.

    With `record`, the run keeps the pieces for a print record, since the files may change before they are printed.
    """

    policy: Policy
    changed: bool
    suffix: str
    since: str | None
    record: Callable[[Edition], Iterable[RecordedPiece]] | None = None

    @property
    def is_whole(self) -> bool:
        return not (self.changed or any(self.policy.selection))


def build_plan(
    printing: PrintSpec,
    *,
    draft: bool = False,
    changed: bool = False,
    since: str | None = None,
    variants: Sequence[str] = (),
    sets: Sequence[str] = (),
    cards: Sequence[str] = (),
    decks: Sequence[str | Path] = (),
) -> BuildPlan:
    selection = Selection(
        tuple(as_list(sets)),
        tuple(Path(deck).stem for deck in as_list(decks)),
        (cards,) if isinstance(cards, str) else tuple(cards),
    )
    parts = [*as_list(variants), *selection.decks, *selection.sets]
    if selection.cards:
        parts.append("selection")
    if since is not None:
        since, changed = str(since).strip(), True
        parts.append(f"since-{since}")
    elif changed:
        parts.append("changed")
    policy = replace(DRAFT if draft else BUILD, printing=printing, selection=selection)
    return BuildPlan(policy, changed, suffix_for(parts), since)


def _build_language(run: Run, source: GameSource, lang: str, plan: BuildPlan, is_first: bool) -> None:
    policy, changed, suffix, since, record = plan
    if any(policy.selection) or (changed and since is None):
        policy = replace(policy, checks=policy.checks - {"rulebook"})
    edition = prepare(source, lang, policy)
    source = source.with_cards_of(edition, policy.selection)
    # An update pack is for someone else's table.
    notes = build_notes(run.out, edition, policy.selection) if run.ok and since is None else {}
    if changed and run.ok:
        edition = _only_changed(run, source, edition, plan)
    if is_first:
        run.count(source.game, edition.pieces)
    is_draft = policy.mark_faults and any(edition.renderer.faults.values())
    _write_edition(run, edition, source.print_settings(policy), suffix, is_draft)
    for name, data in notes.items() if run.ok else ():
        run.write(name, None, None, data)
    if record and run.ok and since is None:
        from cardgen.pipeline.reprints import for_the_record

        run.recorded[lang] = record(for_the_record(source.apart(), lang, policy.selection))


def steps_of(source: GameSource, languages: Sequence[str], plan: BuildPlan) -> list[Step]:
    steps = [
        Step(source, partial(_build_language, lang=lang, plan=plan, is_first=not index), index)
        for index, lang in enumerate(languages)
    ]
    if source.game.has_rules and plan.is_whole:
        steps.append(Step(source, partial(_play_briefly, policy=plan.policy), None))
    return steps


def build_games(run: Run, games: Sequence[tuple[GameSource, list[str]]], plan: BuildPlan) -> None:
    """Each game comes with the languages to build."""
    steps = {source: steps_of(source, languages, plan) for source, languages in games}
    with side_by_side(run, list(chain(*steps.values())) if plan.is_whole else []) as do:
        for source, own in steps.items():
            with run.report.catching(source.span):
                for step in own:
                    do(step)


def build(
    game: GameName = None,
    *,
    out: str | Path = "output",
    lang: str | Sequence[str] | None = None,
    paper: str | None = None,
    backs: str | None = None,
    draft: bool = False,
    changed: bool = False,
    since: str | None = None,
    variants: Sequence[str] = (),
    sets: Sequence[str] = (),
    cards: Sequence[str] = (),
    decks: Sequence[str | Path] = (),
    gap: Length | Sequence[float] = None,
    bleed: Length = None,
    margin: Length | Sequence[float] = None,
    grid: str | tuple[int, int] | None = None,
    back_offset: str | tuple[float, float] | None = None,
    low_ink: bool | None = None,
    orientation: str | None = None,
    skip: int | Sequence[int] = (),
    cut_marks: str | None = None,
    cutter: str | None = None,
    mark_length: Length = None,
    mark_inset: Length = None,
    mark_thickness: Length = None,
    mark_corners: int | None = None,
    progress: Progress | None = None,
    **read_options: Unpack[ReadOptions],
) -> Result:
    """Write a game's pieces, boxes and rulebooks. A deck is one of the game's, or a deck list's file."""
    printing = print_arguments(
        low_ink,
        paper=paper,
        backs=backs,
        gap=gap,
        bleed=bleed,
        margin=margin,
        grid=grid,
        back_offset=back_offset,
        orientation=orientation,
        skip=skip if skip == 0 else skip or None,
        cut_marks=cut_marks,
        cutter=cutter,
        mark_length=mark_length,
        mark_inset=mark_inset,
        mark_thickness=mark_thickness,
        mark_corners=mark_corners,
    )
    plan = build_plan(
        printing, draft=draft, changed=changed, since=since, variants=variants, sets=sets, cards=cards, decks=decks
    )
    with Run(out, progress) as run:
        build_games(run, run.games_in(game, load_options(read_options, variants, decks), lang), plan)
    return run.result
