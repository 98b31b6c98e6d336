"""What boxes, leaflets and sell sheets show of a whole game."""

from cardgen.core.colours import Colour, colour_for, parse_colour
from cardgen.core.names import fold
from cardgen.formats.nodes import span_of
from cardgen.project.model import Game
from cardgen.project.spec import RulebookSpec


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
