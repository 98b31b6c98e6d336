"""Which keys of game.yaml name other things in the game. The forms offer those names, and a new name is followed."""

from collections.abc import Sequence

from cardgen.formats.editing.tree import Step

_PANELS = ("front", "back", "left", "right", "top", "bottom")
# In a path, * stands for any name.
IN_VALUES = {
    "sets.*.layout": ["layout"],
    "sets.*.back": ["layout"],
    "decks.from": ["set"],
    "boxes.*.holds": ["set", "deck", "rulebook"],
    "boxes.*.color": ["colour"],
    **{f"boxes.*.{panel}": ["layout"] for panel in _PANELS},
    "variants.*.includes": ["variant"],
    "palette.*": ["colour"],
    "rulebook.color": ["colour"],
    "rulebook.text_color": ["colour"],
    "rulebook.background": ["colour"],
    "rulebook.cover": ["layout"],
    "rulebook.cover_cards": ["card"],
    "rulebook.font": ["font"],
    "rulebook.heading_font": ["font"],
    "publish.cards": ["card"],
    "publish.picture": ["layout"],
    "publish.sell_sheet": ["layout"],
    "play.zones.*.lies_on": ["set"],
    "play.zones.*.refill_from": ["zone"],
    "play.unplayed": ["set", "column"],
    "effects.common": ["common verb"],
    "effects.verbs.*.when": ["timing"],
}
IN_KEYS = {
    "variants.*.sets": ["set"],
    "variants.*.words": ["word"],
    "keywords": ["style"],
    "play.words": ["zone", "counter"],
    "sets.*.expect.by.deck": ["deck"],
    "variants.*.sets.*.expect.by.deck": ["deck"],
}
# Where each kind of thing gets its name.
DEFINED_IN = {
    "sets": "set",
    "decks.lists": "deck",
    "boxes": "box",
    "variants": "variant",
    "palette": "colour",
    "styles": "style",
    "fonts": "font",
    "words": "word",
    "play.zones": "zone",
    "play.counters": "counter",
    "play.define": "definition",
}


def fits(pattern: str, path: Sequence[Step]) -> bool:
    parts = pattern.split(".")
    return len(parts) == len(path) and all(part in ("*", step) for part, step in zip(parts, path, strict=True))


def kinds_at(table: dict[str, list[str]], path: Sequence[Step]) -> list[str]:
    return next((kinds for pattern, kinds in table.items() if fits(pattern, path)), [])
