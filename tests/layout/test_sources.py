"""A drawn element knows its box, its layout, and the characters of each of its values."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cardgen.core.diagnostics import Report
from cardgen.core.resources import bundled_folders, package_folder
from cardgen.pipeline.policy import PREVIEW
from cardgen.pipeline.prepare import GameSource, prepare
from cardgen.project.load import LoadOptions
from tests.support.games import layout_of, make_game, write
from tests.support.pdfs import MM
from tests.support.tables import typed_at

BASE = """
elements:
  title: {text: "Cafe\u0301 {{ card.name }}", box: [5, 5, 50%, 10], style: big}  # The name.
  chips:
    box: [10, 40, 40, 10]
    rotate: 90
    row:
      pip: {shape: ellipse, fill: red, width: 4, for: n in range(2)}

  # Not drawn.
  never: {shape: rect, fill: red, when: "false"}
"""


@pytest.fixture
def elements():
    write("game/base.yaml", BASE)
    make_game(layout="extends: base.yaml\nelements:\n  title: {color: navy}\n", styles={"big": {"font_size": 12}})
    edition = prepare(GameSource(Path("game/game.yaml"), LoadOptions(), Report()), "en", PREVIEW)
    return edition.pieces[0].face.elements


def test_each_drawn_element_has_its_place(elements):
    assert [each.source.path for each in elements] == [("title",), ("chips",), ("chips", "pip"), ("chips", "pip")]
    boxes = [[side / MM for side in each.box.transformed(each.matrix)] for each in elements]
    assert boxes == [
        pytest.approx(box) for box in ([5, 5, 31.5, 10], [25, 25, 10, 40], [25, 25, 10, 4], [25, 29, 10, 4])
    ]


def test_each_value_leads_to_the_file_that_has_the_last_word(elements):
    title, chips = elements[0].source, elements[1].source
    assert {key: (place.path.name, typed_at(place)) for key, place in title.values.items()} == {
        "text": ("base.yaml", '"Cafe\u0301 {{ card.name }}"'),
        "box": ("base.yaml", "[5, 5, 50%, 10]"),
        "style": ("base.yaml", "big"),
        "color": ("unit.yaml", "navy"),
        "font_size": ("game.yaml", "12"),
    }
    assert title.defined.path.name == "base.yaml"
    assert typed_at(chips.defined).startswith("box: [10")
    assert typed_at(chips.defined).endswith("range(2)}")


def test_a_new_kind_of_element_and_of_target_each_take_one_file():
    shutil.copytree(package_folder(), "cardgen", ignore=shutil.ignore_patterns("__pycache__"))
    for folder in bundled_folders():
        Path(folder.name).symlink_to(folder)
    element = """
    from cardgen.layout.element_kind import Drawn, ElementKind
    from cardgen.layout.properties import COMMON, parse_text, simple_key
    from cardgen.typeset.labels import Labels

    def draw(request):
        return Drawn(tuple(Labels(request.shaper)(request.settings["shout"].upper(), request.box, 9)))

    KINDS = [ElementKind("shout", {"shout": simple_key(parse_text, "", "Capitals."), **COMMON}, draw)]
    """
    target = """
    from cardgen.export.targets.package import Target

    def write(package):
        words = [item.text for piece in package.edition.pieces for item in piece.face.items]
        package.write("words.txt", "report", " ".join(words).encode())
        return ()

    TARGET = Target(("words",), (), lambda *_: write)
    """
    write("cardgen/layout/elements/shout.py", element)
    write("cardgen/export/targets/words.py", target)
    write("plain.yaml", {"output": "words", "shop": False})
    make_game(layout=layout_of(name={"shout": "{{ card.name }}"}))
    subprocess.run([sys.executable, "-m", "cardgen", "export", "game", "--to", "plain.yaml"], check=True)
    assert Path("output/game/plain-en/words.txt").read_text("utf-8") == "OWL"
