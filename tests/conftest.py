import os
from itertools import count

import pytest
from hypothesis import HealthCheck, is_hypothesis_test, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

TEST_NUMBERS = count()


def is_quick_run(config):
    return config.getoption("markexpr") == "not long"


def pytest_configure(config):
    settings.register_profile(
        "seeded",
        derandomize=True,
        database=None,
        deadline=None,
        max_examples=25 if is_quick_run(config) else 150,
        suppress_health_check=list(HealthCheck),
    )
    settings.load_profile("seeded")


def pytest_itemcollected(item):
    """A property test is in both runs, and tries more examples in the long one."""
    if not is_quick_run(item.config) and is_hypothesis_test(getattr(item, "obj", None)):
        item.add_marker(pytest.mark.long)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees the real user's files or language."""
    # Not in `tmp_path`, which takes longer to make with each one that has been made before.
    folder = tmp_path_factory.getbasetemp() / "homes" / str(next(TEST_NUMBERS)) / "home"
    folder.parent.mkdir(parents=True)
    monkeypatch.setenv("FARSTEP_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder
