"""What every template of a game can see, in one language."""

import re
from functools import partial

from cardgen.core.diagnostics import InputError, suggest
from cardgen.core.names import fold
from cardgen.formats.nodes import span_of
from cardgen.project.builtin_words import phrase
from cardgen.project.effects import Sentences, tags_of
from cardgen.project.model import Game
from cardgen.templates.records import Record


def own_word(game: Game, lang: str, key: str, **values: object) -> str:
    """One of the words that cardgen itself prints, unless the game has its own for it. `values` fill its {gaps}."""
    word = game.text(f"words.cardgen_{key}", lang) if f"words.cardgen_{key}" in game.phrases else phrase(key, lang)
    return re.sub(r"\{(\w+)\}", lambda gap: str(values.get(gap[1], gap[0])), word)


def version_words(game: Game, lang: str) -> str:
    """Such as `version 0.3`. Empty for a game that has no version."""
    return own_word(game, lang, "version", version=game.spec.version) if game.spec.version else ""


def game_context(game: Game, lang: str) -> dict[str, object]:
    words = Record.of(game.texts("words.", lang), "`words`")
    sentences = Sentences(
        game.vocabulary, lambda key: (game.text(key, lang), game.phrases[key].span), words=words, variants=game.variants
    )
    decks = {
        name: Record.of({**deck.fields, "name": name, "title": game.text(f"decks.{name}", lang)}, "the deck")
        for name, deck in game.decks.items()
    }
    about = {"name": game.name, "title": game.text("title", lang), "version": game.spec.version or ""}
    return {
        "game": Record(about, "the game"),
        "lang": lang,
        "variants": game.variants,
        "words": words,
        "decks": Record.of(decks, "`decks`"),
        "describe": sentences.describe,
        "tags": partial(tags_of, vocabulary=game.vocabulary),
    }


def keywords_of(game: Game, lang: str) -> tuple[tuple[str, str], ...]:
    """Each word with its style. A language with no list of its own takes the first's, as its missing texts do."""
    found = []
    for style, words in game.spec.keywords.items():
        if fold(style) not in map(fold, game.spec.styles):
            hint = "define it under `styles:` in game.yaml; " + suggest(style, game.spec.styles)
            raise InputError("unknown-style", f"the keywords' style `{style}` does not exist", hint, span_of(style))
        lists = {tag.lower(): own for tag, own in words.items()} if isinstance(words, dict) else {lang.lower(): words}
        own = lists.get(lang.lower()) or lists.get(game.languages[0].lower(), [])
        found += [(word.strip(), fold(style)) for word in own if word.strip()]
    return tuple(found)
