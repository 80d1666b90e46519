"""The real window: opening it, its size, full screen and typing."""

import gc
import os
from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from game.files.user.settings import Settings

from .quiet import quiet

FIRST_SIZE = (1280, 720)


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


class Window:
    """Keeps the window itself in step with the settings and the scene."""

    def __init__(self, smallest: tuple[int, int]) -> None:
        self._smallest = smallest  # that the interface needs at 100%
        self._is_typing = self._is_full = False
        self._size = 100
        self._windowed = FIRST_SIZE

    def follow_typing(self, field: Rect | None) -> None:
        """``field`` is where text is being typed, if anywhere."""
        if self._is_typing != (field is not None):
            self._is_typing = not self._is_typing
            _allow_typing(self._is_typing)
            if field:  # an input method shows its candidates beside this
                pygame.key.set_text_input_rect(field)

    def follow_settings(self, settings: Settings, on_refusal: Callable[[], object]) -> None:
        """``on_refusal`` is called where full screen cannot be had."""
        if (settings.full_screen, settings.size) == (self._is_full, self._size):
            return
        now, desktop = pygame.display.get_window_size(), pygame.display.get_desktop_sizes()[0]
        self._windowed = self._windowed if self._is_full else now
        if settings.size > self._size:  # a larger interface needs a larger window
            needed = (side * settings.size // 100 for side in self._smallest)
            width, height = map(max, self._windowed, map(min, needed, _room_on(desktop)))
            self._windowed = width, height
        if settings.full_screen and not self._is_full:
            try:
                pygame.display.set_mode(desktop, pygame.FULLSCREEN)
            except pygame.error:  # left on, the setting would stop every later start
                on_refusal()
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


def open_window(title: str, icon: Surface) -> Surface:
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
        pygame.display.set_caption(title)
        pygame.display.set_icon(icon)
        pygame.display.set_allow_screensaver(True)
        surface = pygame.display.set_mode(
            first_size(pygame.display.get_desktop_sizes()[0]), pygame.RESIZABLE
        )
    except pygame.error as error:
        raise NoDisplayError from error
    _allow_typing(False)
    gc.freeze()  # the collector need never look through the modules again, in mid-frame
    return surface
