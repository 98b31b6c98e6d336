"""`state.player` gives a seat's own zones, and a bot's view gives them as its seat knows them."""

import pytest

from cardgen.engine import SeatView
from cardgen.engine.table import RulesError
from tests.engine.zoned import scene

ZONES = {"hand": {"per_player": True, "visible": "owner"}, "Draw pile": {"per_player": True, "visible": "none"}}
DEAL = """
table.move_all(cards[:3], state.player(1).draw_pile)
table.draw(state.player(1).draw_pile, state.player(1).hand)
table.tell("{} has drawn", state.player(1))
"""


def test_a_player_has_their_zones_in_each_fork_and_reads_as_their_seat():
    match = scene(DEAL, ZONES)
    for state in (match.state, match.fork().state):
        assert state.player(1).draw_pile is state.zone("Draw pile", 1)
    assert match.view(0)["log"][-2]["text"] == "Player 2 has drawn"
    with pytest.raises(RulesError, match="a seat from 0 to 1"):
        match.state.player(2)


def test_a_bot_finds_only_what_its_seat_knows_and_finds_it_up_to_date():
    match = scene(DEAL, ZONES)
    rival, own = (SeatView(match.state, viewer).player(1) for viewer in (0, 1))
    assert (rival.hand, own.draw_pile, [card.name for card in own.hand]) == ([None], [None, None], ["Coyote"])
    match.table.draw(match.state.zone("Draw pile", 1), match.state.zone("hand", 1))
    assert (rival.hand, own.draw_pile, len(own.hand)) == ([None, None], [None], 2)
