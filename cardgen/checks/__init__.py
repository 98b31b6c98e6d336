"""Judges a game: counts, sheets, translations, art, play and print-shop files."""
