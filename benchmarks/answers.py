"""Frame times while the mouse asks about cells, with a unit selected and the danger zone on."""

import os
import tempfile
import time
from pathlib import Path
from random import Random

import pygame
from pygame.event import Event

from game.files.maps.catalog import find_map
from game.tactics.computer import plan_turn
from game.text.texts import Texts
from game.ui.loop import open_window

from .frames import Timer, spread
from .generated import mirrored_text

BATTLES = (
    "the-messenger",
    "the-long-night",
    "frozen-pass",
    "the-citadel",
    "three-flags",
    "the-quay",
)
SELECTIONS = 100


def until_answered(timer, *events):
    yield timer.frame(Event(pygame.WINDOWEXPOSED), *events)
    while timer.scene.controls.is_busy or timer.board.is_busy:
        time.sleep(0.01)
        yield timer.frame()


def play_a_turn(timer):
    controls = timer.scene.controls
    for command in plan_turn(controls.battle, "easy", 0):
        controls.order(command)
    while controls.runner.is_computers_turn or controls.runner.playback.event:
        controls.runner.hurry()
        timer.app.services.ask(None)
        timer.frame()
    timer.frame()
    timer.app.services.ask(None)


def asking(timer, dice):
    """The frames after selecting a unit, and those after pointing at a cell near it."""
    controls, selecting, pointing = timer.scene.controls, [], []
    controls.danger.shows_all = True
    list(until_answered(timer))
    for _ in range(SELECTIONS):
        unit = dice.choice(controls.battle.army("blue"))
        if timer.board.camera.size < 24:
            timer.board.focus(unit.at, 10)
        timer.board.bring_into_view(unit.at)
        list(until_answered(timer))
        timer.rest()
        controls.select(unit)
        selecting += until_answered(timer)
        for _ in range(6):
            x, y = timer.board.camera.middle([at + dice.randint(-5, 5) for at in unit.at])
            pointing += until_answered(timer, Event(pygame.MOUSEMOTION, pos=(round(x), round(y))))
    return f"{spread(selecting)} | {spread(pointing)} | {max(selecting + pointing):.0f}"


def main():
    open_window(Texts())
    print("| map | selecting | pointing | worst |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FARSTEP_HOME"] = folder
        for name in BATTLES:
            timer = Timer(find_map(name))
            play_a_turn(timer)
            print(f"| {name} | {asking(timer, Random(0))} |")
        for side, army in ((40, 100), (1000, 1000)):
            path = Path(folder) / f"{side}.yaml"
            path.write_text(mirrored_text(0, side, side, army=army))
            print(f"| {side}x{side}, {army} a side | {asking(Timer(path), Random(0))} |")


if __name__ == "__main__":
    main()
