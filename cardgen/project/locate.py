"""What the user typed for GAME → the game.yaml or table files that it means."""

from pathlib import Path

from cardgen.core.diagnostics import InputError, Span, quoted, suggest
from cardgen.core.paths import display_path
from cardgen.core.resources import bundled, bundled_games
from cardgen.project.files import Files

GAME_FILES = ("game.yaml", "game.yml")


def _game_file(folder: Path) -> Path | None:
    return next(filter(None, map(Files(folder).find, GAME_FILES)), None)


def locate(game: str | Path | None) -> list[Path]:
    if game is None:
        here = _game_file(Path.cwd())
        return [here] if here else [bundled("data", name, "game.yaml") for name in bundled_games()]
    path = Path(game)
    if path.is_file():
        return [path]
    if path.is_dir() and (found := _game_file(path)):
        return [found]
    if isinstance(game, str) and game.lower() in bundled_games():
        return [bundled("data", game.lower(), "game.yaml")]
    if path.is_dir():
        hint = "name a table file in it, or start a game with `cardgen new`"
        raise InputError("no-game", "the folder has no game.yaml", hint, Span(display_path(path)))
    nearby = [entry.name for entry in path.parent.iterdir()] if path.parent.is_dir() else []
    hint = suggest(path.name, [*bundled_games(), *nearby])
    if not hint.startswith("did"):
        hint = f"give a folder with a game.yaml, a table file, or one of {', '.join(bundled_games())}"
    raise InputError("no-game", f"there is no game or file {quoted(game, 200)}", hint, Span(str(game)))
