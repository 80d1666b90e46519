"""The stack of scenes, and the passing of events and time to the one on top."""

import math
from collections.abc import Iterable
from functools import partial
from pathlib import Path

import pygame
from pygame import Surface
from pygame.event import Event

from game.files.user.records import Records
from game.files.user.settings import ANIMATION_SPEEDS
from game.files.user.slot import StoreError
from game.text.texts import Texts

from .audio.sound import Sound
from .navigation import Navigator
from .shell.preferences import FONT_SUFFIXES, Preferences
from .shell.scene import Scene
from .toolkit import theme, widgets
from .toolkit.canvas import Action, Canvas, layout_scale
from .toolkit.dialog import Modal
from .toolkit.notices import Notices
from .toolkit.pointer import Pointer

_TIP_AFTER = 0.5  # seconds
_SMALLEST_SCALE = 0.25  # below it nothing could be read, and the window stays blank
_LOSSES_OF_GRIP = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)


class App:
    """Draws on any surface, so tests and screenshots run the same code as the window."""

    def __init__(self, surface: Surface, texts: Texts) -> None:
        self.surface = surface
        self.is_running = True
        self.dialog: Modal | None = None
        self.notices = Notices()
        self.sound = Sound()
        self.preferences = Preferences(texts, self.sound, self.notices)
        self.records = Records()
        self.notices.trouble(self.records.trouble)
        self.canvas = Canvas(surface, texts, 1)  # the frame last drawn
        self.go = Navigator(self)
        self._pointer = Pointer()
        self._rested = 0.0  # how long the mouse has been on one hotspot
        self._is_stale = True  # the scene has changed since its hotspots were made
        self._needs_drawing = True
        self.scenes: list[Scene] = []
        self.go.menu()

    @property
    def texts(self) -> Texts:
        return self.preferences.texts

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def open(self, scene: Scene, *, instead: bool = False) -> None:
        if instead:
            self.scenes.pop().close()
        self.scenes.append(scene)
        self.ask(None)

    def back(self) -> None:
        def leave() -> None:
            self.scenes.pop().close()
            self.ask(None)
            self.scene.resume()

        self.scene.before_leaving(leave)

    def close_all(self, then: Action) -> None:
        """Leave scenes, each of which may ask first, down to the menu."""

        def leave() -> None:
            self.scenes.pop().close()
            self.close_all(then)

        if len(self.scenes) > 1:
            self.scene.before_leaving(leave)
        else:
            self.scene.resume()
            then()

    def quit(self) -> None:
        self.close_all(partial(setattr, self, "is_running", False))

    def ask(self, dialog: Modal | None) -> None:
        self.dialog = dialog
        self._pointer.let_go()
        self._is_stale = True

    def _close(self, dialog: Modal) -> None:
        if self.dialog is dialog:  # its answer may have opened another
            self.ask(None)

    def start_over(self, dialog: Modal | None) -> None:
        """Drop every scene without a question, since none can be trusted, and show ``dialog``."""
        self._pointer, self.scenes = Pointer(), []
        self.go.menu()
        self.ask(dialog)

    def animated(self, seconds: float) -> float:
        """How far animations move on in that time."""
        speed = ANIMATION_SPEEDS[self.preferences.settings.animation]
        return seconds * speed if math.isfinite(speed) else speed

    def record(self, key: str, count: int) -> None:
        try:
            self.records.add(key, count)
        except StoreError as error:
            self.notices.trouble(error.cause)

    def frame(self, events: Iterable[Event], seconds: float) -> bool:
        """One turn of the loop. True if the surface was drawn on."""
        for event in events:
            self._handle(event)
        had_tip = self._rested >= _TIP_AFTER
        self._rested += seconds
        self._is_stale |= self.scene.update(seconds)
        self._needs_drawing |= self.notices.update(seconds) or had_tip != (
            self._rested >= _TIP_AFTER
        )
        if not (self._is_stale or self._needs_drawing):
            return False
        self.draw()
        self._needs_drawing = False
        return True

    def draw(self) -> None:
        self._draw_once()
        spot = self._pointer.over(self.canvas.hotspots)
        if self._pointer.position and (spot.name if spot else "") != self.canvas.hovered:
            # Something new has come under a resting mouse.
            if spot and spot.hover:
                spot.hover(self._pointer.position)
            self._rested = 0
            self._draw_once()

    def _draw_once(self) -> None:
        spot = self._pointer.over(self.canvas.hotspots)
        scale = layout_scale(self.surface.get_size(), self.preferences.settings.size / 100)
        canvas = Canvas(
            self.surface, self.texts, scale, spot.name if spot else "", self._pointer.pressed
        )
        self.surface.fill(theme.BACKDROP)
        if scale >= _SMALLEST_SCALE:
            self.scene.draw(canvas)
            if self.dialog:
                self.dialog.draw(canvas, partial(self._close, self.dialog))
        canvas.shortcut("f11", self.preferences.toggle_full_screen)
        self.preferences.warn_of_missing_font(written.text for written in canvas.written)
        self.notices.draw(canvas)
        spot = self._pointer.over(canvas.hotspots)
        if spot and spot.tip and self._rested >= _TIP_AFTER and not canvas.pressed:
            widgets.tooltip(canvas, spot)
        self.canvas, self._is_stale, self._needs_drawing = canvas, False, True

    def _handle(self, event: Event) -> None:
        if self._is_stale and event.type != pygame.MOUSEWHEEL:
            self.draw()  # or a quick second click would land on a button that is gone
        spots = self.canvas.hotspots
        self._needs_drawing = True
        if event.type == pygame.MOUSEMOTION:
            before = self._pointer.over(spots)
            self._pointer.move(spots, event.pos)
            self._rested *= self._pointer.over(spots) is before
        elif event.type == pygame.MOUSEWHEEL:
            self._pointer.wheel(spots, event.y)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._pointer.down(spots, event.button, event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            if self._pointer.up(spots, event.button, event.pos):
                self.sound.play("click")
            self._is_stale |= event.button <= pygame.BUTTON_RIGHT
            self._rested = 0
        elif event.type == pygame.WINDOWLEAVE:
            self._pointer.position = None
        elif event.type in _LOSSES_OF_GRIP:
            self._pointer.let_go()
        elif event.type == pygame.KEYDOWN:
            self._press(_key_name(event))
        elif event.type == pygame.TEXTINPUT:
            for spot in spots:
                if spot.typed:
                    spot.typed(event.text)
        elif event.type == pygame.DROPFILE:
            self._take_file(Path(event.file))
        elif event.type == pygame.QUIT:
            self.quit()

    def _take_file(self, path: Path) -> None:
        if path.suffix.lower() in FONT_SUFFIXES:
            self.notices.trouble(self.preferences.choose_font(str(path)))
        else:
            self._pointer.let_go()
            self.close_all(partial(self.go.map, path))

    def _press(self, key: str) -> None:
        for spot in reversed(self.canvas.hotspots):
            if spot.is_barrier:
                return
            if key and spot.key == key and spot.action:
                self._pointer.let_go()
                spot.action()
                self._is_stale = True
                return


def _key_name(event: Event) -> str:
    """Like ``ctrl+z``. A Mac's command key counts as ctrl."""
    name = pygame.key.name(event.key).removeprefix("[").removesuffix("]")
    name = {"enter": "return", "+": "="}.get(name, name)
    if not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
        return name
    return "ctrl+y" if name == "z" and event.mod & pygame.KMOD_SHIFT else f"ctrl+{name}"
