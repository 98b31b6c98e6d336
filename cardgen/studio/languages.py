"""A game's strings beside their translations, with what is missing or stale."""

from collections.abc import Iterator

from cardgen.checks.translations import differences
from cardgen.core.diagnostics import Report, listed
from cardgen.project.effects import values_taken
from cardgen.project.model import Game
from cardgen.project.translations import StoredTranslation, TranslatableText, stored_entries, strings
from cardgen.studio.answers.texts import LanguageProgress, TextToTranslate, Translations
from cardgen.studio.own_words import OwnWord, own_words, translation_of
from cardgen.studio.rulebook_text import rulebook_names
from cardgen.studio.snapshot import Snapshot

# By the first part of a string's key: its group, and what one of them is.
_PHRASES = {
    "title": ("Titles", "The game"),
    "sets": ("Titles", "A set"),
    "decks": ("Titles", "A deck"),
    "boxes": ("Titles", "A box"),
    "words": ("Words", ""),
    "play": ("Words in play", ""),
}


def _state(string: TranslatableText, entry: StoredTranslation | None) -> tuple[str, str]:
    if not string.translation:
        return "missing" if string.required else "optional", ""
    if entry and string.is_stale(entry):
        return "stale", f"It was translated from “{entry.source}”."
    if found := differences(string.source, string.translation):
        return "differs", f"It {listed(found)}."
    return "done", ""


def _places(game: Game) -> dict[str, tuple[str, str]]:
    """The group and the label of each card's strings."""
    return {
        f"{card.key}/{key}": (game.text(f"sets.{name}", game.languages[0]), f"{card.name or card.id} · {heading}")
        for name, card_set in game.sets.items()
        for card in card_set.designs
        for key, heading in card_set.headings.items()
        if key in card_set.translatable
    }


def _values_in(game: Game, prefix: str, name: str) -> list[str]:
    """Those that an effect's sentence is filled with."""
    if prefix == "verbs" and name in game.vocabulary.verbs:
        return list(values_taken(game.vocabulary.verbs[name]))
    return ["sentence"] if prefix in ("conditions", "timings") else []


def _own_text(word: OwnWord, game: Game, lang: str) -> TextToTranslate:
    translation = translation_of(word, game, lang)
    prefix, _, name = word.key.partition(".cardgen_")
    return {
        "key": word.key,
        "group": word.group,
        "label": name.replace("_", " ") if prefix == "words" else "",
        "source": word.source,
        "translation": translation,
        "state": "done" if translation else "english" if word.is_english else "optional",
        "remark": "",
    }


def _texts(game: Game, lang: str) -> list[TextToTranslate]:
    """cardgen's own words come last. Those that the game has already are judged like its other texts."""
    own = {key: _own_text(word, game, lang) for key, word in own_words(game, lang).items()}
    texts = []
    for text in _game_texts(game, lang) if lang != game.languages[0] else ():
        if text["key"] in own:
            own[text["key"]]["state"], own[text["key"]]["remark"] = text["state"], text["remark"]
        else:
            texts.append(text)
    return [*texts, *own.values()]


def _game_texts(game: Game, lang: str) -> Iterator[TextToTranslate]:
    entries, places = stored_entries(game, lang, Report()), _places(game)
    for string in (string for string in strings(game, lang) if string.source):
        prefix, _, rest = string.key.partition(".")
        group, label = places.get(string.key) or _PHRASES.get(prefix, ("Effects", ""))
        state, remark = _state(string, entries.get(string.key))
        if state == "missing" and (values := _values_in(game, prefix, rest)):
            remark = f"Write {listed(f'`{{{{ {name} }}}}`' for name in values)} in your sentence, to print its value."
        yield {
            "key": string.key,
            "group": group,
            "label": label or rest,
            "source": string.source,
            "translation": string.translation,
            "state": state,
            "remark": remark,
        }


def translations_of(snapshot: Snapshot, asked: str) -> Translations:
    game, books = snapshot.game, rulebook_names(snapshot.game)
    source, *others = game.languages
    texts = {lang: _texts(game, lang) for lang in game.languages}
    if not texts[source]:
        del texts[source]
    languages: list[LanguageProgress] = [
        {
            "lang": lang,
            "total": len(own),
            "to_do": sum(text["state"] not in ("done", "optional", "english") for text in own),
            "lacks_rulebook": bool(books) and lang not in books,
        }
        for lang, own in texts.items()
    ]
    lang = asked if asked in texts else next(iter(others or texts), "")
    return {
        "version": snapshot.version,
        "source": source,
        "lang": lang,
        "languages": languages,
        "texts": texts.get(lang, []),
    }
