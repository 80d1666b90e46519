"""Frame times while a whole battle is replayed with every blow animated, each pose drawn anew."""

import os
import tempfile
import time

import pygame

from game.files.maps.catalog import find_map
from game.files.maps.load import load_map
from game.files.user.replays import record
from game.files.user.saves import new_save
from game.tactics.computer import play_out
from game.text.texts import Texts
from game.ui.app import App
from game.ui.loop import open_window
from game.ui.shell.requests import Watch
from game.ui.toolkit.pictures import SPRITES

from .frames import spread


def replay_of(name):
    path = find_map(name)
    save = new_save(path, load_map(path).content)
    for command, _ in play_out(save.battle, {"blue": "hard", "red": "hard"}, 0):
        save, _ = save.then(command)
    return record(save, path)


def frames(replay, size):
    SPRITES.clear()
    app = App(pygame.display.set_mode(size), Texts())
    app.go(Watch(replay))
    app.frame([], 0)
    while app.scene.timeline.is_playing:
        began = time.perf_counter()
        if app.frame([], 1 / 60):
            pygame.display.flip()
            yield 1000 * (time.perf_counter() - began)


def main():
    open_window(Texts())
    print(f"\npygame {pygame.version.ver} on {pygame.display.get_driver()}; median / p99, in ms")
    print("| battle | 1280x720 | 1920x1080 |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FARSTEP_HOME"] = folder
        for name in ("first-steps", "the-citadel"):
            replay = replay_of(name)
            cells = (spread(frames(replay, size)) for size in ((1280, 720), (1920, 1080)))
            print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
