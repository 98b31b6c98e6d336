"""`printed` records what is on the table, for `build --changed`."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Unpack

from cardgen.core.progress import Progress
from cardgen.pipeline.arguments import ReadOptions, as_list, load_options
from cardgen.pipeline.last_build import only_as_built
from cardgen.pipeline.prepare import GameSource
from cardgen.pipeline.print_record import RecordedPiece, read_record, record_path, record_text
from cardgen.pipeline.reprints import for_the_record, recorded_pieces
from cardgen.pipeline.results import Result
from cardgen.pipeline.run import GameName, Run
from cardgen.project.lookup import Selection
from cardgen.project.model import Game
from cardgen.project.spec import BOXES


class Printing(NamedTuple):
    """Pieces as they were laid out, by language. `sets` is None if they are the whole game."""

    record: Path
    sets: list[str] | None
    pieces: Mapping[str, Iterable[RecordedPiece]]


def printing_of(game: Game, selection: Selection, pieces: Mapping[str, Iterable[RecordedPiece]]) -> Printing:
    sets = {card.set for card in filter(selection.predicate(game), game.cards())}
    sets |= {BOXES} if selection.has_boxes and game.spec.boxes else set()
    return Printing(record_path(game), sorted(sets) if selection.sets else None, pieces)


def write_record(run: Run, printing: Printing) -> None:
    path, sets, pieces = printing
    record = read_record(path, run.report)
    for lang, own in pieces.items():
        kept = [piece for piece in record.get(lang, []) if sets is not None and piece.set not in sets]
        record[lang] = [*kept, *own]
    run.set_output(path.parent)
    run.write(path.name, "manifest", None, record_text(record).encode())


def _on_paper(source: GameSource, out: Path, lang: str, selection: Selection) -> list[RecordedPiece]:
    edition = for_the_record(source, lang, selection)
    return only_as_built(source.with_cards_of(edition, selection), out, lang, selection, recorded_pieces(edition))


def printed(
    game: GameName = None,
    *,
    out: str | Path = "output",
    lang: str | Sequence[str] | None = None,
    variants: Sequence[str] = (),
    sets: Sequence[str] = (),
    progress: Progress | None = None,
    **read_options: Unpack[ReadOptions],
) -> Result:
    """Record the game as it now is, less what has changed since it was last built into `out`.

    What the record says of other languages and sets stays.
    """
    options = load_options(read_options, variants)
    selection = Selection(sets=tuple(as_list(sets)))
    with Run(progress=progress) as run:
        for source, languages in run.games_in(game, options, lang):
            on_paper = {tag: _on_paper(source, Path(out), tag, selection) for tag in languages}
            write_record(run, printing_of(source.game, selection, on_paper))
            run.count(source.game, on_paper[languages[0]])
    return run.result
