"""What each verb of the effect vocabulary does. The sentences that describe them are in the game's effects.yaml."""

from collections.abc import Generator, Iterable
from operator import attrgetter
from typing import Any

from cardgen.engine import Choice, Option, Piece, Play, Seat, Several, ZoneTable
from cardgen.games.pets_and_dice import combat
from cardgen.games.pets_and_dice.board import SHIELDS, WARDS, Board
from cardgen.games.pets_and_dice.designs import ORBS, Effect

PET_VERBS = ("damage", "bind", "poison", "sleep", "shield", "heal", "boost", "rouse", "charge")
OTHER_VERBS = ("strike", "mill", "ward", "restore", "convert", "reroll")
LASTING_VERBS = ("might", "armour", "grace", "haste")
LASTING_TARGETS = ("self", "all_allies", "kin")
PET_TARGETS = (*LASTING_TARGETS, "ally", "other_ally", "enemy_pet", "enemy_leader", "all_enemies")
CONDITIONS = ("", "leading", "wounded")


def within_reach(board: Board, source: Piece, target: str) -> list[list[Piece]]:
    """The pets that an effect may touch, for each line that has any."""
    line = board.line_of(source)
    if target in LASTING_TARGETS:
        lines = [[pet for pet in line if board.reaches(source, target, pet)]]
    elif target in ("ally", "other_ally"):
        lines = [[pet for pet in line if target == "ally" or pet is not source]]
    else:
        depth = 1 if target == "enemy_leader" else None
        lines = [board.line[rival][:depth] for rival in board.rivals(board.owner(source))]
    return [pets for pets in lines if pets]


class Casting:
    """One effect being resolved. `pet` used the skill or received the awakening."""

    def __init__(self, board: Board, table: ZoneTable, pet: Piece, effect: Effect) -> None:
        self.board, self.table, self.pet, self.effect = board, table, pet, effect
        self.seat, self.attribute = board.owner(pet), board.designs[pet].attribute
        # The pet and the effect's words fill in each question. The effect itself is for bots.
        self.about = pet, Option(f"to {effect.verb}", effect.amount, effect.orb), effect

    def _note_if(self, has_worked: object) -> None:
        if has_worked:
            self.table.note(self.effect.event)

    def _change(self, pet: Piece, counter: str, value: int, words: str = "{}: {} {} → {}") -> None:
        """An effect is told and noted only if it changes something."""
        before = self.board.count(counter, pet)
        if value != before:
            self.table.set_count(counter, value, pet, quiet=True)
            self.table.tell(words, self.board.named(pet), counter, before, value)
            self.table.note(self.effect.event)

    def targets(self) -> Generator[Choice, Any, list[Piece]]:
        board, target = self.board, self.effect.target
        lines = within_reach(board, self.pet, target)
        pets = [pet for line in lines for pet in line]
        if not pets or target in LASTING_TARGETS:
            return pets
        if target == "all_enemies":
            rival = yield Choice(self.seat, "choose a line", [Seat(board.owner(line[0])) for line in lines], self.about)
            return board.line[rival][:]
        return [(yield Choice(self.seat, "choose a pet", pets, self.about))]

    def on_pet(self, pet: Piece) -> None:
        board, amount = self.board, self.effect.amount
        match self.effect.verb:
            case "damage":
                damage = combat.damage_to(board, pet, amount, self.attribute, table=self.table)
                self._note_if(damage)
                combat.wound(board, self.table, pet, damage)
            case "bind":
                self._change(pet, "action points", max(board.points[pet] - amount, -1))
            case "rouse":
                self._change(pet, "action points", min(board.points[pet] + 1, 1))
            case "poison":
                self._change(pet, "poison", 1, "{} is poisoned")
            case "sleep":
                self._change(pet, "sleep", 2 if board.owner(pet) == board.view.seat else 1, "{} falls asleep")
            case "shield":
                self._change(pet, SHIELDS[self.effect.orb], board.shields[self.effect.orb][pet] + amount)
            case "heal":
                self._change(pet, "damage", max(board.damage[pet] - amount, 0))
                self._change(pet, "poison", 0, "{} is cured of poison")
            case "boost":
                self._change(pet, "boost", board.boost[pet] + amount)
            case "charge":
                self._change(pet, "cooldown", min(board.cooldown[pet] + amount, board.designs[pet].turn))

    def on_deck(self) -> Play:
        board, table, seat, verb, amount = self.board, self.table, self.seat, self.effect.verb, self.effect.amount
        if verb == "ward":
            self._note_if(amount)
            table.add(WARDS[self.effect.orb], amount, seat)
        elif verb == "restore":
            self._note_if(amount and board.discards[seat])
            yield from combat.recover(board, table, seat, amount)
        else:
            rival = int((yield Choice(seat, "choose an opponent", list(map(Seat, board.rivals(seat))), self.about)))
            if verb == "strike":
                self._note_if(combat.damage_to_deck(board, rival, amount, self.attribute))
                yield from combat.hit_deck(board, table, rival, amount, self.attribute)
            else:
                self._note_if(amount)
                combat.take_from_deck(board, table, rival, amount, "discards")

    def on_dice(self) -> Play:
        table, effect = self.table, self.effect
        others = sorted((die for die in self.board.dice[self.seat] if die.id != effect.orb), key=attrgetter("id"))
        if not (dice := (yield Several(self.seat, "choose orbs", others, most=effect.amount, about=self.about))):
            return
        if effect.verb == "convert":
            faces = [table.turn_die(die, effect.orb, quiet=True) for die in dice]
            table.tell("{} changes {} to {}", Seat(self.seat), dice, faces)
        else:
            table.tell("{} rerolls {}", Seat(self.seat), dice)
            faces = table.roll(dice)
        self._note_if(sorted(face.id for face in faces) != sorted(die.id for die in dice))


def resolve(board: Board, table: ZoneTable, pet: Piece, effects: Iterable[Effect]) -> Play:
    line = board.line_of(pet)
    for effect in effects:
        if pet in line and board.meets(effect, pet):
            casting = Casting(board, table, pet, effect)
            if effect.verb in PET_VERBS:
                for target in (yield from casting.targets()):
                    casting.on_pet(target)
            else:
                yield from casting.on_dice() if effect.verb in ("convert", "reroll") else casting.on_deck()


def fault_in(effect: Effect, lasting: bool) -> str | None:
    if effect.verb not in (*PET_VERBS, *OTHER_VERBS, *LASTING_VERBS):
        return f"the verb `{effect.verb}`, which the rules lack"
    if lasting != (effect.verb in LASTING_VERBS):
        return f"`{effect.verb}` as {'a lasting' if lasting else 'an instant'} effect, which it cannot be"
    if effect.verb not in OTHER_VERBS and effect.target not in (LASTING_TARGETS if lasting else PET_TARGETS):
        return f"`{effect.verb}` with the target `{effect.target}`, which the rules lack"
    if effect.amount < 0:
        return f"`{effect.verb}` with the amount {effect.amount}, which is below 0"
    if effect.orb not in ("", *ORBS):
        return f"the orb `{effect.orb}`, which is on no die"
    return None if effect.condition in CONDITIONS else f"the condition `{effect.condition}`, which the rules lack"
