"""The bundled designs, in the order of the gallery."""

from typing import NamedTuple


class About(NamedTuple):
    title: str
    about: str
    back: str


def _with_back(name: str, title: str, about: str) -> tuple[str, About]:
    return f"designs/{name}", About(title, about, f"designs/{name}-back")


FACES = dict(
    [
        _with_back("trading", "Trading card", "A framed picture, a cost and two stats"),
        _with_back("full-art", "Full art", "The picture fills the card"),
        _with_back("deck-builder", "Deck-builder", "A price, a large effect and points"),
        _with_back("event", "Event", "A headline and its story, on a wide card"),
        _with_back("party", "Party word", "One big word or question"),
        _with_back("tarot", "Tarot", "Tall, in midnight and gold"),
        _with_back("classic", "Playing card", "Ranks, suits and pips"),
        _with_back("tile", "Square tile", "For a map or a tableau"),
        _with_back("sci-fi", "Science fiction", "Glowing lines on black"),
        _with_back("comic", "Comic", "A shouted title and thick ink"),
        _with_back("light-ink", "Light on ink", "Fine lines, for a home printer"),
        _with_back("blank", "Blank", "To write on, or to start from"),
        ("creature-card", About("Plain creature", "Flat colours and two stats", "card-back")),
        ("text-card", About("Plain text", "Only words", "card-back")),
        ("playing-card", About("Plain playing card", "One large sign of the suit", "card-back")),
        ("token", About("Token", "A round counter", "card-back")),
    ]
)
BACKS = {about.back: about for about in FACES.values()} | {"card-back": About("Plain", "A star and the title", "")}
DESIGNS = {"face": list(FACES), "back": list(BACKS)}
