"""Jinja + Markdown → the pages of a rulebook, on the same typesetter as the cards."""
