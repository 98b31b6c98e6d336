"""Players, pets and options as the tests write them. Each reads and sets the real zones and counters."""

from dataclasses import dataclass

from cardgen.engine import DONE, Option, Piece, Seat
from cardgen.games.pets_and_dice import combat, words

ACTIONS = {
    **{words.USE: "use", words.ATTACK: "attack", words.RECOVER: "recover"},
    **{words.LET_GO: "let go", words.CHOOSE_ORBS: "choose among"},
    **{words.GUARD: "guard", words.BLOCK: "block", words.LEAD: "lead", words.TAKE_BACK: "take back"},
    **{words.LEVEL_UP: "level up", words.RANK_UP: "rank up"},
}


def _zone(name):
    def fill(part, pieces):
        state = part.scene.state
        zone = state.zone(name, part.owner)
        while zone:  # Back into the box.
            del state._places[list.pop(zone)]
        part.scene.table.move_all(pieces, zone)

    return property(lambda part: part.scene.state.zone(name, part.owner)[:], fill)


def _counter(name):
    return property(
        lambda part: part.scene.state.count(name, part.owner),
        lambda part, value: part.scene.table.set_count(name, int(value), part.owner),
    )


@dataclass(unsafe_hash=True)
class Pet:
    scene: object
    owner: Piece

    eggs, awakenings = _zone("eggs"), _zone("awakenings")
    points, counters, damage = _counter("action points"), _counter("cooldown"), _counter("damage")
    poisoned, boost = _counter("poison"), _counter("boost")
    card = property(lambda pet: pet.owner)
    design = property(lambda pet: pet.scene.rules.designs[pet.card])
    level = property(lambda pet: pet.scene.board.level(pet.card))
    hp = property(lambda pet: pet.scene.board.hp(pet.card))
    atk = property(lambda pet: combat.attack_of(pet.scene.board, pet.card))
    can_act = property(lambda pet: pet.scene.board.can_act(pet.card))


@dataclass(unsafe_hash=True)
class Player:
    scene: object
    owner: int

    deck, hand, discards, rank_eggs = _zone("deck"), _zone("hand"), _zone("discards"), _zone("rank eggs")
    rank, ward = _counter("Rank"), _counter("ward")
    pets = property(lambda player: [Pet(player.scene, card) for card in player.scene.board.line[player.owner]])

    @property
    def orbs(self):
        return self.scene.board.orbs(self.owner)

    @orbs.setter
    def orbs(self, orbs):
        table, held, spent = (
            self.scene.table,
            *(self.scene.state.zone(name, self.owner) for name in ("orbs", "spent dice")),
        )
        table.move_all(held, spent)
        for orb in orbs:
            table.move(table.turn_die(spent[0], orb), held)


def shorthand(scene, option):
    """Declining is None, a deck is its player, and an orb is its name."""
    if isinstance(option, Seat):
        return scene.players[option]
    if isinstance(option, Piece):
        in_play = scene.state.place_of(option).name == "line"
        return Pet(scene, option) if in_play else option.id if option.set == "orb-dice" else option
    if not isinstance(option, Option):
        return option
    if option in (DONE, words.END_STEP, words.END_TURN, words.NO_RESPONSE):
        return None
    first, second = shorthand(scene, option.first), shorthand(scene, option.second)
    whole = {words.AWAKEN: ("awaken", first, second), words.DEPLOY: (first, "at Lv", second)}
    return whole.get(option.words) or ((ACTIONS[option.words], first) if option.words in ACTIONS else first)
