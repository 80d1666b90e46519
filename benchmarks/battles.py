"""Frame times and memory while battles are played by mouse, with the danger zone on."""

import pygame
from pygame.event import Event

from game.shipped import shipped
from game.tactics.commands import Act, Move
from game.tactics.computer import plan_turn
from game.ui.shell.requests import PlayMap

from .generated import mirrored_text
from .window import Window, megabytes, new_home, show_window, spread

MOST_ORDERS = 30  # of one go, by mouse
DOING = ("selecting", "pointing", "ordering", "watching")


def watch(window):
    """Let the animations and the computer's goes pass. Those of a large army are hurried."""
    controls, window.doing = window.scene.controls, "watching"
    runner = controls.runner
    services = window.app.services
    while (
        runner.playback.event
        or runner.playback.lines
        or runner.is_computers_turn
        or services.dialog
    ):
        services.ask(None)
        if len(controls.battle.units) > 2 * MOST_ORDERS:
            runner.hurry()
        window.frame()


def give(window, order):
    """Select, steer and click. Return the time from the first click to its last mark."""
    controls = window.scene.controls
    controls.select(None)
    selecting = window.click_cell(order.route[0], "selecting")
    window.doing = "pointing"
    for cell in order.route[1:]:
        window.point_at(window.pixel(cell))
    given = controls.match.history.at
    end = controls.battle.unit(order.target).at if isinstance(order, Act) else order.route[-1]
    window.click_cell(end, "ordering")
    assert controls.match.history.commands[given] == order
    return selecting


def play(window, turns):
    """Play blue's goes as `easy` would, and yield the time that each selection took."""
    controls, board = window.scene.controls, window.scene.board
    watch(window)
    window.frame(Event(pygame.KEYDOWN, key=pygame.K_d, mod=0))
    assert controls.danger.shows_all
    if board.camera.size < 24:
        board.focus(controls.battle.units[0].at, 10)
    while controls.battle.turn <= turns and not controls.battle.outcome:
        *orders, last = plan_turn(controls.battle, "easy", 0)
        for order in [*orders[:MOST_ORDERS], last]:
            if isinstance(order, Act) or (isinstance(order, Move) and order.route[1:]):
                yield give(window, order)
            else:
                controls.order(order)
            watch(window)


def shipped_battles():
    folders = shipped("maps") / "battles", shipped("maps") / "campaign"
    for path in [path for folder in folders for path in sorted(folder.glob("[0-9]*.yaml"))]:
        new_home()
        window = Window()
        window.go(PlayMap(path))
        yield window


def print_row(name, windows, turns):
    whole, frames = [], {doing: [] for doing in DOING}
    for window in windows:
        whole += play(window, turns)
        for doing, times in frames.items():
            times += window.times[doing]
        window.scene.close()
    in_time = sum(each < 1000 / 60 for each in whole)
    cells = name, f"{in_time} of {len(whole)}", spread(whole), *map(spread, frames.values())
    print("|", " | ".join(cells), f"| {megabytes('VmHWM')} |")


def main():
    show_window()
    print("| Map | Whole highlight in one frame | Click to the whole highlight |", end=" ")
    print(" | ".join(doing.title() for doing in DOING), "| Peak MB |\n" + "|---" * 8 + "|")
    print_row("The 18 shipped battles", shipped_battles(), 3)
    for side, army in ((40, 100), (1000, 1000)):
        window = Window.on_map(mirrored_text(3, side, side, army=army))
        print_row(f"{side}x{side}, {army:,} a side", [window], 1)


if __name__ == "__main__":
    main()
