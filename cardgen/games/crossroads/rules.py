"""The set-up, the turn and the end of Crossroads."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, NoReturn

from cardgen.engine import Choice, Inventory, Piece, Play, Player, Seat, State, Zone, ZoneRules, ZoneTable
from cardgen.games.crossroads.bots import greedy, signer, simple
from cardgen.games.crossroads.hands import FATAL, FULL_HAND, Cards, Hands
from cardgen.games.crossroads.words import WORDS

SKILLS = (
    *("legend", "shed-released", "extra-draw", "skip-life-check", "trim-hand"),
    *("odd-and-even", "join-two", "near-match", "song-bonus"),
)
ROW, FIRST_HAND = 3, 2
_FIRES = "the skill `{}` fires"


class Crossroads(ZoneRules):
    """`points` are those of a player's works until the final scoring. `state.notes` has who used Mash-Up this turn."""

    players = (3, 4, 5)
    endings: Sequence[str] = ("life-check", "over-27", "deck-empty")
    unplayed = ("aids",)
    search_steps = 1000
    zones: ClassVar = {
        "deck": {"visible": "none"},
        "discards": {},
        "contract deck": {"visible": "none"},
        "Crossroads": {},
        "drawn card": {"per_player": True, "visible": "owner"},
        "passed card": {"per_player": True},
        "hand": {"per_player": True, "visible": "owner"},
        "signed": {"per_player": True},
        "works": {"per_player": True},
        "song": {"per_piece": True},
    }
    counters: ClassVar = {"points": {"per_player": True}}
    words = WORDS
    tells_choices = True

    def __init__(self, box: Inventory) -> None:
        super().__init__(box)
        self.hands, self.variants = Hands(box), box.variants
        self.numbers, self.contracts = box.set("numbers"), box.set("contracts")
        if any("legend" in skills for skills in self.hands.amounts.values()):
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
        return {"greedy": partial(greedy, self.hands), "simple": simple, "signer": partial(signer, self.hands)}

    def name_of(self, piece: Piece, name: str) -> str:
        return f"{self.hands.number[piece]} {name}" if piece in self.hands.number else name

    # Setting up

    def set_up(self, state: State, table: ZoneTable) -> None:
        for cards, pile in ((self.numbers, state.zone("deck")), (self.contracts, state.zone("contract deck"))):
            table.move_all(cards, pile)
            table.shuffle(pile)
        table.deal(state.zone("deck"), "hand", FIRST_HAND)

    def opening(self, state: State, table: ZoneTable) -> Play:
        deck, discards = state.zone("deck"), state.zone("discards")
        for player in map(state.player, range(state.players)):
            options = [(), *self.hands.singles(player.hand), tuple(player.hand)]
            if cards := (yield Choice(player.seat, "mulligan", options)):
                table.note("mulligan")
                _discard(state, table, player, "{} takes a mulligan and discards {}", cards)
                table.draw(deck, player.hand, len(cards))
            else:
                table.tell("{} keeps both cards", player)
        if discards:
            table.move_all(discards, deck)
            table.shuffle(deck)
        table.refill(state.zone("Crossroads"), state.zone("contract deck"), ROW)

    # Your turn

    def turn(self, state: State, table: ZoneTable) -> Play:
        player, deck = state.player(state.seat), state.zone("deck")
        state.notes = ()
        yield from self._trim_hand(state, table, player)
        table.draw(deck, player.drawn_card)
        yield from self._meet_card(state, table, player, player.drawn_card)
        yield from self._trim_hand(state, table, player)
        if self.hands.contract_with(player, "shed-released"):
            yield from self._offer_discard(state, table, player, "shed-released")
        if (total := self.hands.total(player)) >= FATAL:
            table.tell("{} ends the turn with {} in hand", player, total)
            self._finish(state, table, "over-27", player)
        if not deck:
            self._finish(state, table, "deck-empty")

    def _meet_card(self, state: State, table: ZoneTable, player: Player, place: Zone) -> Play:
        """The life check and the action. The card is always read from its place, since a fork may redeal it."""
        total, is_passed = self.hands.total(player), place is player.passed_card
        if table.keeps_transcript:
            held = [self.hands.number[card] for card in player.hand + player.signed]
            table.say("seat {} has {} in hand ({})", player.seat, total, held)
        if total + self.hands.number[place[0]] == FATAL:
            self._make_27(state, table, player, place[0])
        actions = ["release", "hold"] if self.hands.songs(state, player, place[0]) else ["hold"]
        if not is_passed or "no-trash" not in self.variants:
            actions.append("trash" if is_passed else "pass")
        action = yield Choice(player.seat, "receive" if is_passed else "act", actions, (place[0], total))
        table.note(f"{action} a passed card" if is_passed else action)
        if action == "release":
            song = yield Choice(player.seat, "make a song", self.hands.songs(state, player, place[0]))
            self._release(state, table, player, song)
        elif action == "hold":
            yield from self._hold(state, table, player, place[0])
        elif action == "pass":
            yield from self._pass(state, table, player)
        else:
            _discard(state, table, player, "{} trashes {}", (place[0],))

    def _make_27(self, state: State, table: ZoneTable, player: Player, card: Piece) -> None:
        is_legend = self.hands.contract_with(player, "legend")
        if self.hands.contract_with(player, "skip-life-check") and not is_legend:
            # The log says nothing, because the others would learn what the hand adds up to.
            self._use(state, table, player, "skip-life-check", is_secret=True)
            return
        table.reveal(card)
        table.tell("{} makes exactly 27 in a life check", player)
        if is_legend:
            self._use(state, table, player, "legend")
            table.end("contract-win", [player.seat])
        self._finish(state, table, "life-check", player)

    def _release(self, state: State, table: ZoneTable, player: Player, song: Cards) -> None:
        first, *rest = song
        table.play(first, player.works, quiet=True)
        for card in rest:
            table.play(card, state.zone("song", first), quiet=True)
        table.add("points", self.hands.worth(song), player.seat, quiet=True)
        table.tell("{} releases {}, and now has {} in the works", player, song, state.count("points", player.seat))
        # Blue Note adds one card of another number, and Mash-Up adds two.
        extras = sum(self.hands.number[card] != self.hands.number[first] for card in rest)
        if extras in (1, 3):
            self._use(state, table, player, "near-match")
        if extras >= 2:
            self._use(state, table, player, "join-two")

    def _hold(self, state: State, table: ZoneTable, player: Player, card: Piece) -> Play:
        table.move(card, player.hand, quiet=True)
        table.tell("{} holds {}", player, card)
        yield from self._hand_has_grown(state, table, player, [card])
        muse = self.hands.contract_with(player, "extra-draw")
        if muse and state.zone("deck") and (yield Choice(player.seat, "draw another", (False, True), muse)):
            self._use(state, table, player, "extra-draw")
            yield from self._hand_has_grown(state, table, player, table.draw(state.zone("deck"), player.hand))

    def _pass(self, state: State, table: ZoneTable, player: Player) -> Play:
        rivals = [Seat(seat) for seat in range(state.players) if seat != player.seat]
        receiver = state.player((yield Choice(player.seat, "pass to seat", rivals, player.drawn_card[0])))
        table.move(player.drawn_card[0], receiver.passed_card, quiet=True)
        table.tell("{} passes {} to {}", player, receiver.passed_card[0], receiver)
        row = state.zone("Crossroads")
        options = [None, *self.hands.on_offer(player, row)]
        if contract := (yield Choice(player.seat, "take a contract", options, self.hands.total(player))):
            table.note("take a contract")
            table.buy(contract, player.signed, quiet=True)
            table.tell("{} takes the contract {}", player, contract)
            table.refill(row, state.zone("contract deck"), ROW)
            table.tell("The Crossroads now offers {}", list(row))
            opened = player.hand if "legend" in self.hands.amounts[contract] else ()
            yield from self._hand_has_grown(state, table, player, opened)
        yield from self._meet_card(state, table, receiver, receiver.passed_card)

    # Contracts

    def _use(self, state: State, table: ZoneTable, player: Player, skill: str, is_secret: bool = False) -> None:
        contract = self.hands.contract_with(player, skill)
        assert contract
        if not is_secret:
            table.tell("{} uses {}", player, contract)
        table.used(contract)
        table.note(_FIRES.format(skill))
        if skill == "join-two":
            state.notes += (player.seat,)

    def _hand_has_grown(self, state: State, table: ZoneTable, player: Player, unseen: Sequence[Piece]) -> Play:
        """Instant Legend shows the cards that the others have not seen, and Travel Light may discard."""
        if self.hands.contract_with(player, "legend"):
            table.reveal(unseen)
        return self._trim_hand(state, table, player)

    def _trim_hand(self, state: State, table: ZoneTable, player: Player) -> Play:
        while len(player.hand) + len(player.signed) >= FULL_HAND and self.hands.contract_with(player, "trim-hand"):
            if not (yield from self._offer_discard(state, table, player, "trim-hand")):
                return

    def _offer_discard(self, state: State, table: ZoneTable, player: Player, skill: str) -> Generator[Any, Any, Any]:
        """One card, or with Mash-Up a pair. It gives back what was discarded."""
        options = self.hands.singles(player.hand) + self.hands.pairs(state, player, player.hand)
        if skill == "shed-released":
            options = [cards for cards in options if self.hands.add_up(cards) in self.hands.released(player)]
        if cards := (yield Choice(player.seat, "discard", [(), *options], self.hands.contract_with(player, skill))):
            self._use(state, table, player, skill)
            if len(cards) == 2:
                self._use(state, table, player, "join-two")
            _discard(state, table, player, "{} discards {}", cards)
        return cards

    # Scoring

    def _finish(self, state: State, table: ZoneTable, ending: str, dead: Player | None = None) -> NoReturn:
        """A tie goes to the player with more cards in the works."""
        ranks = {}
        for player in map(state.player, range(state.players)):
            table.reveal(player.hand)
            if player is dead and "finish-at-27" not in self.variants:
                table.tell("{} dies", player)
                table.set_count("points", 0, player.seat, quiet=True)
            else:
                cards = sum(1 + state.size("song", first) for first in player.works)
                ranks[player.seat] = self._score(state, table, player), cards
        best = [seat for seat, rank in ranks.items() if rank == max(ranks.values())]
        scores = [ranks[seat][0] if seat in ranks else None for seat in range(state.players)]
        table.end(ending, best if len(best) == 1 else (), scores)

    def _score(self, state: State, table: ZoneTable, player: Player) -> int:
        is_off_beat = bool(self.hands.contract_with(player, "odd-and-even"))
        works, cost = state.count("points", player.seat), self.hands.cost(player, is_off_beat)
        if is_off_beat and player.hand:
            self._use(state, table, player, "odd-and-even")
        if player.works and (royalties := self.hands.contract_with(player, "song-bonus")):
            self._use(state, table, player, "song-bonus")
            works += self.hands.amounts[royalties]["song-bonus"] * len(player.works)
        table.tell("{} scores {}: {} for the works, less {} for the hand", player, works - cost, works, cost)
        table.set_count("points", works - cost, player.seat, quiet=True)
        return works - cost


def _discard(state: State, table: ZoneTable, player: Player, words: str, cards: Cards) -> None:
    table.move_all(cards, state.zone("discards"), quiet=True)
    table.tell(words, player, cards)
