"""The first page of a bundle's PDF, which tells a player what to print, on what, and what else they need."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.units import Size, mm
from cardgen.frames import Page
from cardgen.layout.edition import Edition
from cardgen.reports.leaflet import Leaflet

_STOCK = {"stickers": "stock_labels", "tokens": "stock_mounted", "boards": "stock_mounted"}
_MOST_NAMED, _FEW_ROWS = 12, 6


class PageRange(NamedTuple):
    """Pages that are printed alike. `kind` is that of a set, or `boxes`, `stickers` or `nets`."""

    kind: str
    contents: Sequence[str]
    backs: str
    pages: int

    @property
    def is_two_sided(self) -> bool:
        return self.backs.startswith("duplex")

    @property
    def sheets(self) -> int:
        return self.pages // 2 if self.is_two_sided else self.pages


def _rows(leaflet: Leaflet, ranges: Sequence[PageRange], first_page: int) -> list[list[str]]:
    rows = []
    for part in ranges:
        last = first_page + part.pages - 1
        contents = ", ".join(part.contents[:_MOST_NAMED]) + (" …" if part.contents[_MOST_NAMED:] else "")
        sides = leaflet.word(part.backs.replace("-", "_"))
        rows.append(
            [
                f"{first_page}–{last}" if last > first_page else str(last),
                f"{leaflet.word(part.kind)}\n{contents}",
                f"{leaflet.word('none')}\n{sides}" if part.backs == "fold" else sides,
                leaflet.word(_STOCK.get(part.kind, "stock_card")),
                str(part.sheets),
            ]
        )
        first_page = last + 1
    return [*rows, ["", leaflet.word("in_all"), "", "", str(sum(part.sheets for part in ranges))]]


def _needs(leaflet: Leaflet, edition: Edition, ranges: Sequence[PageRange]) -> list[str]:
    game, word = edition.game, leaflet.word
    needs = [word("need_scissors")]
    if any(part.kind not in ("cards", "tokens", "stickers") or part.backs == "fold" for part in ranges):
        needs.append(word("need_glue"))
    dice: Counter[tuple[str, str]] = Counter()
    for die in (die for die in edition.dice().values() if die.stickers):
        dice["need_dice_or_nets" if die.nets else "need_dice", mm(die.faces[0].face.width)] += die.copies
    needs += (word(key, n=count, size=size) for (key, size), count in dice.items())
    return needs + game.texts("words.", edition.lang).get("you_need", "").splitlines()


def _guide(
    edition: Edition, paper: Size, manner: str, ranges: Sequence[PageRange], first_page: int, has_book: bool
) -> Leaflet:
    leaflet = Leaflet(edition.renderer, paper, manner, 11 if len(ranges) <= _FEW_ROWS else 9)
    word = leaflet.word
    leaflet.heading(word("what_to_print"))
    leaflet.paragraph(word("print_help"))
    headings = [word(key) for key in ("pages", "component", "sides", "stock", "sheets")]
    leaflet.table(headings, _rows(leaflet, ranges, first_page), ("left", "left", "left", "left", "right"))
    if any(part.is_two_sided for part in ranges):
        leaflet.paragraph(word("two_sided_help"))
    if has_book:
        leaflet.paragraph(word("rulebook_help"))
    leaflet.heading(word("you_need"))
    leaflet.bullets([need for need in _needs(leaflet, edition, ranges) if need.strip()])
    return leaflet


def guide_pages(edition: Edition, paper: Size, manner: str, ranges: Sequence[PageRange], has_book: bool) -> list[Page]:
    """If there are backs, the pages are even in number, so that each front is an odd page."""
    step = 2 if any(part.is_two_sided for part in ranges) else 1
    count = step
    while True:
        leaflet = _guide(edition, paper, manner, ranges, count + 1, has_book)
        if len(pages := leaflet.pages()) <= count:
            return pages + [leaflet.blank_page(leaflet.word("blank_page"))] * (count - len(pages))
        count += step
