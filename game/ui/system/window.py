"""The real window and its loop; and the same scenes drawn to a file, with no window."""

import gc
import os
import time
from collections.abc import Callable

import pygame
from pygame import Surface

from game.text.texts import Texts
from game.ui.app import App
from game.ui.art.cat import cat
from game.ui.recovery import guarded_frame, rescue
from game.ui.toolkit.theme import SMALLEST_WINDOW

from .quiet import quiet

FIRST_SIZE = (1280, 720)
_FRAME = 1 / 60
_LONGEST_STEP = 0.1  # after a stall, animations go on from where they were


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """Larger on a large desktop, and never too large for a small one."""
    grow = max(1, min(desktop[0] * 0.66 / FIRST_SIZE[0], desktop[1] * 0.66 / FIRST_SIZE[1]))
    room = _room_on(desktop)
    return min(round(FIRST_SIZE[0] * grow), room[0]), min(round(FIRST_SIZE[1] * grow), room[1])


def _room_on(desktop: tuple[int, int]) -> tuple[int, int]:
    """Less a title bar and a task bar."""
    return desktop[0] * 96 // 100, desktop[1] * 88 // 100


def run(texts: Texts, start: Callable[[App], object]) -> None:
    """Open the window, call ``start`` to choose the first scene, and play until it closes."""
    app = App(open_window(texts), texts)
    app.sound.open()
    try:
        start(app)
        _loop(app)
    except BaseException:  # Ctrl+C too
        rescue(app)
        raise
    finally:
        app.sound.close()
        pygame.display.quit()


def _loop(app: App) -> None:
    window = _Window()
    last = time.perf_counter()
    while app.is_running:
        began = time.perf_counter()
        window.follow(app)
        events = pygame.event.get()
        app.surface = pygame.display.get_surface() or app.surface
        if guarded_frame(app, events, min(began - last, _LONGEST_STEP)):
            pygame.display.flip()
        last = began
        time.sleep(max(0.001, began + _FRAME - time.perf_counter()))


class _Window:
    """Keeps the window itself in step with the settings and the scene."""

    def __init__(self) -> None:
        self._is_typing = self._is_full = False
        self._size = 100
        self._windowed = FIRST_SIZE

    def follow(self, app: App) -> None:
        self._follow_typing(app)
        self._follow_settings(app)

    def _follow_typing(self, app: App) -> None:
        if self._is_typing != any(spot.typed for spot in app.canvas.hotspots):
            self._is_typing = not self._is_typing
            _allow_typing(self._is_typing)
            for spot in app.canvas.hotspots:
                if spot.typed:  # an input method shows its candidates beside this
                    pygame.key.set_text_input_rect(spot.rect)

    def _follow_settings(self, app: App) -> None:
        settings = app.preferences.settings
        if (settings.full_screen, settings.size) == (self._is_full, self._size):
            return
        now, desktop = app.surface.get_size(), pygame.display.get_desktop_sizes()[0]
        self._windowed = self._windowed if self._is_full else now
        if settings.size > self._size:  # a larger interface needs a larger window
            needed = (side * settings.size // 100 for side in SMALLEST_WINDOW)
            width, height = map(max, self._windowed, map(min, needed, _room_on(desktop)))
            self._windowed = width, height
        if settings.full_screen and not self._is_full:
            try:
                pygame.display.set_mode(desktop, pygame.FULLSCREEN)
            except pygame.error:  # left on, the setting would stop every later start
                app.preferences.change(full_screen=False)
        elif not settings.full_screen and (self._is_full or self._windowed != now):
            # Out of full screen, the first call only lets go of the screen and keeps its size.
            for _ in range(1 + self._is_full):
                with quiet():  # pygame-ce warns of that
                    pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
        self._is_full, self._size = settings.full_screen, settings.size
        pygame.event.post(pygame.event.Event(pygame.WINDOWEXPOSED))


def _allow_typing(is_allowed: bool) -> None:
    """Off but for a prompt, or an input method would swallow the shortcut keys."""
    if is_allowed:
        pygame.key.start_text_input()
        pygame.key.set_repeat(350, 40)
    else:
        pygame.key.stop_text_input()
        pygame.key.set_repeat()


def open_window(texts: Texts) -> Surface:
    is_chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_CENTERED", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "farstep")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        with quiet():
            pygame.display.init()
        # With no display, SDL falls back on a driver that would run the game unseen.
        if not is_chosen and pygame.display.get_driver() in ("offscreen", "dummy"):
            raise NoDisplayError
        if pygame.display.get_driver() == "x11":
            # SDL would send each frame through OpenGL, which with no GPU costs 6 ms, not 0.2.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.font.init()
        pygame.display.set_caption(texts("menu.title"))
        pygame.display.set_icon(cat("sly", 48))
        pygame.display.set_allow_screensaver(True)
        surface = pygame.display.set_mode(
            first_size(pygame.display.get_desktop_sizes()[0]), pygame.RESIZABLE
        )
    except pygame.error as error:
        raise NoDisplayError from error
    _allow_typing(False)
    gc.freeze()  # the collector need never look through the modules again, in mid-frame
    return surface


def off_screen(texts: Texts, size: tuple[int, int] = FIRST_SIZE) -> App:
    pygame.font.init()
    return App(Surface(size), texts)
