import gc
from concurrent.futures import Future
from functools import cache
from textwrap import dedent
from unittest.mock import patch

import pygame
import pytest

from game.files.maps import load_map
from game.text.texts import LANGUAGES
from game.ui.system import background
from game.ui.toolkit import fonts, pictures, wrapping
from tests.conftest import is_quick_run
from tests.ui.player import Player


def pytest_configure(config):
    config.addinivalue_line("markers", "painted: its players paint every frame, as a window does")


@pytest.fixture(autouse=True, scope="session")
def _frozen_modules():
    """As in the game: or every full collection would look through all that was imported."""
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def _one_menu_landscape():
    """Every player starts at the menu, which would load the same map each time."""
    with patch("game.ui.scenes.menu.scene.load_map", cache(load_map)):
        yield


@pytest.fixture(autouse=True)
def _no_thinking_afterwards(monkeypatch):
    """A test leaves its scenes open, and their threads would go on into the next tests."""
    futures = []

    def recorded():
        futures.append(future := Future())
        return future

    monkeypatch.setattr(background, "Future", recorded)
    yield
    for future in futures:
        future.cancel()


@pytest.fixture(autouse=True)
def _painting(request, monkeypatch):
    """In the quick run, players paint only in the tests that are marked `painted`."""
    is_marked = request.node.get_closest_marker("painted") is not None
    monkeypatch.setattr(Player, "paints", is_marked or not is_quick_run(request.config))


@pytest.fixture
def player():
    return Player()


@pytest.fixture
def chinese():
    pygame.font.init()
    if not fonts.has_chinese():
        pytest.skip("needs a Chinese font, such as fonts-noto-cjk")


@pytest.fixture(params=LANGUAGES)
def language(request):
    """Each language that there is a font for."""
    if request.param == "zh":
        request.getfixturevalue("chinese")
    return request.param


@pytest.fixture
def use_fonts(monkeypatch):
    """Puts other families in place of `LATIN` or `CHINESE`, with nothing left of the usual ones."""

    def forget():
        for each in (vars(fonts) | vars(wrapping)).values():
            getattr(each, "cache_clear", lambda: None)()

    def use_fonts(script, families):
        monkeypatch.setattr(fonts, script, families)
        monkeypatch.setattr(pictures, "SPRITES", pictures.PictureCache(48))
        forget()

    yield use_fonts
    forget()


@pytest.fixture
def write(tmp_path):
    def write(text, name="map.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write
