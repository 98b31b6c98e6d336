"""A page on this computer that shows a game, and follows its files as they are saved."""
