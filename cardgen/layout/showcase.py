"""What boxes, leaflets and sell sheets show of a whole game."""

from collections import Counter
from collections.abc import Sequence

from cardgen.core.colours import Colour, colour_for, parse_colour
from cardgen.core.diagnostics import InputError
from cardgen.core.names import fold
from cardgen.core.units import Size
from cardgen.formats.nodes import span_of
from cardgen.frames import Face
from cardgen.layout.renderer import Renderer
from cardgen.layout.shown_pieces import sample
from cardgen.project.context import own_word, version_words
from cardgen.project.lookup import CardIndex
from cardgen.project.model import Card, Game
from cardgen.project.spec import RulebookSpec
from cardgen.templates.records import Record

_FEATURED = 5


def game_colour(game: Game, chosen: str | None = None) -> Colour:
    """Unless one is chosen, the rulebook's, or else a deep one from the palette."""
    palette: dict[str, Colour] = {}
    for name, typed in game.spec.palette.items():
        palette[fold(name)] = parse_colour(typed, palette)
    book = game.spec.rulebook.color if isinstance(game.spec.rulebook, RulebookSpec) else None
    if typed_colour := chosen or (book if span_of(book) else None):
        return parse_colour(typed_colour, palette)
    deep = (colour for colour in palette.values() if 0.12 < colour.lightness < 0.5 and colour.alpha == 1)
    return next(deep, None) or colour_for(game.text("title", game.languages[0]))


def _featured(game: Game, lang: str, cards: Sequence[Card]) -> list[str]:
    """The keys of the cards that the designer chose or, failing that, of some from the largest set of cards."""
    book, held = game.spec.rulebook, {card.key for card in cards}
    names = game.spec.publish.cards or (book.cover_cards if isinstance(book, RulebookSpec) else [])
    index, chosen = CardIndex(game.sets.values() if names else ()), []
    for name in names:
        try:
            chosen.append(index.one(name, lang).key)
        except InputError as fault:
            if game.spec.publish.cards:  # The rulebook reports the faults of its own cover.
                raise InputError(fault.code, fault.message, fault.hint, span_of(name)) from fault
    if chosen := [key for key in chosen if key in held]:
        return chosen
    designs = Counter(name for name, _ in {(card.set, card.id) for card in cards})

    def rank(name: str) -> tuple[bool, int]:
        return game.sets[name].spec.kind in (None, "cards") and not game.sets[name].spec.dice, designs[name]

    best = max(dict.fromkeys(card.set for card in cards), key=rank, default="")
    return [card.key for card in sample((card for card in cards if card.set == best), _FEATURED)]


def _players(game: Game, lang: str) -> str:
    if "words.players" in game.phrases:
        return game.text("words.players", lang)
    counts = sorted(set(game.spec.play.players))
    if not counts:
        return ""
    is_a_range = counts == list(range(counts[0], counts[-1] + 1)) and len(counts) > 1
    typed = f"{counts[0]}–{counts[-1]}" if is_a_range else ", ".join(map(str, counts))
    return own_word(game, lang, "one_player" if counts == [1] else "players", n=typed)


def showcase_values(game: Game, lang: str, cards: Sequence[Card], has_rulebook: bool) -> dict[str, object]:
    """What the layouts of a box or a sell sheet see as `card`, given the pieces that they are about."""
    counts: Counter[str] = Counter()
    for card in cards:
        counts[card.set] += card.copies
    sets, lines = [], Counter[tuple[str, str]]()
    for name, copies in counts.items():
        spec, title = game.sets[name].spec, game.text(f"sets.{name}", lang)
        number = copies // 6 if spec.dice else copies
        lines["count_of" if spec.dice else "box_contents", title] += number
        sets.append(Record({"name": name, "title": title, "count": number}, "the set"))
    listed = [own_word(game, lang, word, n=number, name=title) for (word, title), number in lines.items()]
    facts = [_players(game, lang), *(game.texts("words.", lang).get(key, "") for key in ("time", "age"))]
    return {
        "color": game_colour(game).typed,
        "pieces": sum(counts.values()),
        "contents": "\n".join(listed + [own_word(game, lang, "rulebook")] * has_rulebook),
        "contents_title": own_word(game, lang, "in_the_game"),
        "sets": tuple(sets),
        "cards": "\n".join(_featured(game, lang, cards)),
        "facts": tuple(filter(None, facts)),
        "version": version_words(game, lang),
    }


def showcase_face(renderer: Renderer, named: str, usual_size: Size) -> Face:
    """A layout about the whole game. It takes `usual_size` unless it has a size of its own."""
    game, lang = renderer.game, renderer.lang
    values = showcase_values(game, lang, [card for card in game.cards() if card.copies], bool(game.spec.rulebook))
    values["subtitle"] = own_word(game, lang, "print_and_play")
    layout = renderer.layouts.compile(named, {key: key for key in values}, renderer.report)
    context = {**renderer.context, "card": Record(values, "the game"), "deck": renderer.deck("")}
    return renderer.face(layout, layout.size or usual_size, "rect", context, None)
