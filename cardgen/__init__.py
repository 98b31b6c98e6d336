"""cardgen: print-and-play cards, dice and rulebooks from a spreadsheet, checked before they print.

The names listed here, and those of `cardgen.engine`, are the public API. All else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgen.api.building import build
    from cardgen.api.calibrating import calibrate
    from cardgen.api.checking import check
    from cardgen.api.exporting import export_game
    from cardgen.api.playtesting import playtest
    from cardgen.api.proofing import proof
    from cardgen.api.recording import printed
    from cardgen.api.results import OutputFile, Result, SetCount
    from cardgen.api.starting import new
    from cardgen.api.translating import translate
    from cardgen.diagnostics import Diagnostic, UsageError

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
    "export_game",
    "new",
    "playtest",
    "printed",
    "proof",
    "translate",
]

# Each name is imported on first use, so that a command loads only the libraries that it needs.
_HOMES = {
    "build": "api.building",
    "calibrate": "api.calibrating",
    "check": "api.checking",
    "export_game": "api.exporting",
    "new": "api.starting",
    "playtest": "api.playtesting",
    "printed": "api.recording",
    "proof": "api.proofing",
    "translate": "api.translating",
    **dict.fromkeys(("OutputFile", "Result", "SetCount"), "api.results"),
    **dict.fromkeys(("Diagnostic", "UsageError"), "diagnostics"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'cardgen' has no attribute {name!r}")
        return getattr(import_module(f"cardgen.{_HOMES[name]}"), name)
