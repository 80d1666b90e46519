"""The window's size, full screen and typing, on SDL's driver that shows nothing."""

import os
from unittest.mock import Mock, call

import pygame
import pytest
from pygame import Rect
from pygame._sdl2 import sdl2
from pygame.event import Event

from game.files.user.settings import Settings
from game.text.texts import Texts
from game.ui.loop import open_window
from game.ui.system import window as window_module

pytestmark = pytest.mark.filterwarnings("error::DeprecationWarning")
LARGE, SMALL = (3840, 2160), (1366, 768)
# pygame opens on the screen under the mouse, which here is the second; pygame-ce, on the first.
SCREENS = [SMALL, LARGE] if hasattr(pygame, "Window") else [LARGE, SMALL]


@pytest.fixture
def window(monkeypatch):
    """Opened on the small screen."""
    set_mode = pygame.display.set_mode
    monkeypatch.setattr(os, "environ", {"SDL_VIDEODRIVER": "dummy"})
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: SCREENS)
    monkeypatch.setattr(
        pygame.display,
        "set_mode",
        lambda size, flags: set_mode(size if any(size) else SMALL, flags),
    )
    monkeypatch.setattr(window_module, "desktop_scale", lambda window: 1)
    yield open_window(Texts())
    pygame.display.quit()


def test_the_window_fits_the_screen_that_it_is_on(window):
    assert window.surface.get_size() == (1280, 675)
    window.follow_settings(Settings(size=150), pytest.fail)
    assert window.surface.get_size() == (1280, 675)
    window.follow_screen([Event(pygame.WINDOWDISPLAYCHANGED, display_index=SCREENS.index(LARGE))])
    window.follow_settings(Settings(size=200), pytest.fail)
    assert window.surface.get_size() == (1600, 1200)


def test_sdl_is_asked_for_candidates_and_for_a_macs_ctrl_click(window):
    hints = ("SDL_IME_SHOW_UI", "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK")
    assert [os.environ[hint] for hint in hints] == ["1", "1"]


def test_full_screen_is_the_desktops_own_and_may_be_refused(window, monkeypatch):
    controls, refused = Mock(), Mock()
    window.follow_settings(Settings(full_screen=True), refused)
    window.follow_settings(Settings(full_screen=False), refused)
    monkeypatch.setattr(window._window, "controls", controls)
    for is_full in (True, True, False):
        window.follow_settings(Settings(full_screen=is_full), refused)
    assert controls.mock_calls == [call.set_fullscreen(desktop=True), call.set_windowed()]
    controls.set_fullscreen.side_effect = sdl2.error("refused")
    window.follow_settings(Settings(full_screen=True), refused)
    assert refused.call_count == 1


def test_candidates_follow_the_cursor(window, monkeypatch):
    monkeypatch.setattr(pygame, "key", key := Mock())
    first, second = Rect(10, 10, 2, 20), Rect(30, 10, 2, 20)
    for caret in (first, first, second, None):
        window.follow_typing(caret)
    assert [made for made in key.mock_calls if made[0] != "set_repeat"] == [
        call.set_text_input_rect(first),
        call.start_text_input(),
        call.set_text_input_rect(second),
        call.stop_text_input(),
    ]
