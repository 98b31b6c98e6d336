"""What a page is sent of the free table. Lengths are millimetres, and `x` and `y` give a thing's centre."""

from typing import NotRequired, TypedDict

from cardgen.studio.answers.looks import Look


class FreeStack(TypedDict):
    """A piece or a pile. `look` is the side that shows, and `under` is the next face of a pile that lies face up.

    `layer` is higher for what was laid later. `stirs` counts its shuffles and rolls.
    """

    id: str
    x: int
    y: int
    turn: int
    layer: int
    stirs: int
    count: int
    is_up: bool
    look: Look
    under: Look | None


class FreeCard(TypedDict):
    """A piece in the viewer's hand, or in a pile that they search. Its handle changes whenever it is moved or mixed."""

    handle: str
    look: Look
    back: Look


class FreeMark(TypedDict):
    """It is drawn on the cloth: a pile's place (`slot` or `discards`), a `row`, a `label`, or a `seat`'s ground."""

    kind: str
    x: int
    y: int
    size: list[float]
    title: str
    seat: int | None
    is_up: bool


class FreeCounter(TypedDict):
    id: str
    title: str
    seat: int | None
    value: int


class FreeEvent(TypedDict):
    """A line of the log, which everyone gets. `names` has only pieces that lay face up on the table.

    `source` and `targets` are the stacks or hands between which pieces went. `other` is a second seat.
    """

    what: str
    seat: int | None
    count: int
    are_cards: bool
    names: list[str]
    title: str
    other: int | None
    source: str
    targets: list[str]


class FreeCarry(TypedDict):
    """What someone is dragging: whole stacks, or only the top piece of one."""

    seat: int | None
    stacks: list[str]
    is_top_only: bool
    dx: int
    dy: int


class FreeSearch(TypedDict):
    stack: str
    is_sorted: bool
    cards: list[FreeCard]


class FreeView(TypedDict):
    """Unless `is_whole`, it has only what has changed since the page's last view.

    A move names the `revision` that its player saw. `answered` is the ticket of the page's last move.
    """

    is_whole: bool
    revision: int
    answered: str
    can_undo: bool
    stacks: list[FreeStack]
    gone: list[str]
    events: list[FreeEvent]
    carries: list[FreeCarry]
    marks: NotRequired[list[FreeMark]]
    counters: NotRequired[list[FreeCounter]]
    hand: NotRequired[list[FreeCard]]
    hand_sizes: NotRequired[list[int]]
    search: NotRequired[FreeSearch | None]
