"""Pets & Dice. Comments cite the sections of its rulebook."""

from cardgen.games.pets_and_dice.rules import PetsAndDice

__all__ = ["PetsAndDice"]
