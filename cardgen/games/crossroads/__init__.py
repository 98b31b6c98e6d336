"""Crossroads. Comments cite the sections of its rulebook."""

from cardgen.games.crossroads.rules import Crossroads

__all__ = ["Crossroads"]
