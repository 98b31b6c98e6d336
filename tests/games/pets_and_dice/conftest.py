import pytest

from tests.games.pets_and_dice.scenes import Scene


@pytest.fixture
def scene():
    return Scene()


@pytest.fixture
def me(scene):
    return scene.me


@pytest.fixture
def rival(scene):
    return scene.rival
