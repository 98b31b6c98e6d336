"""A stranger's template reaches nothing, and cannot run or grow without bound."""

from pathlib import Path

import pytest

import cardgen
from tests.support.capped import errors_of
from tests.support.games import file_of, layout_of, make_game, only_error, passed, write
from tests.support.pdfs import text_of

BIG = "{% set a = 'a' * 40000 %}"
LOOP = "{% for n in range(30000) %}BODY{% endfor %}"
GROWING = {
    "repetition": "{{ 'a' * 10**12 }}",
    "power": "{{ 9 ** (9 ** 9) }}",
    "squaring": "{% set n = 10**60 %}" + "{% set n = n * n %}" * 40,
    "a long range": "{{ range(10**12) }}",
    "doubling": BIG + "{% set a = a + a %}" * 40,
    "concatenation": BIG + "{{ a" + "~a" * 24_000 + " }}",
    "lists of lists": "{% set a = [1] %}" + "{% set a = [a, a] %}" * 60 + "{{ a }}",
    "constants": "{{ 'aaaa'" + " | list | string" * 30 + " }}",
    "padding": "{{ '%9999999999s' % 1 }}",
    "much padding": "{{ ('%40000s' * 7000) % ((1,) * 7000) }}",
    "replacing": BIG + "{{ a | replace('a', a) }}",
    "joining": BIG + "{{ a | join(a) }}",
    "mapping": BIG + "{{ a | map('replace', 'a', a) | first }}",
    "mapping within mapping": BIG + "{{ [a] | map('map', 'replace', 'a', a) | map('list') | first }}",
    "records as text": "{{ [card] * 40000 }}",
    "records split": "{{ ([card] * 40000) | split | length }}",
    "records formatted": "{{ ('%s' * 24000) % ((card,) * 24000) }}",
    "sorting by many keys": BIG + "{{ a | sort(attribute='0,' * 20000 ~ '0') | first }}",
    "loops in loops": LOOP.replace("BODY", LOOP.replace("BODY", "")),
    "a long loop body": LOOP.replace("BODY", "{% if n == 1 %}{% endif %}" * 500),
    "filters in a loop": LOOP.replace("BODY", "{% if card.text | max %}{% endif %}"),
    "searches in a loop": "{% set a = range(40000) %}" + LOOP.replace("BODY", "{% if -1 in a %}{% endif %}"),
    "output": LOOP.replace("BODY", "{{ card.text }}"),
    "brackets": "{{ " + "(" * 5000 + "1" + ")" * 5000 + " }}",
    "attributes": "{{ card" + ".a" * 5000 + " }}",
}


def test_templates_that_would_run_away_are_each_refused():
    # A set for each, so that one process shows them all.
    sets = {name: {"cards": "units.csv", "layout": f"{name}.yaml"} for name in GROWING}
    game = make_game("name,text\nOwl," + "b" * 40_000, sets=sets)
    for name, source in GROWING.items():
        write(game / f"{name}.yaml", layout_of(a={"text": source}))
    assert {Path(error["file"]).stem: error["code"] for error in errors_of(game)} == dict.fromkeys(GROWING, "limit")


@pytest.mark.parametrize(
    "source",
    [
        "{{ card.__class__ }}",
        "{{ card.cells }}",
        "{{ ''.__class__.__mro__ }}",
        "{{ ''['__class__'] }}",
        "{{ range.__globals__ }}",
        "{{ describe.__self__ }}",
        "{{ tags.func }}",
        "{{ card | attr('__class__') }}",
        "{{ [range] | map(attribute='__globals__') | list }}",
        "{{ '{0.__class__}'.format(card) }}",
        "{{ cycler.__init__ }}",
        "{{ self._TemplateReference__context }}",
        "{% for a in [1] %}{{ loop._iterator }}{% endfor %}",
        "{% include 'units.csv' %}",
        "{% import 'os' as os %}",
        "{% extends 'unit.yaml' %}",
        "{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}",
        "{% for a in [1] recursive %}{{ loop([1]) }}{% endfor %}",
    ],
)
def test_a_template_cannot_reach_python_or_files(source):
    fault = only_error(cardgen.build(make_game(layout=layout_of(a={"text": source}))))
    assert fault.code in ("unknown-name", "unknown-field", "bad-template")
    assert fault.file == "game/unit.yaml"


def test_neither_a_cell_nor_a_word_is_a_template():
    layout = layout_of(a={"text": "{{ card.name }} {{ words.a }}"})
    game = make_game("name\n{{ 6*7 }}\n", layout, words={"a": "{{ 7*7 }}"})
    assert "{{ 6*7 }} {{ 7*7 }}" in text_of(file_of(cardgen.build(game)))


def test_a_yaml_tag_builds_no_object():
    fault = only_error(cardgen.build(write("cards.yaml", "- name: !!python/object/apply:os.mkdir [made]\n")))
    assert (fault.code, Path("made").exists()) == ("bad-yaml", False)


@pytest.mark.parametrize("rules", ["rules.py:Rules", "game.rules:Rules", "cardgen.games.x/../rules.py:Rules"])
def test_building_runs_none_of_the_games_python(rules):
    write("game/rules.py", "open('ran', 'w').close()\n")
    passed(cardgen.build(make_game(rules=rules)))
    assert not Path("ran").exists()
