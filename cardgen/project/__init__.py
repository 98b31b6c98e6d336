"""game.yaml, tables, typed fields and translations → `Game`."""
