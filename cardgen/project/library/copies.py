"""Where a game keeps its copy of a library drawing."""

import re
from pathlib import Path

from cardgen.core.diagnostics import InputError, listed, quoted
from cardgen.core.names import fold
from cardgen.core.remedies import Hint, Remedy, for_shell
from cardgen.formats.columns import is_picture_name
from cardgen.project.library.catalogue import Drawing, drawing_named, svg_of
from cardgen.project.library.search import search
from cardgen.project.model import Game

_LONGEST_NAME = 100


def required_drawing(name: str) -> Drawing:
    if drawing := drawing_named(name):
        return drawing
    nearest = [f"`{drawing.name}`" for drawing in search(name)[:3]]
    hint = f"the nearest are {listed(nearest, 3)}" if nearest else "search for another word"
    raise InputError("unknown-icon", f"the library has no icon {quoted(name)}", hint)


def folder_for(game: Game, is_art: bool) -> Path:
    folder = game.art_folder if is_art else game.icon_folder or game.folder / (game.spec.icons or "icons")
    if not game.files.is_own(folder):
        hint = Hint("make a copy of the game, and add it to that", Remedy("command", "new", "DIR --like GAME"))
        raise InputError("outside-folder", f"the folder `{folder.name}` is not the game's own to change", hint)
    return folder


def _namesakes(name: str, folder: Path) -> list[Path]:
    files = folder.iterdir() if folder.is_dir() else ()
    return [path for path in files if is_picture_name(path.name) and fold(path.stem) == fold(name)]


def is_taken(drawing: Drawing, name: str, folder: Path) -> bool:
    return any(not path.is_file() or path.read_bytes() != svg_of(drawing) for path in _namesakes(name, folder))


def place_for(drawing: Drawing, name: str, folder: Path) -> Path | None:
    """The file to write, or None if the folder has this drawing under this name. No other file is ever replaced."""
    if not re.fullmatch(rf"[\w-]{{1,{_LONGEST_NAME}}}", name):
        raise InputError("bad-value", f"{quoted(name)} cannot be an icon's name", "use only letters, digits, - and _")
    if is_taken(drawing, name, folder):
        hint = Hint("give the new one another name", Remedy("option", "name"))
        raise InputError("file-exists", f"the game already has another picture named `{name}`", hint)
    return None if _namesakes(name, folder) else folder / f"{name}.svg"


def offer(name: str, game_argument: str) -> Hint | None:
    """A hint for an icon that the game lacks, with the library's nearest."""
    exact = drawing_named(name)
    nearest = list(dict.fromkeys([*filter(None, [exact]), *search(name)[:3]]))[:3]
    if not nearest:
        return None
    arguments = f"--add {name}" if exact else f"--add {nearest[0].name} --name {name}"
    if game_argument != ".":
        arguments += f" {for_shell(game_argument)}"
    others = listed([f"`{drawing.name}`" for drawing in nearest[1:]], 2)
    advice = f"the library's nearest is `{nearest[0].name}`" + (f", then {others}" if others else "")
    return Hint(f"{advice}: add it to the game", Remedy("command", "icons", arguments))
