"""The open game, and its jobs."""

from typing import TypedDict

from cardgen.studio.answers.balance import Findings
from cardgen.studio.answers.faults import Advice, Fault


class TableReading(TypedDict):
    """Each is blank where cardgen decides."""

    sheet: str
    encoding: str
    header_row: str
    totals_row: str
    copies: str
    name: str
    ignore: list[str]
    blank: list[str]


class SetAbout(TypedDict):
    name: str
    title: str
    source: str
    total: int | None
    pieces: int
    reading: TableReading


class GameEntry(TypedDict):
    id: str
    title: str
    path: str


class LoadedGame(TypedDict):
    title: str
    lang: str
    languages: list[str]
    sets: list[SetAbout]
    rules: str
    has_own_rules: bool
    profiles: list[str]
    variants: list[str]
    printing: dict[str, list[str]]


class GameAbout(TypedDict):
    """`loaded` is None while game.yaml cannot be read. `successor` is the game that was made from this table."""

    id: str
    name: str
    version: int
    is_bundled: bool
    loaded: LoadedGame | None
    successor: GameEntry | None
    undo: str | None
    redo: str | None
    replaced: list[str]
    rescues: list[str]


class Session(TypedDict):
    """`resume` is the address to go to if the page has none."""

    is_studio: bool
    games: list[GameEntry]
    resume: dict[str, str]
    game: GameAbout | None


class JobProgress(TypedDict):
    stage: str
    done: int
    total: int


class JobSummary(TypedDict):
    id: str
    game: str
    command: str
    state: str  # running, done, failed or stopped
    progress: JobProgress | None
    version: int | None  # Of the game that it read, if its result is outdated by a later one.


class News(TypedDict):
    """Pushed whenever any of it changes. `run` differs after a restart."""

    run: str
    folder: int
    versions: dict[str, int]
    jobs: list[JobSummary]


class JobFile(TypedDict):
    path: str
    kind: str
    address: str


class JobResult(TypedDict):
    choices: dict[str, str]
    files: list[JobFile]
    pieces: int
    summary: list[Advice]
    faults: list[Fault]  # Only the first few hundred.
    counts: dict[str, int]  # Of all the faults, by severity.
    can_be_recorded: bool
    findings: Findings | None
