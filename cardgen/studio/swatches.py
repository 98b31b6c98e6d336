"""A colour for each value of a column, kept in the layout's palette."""

from collections.abc import Mapping

from cardgen.core.colours import Colour, colour_for
from cardgen.core.names import fold
from cardgen.project.model import CardSet
from cardgen.studio.answers.design import Swatch
from cardgen.templates.records import as_text

# Deep enough for white type. The first ones differ most from each other.
DISTINCT = (
    *("#1f5fa8", "#b3362b", "#2c7a3f", "#7a3f9d", "#8a6a00", "#4a5560", "#0b7a80", "#b8307c"),
    *("#5c3a1e", "#1c2a66", "#b85410", "#5c6e12", "#6e1430", "#0f4536", "#5b57d1", "#22252e"),
)


def swatches_of(card_set: CardSet, key: str, palette: Mapping[str, Colour]) -> list[Swatch]:
    """There are none for a column with more values than colours. A value without its own has that of `tint`."""
    values: dict[str, str] = {}
    for card in card_set.designs:
        if text := as_text(card.values[key]):
            values.setdefault(fold(f"{key} {text}"), text)
        if len(values) > len(DISTINCT):
            return []
    return [
        {"value": text, "name": name, "hex": palette.get(name, colour_for(text)).hex} for name, text in values.items()
    ]
