"""A game's version and its releases."""

from typing import TypedDict


class Versions(TypedDict):
    """`released` runs from the first release to the last. A bare table needs no version: its releases are counted."""

    version: str
    released: list[str]
    is_needed: bool
