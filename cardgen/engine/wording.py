"""Options and events → words, for one reader in one language."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import count, groupby
from typing import Any

from cardgen.core.names import serves_language, without_ruby
from cardgen.engine.builtin_words import BUILTIN_WORDS
from cardgen.engine.choices import Option, Seat
from cardgen.engine.declaration import Declaration
from cardgen.engine.inventory import Piece
from cardgen.engine.log import CounterOf, Move, Told, pieces_in
from cardgen.engine.protocol import Rules
from cardgen.engine.state import Zone
from cardgen.engine.table import described
from cardgen.engine.zone_plan import Owner

Knows = Callable[[Piece], bool]
_BLANK = re.compile(r"\{(\d?)\}")


def _in_language(texts: Mapping[str, str], lang: str) -> str | None:
    return next((text for own, text in texts.items() if serves_language(own, lang)), None)


def engine_word(declared: Declaration, text: str, lang: str) -> str | None:
    """The game's or the engine's own translation, for where no rules are loaded."""
    return declared.words.get(lang, {}).get(text) or _in_language(BUILTIN_WORDS.get(text, {}), lang)


@lru_cache(maxsize=4096)
def _split_at_blanks(words: str) -> tuple[str, tuple[tuple[int, str, str], ...]]:
    """What comes before the first blank. Then for each: which text it takes, how it is written, and what follows."""
    following, parts = count(), _BLANK.split(words)
    return parts[0], tuple(
        (int(digit) if digit else next(following), f"{{{digit}}}", after)
        for digit, after in zip(parts[1::2], parts[2::2], strict=True)
    )


def _everything(_: Piece) -> bool:
    return True


class Wording:
    """Without a `seat` it is the transcript's, which names every piece and counts the seats from 0."""

    def __init__(self, rules: Rules, seat: int | None = None, lang: str | None = None) -> None:
        declared = rules.box._play
        self._rules, self._seat, self._lang = rules, seat, lang or declared.languages[0]
        self._words, self._names = declared.words.get(self._lang, {}), declared.names.get(self._lang, {})
        # So that rules can offer a card's name, as in "guess a card", without offering a piece.
        self._card_names = {
            piece.name: without_ruby(self._names[piece.key]) for piece in rules.box.pieces if piece.key in self._names
        }
        self._translated: dict[str, str] = {}  # A log says the same few words over and over.

    def words(self, text: str) -> str:
        if text not in self._translated:
            self._translated[text] = self._translation(text)
        return self._translated[text]

    def _translation(self, text: str) -> str:
        found = self._words.get(text)
        for source in (self._rules.words, BUILTIN_WORDS):
            found = found or _in_language(source.get(text, {}), self._lang)
        return found or self._card_names.get(text) or text

    def filled(self, words: str, *texts: str) -> str:
        """`{}` takes the next text. A translation that needs another order numbers them: `{1} {0}`."""
        line, blanks = _split_at_blanks(self.words(words))
        for index, blank, after in blanks:
            line += (texts[index] if index < len(texts) else blank) + after
        return line

    def name(self, piece: Piece) -> str:
        return self._rules.name_of(piece, without_ruby(self._names.get(piece.key) or f"{piece.name or piece.id}"))

    def seat(self, seat: int) -> str:
        return self._rules._seat_name(seat) if self._seat is None else self.filled("Player {}", str(seat + 1))

    def owned(self, name: str, owner: Owner) -> str:
        """The title of a zone or a counter."""
        if owner is None:
            return self.words(name)
        return self.filled(
            "{}'s {}", self.name(owner) if isinstance(owner, Piece) else self.seat(owner), self.words(name)
        )

    def _pieces(self, pieces: Sequence[Piece], knows: Knows) -> str:
        counts = Counter(self.name(piece) for piece in pieces if knows(piece))
        parts = [name if copies == 1 else f"{name} ×{copies}" for name, copies in counts.items()]
        if hidden := len(pieces) - counts.total():
            parts.append(self.words("a hidden piece") if hidden == 1 else self.filled("{} hidden pieces", str(hidden)))
        return self.words(", ").join(parts)

    def text(self, value: Any, knows: Knows = _everything) -> str:
        if isinstance(value, Piece):
            return self._pieces([value], knows)
        if isinstance(value, Option):
            return self.filled(value.words, *(self.text(part, knows) for part in value[1:]))
        if isinstance(value, Zone | CounterOf):
            return self.owned(value.name, value.owner)
        if isinstance(value, Seat):
            return self.seat(value)
        if value is None or isinstance(value, bool):
            return self.words("none" if value is None else "yes" if value else "no")
        if isinstance(value, str):
            return self.words(value)
        if not isinstance(value, list | tuple) or type(value).__str__ is not object.__str__:
            return described(value)
        if all(isinstance(part, Piece) for part in value):
            return self._pieces(value, knows) or self.words("none")
        return (self.words(", ") if isinstance(value, list) else " ").join(self.text(part, knows) for part in value)

    def _moved(self, moves: Sequence[Move]) -> tuple[str, list[Piece]]:
        _, source, to, _ = moves[0]
        known = [piece for piece, _, _, knowers in moves if self._seat is None or knowers >> self._seat & 1]
        what = self._pieces([piece for piece, *_ in moves], set(known).__contains__)
        return self.filled("{} → {}: {}", self.text("box" if source is None else source), self.text(to), what), known

    def _told(self, told: Told) -> tuple[str, list[Piece]]:
        def knows(piece: Piece) -> bool:
            return self._seat is None or bool(told.known.get(piece, -1) >> self._seat & 1)

        text = self.filled(told.words, *(self.text(value, knows) for value in told.values))
        return text, list(filter(knows, pieces_in(told.values)))

    def log(self, events: Sequence[tuple[Any, ...]]) -> Iterator[tuple[str, list[Piece]]]:
        """Each line, with the pieces that it names. Moves that follow each other along one way share a line."""

        def way(event: tuple[Any, ...]) -> object:
            return None if isinstance(event, Told) else [zone is None or (zone.name, zone.owner) for zone in event[1:3]]

        worded = (event for event in events if event[3] is not None)
        for kind, alike in groupby(worded, way):
            if kind:
                yield self._moved(list(alike))
                continue
            for told in alike:
                assert isinstance(told, Told)
                if self._seat is None or told.audience >> self._seat & 1:
                    yield self._told(told)
