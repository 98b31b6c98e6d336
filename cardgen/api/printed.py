"""`printed` records what is on the table, for `build --changed`."""

from collections.abc import Sequence
from typing import Unpack

from cardgen.core.progress import Progress
from cardgen.pipeline.arguments import ReadOptions, as_list, load_options
from cardgen.pipeline.print_record import read_record, record_path, record_text
from cardgen.pipeline.reprints import as_recorded
from cardgen.pipeline.results import Result
from cardgen.pipeline.run import GameName, Run
from cardgen.project.lookup import Selection
from cardgen.project.spec import BOXES


def printed(
    game: GameName = None,
    *,
    lang: str | Sequence[str] | None = None,
    variants: Sequence[str] = (),
    sets: Sequence[str] = (),
    progress: Progress | None = None,
    **read_options: Unpack[ReadOptions],
) -> Result:
    """Record the game as it now is. What the record says of other languages and sets stays."""
    options = load_options(read_options, variants)
    selection = Selection(sets=tuple(as_list(sets)))
    with Run(progress=progress) as run:
        for source, languages in run.games_in(game, options, lang):
            loaded = source.game
            path, wanted = record_path(loaded), selection.predicate(loaded)
            record, chosen = read_record(path, run.report), {card.set for card in loaded.cards() if wanted(card)}
            chosen |= {BOXES} if selection.has_boxes and loaded.spec.boxes else set()
            for tag in languages:
                kept = [piece for piece in record.get(tag, []) if sets and piece.set not in chosen]
                record[tag] = kept + as_recorded(source, tag, selection)
            run.set_output(path.parent)
            run.write(path.name, "manifest", None, record_text(record).encode())
            run.count(loaded, [card for card in loaded.cards() if wanted(card)])
    return run.result
