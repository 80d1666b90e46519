"""Frame times on generated maps of every size: panning, zooming, painting, and vast ranges."""

import math
from random import Random

import pygame
from pygame.event import Event

from game.ui.shell.requests import EditMap

from .generated import mirrored_text
from .window import Window, button, show_window, spread

FRAMES = 600


def zoom_to(board, size):
    board.zoom((500, 400), math.log(size / board.camera.size, 1.2))


def zoom(window, dice):
    """A notch every frame, all the way out and all the way in."""
    way, board = 1, window.scene.board
    for _ in range(FRAMES):
        size, at = board.camera.size, (dice.randrange(300, 700), dice.randrange(250, 550))
        window.frame(Event(pygame.MOUSEMOTION, pos=at), Event(pygame.MOUSEWHEEL, y=way))
        way *= -1 if board.camera.size == size else 1


def pan(window, dice):
    """Quick drags, 25 pixels a frame, at one zoom after another."""
    for size in (4, 9, 15, 25, 49, 101):
        zoom_to(window.scene.board, size)
        for _ in range(FRAMES // 72):
            angle = dice.uniform(0, math.tau)
            window.frame(button(pygame.MOUSEBUTTONDOWN, (500, 400)))
            for far in range(25, 301, 25):
                at = 500 + round(far * math.cos(angle)), 400 + round(far * math.sin(angle))
                window.point_at(at)
            window.frame(button(pygame.MOUSEBUTTONUP, at))


def paint(window, dice):
    """Strokes of ten cells in the editor, with a unit's range showing."""
    doing, window.doing = window.doing, "opening"
    window.go(EditMap(window.scene.live.file.path))
    scene = window.scene
    unit = scene.tools.scenario.units[0]
    scene.tools.choose(unit)
    zoom_to(scene.board, 36)
    scene.board.look(scene.board.camera.centred_on(unit.at))
    window.doing = doing
    for stroke in range(FRAMES // 25):
        scene.tools.symbol, y = "fh."[stroke % 3], dice.randrange(200, 500)
        window.frame(button(pygame.MOUSEBUTTONDOWN, (500, y)))
        for x in range(536, 860, 36):
            window.point_at((x, y))
        window.frame(button(pygame.MOUSEBUTTONUP, (x, y)))
        window.rest(0.3)


def vast_marks():
    print("\n| On 1000x1000, with reach 20 | The last mark, s | Longest frame, ms |\n|---|---|---|")
    for move, army, what in ((999, 10, "A range"), (30, 200, "The danger zone")):
        text = mirrored_text(1, 1000, 1000, army=army).replace("}", f", move: {move}, reach: 20}}")
        window = Window.on_map(text)
        if move == 999:
            took = window.click_cell(window.scene.battle.units[0].at, "marking")
        else:
            window.doing = "marking"
            took = window.until_shown(Event(pygame.KEYDOWN, key=pygame.K_d, mod=0))
        longest = max(window.times["marking"])
        print(f"| {what}, {army} a side, {move} points | {took / 1000:.2f} | {longest:.0f} |")
        window.scene.close()


def main():
    show_window()
    print("| Map | Panning | Zooming | Painting |\n|---|---|---|---|")
    for side, shape in ((20, "square"), (200, "hex"), (1000, "square"), (1000, "hex")):
        _, rest = mirrored_text(side, side, side, army=min(side // 2, 100)).split("\n", 1)
        window, dice = Window.on_map(f"grid: {shape}\n{rest}"), Random(0)
        for work in (pan, zoom, paint):
            window.doing = work
            work(window, dice)
        cells = (spread(window.times[work]) for work in (pan, zoom, paint))
        print(f"| {side}x{side} {shape} |", " | ".join(cells), "|")
    vast_marks()


if __name__ == "__main__":
    main()
