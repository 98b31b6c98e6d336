"""A small game with a rulebook, and readers for what only a book's PDF has."""

from contextlib import closing

import pikepdf
import pypdfium2

import cardgen
from tests.support.games import file_of, layout_of, make_game, write
from tests.support.pdfs import MM, page_texts

CARDS = "id,name,cost,copies\nu1,Owl,3,2\nu2,Fox,1,5\n"
LAYOUT = layout_of(
    title={"text": "{{ card.name }}", "box": [5, 5, 30, 10], "font_size": 12},
    cost={"text": "Cost {{ card.cost }}", "box": [40, 72, 18, 10], "font_size": 12},
)
BACK = layout_of(title={"text": "Reverse", "box": [5, 5, 50, 10]})
ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><path d="M0 0h20v10H0z" fill="#f00"/></svg>'
FIRST = 2  # The index of the first page of text, after the cover and the contents.


def build(text, cards=CARDS, layout=LAYOUT, *, paper=None, book=None, **game):
    folder = make_game(cards, layout, BACK, rulebook={"text": "book.md", **(book or {})}, icons="icons", **game)
    write(folder / "icons" / "coin.svg", ICON)
    write(folder / "book.md", text)
    return cardgen.build(folder, paper=paper)


def book_of(text, *arguments, **named):
    """The reading copy of a book that builds without a word of complaint."""
    result = build(text, *arguments, **named)
    assert result.diagnostics == ()
    return file_of(result, "rulebook")


def body_of(path):
    """The words of each page after the contents, without the running head and the page number."""
    with closing(pypdfium2.PdfDocument(path)) as document:
        pages = [(page.get_textpage(), *page.get_size()) for page in list(document)[FIRST:]]
        return [
            " ".join(text.get_text_bounded(0, 0.09 * width, width, height - 0.1 * width).split())
            for text, width, height in pages
        ]


def page_with(path, words):
    (number,) = [number for number, text in enumerate(page_texts(path)) if words in text and number >= FIRST]
    return number


def links_of(path, page):
    """The middle of each link, the page that it leads to, and how far down that page, in millimetres."""
    with pikepdf.open(path) as pdf:
        height, found = float(pdf.pages[page].MediaBox[3]), []
        for link in pdf.pages[page].get("/Annots", ()):
            left, bottom, right, top = map(float, link.Rect)
            target, _, _, y, *_ = link.Dest
            middle = (left + right) / 2 / MM, (height - (bottom + top) / 2) / MM
            found.append((middle, pdf.pages.index(pikepdf.Page(target)), (height - float(y)) / MM))
        return found


def bookmarks_of(path):
    with closing(pypdfium2.PdfDocument(path)) as document:
        return [(mark.level, mark.get_title(), mark.get_dest().get_index()) for mark in document.get_toc()]


def red_box(picture):
    """Where the test icon's ink lies, in pixels."""
    return picture.convert("HSV").getchannel("S").point(lambda level: 255 * (level > 240)).getbbox()


def filler(lines):
    return "".join(f"Line {number} of filler.\n\n" for number in range(lines))
