"""YAML and JSON: tables, game.yaml, layouts and words."""

import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardgen
from cardgen.formats.tree import read_tree
from tests.support.games import file_of, write
from tests.support.pdfs import text_of
from tests.support.tables import cards_of, cells_of, fault_of, typed_at

FILES = {
    "game.yaml": "title: Café\nwords: words.yaml\nsets:\n  units:\n    cards: units.yaml\n    layout: unit.yaml\n",
    "units.yaml": "- name: Élan\n  text: |\n    One\n    Two\n  copies: 2\n",
    "words.yaml": "cost:\n  en: Coût\n",
    "unit.yaml": 'format: 1\nelements:\n  all:\n    text: "é {{ card.name }} {{ card.text }} {{ words.cost }}"\n',
}
RESAVED = {
    "clean": lambda text: text.encode(),
    "utf-8 mark and crlf": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16 and cr": lambda text: text.replace("\n", "\r").encode("utf-16"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no-break spaces": lambda text: text.replace("  ", "\xa0\xa0").replace(": ", ":\xa0").encode(),
    "document marks": lambda text: f"# Mine\n---\n{text}...\n".encode(),
}


@pytest.mark.parametrize("form", RESAVED)
def test_resaved_files_print_the_same(form):
    for name, text in FILES.items():
        write(f"game/{name}", RESAVED[form](text))
    text = text_of(file_of(cardgen.build("game")))
    assert text.count("é Élan One Two Coût") == 2
    assert "Café" in text


@pytest.mark.parametrize("typed", ["no", "010", "1:30", "+2", "1e3", "1.50", "2024-03-15", "0x1F", "Null"])
def test_yaml_values_stay_as_typed(typed):
    assert cells_of(write("cards.yaml", f"- name: Owl\n  value: {typed}\n"))[0]["value"] == typed


def test_json_values_stay_as_typed_and_null_is_blank():
    path = write("cards.json", '[{"name": "e\\u0301\\ud83e\\udd89", "a": 1.50, "b": null, "c": false, "d": [1, 2]}]')
    assert cells_of(path) == [{"name": "é🦉", "a": "1.50", "b": "", "c": "false", "d": "1, 2"}]


@pytest.mark.parametrize(
    ("name", "text"),
    [("cards.yaml", "\n\n- name: Owl\n\n  cost: 3\n"), ("cards.json", '\n[\n{"name": "Owl",\n\n"cost": 3}]')],
)
def test_each_value_remembers_its_own_line(name, text):
    (card,) = cards_of(write(name, text.encode()))
    assert (card.span_of("name"), card.span_of("cost")) == ((name, 3), (name, 5))


def test_a_mapping_of_cards_names_them_by_its_keys():
    assert cells_of(write("cards.yaml", "Owl: {cost: 3}\n")) == [{"name": "Owl", "cost": "3"}]
    assert cells_of(write("cards.yaml", "a1: {name: Owl}\n")) == [{"id": "a1", "name": "Owl"}]


def test_other_lists_are_named_and_can_be_chosen():
    path = write("cards.yaml", "spells: [{name: Zap}]\ncards: [{name: Owl}]\n")
    assert cells_of(path, "other-sheets") == [{"name": "Owl"}]
    assert cells_of(path, sheet="spells") == [{"name": "Zap"}]


def test_a_long_chain_of_merges_is_not_nesting():
    lines = (f"- &c{n} {{<<: *c{n - 1}, name: C{n}}}\n" for n in range(1, 100))
    cells = cells_of(write("cards.yaml", "- &c0 {name: C0, cost: 3}\n" + "".join(lines)))
    assert cells[-1] == {"name": "C99", "cost": "3"}


def test_text_cut_short_by_a_comment_is_reported():
    assert cells_of(write("cards.yaml", "- name: Agent #7\n"), "cut-by-comment") == [{"name": "Agent"}]


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("  name: Fox", "repeated-key", "line 1"),
        ("  Name: Fox", "repeated-key", "twice"),
        ("  stats: {hp: 1, HP: 2}", "repeated-key", "case"),
        ("  colour: #ff0000", "bad-yaml", '"#ff0000"'),
        ("  text: {{ card.name }}", "bad-yaml", "put this in quotes"),
        ("  text: {coin}", "bad-yaml", "quotes"),
        ("- {name: Fox, text: Draw, then discard}", "bad-yaml", "then discard"),
        ("  text: !Bang you lose", "bad-yaml", "!Bang"),
        ("  text: *bold", "bad-yaml", "quotes"),
        ("  text: Attack: 3", "bad-yaml", "quotes"),
        ("\tcost: 3", "bad-yaml", "tabs"),
        ("```", "bad-yaml", "```"),
        ("- Fox", "bad-row", "name:"),
    ],
)
def test_yaml_that_would_be_misread_is_refused(line, code, words):
    fault = fault_of(write("cards.yaml", f"- name: Owl\n{line}\n"))
    assert (fault.code, fault.line) == (code, 2)
    assert words in str(fault)


@pytest.mark.parametrize(
    ("line", "code"), [('"a": 1,}]', "bad-json"), ('"a": "\\ud83e"}]', "bad-json"), ('"name": 1}]', "repeated-key")]
)
def test_faulty_json_is_refused_at_its_line(line, code):
    fault = fault_of(write("cards.json", f'[{{"name": "Owl",\n{line}'))
    assert (fault.code, fault.line) == (code, 2)


def test_json_in_a_code_fence_is_told_so():
    assert "```" in fault_of(write("cards.json", "```json\n[]\n```\n")).hint


WORDS = st.text('ab é"\\:,[]{}\n🦉', min_size=1)
TREES = st.recursive(WORDS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3))


@given(TREES, st.sampled_from(["json", "yaml"]), st.sampled_from([None, 1]))
def test_the_range_of_each_value_holds_just_that_value(tree, kind, indent):
    def check(node, value):
        assert json.loads(typed_at(node.range)) == node == value
        for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
            check(node[key], value[key])

    text = json.dumps([tree], indent=indent, ensure_ascii=False).replace("\n", "\r\n")
    check(read_tree(write(f"tree.{kind}", text.encode("utf-8-sig"))), [tree])
