"""Rules as data: their words, reading them from game.yaml, and reading them back as sentences."""
