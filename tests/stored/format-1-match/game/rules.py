from typing import ClassVar

from cardgen.engine import Choice, ZoneRules


class Game(ZoneRules):
    players = (2, 3)
    zones: ClassVar = {"pile": {"visible": "none"}, "hand": {"per_player": True, "visible": "owner"}, "row": {}}
    counters: ClassVar = {"score": {"per_player": True}}

    def set_up(self, state, table):
        table.move_all(state.in_box("cards"), state.zone("pile"))
        table.shuffle(state.zone("pile"))
        table.deal(state.zone("pile"), "hand", 3)

    def turn(self, state, table):
        hand = state.zone("hand", state.seat)
        card = yield Choice(state.seat, "Lay a card", hand)
        table.play(card, state.zone("row"))
        table.add("score", card["power"], state.seat)
        if (yield Choice(state.seat, "Draw?", [False, True])):
            table.draw(state.zone("pile"), hand)
        if table.turns == 4:
            table.end("done", [0])
