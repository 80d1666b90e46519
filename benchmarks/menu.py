"""From a click on each menu entry and card to its scene's first frame, in a real window.

Each is the first visit of a new process, in English with an empty user's folder, and in Chinese
with a full one. The longest of the frames that follow, while cards fill in, is given too.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import threading
import time
from functools import cache
from pathlib import Path

import pygame
from pygame.event import Event

from game.text.texts import Texts
from game.ui.app import App
from game.ui.loop import open_window
from game.ui.system.background import THINKING, making_a_frame

# The names of the hotspots to click, of which the last is timed.
CLICKS = {
    "Campaign": ["menu.campaign"],
    "Maps": ["menu.maps"],
    "Skirmish": ["menu.skirmish"],
    "Win in one": ["menu.win_in_one"],
    "Circle the Cat": ["menu.cat"],
    "Range": ["menu.range"],
    "Search lab": ["menu.lab"],
    "New map": ["menu.new_map"],
    "A battle's card": ["menu.maps", "map 8-the-citadel.yaml"],
    "A cat board's card": ["menu.maps", "maps.shelf_puzzles", "map 3-small-garden.yaml"],
    "Your maps": ["menu.maps", "maps.shelf_yours"],
}
IN_A_FULL_FOLDER = {
    "Continue": ["menu.continue"],
    "Replays": ["menu.replays"],
    "A replay": ["menu.replays", "replay 0"],
    "A campaign of 100 battles": ["menu.maps", "maps.shelf_yours", "campaign long"],
}


@cache
def the_window():
    return open_window(Texts())


def frame(app, *events):
    """The milliseconds that a frame took, and whether it drew."""
    time.sleep(0.01)  # as the window's loop leaves to other threads
    began = time.perf_counter()
    with making_a_frame():
        if has_drawn := app.frame(events, 1 / 60):
            the_window().flip()
    return 1000 * (time.perf_counter() - began), has_drawn


def until_at_rest(app):
    """The times of the frames of half a second, and of up to 5 seconds more while any draws."""
    frames = [frame(app) for _ in range(30)]
    while len(frames) < 330 and (frames[-1][1] or is_thinking()):
        frames.append(frame(app))
    return [taken for taken, _ in frames]


def is_thinking():
    return any(thread.name == THINKING for thread in threading.enumerate())


def click(app, name):
    """The time of the frame that answers the click, and of the longest one after it."""
    [at] = [spot.rect.center for spot in app.canvas.hotspots if spot.name == name]
    frame(app, Event(pygame.MOUSEMOTION, pos=at), Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1))
    before = [spot.name for spot in app.canvas.hotspots]
    first, _ = frame(app, Event(pygame.MOUSEBUTTONUP, pos=at, button=1))
    assert [spot.name for spot in app.canvas.hotspots] != before
    return first, max(until_at_rest(app))


def visit(language, *names):
    app = App(the_window().surface, Texts(language))
    until_at_rest(app)
    print("{:.0f} / {:.0f}".format(*[click(app, name) for name in names][-1]))


def in_new_process(home, language, names):
    command = [sys.executable, "-m", "benchmarks.menu", "--visit", language, *names]
    environment = os.environ | {"FARSTEP_HOME": str(home)}
    return subprocess.check_output(command, env=environment, text=True).splitlines()[-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--visit", nargs="+", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.visit:
        visit(*options.visit)
        return
    from .large_inputs import fill_home  # a visit must import no more than the game does

    print("| Click | Empty folder, English, ms | Full folder, Chinese, ms |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as full:
        fill_home(Path(full), options.seed)
        for name, clicks in (CLICKS | IN_A_FULL_FOLDER).items():
            at_first = in_new_process(empty, "en", clicks) if name in CLICKS else ""
            print(f"| {name} | {at_first} | {in_new_process(full, 'zh', clicks)} |", flush=True)


if __name__ == "__main__":
    main()
