"""Finds the fonts, layouts, art and data that ship with cardgen, in a wheel or in a checkout."""

from functools import cache
from pathlib import Path


@cache
def package_folder() -> Path:
    return Path(__file__).resolve().parents[1]


@cache
def bundled_root() -> Path:
    package = package_folder()
    return package / "_bundled" if (package / "_bundled").is_dir() else package.parent


def bundled(*parts: str) -> Path:
    return bundled_root().joinpath(*parts)


@cache
def bundled_folders() -> tuple[Path, ...]:
    return tuple(bundled(name) for name in ("data", "layouts", "art", "fonts"))


def is_bundled_file(path: Path) -> bool:
    return any(map(path.resolve().is_relative_to, bundled_folders()))


@cache
def bundled_games() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in bundled("data").glob("*/game.yaml")))


def starters() -> list[str]:
    """Small games that exist only to be copied by `new`."""
    return sorted(path.parent.name for path in bundled("data", "starter").glob("*/game.yaml"))


def press_profile() -> Path:
    return bundled("data", "profiles", "FOGRA39L_coated.icc")
