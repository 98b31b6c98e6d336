"""A seat with its own zones as attributes, for the rules and for bots."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardgen.engine.state import SeatView, Zone


class Player:
    """`player.hand` is `state.zone("hand", player.seat)`, and so on. In the log it reads as that seat."""

    def __init__(self, seat: int) -> None:
        self.seat = int(seat)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> "Zone": ...


class SeenPlayer(Player):
    """A player as one seat sees them. A zone that it can see into stays up to date, so that is looked up only once."""

    def __init__(self, seat: int, view: "SeatView") -> None:
        super().__init__(seat)
        self._view = view

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        zone = self._view.zone(name, self.seat)
        if zone is self._view._state.zone(name, self.seat):
            setattr(self, name, zone)
        return zone
