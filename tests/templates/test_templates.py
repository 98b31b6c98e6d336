"""What a template can say about a card."""

import pytest

from cardgen.core.diagnostics import InputError
from cardgen.templates import compile_expression, compile_text
from cardgen.templates.records import Record, cell_value
from tests.support.games import write
from tests.support.tables import cards_of

CELLS = {"Name": "Owl", "Cost": "+2", "Tags": "air, night", "Blank": "", "Marks": "*{a}"}
CARD = Record.of(
    {name: cell_value(text) for name, text in CELLS.items()} | {"Stats": Record.of({"HP": 3}, "it")}, "card"
)


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("{{ card.cost }} {{ card.cost + 1 }} {{ card.cost / 2 }}", "+2 3 1"),
        ("{{ card.cost == 2 }} {{ card.cost == '+2' }}", "True True"),
        ("{{ card.name | upper ~ '!' }} {{ card.name[:2] }} {{ card.name.lower() }}", "OWL! Ow owl"),
        ("{% for tag in card.tags | split %}{{ loop.index }}{{ tag }}{% endfor %}", "1air2night"),
        ("{{ card.tags | split | map('upper') | reverse | join('/') }}", "NIGHT/AIR"),
        ("{% set n = card.cost %}{% if 1 < n < 3 and 'air' in card.tags %}{{ '*' * n }}{% endif %}", "**"),
        ("{{ '%03d' % card.cost }} {{ '%.1f' | format(2.25) }}", "002 2.3"),
        ("{{ card.other | default('none') }} {{ card.other is defined }}", "none False"),
        ("{{ card.stats }}; {{ 'x ' ~ card.stats }}; {{ card.stats.hp }}", "HP: 3; x HP: 3; 3"),
        ("{{ card.marks | literal }}", "\\*\\{a\\}"),
        ("{{ 'black' | lighten(1) }} {{ 'black' | readable_on }}", "#ffffff white"),
    ],
)
def test_text(source, text):
    assert compile_text(source).run({"card": CARD}) == text


def test_a_template_lists_what_it_reads_before_it_runs():
    template = compile_text("{{ card.a | upper }} {{ card['b c'] | default('') }} {{ words.d if card.e > 1 }}")
    assert (set(template.fields), set(template.needed)) == ({"a", "b c", "e"}, {"a", "e"})
    assert template.names == {"card", "words"}


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("card.nmae", "unknown-name"),
        ("card.blank + 1", "bad-template"),
        ("1 / 0", "bad-template"),
        ("1 +", "bad-template"),
    ],
)
def test_a_faulty_expression_never_passes_for_false(source, code):
    with pytest.raises(InputError) as raised:
        compile_expression(source).run({"card": CARD})
    assert raised.value.code == code


def test_no_is_false_only_in_a_column_of_answers():
    card = cards_of(write("cards.csv", "name,flies\nNo,no\nOwl,yes\n"))[0]
    template = compile_text("{{ card.flies }} {{ 1 if card.flies else 0 }} {{ 1 if card.name else 0 }}")
    assert template.run({"card": Record(card.values, "the card")}) == "no 0 1"
