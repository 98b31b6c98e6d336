"""The fonts that a text can have, each set in its own letters."""

from cardgen.core.geometry import Box
from cardgen.core.names import fold
from cardgen.frames import Page
from cardgen.studio.answers.library import FontTile
from cardgen.studio.pictures import Pages
from cardgen.studio.snapshot import Snapshot
from cardgen.typeset.lines import fit
from cardgen.typeset.markup import StyledSpan
from cardgen.typeset.placing import place
from cardgen.typeset.shaping import Shaper
from cardgen.typeset.text_units import Style

FONTS = {
    "sans": ("Noto Sans", "Plain, for any text"),
    "alegreya": ("Alegreya", "A storybook face, for rules text"),
    "crimson": ("Crimson Pro", "A classic book face, for rules text"),
    "bitter": ("Bitter", "Sturdy, for small rules text"),
    "fredoka": ("Fredoka", "Round and friendly, for any text"),
    "condensed": ("Barlow Condensed", "Narrow, for titles and numbers"),
    "oswald": ("Oswald", "A headline face, for titles"),
    "cinzel": ("Cinzel", "Carved capitals, for titles"),
    "pirata": ("Pirata One", "Blackletter, for titles"),
    "orbitron": ("Orbitron", "Science fiction, for titles"),
    "bangers": ("Bangers", "A comic's shout, for titles"),
    "caveat": ("Caveat", "Handwriting"),
}
_WIDTH, _HEIGHT, _SIZE = 200, 30, 19


def font_tiles(snapshot: Snapshot, pages: Pages) -> list[FontTile]:
    shaper = Shaper(snapshot.game.languages[0], snapshot.layouts.fonts)
    own = {fold(name): (str(name), "This game's own") for name in snapshot.game.spec.fonts}
    tiles: list[FontTile] = []
    for name, (title, about) in (own | FONTS | own).items():
        units = shaper.units([StyledSpan(f"{title[:24]} 123")], Style(font=name))
        block = fit(units, _WIDTH - 8, _HEIGHT, _SIZE, 6, 1.2)
        page = Page(_WIDTH, _HEIGHT, tuple(place(block, Box(4, 0, _WIDTH - 8, _HEIGHT), "start", "middle")))
        tiles.append({"name": name, "title": title, "about": about, "picture": pages.add(page)})
    return tiles
