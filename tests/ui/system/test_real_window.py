"""Plays in a real window, beside a twin that is given the same clicks off screen.

FARSTEP_PROGRAM names another way to start the game: the built app, or Windows Python under Wine.
"""

import json
import os
import re
import shlex
import shutil
import struct
import subprocess
import sys
import time
from functools import partial
from subprocess import PIPE

import pygame
import pytest

from tests.drawn import ROOT
from tests.ui.player import Player

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)
SCREEN = (1400, 900)
CHECKOUT = [sys.executable, ROOT / "main.py"]
PROGRAM = shlex.split(os.environ.get("FARSTEP_PROGRAM", "")) or CHECKOUT


@pytest.fixture
def desktop(tmp_path):
    """The environment of a new X server, whose screen is a file in ``tmp_path``."""
    command = [
        "Xvfb",
        "-noreset",
        "-displayfd",
        "1",
        "-fbdir",
        tmp_path,
        "-screen",
        "0",
        "{}x{}x24".format(*SCREEN),
    ]
    with subprocess.Popen(command, stdout=PIPE, stderr=subprocess.DEVNULL) as server:
        display = ":" + server.stdout.readline().decode().strip()
        environment = os.environ | {"DISPLAY": display}
        del environment["SDL_VIDEODRIVER"]
        yield environment
        server.terminate()


def xdotool(desktop, *words):
    command = ["xdotool", *map(str, words)]
    return subprocess.check_output(command, env=desktop, text=True, timeout=60)


def window_corner(desktop):
    """Where the game's window is on the screen, once it has opened."""
    said = xdotool(
        desktop, "search", "--sync", "--onlyvisible", "--class", ".", "getwindowgeometry"
    )
    return pygame.Vector2(*map(int, re.search(r"(\d+),(\d+)", said).groups()))


def in_time(is_done):
    """Whether that comes true within a generous time."""
    return any(is_done() or time.sleep(0.1) for _ in range(300))


def shows(screen_file, corner, player):
    dump = screen_file.read_bytes()
    start = struct.unpack(">I", dump[:4])[0] + 12 * struct.unpack(">I", dump[76:80])[0]
    screen = pygame.image.frombytes(dump[start : start + 4 * SCREEN[0] * SCREEN[1]], SCREEN, "BGRA")
    window = screen.subsurface(player.app.surface.get_rect(topleft=corner))
    return pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(player.app.surface, "RGB")


@pytest.mark.painted
def test_selecting_and_walking_in_a_real_window(desktop, tmp_path):
    path = ROOT / "maps" / "examples" / "river-valley.yaml"
    twin = Player()
    twin.open(path)
    with subprocess.Popen([*CHECKOUT, path], env=desktop) as game:
        try:
            corner = window_corner(desktop)
            is_alike = partial(shows, tmp_path / "Xvfb_screen0", corner, twin)
            for cell in [(7, 6), (12, 6)]:
                twin.point(twin.pixel(cell))
                xdotool(desktop, "mousemove", *map(int, corner + twin.pixel(cell)))
                assert in_time(is_alike)
                twin.click(cell)
                twin.settle()
                xdotool(desktop, "click", 1)
                assert in_time(is_alike)
        finally:
            game.terminate()  # SDL turns this into the event of closing the window
    assert (twin.scene.battle.unit_at((12, 6)).kind.key, game.returncode) == ("rider", 0)


def test_a_dropped_map_opens_and_two_clicks_give_an_order_that_is_saved(desktop, tmp_path, home):
    path = tmp_path / "渡口 1.yaml"
    path.write_text("tiles: ....\nunits: [{at: [0, 0]}, {at: [3, 0], team: red}]")
    twin = Player()
    twin.open(path)
    twin.settle()

    def orders():
        return [json.loads(save.read_bytes())["commands"] for save in home.glob("saves/*.json")]

    def click_both():  # again and again, as a click that comes before the map is lost
        for cell in [(0, 0), (1, 0)]:
            xdotool(desktop, "mousemove", *map(int, corner + twin.pixel(cell)))
            xdotool(desktop, "sleep", 0.3, "click", 1, "sleep", 0.3)
        return orders()

    streams = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE}  # Wine would not start on a file
    with subprocess.Popen([*PROGRAM, path], env=desktop, cwd=tmp_path, **streams) as game:
        try:
            corner = window_corner(desktop)
            assert any(click_both() for _ in range(20))
        finally:
            game.terminate()
    assert orders()[0][0] == {"do": "move", "unit": 0, "route": [[0, 0], [1, 0]]}
