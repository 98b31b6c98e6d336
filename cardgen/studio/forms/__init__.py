"""game.yaml as forms, which are made from the same definitions as its reader and its schema."""
