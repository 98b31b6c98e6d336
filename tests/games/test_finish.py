"""What the bundled games' cards, boxes and booklets say, and that all of it can be read."""

import re
from functools import cache

import pytest

from cardgen.checks.design import contrast
from cardgen.core.colours import WHITE
from cardgen.core.diagnostics import Report
from cardgen.core.units import MM
from cardgen.frames import Shape, TextRun, walk
from cardgen.layout.boxes import boxes
from cardgen.rulebook.book import Book
from tests.support.bundled import bundled_pieces, bundled_renderer

EDITIONS = [("pets-and-dice", "en"), ("pets-and-dice", "zh-Hant"), ("crossroads", "en"), ("crossroads", "ja")]


@cache
def pieces(name, lang):
    return {piece.id: piece for piece in (*bundled_pieces(name, lang), *boxes(bundled_renderer(name, lang)))}


def drawn(items, kind=TextRun, element=None):
    found = [item for item, _ in walk(items) if isinstance(item, kind)]
    return [item for item in found if not element or (item.origin and item.origin.element == element)]


def words(items):
    return "".join("".join(run.text for run in drawn(items)).split())


@pytest.mark.parametrize(
    ("edition", "piece", "phrases"),
    [
        (0, "aid", ["atleast1"]),
        (1, "aid", ["至少1顆"]),
        (2, "c9", ["againstyourscore", "neverdiscard"]),
        (3, "c9", ["減点", "捨てられない"]),
        (0, "wildfire", ["2–4players", "minutes", "27×Pets"]),
        (1, "wildfire", ["2～4人", "分鐘", "寵物27張"]),
        (2, "main", ["3–5players", "minutes", "9×Contractcards"]),
        (3, "main", ["3〜5人用", "15分", "契約カード9枚"]),
    ],
)
def test_a_piece_says_what_a_player_needs(edition, piece, phrases):
    text = words(pieces(*EDITIONS[edition])[piece].face.items)
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_crossroads_marks_6_and_9_and_has_one_title_and_one_baseline():
    cards = pieces("crossroads", "ja")
    marks = {
        name: drawn(card.face.items, Shape, "index_line" if name[0] == "n" else "underline")
        for name, card in cards.items()
    }
    assert {name: len(found) for name, found in marks.items() if found} == {"n6": 2, "c6": 1, "c9": 1}
    assert "CROSSROADS" in words(cards["n3"].back.items)
    assert (
        len({round(max(run.y for run in drawn(cards[f"c{n}"].face.items, element="name"))) for n in range(1, 10)}) == 1
    )


def test_status_extend_stands_on_a_plain_dark_ground():
    for name in ("F1", "W1", "G1", "L1", "D1"):
        (ground,) = drawn(pieces("pets-and-dice", "en")[name].face.items, Shape, "extend")
        assert contrast(WHITE, ground.fill) > 7


@pytest.mark.parametrize("edition", EDITIONS[1::2])
def test_no_card_has_a_line_of_one_character(edition):
    for piece in pieces(*edition).values():
        lines = {}
        for run in (run for face in piece.sides for run in drawn(face.items) if run.origin):
            place = run.origin, round(run.y)
            lines[place] = lines.get(place, "") + run.text
        assert [line for line in lines.values() if re.fullmatch(r"\w[。）]+", line.strip())] == [], piece.id


@pytest.mark.parametrize("size", [(148.5, 210), (139.7, 215.9)])
@pytest.mark.parametrize(("name", "lang"), EDITIONS)
def test_a_booklet_has_no_empty_page_no_small_type_and_its_summary_on_the_back(name, lang, size):
    report = Report()
    _, *pages = Book(bundled_renderer(name, lang), report).pages((size[0] * MM, size[1] * MM), is_booklet=True)
    assert (list(report), len(pages) % 4) == ([], 3)
    assert pages[-1].bookmarks[0].title in ("Summary", "規則摘要", "早見表")
    for page in pages:
        own = [(run, matrix) for run, matrix in walk(page.items) if isinstance(run, TextRun) and not run.origin]
        assert len(words(page.items)) > 100
        is_ruby = re.compile("でんせつ|ふじみ").fullmatch
        assert min(run.size * abs(matrix[0]) for run, matrix in own if not is_ruby(run.text)) > 6.9
    if name == "pets-and-dice":
        assert "Puzzle&Dragons" in words([item for page in pages[-3:] for item in page.items])
