"""The manual's examples do what their pages say."""

import re
import runpy
import subprocess
import sys
import textwrap

import pytest

import cardgen
from tests.manual.pages import PAGES, begin, follow, save_files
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


def test_the_game_that_grows_plays_at_each_stage():
    stages = PAGES["rules"].partition("## Starter games")[0].split("\n## ")[1:]
    assert len(stages) == 6
    for stage in stages[:-1]:
        save_files(stage)
        assert passed(cardgen.check("climb", games=6)).diagnostics == ()
    last = stages[-1].replace("--games 50", "--games 4").replace("--sentences", "--sentences --games 6")
    assert follow(last)["compared"][0]["variant"] == "Summit.does.amount=4"


def test_the_examples_of_python_among_the_steps_and_of_choosing_at_once():
    blocks = re.findall(r"^```text\n(.*?)^```", PAGES["writing-rules"], re.MULTILINE | re.DOTALL)
    turn, verb, function = (next(own for own in blocks if own.startswith(start)) for start in ("def", "effects", "#"))
    save_files(PAGES["rules"].split("\n## ")[1])
    edit("climb/game.yaml", "not everyone.hand", "not hand")
    edit("climb/game.yaml", "steps.csv}", "steps.csv, fields: {does: effects}}\n" + verb)
    write("climb/steps.csv", "name,power,copies,does\nMeadow,1,9,swap\nCliff,3,9,\n")
    write("climb/extra.py", function)
    assert passed(cardgen.check("climb", games=6)).diagnostics == ()
    game = block("writing-rules", "yaml").replace("[2, 3]", "[2]").replace("{power: int}", "{does: effects}")
    write("both/game.yaml", game + "effects: {common: [draw, score]}")
    write("both/steps.csv", 'name,copies,does\nMeadow,6,"score 1, draw 1"\nCliff,6,score 3\n')
    start = "from cardgen.engine import *\nclass Climb(ZoneRules):\n"
    write("both/rules.py", start + textwrap.indent(turn, "    "))
    passed(cardgen.check("both", games=20))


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
    played = passed(cardgen.playtest(folder, games=30, search_games=0))
    assert "Ash Moth" in [card["name"] for card in played.details["cards"]]
