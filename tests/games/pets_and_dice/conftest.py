import re

import pytest

from tests.games.pets_and_dice.scenes import Scene
from tests.support.games import copy_of, edit, write


@pytest.fixture
def folder(without_conformance):
    """A copy whose cards are to be changed. It lacks the rulebook, the tuck boxes and the second language."""
    path = copy_of("pets-and-dice") / "game.yaml"
    write(path, re.sub(r"(?m)^(rulebook|boxes):\n( .*\n)+", "", path.read_text("utf-8")))
    edit(path, "languages: [en, zh-Hant]", "languages: [en]")
    return path.parent


@pytest.fixture
def scene():
    return Scene()


@pytest.fixture
def me(scene):
    return scene.me


@pytest.fixture
def rival(scene):
    return scene.rival
