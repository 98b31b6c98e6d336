"""`icons` searches the library of icons and colour drawings, and copies them into a game."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.core.diagnostics import Report, UsageError, plural, quoted
from cardgen.pipeline.results import Result
from cardgen.project.library.catalogue import svg_of
from cardgen.project.library.search import search

_MOST_FOUND, _MOST_PRINTED = 200, 20


def _found(words: str) -> Result:
    found = search(words)[:_MOST_FOUND]
    summary = [drawing.name for drawing in found[:_MOST_PRINTED]]
    if len(found) > _MOST_PRINTED:
        summary.append(f"... and {plural(len(found) - _MOST_PRINTED, 'other')}; --json lists them")
    entries = [{"name": drawing.name, "colour": drawing.is_colour, "credit": drawing.credit.short} for drawing in found]
    summary = summary or [f"The library has nothing for {quoted(words)}. Try a plainer word."]
    return Result(True, summary=tuple(summary), details={"icons": entries})


def _added(game: str | Path | None, wanted: Sequence[str], name: str | None, is_art: bool) -> Result:
    # Imported here, so that a search does not wait for what loads a game.
    from cardgen.pipeline.run import Run
    from cardgen.project.library.copies import folder_for, place_for, required_drawing
    from cardgen.project.load import LoadOptions, load_game
    from cardgen.project.locate import locate

    with Run() as run:
        path, *others = locate(game)
        if others:
            raise UsageError("name a game, since this folder has no game.yaml")
        # A game with faults elsewhere can still be given an icon.
        folder = folder_for(load_game(path, LoadOptions(), Report()), is_art)
        run.set_output(folder)
        for typed in dict.fromkeys(wanted):
            with run.report.catching():
                drawing = required_drawing(typed)
                own_name = name or "-".join(typed.removesuffix(".svg").split())
                if copy := place_for(drawing, own_name, folder):
                    run.write(copy.name, "icon", None, svg_of(drawing))
                usage = f"{own_name}.svg in a picture's cell" if is_art else f"{{{own_name}}} in a text"
                run.summary.append(f"Write {usage}. It is `{drawing.name}`, from {drawing.credit.short}.")
        if not run.ok:
            run.summary.clear()
    return run.result


def icons(
    game: str | Path | None = None,
    *,
    find: str | None = None,
    add: str | Sequence[str] = (),
    name: str | None = None,
    art: bool = False,
) -> Result:
    """Search the library, or copy drawings from it to a game's icons. With `art`, they go to its art folder."""
    wanted = [add] if isinstance(add, str) else list(add)
    if (find is None) == (not wanted):
        raise UsageError("give either a word to find, or an icon to add")
    if name is not None and len(wanted) != 1:
        raise UsageError("a name is for one icon that is added")
    return _added(game, wanted, name, art) if find is None else _found(find)
