"""The icons and colour drawings that come with cardgen. Only `credits` is needed to build a game."""
