"""Who made the library's drawings. A copy in a game says where it is from, so a build never opens the library."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple


class Credit(NamedTuple):
    """`part` is the key of cardgen's own word for what the source supplies."""

    source: str
    part: str
    artists: str
    licence: str
    licence_address: str

    @property
    def short(self) -> str:
        return f"{self.source} ({self.licence})"

    @property
    def in_full(self) -> str:
        return f"Drawings from {self.source}, by {self.artists}. Licence: {self.licence}, {self.licence_address}"


ICONS = Credit(
    "game-icons.net",
    "icons",
    "Lorc, Delapouite, John Colburn, Felbrigg, John Redman, Carl Olsen, Sbed, PriorBlue, Willdabeast, Viscious Speed, "
    "Lord Berandas, Irongamer, HeavenlyDog, Lucas, Faithtoken, Skoll, Andy Meneely, Cathelineau, Kier Heyl, "
    "Aussiesim, Sparker, Zeromancer, Rihlsul, Quoting, Guard13007, DarkZaitzev, SpencerDub, GeneralAce135, Zajkonur, "
    "Catsu, Starseeker, Pepijn Poolman, Pierre Leducq, Caro Asercion and SeregaCthtuf",
    "CC BY 3.0",
    "creativecommons.org/licenses/by/3.0",
)
COLOUR_DRAWINGS = Credit(
    "Fluent Emoji", "drawings", "Microsoft Corporation", "MIT", "github.com/microsoft/fluentui-emoji"
)
_BY_SOURCE = {credit.source.encode(): credit for credit in (ICONS, COLOUR_DRAWINGS)}
_LABEL = re.compile(rb'data-library="([^"]+)"(?:\s+data-scene="(\w+)")?')
_LABEL_BYTES = 2048


class Label(NamedTuple):
    """What a copy of a library drawing says of itself. `scene` is what suits it as stand-in art."""

    credit: Credit
    scene: str


def labelled(svg: str, label: Label) -> str:
    start, _, rest = svg.partition(">")
    attributes = f'data-library="{label.credit.source}" data-scene="{label.scene}"'
    return f"{start} {attributes}>\n<!-- {label.credit.in_full} -->\n{rest}"


def label_of(path: Path) -> Label | None:
    if path.suffix.lower() != ".svg":
        return None
    with path.open("rb") as file:
        found = _LABEL.search(file.read(_LABEL_BYTES))
    if not found or found[1] not in _BY_SOURCE:
        return None
    return Label(_BY_SOURCE[found[1]], (found[2] or b"").decode())


def credits_text(credits: Iterable[Credit]) -> str:
    return "".join(f"{credit.in_full}\n" for credit in sorted(credits))
