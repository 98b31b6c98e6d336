"""The user's own settings: those that belong to a printer and not to a game."""

import os
from pathlib import Path

from cardgen.core.diagnostics import Report
from cardgen.formats.schema import convert
from cardgen.formats.tree import read_tree
from cardgen.project.spec import PrintSpec, SettingsSpec


def settings_path() -> Path:
    if chosen := os.environ.get("CARDGEN_SETTINGS"):
        return Path(chosen)
    from platformdirs import user_config_path

    return user_config_path("cardgen", appauthor=False) / "settings.yaml"


def user_print_settings(report: Report) -> PrintSpec:
    path = settings_path()
    return convert(read_tree(path), SettingsSpec, "the settings file", report).print if path.is_file() else PrintSpec()
