"""Frame times at 1280x720, from the mouse event to the end of `flip`, a millisecond apart."""

import math
import os
import tempfile
import time
from functools import partial
from itertools import chain
from pathlib import Path
from random import Random

import pygame
from pygame.event import Event

from game.text.texts import Texts
from game.ui.app import App
from game.ui.art.terrain import TILES
from game.ui.board.painter import CHUNKS
from game.ui.loop import open_window
from game.ui.shell.requests import EditMap, PlayMap
from game.ui.system.background import making_a_frame
from game.ui.toolkit.pictures import SPRITES

from .generated import mirrored_text

FRAMES = 1_000
_HOMES = tempfile.TemporaryDirectory()


class Timer:
    def __init__(self, path):
        self.app = App(pygame.display.set_mode((1280, 720), pygame.RESIZABLE), Texts())
        self.app.go(PlayMap(path))
        self.app.services.ask(None)
        self.scene, self.board = self.app.scene, self.app.scene.board
        self.frame()
        self.hide_warnings()

    def hide_warnings(self):
        """A generated map may have some, and their card would cover the cells to be clicked."""
        for spot in self.app.canvas.hotspots:
            if spot.name == "problem.hide":
                spot.action()
        self.frame(Event(pygame.WINDOWEXPOSED))

    def frame(self, *events):
        time.sleep(0.001)  # the least that the window's loop leaves to other threads
        began = time.perf_counter()
        with making_a_frame():
            if self.app.frame(events, 1 / 60):
                pygame.display.flip()
        return 1000 * (time.perf_counter() - began)

    def rest(self):
        """The idle frames of half a second, as a player looks before clicking."""
        for _ in range(30):
            self.frame()

    def until_drawn(self, *events):
        times = [self.frame(*events)]
        while self.board.is_busy:
            times.append(self.frame())
        return times


def timer_on(text):
    """In a home of its own: a drag may move a unit, and that save must not open on the next map."""
    home = Path(tempfile.mkdtemp(dir=_HOMES.name))
    os.environ["FARSTEP_HOME"] = str(home)
    (home / "map.yaml").write_text(text)
    return Timer(home / "map.yaml")


def button(kind, position):
    return Event(kind, pos=position, button=1)


def clicks(timer, dice):
    """The frames from each click until all of the range shows, at the zoom of ordinary play."""
    board = timer.board
    board.zoom((500, 400), math.log(36 / board.camera.size, 1.2))
    for _ in range(FRAMES // 4):
        unit = dice.choice(timer.scene.battle.units)
        timer.scene.controls.select(None)
        board.look(board.camera.centred_on(unit.at))
        at = tuple(map(round, board.camera.middle(unit.at)))
        timer.until_drawn(Event(pygame.MOUSEMOTION, pos=at), button(pygame.MOUSEBUTTONDOWN, at))
        yield timer.until_drawn(button(pygame.MOUSEBUTTONUP, at))
        assert timer.scene.controls.selection.unit == unit


def zooms(timer, dice):
    """A notch every frame, all the way out and all the way in."""
    way = 1
    for _ in range(FRAMES):
        size, at = timer.board.camera.size, (dice.randrange(300, 700), dice.randrange(250, 550))
        yield timer.frame(Event(pygame.MOUSEMOTION, pos=at), Event(pygame.MOUSEWHEEL, y=way))
        way *= -1 if timer.board.camera.size == size else 1


def pans(timer, dice):
    """Quick drags, 25 pixels a frame, at one zoom after another."""
    for drag in range(FRAMES // 12):
        size = (4, 9, 15, 25, 49, 101)[drag * 72 // FRAMES]
        timer.board.zoom((500, 400), round(math.log(size / timer.board.camera.size, 1.2)))
        angle = dice.uniform(0, math.tau)
        timer.frame(button(pygame.MOUSEBUTTONDOWN, (500, 400)))
        for step in range(1, 13):
            at = (
                500 + round(25 * step * math.cos(angle)),
                400 + round(25 * step * math.sin(angle)),
            )
            yield timer.frame(Event(pygame.MOUSEMOTION, pos=at))
        timer.frame(button(pygame.MOUSEBUTTONUP, at))


def thinking(timer, _):
    """The frames while `master` thinks for either army, at the pace of the window."""
    runner, count = timer.scene.controls.runner, 0
    for team in ("blue", "red"):
        runner.set_player(team, "master")
    while count < FRAMES * 3 // 4 and not runner.match.battle.outcome:
        is_thinking, took = runner.is_thinking, timer.frame()
        if is_thinking:
            count += 1
            yield took
        else:
            runner.hurry()
        time.sleep(max(0.001, 1 / 60 - took / 1000))


def paints(timer, dice):
    """Strokes of ten cells in the editor, with a unit's range showing."""
    timer.app.go(EditMap(timer.scene.live.file.path))
    scene = timer.app.scene
    unit = scene.tools.scenario.units[0]
    timer.frame()
    scene.tools.choose(unit)
    scene.board.zoom((500, 400), math.log(36 / scene.board.camera.size, 1.2))
    scene.board.look(scene.board.camera.centred_on(unit.at))
    for stroke in range(FRAMES // 25):
        scene.tools.symbol, y = "fh."[stroke % 3], dice.randrange(200, 500)
        yield timer.frame(button(pygame.MOUSEBUTTONDOWN, (500, y)))
        for x in range(536, 860, 36):
            yield timer.frame(Event(pygame.MOUSEMOTION, pos=(x, y)))
        yield timer.frame(button(pygame.MOUSEBUTTONUP, (x, y)))
        while timer.app.frame([], 1 / 60):
            time.sleep(0.005)


def until_shown(timer, act):
    """Seconds from a click until all of its marks are drawn, and the longest frame meanwhile."""
    began = time.perf_counter()
    act()
    longest = max(1000 * (time.perf_counter() - began), timer.frame(Event(pygame.WINDOWEXPOSED)))
    while timer.scene.controls.is_busy or timer.board.is_busy:
        time.sleep(0.01)
        longest = max(longest, timer.frame())
    return f"{time.perf_counter() - began:.2f} s, longest frame {longest:.0f} ms"


def vast_ranges():
    for move, army, what in ((999, 10, "A range"), (30, 200, "The danger zone of 200 units")):
        text = mirrored_text(1, 1000, 1000, army=army).replace("}", f", move: {move}, reach: 20}}")
        timer = timer_on(text)
        controls = timer.scene.controls
        select = partial(controls.click, controls.battle.units[0].at)
        shown = until_shown(timer, select if move == 999 else controls.danger.toggle)
        print(f"\n{what} with {move} points and reach 20, on 1000x1000: {shown}")


def spread(times):
    times = sorted(times)
    return f"{times[len(times) // 2]:.1f} / {times[len(times) * 99 // 100]:.1f}"


def main():
    open_window(Texts())
    print(f"\npygame {pygame.version.ver} on {pygame.display.get_driver()}; median / p99, in ms")
    print(
        "| map | click to highlight | its frames | panning | zooming | caches |\n"
        + "|---" * 6
        + "|"
    )
    for side in (20, 200, 1000):
        for shape in ("square", "hex"):
            SPRITES.clear()
            TILES.clear()
            CHUNKS.clear()
            _, rest = mirrored_text(side, side, side, army=min(side // 2, 100)).split("\n", 1)
            timer, dice = timer_on(f"grid: {shape}\n{rest}"), Random(0)
            clicked = list(clicks(timer, dice))
            tests = map(sum, clicked), chain(*clicked), pans(timer, dice), zooms(timer, dice)
            cells = " | ".join(map(spread, tests))
            used = SPRITES.used + TILES.used + CHUNKS.used
            print(f"| {side}x{side} {shape} | {cells} | {used >> 20} MB |")
    for side in (20, 200, 1000):
        timer = timer_on(mirrored_text(side, side, side, army=10))
        print(f"\nPainting on {side}x{side}: {spread(paints(timer, Random(0)))}")
    timer = timer_on(mirrored_text(0, 30, 30, army=12))
    print(f"\n12 units a side, while the computer thinks: {spread(thinking(timer, None))}")
    vast_ranges()


if __name__ == "__main__":
    main()
