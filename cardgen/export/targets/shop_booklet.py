"""A game's rulebook → the pages of the shop's booklet that is nearest in size."""

import math
from typing import NamedTuple

from cardgen.core.diagnostics import Report
from cardgen.core.units import parse_paper
from cardgen.export.targets.presets import Preset
from cardgen.frames import Face
from cardgen.layout.edition import Edition
from cardgen.project.spec import RULEBOOK
from cardgen.sheets.single_pages import PagePlacement


class ShopBooklet(NamedTuple):
    placement: PagePlacement
    pages: list[Face]


def shop_booklet(edition: Edition, preset: Preset) -> ShopBooklet | None:
    """The text is set anew at the shop's size. A booklet in which it does not fit is passed over."""
    from cardgen.rulebook.book import Book, spec_of

    wanted = spec_of(edition.renderer).size or parse_paper("a5")
    booklets = [(str(name), product) for name, product in preset.products.items() if product.kind == RULEBOOK]
    too_small = 0.0
    for name, product in sorted(booklets, key=lambda entry: math.dist(entry[1].size, wanted)):
        if math.prod(product.size) <= too_small:
            continue
        pages = Book(edition.renderer, trial := Report()).pages(product.size, is_booklet=True)
        if trial.errors or len(pages) > (product.pages or len(pages)):
            too_small = math.prod(product.size)
            continue
        edition.report.extend(trial)
        faces = [Face(*product.size, "rect", page.items) for page in pages]
        blanks = [Face(*product.size, "rect", ())] * (-len(faces) % 4)
        placement = PagePlacement(product.size, product.page(preset.dpi, preset.bleed), name)
        return ShopBooklet(placement, faces + blanks)
    return None
