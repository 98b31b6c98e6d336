"""`new`: a folder with a game to start from: the starter, one made for a table, or a copy of a bundled one."""

import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.core.diagnostics import InputError, Report, Span, UsageError, listed, quoted, suggest
from cardgen.core.names import distinct_slugs
from cardgen.core.paths import display_path
from cardgen.core.resources import bundled, bundled_games, starters
from cardgen.formats.editing.spelling import one_line
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import TreeEditor
from cardgen.formats.options import TableOptions
from cardgen.formats.tables import WORKBOOKS, read_rows
from cardgen.formats.workbooks.reader import sheet_names
from cardgen.pipeline.arguments import ReadOptions, load_options
from cardgen.pipeline.results import Result
from cardgen.pipeline.run import Run
from cardgen.pipeline.schemas import schemas
from cardgen.pipeline.table_to_game import layout_with_markup, pictures_of
from cardgen.project.load import LoadOptions, load_game
from cardgen.project.translations import StoredTranslation, entries_bytes, store_name, strings

# What to write at each path: bytes, or the file to copy.
Contents = dict[str, bytes | Path]


def _with_schema(name: str, kind: str, text: str) -> tuple[str, bytes]:
    to_top = "../" * name.count("/")
    return name, f"# yaml-language-server: $schema={to_top}schemas/{kind}.schema.json\n{text}".encode()


def _files_in(folder: Path, prefix: str = "") -> Contents:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return {prefix + path.relative_to(folder).as_posix(): path for path in paths}


def _layouts_in(folder: Path, prefix: str = "") -> Contents:
    paths = sorted(folder.glob("*.yaml"))
    return dict(_with_schema(prefix + path.name, "layout", path.read_text("utf-8")) for path in paths)


def _starter(name: str) -> Contents:
    folder = bundled("data", "starter", name)
    game = _with_schema("game.yaml", "game", (folder / "game.yaml").read_text("utf-8"))
    return _files_in(folder) | _layouts_in(folder) | dict([game])


def _copy_of(run: Run, name: str) -> Contents:
    source = bundled("data", name, "game.yaml")
    game, editor = load_game(source, LoadOptions(), run.report), TreeEditor(TextFile(source))
    for root in ("art", "layouts"):
        editor.set([root], root)
    contents = _files_in(source.parent) | _files_in(bundled("art", name), "art/")
    contents |= _layouts_in(bundled("layouts", name), "layouts/") | dict(
        [_with_schema("game.yaml", "game", editor.text)]
    )
    for lang in game.languages[1:]:
        # With each translation's source on record, a later change to the source shows as stale.
        done = (each for each in strings(game, lang) if each.translation)
        contents[store_name(lang)] = entries_bytes(
            {key: StoredTranslation(source, own, own) for key, source, own, *_ in done}
        )
    return contents


class _NewSet(NamedTuple):
    """`lines` are those of game.yaml, and `files` its layout and its pictures."""

    lines: list[str]
    files: Contents
    language: str
    art_folder: str


def _set_for(run: Run, table: Path, name: str, title: str | None, read_options: ReadOptions) -> _NewSet | None:
    source = next(run.games(table, load_options(read_options)), None)
    if source is None or not run.ok:
        return None
    game = source.game
    if not game.is_bare_table:
        raise UsageError(f"{table} is a whole game; --from takes a table of cards")
    (card_set,) = game.sets.values()
    pictures, face = pictures_of(game), f"{name}-face.yaml" if title else "card-face.yaml"
    settings: dict[str, object] = {"title": title, "cards": table.name, "layout": face, "back": "card-back.yaml"}
    settings |= {**read_options, "copies": card_set.spec.copies}
    settings |= {"ignore": card_set.spec.ignore, "blank": card_set.spec.blank}
    if card_set.spec.id:
        settings["id"] = False
    if table.suffix.lower() in WORKBOOKS:
        settings["rich_text"] = True
    lines = [
        f"  {one_line(name)}:",
        *(
            f"    {key}: {json.dumps(value, ensure_ascii=False)}"
            for key, value in settings.items()
            if value not in (None, "", [])
        ),
        "    # Remove the # below, and `cardgen check` will notice a card that goes missing.",
        f"    # expect: {{total: {card_set.pieces}}}",
    ]
    layout = _with_schema(face, "layout", layout_with_markup(source.layouts, card_set, run.report))
    return _NewSet(lines, {**pictures.files, **dict([layout])}, game.languages[0], pictures.art_folder)


def _filled_sheets(run: Run, workbook: Path) -> Iterator[str]:
    for sheet in sheet_names(workbook):
        if read_rows(workbook, TableOptions(sheet), Report())[1:]:
            yield sheet
        else:
            message = f"the tab {quoted(sheet)} has no rows of cards, so it does not become a set"
            run.report.warning("left-out", message, "", Span(display_path(workbook)))


def _for_table(run: Run, table: Path, read_options: ReadOptions, all_sheets: bool) -> Contents:
    if all_sheets:
        names = distinct_slugs(list(_filled_sheets(run, table)))
        made = [_set_for(run, table, name, sheet, read_options | {"sheet": sheet}) for sheet, name in names.items()]
        if not made:
            raise InputError("no-cards", "no tab has rows of cards", "fill one in", Span(display_path(table)))
    else:
        made = [_set_for(run, table, "cards", None, read_options)]
    sets = [own for own in made if own]
    if len(sets) < len(made):
        return {}
    art_folder = next((own.art_folder for own in sets if own.art_folder), "")
    lines = [
        "format: 1",
        f"title: {json.dumps(table.stem, ensure_ascii=False)}",
        f"languages: [{sets[0].language}]",
        *([f"art: {json.dumps(art_folder, ensure_ascii=False)}"] if art_folder else []),
        "sets:",
        *(line for own in sets for line in own.lines),
    ]
    shared = [
        _with_schema("game.yaml", "game", "\n".join(lines) + "\n"),
        _with_schema("card-back.yaml", "layout", bundled("layouts", "card-back.yaml").read_text("utf-8")),
    ]
    return {table.name: table, **dict(shared), **{name: file for own in sets for name, file in own.files.items()}}


def new(
    folder: str | Path,
    *,
    table: str | Path | None = None,
    like: str | None = None,
    copies: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    header_row: int | None = None,
    ignore: str | Sequence[str] = (),
    blank: str | Sequence[str] = (),
    all_sheets: bool = False,
) -> Result:
    """Start a game in `folder`. If any of its files is there already, nothing is written."""
    if all_sheets and (sheet or Path(table or "").suffix.lower() not in WORKBOOKS):
        raise UsageError("--all-sheets makes a set of each tab, so it needs --from with a workbook, and no --sheet")
    if table and like:
        raise UsageError("a game starts from a table or from a bundled game, not from both")
    if (model := (like or "picnic").lower()) not in (known := [*starters(), *bundled_games()]):
        raise UsageError(f"there is no bundled game {quoted(like)}; {suggest(like, known)}")
    read_options = ReadOptions(
        copies=copies, sheet=sheet, encoding=encoding, header_row=header_row, ignore=ignore, blank=blank
    )
    with Run(folder) as run:
        contents = (
            _for_table(run, Path(table), read_options, all_sheets)
            if table
            else _starter(model)
            if model in starters()
            else _copy_of(run, model)
        )
        contents |= {f"schemas/{name}": text.encode() for name, text in schemas().items()}
        # A table or picture that already lies in the folder stays where it is.
        contents = {
            name: content
            for name, content in contents.items()
            if not (isinstance(content, Path) and content.resolve() == (run.out / name).resolve())
        }
        if taken := [name for name in contents if os.path.lexists(run.out / name)]:
            message = f"the folder already has {listed(taken, 4)}"
            raise InputError(
                "file-exists", message, "choose another folder; nothing is overwritten", Span(display_path(run.out))
            )
        if run.ok:
            for name, content in contents.items():
                run.write(name, None, None, content.read_bytes() if isinstance(content, Path) else content)
            run.details["created"] = [(run.out / name).as_posix() for name in contents]
            run.summary += [f"started a game in {folder}", f'open it with: cardgen studio "{folder}"']
    return run.result
