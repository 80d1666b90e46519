"""Drives the game in a real window by events alone, and times each frame to the end of `flip`."""

import os
import re
import tempfile
import threading
import time
from collections import defaultdict
from pathlib import Path

import pygame
from pygame.event import Event

from game.text.texts import Texts
from game.ui.app import App
from game.ui.loop import open_window
from game.ui.shell.requests import PlayMap
from game.ui.system.background import THINKING, making_a_frame
from game.ui.system.memory import MemoryTrimmer

FRAME = 1 / 60
_HOMES = tempfile.TemporaryDirectory()


def new_home():
    """A user's folder of its own, so that no save of one map opens on the next."""
    os.environ["FARSTEP_HOME"] = home = tempfile.mkdtemp(dir=_HOMES.name)
    return Path(home)


def show_window():
    open_window(Texts())
    print(f"\npygame {pygame.version.ver} on {pygame.display.get_driver()}; median / p99, in ms\n")


def megabytes(kind):
    """One of the process's figures of memory, such as `VmRSS`. Linux only."""
    return int(re.search(rf"{kind}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) >> 10


def spread(times):
    times = sorted(times)
    return f"{times[len(times) // 2]:.1f} / {times[len(times) * 99 // 100]:.1f}"


def button(kind, position):
    return Event(kind, pos=position, button=1)


class Window:
    """``times`` has the milliseconds of each frame that drew, by what the player was ``doing``."""

    def __init__(self, size=(1280, 720)):
        self.app = App(pygame.display.set_mode(size, pygame.RESIZABLE), Texts())
        self.times, self.doing = defaultdict(list), "opening"
        self._next_frame, self._memory = 0, MemoryTrimmer()

    @classmethod
    def on_map(cls, text):
        path = new_home() / "map.yaml"
        path.write_text(text)
        window = cls()
        window.go(PlayMap(path))
        for spot in window.app.canvas.hotspots:
            if spot.name == "problem.hide":  # a generated map's warnings would cover cells
                window.click_at(spot.rect.center)
        return window

    @property
    def scene(self):
        return self.app.scene

    def frame(self, *events, is_paced=False):
        """Make a frame. It keeps the loop's pace only where that matters: beside thinking."""
        is_paced |= any(thread.name == THINKING for thread in threading.enumerate())
        time.sleep(max(0.001, self._next_frame - time.perf_counter()) if is_paced else 0)
        began = time.perf_counter()
        self._next_frame = began + FRAME
        with making_a_frame():
            if has_drawn := self.app.frame(events, FRAME):
                pygame.display.flip()
        self._memory.follow(self.scene)
        if has_drawn:
            self.times[self.doing].append(1000 * (time.perf_counter() - began))
        return began

    def go(self, request):
        self.app.services.go(request)
        self.frame()
        while hasattr(self.app.services.dialog, "future"):
            self.frame()

    def rest(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.frame()

    def pixel(self, cell):
        return tuple(map(round, self.scene.board.camera.middle(cell)))

    def point_at(self, pixel):
        self.frame(Event(pygame.MOUSEMOTION, pos=pixel))

    def click_at(self, pixel):
        self.point_at(pixel)
        self.frame(button(pygame.MOUSEBUTTONDOWN, pixel))
        self.frame(button(pygame.MOUSEBUTTONUP, pixel))

    def until_shown(self, *events):
        """The milliseconds from these events until the board and all of its marks are drawn."""
        began = self.frame(*events)
        while self.scene.controls.is_busy or self.scene.board.is_busy:
            self.frame(is_paced=True)
        return 1000 * (time.perf_counter() - began)

    def click_cell(self, cell, doing):
        """Click as a quick player does, after half a second. Return the time to the last mark."""
        self.doing = "looking"
        self.scene.board.bring_into_view(cell)
        self.frame(Event(pygame.WINDOWEXPOSED))
        self.rest(0.3)
        self.doing, at = "pointing", self.pixel(cell)
        self.point_at(at)
        self.rest(0.15)
        self.frame(button(pygame.MOUSEBUTTONDOWN, at))
        self.rest(0.05)
        self.doing = doing
        return self.until_shown(button(pygame.MOUSEBUTTONUP, at))
