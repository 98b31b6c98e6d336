"""Games whose cards name their own sides, so that a PDF shows where each landed."""

import cardgen
from tests.support.games import file_of, layout_of, make_game


def side(letter, size=(63, 88), fill="white"):
    """The mark's ink is centred on the card, whichever way up it is."""
    frame = {"shape": "rect", "fill": fill}
    mark = {"text": f"{letter}{{{{ card.id }}}}{letter}", "align": "center", "valign": "middle"}
    return layout_of(size, frame=frame, mark=mark)


def numbered(count, start=0):
    return "id\n" + "".join(f"c{number:02}\n" for number in range(start, start + count))


def sheets(count, size=(63, 88), with_backs=True, fill="white", **options):
    game = make_game(numbered(count), side("H", size, fill), side("N", size, fill) if with_backs else None)
    return file_of(cardgen.build(game, **options))
