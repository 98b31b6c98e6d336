"""The manual's examples do what their pages say."""

import re
import runpy
import subprocess
import sys

import pytest

import cardgen
from tests.manual.pages import PAGES, begin, follow
from tests.support.games import edit, file_of, passed, write
from tests.support.pdfs import page_sizes, text_of

# These are followed from top to bottom, here or in tests of their own. The benchmarks are not tests.
WHOLE = ("tutorial", "rules", "writing-rules", "own-state", "rulebooks", "performance")
SECTIONS = [
    pytest.param(name, section, id=f"{name}: {section.splitlines()[0].strip('# ')}")
    for name, page in PAGES.items()
    for section in page.split("\n## ")
    if name not in WHOLE and re.search(r'```sh|```\w+ title="', section)
]


def block(page, language):
    return re.search(rf"^```{language}\n(.*?)^```", PAGES[page], re.MULTILINE | re.DOTALL)[1]


@pytest.mark.parametrize(("page", "section"), SECTIONS)
def test_an_example(page, section):
    begin(page)
    assert follow(section)["ok"]


def test_the_tutorial():
    assert follow(PAGES["tutorial"])["files"][-1]["path"] == "output/woods/makeplayingcards-en/report.txt"


def test_the_rules_on_zones():
    for name, language in (("game.yaml", "yaml"), ("steps.csv", "csv"), ("rules.py", "python")):
        write(f"climb/{name}", block("writing-rules", language))
    assert passed(cardgen.check("climb")).diagnostics == ()
    edit("climb/game.yaml", "play:\n", "languages: [en, de]\n" + block("writing-rules", "text"))
    view = cardgen.start_match("climb", players=2, lang="de").view(0)
    assert (view["question"], view["zones"][1]["title"]) == ("Spiele eine Karte", "Pfad")


def test_the_python_example(capsys):
    runpy.run_path(str(write("example.py", block("api", "python"))))
    assert f"then `{capsys.readouterr().out.splitlines()[-1]}`" in PAGES["api"]


def test_the_executor_example():
    script = write("example.py", block("checking", "python").replace("5000", "20"))
    assert 5 < float(subprocess.run([sys.executable, script], capture_output=True, check=True).stdout) < 60


def test_the_settings_example():
    write("user/settings.yaml", block("printing", "yaml"))
    assert page_sizes(file_of(cardgen.calibrate(), "report"))[0] == pytest.approx((215.9, 279.4), abs=0.01)


def test_the_added_pet_prints_and_plays():
    passed(cardgen.new(folder := "my-pets", like="pets-and-dice"))
    edit("my-pets/pets.yaml", "- id: F1\n", block("pets-and-dice", "yaml") + "- id: F1\n")
    edit("my-pets/decks/wildfire.csv", "F1,2", "F1,1\nF9,1")
    text = text_of(file_of(cardgen.build(folder, lang="en", cards=["F9"])))
    assert "Then, if this pet is your leader, deal 1 damage to an opponent’s deck." in text
    played = passed(cardgen.playtest(folder, games=30))
    assert "Ash Moth" in [card["name"] for card in played.details["cards"]]
