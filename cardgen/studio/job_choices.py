"""The choices of the page's forms, which are all texts → the arguments of a command."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardgen.core import units
from cardgen.core.diagnostics import InputError, quoted
from cardgen.pipeline.arguments import print_arguments
from cardgen.project.lookup import Selection
from cardgen.project.spec import MARKS, PrintSpec
from cardgen.studio.choices import target_names

PRINTING = ("paper", "backs", "gap", "bleed", "margin", "orientation", "cut_marks", "cutter", *MARKS)
PROFILES = "profiles"  # The game's folder of colour profiles.
_TAKEN = {
    "build": ("lang", "set", "variant", "draft", "changed", "since", "low_ink", *PRINTING),
    "check": ("run_rules",),
    "proof": ("lang", "cmyk"),
    "export": ("to", "lang", "set", "allow_placeholders", "dpi", "bleed", "marks", "icc", "pictures", "base_url"),
    "publish": (),
    "playtest": ("players", "games", "impact", "search", "compare", "try", "variant"),
    "download": ("set", "art"),
}
_SEARCH_GAMES = 60
_NUMBERS = ("dpi", "players", "games")
_LISTS = {"set": "sets", "variant": "variants", "try": "tries", "compare": "compare"}  # A form chooses one of each.
_FLAGS = ("draft", "changed", "low_ink", "run_rules", "cmyk", "allow_placeholders", "marks", "art", "impact")


def printing_of_choices(choices: Mapping[str, str]) -> PrintSpec:
    return print_arguments(bool(choices.get("low_ink")) or None, **{key: choices.get(key) or None for key in PRINTING})


def selection_of(choices: Mapping[str, str]) -> Selection:
    return Selection((choices["set"],) if choices.get("set") else ())


def profiles_in(folder: Path) -> dict[str, Path]:
    paths = (folder / PROFILES).glob("*")
    return {path.name: path for path in sorted(paths) if path.suffix.lower() in (".icc", ".icm")}


def arguments_of(command: str, choices: Mapping[str, str], game_folder: Path) -> dict[str, Any]:
    """No choice can name a file or a folder, other than one of the game's own profiles."""
    if command not in _TAKEN or not {*choices} <= {*_TAKEN[command]}:
        raise InputError("usage", f"{quoted(command)} does not take those choices")
    if command == "export" and choices.get("to") not in target_names():
        raise InputError("usage", "choose one of the bundled targets")
    arguments: dict[str, Any] = {key: key in _FLAGS or str(text) for key, text in choices.items() if text}
    if command == "playtest":  # Testing the bots against `search` can take longer than all the rest.
        arguments["search_games"] = _SEARCH_GAMES if arguments.pop("search", "") else 0
    for key in _LISTS.keys() & arguments:
        arguments[_LISTS[key]] = [arguments.pop(key)]
    for key in {*_NUMBERS} & {*arguments}:
        arguments[key] = units.parse_integer(arguments[key])
    if "icc" in arguments:
        if not (profile := profiles_in(game_folder).get(arguments["icc"])):
            raise InputError("missing-file", f"the game no longer has the profile {quoted(arguments['icc'])}")
        arguments["icc"] = str(profile)
    return arguments
