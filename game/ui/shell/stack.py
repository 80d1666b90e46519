"""The open scenes, one over another, and the passing of events and time to the one on top."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import partial
from pathlib import Path

import pygame
from pygame import Surface
from pygame.event import Event

from game.files.sharing.zips import is_zip
from game.files.user.replays import is_replay
from game.text.texts import Texts
from game.ui.toolkit import theme, widgets
from game.ui.toolkit.canvas import Action, Canvas, layout_scale
from game.ui.toolkit.dialog import Modal
from game.ui.toolkit.input.events import Input
from game.ui.toolkit.input.pointer import Pointer
from game.ui.toolkit.pictures import PictureCache

from .preferences import FONT_SUFFIXES
from .requests import PlayMap, Quit, Request, Watch
from .scene import Scene
from .services import Services

_FOR_IDLE_STEPS = 0.003  # seconds of a frame
_SMALLEST_SCALE = 0.25  # below it nothing could be read, and the window stays blank


class SceneStack(ABC):
    """Draws on any surface, so tests and screenshots run the same code as the window."""

    def __init__(self, surface: Surface, texts: Texts) -> None:
        self.surface = surface
        self.services = Services(texts)
        self.scenes: list[Scene] = []
        self.canvas = Canvas(surface, texts, 1)  # the frame last drawn
        self.desktop_scale: float = 1
        self.input = Input(lambda: self.services.sound.play("click"))
        self._dialog: Modal | None = None  # as it was when last looked at
        self._is_stale = True  # the scene has changed since its hotspots were made
        self._is_new_screen = True  # another scene or dialog than was last drawn
        self._needs_drawing = True
        self._began = time.perf_counter()

    @abstractmethod
    def go(self, request: Request) -> None: ...

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def follow_window(self, surface: Surface, desktop_scale: float) -> None:
        self._is_stale |= desktop_scale != self.desktop_scale
        self.surface, self.desktop_scale = surface, desktop_scale

    def open(self, scene: Scene, *, instead: bool = False) -> None:
        if instead:
            self.scenes.pop().close()
        self.scenes.append(scene)
        self._show_afresh()

    def back(self) -> None:
        def leave() -> None:
            self._close_top()
            self.scene.resume()

        self.scene.before_leaving(leave)

    def close_all(self, then: Action) -> None:
        """Leave scenes, each of which may ask first, down to the lowest."""

        def leave() -> None:
            self._close_top()
            self.close_all(then)

        if len(self.scenes) > 1:
            self.scene.before_leaving(leave)
        else:
            self.scene.resume()
            then()

    def drop_all(self) -> None:
        """Drop every scene without a question, for when none can be trusted."""
        self.input.pointer, self.scenes = Pointer(), []
        self.services.requests.clear()

    def _close_top(self) -> None:
        self.scenes.pop().close()
        self._show_afresh()
        self._catch_up()

    def _show_afresh(self) -> None:
        self.services.ask(None)
        self.input.pointer.let_go()
        self._is_stale = self._is_new_screen = True

    def _catch_up(self) -> None:
        """Carry out the scene's requests, and notice any new dialog."""
        while self.services.requests:
            self.go(self.services.requests.popleft())
        if self.services.dialog is not self._dialog:
            self._dialog = self.services.dialog
            self._is_stale = self._is_new_screen = True
            self.input.pointer.let_go()

    def frame(self, events: Iterable[Event], seconds: float) -> bool:
        """Run one turn of the loop. Return True if the surface was drawn on."""
        self._began = time.perf_counter()
        self._catch_up()
        for event in events:
            self._handle(event)
            self._catch_up()
        self._needs_drawing |= self.input.wait(seconds)
        self._is_stale |= self.scene.update(seconds)
        self._needs_drawing |= self.services.follow_work()
        self._catch_up()
        if not self.canvas.holds_notices:
            self._needs_drawing |= self.services.notices.update(seconds)
        if not (self._is_stale or self._needs_drawing):
            for _ in self.canvas.idle_steps:
                if time.perf_counter() > self._began + _FOR_IDLE_STEPS:
                    break
            return False
        self.draw()
        self._needs_drawing = False
        return True

    def _handle(self, event: Event) -> None:
        if self._is_stale and event.type != pygame.MOUSEWHEEL:
            self.draw()  # or a quick second click would land on a button that is gone
        self._needs_drawing = True
        if event.type == pygame.DROPFILE:
            self._take_file(Path(event.file))
        elif event.type == pygame.QUIT:
            self.go(Quit())
        elif self.input.handle(event, self.canvas.hotspots):
            self._is_stale = True

    def _take_file(self, path: Path) -> None:
        if path.suffix.lower() in FONT_SUFFIXES:
            self.services.notices.trouble(self.services.preferences.choose_font(str(path)))
        else:
            self.input.pointer.let_go()
            # These two come over whatever is open, which a damaged one then leaves as it was.
            if is_zip(path):
                self.go(PlayMap(path))
            elif is_replay(path):
                self.go(Watch(path))
            else:
                self.close_all(partial(self.go, PlayMap(path)))

    def draw(self) -> None:
        before = self.canvas.hotspots
        self._draw_once()
        self.input.pointer.compare(before, self.canvas.hotspots, self._is_new_screen)
        self._is_new_screen = False
        spot = self.input.pointer.over(self.canvas.hotspots)
        if self.input.pointer.position and (spot.name if spot else "") != self.canvas.hovered:
            self.input.notice(spot)
            self._draw_once()

    def _draw_once(self) -> None:
        services, pointer = self.services, self.input.pointer
        preferences, spot = services.preferences, pointer.over(self.canvas.hotspots)
        size, desktop = preferences.settings.size / 100, self.desktop_scale
        scale = layout_scale(self.surface.get_size(), size, desktop)
        hovered = spot.name if spot else ""
        PictureCache.fit_all_to(self.surface.get_size())
        canvas = Canvas(
            self.surface, services.texts, scale, preferences.font, hovered, pointer.pressed, desktop
        )
        canvas.began, canvas.held = self._began, self.input.held
        self.surface.fill(theme.BACKDROP)
        if scale >= _SMALLEST_SCALE:
            self.scene.draw(canvas)
            if services.dialog:
                services.dialog.draw(canvas, partial(self._close_dialog, services.dialog))
        canvas.shortcut("f11", preferences.toggle_full_screen)
        preferences.warn_of_missing_font(written.text for written in canvas.written)
        if not canvas.holds_notices:
            services.notices.draw(canvas)
        spot = pointer.over(canvas.hotspots)
        if spot and spot.tip and self.input.wants_tip and not canvas.pressed:
            widgets.tooltip(canvas, spot)
        self.canvas, self._is_stale, self._needs_drawing = canvas, False, True

    def _close_dialog(self, dialog: Modal) -> None:
        if self.services.dialog is dialog:  # its answer may have opened another
            self.services.ask(None)
