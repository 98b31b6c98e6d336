"""Importing this does once what every forked server would do again: the imports, and the bundled games' first cards."""

import gc
import importlib
import os
import tempfile
from pathlib import Path

from cardgen.core.resources import bundled_games, starters
from cardgen.studio.choices import choices
from cardgen.studio.start import sample_of

for module in ("cli.commands", "studio.server", "studio.play.server"):
    importlib.import_module(f"cardgen.{module}")
with tempfile.TemporaryDirectory() as empty:
    os.environ["CARDGEN_SETTINGS"] = str(Path(empty, "settings.yaml"))
    choices()
    for name in (*starters(), *bundled_games()):
        sample_of(name)
gc.freeze()
