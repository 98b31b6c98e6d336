"""One card, built and then measured in millimetres from its own top left."""

from itertools import count

import cardgen
from tests.support.games import layout_of, make_game, passed, write
from tests.support.pdfs import page_texts, picture_of, places_of
from tests.support.pictures import area_of

_numbers = count()
LEFT, TOP = 15, 15
# A page that holds one 63 × 88 card, 15 mm from each edge.
PRINT = {"paper": [93, 118], "margin": 0}


def build(elements, cell="", *, layout=None, draft=False, **top):
    """The elements see `cell` as `card.text`."""
    folder = make_game(
        "", {**layout_of(**elements), **(layout or {})}, units={"cards": "units.yaml"}, print=PRINT, **top
    )
    write(folder / "units.yaml", {"cards": [{"id": "one", "text": cell}]})
    return cardgen.build(folder, draft=draft)


def text_box(box=(5, 5, 53, 78), **settings):
    return {"words": {"text": "{{ card.text }}", "box": list(box), **settings}}


def _from_card(box):
    return box[0] - LEFT, box[1] - TOP, box[2] - LEFT, box[3] - TOP


class Card:
    def __init__(self, *arguments, **options):
        self.result = build(*arguments, **options)
        built = passed(self.result).files[0].path
        self.path = built.rename(built.with_stem(f"card{next(_numbers)}"))  # The next build would replace it.
        *self.lines, _footer = page_texts(self.path)[0].split("\n")
        self.text = " ".join(" ".join(self.lines).split())
        self.picture = picture_of(self.path)

    def place(self, text):
        return _from_card(places_of(self.path, text)[0])

    def colour_at(self, x, y):
        return self.picture.getpixel((round((LEFT + x) * 10), round((TOP + y) * 10)))

    def area(self, colour, slack=12):
        pixels = area_of(self.picture, colour, slack)
        return pixels and _from_card([side / 10 for side in pixels])
