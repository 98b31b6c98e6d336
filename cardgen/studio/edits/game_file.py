"""The game.yaml that an edit writes to. A bare table gains one, in a folder of its own."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from cardgen.core.paths import display_path
from cardgen.formats.columns import is_picture_name
from cardgen.formats.editing.spelling import Plain, block_lines
from cardgen.formats.editing.text_file import TextFile
from cardgen.formats.editing.tree import Step, TreeEditor, spelled
from cardgen.formats.schema import FORMAT
from cardgen.pipeline.print_record import record_path
from cardgen.pipeline.release_file import release_files
from cardgen.pipeline.table_to_game import Pictures, pictures_of
from cardgen.project.load import LoadOptions
from cardgen.project.model import Game
from cardgen.studio.edits.edit import Edit
from cardgen.studio.edits.file_names import free_path
from cardgen.studio.history import GamePlace
from cardgen.studio.writing import Write


def _belongings(game: Game, pictures: Pictures) -> Iterator[tuple[str, Path]]:
    yield game.source.name, game.source
    yield from pictures.files.items()
    for path in game.art_folder.iterdir() if game.art_folder.is_dir() else ():
        if is_picture_name(path.name) and path.is_file() and game.files.is_own(path):
            yield f"art/{path.name}", path
    if (record := record_path(game)).is_file():
        yield "printed.json", record
    yield from release_files(game).items()


def _game_text(game: Game, options: LoadOptions, art_folder: str) -> str:
    """It says all that was guessed or given as an option, under the same names, so that the cards stay the same."""
    ((name, card_set),) = game.sets.items()
    spec = card_set.spec
    own = {"cards": game.source.name, "title": spec.title, "copies": spec.copies, "id": spec.id, "sheet": spec.sheet}
    own |= {"encoding": options.encoding, "header_row": None if spec.header_row is None else str(spec.header_row)}
    settings: dict[str, Plain] = {key: str(value) for key, value in own.items() if value}
    settings |= {key: [*texts] for key, texts in (("ignore", spec.ignore), ("blank", spec.blank)) if texts}
    top: dict[str, Plain] = {"format": str(FORMAT), "title": str(game.spec.title), "languages": [*game.languages]}
    top |= {"art": art_folder} if art_folder else {}
    top["sets"] = {name: settings}
    return "".join(f"{line}\n" for key, value in top.items() for line in block_lines(key, value, depth=2))


def _give_a_folder(edit: Edit) -> None:
    game, options = edit.game, edit.open_game.place.options
    edit.card_set(next(iter(game.spec.sets)))
    folder, pictures = free_path(game.folder, game.name), pictures_of(game)
    copies = {name.casefold(): Write(folder / name, None, path) for name, path in _belongings(game, pictures)}
    text = _game_text(game, options, pictures.art_folder)
    edit.write([*copies.values(), Write(path := folder / "game.yaml", None, text.encode())])
    stated = replace(options, copies=None, sheet=None, encoding=None, header_row=None, ignore=(), blank=())
    edit.open_game.move_to(GamePlace(path, stated))
    edit.notices.append(
        f"Your cards now have a game folder, {display_path(folder)}. "
        f"The copy of {game.source.name} in it is the one to edit from now on."
    )


def game_file(edit: Edit, open_levels: int = 0) -> TreeEditor:
    if edit.game.is_bare_table:
        _give_a_folder(edit)
    return TreeEditor(TextFile(edit.game.source), open_levels)


def set_path(editor: TreeEditor, name: str, *keys: str) -> list[Step]:
    """Of a set's setting, as the file spells it."""
    path: list[Step] = [*editor.as_spelled("sets"), name]
    for key in keys:
        path.append(spelled(editor.get(path), key))
    return path
