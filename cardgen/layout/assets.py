"""A game's pictures, icons and fonts, each found and read once."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from cardgen.core.colours import BLACK, Colour
from cardgen.core.diagnostics import Doubt, InputError, Report, suggest
from cardgen.core.geometry import Box
from cardgen.core.names import fold
from cardgen.core.paths import display_path
from cardgen.core.remedies import continued
from cardgen.formats.columns import PICTURE_SUFFIXES, is_address, is_emoji, is_picture_name
from cardgen.formats.nodes import span_of
from cardgen.frames import Graphic, Image, Picture, Shape, pictures
from cardgen.layout.placeholders import emoji_path
from cardgen.project.library.credits import Credit, Label, label_of
from cardgen.project.model import Game
from cardgen.project.spec import FontSpec
from cardgen.project.web_pictures import addresses_in, stem_for
from cardgen.typeset.families import Family, bundled_families, own_family

_EMOJI_SIZE = 100
_MOST_SEARCHES = 50  # Of the library, so that a table with thousands of unknown icons still fails quickly.


def own_fonts(game: Game, report: Report) -> dict[str, Family]:
    families = {}
    for name, given in game.spec.fonts.items():
        spec = FontSpec(regular=given) if isinstance(given, str) else given
        families[fold(name)] = bundled_families()["sans"]  # So that a faulty file is one error, not one for each use.
        with report.catching(span_of(spec.regular)):
            styles = {style: getattr(spec, style) for style in ("regular", "bold", "italic", "bold_italic")}
            folders = game.folder, game.folder / "fonts"
            paths = {style: game.files.file(file, *folders) for style, file in styles.items() if file}
            families[fold(name)] = own_family(paths, spec.axes)
    return families


def _pictures_in(folder: Path | None) -> dict[str, str]:
    """File names by their stems. Of two files with one stem, the earlier kind in `PICTURE_SUFFIXES` wins."""
    files = [path for path in folder.iterdir() if is_picture_name(path.name)] if folder and folder.is_dir() else []
    files.sort(key=lambda path: (-PICTURE_SUFFIXES.index(path.suffix.lower()) if path.suffix else 0, path.name))
    return {path.stem.casefold(): path.name for path in files}


def _emoji_icon(emoji: str, colour: Colour) -> Graphic:
    if not (path := emoji_path(emoji, Box(0, 0, _EMOJI_SIZE, _EMOJI_SIZE))):
        message = f"the emoji {emoji} has no drawing in the fonts that come with cardgen"
        raise InputError("unknown-icon", message, "choose another emoji, or add a picture to the icon folder")
    return Graphic((Shape(path, colour),), _EMOJI_SIZE, _EMOJI_SIZE)


class Assets:
    def __init__(self, game: Game, fonts: Mapping[str, Family] | None = None) -> None:
        self.game = game
        self._fonts = tuple((name, file) for name, family in (fonts or {}).items() for file in family if file)
        self._coloured: dict[tuple[str, Colour | None, bool], Graphic] = {}
        self._art = _pictures_in(game.art_folder)
        self._icons = {fold(stem): name for stem, name in _pictures_in(game.icon_folder).items()}
        self._graphics: dict[tuple[Path, Colour, str], Graphic] = {}
        self._present: dict[str, bool] = {}
        self._stand_ins: dict[str, bool] = {}
        self._hints: dict[str, str] = {}
        self.labels: dict[Path, Label] = {}  # Of the library's drawings that have been read.
        self.pictures: set[Picture] = set()  # The raster files that have been read.

    @property
    def credits(self) -> list[Credit]:
        """Those that are owed for all that has been drawn so far."""
        return sorted({label.credit for label in self.labels.values()})

    @property
    def icon_names(self) -> list[str]:
        return sorted(Path(file).stem for file in self._icons.values())

    def graphic(self, path: Path, colour: Colour = BLACK, layer: str = "") -> Graphic:
        if (path, colour, layer) not in self._graphics:
            if layer and path.suffix.lower() != ".svg":
                raise InputError("bad-value", f"{path.name} has no layers", "`layer` is for SVG files")
            try:
                if path.suffix.lower() == ".svg":
                    from cardgen.layout.svg import load_svg

                    graphic = load_svg(path, colour, self._fonts, layer)
                    if label := label_of(path):
                        self.labels[path] = label
                else:
                    picture = pictures.probe(path)
                    self.pictures.add(picture)
                    whole = Image(picture, Box(0, 0, picture.width, picture.height))
                    graphic = Graphic((whole,), picture.width, picture.height, pictures.doubts_about(picture))
            except OSError as fault:
                raise InputError("bad-picture", f"{path.name} cannot be read: {fault.strerror}") from fault
            self._graphics[path, colour, layer] = graphic
        return self._graphics[path, colour, layer]

    def _icon_file(self, name: str) -> Path:
        folder = self.game.icon_folder
        if folder and fold(name) in self._icons:
            return self.game.files.file(self._icons[fold(name)], folder)
        if name not in self._hints:
            self._hints[name] = self._how_to_get(name)
        raise InputError("unknown-icon", f"there is no icon `{name}`", self._hints[name])

    def _how_to_get(self, icon: str) -> str:
        from cardgen.project.library.copies import offer

        game, misspelt = self.game, suggest(icon, self.icon_names)
        if misspelt.startswith("did"):
            return misspelt
        place = display_path(game.icon_folder or game.folder / "icons")
        by_hand = f"add {icon}.svg to {place}, or write \\{{ for a plain brace"
        if len(self._hints) >= _MOST_SEARCHES:
            return by_hand
        from_library = offer(icon, display_path(game.source if game.is_bare_table else game.folder))
        return continued(from_library, f"; or {by_hand}") if from_library else by_hand

    def _icon(self, name: str, colour: Colour | None, in_text: bool) -> Graphic:
        from cardgen.layout.icon_colours import in_colour, in_text_colour

        if is_emoji(name) and fold(name) not in self._icons:
            return _emoji_icon(name, colour or BLACK)
        graphic = self.graphic(path := self._icon_file(name), colour or BLACK)
        if path.suffix.lower() == ".svg":
            from cardgen.layout.svg import has_current_colour

            if has_current_colour(path):
                return graphic
        if colour is None or in_text:
            return in_text_colour(graphic, colour) if colour else graphic
        message = f"keeps its own colours: {path.name} has several, so `color` does nothing"
        doubt = Doubt("icon-colour", message, "remove `color`, or write currentColor in the SVG where it is to apply")
        return in_colour(graphic, colour) or graphic._replace(faults=(*graphic.faults, doubt))

    def icon(self, name: str, colour: Colour | None, in_text: bool = True) -> Graphic:
        if (key := (name, colour, in_text)) not in self._coloured:
            self._coloured[key] = self._icon(*key)
        return self._coloured[key]

    def dropped_in(self, stem: str) -> str | None:
        """The file in the art folder that has this name, whatever its kind."""
        return self._art.get(stem.casefold())

    @cached_property
    def _addresses(self) -> set[str]:
        sets = self.game.sets.values()
        return {address for card_set in sets for card in card_set.designs for address in addresses_in(card)}

    def is_web_picture(self, name: str) -> bool:
        """Only an address that is a whole cell is. One that a layout makes up is refused, as for any other file."""
        return is_address(name) and name in self._addresses

    def has(self, name: str) -> bool:
        if name not in self._present:
            try:
                self._present[name] = self.find(name) is not None
            except InputError:
                self._present[name] = False
        return self._present[name]

    def is_stand_in(self, name: str) -> bool:
        """Whether a picture is an emoji, or a copy of a drawing from the library."""
        if name not in self._stand_ins:
            self._stand_ins[name] = is_emoji(name) or self._is_from_library(name)
        return self._stand_ins[name]

    def _is_from_library(self, name: str) -> bool:
        if name[-4:].lower() == ".svg" or (self.dropped_in(name) or "").endswith(".svg"):
            with suppress(InputError, OSError):
                path = self.find(name)
                return bool(path and label_of(path))
        return False

    def find(self, name: str, *nearby: Path) -> Path | None:
        """Failing the name as written, a file of that name in the art folder."""
        if self.is_web_picture(name):
            saved = self.dropped_in(stem_for(name))
            return self.game.files.file(saved, self.game.art_folder) if saved else None
        folders = self.game.folder, self.game.art_folder, *nearby
        if (path := self.game.files.find(name, *folders)) and path.is_file():
            return path
        base = name.replace("\\", "/").rpartition("/")[2]
        dropped = self.dropped_in(Path(base).stem if is_picture_name(base) else base)
        return self.game.files.file(dropped, self.game.art_folder) if dropped else None
