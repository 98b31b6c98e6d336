"""Which of a table's columns fills each place on a bundled design."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from cardgen.formats.columns import RULES
from cardgen.layout.column_roles import Column, columns_of, roles_of
from cardgen.project.model import CardSet

PLACES = {
    "name": "Name",
    "art": "Picture",
    "type": "Type",
    "text": "Rules text",
    "flavour": "Flavour text",
    "cost": "Cost",
    "attack": "Attack",
    "health": "Health",
    "value": "Points",
    "rank": "Rank or number",
    "suit": "Suit",
    "colour": "Colour",
}
DETAILS = "details"  # A line of small print, which takes any number of columns.
CELL = re.compile(r"\bcard\.(\w+)")
# A number under another heading gets no such place, since a guess would print it as something that it is not.
_NUMBERS = {
    "cost": {"cost", "price", "mana", "coût", "kosten", "coste", "コスト", "費用", "费用"},
    "attack": {"attack", "atk", "power", "strength", "攻撃", "攻撃力", "攻擊", "攻击"},
    "health": {"health", "hp", "life", "toughness", "体力", "生命"},
    "value": {"value", "points", "vp", "score", "victory", "得点"},
    "rank": {"rank", "number", "numeral"},
}
_FLAVOUR = {"flavour", "flavor", "quote"}
_ASIDES = {"note", "notes", "comment", "comments", "brief"}


def id_of(column: Column) -> str:
    return "/".join(column.path)


def _guesses(card_set: CardSet, columns: Sequence[Column]) -> dict[str, Column]:
    roles = roles_of(card_set)
    found = {column.key: column for column in columns if column.path[1:] == () and column.key in PLACES}

    def take(place: str, candidates: Sequence[Column | None]) -> None:
        taken = {column.path for column in found.values()}
        free = [column for column in candidates if column and column.path not in taken]
        if free and place not in card_set.headings:
            found[place] = free[0]

    take("name", [roles.title or roles.centrepiece])
    take("type", [roles.kind])
    take("colour", [roles.colour])
    take("art", roles.pictures)
    for place, words in _NUMBERS.items():
        take(place, [column for column in roles.badges if words & {*column.key.split("_")}])
    take("flavour", [column for column in (*roles.traits, *roles.prose) if _FLAVOUR & {*column.key.split("_")}])
    take("text", [column for column in (*roles.prose, *roles.traits) if {*RULES} & {*column.key.split("_")}])
    if "text" not in found:
        prose = [column for column in roles.prose if not _ASIDES & {*column.key.split("_")}]
        take("text", sorted(prose, key=lambda column: column.breadth, reverse=True))
    return found


class Filling(NamedTuple):
    """`spare` has the columns that fill no place. Of those, `details` are in the small print."""

    places: dict[str, Column | None]
    spare: list[Column]
    details: list[Column]
    has_details: bool

    @property
    def left_out(self) -> list[Column]:
        return [column for column in self.spare if column not in self.details]

    def expressions(self, headings: Collection[str], colour_words: Column | None) -> dict[str, str]:
        """What is to be read in place of each `card.NAME` that would otherwise read the wrong cell."""
        wanted = {place: column.expression for place, column in self.places.items() if column}
        if colour_words:
            wanted["colour"] = f"({colour_words.expression} and ({colour_words.expression} | tint))"
        if self.details:
            wanted[DETAILS] = f"([{', '.join(map(_detail, self.details))}] | select | join(' · '))"
        blanked = {place: "''" for place in (*self.places, DETAILS) if place in headings}
        return {place: own for place, own in (blanked | wanted).items() if own != f"card.{place}"}


def _detail(column: Column) -> str:
    label = f"{column.label} " if column.label and column.key != DETAILS else ""
    return f"({label!r} ~ {column.expression} if {column.expression} != '' else '')"


def filling_of(
    card_set: CardSet, names: Collection[str], chosen: Mapping[str, str], details: Mapping[str, bool]
) -> Filling:
    """`names` are the design's places. The designer's choices, by the columns' ids, win over the guesses."""
    columns = columns_of(card_set)
    by_id = {id_of(column): column for column in columns}
    guessed = {place: id_of(column) for place, column in _guesses(card_set, columns).items()}
    guessed = {place: column for place, column in guessed.items() if column not in chosen.values()}
    ids = {place: (guessed | dict(chosen)).get(place) for place in PLACES if place in names}
    places = {place: by_id.get(column or "") for place, column in ids.items()}
    # A column that is blank so far keeps its place, for the day when it is filled in.
    places |= {
        place: Column(card_set.headings[place], (place,), frozenset())
        for place, column in ids.items()
        if column in (None, place) and place in card_set.headings and place not in by_id
    }
    spare = [column for column in columns if column not in places.values()]

    def suits_details(column: Column) -> bool:
        is_unprintable = column.is_picture or column.key in (card_set.id_key, "colour", "color")
        return column.is_brief and not is_unprintable and not column.key.startswith("art_")

    usual = [column for column in spare if suits_details(column)][:3]
    in_details = [column for column in spare if details.get(id_of(column), column in usual)]
    return Filling(places, spare, in_details if DETAILS in names else [], DETAILS in names)
