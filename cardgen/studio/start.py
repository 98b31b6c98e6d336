"""The start page: what this folder holds, and new games from a table, a link or a starter."""

import shutil
from functools import lru_cache
from pathlib import Path

from cardgen.api.new import new
from cardgen.core.diagnostics import InputError, quoted
from cardgen.core.names import slug
from cardgen.core.paths import display_path
from cardgen.core.resources import bundled, bundled_games, starters
from cardgen.formats.editing.spelling import Plain, block_lines
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import TreeEditor
from cardgen.formats.schema import FORMAT
from cardgen.frames import Page
from cardgen.pipeline.prepare import single_cards
from cardgen.project.load import LoadOptions
from cardgen.studio import nearby
from cardgen.studio.answers.session import GameEntry, TableReading
from cardgen.studio.answers.start import Offers
from cardgen.studio.edits.file_names import free_path
from cardgen.studio.edits.sets import NEW_SETS, csv_of
from cardgen.studio.open_game import game_id
from cardgen.studio.pictures import Pages
from cardgen.studio.problems import raise_first_error
from cardgen.studio.snapshot import Snapshot
from cardgen.studio.table_preview import TableSource, read_options_of

_MOST_LISTED = 200


def entry_of(path: Path) -> GameEntry:
    is_table = path.name.lower() not in ("game.yaml", "game.yml")
    return {
        "id": game_id(path),
        "title": nearby.title_of(path),
        "path": display_path(path if is_table else path.parent),
    }


def _models() -> dict[str, Path]:
    models = {name: bundled("data", "starter", name) for name in starters()}
    return models | {name: bundled("data", name) for name in bundled_games()}


@lru_cache(maxsize=16)
def sample_of(name: str) -> Pages:
    """The first card of a starter, under the key `starter-NAME`."""
    pages = Pages()
    if folder := _models().get(name):
        snapshot = Snapshot(folder / "game.yaml", LoadOptions(), 0)
        face = single_cards(snapshot.layouts, snapshot.game.languages[0]).piece(next(snapshot.game.cards())).face
        pages[f"starter-{name}"] = Page(face.width, face.height, face.items)
    return pages


def offers(home: Path) -> Offers:
    """A table that has been made a game is not offered again."""
    tables = [path for path in nearby.tables(home)[:_MOST_LISTED] if not nearby.successor_of(path)]
    return {
        "folder": home.name,
        "games": [entry_of(path) for path in nearby.games(home)[:_MOST_LISTED]],
        "tables": [entry_of(path) for path in tables],
        "starters": [{"name": name, "title": nearby.title_of(own / "game.yaml")} for name, own in _models().items()],
    }


def from_starter(home: Path, name: str) -> Path:
    if name not in _models():
        raise InputError("no-game", f"there is no starter {quoted(name)}")
    folder = free_path(home, slug(name))
    raise_first_error(new(folder, like=name).diagnostics)
    return folder / "game.yaml"


def from_nothing(home: Path, title: str, lang: str = "en") -> Path:
    """It has one set, of one card."""
    title, first = " ".join(title.split()) or "My game", NEW_SETS["cards"]
    folder = free_path(home, slug(title))
    sets: Plain = {"cards": {"title": "Cards", "cards": "cards.csv", **first.settings}}
    lines = [f"format: {FORMAT}", *block_lines("title", title)]
    lines += [*(block_lines("languages", [lang]) if lang != "en" else ()), *block_lines("sets", sets, depth=2)]
    folder.mkdir()
    (folder / "cards.csv").write_bytes(csv_of(first.rows))
    (folder / "game.yaml").write_text("\n".join(lines) + "\n", "utf-8")
    return folder / "game.yaml"


def from_table(home: Path, source: TableSource, title: str, reading: TableReading, lang: str = "") -> Path:
    title = " ".join(title.split()) or source.title
    # A table in this folder lends the new one its name, by which the two are later known to belong together.
    folder = free_path(home, slug(source.title if source.path else title))
    folder.mkdir()
    try:
        table = source.path or source.saved_in(folder)
        raise_first_error(new(folder, table=table, **read_options_of(reading)).diagnostics)
        settings = TreeEditor(TextFile(folder / "game.yaml"))
        settings.set(["title"], title)
        if lang:
            settings.set(["languages"], [lang])
        if reading["name"]:
            settings.set(["sets", "cards", "name"], reading["name"], after="cards")
        if source.link:
            settings.set(["sets", "cards", "source"], source.link, after="cards")
        settings.file.path.write_bytes(settings.encoded())
    except BaseException:
        shutil.rmtree(folder)
        raise
    return folder / "game.yaml"
