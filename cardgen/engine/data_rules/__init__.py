"""Plays rules that are written as data. `runner.py` works through their steps, and `rules.py` is their rules class."""
