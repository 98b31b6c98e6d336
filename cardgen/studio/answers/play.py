"""What the table on screen is sent. Sizes are in millimetres."""

from typing import NotRequired, TypedDict

from cardgen.studio.answers.faults import Problem
from cardgen.studio.answers.free import FreeView
from cardgen.studio.answers.looks import Look as Look


class SeatSetup(TypedDict):
    """`player` is `here` for a person at the host's screen, `link` for a friend, or `bot`."""

    player: str
    bot: str
    name: str
    deck: str


class Setup(TypedDict):
    """`kind` is the kind of table."""

    kind: str
    lang: str
    variants: list[str]
    seats: list[SeatSetup]


class Titled(TypedDict):
    name: str
    title: str


class SavedMatch(TypedDict):
    id: str
    time: float
    setup: Setup
    moves: int
    has_changed: bool


class TableOffer(TypedDict):
    kind: str
    players: list[int]
    bots: list[str]


class Lobby(TypedDict):
    """Only the host gets it. `asks_to_run` is the file of rules that the studio may not run yet."""

    title: str
    offers: list[TableOffer]
    lang: str
    languages: list[str]
    decks: list[Titled]
    variants: list[Titled]
    chosen_variants: list[str]
    cover: list[Look]
    saves: list[SavedMatch]
    asks_to_run: str
    problems: list[Problem]


class SeatLink(TypedDict):
    """`code` is the QR code, as rows of 0 and 1. It is empty unless the table is open to the network."""

    seat: int
    address: str
    code: list[str]


class SeatAbout(TypedDict):
    name: str
    player: str
    bot: str
    is_away: bool


class TableAbout(TypedDict):
    """`seat` is the viewer's. `curtain` is the seat for which a shared screen is waiting."""

    id: str
    kind: str
    lang: str
    seat: int | None
    seats: list[SeatAbout]
    curtain: int | None
    links: list[SeatLink]
    is_outdated: bool
    can_go_on: bool


class Guide(TypedDict):
    """The rulebook's `pages`, or else the rules read back: the lines of each of their `parts`, by its heading."""

    pages: list[Look]
    parts: dict[str, list[str]]


class RoomNews(TypedDict):
    """A message to one page. Each kind of table has a key of its own for its view."""

    title: str
    is_host: bool
    lobby: NotRequired[Lobby]
    table: TableAbout | None
    notice: NotRequired[Problem]
    guide: NotRequired[Guide]
    rules: NotRequired["Scene"]
    free: NotRequired[FreeView]


# A table with rules


class Tally(TypedDict):
    name: str
    title: str
    value: int | str


class ScenePiece(TypedDict):
    """`look` is a key of the scene's `looks`. Options point at `number`, which holds for one scene."""

    number: int
    look: str
    counters: list[Tally]
    attached: list["SceneZone"]
    laid_by: int | None


class BoardPlace(TypedDict):
    board: str
    places: list[list[float]]


class SceneZone(TypedDict):
    """`shape` is pile, row, supply or hand. `pieces` are the known ones, and the rest of `count` show `back`."""

    id: str
    title: str
    owner: int | None
    shape: str
    line: int
    on_board: BoardPlace | None
    is_open: bool
    count: int
    back: str
    pieces: list[ScenePiece]


class SceneOption(TypedDict):
    """`targets` are what is clicked for it, such as `piece:3`, `seat:1` or `zone:hand/0`. `leads` are marked first."""

    label: str
    targets: list[str]
    leads: list[str]
    is_only_a_piece: bool
    is_done: bool


class Question(TypedDict):
    """`needs` is how many options must be picked, where it takes several."""

    ticket: str
    text: str
    about: list[str]
    options: list[SceneOption]
    picked: list[SceneOption]
    takes_several: bool
    needs: int
    hint: int | None
    is_hint_coming: bool


class SceneMove(TypedDict):
    """`look` is empty if the viewer did not see the face."""

    look: str
    source: str
    to: str


class LogLine(TypedDict):
    """`step` is the number of the answer that led to it."""

    text: str
    looks: list[str]
    step: int
    is_heading: bool


class Ending(TypedDict):
    text: str
    winners: list[int]
    scores: list[float | None]


class Playback(TypedDict):
    length: int
    is_running: bool
    opens_hands: bool


class Scene(TypedDict):
    """`beats` are the moves since the last scene, in the groups that are shown one after the other.

    The log has the lines from `log_from` on. They take the place of those that the page has of these steps.
    """

    step: int
    turn: int
    turn_of: int | None
    waiting: list[int]
    looks: dict[str, Look]
    zones: list[SceneZone]
    counters: list[Tally]
    seat_counters: list[list[Tally]]
    question: Question | None
    undo_ticket: str | None
    undo_obstacle: str
    beats: list[list[SceneMove]]
    shaken: list[str]
    named: list[str]
    log_from: int
    log: list[LogLine]
    ending: Ending | None
    fault: Problem | None
    shortages: list[str]
    pace: str
    playback: Playback | None
