"""The free table: all the pieces of a game, and no rules."""
