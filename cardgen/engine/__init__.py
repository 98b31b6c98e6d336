"""Plays any game from its printed inventory. A game's rules need only the names listed here."""

from cardgen.engine.inventory import Inventory, Piece
from cardgen.engine.match import Match
from cardgen.engine.protocol import Choice, Play, Rules
from cardgen.engine.table import Outcome, Table

__all__ = ["Choice", "Inventory", "Match", "Outcome", "Piece", "Play", "Rules", "Table"]
