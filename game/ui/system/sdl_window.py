"""SDL's window, and its box for errors, through the current calls of pygame or of pygame-ce."""

import ctypes
import sys
from contextlib import suppress
from functools import cached_property

import pygame
from pygame import Surface
from pygame._sdl2 import video

from .screens import Size

_USUAL_DPI = 96


class PygameWindow:
    """The window of pygame's display module. It is hidden until it is given a size."""

    def __init__(self, title: str, icon: Surface) -> None:
        pygame.display.set_caption(title)
        pygame.display.set_icon(icon)
        # pygame chooses the screen under the mouse, and tells its size in no other way.
        self.screen_size = pygame.display.set_mode((0, 0), pygame.HIDDEN).get_size()

    @cached_property
    def controls(self) -> video.Window:
        """SDL's window object. It is kept, as every event then points to it without owning it."""
        return video.Window.from_display_module()

    @property
    def surface(self) -> Surface:
        return pygame.display.get_surface()

    @property
    def system_handle(self) -> int:
        """Windows' number for the window. On X11, asking for it can crash pygame."""
        return pygame.display.get_wm_info().get("window", 0)

    def resize(self, size: Size) -> None:
        pygame.display.set_mode(size, pygame.RESIZABLE)

    def flip(self) -> None:
        pygame.display.flip()


class CeWindow:
    """A ``Window`` of pygame-ce's, on the main screen. It is hidden until it is given a size."""

    def __init__(self, title: str, icon: Surface) -> None:
        self.controls = pygame.Window(title, hidden=True, resizable=True)  # type: ignore[attr-defined]
        self.controls.set_icon(icon)
        self.screen_size = pygame.display.get_desktop_sizes()[0]

    @property
    def surface(self) -> Surface:
        surface: Surface = self.controls.get_surface()
        return surface

    @property
    def system_handle(self) -> int:
        return int(self.controls.handle)

    def resize(self, size: Size) -> None:
        self.controls.size = size
        with suppress(pygame.error):  # Wayland places windows itself
            self.controls.position = video.WINDOWPOS_CENTERED
        self.controls.show()

    def flip(self) -> None:
        self.controls.flip()


def open_hidden(title: str, icon: Surface) -> PygameWindow | CeWindow:
    return CeWindow(title, icon) if hasattr(pygame, "Window") else PygameWindow(title, icon)


def desktop_scale(window: PygameWindow | CeWindow) -> float:
    """How much the desktop enlarges the window's screen: 1.5 where Windows is set to 150%.

    macOS and Wayland enlarge the window's picture themselves, and X11 has no such setting.
    """
    if sys.platform == "win32" and (handle := window.system_handle):
        dpi: int = ctypes.windll.user32.GetDpiForWindow(ctypes.c_void_p(handle))
        return max(1, dpi / _USUAL_DPI)
    return 1


def show_error(title: str, text: str) -> None:
    """Show the system's own box, where there is a display, and wait until it is closed."""
    with suppress(RuntimeError):
        if hasattr(pygame.display, "message_box"):
            pygame.display.message_box(title, text, "error")
        else:
            video.messagebox(title, text, error=True, buttons=("OK",))
