"""What a room needs of any kind of table: it gives each viewer a view, and takes a viewer's moves."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, TypeVar

from cardgen.core.diagnostics import InputError
from cardgen.studio.answers.play import Setup, TableOffer
from cardgen.studio.play.box import GameBox

Message = Mapping[str, Any]
Thought = Callable[[], Callable[[], None]]
Value = TypeVar("Value")


class Refused(InputError):
    """The page is told why, and nothing has changed. The page has its own words for some of the codes."""


def field(message: Message, name: str, kind: type[Value]) -> Value:
    """A part of a message from a page or of a saved match, neither of which is to be trusted."""
    value = message.get(name) if isinstance(message, Mapping) else None
    if type(value) is not kind:
        raise Refused("bad-message", f"`{name}` is missing, or is not of the right kind")
    return value


@dataclass
class Viewer:
    """One open page. With no `seat`, it only looks on. A table may note in `sent` what the page has been sent."""

    seat: int | None
    is_host: bool
    sent: Any = None


class Work(NamedTuple):
    """`think` runs while play goes on, so it must touch no shared state. What it gives is then called in turn.

    That happens no sooner than `pause` seconds after the start, so that people can follow.
    """

    pause: float
    think: Thought


class Table(ABC):
    """The room makes one call at a time. After each move, it sends every page its view."""

    kind: ClassVar[str]
    pace = "normal"  # How quickly it makes its own moves. The room keeps it from match to match.
    # What the host is told on going on with a game that has changed.
    after_changes = "the cards or the rules have changed since, but every move so far comes out the same"

    def __init__(self, box: GameBox, setup: Setup) -> None:
        self.box, self.setup = box, setup

    @classmethod
    @abstractmethod
    def offer(cls, box: GameBox, may_run_code: bool) -> TableOffer | None:
        """None if this game cannot be played at such a table."""

    @classmethod
    @abstractmethod
    def restored(cls, box: GameBox, setup: Setup, record: Message) -> "Table":
        """From what `record` gave. It raises `Refused` if the game has changed too much for that."""

    @abstractmethod
    def record(self) -> dict[str, Any]:
        """All that is needed to go on later, as JSON. Its `moves` says how many have been made."""

    @abstractmethod
    def view(self, viewer: Viewer) -> Mapping[str, Any]:
        """All that the viewer may know, and nothing else."""

    @abstractmethod
    def act(self, viewer: Viewer, move: Message) -> None:
        """It raises `Refused` if the move cannot be made."""

    def is_worth_saving(self) -> bool:
        """While it is, the room saves after every move."""
        return True

    def has_secrets(self) -> bool:
        """If not, a shared screen needs no curtain."""
        return True

    def awaited(self) -> list[int]:
        """The seats that have to move now. A shared screen goes to one of them."""
        return []

    def next_work(self) -> Work | None:
        """What the table does by itself, such as a bot's move."""
        return None
