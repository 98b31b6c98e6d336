"""A rulebook → a digest of each of its sections, by which a later version tells which of them changed."""

from collections.abc import Iterable, Iterator

from cardgen.core.names import digest
from cardgen.core.units import parse_paper
from cardgen.frames import Face, Group, Image, Item, TextRun
from cardgen.frames.fingerprints import Fingerprints
from cardgen.rulebook.book import Book
from cardgen.rulebook.strips import Heading


def _content(items: Iterable[Item]) -> Iterator[str]:
    """The pieces that a figure shows are left out, since patch notes list their changes apart."""
    for item in items:
        if isinstance(item, TextRun):
            yield "".join(item.text.split())
        elif isinstance(item, Image):
            yield item.picture.digest
        elif isinstance(item, Group) and not isinstance(item.role, Face):
            yield from [Fingerprints().of(item.items)] if item.shared else _content(item.items)


def section_digests(book: Book) -> dict[str, str]:
    """By each section's headings, such as `Playing › Scoring`. What comes before the first has the game's title."""
    texts: dict[str, list[str]] = {}
    trail: list[Heading] = []
    name = book.title
    for strip in book.strips(parse_paper("a4")):
        if heading := strip.heading:
            trail = [*(above for above in trail if above.level < heading.level), heading]
            name = " › ".join(step.text for step in trail)
        texts.setdefault(name, []).extend(_content(strip.items))
    return {name: digest("".join(parts), 16) for name, parts in texts.items()}
