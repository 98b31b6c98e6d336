import pikepdf
import pytest

from tests.rulebook.books import build
from tests.support.games import file_of
from tests.support.pdfs import page_sizes, page_texts, places_of


def booklet_of(pages, paper=None):
    """The cover shows an Owl, and page N says PageN. There are no headings, so there are no contents."""
    text = "\n\n{{ page_break() }}\n\n".join(f"Page{number}." for number in range(2, pages + 1))
    return file_of(build(text, paper=paper), "booklet")


def halves_of(path, pages):
    """The page on the left and on the right of each side, or 0 for a blank."""
    sides = []
    for side, (width, _) in enumerate(page_sizes(path)):
        sides.append([0, 0])
        for number in range(1, pages + 1):
            for left, *_ in places_of(path, f"Page{number}." if number > 1 else "Owl", side):
                sides[-1][left > width / 2] = number
    return sides


@pytest.mark.parametrize(("pages", "padded"), [(2, 4), (4, 4), (5, 8), (8, 8), (11, 12)])
def test_folded_sheets_read_in_order_and_end_in_blanks(pages, padded):
    sides = halves_of(booklet_of(pages), pages)
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    # Leafing inward shows a front's right half and then its back's left; leafing out again, the other halves.
    inward = [page for front, back in sheets for page in (front[1], back[0])]
    outward = [page for front, back in reversed(sheets) for page in (back[1], front[0])]
    assert inward + outward == [*range(1, pages + 1), *[0] * (padded - pages)]


@pytest.mark.parametrize(("paper", "size"), [("a4", (297, 210)), ("letter", (279.4, 215.9))])
def test_it_is_the_paper_turned_sideways_and_asks_to_flip_on_the_short_edge(paper, size):
    path = booklet_of(4, paper)
    assert page_sizes(path) == [pytest.approx(size, abs=0.1)] * 2
    with pikepdf.open(path) as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"


def test_it_is_set_afresh_with_page_numbers_of_its_own():
    result = build("# One\n" + "word " * 700 + "\n# Two\nEnd.")
    assert "Two 3" in page_texts(file_of(result, "rulebook"))[1]
    assert "Two 4" in page_texts(file_of(result, "booklet"))[1]
