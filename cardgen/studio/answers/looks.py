"""A printed side, as each kind of table is sent it. Its size is in millimetres."""

from typing import TypedDict


class Look(TypedDict):
    """One side of a piece. `kind` is cards, tokens, dice, standees or boards. A plain back has no `picture`."""

    name: str
    picture: str
    size: list[float]
    kind: str
    is_cut_out: bool
