"""The real window: opening it, its size, full screen and typing."""

import gc
import os
from collections.abc import Callable, Iterable

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.files.user.settings import Settings

from .quiet import quiet
from .screens import Size, first_size, fitted
from .sdl_window import desktop_scale, open_hidden

_HINTS = (
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
    ("SDL_VIDEO_CENTERED", "1"),
    ("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"),  # or Windows stretches the picture, and blurs it
    ("SDL_IME_SHOW_UI", "1"),  # or Windows hides an input method's candidates
    ("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1"),
)


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


class GameWindow:
    """Opens the window, and keeps it in step with the settings and the scene."""

    def __init__(self, title: str, icon: Surface, smallest: Size) -> None:
        """``smallest`` is what the interface needs at 100%. Raises ``NoDisplayError``."""
        try:
            _start_video()
            pygame.display.set_allow_screensaver(True)
            self._window = open_hidden(title, icon)
            self._screen = self._window.screen_size
            self._resize(first_size(self._screen, self.desktop_scale))
        except pygame.error as error:
            raise NoDisplayError from error
        self._smallest = smallest
        self._is_full = False
        self._room_for: float = 1  # the scale of interface that the window was last made to hold
        self._caret: Rect | None = None
        _allow_typing(False)
        gc.freeze()  # or every full collection would look through all our modules, for 4 ms
        gc.set_threshold(700)  # as is usual: between frames, short collections beat rare ones

    @property
    def surface(self) -> Surface:
        return self._window.surface

    @property
    def desktop_scale(self) -> float:
        return desktop_scale(self._window)

    def flip(self) -> None:
        """Show what has been drawn on the surface."""
        self._window.flip()

    def follow_screen(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.type == pygame.WINDOWDISPLAYCHANGED:
                screens = dict(enumerate(pygame.display.get_desktop_sizes()))
                self._screen = screens.get(event.display_index, self._screen)  # if not unplugged

    def follow_typing(self, caret: Rect | None) -> None:
        """Allow typing at ``caret``; or, with None, stop it."""
        if caret is not None and caret != self._caret:
            pygame.key.set_text_input_rect(caret)  # an input method's candidates show beside it
        if (caret is None) != (self._caret is None):
            _allow_typing(caret is not None)
        self._caret = caret

    def follow_settings(self, settings: Settings, on_refusal: Callable[[], object]) -> None:
        """Apply the settings. ``on_refusal`` is called where full screen cannot be had."""
        if settings.full_screen != self._is_full:
            self._is_full = settings.full_screen
            try:
                self._fill_screen(self._is_full)
            except RuntimeError:  # left on, the setting would stop every later start
                on_refusal()
        elif not self._is_full:
            self._make_room(settings.size / 100 * self.desktop_scale)

    def _fill_screen(self, is_full: bool) -> None:
        """Enter or leave full screen. With ``set_mode``, losing the focus would minimise it."""
        if is_full:
            self._window.controls.set_fullscreen(desktop=True)
        else:
            self._window.controls.set_windowed()
        pygame.event.post(Event(pygame.WINDOWEXPOSED))

    def _make_room(self, scale: float) -> None:
        """Enlarge the window, if a larger interface needs that."""
        if scale > self._room_for:
            now = self.surface.get_size()
            width, height = map(max, now, fitted(self._smallest, scale, self._screen))
            if (width, height) != now:
                self._resize((width, height))
        self._room_for = scale

    def _resize(self, size: Size) -> None:
        self._window.resize(size)
        pygame.event.post(Event(pygame.WINDOWEXPOSED))


def _start_video() -> None:
    is_chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
    for name, value in _HINTS:
        os.environ.setdefault(name, value)
    with quiet():
        pygame.display.init()
    # With no display, SDL falls back on a driver that would run the game unseen.
    if not is_chosen and pygame.display.get_driver() in ("offscreen", "dummy"):
        raise NoDisplayError
    if pygame.display.get_driver() == "x11":
        # SDL would send each frame through OpenGL, which with no GPU costs 6 ms, not 0.2.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


def _allow_typing(is_allowed: bool) -> None:
    """Turn text input on or off. Left on, an input method would swallow the shortcut keys."""
    if is_allowed:
        pygame.key.start_text_input()
        pygame.key.set_repeat(350, 40)
    else:
        pygame.key.stop_text_input()
        pygame.key.set_repeat()
