"""All that differs between the commands in how a game is prepared, and how grave each fault is."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from cardgen.checks.art import HOME_DPI, PRESS_DPI
from cardgen.core.diagnostics import Severities
from cardgen.layout.painter import TEXT_FAULTS
from cardgen.layout.surface import ART_BLEED
from cardgen.project.lookup import Selection
from cardgen.project.spec import PrintSpec

if TYPE_CHECKING:
    from cardgen.export.targets.presets import Preset

Check = Literal["counts", "cells", "translation", "art", "sheets", "rulebook"]

_UNTRANSLATED: Severities = dict.fromkeys(
    ("missing-translation", "stale-translation", "translation-differs"), "warning"
)
# A game in progress still prints at home, but it is not complete.
_UNFINISHED: Severities = {
    **_UNTRANSLATED,
    **dict.fromkeys(("incomplete-set", "illegal-deck", "play", "rules-fault", "bad-rules"), "warning"),
}
_DRAFT: Severities = {**_UNFINISHED, **dict.fromkeys(TEXT_FAULTS, "warning")}
_OF_THE_CARDS: frozenset[Check] = frozenset({"counts", "cells", "translation", "art"})
ART_FAULTS = ("placeholder-art", "low-resolution")


@dataclass(frozen=True)
class Policy:
    """What a command checks, how grave each fault is to it, and how it lays the pieces out."""

    severities: Severities = field(default_factory=dict)  # A code that is not here keeps its own.
    checks: frozenset[Check] = _OF_THE_CARDS
    bleed: float | None = ART_BLEED  # None takes it from the print settings.
    least_dpi: float = HOME_DPI
    mark_faults: bool = False
    for_home: bool = False  # Layouts then see whether the print is in low ink.
    for_others: bool = False  # No setting then applies that belongs to the designer's own printer.
    lists_bundled_art: bool = False  # Otherwise a bundled game's stand-ins get one note.
    printing: PrintSpec = field(default_factory=PrintSpec)  # Wins over the game's and the user's settings.
    selection: Selection = field(default_factory=Selection)
    version: str | None = None  # What layouts read in place of the game's own.


BUILD = Policy(_UNFINISHED, _OF_THE_CARDS | {"rulebook"}, bleed=None, for_home=True)
DRAFT = replace(BUILD, severities=_DRAFT, mark_faults=True)
CHECK = Policy(checks=_OF_THE_CARDS | {"sheets", "rulebook"}, for_home=True)
PREVIEW = Policy(_DRAFT)
PROOF = Policy(_DRAFT, least_dpi=PRESS_DPI, lists_bundled_art=True)
# Neither a print setting nor the version has a say in the fingerprints.
RECORD = Policy(_DRAFT, checks=frozenset(), version="0")
RELEASE = replace(CHECK, severities=_UNTRANSLATED, printing=PrintSpec(low_ink=False))
BUNDLE = Policy(_UNTRANSLATED, bleed=None, for_home=True, for_others=True)
TRANSLATE = Policy(_UNFINISHED)


def export_policy(preset: "Preset", allow_placeholders: bool) -> Policy:
    if not preset.shop:
        return Policy(_UNFINISHED, bleed=preset.reach, lists_bundled_art=True)
    art: Severities = dict.fromkeys(ART_FAULTS, "warning" if allow_placeholders else "error")
    return Policy(
        {**art, **dict.fromkeys(("seam-on-text", "back-offset"))},
        CHECK.checks,
        preset.reach,
        preset.dpi,
        lists_bundled_art=True,
    )
