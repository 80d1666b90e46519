"""The clipboard, folders, scaling and installing, with stand-ins for Windows and macOS."""

import ctypes
import os
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pygame
import pytest
from packaging.requirements import Requirement

from game.ui.system import clipboard
from game.ui.system.folders import show_folder
from game.ui.system.screens import first_size
from game.ui.system.sdl_window import desktop_scale
from game.ui.toolkit.canvas import layout_scale
from tests.drawn import ROOT
from tests.systems import makes_links

TEXT = "7H4S-7JF0 渡口 🐈"


@pytest.fixture
def scrap(monkeypatch):
    """Like pygame's on Windows, it converts nothing, and adds one zero byte."""
    held = {}
    for name in ("put_text", "get_text"):  # pygame-ce's, which leave the encoding to SDL
        monkeypatch.delattr(pygame.scrap, name, raising=False)
    monkeypatch.setattr(pygame.scrap, "init", lambda: None)
    monkeypatch.setattr(pygame.scrap, "put", lambda kind, data: held.update({kind: data + b"\0"}))
    monkeypatch.setattr(pygame.scrap, "get", held.get)
    return held


@pytest.mark.parametrize(("platform", "encoding"), [("win32", "utf-16-le"), ("darwin", "utf-8")])
def test_the_clipboard_holds_what_other_programs_expect(scrap, monkeypatch, platform, encoding):
    monkeypatch.setattr(sys, "platform", platform)
    assert clipboard.paste() == ""
    assert clipboard.copy(TEXT)
    [(kind, data)] = scrap.items()
    assert data.startswith(f"{TEXT}\0".encode(encoding))
    assert clipboard.paste() == TEXT
    scrap[kind] = "一\0".encode(encoding) + b"left in memory\xd8"
    assert clipboard.paste() == "一"


@pytest.mark.skipif(not hasattr(pygame.scrap, "put_text"), reason="needs pygame-ce")
@pytest.mark.filterwarnings("error")
def test_pygame_ce_is_given_text_by_its_current_calls(player):
    assert (clipboard.copy(f"{TEXT}\udc80"), clipboard.paste()) == (True, f"{TEXT}?")


@pytest.mark.parametrize(("is_built", "expected"), [(True, "/users"), (False, "/app:/users")])
def test_a_built_apps_libraries_are_kept_from_other_programs(
    tmp_path, monkeypatch, is_built, expected
):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setenv("LD_LIBRARY_PATH", "/app:/users")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/users")
    monkeypatch.setattr(subprocess, "Popen", start := Mock())
    if is_built:
        monkeypatch.setattr(sys, "frozen", True, raising=False)
    show_folder(tmp_path)
    assert start.call_args.kwargs["env"]["LD_LIBRARY_PATH"] == expected


@makes_links
def test_explorer_is_given_the_folder_where_it_really_is(tmp_path, monkeypatch):
    (real := tmp_path / "LocalCache").mkdir()
    (tmp_path / "Local").symlink_to(real)
    opened = []
    monkeypatch.setattr(os, "startfile", opened.append, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    show_folder(tmp_path / "Local" / "maps")
    assert opened == [str(real.resolve() / "maps")]


@pytest.mark.parametrize(("dpi", "scale"), [(96, 1), (144, 1.5), (0, 1)])
def test_windows_is_asked_for_its_scale(monkeypatch, dpi, scale):
    user32 = SimpleNamespace(GetDpiForWindow=lambda window: {7: dpi}[window.value])
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert desktop_scale(SimpleNamespace(system_handle=7)) == scale


@pytest.mark.parametrize(
    ("screen", "scale"), [((1920, 1080), 1.25), ((1920, 1080), 1.5), ((2880, 1800), 2)]
)
def test_the_first_window_holds_the_interface_at_the_desktops_scale(screen, scale):
    size = first_size(screen, scale)
    assert pygame.Rect((0, 0), screen).contains((0, 0), size)
    assert layout_scale(size, 1, scale) >= scale


def test_the_interface_follows_the_window_to_a_screen_of_another_scale(player):
    player.resize((1600, 900))
    player.app.follow_window(player.app.surface, 1.5)
    player.wait(0)
    assert player.app.canvas.scale == 1.5


@pytest.mark.parametrize(
    ("machine", "python", "library"),
    [
        ("AMD64", "3.13", "pygame"),
        ("arm64", "3.12", "pygame"),  # a Mac
        ("ARM64", "3.12", "pygame-ce"),  # Windows
        ("x86_64", "3.14", "pygame-ce"),
    ],
)
def test_each_machine_gets_the_one_pygame_that_has_a_wheel_for_it(machine, python, library):
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    choices = [Requirement(line) for line in lines if line.startswith("pygame")]
    where = {"platform_machine": machine, "python_version": python}
    assert [choice.name for choice in choices if choice.marker.evaluate(where)] == [library]
