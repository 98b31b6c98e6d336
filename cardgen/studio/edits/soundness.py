"""Refuses an edit that would leave the game with an error that it did not have."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from cardgen.core.diagnostics import Diagnostic, InputError, Report, Span
from cardgen.layout.boxes import boxes
from cardgen.pipeline.policy import PREVIEW
from cardgen.pipeline.prepare import GameSource, single_cards
from cardgen.rulebook.book import Book
from cardgen.studio.edits.edit import Edit
from cardgen.studio.problems import advice
from cardgen.studio.snapshot import Snapshot

STILL_USED = "this is still in use, and without it "
_CARDS_TRIED = 40  # Of each set. The list of faults sees to the rest.


def _try_everything(snapshot: Snapshot, report: Report) -> None:
    """Some faults show only when a card, a box or the rulebook is drawn, or when a variant is turned on."""
    game, lenient = snapshot.game, report.with_severities(PREVIEW.severities)
    for lang in game.languages:
        with report.catching():
            renderer = single_cards(snapshot.layouts, lang, lenient)
            if lang == game.languages[0]:
                for name in snapshot.layouts.sets:
                    for card in game.sets[name].cards[:_CARDS_TRIED]:
                        renderer.piece(card)
                list(boxes(renderer))
            if game.spec.rulebook and len(snapshot.layouts.sets) == len(game.spec.sets):
                Book(renderer, lenient)
    for variant in game.spec.variants:
        with report.catching():
            GameSource(snapshot.path, replace(snapshot.options, variants=(variant,)), report)


def _errors(snapshot: Snapshot, is_thorough: bool) -> list[Diagnostic]:
    report = Report()
    if snapshot.source_for(report) and is_thorough:
        _try_everything(snapshot, report)
    return [fault for fault in report if fault.severity == "error"]


@contextmanager
def staying_sound(edit: Edit, is_thorough: bool = True, opening: str = "") -> Iterator[None]:
    """An edit that mends one error is let through even so, since that error may have hidden others."""
    before = _errors(edit.snapshot, is_thorough)
    yield
    after = _errors(edit.snapshot, is_thorough)
    counts_before, counts_after = (Counter(fault.code for fault in faults) for faults in (before, after))
    if counts_before - counts_after and edit.snapshot.source:
        return
    known = {fault.message for fault in before}
    for fault in after:
        if fault.code in counts_after - counts_before and fault.message not in known:
            is_elsewhere = fault.file and not fault.file.endswith(edit.snapshot.path.name)
            place = f" ({Span(fault.file or '', fault.line)})" if is_elsewhere else ""
            raise InputError("bad-setting", f"{opening}{fault.message}{place}", advice(fault.hint)["hint"])
