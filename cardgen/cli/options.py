"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option


def _or_this_folder(game: str | None) -> str:
    if game is None and not any(Path().glob("[Gg]ame.y*ml")):
        raise BadParameter("name a game, since this folder has no game.yaml")
    return game or "."


GAME_HELP = "A bundled game (crossroads, pets-and-dice), a folder with a game.yaml, or a table file."
Game = Annotated[
    str | None, Argument(metavar="[GAME]", help=f"{GAME_HELP} Default: this folder's game, else both bundled.")
]
OneGame = Annotated[
    str | None, Argument(metavar="[GAME]", callback=_or_this_folder, help=f"{GAME_HELP} Default: this folder's game.")
]
Out = Annotated[Path, Option(metavar="DIR", help="Files go to DIR/<game>/.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object and nothing else.")]
Lang = Annotated[list[str] | None, Option("--lang", metavar="TAG", help="Only this language. Default: all.")]
Variants = Annotated[list[str] | None, Option("--variant", metavar="NAME", help="Turn a variant on. Repeatable.")]
Decks = Annotated[list[str] | None, Option("--deck", metavar="NAME|FILE", help="One deck, or a deck list of your own.")]
Paper = Annotated[str | None, Option(metavar="SIZE", help="a4 (default), letter, a3, or a size such as 200x280.")]
Backs = Annotated[str | None, Option(metavar="MODE", help="none, duplex (default), duplex-short or fold.")]
Seed = Annotated[int, Option(metavar="N", help="The same seed plays the same games.")]
Jobs = Annotated[
    int, Option(metavar="N", min=1, max=256, help="Processes to play in. The results do not depend on it.")
]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Play on the Dask cluster of this scheduler.")]
Copies = Annotated[str | None, Option(metavar="COLUMN", help="The column that holds the number of copies.")]
Sheet = Annotated[str | None, Option(metavar="NAME", help="The workbook's sheet to read.")]
Encoding = Annotated[str | None, Option(metavar="NAME", help="The table's encoding, if it is not UTF-8.")]
HeaderRow = Annotated[
    int | None, Option(metavar="N", min=0, help="The row that holds the column names; 0 if none does.")
]
Ignore = Annotated[list[str] | None, Option(metavar="COLUMN", help="Leave this column out. Repeatable.")]
Blank = Annotated[
    list[str] | None, Option(metavar="TEXT", help="A cell that holds just this, such as #N/A, is blank. Repeatable.")
]
Allow = Annotated[list[Path] | None, Option("--allow", metavar="DIR", help="Let the game read this folder too.")]
NoBrowser = Annotated[bool, Option("--no-browser", help="Only print the address, and open no browser.")]
Port = Annotated[int, Option(metavar="N", min=0, max=65535, help="0 picks a free one.")]
