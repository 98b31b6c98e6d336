"""Plays any game from its printed inventory. A game's rules need only the names listed here."""

from cardgen.engine.choices import DONE, Choice, Option, Seat, Several, Together
from cardgen.engine.inventory import Inventory, Piece
from cardgen.engine.match import Match
from cardgen.engine.player import Player
from cardgen.engine.protocol import Play, Rules
from cardgen.engine.state import SeatView, State, Zone
from cardgen.engine.table import Outcome, Table
from cardgen.engine.zone_rules import ZoneRules
from cardgen.engine.zone_table import ZoneTable

__all__ = [
    "DONE",
    "Choice",
    "Inventory",
    "Match",
    "Option",
    "Outcome",
    "Piece",
    "Play",
    "Player",
    "Rules",
    "Seat",
    "SeatView",
    "Several",
    "State",
    "Table",
    "Together",
    "Zone",
    "ZoneRules",
    "ZoneTable",
]
