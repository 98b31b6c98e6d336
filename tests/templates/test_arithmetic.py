"""Numbers in templates count as in a spreadsheet, and what is in doubt is said."""

import operator
from decimal import ROUND_HALF_UP, Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardgen
from cardgen.core.diagnostics import InputError
from cardgen.templates import compile_text
from cardgen.templates.records import Record, cell_value
from tests.support.games import layout_of, make_game, only_error, passed


def shown(expression, **cells):
    card = Record.of(
        {key: cell_value(text) if isinstance(text, str) else text for key, text in cells.items()}, "the card"
    )
    return compile_text(f"{{{{ {expression} }}}}").run({"card": card})


@pytest.mark.parametrize(
    ("expression", "a", "b", "result"),
    [
        ("card.a * 2", "−2", "", "-4"),
        ("card.a | int", "－２", "", "-2"),
        ("card.a ~ '/' ~ card.a | abs", "–1,5", "", "–1,5/1.5"),
        ("card.a + ' gold' if '−' in card.a and card.a.startswith('−')", "−2", "", "−2 gold"),
        ("card.a * card.b", "★", "3", "★★★"),
        ("'0' * card.a", "2", "", "00"),
        ("card.a + card.b", "Frost ", "Owl", "Frost Owl"),
        ("card.a + ' gold'", "1,500", "", "1,500 gold"),
        ("card.a | int", "", "", "0"),
        ("card.a | int(default=7)", "X", "", "7"),
        ("(card.a * 100) | int", "0.29", "", "29"),
        ("card.a - card.b - 0.2", "0.3", "0.1", "0"),
        ("(card.a / 3 * 3) | int", "1", "", "1"),
        ("card.a / 100000", "1", "", "0.00001"),
        ("(card.a / 2) | round", "5", "", "3"),
        ("(card.a / 2) | round", "-1", "", "-1"),
        ("card.a | round(2)", "1.005", "", "1.01"),
        ("card.a | round(0, 'floor')", "1.9", "", "1"),
        ("'%.0f' | format(card.a)", "2.5", "", "3"),
        ("{'3': 'red'}[card.a]", "3", "", "red"),
        ("{3: 'red'}[card.a]", "3", "", "red"),
        ("card.a in {'3': 'red'}", "3", "", "True"),
        ("'is ' ~ card.a | upper", ("air", "night"), "", "is AIR, NIGHT"),
    ],
)
def test_results(expression, a, b, result):
    assert shown(expression, a=a, b=b) == result


@pytest.mark.parametrize("cell", ["1,500", "25%", "1 500", "$5", "1/2", "½", "1.500,25"])
@pytest.mark.parametrize(
    "expression",
    [
        "card.a * 2",
        "2 * card.a",
        "card.a + card.a",
        "card.a + 1",
        "card.a | int",
        "card.a | float(0)",
        "[card.a] | sum",
    ],
)
def test_a_cell_that_can_be_read_in_two_ways_is_an_error(cell, expression):
    with pytest.raises(InputError, match="more than one way"):
        shown(expression, a=cell)


NUMBERS = st.decimals(-9999, 9999, places=2) | st.integers(-9999, 9999).map(Decimal)
SPELLINGS = st.sampled_from(
    [str, "{:+}".format, "{:,}".format, lambda number: str(number).replace("-", "−").replace(".", ",")]
)
OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


@pytest.mark.parametrize("sign", OPERATORS)
@given(NUMBERS, NUMBERS, SPELLINGS)
def test_arithmetic_agrees_with_decimal_or_is_an_error(sign, a, b, spell):
    try:
        result = shown(f"(card.a {sign} card.b) | round(1)", a=spell(a), b=spell(b))
    except InputError:
        assert (sign == "/" and not b) or (spell(Decimal(1000)) == "1,000" and max(abs(a), abs(b)) >= 1000)
    else:
        assert Decimal(result) == OPERATORS[sign](a, b).quantize(Decimal("0.1"), ROUND_HALF_UP)


def built(**settings):
    return cardgen.build(
        make_game("name,cost\nOwl,X\nFox,Y\n", layout_of(words={"text": "a", "box": [5, 5, 50, 9], **settings}))
    )


@pytest.mark.parametrize("settings", [{"text": "{{ card.cost | int }}"}, {"when": "card.cost | int == 0"}])
def test_int_of_words_is_one_located_warning(settings):
    (warning,) = passed(built(**settings)).diagnostics
    assert (warning.code, warning.file, warning.line) == ("not-a-number", "game/units.csv", 2)


@pytest.mark.parametrize(
    "text", ["card.name.upper", "'a' ~ card.name.upper", "1 if card.name.upper", "card.name.upper | trim"]
)
def test_a_method_that_is_not_called_suggests_the_filter(text):
    assert "`| upper`" in only_error(built(text=f"{{{{ {text} }}}}")).hint


def test_a_function_that_is_not_called_is_an_error():
    assert "not called" in only_error(built(text="{{ describe }}")).message


@pytest.mark.parametrize(
    ("settings", "typed"),
    [
        ({"color": ["red", "gold"]}, "[red, gold]"),
        ({"font_size": [9, 10]}, "[9, 10]"),
        ({"style": {"a": ["b"]}}, "{a: [b]}"),
        ({"text": "{{ card.cost > 1 }}"}, "between a text and a number"),
    ],
)
def test_messages_show_values_as_typed(settings, typed):
    assert typed in only_error(built(**settings)).message
