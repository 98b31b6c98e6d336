"""Damage, recovery and losing."""

from cardgen.engine import Choice, Option, Piece, Play, Seat, Several, ZoneTable
from cardgen.games.pets_and_dice.board import WARDS, Board, distinct
from cardgen.games.pets_and_dice.words import BLOCK, DECK_OF, GUARD, NO_RESPONSE

_BEATS = {("fire", "wood"), ("wood", "water"), ("water", "fire"), ("light", "dark"), ("dark", "light")}


def attack_of(board: Board, pet: Piece, table: ZoneTable | None = None) -> int:
    design = board.designs[pet]
    own = design.atk + design.growth["atk"] * len(board.eggs[pet])
    return own + board.boost[pet] + board.bonus(pet, "might", table)


def recovery_of(board: Board, pet: Piece, table: ZoneTable | None = None) -> int:
    design = board.designs[pet]
    own = design.rec + design.growth["rec"] * len(board.eggs[pet])
    return own + board.bonus(pet, "grace", table if len(board.discards[board.owner(pet)]) > own else None)


def damage_to(
    board: Board, pet: Piece, amount: int, attribute: str, guarded: bool = False, table: ZoneTable | None = None
) -> int:
    """Combat: Damage to a pet. Attributes come first, then reductions."""
    own = board.designs[pet].attribute
    if (attribute, own) in _BEATS:
        amount *= 2
    elif (own, attribute) in _BEATS:
        amount = (amount + 1) // 2
    amount -= guarded
    amount -= board.bonus(pet, "armour", table if amount > 0 else None)
    return max(amount - board.shields[""][pet] - board.shields[attribute][pet], 0)


def damage_to_deck(board: Board, seat: int, amount: int, attribute: str) -> int:
    return max(amount - board.count("ward", seat) - board.count(WARDS[attribute], seat), 0)


def leave_play(board: Board, table: ZoneTable, pet: Piece, to: str) -> None:
    """Its counters are cleared, and its eggs and awakenings are discarded."""
    seat = board.owner(pet)
    table.move(pet, board.zone(to, seat), quiet=True)
    table.move_all(board.eggs[pet] + board.awakenings[pet], board.discards[seat])


def wound(board: Board, table: ZoneTable, pet: Piece, damage: int, cause: str = "damage") -> None:
    table.add("damage", damage, pet, quiet=True)
    if (left := board.hp(pet)) > 0:
        table.tell("{} takes {} {}, and has {} HP left", board.named(pet), damage, cause, left)
        return
    table.tell("{} takes {} {}, and is defeated", board.named(pet), damage, cause)
    table.note("a pet is defeated")
    leave_play(board, table, pet, "discards")


def lose(board: Board, table: ZoneTable, seat: int) -> None:
    """Winning: a player loses the moment their deck is empty, and their cards leave play."""
    table.set_count("out", 1, seat, quiet=True)
    table.tell("{} has no deck left, and is out", Seat(seat))
    left = [rival for rival in board.rivals(seat) if board.zone("deck", rival)]
    if len(left) < 2:
        table.end("deck-out", left)
    for pet in board.line[seat][:]:
        leave_play(board, table, pet, "discards")
    table.move_all(board.zone("hand", seat) + board.zone("rank eggs", seat), board.discards[seat])


def take_from_deck(board: Board, table: ZoneTable, seat: int, count: int, to: str, is_dealt: bool = False) -> None:
    """What damage turns over is not dealt, or the playtest's figures for cards would count who is losing."""
    table.draw(board.zone("deck", seat), board.zone(to, seat), count, is_dealt=is_dealt)
    if not board.zone("deck", seat):
        lose(board, table, seat)


def hit_deck(board: Board, table: ZoneTable, seat: int, amount: int, attribute: str) -> Play:
    """Combat: Damage to a deck."""
    damage = damage_to_deck(board, seat, amount, attribute)
    left = max(len(board.zone("deck", seat)) - damage, 0)
    table.tell("{}'s deck takes {} damage, and is down to {}", Seat(seat), damage, left)
    take_from_deck(board, table, seat, damage, "hand")
    cards = yield Several(seat, "discard", board.zone("hand", seat), damage, damage, about=damage)
    table.move_all(cards, board.discards[seat])


def recover(board: Board, table: ZoneTable, seat: int, count: int) -> Play:
    """Combat: Recovering. The cards are asked for one by one, because their order is the player's choice too."""
    discards = board.discards[seat]
    for owed in range(min(count, len(discards)), 0, -1):
        card = yield Choice(seat, "recover", distinct(discards), owed)
        table.move(card, board.zone("deck", seat), at=0)


def attack(board: Board, table: ZoneTable, seat: int, pet: Piece) -> Play:
    """Combat: Attacking, guarding and blocking."""
    targets: list[Option | Piece] = []
    for rival in board.rivals(seat):
        targets += [Option(DECK_OF, Seat(rival)), *board.line[rival]]
    power, attribute = attack_of(board, pet, table), board.designs[pet].attribute
    target = yield Choice(seat, "target", targets, (pet, power))
    is_deck = isinstance(target, Option)
    defender = int(target.first) if is_deck else board.owner(target)
    table.tell("{} attacks {} with Atk {}", board.named(pet), target if is_deck else board.named(target), power)

    able = filter(board.can_respond, board.line[defender])
    responses = [NO_RESPONSE, *(Option(GUARD if own is target else BLOCK, own) for own in able)]
    response = yield Choice(defender, "respond", responses, (pet, target, power))
    guards = response.words == GUARD
    if response.first:
        target = response.first
        table.note("guard" if guards else "block")
        table.add("action points", -1, target, quiet=True)
        words = "{} guards (action points: {})" if guards else "{} blocks (action points: {})"
        table.tell(words, board.named(target), board.points[target])
    if isinstance(target, Piece):
        table.note("attack a pet")
        wound(board, table, target, damage_to(board, target, power, attribute, guards, table))
    else:
        table.note("attack a deck")
        yield from hit_deck(board, table, defender, power, attribute)
