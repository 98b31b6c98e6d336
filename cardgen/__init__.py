"""cardgen: print-and-play cards, dice and rulebooks from a spreadsheet, checked before they print.

The names listed here, and those of `cardgen.engine`, are the public API. All else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgen.api.build import build
    from cardgen.api.calibrate import calibrate
    from cardgen.api.check import check
    from cardgen.api.download import download
    from cardgen.api.export import export_game
    from cardgen.api.icons import icons
    from cardgen.api.new import new
    from cardgen.api.playtest import playtest
    from cardgen.api.printed import printed
    from cardgen.api.proof import proof
    from cardgen.api.release import release
    from cardgen.api.start_match import start_match
    from cardgen.api.stats import stats
    from cardgen.api.translate import translate
    from cardgen.core.diagnostics import Diagnostic, UsageError
    from cardgen.pipeline.results import OutputFile, Result, SetCount

__version__ = "0.1.0"
__all__ = [
    "Diagnostic",
    "OutputFile",
    "Result",
    "SetCount",
    "UsageError",
    "build",
    "calibrate",
    "check",
    "download",
    "export_game",
    "icons",
    "new",
    "playtest",
    "printed",
    "proof",
    "release",
    "start_match",
    "stats",
    "translate",
]

# Each name is imported on first use, so that a command loads only the libraries that it needs.
_HOMES = {
    "build": "api.build",
    "calibrate": "api.calibrate",
    "check": "api.check",
    "download": "api.download",
    "export_game": "api.export",
    "icons": "api.icons",
    "new": "api.new",
    "playtest": "api.playtest",
    "printed": "api.printed",
    "proof": "api.proof",
    "release": "api.release",
    "start_match": "api.start_match",
    "stats": "api.stats",
    "translate": "api.translate",
    **dict.fromkeys(("OutputFile", "Result", "SetCount"), "pipeline.results"),
    **dict.fromkeys(("Diagnostic", "UsageError"), "core.diagnostics"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'cardgen' has no attribute {name!r}")
        return getattr(import_module(f"cardgen.{_HOMES[name]}"), name)
