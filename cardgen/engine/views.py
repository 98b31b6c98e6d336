"""A match → all that one seat may know of it, as data for JSON."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from cardgen.engine.choices import Choice, Seat, renamed
from cardgen.engine.inventory import Piece
from cardgen.engine.log import pieces_in
from cardgen.engine.state import SeatView, State, Zone
from cardgen.engine.wording import Knows, Wording
from cardgen.engine.zone_rules import ZoneRules

if TYPE_CHECKING:
    from cardgen.engine.match import Match

Json = dict[str, Any]


def _whereabouts(piece: Piece, state: object, wording: Wording, seat: int) -> tuple[str, str]:
    """Two ways to tell a piece from its like: its zone, and its place there."""
    zone = state.place_of(piece) if isinstance(state, State) else None
    if zone is None:
        return "", ""
    # How another's hand is held cannot be seen, so there the labels are simply numbered.
    is_ordered = zone._viewers >> seat & 1 or not zone._viewers
    return wording.text(zone), wording.filled("no. {}", str(zone.index(piece) + 1)) if is_ordered else ""


def labels_of(options: Sequence[Any], state: object, wording: Wording, seat: int, knows: Knows) -> list[str]:
    """No two are the same. Those that would be say which piece they mean or, failing that, are numbered."""
    labels = [wording.text(option, knows) for option in options]
    for label in [label for label, times in Counter(labels).items() if times > 1]:
        alike = [index for index, own in enumerate(labels) if own == label]
        details = [
            [
                detail
                for piece in pieces_in(options[index])
                for detail in (piece.id if knows(piece) else "", *_whereabouts(piece, state, wording, seat))
            ]
            for index in alike
        ]
        telling: list[int] = []
        for place in range(min(map(len, details))):
            kinds = [
                len({tuple(own[at] for at in places) for own in details}) for places in (telling, [*telling, place])
            ]
            telling += [place] if kinds[1] > kinds[0] else []
        for index, own in zip(alike, details, strict=True):
            if detail := wording.words(", ").join(filter(None, (own[at] for at in telling))):
                labels[index] = wording.filled("{} ({})", label, detail)
    while repeated := [label for label, times in Counter(labels).items() if times > 1]:
        for number, index in enumerate([index for index, own in enumerate(labels) if own == repeated[0]], 1):
            labels[index] = f"{repeated[0]} ({number})"
    return labels


class _Viewer:
    def __init__(self, match: "Match", seat: int, lang: str | None) -> None:
        self.match, self.seat, self.state = match, seat, match.state
        self.wording = Wording(match.rules, seat, lang)
        self.hidden: set[Piece] = set()
        # They hold for one view only. A lasting number would tell which of two equal cards was played.
        self.numbers: dict[Piece, int] = {}
        if not isinstance(self.state, State):
            self.hidden = {piece for piles in match.rules.hidden(self.state, seat) for pile in piles for piece in pile}

    def knows(self, piece: Piece) -> bool:
        if isinstance(self.state, State):
            return self.state._knows(self.seat, piece)
        shown = self.match.table._shown.get(piece, ())
        return piece not in self.hidden or shown is None or self.seat in shown

    def number(self, piece: Piece) -> int:
        return self.numbers.setdefault(piece, len(self.numbers))

    def shown(self, count: int | str) -> int | str:
        """A counter's number, or the words for the word or seat that it holds."""
        return self.wording.text(count) if isinstance(count, Seat | str) else count

    def piece(self, piece: Piece, at: int | None) -> Json:
        counters = {}
        if isinstance(self.state, State):
            kinds = self.state._counter_kinds
            is_open = getattr(self.state.place_of(piece), "_viewers", 0) == self.state._everyone
            counts = {name: self.state.count(name, piece) for name in kinds if kinds[name].per_piece and is_open}
            counters = {name: self.shown(value) for name, value in counts.items() if value != kinds[name].start}
        about = {"piece": self.number(piece), "set": piece.set, "id": piece.id, "name": self.wording.name(piece)}
        return {**about, "at": at, "counters": counters}

    def sees(self, zone: Zone) -> bool:
        return bool(zone._viewers >> self.seat & 1)

    def seen_in(self, zone: Zone) -> Sequence[Piece | None]:
        return SeatView(self.state, self.seat).zone(zone.name, zone.owner)

    def zone(self, zone: Zone) -> Json:
        seen, is_ordered = self.seen_in(zone), self.sees(zone) or not zone._viewers
        return {
            "name": zone.name,
            "title": self.wording.text(zone),
            "owner": zone.owner if isinstance(zone.owner, int) else None,
            "on": self.number(zone.owner) if isinstance(zone.owner, Piece) else None,
            "visible": self.state._zone_kinds[zone.name].visible,
            "count": len(zone),
            "pieces": [self.piece(piece, at if is_ordered else None) for at, piece in enumerate(seen) if piece],
        }

    def zones(self) -> list[Json]:
        if isinstance(self.state, State):
            return [self.zone(zone) for zone in self.state._zones_in_order()]
        # Rules that keep their own state tell only what is hidden and what is not.
        seen = [self.piece(piece, None) for piece in self.match.rules.pieces(self.state) if piece not in self.hidden]
        parts = [("table", "all", len(seen), seen), ("hidden", "none", len(self.hidden), [])]
        return [
            {"name": name, "title": self.wording.words(name), "owner": None, "on": None}
            | {"visible": visible, "count": count, "pieces": pieces}
            for name, visible, count, pieces in parts
        ]

    def counters(self) -> list[Json]:
        kinds = self.state._counter_kinds if isinstance(self.state, State) else {}
        return [
            {
                "name": name,
                "title": self.wording.owned(name, owner),
                "owner": owner,
                "value": self.shown(self.state.count(name, owner)),
            }
            for name, kind in kinds.items()
            if not kind.per_piece
            for owner in (range(self.state.players) if kind.per_player else [None])
        ]

    def piece_counters(self) -> list[Json]:
        """A piece lists only the counters that differ from their start, so this says what the others stand at."""
        kinds = self.state._counter_kinds if isinstance(self.state, State) else {}
        return [
            {"name": name, "title": self.wording.words(name), "start": kind.start}
            for name, kind in kinds.items()
            if kind.per_piece
        ]

    def labelled(self, value: Any) -> Any:
        """The value with each piece as the rules would have it called."""
        rules = self.match.rules
        if not isinstance(rules, ZoneRules):
            return value
        view = SeatView(self.state, self.seat)
        return renamed(value, {piece: rules.label_of(view, piece) for piece in pieces_in(value) if self.knows(piece)})

    def options(self, options: Sequence[Any]) -> list[Json]:
        labels = labels_of(
            [self.labelled(option) for option in options], self.state, self.wording, self.seat, self.knows
        )
        return [
            {"label": label, "pieces": [self.numbers[piece] for piece in pieces_in(option) if piece in self.numbers]}
            for label, option in zip(labels, options, strict=True)
        ]

    def question(self, choice: Choice) -> str:
        """A question with blanks is filled in from its `about`."""
        about = choice.about if type(choice.about) is tuple else (choice.about,)
        if "{" not in self.wording.words(choice.question):
            return self.wording.words(choice.question)
        return self.wording.filled(
            choice.question, *(self.wording.text(self.labelled(part), self.knows) for part in about)
        )

    def log(self) -> list[Json]:
        wording = self.wording
        lines = list(wording.log(self.state._log)) if isinstance(self.state, State) else []
        if outcome := self.match.outcome:
            winners = wording.text([Seat(seat) for seat in outcome.winners])
            lines.append((wording.filled("The game ends: {}", wording.words(outcome.ending)), []))
            lines.append((wording.filled("Won by {}" if outcome.winners else "Nobody wins", winners), []))
        return [{"text": text, "cards": [piece.key for piece in pieces]} for text, pieces in lines]


def view_of(match: "Match", seat: int, lang: str | None) -> Json:
    viewer, outcome = _Viewer(match, seat, lang), match.outcome
    zones = viewer.zones()  # It numbers the pieces, which the options point at.
    asked, choice, picked = match._asked_seats(), match._choice_of(seat), match._picked_by(seat)
    return {
        "seat": seat,
        "players": match.table.players,
        "turn": match.table.turns,
        "turn_of": match.state.seat if isinstance(match.state, State) else min(asked, default=None),
        "asked": asked,
        "question": viewer.question(choice) if choice else None,
        "options": viewer.options(choice.options) if choice else [],
        "picked": viewer.options(picked),
        "zones": zones,
        "counters": viewer.counters(),
        "piece_counters": viewer.piece_counters(),
        "log": viewer.log(),
        "outcome": outcome and {"ending": outcome.ending, "winners": list(outcome.winners)},
    }


def chosen_line(match: "Match", choice: Choice, index: int) -> str:
    """For the transcript of rules that use zones."""
    viewer = _Viewer(match, choice.seat, None)
    viewer.wording = Wording(match.rules)
    options = [viewer.labelled(option) for option in choice.options]
    label = labels_of(options, match.state, viewer.wording, choice.seat, lambda _: True)[index]
    return f"  {viewer.wording.seat(choice.seat)}, {viewer.question(choice)}: {label}"
