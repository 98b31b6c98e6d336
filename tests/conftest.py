import gc
import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# Containers often set this. Each of the hundreds of processes that the tests start would then compile cardgen again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a test of a page spends much of its time waiting."""
    cores = yield
    return cores if "PYTEST_XDIST_AUTO_NUM_WORKERS" in os.environ else cores + 1


def pytest_collection_finish():
    """The garbage collector would walk every library again and again. `gc.freeze` would make Hypothesis warn."""
    gc.set_threshold(1_000_000, 5, 10)


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    """Each test works in an empty folder, with no user settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CARDGEN_SETTINGS", str(tmp_path / "user" / "settings.yaml"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path.parent / "state" / tmp_path.name))
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    return tmp_path


@pytest.fixture
def without_conformance(monkeypatch):
    """`check` only plays its games. This is for a test that changes the cards of rules that are tested elsewhere."""
    from cardgen.checks import play

    monkeypatch.setattr(play, "THOROUGH", play.THOROUGH._replace(conformance_games=0))
