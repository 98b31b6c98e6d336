"""The manual's tables keep up with the code, and its links lead somewhere."""

import dataclasses
import inspect
import re
from pathlib import Path

import pytest
import yaml

import cardgen
from cardgen.core import limits, units
from cardgen.core.resources import bundled
from cardgen.export.targets import presets
from cardgen.formats import columns, tables
from cardgen.layout import compiler, elements, inheritance, properties
from cardgen.project import builtin_words, play_spec, spec
from cardgen.templates.filters import filters
from tests.manual.pages import PAGES, ROOT

README = (ROOT / "README.md").read_text("utf-8")


def keys_in(module):
    specs = [each for each in vars(module).values() if dataclasses.is_dataclass(each)]
    return [
        field.name.rstrip("_")
        for each in specs
        if each.__module__ == module.__name__
        for field in dataclasses.fields(each)
    ]


GOES_ON_IN = {
    "games": ["publishing", "boards", "rulebooks", "rules"],
    "setting-up": ["rules"],
    "layouts": ["boards", "text"],
}
NAMES = {
    "games": keys_in(spec),
    "setting-up": keys_in(play_spec),
    "tables": [*tables.DELIMITED, *tables.WORKBOOKS, *tables.TREES, *columns.COPIES],
    "layouts": [
        *keys_in(inheritance),
        *elements.KINDS,
        *elements.KEYS,
        *properties.STRUCTURE,
        *compiler.CONTEXT_NAMES,
        *filters(),
        *units.CARD_SIZES,
        *(path.stem for path in bundled("layouts").glob("*.yaml")),
    ],
    "printing": list(units.PAPERS),
    "print-shops": [
        *(key for key in keys_in(presets) if key != "dice"),
        *(path.stem for path in bundled("data", "presets").iterdir()),
    ],
    "translating": list(builtin_words.PHRASES),
    "pets-and-dice": list(yaml.safe_load(bundled("data", "pets-and-dice", "effects.yaml").read_bytes())["verbs"]),
    "api": cardgen.__all__,
}


@pytest.mark.parametrize("page", NAMES)
def test_a_page_has_every_name_of_its_topic(page):
    text = PAGES[page] + "".join(PAGES[other] for other in GOES_ON_IN.get(page, ()))
    assert [name for name in NAMES[page] if f"`{name}`" not in text] == []


@pytest.mark.parametrize("name", [name for name in cardgen.__all__ if name.islower()])
def test_each_function_takes_the_keywords_that_are_listed(name):
    (row,) = re.findall(rf"^\| `{name}` \|(.*)", PAGES["api"], re.MULTILINE)
    parameters = inspect.signature(getattr(cardgen, name)).parameters.values()
    assert re.findall(r"`(\w+)`", row) == [each.name for each in parameters if each.kind == each.KEYWORD_ONLY]


def test_the_tables_page_has_only_real_codes():
    code_text = "".join(path.read_text("utf-8") for path in Path(cardgen.__file__).parent.rglob("*.py"))
    codes = re.findall(r"^\| `([a-z-]+)`", PAGES["tables"].partition("## Untidy files")[2], re.MULTILINE)
    assert codes
    assert [code for code in codes if f'"{code}"' not in code_text] == []


def test_the_limits_page_states_each_limit():
    stated = dict(re.findall(r"^\| `([A-Z_]+)` \| ([\d,]+) \|", PAGES["limits"], re.MULTILINE))
    assert stated == {name: f"{value:,}" for name, value in vars(limits).items() if name.isupper()}


def anchors_of(path):
    headings = re.findall(r"^#+ (.+)", path.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", ["README.md", *(f"docs/{name}.md" for name in PAGES)])
def test_links(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", (ROOT / page).read_text("utf-8"), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = (ROOT / page).parent / file if file else ROOT / page
        assert target.exists()
        assert not anchor or anchor in anchors_of(target)
    assert page == "README.md" or f"({page})" in README


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^.*pytest.*$", README, re.MULTILINE)
    assert command in (ROOT / ".ci" / "run").read_text("utf-8").splitlines()
