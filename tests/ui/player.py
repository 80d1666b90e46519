"""Plays the game as a person does: by posting mouse and key events, and reading the screen.

A player that paints shows a whole frame after every event. One that does not has the same text
and hotspots, in a fraction of the time: it makes no pixels, and its click takes one frame.
"""

import threading
import time
from contextlib import nullcontext
from dataclasses import replace

import pygame
from pygame.event import Event

from game.tactics.commands import Act, EndTurn, Wait
from game.text.texts import Texts
from game.ui.loop import off_screen
from game.ui.system.background import THINKING, making_a_frame
from game.ui.toolkit.input.stray_clicks import DOUBLE_CLICK
from tests.ui.unpainted import blank, without_pictures

MODIFIERS = {"ctrl": pygame.KMOD_CTRL, "shift": pygame.KMOD_SHIFT}


class Player:
    paints = True  # in tests, conftest.py decides

    def __init__(self, size=(1280, 720), language="en", warns=False):
        pygame.display.init()
        pygame.event.clear()
        self.app = off_screen(Texts(language), (1, 1))
        self.app.surface = self._surface(size)
        # Most tests end turns without playing them, as a person would with the warning off.
        preferences = self.app.services.preferences
        if not warns:
            preferences.settings = replace(preferences.settings, end_turn_warning=False)
        self.wait(0)

    @property
    def scene(self):
        return self.app.scene

    def _surface(self, size):
        surface = pygame.Surface(size) if self.paints else blank(size)
        surface.set_clip(None)  # a blank is shared, and a failed test may have left it clipped
        return surface

    def drawing(self):
        """The context in which this player's scenes draw."""
        return nullcontext() if self.paints else without_pictures()

    def frame(self, events=(), seconds=0):
        """One turn of the game's loop. True if it drew."""
        with self.drawing():
            return self.app.frame(events, seconds)

    def post(self, kind, **details):
        pygame.event.post(Event(kind, details))
        self.frame(pygame.event.get())

    def wait(self, seconds, step=0.05):
        for _ in range(max(1, round(seconds / step))):
            self.frame([], min(step, seconds))

    def settle(self):
        """Until nothing moves any more."""
        step = 0.05 if self.paints else 0.2
        for _ in range(20_000):
            if not self.frame([], step):
                return
            for thread in threading.enumerate():  # frames would only slow a thinking thread
                if thread.name == THINKING:
                    thread.join(0.05)
        raise AssertionError("the scene never came to rest")

    def open(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.settle()

    def resize(self, size):
        self.app.surface = self._surface(size)
        self.post(pygame.VIDEORESIZE, size=size)

    def point(self, pixel):
        self.post(pygame.MOUSEMOTION, pos=pixel)

    def aim(self, pixel):
        """A person looks before pressing. That takes time for the mouse, but none for the game."""
        self.point(pixel)
        self.app.input.pointer.wait(DOUBLE_CLICK)

    def click_at(self, pixel, button=1):
        if self.paints:
            self.aim(pixel)
            self.click_blindly(pixel, button)
        else:  # a tap, all in one frame
            self.app.input.pointer.wait(DOUBLE_CLICK)
            press = {"pos": pixel, "button": button}
            kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
            self.frame([Event(kind, press) for kind in kinds])

    def click_blindly(self, pixel, button=1):
        """Without looking first, like the second half of a double click."""
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)

    def drag(self, *pixels, button=1):
        self.aim(pixels[0])
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=button)
        for pixel in pixels[1:]:
            self.point(pixel)
        self.post(pygame.MOUSEBUTTONUP, pos=pixels[-1], button=button)

    def wheel(self, pixel, notches):
        """With the button events that come along with a real notch."""
        self.point(pixel)
        self.post(pygame.MOUSEWHEEL, y=notches)
        self.click_blindly(pixel, 4 if notches > 0 else 5)

    def key(self, name):
        *held, key = name.split("+") if len(name) > 1 else [name]
        self.post(pygame.KEYDOWN, key=pygame.key.key_code(key), mod=sum(map(MODIFIERS.get, held)))

    def spot(self, name):
        return next((s for s in reversed(self.app.canvas.hotspots) if s.name == name), None)

    def press(self, *names):
        """Clicks each control. One that is out of sight is looked for behind More."""
        for name in names:
            if not self.spot(name) and not self.app.services.dialog and self.spot("common.more"):
                self.click_at(self.spot("common.more").rect.center)
            assert self.spot(name), f"{name} is not on the screen"
            self.click_at(self.spot(name).rect.center)

    @property
    def camera(self):
        scene = self.scene
        view = getattr(scene, "board", None) or getattr(scene, "garden", None)
        return (view or scene.controls.session.garden).camera

    def pixel(self, cell):
        return tuple(map(round, self.camera.middle(cell)))

    def hover(self, *cells):
        for cell in cells:
            self.point(self.pixel(cell))

    def click(self, *cells):
        for cell in cells:
            self.click_at(self.pixel(cell))

    def aim_order(self, command):
        """Selects a move's or an attack's unit, steers it, and points at the cell to click."""
        battle = self.scene.battle
        goal = battle.unit(command.target).at if isinstance(command, Act) else command.route[-1]
        self._select(command.route[0])
        self.hover(*command.route[1:], goal)
        return goal

    def give(self, command):
        """Gives a battle's order with the mouse, and checks that the game took it as meant."""
        given = self.scene.controls.match.history.at
        if isinstance(command, EndTurn):
            self.end_turn()
        elif isinstance(command, Wait):
            self._select(self.scene.battle.unit(command.unit).at)
            self.press("battle.wait")
        else:
            self.click(self.aim_order(command))
        assert self.scene.controls.match.history.commands[given] == command

    def end_turn(self):
        """Ends the turn, whatever the game asks about it."""
        self.press("battle.end_turn")
        while self.scene.controls.coach.is_thinking:
            self.frame([], 0)
        if self.spot("unused.end"):
            self.press("unused.end")

    def _select(self, cell):
        if self.scene.controls.selection:
            self.key("escape")
        self.click(cell)

    def look(self, cell):
        """The pixels in the middle half of a cell."""
        patch = pygame.Rect(self.pixel(cell), (0, 0)).inflate((self.camera.size // 2,) * 2)
        return pygame.image.tobytes(self.app.surface.subsurface(patch), "RGB")

    def reads(self, words):
        """Whether the words are shown, wherever lines break: a long path may break anywhere."""
        shown = "".join(written.text for written in self.app.canvas.written)
        return words.replace(" ", "") in shown.replace(" ", "")


class WindowPlayer(Player):
    """Its frames do not wait for slow work to end, just as a window's do not."""

    def frame(self, events=(), seconds=0):
        with making_a_frame():
            return super().frame(events, seconds)

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, "it never came to that"
            self.frame()
            time.sleep(0.001)
