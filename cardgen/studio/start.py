"""The start page: what this folder holds, and new games from a table, a link or a starter."""

import shutil
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardgen.api.new import new
from cardgen.core.diagnostics import InputError, Span, quoted
from cardgen.core.names import slug
from cardgen.core.resources import bundled, bundled_games, starters
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import TreeEditor
from cardgen.formats.nodes import Map
from cardgen.formats.tables import DELIMITED, TREES, WORKBOOKS
from cardgen.formats.tree import read_tree
from cardgen.frames import Page
from cardgen.pipeline.prepare import single_cards
from cardgen.pipeline.results import Result
from cardgen.project.load import LoadOptions
from cardgen.project.locate import GAME_FILES
from cardgen.project.sources import fetch, table_address
from cardgen.studio.edits.edit import free_path
from cardgen.studio.edits.uploads import safe_name
from cardgen.studio.pictures import Pages
from cardgen.studio.snapshot import Snapshot

_MOST_LISTED = 200
_TABLES = (*DELIMITED, *WORKBOOKS, *TREES)


def title_of(game_file: Path) -> str:
    with suppress(InputError):
        title = tree.get("title") if isinstance(tree := read_tree(game_file), Map) else None
        if title := next(iter(title.values()), None) if isinstance(title, Map) else title:
            return str(title)
    return game_file.resolve().parent.name


def nearby(home: Path) -> dict[str, Path]:
    """The games in the folder and just below it, then its tables."""
    entries = sorted(each for each in home.iterdir() if not each.name.startswith((".", "~$")))
    games = []
    for path in (folder / name for folder in (home, *entries) for name in GAME_FILES):
        with suppress(OSError):
            games += [path] if path.is_file() else []
    tables = [each for each in entries if each.suffix.lower() in _TABLES and each.is_file()]
    tables = [
        each for each in tables if not each.name.endswith("printed.json") and home not in (g.parent for g in games)
    ]
    return {each.relative_to(home).as_posix(): each for each in (*games, *tables)[:_MOST_LISTED]}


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


def offers(home: Path) -> dict[str, Any]:
    found = nearby(home)
    return {
        "folder": home.name,
        "games": [{"name": name, "title": title_of(path)} for name, path in found.items() if path.name in GAME_FILES],
        "tables": [name for name, path in found.items() if path.name not in GAME_FILES],
        "starters": [{"name": name, "title": title_of(folder / "game.yaml")} for name, folder in _models().items()],
    }


def _passed(result: Result, table: str = "") -> None:
    for each in (each for each in result.diagnostics if each.severity == "error"):
        raise InputError(each.code, each.message, each.hint, Span(table or each.file or "", each.line))


def open_nearby(home: Path, name: str) -> Path:
    if name not in (found := nearby(home)):
        raise InputError("no-game", f"there is no {quoted(name)} in this folder")
    return found[name]


def from_starter(home: Path, name: str) -> Path:
    _passed(new(folder := free_path(home, slug(name)), like=name))
    return folder / "game.yaml"


def from_table(
    home: Path, name: str, data: bytes, encoding: str = "", sheet: str = "", header_row: int | None = None
) -> Path:
    stem, suffix = safe_name(name, _TABLES, "a table")
    (folder := free_path(home, slug(stem))).mkdir()
    try:
        (table := folder / f"{'cards' if stem.lower() == 'game' else stem}{suffix}").write_bytes(data)
        _passed(
            new(folder, table=table, encoding=encoding or None, sheet=sheet or None, header_row=header_row), table.name
        )
    except BaseException:
        shutil.rmtree(folder)
        raise
    return folder / "game.yaml"


def from_link(home: Path, source: str, name: str = "", header_row: int | None = None) -> Path:
    suffix = next((each for each in _TABLES if source.partition("?")[0].lower().endswith(each)), ".csv")
    data = fetch(table_address(source, suffix), suffix)
    path = from_table(home, f"{name.replace('/', ' ').strip() or 'cards'}{suffix}", data, header_row=header_row)
    editor = TreeEditor(TextFile(path))
    editor.set(["sets", "cards", "source"], source.strip(), after="cards")
    path.write_bytes(editor.encoded())
    return path


STARTS = {each.__name__: each for each in (open_nearby, from_starter, from_table, from_link)}
