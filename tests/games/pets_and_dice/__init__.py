"""Pets & Dice. Expected values come from its rulebook."""
