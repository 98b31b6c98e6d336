"""Paths as messages show them."""

import os
from pathlib import Path, PurePosixPath

from cardgen.core.resources import bundled_games, bundled_root, is_bundled_file, package_folder


def from_here(path: Path) -> Path:
    """The path as the user would type it in the current folder."""
    absolute, here = Path(os.path.normpath(path.absolute())), Path.cwd()
    return absolute.relative_to(here) if absolute.is_relative_to(here) else absolute


def _bundled_name(real: Path) -> PurePosixPath | None:
    if real.is_relative_to(rules := package_folder() / "games"):
        game, *rest = real.relative_to(rules).parts
        return PurePosixPath(game.replace("_", "-"), *rest)
    if not is_bundled_file(real):
        return None
    folder, *rest = real.relative_to(bundled_root()).parts
    if rest and rest[0] in bundled_games():
        return PurePosixPath(*rest) if folder == "data" else PurePosixPath(rest[0], folder, *rest[1:])
    return PurePosixPath("cardgen", folder, *rest)


def display_path(path: Path) -> str:
    """A bundled file goes by its game, as in `crossroads/numbers.csv`: where it is installed is of no use to anyone."""
    return str(_bundled_name(Path(os.path.realpath(path))) or from_here(path))
