import sys

import pygame
import pytest
from pygame._sdl2 import audio

from game.ui.system.mixer import open_mixer

OPEN = (22_050, -16, 1)


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def test_windows_with_no_device_never_tries_to_open_one(monkeypatch):
    tries = []
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(audio, "get_audio_device_names", lambda _: [])
    monkeypatch.setattr(pygame.mixer, "init", lambda *given, **_: tries.append(given))
    assert (open_mixer(22_050), tries) == (False, [])


def test_windows_opens_a_device_after_listing_it(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert (open_mixer(22_050), pygame.mixer.get_init()) == (True, OPEN)


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_other_desktops_open_a_default_device_that_is_not_listed(monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(audio, "get_audio_device_names", lambda _: [])
    assert (open_mixer(22_050), pygame.mixer.get_init()) == (True, OPEN)


@pytest.mark.parametrize("platform", ["win32", "linux"])
def test_a_driver_that_cannot_start_is_no_error(monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    assert (open_mixer(22_050), pygame.mixer.get_init()) == (False, None)
