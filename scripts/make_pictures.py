"""Remakes every picture in docs/pictures by playing the real game."""

import os
import tempfile
from operator import methodcaller

import pygame
from PIL import Image, ImageDraw

from game.cat.dealing import Deal
from game.files.campaigns.journey import medal_key
from game.files.maps.catalog import find_map
from game.tactics.commands import Act, EndTurn, Move
from game.tactics.skirmish.setup import Setup
from game.ui.shell.requests import PlayCat, PlaySkirmish
from tests.drawn import ROOT
from tests.ui.player import Player

from .wins import blues_orders, ending, games_in, record_of

FOLDER = ROOT / "docs" / "pictures"
SIZE = (1100, 660)
FRAME = 0.06  # seconds


def picture_of(player):
    surface = player.app.surface
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def save(player, name):
    player.settle()
    few_colors = picture_of(player).quantize(256, Image.Quantize.FASTOCTREE)
    few_colors.save(FOLDER / f"{name}.png", optimize=True)


class Film:
    """Films a player, with a pointer drawn in."""

    def __init__(self, player):
        self.player, self.frames, self._at = player, [], (400, 300)

    def roll(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.player.wait(FRAME, FRAME)
            frame, (x, y) = picture_of(self.player), self._at
            tip = [(x, y), (x, y + 19), (x + 5, y + 15), (x + 13, y + 14)]
            ImageDraw.Draw(frame).polygon(tip, "white", "black")
            self.frames.append(frame)

    def glide(self, to, frames=4):
        start = self._at
        for step in range(1, frames + 1):
            self._at = tuple(a + (b - a) * step // frames for a, b in zip(start, to, strict=True))
            self.player.point(self._at)
            self.roll(FRAME)

    def click(self, cell, route=(), pause=0.3):
        for step in route:
            self.glide(self.player.pixel(step), 3)
        self.glide(self.player.pixel(cell))
        self.roll(pause)
        self.player.click(cell)

    def save(self, name):
        width, height = self.frames[0].size
        shown = self.frames[:: len(self.frames) // 8]
        sheet = Image.new("RGB", (width, height * len(shown)))
        for index, frame in enumerate(shown):
            sheet.paste(frame, (0, height * index))
        palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
        first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in self.frames)
        first.save(FOLDER / name, save_all=True, append_images=rest, duration=1000 * FRAME, loop=0)


def hear_out(player):
    player.settle()
    while player.spot("dialogue.next"):
        player.press("dialogue.next")
        player.settle()


def at_first_clash(battle, language="en", size=SIZE):
    """The recorded win, played up to blue's first attack; and blue's commands from there."""
    player = Player(size, language)
    player.open(find_map(battle))
    if player.spot("battle.start_over"):
        player.press("battle.start_over")
    hear_out(player)
    commands = blues_orders(find_map(battle))
    while not isinstance(commands[0], Act):
        player.give(commands.pop(0))
        hear_out(player)
    return player, commands


def battles():
    player, commands = at_first_clash("the-ford", size=(960, 600))
    film = Film(player)
    for command in commands[: commands.index(EndTurn())][:3]:
        battle = player.scene.battle
        film.click(battle.unit(command.unit).at)
        film.roll(0.7)
        if isinstance(command, Act):
            film.click(battle.unit(command.target).at, command.route[1:], pause=0.9)
        elif isinstance(command, Move):
            film.click(command.route[-1], command.route[1:-1])
        film.roll(1.3)
    player.press("battle.danger")
    film.roll(1.5)
    film.save("play.gif")
    player.press("battle.danger")  # the switch is remembered

    for name, language in (("battle", "en"), ("battle-zh", "zh")):
        player = Player(SIZE, language)
        player.app.services.preferences.change(knows_zones=True)
        player.open(find_map("the-true-chain"))
        hear_out(player)
        player.click((0, 3))
        player.hover((6, 7))
        save(player, name)
        player.press("common.back")  # or the next would tell of this window's battle


def cats():
    player = Player(SIZE)
    player.app.go(PlayCat(Deal(9, "normal", 3)))
    player.settle()
    player.press("cat.lines")
    player.point((1, 1))
    save(player, "cat-lines")
    player.app.go(PlayCat(Deal(9, "normal", 2), "perfect"))
    player.settle()
    player.press("cat.coach", "cat.hint")
    player.point((1, 1))
    save(player, "cat-coach")


def journeys():
    player = Player(SIZE)
    player.press("menu.campaign")
    journey = player.scene.journey
    for index, stage in enumerate(journey.campaign.stages[:6]):
        last = ending(stage.file.content, games_in(record_of(stage.path))[0])
        result = last.turn, frozenset(map(medal_key, last.medals))
        known_as, battle = journey.campaign.known_as, journey.stored_as(index)
        player.app.services.progress.change(known_as, battle, methodcaller("with_result", *result))
    player.press("common.back", "menu.campaign")
    player.point((1, 1))
    save(player, "journey")
    player.app.go(PlaySkirmish(Setup(61, shape="hex", theme="dusk")))
    save(player, "skirmish")


def lab():
    player = Player(SIZE)
    player.press("menu.lab", "lab.end")
    player.point((1, 1))
    save(player, "lab-rings")
    player.press("lab.method0_depth", *["lab.step"] * 60)
    player.point((1, 1))
    save(player, "lab-depth")
    player.press("lab.method0_astar", "lab.method1_distances", "lab.end")
    player.point((1, 1))
    save(player, "lab-paths")


def editor():
    player = Player(SIZE)
    player.press("menu.new_map", "editor.range", "terrain h")
    player.drag(player.pixel((3, 4)), player.pixel((3, 5)))
    save(player, "editor")


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(FARSTEP_HOME=home, SDL_VIDEODRIVER="dummy")
        for make in (battles, journeys, cats, lab, editor):
            make()


if __name__ == "__main__":
    main()
