"""A start with no console: what was dropped opens, and an error shows in a window."""

import os
import sys

import pygame
import pytest

from game.cli import no_console
from game.ui import loop
from game.ui.system import sdl_window
from game.ui.system.window import NoDisplayError
from tests.drawn import CASES, ROOT

BAD = CASES / "typed-maps" / "short-row.yaml"
FORD = next((ROOT / "maps").rglob("*the-ford.yaml"))


@pytest.fixture
def boxes(monkeypatch):
    """The texts of the error boxes, in a program that has no console."""
    shown = []
    monkeypatch.setattr("game.cli.dispatch.lacks_console", lambda arguments: True)
    monkeypatch.setattr(sdl_window, "show_error", lambda title, text: shown.append(text))
    return shown


@pytest.fixture
def opened(monkeypatch):
    """The name of the scene that the window came to rest on, and whether a dialog was over it."""
    found = []

    def until_at_rest(app, window):
        app.frame(pygame.event.get(), 0)
        while hasattr(app.services.dialog, "future"):
            app.frame([], 0.01)
        app.frame([], 0)
        found.append((type(app.scene).__name__, app.services.dialog is not None))

    monkeypatch.setattr(loop, "_loop", until_at_rest)
    return found


@pytest.mark.parametrize(
    ("dropped", "expected"),
    [
        ([], "MenuScene"),
        ([FORD], "BattleScene"),
        ([BAD], "BrokenMapScene"),
        ([BAD, FORD], "BattleScene"),
        ([ROOT / "nothing.yaml"], "BrokenMapScene"),
    ],
)
def test_a_dropped_map_opens_or_shows_its_mistakes(run, boxes, opened, dropped, expected):
    assert (run(*dropped)[0], opened[0][0], boxes) == (0, expected, [])


@pytest.mark.parametrize("is_whole", [True, False])
def test_a_dropped_zip_is_offered_or_explained(run, boxes, opened, tmp_path, is_whole):
    packed = tmp_path / "ford.zip"
    assert run("pack", "the-ford", packed)[0] == 0
    packed.write_bytes(packed.read_bytes()[: None if is_whole else 100])
    assert (run(packed)[0], opened, boxes) == (0, [("MenuScene", True)], [])


def test_a_dropped_replay_plays(run, boxes, opened):
    replay = CASES / "stored" / "replay-1.replay"
    assert (run(replay)[0], opened[0][0], boxes) == (0, "ReplayScene", [])


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [(["play", BAD], 1, "short-row.yaml:"), (["cat", "--size", "2"], 2, "--size")],
)
def test_a_commands_error_shows_in_a_box_too(run, boxes, arguments, status, words):
    result, _, said = run(*arguments)
    [box] = boxes
    assert (result, words in said, words in box.replace("\n", "")) == (status, True, True)


def test_a_command_that_succeeds_shows_no_box(run, boxes):
    assert (run("check", "the-ford")[0], run("--version")[0], boxes) == (0, 0, [])


@pytest.mark.parametrize(("error", "words"), [(NoDisplayError, "display"), (KeyError, "error-")])
def test_a_failure_to_start_is_told(run, boxes, monkeypatch, error, words):
    def fail(texts):
        raise error

    monkeypatch.setattr(loop, "open_window", fail)
    assert (run()[0], words in boxes[0].replace("\n", "")) == (1, True)


def test_a_long_list_of_errors_leaves_room_for_the_button(boxes):
    no_console.with_errors_shown(lambda: print("bad " * 5000, file=sys.stderr) or 1, "Farstep")
    lines = boxes[0].splitlines()
    assert (len(lines), max(map(len, lines)) <= 100) == (21, True)


@pytest.mark.parametrize(
    ("platform", "is_built", "error_goes_to", "arguments", "expected"),
    [
        ("win32", True, None, ["check", "a"], True),
        ("win32", False, None, [], True),  # pythonw
        ("win32", True, "log", [], False),
        ("linux", True, "log", [], True),
        ("linux", True, "log", [str(BAD)], True),
        ("linux", True, "log", ["check", str(BAD)], False),
        ("linux", True, "terminal", [str(BAD)], False),
        ("linux", False, "log", [str(BAD)], False),
    ],
)
def test_who_lacks_a_console(monkeypatch, platform, is_built, error_goes_to, arguments, expected):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        patch.setattr(sys, "stderr", error_goes_to)
        patch.setattr(os, "isatty", lambda _: error_goes_to == "terminal")
        if is_built:
            patch.setattr(sys, "frozen", True, raising=False)
        assert no_console.lacks_console(arguments) == expected
