"""Keys and the wheel, as each desktop sends them."""

import sys

import pygame
import pytest
from pygame import KMOD_ALT as ALT
from pygame import KMOD_CTRL as CTRL
from pygame import KMOD_META as META
from pygame import KMOD_SHIFT as SHIFT
from pygame.event import Event

from game.files.maps.catalog import find_map
from game.ui.system.keys import key_label, key_names


@pytest.mark.parametrize(
    ("platform", "key", "held", "names"),
    [
        ("win32", "z", CTRL | pygame.KMOD_NUM | pygame.KMOD_CAPS, ["ctrl+z"]),
        ("win32", "z", CTRL | SHIFT, ["ctrl+y", "ctrl+z"]),
        ("win32", "a", CTRL | ALT, []),
        ("win32", "space", ALT, []),
        ("win32", "e", META, []),
        ("win32", "backspace", 0, ["backspace"]),
        ("linux", "e", pygame.KMOD_MODE, []),
        ("linux", "=", SHIFT, ["shift+=", "="]),
        ("darwin", "z", META, ["ctrl+z"]),
        ("darwin", "backspace", 0, ["backspace", "delete"]),
        ("darwin", "left", META | SHIFT, ["shift+home", "home"]),
        ("darwin", "left", ALT, ["ctrl+left"]),
        ("darwin", "backspace", ALT, ["ctrl+backspace"]),
        ("darwin", "e", ALT, []),
    ],
)
def test_what_a_key_stands_for(player, monkeypatch, platform, key, held, names):
    monkeypatch.setattr(sys, "platform", platform)
    assert key_names(Event(pygame.KEYDOWN, key=pygame.key.key_code(key), mod=held)) == names


@pytest.mark.parametrize(
    ("letter", "place", "name"),
    [
        ("я", pygame.KSCAN_Z, "ctrl+z"),
        ("ε", pygame.KSCAN_E, "ctrl+e"),
        ("z", pygame.KSCAN_W, "ctrl+z"),  # French
        (".", pygame.KSCAN_E, "ctrl+."),  # Dvorak
    ],
)
def test_only_a_letter_of_another_script_goes_by_its_place(player, letter, place, name):
    assert key_names(Event(pygame.KEYDOWN, key=ord(letter), scancode=place, mod=CTRL)) == [name]


@pytest.mark.parametrize(("platform", "left"), [("darwin", 0), ("win32", 1)])
def test_a_macs_delete_key_removes_a_unit(player, monkeypatch, platform, left):
    player.press("menu.new_map", "editor.tab_units")
    player.click((2, 3))
    monkeypatch.setattr(sys, "platform", platform)
    player.key("backspace")
    assert sum(unit.at == (2, 3) for unit in player.scene.tools.scenario.units) == left


@pytest.mark.parametrize(
    ("platform", "labels"),
    [("darwin", ["Cmd+Z", "Cmd+Shift+Z", "Esc"]), ("win32", ["Ctrl+Z", "Ctrl+Y", "Esc"])],
)
def test_a_tooltip_names_the_keys_of_its_desktop(player, monkeypatch, platform, labels):
    player.open(find_map("the-ford"))
    monkeypatch.setattr(sys, "platform", platform)
    assert [key_label(key) for key in ("ctrl+z", "ctrl+y", "escape")] == labels
    player.point(player.spot("common.undo").rect.center)
    player.wait(1)
    assert player.reads(labels[0])


def test_after_a_sideways_swipe_the_map_still_follows_the_window(player):
    player.open(find_map("the-ford"))
    before = player.camera.size
    player.hover((3, 3))
    player.post(pygame.MOUSEWHEEL, x=3, y=0)
    player.resize((1920, 1080))
    assert player.camera.size > before
