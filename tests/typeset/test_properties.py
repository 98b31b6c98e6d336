"""Line breaking and markup, for any text."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.core.geometry import Box
from cardgen.frames import TextRun
from cardgen.templates.filters import literal
from cardgen.typeset.lines import break_lines, fit
from cardgen.typeset.markup import StyledSpan, parse_markup, plain_text
from cardgen.typeset.placing import place
from cardgen.typeset.shaping import Shaper
from cardgen.typeset.text_units import Style

SHAPERS = {lang: Shaper(lang) for lang in ("en", "ja", "zh-Hant")}
PARTS = [
    "draw",
    "a",
    "fifty-two",
    "é",
    "3.5",
    " ",
    " ",
    "\n",
    ",",
    "(",
    ")",
    "カード",
    "を",
    "捨てる",
    "っ",
    "。",
    "「",
    "」",
    "♥",
]
prose = st.lists(st.sampled_from(PARTS), min_size=1, max_size=40).map("".join)
marked = st.one_of(st.text(), st.text("ab1 *{}|\\\n漢"))


def units_of(text, lang):
    return SHAPERS[lang].units([StyledSpan(text)], Style())


def printed(items):
    return "".join(item.text for item in items if isinstance(item, TextRun))


@given(prose, st.sampled_from(list(SHAPERS)), st.floats(5, 300))
def test_no_character_is_lost_or_moved(text, lang, width):
    items = place(break_lines(units_of(text, lang), 9, width, 1.2), Box(0, 0, width, 0))
    assert "".join(printed(items).split()) == "".join(text.split())


@given(prose, st.sampled_from(list(SHAPERS)), st.floats(5, 300))
def test_only_a_single_word_can_be_wider_than_the_line(text, lang, width):
    for line in break_lines(units_of(text, lang), 9, width, 1.2).lines:
        assert line.width * 9 <= width + 0.01 or sum(unit.width > 0 for unit in line.units) == 1


@given(prose, st.floats(20, 200), st.floats(10, 200), st.sampled_from(["left", "center", "right"]))
def test_a_text_that_is_said_to_fit_lies_inside_its_box(text, width, height, align):
    block, box = fit(units_of(text, "ja"), width, height, 14, 4, 1.2), Box(0, 0, width, height)
    assert 4 <= block.size <= 14
    if block.fits(width, height):
        assert all(box.contains(run.box, 0.02) for run in place(block, box, align, "bottom") if run.text.strip())
    else:
        assert block.size == 4


@given(marked)
def test_markup_takes_away_nothing_but_its_marks(source):
    kept = "".join(each.icon or each.text + each.ruby for each in parse_markup(source))
    assert re.sub(r"[*{}|\\]", "", kept) == re.sub(r"[*{}|\\]", "", source)


@given(marked)
def test_escaped_text_stays_as_typed(source):
    assert plain_text(literal(source)) == source


@pytest.mark.parametrize("source", ["2*3*4", "a * b * c", "**open", "close*", "{two words}", "{{x}}", "{|}", "C:\\art"])
def test_a_mark_with_no_partner_stays_text(source):
    styled_spans = parse_markup(source)
    assert "".join(each.text for each in styled_spans) == source
    assert not any(each.bold or each.italic or each.icon for each in styled_spans)


def test_italics_nest_inside_bold():
    assert [each[:3] for each in parse_markup("**a *b* c** d")] == [
        ("a ", True, False),
        ("b", True, True),
        (" c", True, False),
        (" d", False, False),
    ]
