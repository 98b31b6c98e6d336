"""The parts that the Rules tab's sentences are put together from."""

from typing import TypedDict


class StepKey(TypedDict):
    """`clause` is its part of the sentence, with `{}` for its value. `holds` is as in the rules' vocabulary."""

    name: str
    holds: str
    clause: str
    is_needed: bool
    words: list[str]
    is_for_each: bool


class StepOffer(TypedDict):
    """`in_setup` has the keys that it may have in the set-up, and is empty if it cannot stand there."""

    name: str
    keys: list[StepKey]
    in_setup: list[str]


class Term(TypedDict):
    """An expression to choose from a list. It `needs` a name that an earlier step gives, such as `card`.

    It `holds` a number, a word, a zone, a counter, cards, players or a condition.
    """

    source: str
    words: str
    holds: str
    group: str
    needs: str
    fits_setup: bool


class ExpressionInWords(TypedDict):
    value: str
    condition: str


class RulesOffer(TypedDict):
    """`words` has the expressions that the game has now. `sentences` are the whole rules, numbered, by part."""

    kinds: list[StepOffer]
    terms: list[Term]
    words: dict[str, ExpressionInWords]
    verbs: dict[str, list[StepKey]]
    sentences: dict[str, list[str]]
