"""game.yaml, as the Game and Rules tabs show it."""

from typing import TypedDict

from cardgen.formats.editing.spelling import Plain


class SettingForm(TypedDict):
    """How one key is edited.

    Its `kind` is text, number, length, flag, choice, numbers (one or several), free, or one of these: a record has
    `fields`, while a list, named entries and a translated text have an `item`. A record may be written as just its
    `short` field, and what `may_be_file` may be the name of a file that holds it. `refers` and `keys_refer` have the
    kinds of name that its value and its entries' names must be.
    """

    name: str
    kind: str
    description: str
    default: str
    is_required: bool
    choices: list[str]
    fields: "list[SettingForm]"
    item: "SettingForm | None"
    short: str
    may_be_file: bool
    refers: list[str]
    keys_refer: list[str]


class NamedThing(TypedDict):
    name: str
    title: str


class CardName(TypedDict):
    """`called` is the shortest name that no other card of the game has."""

    key: str
    id: str
    called: str
    title: str


class SetColumn(TypedDict):
    key: str
    heading: str
    expression: str
    is_number: bool
    values: list[str]


class SetOverview(TypedDict):
    """`kind` is also `dice`. `other_sheets` are those of its workbook that no set reads. `outline` is an SVG path."""

    name: str
    title: str
    kind: str
    file: str
    is_workbook: bool
    other_sheets: list[str]
    picture: str
    size: list[float]
    outline: str
    pieces: int
    cards: list[CardName]
    columns: list[SetColumn]


class GameSettings(TypedDict):
    """`values` is game.yaml with every key in its full form. `decks` has each deck's copies, by card."""

    version: int
    values: dict[str, Plain]
    names: dict[str, list[NamedThing]]
    colours: dict[str, str]
    sets: list[SetOverview]
    decks: dict[str, dict[str, int]]
