"""game.yaml, its tables and translations → `Game`, and its cards by name."""
