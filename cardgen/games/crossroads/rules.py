"""The set-up, the turn and the end of Crossroads."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NoReturn

from cardgen.engine import Choice, Inventory, Piece, Play, Rules, Table
from cardgen.games.crossroads.bots import Greedy, simple
from cardgen.games.crossroads.hands import Hands
from cardgen.games.crossroads.state import FATAL, Contract, Player, State

SKILLS = (
    *("legend", "shed-released", "extra-draw", "skip-life-check", "trim-hand"),
    *("odd-and-even", "join-two", "near-match", "song-bonus"),
)
ROW, FIRST_HAND, FULL_HAND = 3, 2, 5
_QUESTIONS = "act", "receive"
_FIRES = "the skill `{}` fires"


class Crossroads(Rules):
    players = (3, 4, 5)
    endings: Sequence[str] = ("life-check", "over-27", "deck-empty")
    unplayed = ("aids",)
    search_steps = 2200

    def __init__(self, box: Inventory) -> None:
        super().__init__(box)
        self.hands, self.variants = Hands(box), box.variants
        self.numbers, self.contracts = box.set("numbers"), box.set("contracts")
        # For a drawn and for a passed card, without and with a song to release.
        rest = ["hold", "pass"], ["hold"] if "no-trash" in self.variants else ["hold", "trash"]
        self._actions = [["release", *each] for each in rest]
        # The commonest choices are the same every time, so they are made once.
        seats = range(max(self.players))
        self._songless = [[Choice(seat, *each, []) for each in zip(_QUESTIONS, rest, strict=True)] for seat in seats]
        self._receivers = [
            [Choice(seat, "pass to seat", [*range(seat), *range(seat + 1, count)]) for seat in range(count)]
            for count in range(len(seats) + 1)
        ]
        if any(effect["do"] == "legend" for card in self.contracts for effect in card["skill"]):
            self.endings = (*self.endings, "contract-win")

    def faults(self) -> Iterator[str | tuple[str, Piece]]:
        for card in self.contracts:
            for effect in card["skill"]:
                if effect["do"] not in SKILLS:
                    yield f'"{card}" has the skill `{effect["do"]}`, which the rules lack', card
        if len(self.contracts) < ROW:
            yield f"the Crossroads needs {ROW} contracts, and the set `contracts` has {len(self.contracts)}"
        if len(self.numbers) <= (needed := 2 * FIRST_HAND * max(self.players)):
            yield f"the deal and mulligans can take {needed} cards, and the set `numbers` has {len(self.numbers)}"

    def required(self) -> Iterator[str | tuple[str, Piece]]:
        yield from ("mulligan", "release", "hold", "pass", "take a contract")
        for action in ("release", "hold") if "no-trash" in self.variants else ("release", "hold", "trash"):
            yield f"{action} a passed card"
        for card in self.contracts:
            yield from ((_FIRES.format(effect["do"]), card) for effect in card["skill"])

    def bots(self) -> Mapping[str, Any]:
        greedy = Greedy(self.hands)
        return {"greedy": greedy, "simple": simple, "signer": greedy.signing_blindly}

    def copy(self, state: State) -> State:
        return state.copy()

    def pieces(self, state: State) -> list[Piece]:
        held = [card for player in state.players for card in (*player.hand, *player.contracts, *player.works)]
        return [*held, *state.deck, *state.contract_deck, *state.crossroads, *state.discards, *state.offered]

    def hidden(self, state: State, seat: int) -> list[Sequence[list[Piece]]]:
        closed = [
            each.hand for other, each in enumerate(state.players) if other != seat and "legend" not in each.skills
        ]
        return [[state.deck, *closed], [state.contract_deck]]

    # Setting up

    def setup(self, table: Table) -> State:
        state = State([Player() for _ in range(table.players)], self.numbers[:], self.contracts[:])
        table.rng.shuffle(state.deck)
        table.rng.shuffle(state.contract_deck)
        for seat in range(table.players):
            self._draw_into_hand(state, table, seat, FIRST_HAND)
        return state

    def opening(self, state: State, table: Table) -> Play:
        for seat, player in enumerate(state.players):
            options = [(), *zip(self.hands.distinct(player.hand)), tuple(player.hand)]
            if cards := (yield Choice(seat, "mulligan", options)):
                table.note("mulligan")
                self._discard(state, seat, cards)
                self._draw_into_hand(state, table, seat, len(cards))
        if state.discards:
            state.deck += state.discards
            state.discards.clear()
            table.rng.shuffle(state.deck)
        self._refill(state)

    def _draw_into_hand(self, state: State, table: Table, seat: int, count: int) -> None:
        hand = state.players[seat].hand
        for _ in range(count):
            hand.append(card := state.deck.pop())
            table.dealt(card, seat)

    @staticmethod
    def _refill(state: State) -> None:
        while state.contract_deck and len(state.crossroads) < ROW:
            state.crossroads.append(state.contract_deck.pop())

    @staticmethod
    def _discard(state: State, seat: int, cards: Sequence[Piece]) -> None:
        for card in cards:
            state.players[seat].hand.remove(card)
        state.discards += cards

    # Your turn

    def turn(self, state: State, table: Table) -> Play:
        seat = state.seat
        player = state.players[seat]
        state.spent.clear()
        if "trim-hand" in player.skills:
            yield from self._trim_hand(state, table, seat)
        state.offered.append(state.deck.pop())
        yield from self._meet_card(state, table, seat, received=False)
        if "trim-hand" in player.skills:
            yield from self._trim_hand(state, table, seat)
        if "shed-released" in player.skills:
            yield from self._offer_discard(state, table, seat, "shed-released", player.songs)
        if self.hands.total(player) >= FATAL:
            self._finish(state, table, "over-27", seat)
        if not state.deck:
            self._finish(state, table, "deck-empty")
        state.seat = (seat + 1) % table.players

    def _life_check(self, state: State, table: Table, seat: int) -> None:
        player = state.players[seat]
        if "legend" in player.skills:
            self._fire(table, player, "legend")
            table.end("contract-win", [seat])
        if "skip-life-check" not in player.skills:
            self._finish(state, table, "life-check", seat)
        self._fire(table, player, "skip-life-check")

    def _meet_card(self, state: State, table: Table, seat: int, received: bool) -> Play:
        table.dealt(card := state.offered[0], seat)
        hands = self.hands
        total, number = hands.total(state.players[seat]), hands.number[card]
        table.say("seat {} has {} in hand and faces {} {}", seat, total, number, card)
        if total + number == FATAL:
            self._life_check(state, table, seat)
        if songs := hands.songs(state, seat):
            action = yield Choice(seat, _QUESTIONS[received], self._actions[received], songs)
        else:
            action = yield self._songless[seat][received]
        table.note(f"{action} a passed card" if received else action)
        if action == "release":
            self._release(state, table, seat, *(yield Choice(seat, "song", songs)))
        elif action == "hold":
            if received:
                table.show(state.offered[0])
            yield from self._hold(state, table, seat)
        elif action == "pass":
            yield from self._pass(state, table, seat)
        else:
            state.discards.append(state.offered.pop())

    def _release(self, state: State, table: Table, seat: int, cards: Sequence[Piece], skills: Sequence[str]) -> None:
        player, first = state.players[seat], state.offered.pop()
        for card in cards:
            player.hand.remove(card)
        player.works += (first, *cards)
        player.songs.append(self.hands.number[first])
        state.last_song_size[self.hands.number[first]] = 1 + len(cards)
        table.used(first)
        table.say("seat {} now has the works {}", seat, player.works)
        for skill in skills:
            self._spend(state, table, seat, skill)

    def _hold(self, state: State, table: Table, seat: int) -> Play:
        player = state.players[seat]
        player.hand.append(state.offered.pop())
        if "trim-hand" in player.skills:
            yield from self._trim_hand(state, table, seat)
        if "extra-draw" in player.skills and state.deck and (yield Choice(seat, "draw another", (False, True))):
            self._fire(table, player, "extra-draw")
            self._draw_into_hand(state, table, seat, 1)
            yield from self._trim_hand(state, table, seat)

    def _pass(self, state: State, table: Table, seat: int) -> Play:
        player = state.players[seat]
        receiver = yield self._receivers[table.players][seat]
        on_offer = state.crossroads
        if "one-per-family" in self.variants:
            families = {card["family"] for card in player.contracts}
            on_offer = [card for card in on_offer if card["family"] not in families]
        if card := (yield Choice(seat, "take a contract", [None, *on_offer])):
            state.crossroads.remove(card)
            self.sign(player, card)
            self._refill(state)
            table.note("take a contract")
            table.dealt(card, seat)
            if "trim-hand" in player.skills:
                yield from self._trim_hand(state, table, seat)
        yield from self._meet_card(state, table, receiver, received=True)

    # Contracts

    @staticmethod
    def sign(player: Player, card: Piece) -> None:
        player.contracts.append(card)
        for effect in card["skill"]:
            player.skills[effect["do"]] = Contract(card, effect.get("amount", 0))

    @staticmethod
    def _fire(table: Table, player: Player, skill: str) -> None:
        table.used(player.skills[skill].card)
        table.note(_FIRES.format(skill))

    def _spend(self, state: State, table: Table, seat: int, skill: str) -> None:
        state.spent.add((seat, skill))
        self._fire(table, state.players[seat], skill)

    def _offer_discard(self, state: State, table: Table, seat: int, skill: str, numbers: Sequence[int] | None) -> Play:
        """One card, or with Mash-Up a pair, whose number is among `numbers` if they are given."""
        player = state.players[seat]
        candidates: list[tuple[int, tuple[Piece, ...]]] = [
            (self.hands.number[card], (card,)) for card in self.hands.distinct(player.hand)
        ]
        candidates += self.hands.pairs(state, seat, player.hand)
        options = [cards for number, cards in candidates if numbers is None or number in numbers]
        if cards := (yield Choice(seat, "discard", [(), *options], skill)):
            self._discard(state, seat, cards)
            self._fire(table, player, skill)
            if len(cards) == 2:
                self._spend(state, table, seat, "join-two")

    def _trim_hand(self, state: State, table: Table, seat: int) -> Play:
        player = state.players[seat]
        while "trim-hand" in player.skills and len(player.hand) + len(player.contracts) >= FULL_HAND:
            before = len(player.hand)
            yield from self._offer_discard(state, table, seat, "trim-hand", None)
            if len(player.hand) == before:
                return

    # Scoring

    def _finish(self, state: State, table: Table, ending: str, dead: int | None = None) -> NoReturn:
        if "finish-at-27" in self.variants:
            dead = None
        ranks = {}
        for seat, player in enumerate(state.players):
            if seat != dead:
                ranks[seat] = self.hands.score(player), len(player.works)
                table.say("seat {} scores {}", seat, ranks[seat][0])
                for skill, applies in (("odd-and-even", player.hand), ("song-bonus", player.songs)):
                    if applies and skill in player.skills:
                        self._fire(table, player, skill)
        top = max(ranks.values())
        best = [seat for seat, rank in ranks.items() if rank == top]
        table.end(ending, best if len(best) == 1 else ())
