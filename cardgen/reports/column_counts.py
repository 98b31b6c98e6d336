"""Cards → counts, averages and cross-tables by column, and the exact chance of a draw. No rules are needed."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from cardgen.formats.columns import is_art_note, is_emoji, is_picture_name
from cardgen.project.model import Card, CardSet
from cardgen.templates.records import FormattedNumber, as_text

BLANK = "(blank)"
MOST_VALUES = 24
_MOST_TABLES, _LONGEST_VALUE = 4, 30


def chance_of(pile: int, fitting: int, drawn: int, at_least: int) -> Fraction:
    """The tail of the hypergeometric distribution, in whole numbers."""
    first, last = max(at_least, drawn - (pile - fitting), 0), min(fitting, drawn)
    if first > last:
        return Fraction(0)
    ways = term = math.comb(fitting, first) * math.comb(pile - fitting, drawn - first)
    for hits in range(first, last):
        term = term * (fitting - hits) * (drawn - hits) // ((hits + 1) * (pile - fitting - drawn + hits + 1))
        ways += term
    return Fraction(ways, math.comb(pile, drawn))


def _number(value: object) -> float | None:
    value = value.number if isinstance(value, FormattedNumber) else value
    return value + 0 if isinstance(value, int | float) and not isinstance(value, bool) else None


def _labels(value: Any) -> list[str]:
    """A list counts once under each of its entries, and an effect under its verb. `+2` and `2.0` are both 2."""
    if isinstance(value, tuple):
        parts = (part.get("do", part) if isinstance(part, Mapping) else part for part in value)
        return list(dict.fromkeys(label for part in parts for label in _labels(part))) or [BLANK]
    return [f"{number:.15g}" if (number := _number(value)) is not None else as_text(value) or BLANK]


class CountedColumn:
    """Over the cards whose set has it. Values that differ only in letter case count as one."""

    def __init__(self, key: str, heading: str, cards: Sequence[Card]) -> None:
        self.key, self.heading = key, heading
        self.cards = [card for card in cards if key in card.values]
        spellings: dict[str, str] = {}
        self.labels = {
            card: list(dict.fromkeys(spellings.setdefault(each.casefold(), each) for each in _labels(card.values[key])))
            for card in self.cards
        }
        self.numbers = {card: number for card in self.cards if (number := _number(card.values[key])) is not None}
        self.is_numeric = 2 * len(self.numbers) > sum(own != [BLANK] for own in self.labels.values())
        counts: Counter[str] = Counter()
        for card, own in self.labels.items():
            counts.update(dict.fromkeys(own, card.copies))
        order = {self.labels[card][0]: number for card, number in self.numbers.items()} if self.is_numeric else {}
        self.counts = dict(
            sorted(counts.items(), key=lambda each: (each[0] == BLANK, order.get(each[0], math.inf), -each[1]))
        )

    @property
    def is_countable(self) -> bool:
        """Names, prose and pictures differ on nearly every card, and say nothing when counted."""
        values = [label for label in self.counts if label != BLANK]
        if self.is_numeric or not values:
            return self.is_numeric
        is_odd = any(len(each) > _LONGEST_VALUE or is_picture_name(each) or is_emoji(each) for each in values)
        designs = len({card.key for card in self.cards})
        return (
            not is_odd
            and not is_art_note(self.key)
            and len(values) <= MOST_VALUES
            and (len(values) < designs or designs < 9)
        )

    def mean(self, cards: Iterable[Card]) -> float | None:
        counted = [(self.numbers[card], card.copies) for card in cards if card in self.numbers]
        return sum(number * copies for number, copies in counted) / sum(n for _, n in counted) if counted else None

    def summary(self) -> dict[str, Any]:
        entry: dict[str, Any] = {"name": self.heading, "counts": self.counts}
        if self.is_numeric:
            every = sorted(number for card, number in self.numbers.items() for _ in range(card.copies))
            median = (every[len(every) // 2] + every[(len(every) - 1) // 2]) / 2
            left_out = sum(card.copies for card in self.cards) - len(every)
            entry |= {
                "mean": self.mean(self.cards),
                "median": median,
                "min": every[0],
                "max": every[-1],
                "not_numbers": left_out,
            }
        return entry


def columns_of(cards: Sequence[Card], sets: Mapping[str, CardSet], asked: Sequence[str]) -> list[CountedColumn]:
    own = [sets[name] for name in dict.fromkeys(card.set for card in cards)]
    special = {key for each in own for key in (each.name_key, each.id_key, each.copies_key)}
    headings = {key: heading for each in own for key, heading in each.headings.items()}
    found = [
        CountedColumn(key, heading, cards) for key, heading in headings.items() if key in asked or key not in special
    ]
    return [each for each in found if each.key in asked or each.is_countable]


def _cross_table(rows: CountedColumn, columns: CountedColumn) -> dict[str, Any]:
    counts = {label: dict.fromkeys(columns.counts, 0) for label in rows.counts}
    for card, own in rows.labels.items():
        for label in own:
            for other in columns.labels.get(card, ()):
                counts[label][other] += card.copies
    return {"rows": rows.heading, "columns": columns.heading, "counts": counts}


def describe_cards(cards: Sequence[Card], sets: Mapping[str, CardSet], by: Sequence[str]) -> dict[str, Any]:
    """The first of `by`, or else the first column of words, is crossed with the others."""
    columns = columns_of(cards, sets, by)
    chosen = [each for key in by for each in columns if each.key == key]
    varied = [each for each in columns if 1 < len(each.counts) <= MOST_VALUES]
    main = next(iter(chosen), None) or next((each for each in varied if not each.is_numeric), None)
    partners = chosen[1:] or [each for each in varied if each is not main and len(each.counts) <= 12][:_MOST_TABLES]
    averages = [
        {
            "by": main.heading,
            "name": each.heading,
            "means": {
                label: each.mean(card for card in main.cards if label in main.labels[card]) for label in main.counts
            },
        }
        for each in columns
        if main and each.is_numeric and each is not main
    ]
    return {
        "pieces": sum(card.copies for card in cards),
        "designs": len({card.key for card in cards}),
        "columns": [each.summary() for each in columns],
        "cross_tables": [_cross_table(main, each) for each in partners if main],
        "averages": averages,
    }
