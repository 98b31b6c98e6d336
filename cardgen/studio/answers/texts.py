"""The rulebook's text, the strings to translate, and a card's effects in words."""

from typing import TypedDict


class RulebookText(TypedDict):
    """`file` is blank if this language has no rulebook. `original` is the first language's text, for a translation."""

    version: int
    lang: str
    file: str
    text: str
    is_own: bool
    original: str | None


class TextToTranslate(TypedDict):
    """Its `state` is missing, optional, stale, differs, done, or english for a word of cardgen's own.

    `remark` says why, if it is stale or differs.
    """

    key: str
    group: str
    label: str
    source: str
    translation: str
    state: str
    remark: str


class LanguageProgress(TypedDict):
    lang: str
    total: int
    to_do: int
    lacks_rulebook: bool


class Translations(TypedDict):
    """`texts` are those of `lang`, which is blank while there is nothing to translate."""

    version: int
    source: str
    lang: str
    languages: list[LanguageProgress]
    texts: list[TextToTranslate]


class EffectValue(TypedDict):
    """Each choice is a value and its words. With none, it is a whole number."""

    name: str
    is_optional: bool
    choices: list[list[str]]


class VerbOffer(TypedDict):
    name: str
    takes: list[EffectValue]


class EffectsCell(TypedDict):
    """`text` is the shortest way to type the effects.

    `problem` says why the cell's text cannot be read, if it cannot. Any verb takes the `modifiers`.
    """

    effects: list[dict[str, str]]
    text: str
    sentence: str
    problem: str
    verbs: list[VerbOffer]
    modifiers: list[EffectValue]
