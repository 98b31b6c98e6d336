"""The steps of a turn. Each method is one step, for the player whose turn it is."""

from operator import attrgetter

from cardgen.engine import Choice, Option, Piece, Play, Seat, Several, ZoneTable
from cardgen.games.pets_and_dice import combat, verbs, words
from cardgen.games.pets_and_dice.board import THIS_TURN, Board, deploy_cost, distinct
from cardgen.games.pets_and_dice.designs import AWAKENING, EGG, HEART, PET, TOP_LEVEL, TOP_RANK
from cardgen.games.pets_and_dice.words import END_STEP, END_TURN


class Steps:
    def __init__(self, board: Board, table: ZoneTable) -> None:
        self.board, self.table, self.designs = board, table, board.designs
        self.seat = seat = board.view.seat
        self.line, self.dice = board.line[seat], board.dice[seat]

    @property
    def rank(self) -> int:
        return self.board.rank[self.seat]

    def _spend(self, orb: str) -> Piece:
        die = self.dice[self.board.orbs(self.seat).index(orb)]
        self.table.move(die, self.board.zone("spent dice", self.seat), quiet=True)
        return die

    def draw(self) -> Play:
        board, seat = self.board, self.seat
        room = max(4 + 2 * self.rank - len(board.zone("hand", seat)), 0)
        most = min(room, len(board.zone("deck", seat)))
        option = yield Choice(seat, "draw", [Option(words.DRAW, count) for count in range(most + 1)])
        combat.take_from_deck(board, self.table, seat, option.first, "hand", is_dealt=True)

    def cool_down_and_ready(self) -> None:
        board, table = self.board, self.table
        for pet in self.line:
            if room := self.designs[pet].turn - board.cooldown[pet]:
                gain = 1 + board.bonus(pet, "haste", table if room > 1 else None)
                table.add("cooldown", min(gain, room), pet, quiet=True)
            if board.points[pet] < 1:
                table.add("action points", 1, pet, quiet=True)

    def skills(self) -> Play:
        board = self.board
        for seat in (self.seat, *board.rivals(self.seat)):
            while not board.out[seat] and not board.out[self.seat]:
                option = yield Choice(seat, "skill", self._skill_options(seat), Seat(self.seat))
                if option is END_STEP:
                    break
                yield from self._use_skill(option.first) if option.words == words.USE else self._awaken(*option[1:3])

    def _skill_options(self, seat: int) -> list[Option]:
        board, options = self.board, [END_STEP]
        able = list(filter(board.can_act, board.line[seat]))
        for pet in able:
            design = self.designs[pet]
            is_ready = board.cooldown[pet] >= design.turn and not board.used_skill[pet]
            if is_ready and design.skill and (seat == self.seat or design.is_defence):
                options.append(Option(words.USE, pet))
        if seat == self.seat:
            playable = [card for card in board.in_hand(seat, AWAKENING) if self.designs[card].stars <= self.rank]
            options += [Option(words.AWAKEN, card, pet) for card in distinct(playable) for pet in able]
        return options

    def _use_skill(self, pet: Piece) -> Play:
        board, table, design = self.board, self.table, self.designs[pet]
        table.set_count("cooldown", 0, pet, quiet=True)
        table.set_count("skill used", 1, pet, quiet=True)
        table.add("Action owed", design.action, pet, quiet=True)
        table.tell("{} uses its skill", board.named(pet))
        table.used(pet)
        if board.owner(pet) != self.seat:
            table.note("a Defence skill in an opponent's turn")
        yield from verbs.resolve(board, table, pet, design.skill)

    def _awaken(self, card: Piece, pet: Piece) -> Play:
        board, table, design = self.board, self.table, self.designs[card]
        place = board.awakenings[pet] if design.is_passive else board.zone("resolving", self.seat)
        table.play(card, place, quiet=True)
        table.tell("{} plays {} on {}", Seat(self.seat), card, board.named(pet, self.seat))
        table.add("Action owed", design.action, pet, quiet=True)
        if not design.is_passive:
            yield from verbs.resolve(board, table, pet, design.at_rank[self.rank])
            table.move(card, board.discards[self.seat], quiet=True)

    def _attack_options(self) -> list[Option]:
        board, held = self.board, sorted(self.board.orbs(self.seat))
        able = list(filter(board.can_act, self.line))
        options = [END_STEP, *[Option(words.ATTACK, pet) for pet in able if self.designs[pet].attribute in held]]
        options += [Option(words.RECOVER, pet) for pet in able if HEART in held]
        usable = [orb for pet in able for orb in (self.designs[pet].attribute, HEART)]
        if idle := [orb for orb in held if orb not in usable]:
            # One button lets go those that no pet in play or in hand needs, as that is what a player mostly wants.
            needed = [self.designs[card].attribute for card in self.line + board.zone("hand", self.seat)]
            options.append(Option(words.LET_GO, [orb for orb in idle if orb not in needed] or idle))
            options += [Option(words.CHOOSE_ORBS, idle)] if len(idle) > 1 else []
        return options

    def attacks(self) -> Play:
        """Letting orbs go ends the step. Nothing is lost by that, since an orb that no pet can use stays so."""
        board, table, seat = self.board, self.table, self.seat
        option = yield Choice(seat, "attack", self._attack_options())
        while option.words in (words.ATTACK, words.RECOVER):
            pet = option.first
            table.add("action points", -1, pet, quiet=True)
            if option.words == words.ATTACK:
                self._spend(self.designs[pet].attribute)
                yield from combat.attack(board, table, seat, pet)
            else:
                self._spend(HEART)
                table.note("recover")
                table.tell("{} recovers with Rec {}", board.named(pet), count := combat.recovery_of(board, pet, table))
                yield from combat.recover(board, table, seat, count)
            option = yield Choice(seat, "attack", self._attack_options())
        if option is not END_STEP:
            yield from self._let_go(option)

    def _let_go(self, option: Option) -> Play:
        dice = sorted((die for die in self.dice if die.id in option.first), key=attrgetter("id"))
        if option.words == words.CHOOSE_ORBS:
            dice = yield Several(self.seat, "let go", dice)
        if dice:
            self.table.note("spend an orb for no effect")
            self.table.move_all(dice, self.board.zone("spent dice", self.seat), quiet=True)
            self.table.tell("{} lets {} go", Seat(self.seat), dice)

    def _deploy_options(self) -> list[Option]:
        board, rank, options = self.board, self.rank, [END_STEP]
        eggs, orbs = len(board.in_hand(self.seat, EGG)) if rank > 1 else 0, board.orbs(self.seat)
        for card in distinct(board.in_hand(self.seat, PET)):
            design = self.designs[card]
            if held := orbs.count(design.attribute):
                levels = range(design.stars, min(design.stars + eggs, TOP_LEVEL) + 1)
                options += [Option(words.DEPLOY, card, level) for level in levels if deploy_cost(rank, level) <= held]
        return options

    def deploy(self) -> Play:
        table = self.table
        while len(self.line) < 3 + self.rank:
            option = yield Choice(self.seat, "deploy", self._deploy_options())
            if option is END_STEP:
                return
            pet, level = option.first, option.second
            paid = [self._spend(self.designs[pet].attribute) for _ in range(deploy_cost(self.rank, level))]
            table.play(pet, self.line, quiet=True)
            table.tell("{} deploys {} at Lv {}, for {}", Seat(self.seat), self.board.named(pet, self.seat), level, paid)
            table.note(f'"{pet}" ({pet.id}) is deployed')
            while self.board.level(pet) < level:
                table.note("deploy with eggs")
                self._feed(pet)

    def _play_egg(self, place: str, owner: int | Piece) -> Piece:
        """All egg dragons work alike, so the player is not asked which."""
        egg = self.board.in_hand(self.seat, EGG)[0]
        self.table.play(egg, self.board.zone(place, owner), quiet=True)
        return egg

    def _feed(self, pet: Piece) -> None:
        egg = self._play_egg("eggs", pet)
        self.table.tell("{} reaches Lv {} with {}", self.board.named(pet), level := self.board.level(pet), egg)
        self.table.note(f"a pet reaches Lv {level}")

    def _rank_up(self, pet: Piece) -> None:
        table, egg, name = self.table, self._play_egg("rank eggs", self.seat), self.board.named(pet, self.seat)
        table.note("rank up")
        table.add("action points", -1, pet, quiet=True)
        table.add("Rank", 1, self.seat, quiet=True)
        table.tell("{} reaches Rank {} with {} and the action point of {}", Seat(self.seat), self.rank, egg, name)
        table.note(f"a player reaches Rank {self.rank}")

    def _line_up_options(self) -> list[Option]:
        board, line, rank = self.board, self.line, self.rank
        options = [END_TURN, *[Option(words.LEAD, pet) for pet in line[1:]]]
        options += [Option(words.TAKE_BACK, pet) for pet in line]
        if board.in_hand(self.seat, EGG):
            payable = [pet for pet in line if self.designs[pet].attribute in board.orbs(self.seat)]
            options += [Option(words.LEVEL_UP, pet) for pet in payable if board.level(pet) < TOP_LEVEL]
            able = [pet for pet in line if board.can_act(pet) and board.level(pet) >= rank]
            options += [Option(words.RANK_UP, pet) for pet in able if rank < TOP_RANK]
        return options

    def line_up(self) -> Play:
        board, table, seat = self.board, self.table, self.seat
        while (option := (yield Choice(seat, "line up", self._line_up_options()))) is not END_TURN:
            pet = option.first
            if option.words == words.LEVEL_UP:
                table.note("level up")
                self._spend(self.designs[pet].attribute)
                self._feed(pet)
            elif option.words == words.RANK_UP:
                self._rank_up(pet)
            elif option.words == words.LEAD:
                table.note("lead")
                table.tell("{} becomes the leader", board.named(pet))
                table.move(pet, self.line, at=0, quiet=True)
            else:
                table.note("take back")
                table.tell("{} takes back {}", Seat(seat), board.named(pet, seat))
                combat.leave_play(board, table, pet, "hand")

    def roll(self) -> None:
        self.table.move_all(self.table.roll(self.board.zone("spent dice", self.seat)), self.dice, quiet=True)

    def end_of_turn(self) -> None:
        """Costs are paid, then poison bites, then effects expire."""
        board, table = self.board, self.table
        for pet in board.pets():
            if owed := board.owed[pet]:
                table.set_count("action points", left := max(board.points[pet] - owed, -1), pet, quiet=True)
                table.tell("{} pays Action {} (action points: {})", board.named(pet), owed, left)
        for pet in self.line[:]:
            if board.sleep[pet]:
                table.add("sleep", -1, pet, quiet=True)
                if not board.sleep[pet]:
                    table.tell("{} wakes up", board.named(pet))
            if board.poison[pet]:
                combat.wound(board, table, pet, 1, "damage from poison")
        table.reset(*THIS_TURN)
