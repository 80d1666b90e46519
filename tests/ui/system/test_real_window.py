"""Plays in a real window, and compares it with the same clicks posted off screen."""

import os
import shutil
import struct
import subprocess
import sys
import time

import pygame
import pytest

from tests.drawn import ROOT
from tests.ui.player import Player

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)
SCREEN = (1400, 900)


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
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        display = ":" + server.stdout.readline().decode().strip()
        yield os.environ | {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_VIDEO_WINDOW_POS": "0,0",
        }
        server.terminate()


def shows(screen_file, player):
    """Whether the window comes to look like the player's surface, within a generous time."""
    expected = pygame.image.tobytes(player.app.surface, "RGB")
    for _ in range(300):
        dump = screen_file.read_bytes()
        start = struct.unpack(">I", dump[:4])[0] + 12 * struct.unpack(">I", dump[76:80])[0]
        screen = pygame.image.frombytes(
            dump[start : start + 4 * SCREEN[0] * SCREEN[1]], SCREEN, "BGRA"
        )
        if (
            pygame.image.tobytes(screen.subsurface(player.app.surface.get_rect()), "RGB")
            == expected
        ):
            return True
        time.sleep(0.1)
    return False


@pytest.mark.painted
def test_selecting_and_walking_in_a_real_window(desktop, tmp_path):
    path = ROOT / "maps" / "examples" / "river-valley.yaml"
    twin = Player()
    twin.open(path)
    with subprocess.Popen([sys.executable, ROOT / "main.py", path], env=desktop) as game:
        try:
            for cell in [(7, 6), (12, 6)]:
                x, y = twin.pixel(cell)
                twin.point((x, y))
                subprocess.run(["xdotool", "mousemove", str(x), str(y)], env=desktop, check=True)
                assert shows(tmp_path / "Xvfb_screen0", twin)
                twin.click(cell)
                twin.settle()
                subprocess.run(["xdotool", "click", "1"], env=desktop, check=True)
                assert shows(tmp_path / "Xvfb_screen0", twin)
        finally:
            game.terminate()  # SDL turns this into the event of closing the window
    assert (twin.scene.battle.unit_at((12, 6)).kind.key, game.returncode) == ("rider", 0)
